"""Whole runs a second, beside a headless game engine that does the sight test alone."""

from harness import DUNGEON_CASES, LASTSEEN, ROOT, godot_rate, measure, medians, run_rate, scratch, write_dungeon_cases


def main() -> None:
    with scratch() as folder:
        print(f"shipped scenarios, one thread: {run_rate(ROOT / 'scenarios'):.0f} runs/s")
        if not DUNGEON_CASES.exists():
            print("dungeon: skipped, no real data here")
            return
        suite = write_dungeon_cases(folder)
        print(f"dungeon, the 55 cases as one command, bake included: {measure(LASTSEEN, 'run', suite)}")
        godot, ours = medians(lambda: godot_rate(folder), lambda: run_rate(suite, seconds=1))
        print(f"dungeon, Godot, sight alone: {godot:.0f} runs/s")
        print(f"dungeon, whole runs on one thread: {ours:.0f} runs/s, {ours / godot:.1f} times Godot")


if __name__ == "__main__":
    main()
