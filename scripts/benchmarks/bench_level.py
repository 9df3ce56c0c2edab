"""Loading a level of 1,000,000 triangles, 500 m across: cold, and from the navmesh cache."""

import json
import math
import random
import struct
from array import array
from pathlib import Path

from harness import LASTSEEN, measure, scratch

ACROSS_M = 500
TRIANGLES = 1_000_000
TERRAIN_CELLS = 686
BOX_FACES = [(2, 6, 7, 3), (0, 1, 5, 4), (0, 4, 6, 2), (1, 3, 7, 5), (0, 2, 3, 1), (4, 5, 7, 6)]

Point = tuple[float, float, float]
Quad = tuple[int, ...]


def height(x: float, z: float) -> float:
    return 3 * math.sin(x / 31) * math.cos(z / 23)


def make_level() -> tuple[list[Point], list[Quad]]:
    """Hills, and about 4,900 crates, walls and houses on them; none stands within 5 m of the corner at the origin."""
    step = ACROSS_M / TERRAIN_CELLS
    side = TERRAIN_CELLS + 1
    points = [(x * step, height(x * step, z * step), z * step) for z in range(side) for x in range(side)]
    firsts = (z * side + x for z in range(TERRAIN_CELLS) for x in range(TERRAIN_CELLS))
    quads: list[Quad] = [(first, first + side, first + side + 1, first + 1) for first in firsts]
    draw = random.Random(1).uniform
    while 2 * len(quads) < TRIANGLES:
        x, z = draw(5, ACROSS_M - 6), draw(5, ACROSS_M - 6)
        xs, ys, zs = (x, x + draw(0.5, 5)), (height(x, z) - 1, height(x, z) + draw(1, 5)), (z, z + draw(0.5, 5))
        quads += [tuple(len(points) + corner for corner in face) for face in BOX_FACES]
        points += [(each_x, each_y, each_z) for each_z in zs for each_y in ys for each_x in xs]
    return points, quads


def write_obj(path: Path, points: list[Point], quads: list[Quad]) -> None:
    with path.open("w") as file:
        file.writelines(f"v {x:.4f} {y:.4f} {z:.4f}\n" for x, y, z in points)
        file.writelines(f"f {a + 1} {b + 1} {c + 1}\nf {a + 1} {c + 1} {d + 1}\n" for a, b, c, d in quads)


def write_glb(path: Path, points: list[Point], quads: list[Quad]) -> None:
    vertices = array("f", (axis for point in points for axis in point)).tobytes()
    indices = array("I", (index for a, b, c, d in quads for index in (a, b, c, a, c, d))).tobytes()
    description = {
        "asset": {"version": "2.0"},
        "scene": 0,
        "scenes": [{"nodes": [0]}],
        "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
        "accessors": [
            {"bufferView": 0, "componentType": 5126, "count": len(points), "type": "VEC3"},
            {"bufferView": 1, "componentType": 5125, "count": 6 * len(quads), "type": "SCALAR"},
        ],
        "bufferViews": [
            {"buffer": 0, "byteLength": len(vertices)},
            {"buffer": 0, "byteOffset": len(vertices), "byteLength": len(indices)},
        ],
        "buffers": [{"byteLength": len(vertices) + len(indices)}],
    }
    text = json.dumps(description).encode()
    text += b" " * (-len(text) % 4)
    data = vertices + indices
    chunks = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(data), b"BIN") + data
    path.write_bytes(struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks)


def main() -> None:
    points, quads = make_level()
    for name, write in (("level.obj", write_obj), ("level.glb", write_glb)):
        with scratch() as folder:
            write(folder / name, points, quads)
            scenario = folder / "scenario.yaml"
            scenario.write_text(f"level: {name}\nenemies: [{{at: [2, {height(2, 2):.2f}, 2]}}]\n")
            steps: dict[str, list[object]] = {
                "run, cold": ["run", scenario],
                "run, from the cache": ["run", scenario],
                "floor plan, from the cache": ["level", folder / name, "--out", folder / "plan.svg"],
            }
            for label, arguments in steps.items():
                done = measure(LASTSEEN, *arguments)
                print(
                    f"{name}, {2 * len(quads):,} triangles, {label}: {done}, {done.cpu_seconds:.1f} s of processor time"
                )


if __name__ == "__main__":
    main()
