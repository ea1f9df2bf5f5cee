"""Runs the generic checks against one fault. The corpus of fixtures plays no part."""

import json
import subprocess
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from .patch import Patch
from .scratch import BuildError, Scratch


class Result(StrEnum):
    CAUGHT = "caught"
    OTHER_CHECK = "caught by another check"
    CRASHED = "crashed or hung"
    SURVIVED = "survived"
    NO_BUILD = "does not compile"


@dataclass(frozen=True)
class Trial:
    name: str
    result: Result
    check: str = ""
    seconds: float = 0.0  # Of CPU time, until the first violation.
    shrink_seconds: float = 0.0
    actions: int = 0


def fuzz(program: Path, patch: Patch, seed: int, seconds: float) -> Trial:
    out = program.parent / "caught" / patch.name
    flags = ("--fail-fast", "--json", "--jobs", "1", "--seed", str(seed), "--time", str(seconds))
    try:
        done = subprocess.run(
            (program, "fuzz", *flags, "--out", out),
            capture_output=True,
            text=True,
            check=False,
            timeout=2 * seconds + 120,
        )
    except subprocess.TimeoutExpired:
        return Trial(patch.name, Result.CRASHED)
    if done.returncode not in (0, 1):
        return Trial(patch.name, Result.CRASHED)
    report = json.loads(done.stdout)
    times = report["cpu_seconds"]
    if not report["violations"]:
        return Trial(patch.name, Result.SURVIVED, seconds=times["search"])
    violation = report["violations"][0]
    check = violation["invariant"]
    result = Result.CAUGHT if check in patch.caught_by else Result.OTHER_CHECK
    return Trial(patch.name, result, check, times["search"], times["shrink"], violation["actions"])


def try_fault(scratch: Scratch, patch: Patch, seed: int, seconds: float) -> Trial:
    try:
        with scratch.patched(patch) as program:
            return fuzz(program, patch, seed, seconds)
    except BuildError:
        return Trial(patch.name, Result.NO_BUILD)
