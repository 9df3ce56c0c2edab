"""The time and memory of a sweep with ten times the usual runs, actors, duration and triangles."""

from harness import CASE_SECONDS, DUNGEON, DUNGEON_CASES, measure, radius_sweep, scratch, write_dungeon_cases

POINTS = 100


def main() -> None:
    if not DUNGEON_CASES.exists():
        print("skipped, no real data here")
        return
    ten_dungeons = {"mesh": [{"file": str(DUNGEON), "at": [copy % 5 * 80, 0, copy // 5 * 105]} for copy in range(10)]}
    with scratch() as folder:
        for name, suite, points in (
            ("usual", write_dungeon_cases(folder / "usual"), POINTS),
            ("ten times the runs", write_dungeon_cases(folder / "runs"), 10 * POINTS),
            ("ten times the actors", write_dungeon_cases(folder / "actors", together=10), POINTS),
            ("ten times the duration", write_dungeon_cases(folder / "duration", duration_s=10 * CASE_SECONDS), POINTS),
            ("ten times the triangles", write_dungeon_cases(folder / "triangles", level=ten_dungeons), POINTS),
        ):
            # Fills the navmesh cache.
            measure(*radius_sweep(suite, 1))
            print(f"{name}: {measure(*radius_sweep(suite, points, '--jobs', 1))}")


if __name__ == "__main__":
    main()
