"""infiltrate and coverage on the museum, and on three storeys of a hundred rooms with 24 patrols."""

import json
import random
from pathlib import Path
from typing import Any

from harness import LASTSEEN, ROOT, measure, scratch

GUARD = str(ROOT / "scenarios" / "presets" / "night-guard.yaml")
ROOMS = 10
ROOM_M = 20
STOREYS_Y = (0, 4, 8)
SIDE_M = ROOMS * ROOM_M
PATROLS = 24


def box(x: float, y: float, z: float, width: float, height: float, depth: float) -> dict[str, list[float]]:
    return {"min": [x, y, z], "max": [x + width, y + height, z + depth]}


def tower(chance: random.Random) -> dict[str, Any]:
    """Each room has a doorway in the middle of each wall, and a few crates. Ladders join the storeys."""
    boxes = []
    for y in STOREYS_Y:
        boxes.append(box(0, y - 0.3, 0, SIDE_M, 0.3, SIDE_M))
        for x in range(0, SIDE_M, ROOM_M):
            for z in range(0, SIDE_M, ROOM_M):
                for along in (0, 11):
                    boxes += [box(x + along, y, z, 9, 3.7, 0.3), box(x, y, z + along, 0.3, 3.7, 9)]
                for dx, dz in chance.sample([(4, 4), (14, 4), (4, 14), (14, 14)], 2):
                    boxes.append(box(x + dx, y, z + dz, 2, chance.choice([1.25, 2.4]), 2))
    corners = (SIDE_M - 2, 2)
    links = [
        {"from": [at, y, at], "to": [at, y + 4, at], "both_ways": True, "time_s": 3}
        for at, y in zip(corners, STOREYS_Y)
    ]
    return {"boxes": boxes, "links": links}


def patrol(chance: random.Random) -> dict[str, Any]:
    x, z = (ROOM_M * chance.randrange(1, ROOMS - 2) + 10 for _ in range(2))
    y = chance.choice(STOREYS_Y)
    points = [[x + dx, y, z + dz] for dx, dz in ((ROOM_M, 0), (ROOM_M, ROOM_M), (0, ROOM_M), (0, 0))]
    return {"preset": GUARD, "at": points[-1], "patrol": [{"at": at, "wait_s": chance.randrange(4)} for at in points]}


def time_commands(name: str, heist: Path) -> None:
    measure(LASTSEEN, "validate", heist)
    done = measure(LASTSEEN, "infiltrate", heist, "--json")
    found = json.loads(done.output)
    print(f"{name}: infiltrate, margin {found['margin']}, {len(found['routes'])} routes: {done}")
    for interval_s in (0.15, 0):
        done = measure(LASTSEEN, "coverage", heist, "--json", "--set", f"perception.interval_s={interval_s}")
        print(f"{name}: coverage of {len(json.loads(done.output)['places']):,} places, interval_s {interval_s}: {done}")


def main() -> None:
    with scratch() as folder:
        time_commands("museum", ROOT / "scenarios" / "heists" / "museum.yaml")
        chance = random.Random(1)
        goal = [SIDE_M - 10, STOREYS_Y[-1], SIDE_M - 10]
        heist: dict[str, Any] = {
            "level": tower(chance),
            "duration_s": 600,
            "enemies": [patrol(chance) for _ in range(PATROLS)],
            "players": [{"at": [2, 0, 10], "goal": goal}],
        }
        sentry = {"preset": GUARD, "at": [goal[0] - 3, goal[1], goal[2]], "look_at": goal}
        for name, more in (("tower", []), ("blocked-tower", [sentry])):
            path = folder / f"{name}.yaml"
            path.write_text(json.dumps(heist | {"enemies": heist["enemies"] + more}))
            time_commands(name, path)


if __name__ == "__main__":
    main()
