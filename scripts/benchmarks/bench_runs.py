"""Whole runs a second, beside a headless game engine that does the sight test alone."""

import json
from pathlib import Path

from harness import (
    CASE_SECONDS,
    DATA,
    DUNGEON,
    DUNGEON_CASES,
    LASTSEEN,
    ROOT,
    install,
    measure,
    run_rate,
    scratch,
    write_dungeon_cases,
)


def godot_rate(folder: Path) -> float:
    install("godot3-server")
    script = DATA / "peer" / "sight.gd"
    done = measure(
        "godot3-server", "--fixed-fps", 60, "-s", script, DUNGEON, DUNGEON_CASES, CASE_SECONDS, folder=folder
    )
    return float(json.loads(done.output.splitlines()[-1])["runs_per_s"])


def main() -> None:
    with scratch() as folder:
        print(f"shipped scenarios, one thread: {run_rate(ROOT / 'scenarios')['runs_per_s']:.0f} runs/s")
        if not DUNGEON_CASES.exists():
            print("dungeon: skipped, no real data here")
            return
        suite = write_dungeon_cases(folder)
        print(f"dungeon, the 55 cases as one command, bake included: {measure(LASTSEEN, 'run', suite)}")
        godot = godot_rate(folder)
        ours = run_rate(suite)
        print(f"dungeon, Godot, sight alone: {godot:.0f} runs/s")
        print(
            f"dungeon, whole runs on one thread: {ours['runs_per_s']:.0f} runs/s, {ours['rays_per_run']:.0f} rays each, "
            f"{ours['runs_per_s'] / godot:.1f} times Godot"
        )


if __name__ == "__main__":
    main()
