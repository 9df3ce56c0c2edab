"""Reading a recording of 1,000,000 rows, in each common shape."""

import json
import math
from collections.abc import Iterator

from harness import LASTSEEN, measure, scratch

ROWS = 1_000_000
RATE_HZ = 100
# A header, a row and the scenario's keys.
SHAPES: dict[str, tuple[str, str, dict[str, str]]] = {
    "CSV": ("time,name,x,y,z,yaw\n", "{t:.2f},thief,{x:.4f},0.0000,{z:.4f},90.0\n", {}),
    "CSV, dropped to the floor": ("time,x,y,z\n", "{t:.2f},{x:.4f},1.7000,{z:.4f}\n", {"snap": "floor"}),
    "semicolons and decimal commas": ("time;x;y;z\n", "{t:.2f};{x:.3f};0.000;{z:.3f}\n", {}),
    "vector cells": ("Time;Position\n", "{t:.2f};({x:.4f}, 0.0000, {z:.4f})\n", {}),
    "JSON Lines": ("", '{{"t": {t:.2f}, "position": {{"x": {x:.4f}, "y": 0.0, "z": {z:.4f}}}}}\n', {}),
}


def rows(row: str) -> Iterator[str]:
    """Laps of a circle at 4 m/s."""
    for number in range(ROWS):
        t = number / RATE_HZ
        yield row.format(t=t, x=10 * math.cos(0.4 * t), z=10 * math.sin(0.4 * t))


def main() -> None:
    with scratch() as folder:
        for name, (header, row, keys) in SHAPES.items():
            text = header + "".join(rows(row))
            (folder / "log.txt").write_text(text.replace(".", ",") if "commas" in name else text)
            scenario = {
                "level": {"boxes": [{"min": [-20, -1, -20], "max": [20, 0, 20]}]},
                "duration_s": 1,
                "enemies": [{"at": [0, 0, 0]}],
                "players": [{"recording": {"file": "log.txt", **keys}}],
            }
            (folder / "log.yaml").write_text(json.dumps(scenario))
            done = measure(LASTSEEN, "run", folder / "log.yaml")
            print(f"{ROWS:,} rows, {name}, {len(text) / 2**20:.0f} MiB: {done}, {done.cpu_seconds:.2f} s of CPU")


if __name__ == "__main__":
    main()
