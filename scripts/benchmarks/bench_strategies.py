"""The search strategies beside a guard who cheats; and the belief search's limits, teamwork and speed."""

import csv
import json
import re
import statistics
import tempfile
from pathlib import Path
from typing import Any

from harness import DATA, DUNGEON, LASTSEEN, ROOT, measure, medians, scratch

COUNT = 500
LEVELS = {
    "dungeon": DUNGEON,
    "den312d": DATA / "data" / "grids" / "den312d.map",
    "arena": DATA / "data" / "levels" / "unity_50shooter_level.fbx",
}
BELIEF = ("--set", "search.strategy=belief")
NO_LIMITS = ("--set", "search.max_time_s=30", "--set", "perception.retention_s=30", "--set", "search.max_travel_m=200")


def generate(level: Path, out: Path, kind: str, *more: object) -> Path:
    measure(LASTSEEN, "generate", level, "--player", kind, "--count", COUNT, "--out", out, *more)
    return out


def sweep(suite: Path, *more: object) -> Any:
    """The points of a sweep, which writes far less than `run` does."""
    out = Path(tempfile.mkdtemp(dir=suite.parent))
    measure(LASTSEEN, "sweep", suite, "--out", out, *more)
    return json.loads((out / "summary.json").read_text())["points"]


def compare(name: str, suite: Path) -> None:
    for preset in ("weak", "ordinary", "persistent"):
        points = sweep(suite, "--preset", preset, "--vary", "search.strategy=viewpoints,last_known,belief")
        rates = [point["find_rate"] for point in points]
        cheat = float(measure(ROOT / "build" / "lastseen_yardstick", preset, suite).output)
        print(
            f"{name}, {preset}: viewpoints {rates[0]:.2f}, last_known {rates[1]:.2f}, belief {rates[2]:.2f}, "
            f"yardstick {cheat:.2f}; belief finds {rates[2] / cheat:.0%} as many; "
            f"quick give-ups {[point['quick_give_up_rate'] for point in points]}"
        )


def limits(suite: Path) -> None:
    for key, values in (("search.max_time_s", "1,2,3,4,6,9,14,20,30"), ("search.max_travel_m", "2,5,9,14,20,30,50,90")):
        points = sweep(suite, *BELIEF, *NO_LIMITS, "--vary", f"{key}={values}")
        print(f"find_rate at {key}={values}:", ", ".join(f"{point['find_rate']:.2f}" for point in points))
    ladder = ("--vary", "search.max_time_s=0.5:30", "--ladder", "find_rate=0.4,0.6,0.8")
    tiers = json.loads(measure(LASTSEEN, "tune", suite, *BELIEF, *NO_LIMITS, *ladder, "--json").output)["tiers"]
    print("a ladder on time alone:", ", ".join(f"{tier['training']['find_rate']:.2f}" for tier in tiers))


def misses_without_a_step(name: str, suite: Path) -> None:
    for preset in ("weak", "ordinary", "persistent"):
        out = Path(tempfile.mkdtemp(dir=suite.parent))
        measure(LASTSEEN, "sweep", suite, "--preset", preset, "--vary", "search.strategy=belief", "--out", out)
        with (out / "runs.csv").open() as rows:
            misses = [row for row in csv.DictReader(rows) if row["outcome"] == "escaped"]
        still = sum(float(row["travel_m"] or 0) == 0 for row in misses)
        print(f"{name}, {preset}: {still} of {len(misses)} misses are without a step")


def write_trios(suite: Path) -> Path:
    """Three guards at the post of each `hide` scenario. Its player vanishes, so that they search all that they can."""
    trios = suite.with_name(f"{suite.name}-trios")
    trios.mkdir()
    for path in sorted(suite.glob("*-hide.yaml"))[:40]:
        post, mark = (json.loads(each) for each in re.findall(r"at: (\[.*?\])", path.read_text())[:2])
        scenario = {
            "level": re.findall(r'level: "(.*)"', path.read_text())[0],
            "snap_m": 3,
            "enemies": [{"at": post, "look_at": mark}] * 3,
            "players": [{"path": [{"at": mark, "wait_s": 1}, {"at": [mark[0], -1000, mark[2]], "t": 1.01}]}],
        }
        (trios / path.name).write_text(json.dumps(scenario))
    return trios


def seconds_to_rule_out(run: Any, share: float) -> float:
    """Until one guard or another has ruled out that share of the places. All of the search, if they never do."""
    searches = [encounter["searches"][0] for encounter in run["encounters"]]
    same_places = zip(*(search["predictions"] for search in searches), strict=True)
    times = sorted(min(each["checked_s"] or 31 for each in guesses) for guesses in same_places)
    return float(times[int(share * len(times))] - searches[0]["start_s"])


def teamwork(name: str, suite: Path) -> None:
    trios = write_trios(suite)

    def seconds(reach_m: float) -> float:
        reach = ("--set", f"perception.report_range_m={reach_m}")
        runs = json.loads(measure(LASTSEEN, "run", trios, *BELIEF, *NO_LIMITS, *reach, "--json").output)["runs"]
        return statistics.mean(seconds_to_rule_out(run, 0.9) for run in runs)

    alone, sharing = seconds(0), seconds(50)
    print(f"{name}: three rule out 90% in {alone:.1f} s, or sharing in {sharing:.1f} s: {alone / sharing:.2f} times")


def speed(suite: Path) -> None:
    def rate(strategy: str) -> float:
        values = ("--set", f"search.strategy={strategy}", "--vary", "search.max_travel_m=10:29:1", "--jobs", 1)
        out = tempfile.mkdtemp(dir=suite.parent)
        return 20 * COUNT / measure(LASTSEEN, "sweep", suite, *values, "--out", out).seconds

    viewpoints, belief = medians(lambda: rate("viewpoints"), lambda: rate("belief"), rounds=3)
    print(
        f"a sweep: {viewpoints:.0f} runs/s with viewpoints, {belief:.0f} with belief: {belief / viewpoints:.2f} times"
    )


def main() -> None:
    if not DUNGEON.exists():
        print("skipped, no real data here")
        return
    with scratch() as folder:
        for name, level in LEVELS.items():
            for kind in ("mix", "far"):
                suite = generate(level, folder / f"{name}-{kind}", kind)
                compare(f"{name} {kind}", suite)
                misses_without_a_step(f"{name} {kind}", suite)
            teamwork(name, folder / f"{name}-mix")
        compare("dungeon evade", generate(DUNGEON, folder / "dungeon-evade", "evade"))
        limits(folder / "dungeon-mix")
        speed(folder / "dungeon-mix")


if __name__ == "__main__":
    main()
