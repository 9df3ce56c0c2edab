"""The cost of a run with 50, 500 and 5,000 listeners and as many sources, at one density."""

import json
import math
import random
from pathlib import Path

from harness import LASTSEEN, measure, run_rate, scratch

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
        for count in (50, 500, 5000):
            crowd = write_crowd(folder, count)
            examined = json.loads(measure(LASTSEEN, "run", crowd, "--json").output)["runs"][0]["cost"][
                "sources_examined"
            ]
            run_ms = 1000 / run_rate(crowd, seconds=1)
            print(
                f"{count} of each: {run_ms:.1f} ms a run, {1000 * run_ms / count:.0f} microseconds a listener, "
                f"{examined / SAMPLES:.0f} of {count * count} pairs examined a sample"
            )


if __name__ == "__main__":
    main()
