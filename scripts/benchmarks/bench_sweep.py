"""A whole sweep beside a headless game engine, on one and two threads; where its time goes; and a million runs."""

import json
import subprocess
from pathlib import Path

from harness import (
    DUNGEON_CASES,
    LASTSEEN,
    godot_rate,
    install,
    measure,
    medians,
    radius_sweep,
    scratch,
    write_dungeon_cases,
)

POINTS = 1000


def throughput(suite: Path, folder: Path) -> None:
    runs = POINTS * len(list(suite.iterdir()))
    # Fills the navmesh cache.
    measure(*radius_sweep(suite, 1))
    godot, one, two = medians(
        lambda: godot_rate(folder),
        lambda: runs / measure(*radius_sweep(suite, POINTS, "--jobs", 1)).seconds,
        lambda: runs / measure(*radius_sweep(suite, POINTS, "--jobs", 2)).seconds,
    )
    print(f"Godot, sight alone: {godot:.0f} runs/s")
    print(f"{runs} runs on one thread: {one:.0f} runs/s, {one / godot:.1f} times Godot")
    print(f"on two threads: {two:.0f} runs/s, {two / one:.2f} times one")


def shares(suite: Path, folder: Path) -> None:
    install("linux-perf")
    record = ["perf", "record", "--quiet", "--output", folder / "perf.data", *radius_sweep(suite, POINTS, "--jobs", 1)]
    if subprocess.run(list(map(str, record)), capture_output=True).returncode != 0:
        print("time by library: skipped, perf may not record here")
        return
    report = measure("perf", "report", "--input", folder / "perf.data", "--sort", "dso", "--stdio", "--quiet").output
    print("time by library:", ", ".join(" ".join(line.split()) for line in report.splitlines()[:5]))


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
    done = measure(LASTSEEN, "sweep", suite, "--vary", "search.max_travel_m=1:10000:1", "--out", folder / "million")
    with (folder / "million" / "runs.csv").open() as rows:
        runs = sum(1 for _ in rows) - 1
    print(f"{runs} runs of one tick: {done}, {done.cpu_seconds / runs * 1e6:.1f} microseconds of CPU each")


def main() -> None:
    with scratch() as folder:
        if DUNGEON_CASES.exists():
            suite = write_dungeon_cases(folder)
            throughput(suite, folder)
            shares(suite, folder)
        else:
            print("dungeon: skipped, no real data here")
        million_runs(folder)


if __name__ == "__main__":
    main()
