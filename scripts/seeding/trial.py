"""Runs the generic checks against one fault. The corpus of fixtures plays no part."""

import json
import resource
import subprocess
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Any

from .patch import Patch
from .scratch import BuildError, Scratch

VERDICTS = (0, 1, 3)  # The exit codes of a run that came to its end.


class Result(StrEnum):
    CAUGHT = "caught"
    OTHER_CHECK = "caught by another check"
    CRASHED = "crashed or hung"
    SURVIVED = "survived"
    NO_BUILD = "does not compile"


@dataclass(frozen=True)
class Trial:
    patch: Patch
    result: Result
    check: str = ""
    seconds: float = 0.0  # Of CPU time, until the first violation.
    shrink_seconds: float = 0.0
    actions: int = 0


def ask(program: Path, seconds: float, *command: str | Path) -> Any:
    """The program's JSON answer; None if it crashes or hangs."""
    try:
        done = subprocess.run(
            (program, *command, "--json"), capture_output=True, check=False, timeout=seconds
        )
    except subprocess.TimeoutExpired:
        return None
    report = json.loads(done.stdout) if done.returncode in VERDICTS else None
    return None if report is None or "error" in report else report


def judged(patch: Patch, check: str) -> Result:
    return Result.OTHER_CHECK if patch.caught_by and check not in patch.caught_by else Result.CAUGHT


def fuzz(program: Path, patch: Patch, seed: int, seconds: float) -> Trial:
    flags = ("--fail-fast", "--jobs", "1", "--seed", str(seed), "--time", str(seconds))
    out = program.parent / "caught" / patch.name
    report = ask(program, 2 * seconds + 30, "fuzz", *flags, "--out", out)
    if report is None:
        return Trial(patch, Result.CRASHED)
    times = report["cpu_seconds"]
    if not report["violations"]:
        return Trial(patch, Result.SURVIVED, seconds=times["search"])
    check, actions = (report["violations"][0][key] for key in ("invariant", "actions"))
    return Trial(patch, judged(patch, check), check, times["search"], times["shrink"], actions)


def prove(program: Path, played: Trial) -> Trial:
    """The theorems are about the model, so they get their turn at a fault that is put there."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
    report = ask(program, 300, "prove")
    seconds = played.seconds + resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - before
    if report is None:
        return Trial(played.patch, Result.CRASHED)
    if all(theorem["status"] == "proved" for theorem in report["theorems"]):
        return played
    return Trial(played.patch, judged(played.patch, "theorem"), "theorem", seconds)


def try_fault(scratch: Scratch, patch: Patch, seed: int, seconds: float) -> Trial:
    try:
        with scratch.patched(patch) as program:
            trial = fuzz(program, patch, seed, seconds)
            in_model = patch.file.startswith("model/")
            return prove(program, trial) if trial.result is Result.SURVIVED and in_model else trial
    except BuildError:
        return Trial(patch, Result.NO_BUILD)
