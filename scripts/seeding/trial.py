"""Puts one fault to random play, in which the corpus plays no part, or to the whole gate."""

import json
import math
import resource
import signal
import subprocess
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path
from typing import Any

from .patch import Patch
from .scratch import BuildError, Scratch

VERDICTS = (0, 1, 3)  # The exit codes of a run that came to its end.
SHRINK_SECONDS = 10
GATE_SECONDS = 900
ENDLESS = "1000000"


class Result(StrEnum):
    CAUGHT = "caught"
    OTHER_CHECK = "caught by another check"
    CRASHED = "crashed"
    SURVIVED = "survived"
    NO_BUILD = "does not compile"


@dataclass(frozen=True)
class Method:
    seeds: list[int]
    seconds: float  # Of CPU time, for random play on each seed.
    gate: bool  # Run `check` in place of random play,
    parts: str  # with this for its `--only`, if it is not empty.


@dataclass(frozen=True)
class Trial:
    patch: Patch
    seed: int
    result: Result
    check: str = ""
    seconds: float = 0.0  # Of CPU time, until the first violation.
    shrink_seconds: float = 0.0
    actions: int = 0


def ask(program: Path, seconds: float, *command: str | Path) -> tuple[Any, float]:
    """The program's JSON answer, or the Result that stands for none, and the CPU time it took."""

    def limit_cpu() -> None:
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_CPU, (math.ceil(seconds), math.ceil(seconds) + 1))

    before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
    done = subprocess.run(
        (program, *command, "--json"), capture_output=True, check=False, preexec_fn=limit_cpu
    )
    spent = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - before
    if done.returncode == -signal.SIGXCPU:
        return Result.SURVIVED, spent
    report = json.loads(done.stdout) if done.returncode in VERDICTS else None
    return Result.CRASHED if report is None or "error" in report else report, spent


def judged(patch: Patch, *checks: str) -> Result:
    expected = not patch.caught_by or set(checks) & set(patch.caught_by)
    return Result.CAUGHT if expected else Result.OTHER_CHECK


def fuzz(program: Path, patch: Patch, seed: int, seconds: float) -> Trial:
    flags = ("--fail-fast", "--jobs", "1", "--seed", str(seed), "--time", ENDLESS)
    out = program.parent / "caught" / patch.name / str(seed)
    report, _ = ask(program, seconds + SHRINK_SECONDS, "fuzz", *flags, "--out", out)
    if isinstance(report, Result):
        return Trial(patch, seed, report, seconds=seconds)
    times = report["cpu_seconds"]
    if not report["violations"] or times["search"] > seconds:
        return Trial(patch, seed, Result.SURVIVED, seconds=seconds)
    # One fault can break several invariants before the search stops.
    expected = [one for one in report["violations"] if one["invariant"] in patch.caught_by]
    violation = (expected or report["violations"])[0]
    check, actions = violation["invariant"], violation["actions"]
    result = judged(patch, check)
    return Trial(patch, seed, result, check, times["search"], times["shrink"], actions)


def prove(program: Path, played: Trial) -> Trial:
    """The theorems are about the model, so they get their turn at a fault that is put there."""
    report, spent = ask(program, GATE_SECONDS, "prove")
    if isinstance(report, Result):
        return replace(played, result=report)
    if all(theorem["status"] == "proved" for theorem in report["theorems"]):
        return played
    result = judged(played.patch, "theorem")
    return replace(played, result=result, check="theorem", seconds=played.seconds + spent)


def gate(program: Path, patch: Patch, seed: int, parts: str) -> Trial:
    """Only a stage that fails is a catch; one that is inconclusive is not."""
    out = program.parent / "caught" / patch.name / str(seed)
    flags = ("--jobs", "1", "--seed", str(seed), *(("--only", parts) if parts else ()))
    report, spent = ask(program, GATE_SECONDS, "check", *flags, "--out", out)
    if isinstance(report, Result):
        return Trial(patch, seed, report)
    failed = [section["id"] for section in report["sections"] if section["verdict"] == "fail"]
    result = judged(patch, *failed) if failed else Result.SURVIVED
    return Trial(patch, seed, result, ",".join(failed), spent)


def try_seed(program: Path, patch: Patch, seed: int, method: Method) -> Trial:
    # Random play compares the two sides, so it is blind to a mistake that they share.
    if method.gate or (patch.touches("model") and patch.touches("engine")):
        return gate(program, patch, seed, method.parts)
    trial = fuzz(program, patch, seed, method.seconds)
    unproved = trial.result is Result.SURVIVED and patch.touches("model")
    return prove(program, trial) if unproved else trial


def try_fault(scratch: Scratch, patch: Patch, method: Method) -> list[Trial]:
    """One build serves all the seeds."""
    try:
        with scratch.patched(patch) as program:
            return [try_seed(program, patch, seed, method) for seed in method.seeds]
    except BuildError:
        return [Trial(patch, seed, Result.NO_BUILD) for seed in method.seeds]
