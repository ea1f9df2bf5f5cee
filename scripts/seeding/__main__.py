"""Puts each seeded fault into a scratch copy, and times how soon it is caught."""

import argparse
import statistics
import sys
from pathlib import Path

from .mutants import draw_mutants
from .patch import Patch, PatchError, load_patch, save_mutant
from .scratch import BuildError, Scratch
from .trial import Method, Result, Trial, try_fault

ROOT = Path(__file__).resolve().parents[2]
FAULTS = ROOT / "corpus" / "faults"


def seed_list(text: str) -> list[int]:
    return [int(seed) for seed in text.split(",")]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/faults", description=__doc__)
    parser.add_argument(
        "patches", nargs="*", type=Path, help="fault files; all of corpus/faults by default"
    )
    parser.add_argument("--apply-only", action="store_true", help="only check that each applies")
    parser.add_argument(
        "--seed", type=seed_list, default=[1], help="the games' seeds, such as 1,2,3; or a draw's"
    )
    parser.add_argument("--time", type=float, default=30, help="CPU seconds of play for each seed")
    parser.add_argument(
        "--check", action="store_true", help="run `check`, as for a fault in both model and engine"
    )
    parser.add_argument("--only", default="", metavar="PARTS", help="passed on to `check`")
    parser.add_argument("--draw", type=int, metavar="N", help="write N new mutants, and try none")
    parser.add_argument(
        "--out", type=Path, default=ROOT / "build" / "mutants", help="the folder for --draw"
    )
    return parser.parse_args()


def row(trial: Trial) -> str:
    line = f"{trial.patch.name:44} seed {trial.seed:<3} {trial.result:24}"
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
    lines = [f"{len(caught)} of {len(real)} trials caught by an expected check."]
    if len(real) < len(trials):
        lines.append(f"{len(trials) - len(real)} more are marked equivalent.")
    if caught:
        times = [trial.seconds for trial in caught]
        lines.append(f"CPU seconds: median {statistics.median(times):.2f}, most {max(times):.2f}.")
        longest = max(trial.actions for trial in caught)
        lines.append(f"Longest shrunk case: {longest} non-default actions.")
    return "\n".join(lines)


def run_faults(patches: list[Patch], method: Method) -> bool:
    scratch = Scratch(ROOT)
    trials: list[Trial] = []
    for patch in patches:
        for trial in try_fault(scratch, patch, method):
            trials.append(trial)
            print(row(trial), flush=True)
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
            write_mutants(max(arguments.draw, 0), arguments.seed[0], arguments.out)
            return 0
        patches = [load_patch(path) for path in arguments.patches or sorted(FAULTS.glob("*.json"))]
        if not patches:
            raise PatchError(f"{FAULTS}: there is no fault to try")
        for patch in patches:
            patch.apply_to(ROOT)
        if arguments.apply_only:
            print(f"All {len(patches)} patches apply.")
            return 0
        method = Method(arguments.seed, arguments.time, arguments.check, arguments.only)
        return 0 if run_faults(patches, method) else 1
    except (PatchError, BuildError) as error:
        print(f"scripts/faults: {error}", file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
