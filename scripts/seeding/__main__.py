"""Puts each seeded fault into a scratch copy, and times how soon random play catches it."""

import argparse
import statistics
import sys
from pathlib import Path

from .patch import Patch, PatchError, load_patch
from .scratch import BuildError, Scratch
from .trial import Result, Trial, try_fault

ROOT = Path(__file__).resolve().parents[2]
FAULTS = ROOT / "corpus" / "faults"


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/faults", description=__doc__)
    parser.add_argument(
        "patches", nargs="*", type=Path, help="fault files; all of corpus/faults by default"
    )
    parser.add_argument("--apply-only", action="store_true", help="only check that each applies")
    parser.add_argument("--seed", type=int, default=1, help="the seed of the games")
    parser.add_argument("--time", type=float, default=30, help="seconds of play for each fault")
    return parser.parse_args()


def row(trial: Trial) -> str:
    line = f"{trial.name:44} {trial.result:24}"
    if trial.check:
        line += f"{trial.check:20}{trial.seconds:6.2f} s, "
        line += f"shrunk to {trial.actions:3} in {trial.shrink_seconds:.2f} s"
    return line.rstrip()


def run_faults(patches: list[Patch], seed: int, seconds: float) -> bool:
    scratch = Scratch(ROOT)
    caught: list[Trial] = []
    for patch in patches:
        trial = try_fault(scratch, patch, seed, seconds)
        print(row(trial), flush=True)
        if trial.result is Result.CAUGHT:
            caught.append(trial)
    print(f"{len(caught)} of {len(patches)} caught by the expected check.")
    if caught:
        times = [trial.seconds for trial in caught]
        print(f"CPU seconds: median {statistics.median(times):.2f}, most {max(times):.2f}.")
        print(f"Longest shrunk case: {max(trial.actions for trial in caught)} non-default actions.")
    return len(caught) == len(patches)


def main() -> int:
    arguments = parse_arguments()
    try:
        patches = [load_patch(path) for path in arguments.patches or sorted(FAULTS.glob("*.json"))]
        if not patches:
            raise PatchError(f"{FAULTS}: there is no fault to try")
        for patch in patches:
            patch.apply_to(ROOT)
        if arguments.apply_only:
            print(f"All {len(patches)} patches apply.")
            return 0
        return 0 if run_faults(patches, arguments.seed, arguments.time) else 1
    except (PatchError, BuildError) as error:
        print(f"scripts/faults: {error}", file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
