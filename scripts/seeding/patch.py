"""A fault replaces one piece of text in one file ("truthsayer-fault/1"), or is a list of those."""

import json
from dataclasses import dataclass
from pathlib import Path

FORMAT = "truthsayer-fault/1"


class PatchError(Exception):
    """A patch that cannot be read, or that no longer applies."""


@dataclass(frozen=True)
class Replacement:
    file: str
    old: str
    new: str


@dataclass(frozen=True)
class Patch:
    name: str
    title: str
    replacements: tuple[Replacement, ...]
    caught_by: tuple[str, ...] = ()  # One of these checks must object; if none, any.
    equivalent: str = ""  # Why the change makes no difference, for a mutant that makes none.

    def touches(self, layer: str) -> bool:
        return any(part.file.startswith(f"{layer}/") for part in self.replacements)

    def apply_to(self, root: Path) -> dict[Path, str]:
        """The patched text of each file. Each old text must stand in its file exactly once."""
        texts: dict[Path, str] = {}
        for part in self.replacements:
            path = (root / part.file).resolve()
            if not path.is_relative_to(root.resolve()) or not path.is_file():
                raise PatchError(f"{self.name}: the project has no file {part.file}")
            text = texts[path] if path in texts else path.read_text(encoding="utf-8")
            if (count := text.count(part.old)) != 1:
                raise PatchError(f"{self.name}: its old text stands {count} times in {part.file}")
            texts[path] = text.replace(part.old, part.new)
        return texts


def text_of(path: Path, document: dict[str, object], key: str) -> str:
    """A member that is text, or a list of lines."""
    value = document.get(key)
    if isinstance(value, list) and all(isinstance(line, str) for line in value):
        return "\n".join(value)
    if isinstance(value, str):
        return value
    raise PatchError(f"{path}: '{key}' must be text or a list of lines")


def load_patch(path: Path) -> Patch:
    try:
        document = json.loads(path.read_bytes())
    except (OSError, ValueError) as error:
        raise PatchError(f"{path}: {error}") from error
    parts = document if isinstance(document, list) else [document]
    if not parts or not all(isinstance(p, dict) and p.get("format") == FORMAT for p in parts):
        raise PatchError(f"{path}: not a {FORMAT} file, or a list of them")
    first = {"caught_by": "", "equivalent": ""} | parts[0]
    title, caught_by, equivalent = (
        text_of(path, first, key) for key in ("title", "caught_by", "equivalent")
    )
    replacements = tuple(
        Replacement(*(text_of(path, part, key) for key in ("file", "old", "new"))) for part in parts
    )
    return Patch(path.stem, title, replacements, tuple(caught_by.splitlines()), equivalent)


def save_mutant(patch: Patch, folder: Path) -> None:
    """Never over an earlier one, which may hold the reason why it is equivalent."""
    (part,) = patch.replacements
    document = {"format": FORMAT, "title": patch.title, "file": part.file}
    texts = {"old": part.old.split("\n"), "new": part.new.split("\n")}
    path = folder / f"{patch.name}.json"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(json.dumps(document | texts, indent=2) + "\n")
    except OSError as error:
        raise PatchError(f"{path}: {error.strerror}") from error
