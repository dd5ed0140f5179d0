"""Which file a link leads to, as Obsidian decides it."""

import posixpath
import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from functools import cached_property

from fabr.core.location import Location
from fabr.notes.links import Link, Style, folded

MARKDOWN = ".md"


class Resolver:
    """A folder with `.obsidian/` is a vault, whose links lead nowhere else. Its path ends in `/`, or is empty."""

    def __init__(self, paths: Iterable[str], vaults: Collection[str], aliases: Mapping[str, list[str]]) -> None:
        self._vaults = sorted(vaults, key=len, reverse=True)
        self._by_path: dict[str, list[str]] = defaultdict(list)
        self._by_name: dict[str, list[str]] = defaultdict(list)
        self._by_alias: dict[str, list[str]] = defaultdict(list)
        self._known: dict[tuple[str, str], str | None] = {}
        self._fitting: dict[tuple[str, str], list[str]] = {}
        for path in paths:
            self._by_path[key := folded(path)].append(path)
            self._by_name[key.rpartition("/")[2]].append(path)
        for path, names in aliases.items():
            for name in names:
                self._by_alias[folded(name)].append(path)

    def vault_of(self, path: str) -> str:
        return next((vault for vault in self._vaults if path.startswith(vault)), "")

    def resolve(self, link: Link, origin: str) -> str | None:
        target, vault, folder = link.target, self.vault_of(origin), posixpath.dirname(origin)
        if not target:
            return origin
        if link.style is Style.MENTION:
            return None
        if link.is_path:
            return self._file_or_folder(vault + target, link.style is Style.NOTE_PATH)
        if link.style is Style.CARD or target.startswith("/"):
            return self._at(vault + target.lstrip("/"))
        if target.startswith(("./", "../")):
            return self.beside(target, origin)
        if link.is_markdown and (found := self.beside(target, origin)):
            return found
        return self._at(vault + target) or self._remembered(folded(target), folder, vault)

    def place_for(self, link: Link, origin: str) -> str:
        """Where the note would be made, for a link that leads to nothing."""
        target = link.target
        from_root = target.startswith("/") or ("/" in target and not link.is_markdown and not target.startswith("."))
        folder = self.vault_of(origin) if from_root else posixpath.dirname(origin)
        name = target if re.search(r"\.[A-Za-z]\w{0,7}$", target) else target + MARKDOWN
        return posixpath.normpath(f"/{folder}/{name}").lstrip("/")

    def beside(self, target: str, origin: str) -> str | None:
        return self._at(posixpath.normpath(posixpath.join(posixpath.dirname(origin), target)))

    def shortest(self, path: str, origin: str) -> str:
        """Its name if no other file in the vault has that, and else its path there."""
        vault, name = self.vault_of(origin), posixpath.basename(path)
        if not path.startswith(vault):
            return relative(path, origin, dotted=True)
        is_unique = sum(other.startswith(vault) for other in self._by_name.get(folded(name), ())) == 1
        return name if is_unique else path.removeprefix(vault)

    def _file_or_folder(self, path: str, may_lack_ending: bool) -> str:
        """As it is spelled on disk. An empty folder is not listed, so a path that is unknown stands for itself."""
        for spelled in (path + MARKDOWN, path) if may_lack_ending else (path,):
            if found := self._by_path.get(folded(spelled)) or self._folders.get(folded(spelled)):
                return spelled if spelled in found else min(found)
        return path

    @cached_property
    def _folders(self) -> dict[str, list[str]]:
        parents = {posixpath.dirname(path) for paths in self._by_path.values() for path in paths}
        folders = defaultdict(list)
        for folder in {above.path for parent in parents for above in Location(parent).lineage}:
            folders[folded(folder)].append(folder)
        return folders

    def _at(self, path: str) -> str | None:
        """Where two differ only in letter case, the one that is spelled so."""
        for spelled in (path, path + MARKDOWN) if "." in posixpath.basename(path) else (path + MARKDOWN, path):
            if found := self._by_path.get(folded(spelled)):
                return spelled if spelled in found else min(found)
        return None

    def _remembered(self, target: str, folder: str, vault: str) -> str | None:
        if (target, folder) not in self._known:
            self._known[target, folder] = self._nearest(target, folder, vault)
        return self._known[target, folder]

    def _nearest(self, target: str, folder: str, vault: str) -> str | None:
        """Below the note's own folder first, and then by the shortest path. An alias counts only if no name fits."""
        if (target, vault) not in self._fitting:
            self._fitting[target, vault] = sorted(self._all_that_fit(target, vault))
        paths = self._fitting[target, vault]
        below = paths[bisect_left(paths, f"{folder}/") : bisect_left(paths, f"{folder}0")]  # 0 comes after /.
        if not below and folder != vault[:-1]:
            return self._remembered(target, vault[:-1], vault)
        return min(below or paths, key=lambda path: (len(path), path), default=None)

    def _all_that_fit(self, target: str, vault: str) -> list[str]:
        name = target.rpartition("/")[2]
        for ending in ("", MARKDOWN) if "." in name else (MARKDOWN, ""):
            named = (path for path in self._by_name.get(name + ending, ()) if path.startswith(vault))
            if found := [path for path in named if f"/{folded(path)}".endswith(f"/{target}{ending}")]:
                return found
        return [path for path in self._by_alias.get(target, ()) if path.startswith(vault)]


def relative(path: str, origin: str, dotted: bool = False) -> str:
    way = posixpath.relpath(f"/{path}", f"/{posixpath.dirname(origin)}")
    return f"./{way}" if dotted and not way.startswith("../") else way
