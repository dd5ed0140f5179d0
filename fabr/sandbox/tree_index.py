"""The names in a large tree. A folder is read again only if its change time says that a name has come or gone."""

import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from threading import Event

from fabr.core import privacy
from fabr.files.threads import give_up_if
from fabr.sandbox.files import is_settled


@dataclass
class Folder:
    stamp: tuple[int, int] | None  # None if a second change might not alter it.
    count: int = 0
    folders: list[str] = field(default_factory=list)
    specials: list[str] = field(default_factory=list)  # Sockets, pipes and devices.
    joined: str = ""  # The names of its files and links, with slashes between them, which takes little memory.
    has_ignore_file: bool = False
    is_closed: bool = False
    picked: tuple[object, list[str]] = (None, [])

    @property
    def files(self) -> list[str]:
        return self.joined.split("/") if self.joined else []

    def pick(self, rules: object, by_rules: Callable[[list[str]], Iterable[str]]) -> list[str]:
        """Some of its names. They are picked again only if the rules differ."""
        picked = self.picked
        if picked[0] != rules:
            picked = self.picked = rules, list(by_rules(self.folders + self.files))
        return picked[1]


Index = dict[str, Folder]  # By path from the root, parents first.


def index_of(root: Path, top: str, cancelled: Event) -> Index:
    """Of `top` and all below it. A folder whose name is private is not entered."""
    memory = _memory_of(root)
    known, index, pending = memory.get(top, {}), {}, [top]
    for path in pending:
        give_up_if(cancelled)
        folder = index[path] = _current(f"{root}/{path}", known.get(path))
        if folder.folders:
            pending += [f"{path}/{name}" for name in folder.folders if not privacy.is_hidden_name(name)]
    memory[top] = index
    return index


def files_in(index: Index) -> Iterator[str]:
    return (f"{path}/{name}" for path, folder in index.items() for name in folder.files)


def count_of(index: Index) -> int:
    return sum(folder.count for folder in index.values())


@lru_cache(maxsize=4)
def _memory_of(root: Path) -> dict[str, Index]:
    return {}


def _current(path: str, known: Folder | None) -> Folder:
    try:
        status = os.lstat(path)
        stamp = status.st_ino, status.st_ctime_ns
        if known and known.stamp == stamp:
            return known
        folder, files = Folder(stamp if is_settled(status) else None), []
        with os.scandir(path) as entries:
            for entry in entries:
                if entry.is_file(follow_symlinks=False) or entry.is_symlink():
                    files.append(entry.name)
                else:
                    (folder.folders if entry.is_dir() else folder.specials).append(entry.name)
    except (FileNotFoundError, NotADirectoryError, PermissionError):
        return Folder(None, is_closed=True)
    folder.count, folder.joined = len(files) + len(folder.folders), "/".join(files)
    folder.has_ignore_file = privacy.IGNORE_FILE in folder.joined.lower()
    return folder
