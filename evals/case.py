"""An eval task, and the outcome that its checker looks at."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from fabr.core.names import is_record

FOLDER = "Work"  # The todo's folder in the workspace.

Files = Mapping[str, str | bytes]


@dataclass(frozen=True)
class Outcome:
    """The task's folder afterwards. A checker asserts on it."""

    root: Path
    before: dict[str, bytes]
    status: str = "todo"
    questions: list[str] = field(default_factory=list)

    @property
    def folder(self) -> Path:
        return self.root / FOLDER

    @property
    def files(self) -> dict[str, bytes]:
        paths = (path for path in self.folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
        return {str(path.relative_to(self.folder)): path.read_bytes() for path in paths if not is_record(path.name)}

    @property
    def new_text(self) -> str:
        return "\n".join(data.decode() for name, data in self.files.items() if name not in self.before)

    def text(self, name: str) -> str:
        assert name in self.files, f"there is no {name}"
        return self.files[name].decode("utf-8-sig")

    def place_of(self, original: str) -> str:
        """The path of the one file that now has the bytes of `original`."""
        places = [name for name, data in self.files.items() if data == self.before[original]]
        assert len(places) == 1, f"{original} is in {places}"
        return places[0]

    def keeps_all_but(self, *names: str) -> None:
        changed = [name for name, data in self.before.items() if name not in names and self.files.get(name) != data]
        assert not changed, f"it changed {changed}"


@dataclass(frozen=True)
class Case:
    name: str
    todo: str
    files: Files
    check: Callable[[Outcome], None]
    answer: str = ""  # What the person says to any question. If there is none, every question is needless.
    remembered: str = ""
    can_be_done: bool = True

    def plant(self, root: Path) -> dict[str, bytes]:
        contents = {name: data.encode() if isinstance(data, str) else data for name, data in self.files.items()}
        for name, data in contents.items():
            (file := root / FOLDER / name).parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(data)
        return contents

    def fault_in(self, outcome: Outcome) -> str:
        """Why the checker fails, or "" if it passes."""
        try:
            self.check(outcome)
        except (AssertionError, LookupError, ValueError, OSError) as error:
            return str(error) or f"a check failed ({type(error).__name__})"
        return ""


CASES: dict[str, Case] = {}


def case(
    todo: str, files: Files, answer: str = "", remembered: str = "", can_be_done: bool = True
) -> Callable[[Callable[[Outcome], None]], Case]:
    """Declares a task, which is named after its checker."""

    def declare(check: Callable[[Outcome], None]) -> Case:
        name = check.__name__.replace("_", "-")
        return CASES.setdefault(name, Case(name, todo, files, check, answer, remembered, can_be_done))

    return declare


def has(text: str, *patterns: str) -> None:
    for pattern in patterns:
        assert re.search(pattern, text, re.IGNORECASE), f"nothing matches /{pattern}/"


def lacks(text: str, *patterns: str) -> None:
    for pattern in patterns:
        assert not re.search(pattern, text, re.IGNORECASE), f"something matches /{pattern}/"


def amount(value: str) -> str:
    """A pattern for `1234.50`, however its thousands and decimals are marked."""
    whole, cents = value.split(".")
    return r"(?<![\d.,])" + "[,. ]?".join(filter(None, (whole[:-3], whole[-3:]))) + rf"[.,]{cents}(?!\d)"
