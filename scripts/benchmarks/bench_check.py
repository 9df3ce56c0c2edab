"""`generate` and `check` of 2,000 scenarios on one level, each as one whole command."""

import shutil

from harness import DUNGEON, LASTSEEN, ROOT, measure, scratch

COUNT = 2000


def main() -> None:
    level = DUNGEON if DUNGEON.exists() else ROOT / "scenarios" / "levels" / "keep.yaml"
    with scratch() as folder:

        def show(what: str, *arguments: object) -> None:
            shutil.rmtree(folder / "cache", ignore_errors=True)
            done = measure(LASTSEEN, *arguments, folder=folder)
            print(f"{level.name}, {COUNT} scenarios, bake included, {what}: {done}, {done.cpu_seconds:.2f} s of CPU")

        check = ("check", "suite", "--baseline", "baseline")
        reports = ("--junit", "junit.xml", "--markdown", "summary.md")
        show("generate", "generate", level, "--count", COUNT, "--out", "suite")
        show("check --accept", *check, "--accept")
        show("check", *check, *reports)
        # A changed input makes it read each baseline in full. No player here fires, so the runs still pass.
        show("check with a changed preset", *check, *reports, "--set", "perception.hearing_range_m=30")


if __name__ == "__main__":
    main()
