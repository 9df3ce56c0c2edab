"""What a sweep adds to its runs, how it scales over threads, and its memory at a million runs."""

import json
import os
from pathlib import Path

from harness import DUNGEON_CASES, LASTSEEN, ROOT, Measured, measure, run_rate, scratch, write_dungeon_cases

# It moves by millionths, so every point costs what a plain run of the suite does.
IDLE_KEY = "search.max_travel_m"


def sweep(suite: Path, points: int, out: Path, *more: object) -> Measured:
    vary = f"{IDLE_KEY}=18:{18 + (points - 1) / 10**6}:0.000001"
    return measure(LASTSEEN, "sweep", suite, "--vary", vary, "--out", out, *more)


def throughput(suite: Path, folder: Path) -> None:
    scenarios = json.loads(measure(LASTSEEN, "sweep", suite, "--dry-run", "--json").output)["runs"]
    bare = run_rate(suite)["runs_per_s"]
    points = round(3 * bare / scenarios)
    runs = points * scenarios
    one = sweep(suite, points, folder / "one", "--jobs", 1)
    print(f"{runs} runs on one thread: {runs / one.seconds:.0f} runs/s with every row written, {bare:.0f} bare")
    if len(os.sched_getaffinity(0)) > 1:
        two = sweep(suite, points, folder / "two", "--jobs", 2)
        print(f"on two threads: {runs / two.seconds:.0f} runs/s, {one.seconds / two.seconds:.2f} times one")


def million_runs(folder: Path) -> None:
    """Runs of one tick, so that nearly all the time and memory are the sweep's own."""
    suite = folder / "short"
    suite.mkdir()
    for number in range(100):
        scenario = {
            "level": {"boxes": [{"min": [-5, -1, -5], "max": [5, 0, 5]}]},
            "duration_s": 0,
            "enemies": [{"id": "guard", "at": [0, 0, 0]}],
            "players": [{"id": "player", "path": [{"at": [0, 0, 2 + number / 100]}]}],
        }
        (suite / f"short{number:02}.yaml").write_text(json.dumps(scenario))
    done = sweep(suite, 10_000, folder / "million")
    with (folder / "million" / "runs.csv").open() as rows:
        runs = sum(1 for _ in rows) - 1
    print(f"{runs} runs of one tick: {done}, {done.cpu_seconds / runs * 1e6:.1f} microseconds of CPU each")


def main() -> None:
    with scratch() as folder:
        throughput(write_dungeon_cases(folder) if DUNGEON_CASES.exists() else ROOT / "scenarios", folder)
        million_runs(folder)


if __name__ == "__main__":
    main()
