"""Finding out what a snapshot should hold, from the top down, so that no ignored folder is entered."""

import asyncio
import posixpath
from collections.abc import Callable
from contextlib import aclosing
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING

from fabr.core import limits, privacy
from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.files import ignore, keynote
from fabr.files.ignore import Fabrignores
from fabr.files.listing_filter import GITIGNORE, Rules, is_ignored, rules_of
from fabr.files.threads import in_thread
from fabr.ssh import bulk_list, real_path
from fabr.ssh.bulk_list import Item, Listings
from fabr.ssh.folder import SshFolder, in_folder

if TYPE_CHECKING:
    from fabr.ssh.connection import Link

MOST_FILES = 200_000  # Folders count too.
MOST_BYTES = 2_000_000_000
LARGEST_FILE_BYTES = 50_000_000
_MOST_LISTED = 2 * MOST_FILES  # Before the ignored are taken out.
_IGNORE_FILES = (privacy.IGNORE_FILE, GITIGNORE)
_GITS_OWN_BUSINESS = ("config", "config.worktree", "hooks", "logs")  # They can hold passwords, or run programs.

Gitignores = tuple[tuple[int, Rules], ...]  # The rules that apply in one folder, as `is_ignored` takes them.


@dataclass
class Wanted:
    files: dict[str, Item] = field(default_factory=dict)
    folders: dict[str, Item] = field(default_factory=dict)  # Each comes after its parent.
    ignore_files: dict[str, bytes] = field(default_factory=dict)  # As they were obeyed.
    size: int = 0


