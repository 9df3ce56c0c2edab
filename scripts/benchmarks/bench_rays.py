"""How fast `coverage` casts its rays: one by one, in vectors of each width, and beside Embree's own packets."""

import json

from bench_heists import heist_on
from harness import DUNGEON, ROOT, measure, scratch


def main() -> None:
    if not DUNGEON.exists():
        print("skipped, no real data here")
        return
    with scratch() as folder:
        heist = heist_on(DUNGEON, folder / "eight")
        figures = json.loads(measure(ROOT / "build" / "lastseen_ray_rate", heist).output)
    print(f"{figures['rays']:,} rays, and {figures['embree_rays']:,} for Embree alone")
    scalar = figures["rays"] / figures["0"]
    embree = figures["embree_rays"] / figures["embree"]
    rates = {
        f"vectors of {bits} bits": figures["rays"] / figures[bits] for bits in ("128", "256", "512") if bits in figures
    }
    for name, rate in {"one by one": scalar, **rates, "Embree's packets on its own triangles": embree}.items():
        print(
            f"{name}: {rate / 1e6:.1f} million a second, {rate / scalar:.2f} times one by one, "
            f"{rate / embree:.2f} times Embree"
        )


if __name__ == "__main__":
    main()
