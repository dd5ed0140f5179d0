"""The private copy of one folder, and how it is brought back in step before each command."""

import hashlib
import json
import os
import stat
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from threading import Event
from typing import NamedTuple

from fabr.core import limits, privacy
from fabr.files.threads import give_up_if
from fabr.sandbox import files
from fabr.sandbox.tree_index import Index

UNREAD = "unread"  # In place of the digest of a file for which the copy has only a placeholder.

_CHUNK_BYTES = 1 << 20

Originals = dict[str, os.stat_result]


class HoldsSecret(Exception):
    pass


@dataclass(frozen=True)
class Bound:
    """What is shown read-only from where it is. The copy gets an empty folder or a placeholder for each."""

    files: set[str] = field(default_factory=set)
    movable: set[str] = field(default_factory=set)  # Large files that are copied if a command tries to move one.
    tops: list[str] = field(default_factory=list)  # Whole trees.
    index: Index = field(default_factory=dict)  # The folders of those trees that are not hidden.
    hidden: set[str] = field(default_factory=set)  # The outermost private paths in them.
    emptied: list[str] = field(default_factory=list)  # Large caches, which are not shown at all.

    def holds(self, path: str) -> bool:
        """Whether it lies in one of the trees."""
        return path.rpartition("/")[0] in self.index


@dataclass(frozen=True)
class Tree:
    root: Path
    paths: Sequence[str]  # All the files, folders and links that a command may see, except those inside a bound tree.
    hides: Callable[[str], bool]
    secrets: Sequence[bytes] = ()  # A file that holds one of these is withheld, like one with a private key.
    bound: Bound = field(default_factory=Bound)
    is_named: Callable[[str], bool] = lambda _: False  # Whether the plan lets a file be read without a scan for keys.

    def is_unread(self, path: str, status: os.stat_result) -> bool:
        """Whether a command gets only the file's name and size."""
        return status.st_size > limits.SCANNED_BYTES and not self.is_named(path)


class Given(NamedTuple):
    """One path as the command got it, by the signatures of the original and of the copy."""

    kind: str
    original: str
    copy: str
    digest: str | None = None


def kind_of(status: os.stat_result) -> str:
    return {stat.S_IFREG: "file", stat.S_IFDIR: "folder"}.get(stat.S_IFMT(status.st_mode), "other")


def originals_of(tree: Tree) -> Originals:
    """Parents first. What has vanished, is a special file or lies behind a link is left out."""
    found: Originals = {}
    folders = {""}
    for path in sorted({*tree.paths, *(parent for listed in tree.paths for parent in parents(listed))}):
        parent, _, name = path.rpartition("/")
        if parent not in folders or name in ("", ".", "..", ".git") or path.startswith("/"):
            continue
        try:
            status = os.lstat(f"{tree.root}/{path}")
        except (FileNotFoundError, NotADirectoryError, PermissionError):
            continue
        if stat.S_ISDIR(status.st_mode):
            folders.add(path)
        if stat.S_IFMT(status.st_mode) in (stat.S_IFREG, stat.S_IFDIR, stat.S_IFLNK):
            found[path] = status
    return found


