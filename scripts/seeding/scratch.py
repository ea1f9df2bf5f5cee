"""A copy of the project with a build of its own, so that a fault never touches the real source."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .patch import Patch

# A fault often leaves a variable unused, and that is not what should catch it.
TOLERANCE = "".join(
    f'#pragma GCC diagnostic ignored "-W{warning}"\n'
    for warning in (
        "unused-variable",
        "unused-parameter",
        "unused-function",
        "unused-but-set-variable",
        "unused-but-set-parameter",
        "empty-body",
        "type-limits",
    )
)


class BuildError(Exception):
    """The compiler refused the code."""


def run(*command: str | Path) -> str:
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        raise BuildError((done.stdout + done.stderr)[-3000:])
    return done.stdout


def warnings_are_errors(root: Path) -> bool:
    cache = root / "build" / "CMakeCache.txt"
    return cache.is_file() and "TRUTHSAYER_WERROR:BOOL=ON" in cache.read_text(encoding="utf-8")


class Scratch:
    def __init__(self, root: Path) -> None:
        self.source = root / "build" / "scratch"
        self.program = self.source / "build" / "truthsayer"
        self.copy_from(root)
        # The same options as the real build, so that ccache can serve this one.
        werror = "ON" if warnings_are_errors(root) else "OFF"
        options = ("-G", "Ninja", f"-DTRUTHSAYER_WERROR={werror}")
        run("cmake", "-S", self.source, "-B", self.program.parent, *options)
        self.build()

    def copy_from(self, root: Path) -> None:
        """Writes only what differs, so that a second run rebuilds little."""
        listed = run("git", "-C", root, "ls-files", "-coz", "--exclude-standard").split("\0")
        names = {Path(name) for name in listed if (root / name).is_file()}
        for name in names:
            copy, content = self.source / name, (root / name).read_bytes()
            if not copy.is_file() or copy.read_bytes() != content:
                copy.parent.mkdir(parents=True, exist_ok=True)
                copy.write_bytes(content)
        for copy in [*self.source.rglob("*.[ch]pp"), *self.source.glob("corpus/**/*.json")]:
            name = copy.relative_to(self.source)
            if name.parts[0] != "build" and name not in names:
                copy.unlink()

    def build(self) -> None:
        run("cmake", "--build", self.program.parent, "--target", "truthsayer")

    @contextmanager
    def patched(self, patch: Patch) -> Iterator[Path]:
        """The program, built with the fault in it."""
        faulty = patch.apply_to(self.source)
        sound = {file: file.read_bytes() for file in faulty}
        try:
            for file, text in faulty.items():
                tolerance = TOLERANCE if file.suffix in (".cpp", ".hpp") else ""
                file.write_text(tolerance + text, encoding="utf-8")
            self.build()
            yield self.program
        finally:
            for file, content in sound.items():
                file.write_bytes(content)
