"""The cost of a run with 50, 500 and 5,000 listeners and as many sources, at one density."""

import json
import math
import random
from functools import partial
from pathlib import Path

from harness import LASTSEEN, measure, medians, run_rate, scratch

COUNTS = (50, 500, 5000)
SECONDS = 3
SAMPLES = 21


def write_crowd(folder: Path, count: int) -> Path:
    """500 of each have a square of 400 m."""
    side = 400 * math.sqrt(count / 500)
    draw = random.Random(count)

    def place() -> list[float]:
        return [round(draw.uniform(3, side - 3), 2), 0, round(draw.uniform(3, side - 3), 2)]

    def walk() -> list[dict[str, object]]:
        x, y, z = place()
        return [{"at": [x, y, z]}, {"at": [x + 2, y, z], "t": SECONDS}]

    # A wide body has a coarse navmesh, which keeps the bake of 1.6 square kilometres short.
    settings = {"perception.sight_range_m": 25, "body.radius_m": 2}
    scenario = {
        "level": {"boxes": [{"min": [0, -1, 0], "max": [side, 0, side]}]},
        "duration_s": SECONDS,
        "enemies": [{"at": place(), "yaw_deg": draw.randrange(360), "set": settings} for _ in range(count)],
        "players": [{"path": walk()} for _ in range(count)],
    }
    path = folder / f"crowd{count}.yaml"
    path.write_text(json.dumps(scenario))
    return path


def main() -> None:
    with scratch() as folder:
        crowds = {count: write_crowd(folder, count) for count in COUNTS}
        rates = medians(*(partial(run_rate, crowd, seconds=1) for crowd in crowds.values()), rounds=5)
        for (count, crowd), rate in zip(crowds.items(), rates):
            cost = json.loads(measure(LASTSEEN, "run", crowd, "--json").output)["runs"][0]["cost"]
            print(
                f"{count} of each: {1000 / rate:.1f} ms a run, {1e6 / rate / count:.0f} microseconds a listener, "
                f"{rates[0] * COUNTS[0] / rate / count:.2f} times one among {COUNTS[0]}, "
                f"{cost['sources_examined'] / SAMPLES:.0f} of {count * count} pairs examined a sample"
            )


if __name__ == "__main__":
    main()