class Copy:
    """Its list of files is checked against the disk at each use, so a crash at any point costs only some copying."""

    def __init__(self, place: Path) -> None:
        self.place = place
        self.folder = place / "files"
        try:
            given, withheld, scratch, secrets = json.loads((place / "ledger.json").read_bytes())
        except (FileNotFoundError, ValueError):
            given, withheld, scratch, secrets = {}, {}, {}, ""
        self.given = {path: Given(*fields) for path, fields in given.items()}
        # Each of these two has the signature of the path's original, and lapses when that changes.
        self.withheld: dict[str, str] = withheld
        self.scratch: dict[str, str | None] = scratch
        self._secrets: str = secrets  # A digest of those that the files were searched for.

    def save(self) -> None:
        draft = self.place / "ledger.draft"
        draft.write_text(json.dumps([self.given, self.withheld, self.scratch, self._secrets]))
        draft.replace(self.place / "ledger.json")

    def refresh(self, tree: Tree, originals: Originals, cancelled: Event, layers: Sequence[str] = ()) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        saved = (self.given.copy(), self.withheld, self.scratch)
        if (secrets := hashlib.sha256(b"\0".join(tree.secrets)).hexdigest()) != self._secrets:
            self.given, self.withheld, self.scratch, self._secrets = {}, {}, {}, secrets
            self.save()
        current = {path: files.signature(status) for path, status in originals.items()}
        self.given = {
            path: given
            for path, given in self.given.items()
            if given.original == current.get(path) and (given.digest == UNREAD) == (path in tree.bound.files)
        }
        self.withheld = {path: was for path, was in self.withheld.items() if was == current.get(path)}
        scratch = {path: was for path, was in self.scratch.items() if was == current.get(path)}
        if mount_points := {*tree.bound.files, *tree.bound.tops, *layers}:
            scratch = {path: was for path, was in scratch.items() if mount_points.isdisjoint([path, *parents(path)])}
        # Scratch may be a link where a folder was, and nothing must be copied through that.
        in_the_way = {parent for path in current if path not in scratch for parent in parents(path)}
        self.scratch = {path: was for path, was in scratch.items() if path not in in_the_way}
        folders = {path for path, status in originals.items() if stat.S_ISDIR(status.st_mode)}
        settled = self._prune(current, folders) | self.scratch.keys() | self.withheld.keys()
        missing = [path for path in originals if path not in settled]
        if any(not files.is_settled(originals[path]) for path in missing):
            time.sleep(files.CLOCK_TICK_SECONDS)
        for path in missing:
            give_up_if(cancelled)
            self._bring(tree, path, originals[path])
        if saved != (self.given, self.withheld, self.scratch):
            self.save()

    def _prune(self, current: dict[str, str], folders: set[str]) -> set[str]:
        """Removes all that is neither scratch nor as it was given. Returns what is as it was given."""
        intact, pending = set(), [""]
        holding = {parent for path in self.scratch for parent in parents(path)}
        while pending:
            prefix = pending.pop()
            for name, status in files.children(self.folder / prefix):
                path, now = prefix + name, files.signature(status)
                if path in self.scratch:
                    continue
                if path in current and path in self.given and self.given[path].copy == now:
                    intact.add(path)
                    if stat.S_ISDIR(status.st_mode):
                        pending.append(f"{path}/")
                elif path in holding and path in folders and stat.S_ISDIR(status.st_mode):
                    # The command made it, with scratch inside, and it has since arrived in the real folder.
                    self.given[path] = Given("folder", current[path], now)
                    intact.add(path)
                    pending.append(f"{path}/")
                else:
                    files.remove(self.folder / path)
        return intact

    def _bring(self, tree: Tree, path: str, status: os.stat_result) -> None:
        original, copy, digest = tree.root / path, self.folder / path, None
        self.given.pop(path, None)
        try:
            if stat.S_ISDIR(status.st_mode):
                copy.mkdir()
                copy.chmod(status.st_mode & 0o777 | 0o700)
            elif stat.S_ISLNK(status.st_mode):
                files.copy_link(original, copy)
            elif path in tree.bound.files:
                make_placeholder(copy, status)
                digest = UNREAD
            elif not (digest := copy_unless_secret(original, copy, status, tree.secrets)):
                self.withheld[path] = files.signature(status)
                return
        except (FileNotFoundError, PermissionError):  # Gone meanwhile, or not ours to read.
            return
        self.given[path] = Given(kind_of(status), files.signature(status), files.signature(copy.lstat()), digest)


def scanned_chunks(original: Path, secrets: Sequence[bytes]) -> Iterator[bytes]:
    """Raises HoldsSecret at a private key or a secret."""
    overlap = b""
    with files.open_regular(original) as source:
        while chunk := source.read(_CHUNK_BYTES):
            if privacy.holds_secret(overlap + chunk, secrets):
                raise HoldsSecret
            overlap = chunk[-privacy.longest_secret_bytes(secrets) :]
            yield chunk


def copy_unless_secret(original: Path, copy: Path, status: os.stat_result, secrets: Sequence[bytes]) -> str | None:
    """Its SHA-256. If it holds a private key or a secret, that is None, and there is no copy."""
    digest = hashlib.sha256()
    try:
        with copy.open("xb") as target:
            for chunk in scanned_chunks(original, secrets):
                digest.update(chunk)
                target.write(chunk)
    except HoldsSecret:
        copy.unlink()
        return None
    except (FileNotFoundError, PermissionError):
        copy.unlink(missing_ok=True)
        raise
    copy.chmod(status.st_mode & 0o777 | 0o400)
    os.utime(copy, ns=(status.st_atime_ns, status.st_mtime_ns))  # For make, and for caches of compiled code.
    return digest.hexdigest()


def make_placeholder(path: Path, status: os.stat_result) -> None:
    """It has the file's size and time, and takes no space. It cannot be opened, so nobody takes zeros for content."""
    with path.open("xb") as file:
        file.truncate(status.st_size)
    path.chmod(0)
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))


def parents(path: str) -> Iterator[str]:
    while path := path.rpartition("/")[0]:
        yield path
