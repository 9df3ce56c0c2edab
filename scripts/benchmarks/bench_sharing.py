"""Sweeps of the dungeon's cases, beside the same sweeps with sharing off and those of the first release."""

import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

from harness import DUNGEON_CASES, LASTSEEN, ROOT, measure, medians, scratch, write_dungeon_cases

FIRST_RELEASE = "1ecb6d6"
VALUES = 200
SWEEPS = ("search.max_time_s=1.025:6:0.025", "search.radius_m=2.04:10:0.04")


def build_first_release() -> Path:
    """From the project's history, by that release's own script."""
    folder = ROOT / "build" / "first-release"
    if not (folder / "scripts").exists():
        folder.mkdir(exist_ok=True)
        archive = subprocess.run(["git", "archive", FIRST_RELEASE], cwd=ROOT, check=True, stdout=subprocess.PIPE)
        subprocess.run(["tar", "-x"], cwd=folder, input=archive.stdout, check=True)
    measure(folder / "scripts" / "build")
    return folder / "build" / "lastseen"


def sweep_rate(suite: Path, values: str, *program: object) -> Callable[[], float]:
    runs = VALUES * len(list(suite.iterdir()))

    def rate() -> float:
        out = tempfile.mkdtemp(dir=suite.parent)
        return runs / measure(*program, "sweep", suite, "--vary", values, "--out", out, "--jobs", 1).seconds

    # Fills the navmesh cache.
    rate()
    return rate


def main() -> None:
    if not DUNGEON_CASES.exists():
        print("skipped, no real data here")
        return
    first_release = build_first_release()
    with scratch() as folder:
        suite = write_dungeon_cases(folder)
        for values in SWEEPS:
            first, alone, shared = medians(
                sweep_rate(suite, values, first_release),
                sweep_rate(suite, values, "env", "LASTSEEN_SHARING=off", LASTSEEN),
                sweep_rate(suite, values, LASTSEEN),
                rounds=15,
            )
            print(
                f"{values}: {shared:.0f} runs/s, {shared / alone:.2f} times as with sharing off ({alone:.0f}), "
                f"{shared / first:.2f} times commit {FIRST_RELEASE} ({first:.0f})"
            )


if __name__ == "__main__":
    main()
