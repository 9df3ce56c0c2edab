"""What the benchmarks share: paths, timed commands and the dungeon's cases."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LASTSEEN = ROOT / "build" / "lastseen"
DATA = Path(os.environ.get("LASTSEEN_DATA", ROOT.parent / "shared")).resolve()
DUNGEON = DATA / "data" / "levels" / "recast_dungeon.obj"
DUNGEON_CASES = DATA / "peer" / "dungeon_cases.json"
CASE_SECONDS = 10


@dataclass
class Measured:
    seconds: float
    cpu_seconds: float
    mib: float
    output: str

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.mib:.0f} MiB"


@contextmanager
def scratch() -> Iterator[Path]:
    """An empty folder, which also holds the navmesh cache so that a first load is really cold."""
    with tempfile.TemporaryDirectory(prefix="lastseen-bench-") as name:
        os.environ["XDG_CACHE_HOME"] = str(Path(name) / "cache")
        yield Path(name)


def measure(*command: object, folder: Path = ROOT) -> Measured:
    """Runs a command that must succeed."""
    with tempfile.NamedTemporaryFile("r") as usage:
        start = time.perf_counter()
        done = subprocess.run(
            ["/usr/bin/time", "-o", usage.name, "-f", "%U %S %M", *map(str, command)],
            cwd=folder,
            capture_output=True,
            text=True,
        )
        seconds = time.perf_counter() - start
        if done.returncode != 0:
            sys.exit(f"{' '.join(map(str, command))} ended with {done.returncode}:\n{done.stderr}")
        user, system, kib = map(float, usage.read().split())
    return Measured(seconds, user + system, kib / 1024, done.stdout)


def install(*packages: str) -> None:
    subprocess.run([ROOT / "scripts" / "packages", *packages], check=True)


def run_rate(*scenarios: Path, seconds: float = 2) -> dict[str, float]:
    """Whole runs a second on one thread, loading and baking excluded."""
    figures: dict[str, float] = json.loads(measure(ROOT / "build" / "lastseen_run_rate", seconds, *scenarios).output)
    return figures


def write_dungeon_cases(folder: Path, duration_s: float = CASE_SECONDS) -> Path:
    """The peer's cases as scenarios."""
    suite = folder / "dungeon"
    suite.mkdir(parents=True)
    for number, case in enumerate(json.loads(DUNGEON_CASES.read_text())):
        scenario = {
            "level": str(DUNGEON),
            "duration_s": duration_s,
            "enemies": [{"id": "guard", "at": case["guard"], "yaw_deg": case["yaw_deg"]}],
            "players": [{"id": "player", "path": [{"t": t, "at": at} for t, *at in case["path"]]}],
        }
        (suite / f"case{number:02}.yaml").write_text(json.dumps(scenario))
    return suite
