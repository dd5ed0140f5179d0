"""Finds the least that a sandbox must show for a program on PATH to work."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from fabr.sandbox import files, layout
from fabr.sandbox.layout import View, within

# An install is shown by these parts alone, since tokens lie beside them: .condarc, pip.conf, etc/npmrc.
_PARTS = (
    *("bin", "sbin", "lib", "lib64", "libexec", "include", "share", "pyvenv.cfg"),
    *("shims", "versions", "version", "plugins", "pyenv.d", "rbenv.d", "Cellar"),
)
_RUSTUP_PARTS = ("toolchains", "settings.toml", "update-hashes")
# Below the home folder, these hold the data of many programs.
_WIDE = (".local", ".local/share", ".config", ".cache", ".cargo", "Desktop", "Documents", "Downloads")
_TAKEN_INSIDE = tuple(map(Path, (layout.WORKING_FOLDER, layout.SOURCES, layout.HOME, "/proc", "/dev")))
_MOST_LINKS = 40
_SETTINGS_BYTES = 10_000


class Installs:
    def __init__(self, private: Sequence[Path]) -> None:
        self._home = Path.home().resolve()
        self._private = [path.resolve() for path in private]
        self._path = [Path(os.path.normpath(folder)) for folder in os.get_exec_path() if folder.startswith("/")]

    def find(self, name: str) -> Path | None:
        """The first on PATH that may be shown."""
        for program in (folder / name for folder in self._path if "/" not in name):
            if os.access(program, os.X_OK) and program.is_file() and all(map(self._needs, _link_chain(program))):
                return program
        return None

    def view_for(self, programs: Sequence[Path]) -> View:
        needed = {path for program in programs for step in _link_chain(program) for path in self._needs(step)}
        folders = [str(folder) for folder in self._path if any(program.parent == folder for program in programs)]
        environment = {"PATH": ":".join(dict.fromkeys([*folders, *layout.SYSTEM_PATH]))}
        if any(program.with_name("rustup").exists() and not self._is_system(program) for program in programs):
            rustup = Path(os.environ.get("RUSTUP_HOME") or self._home / ".rustup")  # Where cargo's stand-ins lead.
            needed.update(filter(self._may_show, (rustup / part for part in _RUSTUP_PARTS)))
            environment["RUSTUP_HOME"] = str(rustup)
        outermost = [path for path in needed if needed.isdisjoint(path.parents) and not self._is_system(path)]
        private = self._private if self._home == Path("/") else [*self._private, self._home]
        return View(sorted(outermost), private, environment)

    def interpreter_of(self, environment: Path) -> list[Path]:
        """What a project's environment needs. A task can write its links and settings, so they open only Pythons."""
        chain = list(_link_chain(environment / "bin/python"))
        prefixes = [step.parent.parent for step in chain if step.parent.name == "bin"]
        if base := _base_of_virtualenv(environment):
            prefixes += [base, base.resolve()]
        pythons = [prefix for prefix in prefixes if any(prefix.glob("lib*/python[23]*/os.py"))]
        needed = [part for prefix in pythons for part in self._parts_of(prefix)]
        if within(chain[-1], [*needed, *layout.SYSTEM_FOLDERS]):
            needed += [step for step in chain if step.is_symlink() and self._may_show(step)]
        return [path for path in needed if not self._is_system(path)]

    def _needs(self, program: Path) -> list[Path]:
        """The paths to show for a program. Empty if it may not be shown."""
        if self._is_system(program):
            return [program]
        prefix = program.parent.parent
        if program.parent.name in ("bin", "sbin", "shims") and (parts := self._parts_of(prefix)):
            base = _base_of_virtualenv(prefix)
            return parts + ([*self._parts_of(base), *self._parts_of(base.resolve())] if base else [])
        return [program] if self._may_show(program) else []

    def _parts_of(self, prefix: Path) -> list[Path]:
        real = prefix.resolve()
        is_wide = len(real.parts) < 3 or self._home.is_relative_to(real) or real in (self._home / n for n in _WIDE)
        is_virtualenv = (prefix / "pyvenv.cfg").is_file()
        if (is_wide and not is_virtualenv) or not self._may_show(real, is_virtualenv) or is_taken_inside(prefix):
            return []
        return [prefix / name for name in _PARTS if os.path.lexists(prefix / name)]

    def _may_show(self, path: Path, even_inside_private: bool = False) -> bool:
        real = path.parent.resolve() / path.name
        if is_taken_inside(path) or any(closed.is_relative_to(real) for closed in (self._home, *self._private)):
            return False
        return even_inside_private or not within(real, self._private)

    def _is_system(self, path: Path) -> bool:
        covered = [folder for folder in (self._home, *self._private) if within(folder, layout.SYSTEM_FOLDERS)]
        return within(path, layout.SYSTEM_FOLDERS) and not within(path, covered)


def is_taken_inside(path: Path) -> bool:
    return within(path, _TAKEN_INSIDE)


def _link_chain(program: Path) -> Iterator[Path]:
    """Each name that the program goes by, on the way to its file."""
    for _ in range(_MOST_LINKS):
        yield program
        yield (program := program.parent.resolve() / program.name)
        if not program.is_symlink():
            return
        program = Path(os.path.normpath(program.parent / program.readlink()))


def _base_of_virtualenv(prefix: Path) -> Path | None:
    try:
        with files.open_regular((prefix / "pyvenv.cfg").resolve()) as settings:
            found = re.search(r"^home\s*=\s*(/.*)/bin\s*$", settings.read(_SETTINGS_BYTES).decode(), re.MULTILINE)
    except (OSError, ValueError):
        return None
    return Path(os.path.normpath(found[1])) if found else None
