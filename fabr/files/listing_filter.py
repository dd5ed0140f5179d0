"""What listings and searches leave out: what git ignores, and what an Obsidian vault excludes. It can still be read."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import lru_cache

from fabr.core import limits
from fabr.core.location import Location
from fabr.files.folder import Folder
from fabr.files.ignore import read_gitignore

GITIGNORE, VAULT, VAULT_SETTINGS = ".gitignore", ".obsidian", ".obsidian/app.json"

_REMEMBERED_PATHS = 200_000
_OBSIDIANS_OWN = (".obsidian/", ".trash/")
_FILTER_SECONDS = 0.05


class Rules:
    """One folder's ignore rules. Paths start at that folder, and the path of a folder ends in `/`."""

    def __init__(self, gitignore: bytes, obsidian_settings: bytes | None) -> None:
        """`obsidian_settings` is None unless the folder is a vault."""
        self._gitignore = read_gitignore(gitignore)
        self._exclusions = [] if obsidian_settings is None else [*_OBSIDIANS_OWN]
        with suppress(ValueError, TypeError, LookupError, RecursionError):
            filters = json.loads(obsidian_settings or "")["userIgnoreFilters"]
            self._exclusions += [item for item in filters if isinstance(item, str) and item]
        self.ignores_only_dot_names = not self._gitignore and len(self._exclusions) <= len(_OBSIDIANS_OWN)
        self.verdict = lru_cache(maxsize=_REMEMBERED_PATHS)(self._verdict)

    def _verdict(self, path: str) -> tuple[bool, bool | None]:
        """Whether the vault excludes it, and whether git ignores it, if the .gitignore names it at all."""
        is_excluded = any(_excludes(exclusion, path, self._exclusions) for exclusion in self._exclusions[:])
        return is_excluded, self._gitignore.verdict(path)


rules_of = lru_cache(maxsize=256)(Rules)


def is_ignored(path: str, rules: Sequence[tuple[int, Rules]]) -> bool:
    """For a path whose folder is not ignored. The nearest .gitignore that names it decides.

    `rules` are from the root down, each with the offset in `path` at which its folder's part ends.
    """
    ignored = False
    for start, one in rules:
        is_excluded, by_git = one.verdict(path[start:])
        if is_excluded:
            return True
        ignored = ignored if by_git is None else by_git
    return ignored


class IgnoredFiles:
    def __init__(self, folder_of: Callable[[Location], Folder]) -> None:
        self._folder_of = folder_of
        self._rules: dict[Location, Rules] = {}
        self._is_ignored: dict[Location, bool] = {}

    async def includes(self, location: Location, is_folder: bool) -> bool:
        if not location.path:
            return False
        if location.parent not in self._is_ignored:
            self._is_ignored[location.parent] = await self.includes(location.parent, is_folder=True)
        if self._is_ignored[location.parent]:
            return True
        rules = [(len(above.path) + 1 if above.path else 0, await self._of(above)) for above in location.lineage[:-1]]
        return is_ignored(f"{location.path}/" if is_folder else location.path, rules)

    async def _of(self, folder: Location) -> Rules:
        if folder not in self._rules:
            files = self._folder_of(folder)
            read = await files.read_many([folder / GITIGNORE, folder / VAULT_SETTINGS], limits.RULES_BYTES)
            gitignore, settings = (data if isinstance(data, bytes) else b"" for data in read)
            is_vault = settings or await files.stat(folder / VAULT)
            self._rules[folder] = rules_of(gitignore, settings if is_vault else None)
        return self._rules[folder]


def _excludes(exclusion: str, path: str, exclusions: list[str]) -> bool:
    """A filter is the start of a path, or a regular expression between slashes. A broken or slow one is dropped."""
    if len(exclusion) > 2 and exclusion[0] == exclusion[-1] == "/":
        import regex  # Imported late, to keep plain todo commands quick.

        try:
            return regex.search(exclusion[1:-1], path, regex.IGNORECASE, timeout=_FILTER_SECONDS) is not None
        except (regex.error, TimeoutError, RecursionError):
            exclusions.remove(exclusion)
    return path.casefold().startswith(exclusion.casefold())
