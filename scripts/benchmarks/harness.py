"""What the benchmarks share: paths, timed commands and the dungeon's cases."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
LASTSEEN = ROOT / "build" / "lastseen"
DATA = Path(os.environ.get("LASTSEEN_DATA", ROOT.parent / "shared")).resolve()
DUNGEON = DATA / "data" / "levels" / "recast_dungeon.obj"
DUNGEON_CASES = DATA / "peer" / "dungeon_cases.json"
CASE_SECONDS = 10


@dataclass
class Measured:
    seconds: float
    cpu_seconds: float
    mib: float
    output: str

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.mib:.0f} MiB"


@contextmanager
def scratch() -> Iterator[Path]:
    """An empty folder, which also holds the navmesh cache so that a first load is really cold."""
    with tempfile.TemporaryDirectory(prefix="lastseen-bench-") as name:
        os.environ["XDG_CACHE_HOME"] = str(Path(name) / "cache")
        yield Path(name)


def measure(*command: object, folder: Path = ROOT, allowed: tuple[int, ...] = (0,)) -> Measured:
    """Runs a command that must end with one of the `allowed` codes."""
    with tempfile.NamedTemporaryFile("r") as usage:
        start = time.perf_counter()
        done = subprocess.run(
            ["/usr/bin/time", "-o", usage.name, "-f", "%U %S %M", *map(str, command)],
            cwd=folder,
            capture_output=True,
            text=True,
        )
        seconds = time.perf_counter() - start
        if done.returncode not in allowed:
            sys.exit(f"{' '.join(map(str, command))} ended with {done.returncode}:\n{done.stderr}")
        user, system, kib = map(float, usage.read().split())
    return Measured(seconds, user + system, kib / 1024, done.stdout)


def install(*packages: str) -> None:
    subprocess.run([ROOT / "scripts" / "packages", *packages], check=True)


def run_rate(*scenarios: Path, seconds: float = 2) -> float:
    """Whole runs a second on one thread, loading and baking excluded."""
    return float(measure(ROOT / "build" / "lastseen_run_rate", seconds, *scenarios).output)


def godot_rate(folder: Path) -> float:
    """Runs a second of the dungeon's cases in headless Godot, which does the sight test alone."""
    install("godot3-server")
    script = DATA / "peer" / "sight.gd"
    done = measure(
        "godot3-server", "--fixed-fps", 60, "-s", script, DUNGEON, DUNGEON_CASES, CASE_SECONDS, folder=folder
    )
    return float(json.loads(done.output.splitlines()[-1])["runs_per_s"])


def medians(*rates: Callable[[], float], rounds: int = 9) -> list[float]:
    """Measures each in turn, round after round, so that a busy moment does not fall on one alone."""
    return [statistics.median(each) for each in zip(*([rate() for rate in rates] for _ in range(rounds)))]


def write_dungeon_cases(folder: Path, together: int = 1, **keys: object) -> Path:
    """The peer's cases as scenarios. Each has the actors of `together` cases; `keys` replace a scenario's own."""
    suite = folder / "dungeon"
    suite.mkdir(parents=True)
    cases: list[Any] = json.loads(DUNGEON_CASES.read_text())
    for number in range(len(cases)):
        group = (cases + cases)[number : number + together]
        scenario = {
            "level": str(DUNGEON),
            "duration_s": CASE_SECONDS,
            "enemies": [{"at": case["guard"], "yaw_deg": case["yaw_deg"]} for case in group],
            "players": [{"path": [{"t": t, "at": at} for t, *at in case["path"]]} for case in group],
        }
        (suite / f"case{number:02}.yaml").write_text(json.dumps(scenario | keys))
    return suite


def radius_sweep(suite: Path, points: int, *more: object) -> list[object]:
    """A sweep over radii from 2 to 10 m, no two the same, with every row written. `points` must divide 8,000."""
    out = tempfile.mkdtemp(dir=suite.parent)
    return [
        LASTSEEN,
        "sweep",
        suite,
        "--vary",
        f"search.radius_m={2 + 8 / points}:10:{8 / points}",
        "--out",
        out,
        *more,
    ]
