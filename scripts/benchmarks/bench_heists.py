"""Coverage, routes and players who sneak, on the dungeon with 8 patrols, and on ten times its ground."""

import json
import re
from pathlib import Path
from typing import Any

from harness import DUNGEON, LASTSEEN, ROOT, measure, scratch

PATROLS = 8
SECONDS = 120
HEISTS = 200
MUSEUM = ROOT / "scenarios" / "heists" / "museum.yaml"
STYLES = [("rush", 1), ("careful", 0), ("careful", 0.5), ("careful", 1), ("ghost", 0), ("ghost", 0.5), ("ghost", 1)]


def generate(level: Path, out: Path, style: str, *more: object, count: int = HEISTS) -> Path:
    measure(LASTSEEN, "generate", level, "--player", style, "--count", count, "--out", out, *more)
    return out


def tenfold_dungeon(folder: Path) -> Path:
    """Ten copies side by side, with a link from each to the next."""
    x, y, z = first_start(generate(DUNGEON, folder / "one", "rush", count=1))
    level = {
        "mesh": [{"file": str(DUNGEON), "at": [100 * copy, 0, 0]} for copy in range(10)],
        "links": [
            {"from": [x + 100 * copy, y, z], "to": [x + 100 * (copy + 1), y, z], "both_ways": True, "time_s": 2}
            for copy in range(9)
        ],
    }
    path = folder / "tenfold.yaml"
    path.write_text(json.dumps(level))
    return path


def first_start(suite: Path) -> Any:
    found = re.search(r"id: thief\n(?:.*\n)*?    at: (.*)", (suite / "00001-heist.yaml").read_text())
    assert found
    return json.loads(found[1])


def heist_on(level: Path, suite: Path) -> Path:
    """The guards of four generated heists together, against the first one's thief."""
    generate(level, suite, "rush", count=PATROLS // 2)
    texts = [path.read_text() for path in sorted(suite.glob("*-heist.yaml"))]
    guards = "".join(
        text.split("enemies:\n")[1].split("players:\n")[0].replace("id: guard", f"id: guard{number}-")
        for number, text in enumerate(texts)
    )
    head, tail = texts[0].split("enemies:\n")[0], texts[0].split("players:\n")[1]
    tail = re.sub(r"    start_s: .*\n", "", tail).replace("style: rush", "style: careful")
    path = suite / "eight.yaml"
    path.write_text(f"{head}duration_s: {SECONDS}\nenemies:\n{guards}players:\n{tail}")
    return path


def time_maps(name: str, level: Path, folder: Path) -> None:
    heist = heist_on(level, folder / f"{name}-eight")
    measure(LASTSEEN, "run", heist)
    coverage = measure(LASTSEEN, "coverage", heist, "--json", "--out", folder / "coverage.html")
    print(f"{name}: coverage of {len(json.loads(coverage.output)['places']):,} places: {coverage}")
    cones: dict[str, list[str]] = {"Ordinary": [], "a cone of 90 degrees": ["--set", "perception.fov_deg=90"]}
    for words, more in cones.items():
        routes = measure(LASTSEEN, "infiltrate", heist, "--json", "--out", folder / "routes.html", *more)
        print(f"{name}: infiltrate with {words}, {len(json.loads(routes.output)['routes'])} routes: {routes}")


def time_careful(name: str, level: Path, folder: Path) -> None:
    template = folder / f"{name}-eight" / "eight.yaml"
    suite = generate(level, folder / f"{name}-careful", "careful", "--template", template, count=20)
    done = measure(LASTSEEN, "run", suite, "--jobs", 1, "--json")
    played = 0.0
    for run in json.loads(done.output)["runs"]:
        start = re.search(r"start_s: (.*)", (suite / f"{run['scenario']}.yaml").read_text())
        start_s = float(start[1]) if start else 0
        played += (run["metrics"]["arrival_s"] or start_s + SECONDS) - start_s
    print(f"{name}: a careful player among {PATROLS} patrols runs at {played / done.seconds:.0f} times real time")


def time_ladder(name: str, level: Path, folder: Path) -> None:
    suite = generate(level, folder / f"{name}-ladder", "careful")
    ladder = ["--vary", "perception.sight_range_m=4:40", "--ladder", "ghost_rate=0.9,0.75,0.6"]
    done = measure(LASTSEEN, "tune", suite, *ladder, "--json", allowed=(0, 1))
    tiers = json.loads(done.output)["tiers"]
    rates = ", ".join(f"{tier['training']['ghost_rate']:.2f}" for tier in tiers)
    print(f"{name}: a ladder of ghost_rate on {HEISTS} heists ({rates}): {done}")


def compare_styles(name: str, level: Path, folder: Path, *more: object) -> None:
    results = {}
    for style, skill in STYLES:
        suite = generate(level, folder / f"{name}-{style}-{skill}", style, "--skill", skill, *more)
        result = results[style, skill] = suite.with_name(suite.name + ".json")
        done = measure(LASTSEEN, "run", suite, "--out", result, "--json")
        summary = json.loads(done.output)["summary"][0]
        print(f"{name}: {style} at skill {skill}: ghost_rate {summary['ghost_rate']:.2f}, {done}")
    for worse, better in (("rush", "careful"), ("careful", "ghost")):
        findings = json.loads(measure(LASTSEEN, "report", results[worse, 1], results[better, 1], "--json").output)
        paired = next(text for text in findings["findings"] if "on the same scenarios" in text)
        print(f"{name}: {better} less {worse}: {paired.rsplit(': ', 1)[1]}")


def main() -> None:
    with scratch() as folder:
        compare_styles("museum", ROOT / "scenarios" / "levels" / "museum.yaml", folder, "--template", MUSEUM)
        if not DUNGEON.exists():
            print("the rest is skipped, no real data here")
            return
        compare_styles("dungeon", DUNGEON, folder)
        for name, level in (("dungeon", DUNGEON), ("tenfold", tenfold_dungeon(folder))):
            time_maps(name, level, folder)
            time_careful(name, level, folder)
        time_ladder("dungeon", DUNGEON, folder)


if __name__ == "__main__":
    main()
