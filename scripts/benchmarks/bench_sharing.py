"""Sweeps of the dungeon's cases, beside the same sweeps with sharing off."""

import tempfile
from collections.abc import Callable
from pathlib import Path

from harness import DUNGEON_CASES, LASTSEEN, measure, medians, scratch, write_dungeon_cases

VALUES = 200
SWEEPS = ("search.max_time_s=1.025:6:0.025", "search.radius_m=2.04:10:0.04")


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
    with scratch() as folder:
        suite = write_dungeon_cases(folder)
        for values in SWEEPS:
            alone, shared = medians(
                sweep_rate(suite, values, "env", "LASTSEEN_SHARING=off", LASTSEEN),
                sweep_rate(suite, values, LASTSEEN),
                rounds=15,
            )
            print(f"{values}: {shared:.0f} runs/s, {shared / alone:.2f} times as with sharing off ({alone:.0f})")


if __name__ == "__main__":
    main()
