"""Puts each seeded fault into a scratch copy, and times how soon random play catches it."""

import argparse
import statistics
import sys
from pathlib import Path

from .mutants import draw_mutants
from .patch import Patch, PatchError, load_patch, save_mutant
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
    parser.add_argument("--seed", type=int, default=1, help="the seed of the games, or of a draw")
    parser.add_argument("--time", type=float, default=30, help="seconds of play for each fault")
    parser.add_argument("--draw", type=int, metavar="N", help="write N new mutants, and try none")
    parser.add_argument(
        "--out", type=Path, default=ROOT / "build" / "mutants", help="the folder for --draw"
    )
    return parser.parse_args()


def row(trial: Trial) -> str:
    line = f"{trial.patch.name:44} {trial.result:24}"
    if trial.check:
        line += f"{trial.check:20}{trial.seconds:6.2f} s"
    if trial.shrink_seconds:
        line += f", shrunk to {trial.actions:3} in {trial.shrink_seconds:.2f} s"
    return (line + (" (marked equivalent)" if trial.patch.equivalent else "")).rstrip()


def as_expected(trial: Trial) -> bool:
    return trial.result is (Result.SURVIVED if trial.patch.equivalent else Result.CAUGHT)


def summary(trials: list[Trial]) -> str:
    real = [trial for trial in trials if not trial.patch.equivalent]
    caught = [trial for trial in real if trial.result is Result.CAUGHT]
    lines = [f"{len(caught)} of {len(real)} caught by an expected check."]
    if len(real) < len(trials):
        lines.append(f"{len(trials) - len(real)} more are marked equivalent.")
    if caught:
        times = [trial.seconds for trial in caught]
        lines.append(f"CPU seconds: median {statistics.median(times):.2f}, most {max(times):.2f}.")
        longest = max(trial.actions for trial in caught)
        lines.append(f"Longest shrunk case: {longest} non-default actions.")
    return "\n".join(lines)


def run_faults(patches: list[Patch], seed: int, seconds: float) -> bool:
    scratch = Scratch(ROOT)
    trials: list[Trial] = []
    for patch in patches:
        trials.append(try_fault(scratch, patch, seed, seconds))
        print(row(trials[-1]), flush=True)
    print(summary(trials))
    return all(map(as_expected, trials))


def write_mutants(count: int, seed: int, folder: Path) -> None:
    mutants = draw_mutants(ROOT, count, seed)
    for mutant in mutants:
        save_mutant(mutant, folder)
    print(f"Wrote {len(mutants)} mutants. Try them with: scripts/faults {folder}/*.json")


def main() -> int:
    arguments = parse_arguments()
    try:
        if arguments.draw is not None:
            write_mutants(max(arguments.draw, 0), arguments.seed, arguments.out)
            return 0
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
