"""Usage: under_wine.py ZIP LINUX-PROGRAM [UNITTEST-OPTION...]. The Linux program gives the expected answers."""

import contextlib
import json
import os
import pty
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import unittest
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ZIP, LINUX = (Path(argument).resolve() for argument in sys.argv[1:3])
SCRATCH = Path(tempfile.mkdtemp())
# The last letter takes two units of UTF-16.
HOME = SCRATCH / "レベル テスト 𠮷"
WINDOWS = ["wine", str(HOME / "lastseen" / "lastseen.exe")]
LONG_SWEEP = ["sweep", "scenarios", "--vary", "search.radius_m=2:10", "--samples", "2000", "--jobs", "1", "--out"]


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


def setUpModule():
    zipfile.ZipFile(ZIP).extractall(HOME)
    os.environ.pop("LASTSEEN_CACHE", None)
    os.environ.update(
        LC_ALL="C.UTF-8",
        PATH=f"{LINUX.parent}:{os.environ['PATH']}",
        XDG_CACHE_HOME=str(SCRATCH / "cache"),
        WINEDEBUG="-all",
        WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=",
        WINEPATH=windows_path(HOME / "lastseen"),
        WINEPREFIX=str(SCRATCH / "wine"),
    )
    (SCRATCH / "wine").mkdir()
    # Wine's own processes would otherwise start inside a test, and keep its pipes open.
    for start in (["wineserver", "--persistent"], ["wineboot", "--init"]):
        subprocess.run(start, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)


def tearDownModule():
    for end in ("--kill", "--wait"):
        subprocess.run(["wineserver", end])
    shutil.rmtree(SCRATCH)


def new_folder():
    folder = Path(tempfile.mkdtemp(dir=HOME))
    shutil.copytree(HOME / "lastseen" / "scenarios", folder / "scenarios")
    return folder


