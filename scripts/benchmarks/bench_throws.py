"""infiltrate on 50 seeded levels in which a guard stands still in the only doorway, and the thief has one throw."""

import json
import random
import statistics
from typing import Any

from harness import LASTSEEN, ROOT, measure, scratch

LEVELS = 50
GUARDS: list[dict[str, Any]] = [
    {"preset": str(ROOT / "scenarios" / "presets" / "night-guard.yaml")},
    {"preset": "ordinary", "set": {"behaviour.on_sound": "investigate"}},
    {"preset": "persistent", "set": {"behaviour.on_sound": "investigate", "perception.hearing_cell_m": 3}},
    {"preset": "ordinary", "set": {"behaviour.on_sound": "approach", "perception.hearing_cell_m": 2}},
]


def level(seed: int) -> dict[str, Any]:
    """Two rooms. The guard faces the first, in which the thief starts behind a crate."""
    draw = random.Random(seed)
    half, near, far = draw.uniform(10, 18), draw.uniform(12, 20), draw.uniform(6, 14)
    middle, width = draw.uniform(-half + 4, half - 4), draw.uniform(1.1, 1.5)
    shift_x, shift_z = draw.uniform(-40, 40), draw.uniform(-40, 40)

    def at(x: float, y: float, z: float) -> list[float]:
        return [round(x + shift_x, 2), y, round(z + shift_z, 2)]

    def box(x: float, z: float, to_x: float, to_z: float, height: float = 3) -> dict[str, list[float]]:
        return {"min": at(x, 0, z), "max": at(to_x, height, to_z)}

    start_x = draw.choice((-1, 1)) * draw.uniform(half / 2, half - 3)
    start_z = draw.uniform(7, near - 2)
    toward = 1 if middle > start_x else -1
    boxes = [
        {"min": at(-half, -1, -far), "max": at(half, 0, near)},
        box(-half, 0, middle - width / 2, 0.3),
        box(middle + width / 2, 0, half, 0.3),
        box(start_x - 2, start_z - 2.5, start_x + 2, start_z - 1.5),
        box(start_x + 2 * toward - 0.3, start_z - 2.5, start_x + 2 * toward + 0.3, start_z + 1),
    ]
    while len(boxes) < 9:
        x, z = draw.uniform(-half, half - 2), draw.uniform(3, near - 2)
        if max(abs(x + 1 - start_x), abs(z + 1 - start_z)) > 5:
            boxes.append(box(x, z, x + draw.uniform(1, 2), z + draw.uniform(1, 2), draw.choice((1.3, 2.5))))
    guard = {"id": "doorman", "at": at(middle, 0, 0.15), "yaw_deg": draw.uniform(-20, 20), **GUARDS[seed % len(GUARDS)]}
    goal = at(draw.uniform(-half + 2, half - 2), 0, -far + 2)
    return {"level": {"boxes": boxes}, "enemies": [guard], "players": [{"at": at(start_x, 0, start_z), "goal": goal}]}


def main() -> None:
    seconds, margins, missed = [], [], []
    with scratch() as folder:
        file = folder / "doorway.json"
        for seed in range(LEVELS):
            scenario = level(seed)
            file.write_text(json.dumps(scenario))
            if json.loads(measure(LASTSEEN, "infiltrate", file, "--json").output)["possible"]:
                raise SystemExit(f"level {seed} needs no throw")
            scenario["players"][0]["throws"] = {"count": 1}
            file.write_text(json.dumps(scenario))
            measured = measure(LASTSEEN, "infiltrate", file, "--json")
            found = json.loads(measured.output)
            seconds.append(measured.seconds)
            if found["possible"]:
                margins.append(found["margin"])
            else:
                missed.append(seed)
    print(f"One throw opens a route on {len(margins)} of {LEVELS} levels; not on {missed}")
    print("Levels by margin:", {margin: margins.count(margin) for margin in range(4)})
    print(f"Seconds for each: median {statistics.median(seconds):.1f}, most {max(seconds):.1f}")


if __name__ == "__main__":
    main()
