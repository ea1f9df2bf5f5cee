"""A fault is one piece of text replaced in one file ("truthsayer-fault/1")."""

import json
from dataclasses import dataclass
from pathlib import Path

FORMAT = "truthsayer-fault/1"


class PatchError(Exception):
    """A patch that cannot be read, or that no longer applies."""


@dataclass(frozen=True)
class Patch:
    name: str
    title: str
    file: str
    old: str
    new: str
    caught_by: tuple[str, ...] = ()  # The checks that may be the first to object; if none, any.
    equivalent: str = ""  # Why the change makes no difference, for a mutant that makes none.

    def apply_to(self, root: Path) -> str:
        """The patched text. The old text must stand in the file exactly once."""
        path = (root / self.file).resolve()
        if not path.is_relative_to(root.resolve()) or not path.is_file():
            raise PatchError(f"{self.name}: the project has no file {self.file}")
        text = path.read_text(encoding="utf-8")
        if (count := text.count(self.old)) != 1:
            raise PatchError(f"{self.name}: its old text stands {count} times in {self.file}")
        return text.replace(self.old, self.new)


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
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise PatchError(f"{path}: not a {FORMAT} file")
    document = {"caught_by": "", "equivalent": ""} | document
    title, file, old, new, caught_by, equivalent = (
        text_of(path, document, key)
        for key in ("title", "file", "old", "new", "caught_by", "equivalent")
    )
    return Patch(path.stem, title, file, old, new, tuple(caught_by.splitlines()), equivalent)


def save_mutant(patch: Patch, folder: Path) -> None:
    """Never over an earlier one, which may hold the reason why it is equivalent."""
    document = {"format": FORMAT, "title": patch.title, "file": patch.file}
    texts = {"old": patch.old.split("\n"), "new": patch.new.split("\n")}
    path = folder / f"{patch.name}.json"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(json.dumps(document | texts, indent=2) + "\n")
    except OSError as error:
        raise PatchError(f"{path}: {error.strerror}") from error
