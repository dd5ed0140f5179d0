"""Making a task's changes, and nobody else's, to the files of a commit."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

from fabr.core import limits
from fabr.core.changes import Change
from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.core.mask import Mask
from fabr.core.merge import Conflict, take_back
from fabr.core.privacy import holds_private_key
from fabr.core.text import code_span, size
from fabr.git.program import top_above
from fabr.git.repository import EXECUTABLE, PLAIN, Repository, TreeEntry
from fabr.git.touched_files import TouchedFile, touched_files
from fabr.home.blobs import Blobs

_MIXED = "holds uncommitted work that cannot be told apart from the task's"
_TELLING_BYTES = 20  # Fewer, such as a lone `import os`, can be in two files by chance.


class CannotCommit(FabrError):
    def __init__(self, path: str, why: str, fix: str = "Commit by hand") -> None:
        super().__init__(f"No commit was made, because {code_span(path)} {why}", fix)


class Entangled(CannotCommit):
    def __init__(self, path: str, why: str = _MIXED) -> None:
        super().__init__(path, why, "Commit your own part first")


def needs_filter(name: str) -> str:
    return f"needs git's filter {code_span(name)}, and Fabr runs no filter"


class OwnChanges:
    """The journal has each file before and after each of the task's writes. Only those differences are carried over."""

    def __init__(self, repository: Repository, base: str | None, blobs: Blobs, mask: Mask) -> None:
        self._repository = repository
        self._base = base
        self._committed = repository.files(base)
        self._blobs = blobs
        self._mask = mask
        self._recoded: set[str] = set()  # The paths in which git changes more than line ends.
        self._taken: dict[str, set[bytes]] = {}  # The uncommitted lines that the task took out of each file.
        self._forms = lru_cache(maxsize=2)(self._read_forms)  # To convert a version takes two runs of git.

    def write_tree(self, changes: Sequence[Change]) -> tuple[str, set[str]]:
        """Returns the tree, and the paths that stay out of it. If it raises CannotCommit, it has written nothing."""
        files = touched_files(changes, self._committed.keys())
        gone = {file.old for file in files if file.old in self._committed}
        staying = self._committed.keys() - gone
        new = {file.new: file for file in files if file.new and file.new not in self._committed}
        only_moved = {path for path, file in new.items() if not file.writes and file.old not in self._committed}
        left_out = only_moved | self._never_tracked(new)
        kept = {file.new: file for file in files if file.new and file.new not in left_out}
        self._require_no_filter(kept)
        for attribute in ("ident", "working-tree-encoding"):
            self._recoded.update(self._repository.attribute(attribute, kept))
        self._taken = {file.old: lines for file in files if file.old and (lines := self._taken_from(file))}
        changed: dict[str, TreeEntry | None] = dict.fromkeys(gone)
        with TemporaryDirectory() as scratch:
            for path, file in kept.items():
                start = self._committed.get(file.old)
                if (start and path in staying) or any(above.path in staying for above in Location(path).parent.lineage):
                    raise Entangled(path)
                if not start and path in staying:  # The person may have committed some of the work already.
                    start = self._committed[path]
                changed[path] = self._entry(path, start, file, Path(scratch))
            self._repository.write_blobs(list(Path(scratch).iterdir()))
        return self._repository.write_tree(self._base, changed), left_out

    def _never_tracked(self, paths: Collection[str]) -> set[str]:
        """Those that git ignores, or that belong to a submodule or another repository inside this one."""
        top = self._repository.top
        nested = {path for path in paths if top_above(top / path) != top}
        return nested | self._repository.ignored(set(paths) - nested)

    def _require_no_filter(self, files: dict[str, TouchedFile]) -> None:
        """A file that only moves keeps its stored form, so long as its filter stays the same."""
        filters = self._repository.attribute("filter", {*files, *(file.old for file in files.values() if file.old)})
        for path, file in files.items():
            now, before = filters.get(path, ""), filters.get(file.old or path, "")
            if now != before or (now and file.writes):
                raise CannotCommit(path, needs_filter(now or before))

    def _entry(self, path: str, start: TreeEntry | None, file: TouchedFile, scratch: Path) -> TreeEntry:
        """A new blob waits in `scratch` until all have been checked."""
        if path not in self._committed and self._mask(path) != path:
            raise CannotCommit(self._mask(path), "has a key or a bank value in its name")
        if start and not file.writes:
            return TreeEntry(self._mode(start, file), start.id)
        if start and start.mode not in (PLAIN, EXECUTABLE):  # The person has put a file in the place of a link.
            raise Entangled(path)
        committed = self._repository.read(start.id) if start else None
        data = committed
        for before, after in _joined(self._not_yet_in(committed, path, file.writes)):
            data = self._edited(path, data, before, after)
        assert data is not None
        if data != committed:
            self._require_no_secret(path, data, committed or b"")
            self._require_nothing_taken(data, committed or b"")
            (scratch / self._repository.id_of(data)).write_bytes(data)
        return TreeEntry(self._mode(start, file), self._repository.id_of(data))

    def _taken_from(self, file: TouchedFile) -> set[bytes]:
        first = file.writes[0].before if file.writes else file.trashed
        last = file.writes[-1].after if file.writes and file.new else None
        taken = self._kept_lines(first) - self._kept_lines(last)
        if taken and (start := self._committed.get(file.old)) and start.mode in (PLAIN, EXECUTABLE):
            taken -= _lines(self._repository.read(start.id))
        return taken

    def _kept_lines(self, digest: str | None) -> set[bytes]:
        if not digest or not self._blobs.has(digest) or self._blobs.size(digest) > limits.COMMITTED_BYTES:
            return set()
        with self._blobs.open(digest) as file:
            return _lines(file.read())

    def _require_nothing_taken(self, data: bytes, committed: bytes) -> None:
        """A file that gains most of the uncommitted lines which another has lost would bring them into the commit."""
        gained = _lines(data) - _lines(committed) if self._taken else set()
        for path, taken in self._taken.items():
            carried = taken & gained
            if 2 * len(carried) > len(taken) and sum(map(len, carried)) >= _TELLING_BYTES:
                raise Entangled(path, "had uncommitted work that the task moved into another file")

    def _not_yet_in(self, committed: bytes | None, path: str, writes: Sequence[Change]) -> Sequence[Change]:
        """The writes after the last version that is the committed one."""
        for index in reversed(range(len(writes))) if committed is not None else ():
            if committed in self._forms(path, writes[index].after):
                return writes[index + 1 :]
            if writes[index].before and committed in self._forms(path, writes[index].before):
                return writes[index:]
        return writes

    def _edited(self, path: str, data: bytes | None, before: str | None, after: str | None) -> bytes:
        raw_after, stored_after = self._forms(path, after)
        if before is None and data is None:
            return stored_after
        if data is None:
            raise Entangled(path, "was there before the task changed it, but has never been committed")
        if before is None:
            raise Entangled(path)
        raw_before, stored_before = self._forms(path, before)
        if data == stored_before:
            return stored_after
        if data == raw_before:  # It was committed with its CRLF, which must not become a change to every line.
            return raw_after
        try:
            merged = take_back(stored_after, stored_before, data)  # To take back the opposite of an edit is to make it.
        except Conflict:
            raise Entangled(path) from None
        if _has_others_lines(merged, data, stored_before, stored_after):
            raise Entangled(path)
        return merged

    def _read_forms(self, path: str, digest: str | None) -> tuple[bytes, bytes]:
        """A version as it was on disk, and as git would store it."""
        if not digest or not self._blobs.has(digest):
            raise CannotCommit(path, "has a version that was freed")
        if self._blobs.size(digest) > limits.COMMITTED_BYTES:
            raise CannotCommit(path, f"is over {size(limits.COMMITTED_BYTES)}")
        with self._blobs.open(digest) as file:
            raw = file.read()
        return raw, self._repository.converted(path, raw) if b"\r\n" in raw or path in self._recoded else raw

    def _require_no_secret(self, path: str, data: bytes, committed: bytes) -> None:
        """One that the person has committed in this file is in the history already."""
        if labels := set(self._mask.labels_in(data)) - set(self._mask.labels_in(committed)):
            raise CannotCommit(path, f"holds {', '.join(sorted(labels))}")
        if holds_private_key(data) and not holds_private_key(committed):
            raise CannotCommit(path, "holds a private key")

    def _mode(self, start: TreeEntry | None, file: TouchedFile) -> str:
        mode = start.mode if start else PLAIN
        if file.is_executable is None or mode not in (PLAIN, EXECUTABLE) or not self._repository.trusts_modes:
            return mode
        return EXECUTABLE if file.is_executable else PLAIN


def _joined(writes: Sequence[Change]) -> list[tuple[str | None, str | None]]:
    """Writes become one edit, unless someone else changed the file between them."""
    edits: list[tuple[str | None, str | None]] = []
    for write in writes:
        before = edits.pop()[0] if edits and edits[-1][1] == write.before else write.before
        edits.append((before, write.after))
    return edits


def _lines(data: bytes) -> set[bytes]:
    return {line.strip() for line in data.splitlines()} - {b""}


def _has_others_lines(merged: bytes, committed: bytes, before: bytes, after: bytes) -> bool:
    """Whether an uncommitted line would get in because the task has moved or indented it."""
    in_merged, in_committed, in_before, in_after = (
        Counter(line.strip() for line in version.splitlines()) for version in (merged, committed, before, after)
    )
    uncommitted = [line for line in in_before - in_committed if line and line not in in_committed]
    return any(in_merged[line] > max(in_after[line] - in_before[line], 0) for line in uncommitted)
