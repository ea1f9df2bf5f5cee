"""Mechanical mutants of the rule code: one comparison, constant or statement each."""

import random
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

from .patch import Patch, Replacement

SIDES = ("engine", "model")
AREAS = ("turn", "market", "movement", "battle", "nexus", "homeworlds")
# These judge a loaded save and hold no rule of the game.
SAVE_CHECKS = ("validation.cpp", "inventory.cpp", "rehearsal.cpp")

# Each moves the boundary by one, or turns an equality round.
NEIGHBOURS = {"<": "<=", "<=": "<", ">": ">=", ">=": ">", "==": "!=", "!=": "=="}

# clang-format sets an operator off by blanks, which tells it from a template's bracket.
COMPARISON = re.compile(r"(?<= )([<>]=?|[=!]=)(?= |$)")
CONSTANT = re.compile(r"(?<![\w.])\d+(?![\w.])")
PROSE = re.compile(r'"(?:[^"\\]|\\.)*"|//.*|/\*.*?\*/')
# A guarded statement, or a call or assignment. A declaration has a blank after its first name.
STATEMENT = re.compile(r" +((if|for) \(.*\) \S.*|(\+\+|--)?\w[\w.:>-]*([(\[].*| [-+|&]?= .*|));")
# `fire` only counts a clause for the coverage figures.
NOT_A_RULE = re.compile(r"^#|\bfire\(|\bfail_internally\(")


@dataclass(frozen=True)
class Change:
    file: str
    line: int  # Counted from 0.
    text: str  # The whole line, changed.
    title: str


Edit = tuple[str, str]  # A changed line, and what was done to it.


def without_prose(line: str) -> str:
    """The line with its strings and comments masked, so that positions stay the same."""
    return PROSE.sub(lambda found: ("_" if found[0][0] == '"' else " ") * len(found[0]), line)


def replaced(line: str, pattern: re.Pattern[str], change: Callable[[str], str]) -> Iterator[Edit]:
    for found in pattern.finditer(without_prose(line)):
        new = change(found[0])
        start, end = found.span()
        yield line[:start] + new + line[end:], f"{found[0]} becomes {new}"


def comparisons(line: str, _previous: str) -> Iterator[Edit]:
    return replaced(line, COMPARISON, NEIGHBOURS.__getitem__)


def constants(line: str, _previous: str) -> Iterator[Edit]:
    return replaced(line, CONSTANT, lambda digits: str(int(digits) + 1))


def statements(line: str, previous: str) -> Iterator[Edit]:
    code = without_prose(line).rstrip()
    starts_here = without_prose(previous).rstrip()[-1:] in ("", ";", "{", "}", ":", ")")
    if starts_here and STATEMENT.fullmatch(code) and code.count("(") == code.count(")"):
        yield line[: len(line) - len(line.lstrip())] + "{}", "the statement is dropped"


KINDS = {"comparison": comparisons, "constant": constants, "statement": statements}


def lines_of(root: Path, file: str) -> list[str]:
    return (root / file).read_text(encoding="utf-8").splitlines()


def changes_in(root: Path, side: str, kind: str) -> Iterator[Change]:
    for path in sorted(path for area in AREAS for path in (root / side / area).glob("*.cpp")):
        file = path.relative_to(root).as_posix()
        lines = [] if file.endswith(SAVE_CHECKS) else lines_of(root, file)
        for number, line in enumerate(lines[1:], start=1):
            if not NOT_A_RULE.search(line):
                for text, title in KINDS[kind](line, lines[number - 1]):
                    yield Change(file, number, text, title)


def as_patch(root: Path, name: str, change: Change) -> Patch:
    """With as many of the lines above it as it takes to stand in the file only once."""
    lines = lines_of(root, change.file)
    first, end = change.line, change.line + 1
    while "\n".join(lines).count("\n".join(lines[first:end])) > 1:
        first -= 1
    above = lines[first:end][:-1]
    old, new = ("\n".join([*above, last]) for last in (lines[change.line], change.text))
    return Patch(name, change.title, (Replacement(change.file, old, new),))


def draw_mutants(root: Path, count: int, seed: int) -> list[Patch]:
    """As many of each kind from each side, and within those uniformly."""
    dice = random.Random(seed)
    piles: list[list[Patch]] = []
    for side in SIDES:
        for kind in KINDS:
            changes = list(changes_in(root, side, kind))
            dice.shuffle(changes)
            piles.append(
                [
                    as_patch(root, f"{side}-{kind}-{number:02}", change)
                    for number, change in enumerate(changes[:count], start=1)
                ]
            )
    return [patch for row in zip_longest(*piles) for patch in row if patch][:count]
