"""How long an explanation and the report of a large sweep take, and how large their pages are."""

from pathlib import Path

from harness import DUNGEON_CASES, LASTSEEN, ROOT, measure, scratch, write_dungeon_cases

RUNS = 100_000
VARIED = ["search.radius_m=2:10", "search.max_time_s=1:6", "search.min_gain=0:0.4", "search.dwell_s=0:1"]


def page(label: str, folder: Path, *command: object) -> None:
    out = folder / "page.html"
    done = measure(LASTSEEN, *command, "--out", out)
    print(f"{label}: {done}, {done.cpu_seconds:.2f} s of CPU, a page of {out.stat().st_size / 1e6:.2f} MB")


def sweep_report(folder: Path, scenarios: int) -> None:
    """The report reads a row for each point, so one scenario is its worst case."""
    suite, study = folder / f"suite{scenarios}", folder / f"sweep{scenarios}"
    measure(LASTSEEN, "generate", ROOT / "scenarios" / "levels" / "keep.yaml", "--count", scenarios, "--out", suite)
    varied = [word for text in VARIED for word in ("--vary", text)]
    measure(LASTSEEN, "sweep", suite, *varied, "--samples", RUNS // scenarios, "--out", study)
    page(
        f"report, {RUNS // scenarios} points by {scenarios} scenarios, 3 replays",
        folder,
        "report",
        study,
        "--replays",
        3,
    )


def main() -> None:
    presets = [word for name in ("weak", "ordinary", "persistent") for word in ("--preset", name)]
    with scratch() as folder:
        scenario = ROOT / "scenarios" / "double-back.yaml"
        page("explain, one preset", folder, "explain", scenario)
        page("explain, three presets with hide maps", folder, "explain", scenario, *presets, "--hide-map")
        if DUNGEON_CASES.exists():
            case = write_dungeon_cases(folder) / "case00.yaml"
            page("the same on the dungeon, bake included", folder, "explain", case, *presets, "--hide-map")
        else:
            print("dungeon: skipped, no real data here")
        for scenarios in (100, 1):
            sweep_report(folder, scenarios)


if __name__ == "__main__":
    main()
