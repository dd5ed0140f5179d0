"""What listings and searches leave out: what git ignores, and what an Obsidian vault excludes. It can still be read."""

import json
from collections.abc import Callable
from contextlib import suppress

import regex
from pathspec import GitIgnoreSpec
from pathspec.patterns.gitignore.spec import GitIgnoreSpecPattern

from fabr.core import limits
from fabr.core.location import Location
from fabr.folders.folder import Folder

_OBSIDIANS_OWN = (".obsidian/", ".trash/")
_FILTER_SECONDS = 0.05


class Clutter:
    def __init__(self, folder_of: Callable[[Location], Folder]) -> None:
        self._folder_of = folder_of
        self._rules: dict[Location, tuple[GitIgnoreSpec | None, list[str]]] = {}

    async def includes(self, location: Location, is_folder: bool) -> bool:
        """The nearest .gitignore that names the path decides, as in git."""
        ignored = None
        for folder in reversed(location.lineage[:-1]):
            if folder not in self._rules:
                self._rules[folder] = await self._gitignore(folder), await self._exclusions(folder)
            gitignore, exclusions = self._rules[folder]
            path = location.path[len(folder.path) :].lstrip("/") + "/" * is_folder
            if any(_excludes(exclusion, path, exclusions) for exclusion in exclusions[:]):
                return True
            if gitignore and ignored is None:
                ignored = gitignore.check_file(path).include
        return bool(ignored)

    async def _gitignore(self, folder: Location) -> GitIgnoreSpec | None:
        valid: list[GitIgnoreSpecPattern] = []
        for line in (await self._text(folder / ".gitignore") or "").splitlines():
            with suppress(ValueError):  # Git passes over a pattern that it cannot read.
                valid += GitIgnoreSpec.from_lines([line]).patterns
        return GitIgnoreSpec(valid) if valid else None

    async def _exclusions(self, folder: Location) -> list[str]:
        settings = await self._text(folder / ".obsidian/app.json")
        with suppress(ValueError, TypeError, LookupError, RecursionError):
            filters = json.loads(settings or "")["userIgnoreFilters"]
            return [*_OBSIDIANS_OWN, *(item for item in filters if isinstance(item, str) and item)]
        return [*_OBSIDIANS_OWN] if await self._folder_of(folder).stat(folder / ".obsidian") else []

    async def _text(self, location: Location) -> str | None:
        [data] = await self._folder_of(location).read_many([location], limits.RULES_BYTES)
        return data.decode("utf-8-sig", errors="replace") if isinstance(data, bytes) else None


def _excludes(exclusion: str, path: str, exclusions: list[str]) -> bool:
    """A filter is the start of a path, or a regular expression between slashes. A broken or slow one is dropped."""
    if len(exclusion) > 2 and exclusion[0] == exclusion[-1] == "/":
        try:
            return regex.search(exclusion[1:-1], path, regex.IGNORECASE, timeout=_FILTER_SECONDS) is not None
        except (regex.error, TimeoutError, RecursionError):
            exclusions.remove(exclusion)
    return path.casefold().startswith(exclusion.casefold())
