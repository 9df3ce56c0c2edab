"""Tuning on 500 generated dungeon scenarios, beside Optuna's TPE driving `sweep --points`."""

import json
import statistics
import subprocess
from pathlib import Path
from typing import Any

from harness import DUNGEON, LASTSEEN, install, measure, scratch

RANGES = {"search.radius_m": (2, 10), "search.max_time_s": (1, 6)}
BANDS = [(0.2, 0.3), (0.45, 0.55), (0.6, 0.7)]
SEEDS = range(10)
EVALUATIONS = 200


def tune_command(suite: Path, band: tuple[float, float], *more: object) -> list[str]:
    vary = [f"--vary={key}={low}:{high}" for key, (low, high) in RANGES.items()]
    target = f"--target=find_rate={band[0]}:{band[1]}"
    return list(map(str, [LASTSEEN, "tune", suite, "--preset=ordinary", *vary, target, "--json", *more]))


def tune_and_confirm(suite: Path, folder: Path) -> None:
    done = measure(*tune_command(suite, (0.45, 0.55), "--out", folder / "tuned"))
    tier = json.loads(done.output)["tiers"][0]
    print(f"tune: {tier['evaluations']} evaluations, first in band at {tier['first_in_band']}, {done}")
    measure(LASTSEEN, "generate", DUNGEON, "--count", 500, "--seed", 1, "--out", folder / "fresh")
    fresh = measure(LASTSEEN, "run", folder / "fresh", "--preset", folder / "tuned" / "preset.yaml", "--json")
    scores = {
        "training": tier["training"],
        "held out": tier["held_out"],
        "fresh": json.loads(fresh.output)["summary"][0],
    }
    for name, score in scores.items():
        print(f"  {name}: find rate {score['find_rate']} {score['find_rate_interval']}, n={score['find_rate_n']}")


def tpe_first_in_band(sweep: "subprocess.Popen[str]", band: tuple[float, float], seed: int) -> int:
    import optuna

    assert sweep.stdin and sweep.stdout
    optuna.logging.set_verbosity(optuna.logging.WARNING)
    study = optuna.create_study(sampler=optuna.samplers.TPESampler(seed=seed))
    for evaluation in range(1, EVALUATIONS + 1):
        trial = study.ask()
        values = {key: trial.suggest_float(key, low, high) for key, (low, high) in RANGES.items()}
        print(json.dumps(values), file=sweep.stdin, flush=True)
        rate = json.loads(sweep.stdout.readline())["find_rate"] or 0
        if band[0] <= rate <= band[1]:
            return evaluation
        study.tell(trial, abs(rate - sum(band) / 2))
    return EVALUATIONS + 1


def compare_with_tpe(suite: Path) -> None:
    """For each seed both get the same training scenarios. A search that never gets in counts as one too many."""
    install("python3-optuna")
    ours: dict[tuple[float, float], list[int]] = {band: [] for band in BANDS}
    theirs: dict[tuple[float, float], list[int]] = {band: [] for band in BANDS}
    for seed in SEEDS:
        summary: dict[str, Any] = {}
        for band in BANDS:
            # A larger allowance changes none of the first evaluations, so most searches can stop early.
            for allowed in (10, EVALUATIONS):
                command = tune_command(suite, band, "--seed", seed, "--evaluations", allowed)
                summary = json.loads(subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL).stdout)
                first = summary["tiers"][0]["first_in_band"]
                if first is not None and first <= allowed - allowed // 5:
                    break
            ours[band].append(first or EVALUATIONS + 1)
        training = [path for path in sorted(suite.glob("*.yaml")) if path.stem not in summary["held_out_scenarios"]]
        command = list(map(str, [LASTSEEN, "sweep", *training, "--preset=ordinary", "--points=-"]))
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as sweep:
            for band in BANDS:
                theirs[band].append(tpe_first_in_band(sweep, band, seed))

    def medians(bands: list[tuple[float, float]]) -> str:
        tune, tpe = (statistics.median(count for band in bands for count in each[band]) for each in (ours, theirs))
        return f"tune {tune:g}, TPE {tpe:g}"

    print(f"median evaluations to the first point in the band, over {len(SEEDS)} seeds: {medians(BANDS)}")
    for band in BANDS:
        print(f"  {band[0]} to {band[1]}: {medians([band])}")


def main() -> None:
    if not DUNGEON.exists():
        print("skipped, no real data here")
        return
    with scratch() as folder:
        measure(LASTSEEN, "generate", DUNGEON, "--count", 500, "--out", folder / "suite")
        tune_and_confirm(folder / "suite", folder)
        compare_with_tpe(folder / "suite")


if __name__ == "__main__":
    main()