def files_in(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def run(command, folder):
    done = subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def in_cmd(line, folder):
    # From the environment, because Wine would escape the quotes of an argument.
    return run(["env", f"LINE={line}", "wine", "cmd", "/c", "%LINE%"], folder)


def in_console(command, folder):
    shown = b""
    reader, console = pty.openpty()
    with subprocess.Popen(command, cwd=folder, stdin=console, stdout=console, stderr=console):
        os.close(console)
        with contextlib.suppress(OSError):
            while part := os.read(reader, 4096):
                shown += part
    os.close(reader)
    # Wine draws a space by moving the cursor.
    return shown.decode().replace("\x1b[C", " ")


class UnderWine(unittest.TestCase):
    def setUp(self):
        self.folder = new_folder()
        self.linux_folder = new_folder()

    def windows(self, *arguments):
        return run([*WINDOWS, *arguments], self.folder)

    def linux(self, line):
        return run(["sh", "-c", line], self.linux_folder)

    def assert_same_files(self):
        ours, expected = files_in(self.folder), files_in(self.linux_folder)
        self.assertEqual([name for name in ours | expected if ours.get(name) != expected.get(name)], [])

    def assert_refused(self, answer, cause):
        self.assertEqual(answer[0], 2, answer)
        self.assertIn(cause, answer[2])

    def start_long_sweep(self):
        sweep = subprocess.Popen([*WINDOWS, *LONG_SWEEP, "out"], cwd=self.folder, stdout=subprocess.DEVNULL)
        self.addCleanup(sweep.wait)
        self.addCleanup(sweep.kill)
        while not any(path.stat().st_size > 0 for path in self.folder.glob("out/points.journal")):
            self.assertIsNone(sweep.poll())
            time.sleep(0.05)
        return sweep

    def test_the_tutorial_in_cmd_gives_the_bytes_of_linux(self):
        tutorial = (HOME / "lastseen" / "docs" / "tutorial.md").read_text()
        tops = self.folder, self.linux_folder
        for top in tops:
            shutil.copy(top / "scenarios/levels/vault.glb", top)
        commands = 0
        for block in re.findall(r"^```\w+\n(.*?)^```", tutorial, re.M | re.S):
            if named := re.search(r"^[;#] (guard\S+)$", block, re.M):
                for folder in (self.folder, self.linux_folder):
                    (folder / named[1]).write_text(block)
            for line in re.findall(r"^(?:\$ )?((?:lastseen|cd) .*)", block, re.M):
                if line.startswith("cd "):
                    self.folder, self.linux_folder = self.folder / line[3:], self.linux_folder / line[3:]
                    continue
                expected = self.linux(line)
                self.assertEqual(expected[0], 0, line)
                self.assertEqual(in_cmd(line, self.folder), expected, line)
                commands += 1
        self.assertGreater(commands, 15)
        self.folder, self.linux_folder = tops
        self.assert_same_files()

    def test_names_in_any_script_are_read_written_and_replaced(self):
        for folder in (self.folder, self.linux_folder):
            shutil.copy(folder / "scenarios/levels/vault.glb", folder / "金庫 𠮷.glb")
        for line in (
            'lastseen init "新しい 案" --level "金庫 𠮷.glb"',
            'lastseen run "新しい 案/scenarios" --out "結果/é.json"',
            'lastseen run "新しい 案/scenarios" --out "結果/é.json" --preset weak',
            'lastseen level "無い.glb"',
        ):
            self.assertEqual(in_cmd(line.replace("/", "\\"), self.folder), self.linux(line), line)
        self.assert_same_files()

    def test_absolute_paths_give_the_bytes_of_relative_ones(self):
        here = windows_path(self.folder).replace("Z:", "z:")
        self.windows("init", f"{here}\\first", "--level", f"{here}\\scenarios\\levels\\vault.glb")
        self.windows("explain", f"{here}\\scenarios\\decoy.yaml", "--out", f"{here}\\page.html")
        self.linux("lastseen init first --level scenarios/levels/vault.glb")
        self.linux("lastseen explain scenarios/decoy.yaml --out page.html")
        self.assertIn("page.html", files_in(self.folder))
        self.assert_same_files()

    def test_wildcards_are_expanded_in_paths_alone(self):
        line = 'lastseen run scenarios/d*.yaml scen*/guards/s?eep.yaml --enemies "*" --set search.radius_m=3'
        expected = self.linux(line)
        self.assertIn("double-back", expected[1])
        self.assertEqual(in_cmd(line.replace("/", "\\"), self.folder), expected)
        self.assert_refused(self.windows("run", "zz*.yaml"), "zz*.yaml: no such file")

    def test_outputs_that_windows_cannot_have_are_refused_with_the_cause(self):
        decoy = ["run", "scenarios/decoy.yaml", "--out"]
        self.assert_refused(self.windows(*decoy, "a?.json"), "Windows allows none of")
        self.assert_refused(self.windows(*decoy, "aux\\a.json"), "keeps the name aux for a device")
        self.assert_refused(self.windows(*decoy, "Q:\\a.json"), "there is no drive Q:")
        self.assert_refused(self.windows(*decoy, "é.json", "--trace", "É.JSON"), "another output has the same path")
        self.assert_refused(self.windows(*decoy, r"\\server\share\a.json"), "drive letter")
        self.assert_same_files()
        self.assertEqual(self.windows(*decoy, "NUL")[0], 0)
        self.assert_same_files()

    def test_an_input_is_not_overwritten_through_another_drive_letter(self):
        drive = SCRATCH / "wine/dosdevices/m:"
        drive.symlink_to(self.folder / "scenarios")
        self.addCleanup(drive.unlink)
        answer = self.windows("run", "M:\\decoy.yaml", "--out", windows_path(self.folder / "scenarios/decoy.yaml"))
        self.assert_refused(answer, "would overwrite an input")

    def test_a_name_in_another_letter_case_loses_no_file(self):
        generate = ["generate", "scenarios/levels/keep.yaml", "--count", "2", "--out", "suite", "--force"]
        accept = ["check", "suite", "--baseline", "baseline", "--accept", "--prune"]
        self.assertEqual([self.windows(*command)[0] for command in (generate, accept)], [0, 0])
        before = {name.lower() for name in files_in(self.folder)}
        first = min(self.folder.glob("suite/*.yaml"))
        first.rename(first.with_stem(first.stem.title()))
        self.assertIn("0 removed", self.windows(*accept)[1])
        self.assertEqual(self.windows(*generate)[0], 0)
        self.assertEqual({name.lower() for name in files_in(self.folder)}, before)

    def test_a_read_only_file_stops_a_command_before_it_changes_any(self):
        generate = ["generate", "scenarios/levels/keep.yaml", "--out", "suite", "--force", "--count"]
        self.windows(*generate, "3")
        max(self.folder.glob("suite/*.yaml")).chmod(0o444)
        before = files_in(self.folder)
        self.assert_refused(self.windows(*generate, "1", "--seed", "5"), "it is read-only")
        self.assertEqual(files_in(self.folder), before)

    def test_a_folder_whose_path_is_too_long_is_refused_and_not_passed_over(self):
        self.folder.joinpath("scenarios", *["n" * 90] * 3).mkdir(parents=True)
        self.assert_refused(self.windows("run", "scenarios"), "too long")

    def test_a_file_that_another_program_has_open_is_kept(self):
        (self.folder / "a.json").write_text("mine")
        answer = run(
            ["wine", "cmd", "/c", "lastseen run scenarios/decoy.yaml --out a.json --force >> a.json"], self.folder
        )
        self.assert_refused(answer, "another program has it open")
        self.assertEqual((self.folder / "a.json").read_text(), "mine")

    def test_a_folder_is_locked_until_its_sweep_is_killed_and_the_sweep_then_resumes(self):
        sweep = self.start_long_sweep()
        self.assert_refused(self.windows(*LONG_SWEEP, "out", "--resume"), "another lastseen command is writing")
        sweep.kill()
        self.assertEqual(sweep.wait(), -signal.SIGKILL)
        self.assertEqual(self.windows(*LONG_SWEEP, "out", "--resume")[0], 0)
        run([LINUX, *LONG_SWEEP, "out"], self.linux_folder)
        self.assert_same_files()

    def test_ctrl_c_leaves_no_unfinished_file(self):
        sweep = self.start_long_sweep()
        self.assertNotEqual(list(self.folder.glob("out/.lastseen-*.part")), [])
        sweep.send_signal(signal.SIGINT)
        self.assertNotIn(sweep.wait(), (0, 1, 2, 3))
        # Wine's server closes the files a moment later.
        self.windows("--version")
        self.assertEqual(list(self.folder.glob("out/.lastseen-*.part")), [])

    def test_the_cache_is_under_local_app_data(self):
        self.windows("level", "scenarios/levels/keep.yaml")
        self.assertNotEqual(list(SCRATCH.glob("wine/drive_c/users/*/AppData/Local/lastseen/*.lastseen-navmesh")), [])

    def test_every_format_of_mesh_is_read_as_on_linux(self):
        meshes = [path for path in (ROOT / "tests/levels/exports").iterdir() if path.suffix in (".glb", ".fbx", ".obj")]
        self.assertGreater(len(meshes), 5)
        for mesh in meshes:
            for folder in (self.folder, self.linux_folder):
                shutil.copy(mesh, folder)
            expected = self.linux(f"lastseen level {mesh.name} --json")
            self.assertEqual(expected[0], 0, mesh)
            self.assertEqual(self.windows("level", mesh.name, "--json"), expected)

    def test_a_mesh_that_crashes_the_importer_is_a_message(self):
        chain = [{"children": [index + 1]} for index in range(100_000)] + [{}]
        gltf = {"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": chain}
        (self.folder / "deep.gltf").write_text(json.dumps(gltf))
        self.assert_refused(self.windows("level", "deep.gltf"), "the importer crashed")

    def test_the_console_shows_any_script_and_a_progress_bar(self):
        self.assertRegex(in_console([*WINDOWS, *LONG_SWEEP, "out"], self.folder), r"sweep \[#+")
        self.assertIn("Ωμέγα.glb: cannot read", in_console([*WINDOWS, "level", "Ωμέγα.glb"], self.folder))


if __name__ == "__main__":
    unittest.main(argv=[sys.argv[0], *sys.argv[3:]])