class Survey:
    def __init__(
        self,
        folder: SshFolder,
        link: "Link",
        root: str,
        top: Location,
        with_git: bool,
        mirrored: Callable[[Item], bytes | None],
    ) -> None:
        """`mirrored` gives a file's content if that is here already."""
        self._folder = folder
        self._link = link
        self._root = root
        self._top = top
        self._above = {folder.path for folder in top.lineage[:-1]}
        self._git = (top / ".git").path if with_git else None
        self._mirrored = mirrored
        self._wanted = Wanted()
        self._fabrignores = Fabrignores([])
        self._keynotes: set[Location] = set()

    async def run(self, known_folders: list[str]) -> Wanted:
        """Runs one command for each level of the tree. The first also lists all the `known_folders`."""
        self._fabrignores = Fabrignores(await self._folder.ignore_files_above())
        level: dict[str, Gitignores] = {} if self._fabrignores.hide("", is_folder=True) else {"": ()}
        listings = await self._list({*self._above, self._top.path, *known_folders})
        while level:
            if new := level.keys() - listings.keys():
                listings |= await self._list(new)
            rules = [
                listings[folder].get(name) for folder in level if not self._in_git(folder) for name in _IGNORE_FILES
            ]
            await asyncio.gather(*map(self._read_rules, filter(None, rules)))
            for item in (item for folder in level for item in listings[folder].values()):
                if privacy.is_named_like_key(item.path) and await keynote.is_keynote(self._folder, Location(item.path)):
                    self._keynotes.add(Location(item.path))
            level = await in_thread(partial(self._sift, level, listings))
        return self._wanted

    async def _list(self, folders: set[str]) -> Listings:
        output, count = bytearray(), 0
        script = in_folder(posixpath.join(self._root, self._top.path), in_folder(self._root, bulk_list.SCRIPT))
        async with aclosing(self._link.stream(script, bulk_list.arguments(folders))) as pieces:
            async for piece in pieces:
                output += piece
                if (count := count + piece.count(b"\n//")) > _MOST_LISTED:
                    raise self._too_much(f"{MOST_FILES:,} files")
        try:
            return await in_thread(lambda: bulk_list.parse(bytes(output), folders))
        except ValueError:
            cause = f"The list of files from {self._link.name} cannot be understood"
            raise FabrError(cause, "Check that it has the usual `find`, `stat` and `date`.") from None

    async def _read_rules(self, item: Item) -> None:
        """A .fabrignore may be a link to a file that is not private. It is then mirrored as that file."""
        is_strict, files = item.path.endswith(privacy.IGNORE_FILE), self._link.files
        try:
            if item.is_file:
                data = self._mirrored(item)
                if data is None:
                    data = await files.read(f"{self._root}/{item.path}", limits.FILE_BYTES)
            elif is_strict:
                real = await real_path.resolve(files, self._root, item.path.split("/"))
                if not real or privacy.is_hidden(Location(real)):
                    raise self._unreadable(item.path)
                data = await files.read(f"{self._root}/{real}", limits.FILE_BYTES)
                item = item._replace(mode=0o644, stamp="")
            else:
                return
        except OSError:
            if is_strict:
                raise self._unreadable(item.path) from None
            return
        self._wanted.ignore_files[item.path] = data
        self._wanted.files[item.path] = item._replace(size=len(data))

    def _sift(self, level: dict[str, Gitignores], listings: Listings) -> dict[str, Gitignores]:
        """Returns the next level."""
        below: dict[str, Gitignores] = {}
        for folder, outer in level.items():
            items, ignores = listings.pop(folder), self._ignores_in(folder, outer)
            if folder in self._above:
                below |= self._step_towards_top(items.get(self._top.parts[len(Location(folder).parts)]), ignores)
                continue
            for item in items.values():
                if self._is_wanted(item, ignores):
                    self._add(item)
                    if item.is_folder:
                        below[item.path] = ignores
        return below

    def _step_towards_top(self, item: Item | None, ignores: Gitignores) -> dict[str, Gitignores]:
        if not item or not item.is_folder:
            raise FabrError(f"{self._top} is not a folder, or lies behind a link", "Name the folder by its real path.")
        if self._hides(item):
            return {}
        self._add(item)
        # As in a listing, whoever asks for a folder that git ignores gets what is in it.
        return {item.path: () if is_ignored(f"{item.path}/", ignores) else ignores}

    def _ignores_in(self, folder: str, outer: Gitignores) -> Gitignores:
        """Adds the rules of the folder's own .fabrignore and .gitignore."""
        fabrignore, gitignore = (Location(folder, self._top.source) / name for name in _IGNORE_FILES)
        texts = self._wanted.ignore_files
        if fabrignore.path in texts:
            self._fabrignores.add(folder, ignore.read_fabrignore(texts[fabrignore.path], str(fabrignore)))
        if gitignore.path not in texts:
            return outer
        start = len(folder) + 1 if folder else 0
        return *outer, (start, rules_of(texts[gitignore.path][: limits.RULES_BYTES], None))

    def _is_wanted(self, item: Item, ignores: Gitignores) -> bool:
        is_folder = item.is_folder
        if not (is_folder or item.is_file) or item.path in self._wanted.ignore_files:
            return False
        if item.path == self._git:
            return is_folder
        if self._git and self._in_git(item.path):
            return not _is_left_out_of_git(item.path[len(self._git) + 1 :])
        return not self._hides(item) and not is_ignored(f"{item.path}/" if is_folder else item.path, ignores)

    def _hides(self, item: Item) -> bool:
        is_hidden = privacy.is_hidden(Location(item.path), self._keynotes)
        return is_hidden or self._fabrignores.hide(item.path, item.is_folder)

    def _in_git(self, path: str) -> bool:
        return self._git is not None and f"{path}/".startswith(f"{self._git}/")

    def _add(self, item: Item) -> None:
        wanted = self._wanted
        if item.is_folder:
            wanted.folders[item.path] = item
        elif item.size <= LARGEST_FILE_BYTES:
            wanted.files[item.path] = item
            wanted.size += item.size
        if len(wanted.files) + len(wanted.folders) > MOST_FILES:
            raise self._too_much(f"{MOST_FILES:,} files")
        if wanted.size > MOST_BYTES:
            raise self._too_much(f"{MOST_BYTES / 1e9:g} GB")

    def _too_much(self, limit: str) -> FabrError:
        fix = f"Use a smaller folder, or name what is not needed in a {privacy.IGNORE_FILE} or {GITIGNORE} there."
        return FabrError(f"{self._top} holds more than {limit}, which is the most that a snapshot takes", fix)

    def _unreadable(self, path: str) -> FabrError:
        return ignore.unreadable(Location(path, self._top.source))


def _is_left_out_of_git(path_in_git: str) -> bool:
    """For submodules and worktrees too. A branch may have any name."""
    *folders, name = path_in_git.split("/")
    return name in _GITS_OWN_BUSINESS and "refs" not in folders
