"""Versions of files, each stored once under the digest of its bytes.

A version arrives as the plain file `DIGEST`. `compress` later replaces that with `DIGEST.zst`, which may rest on a
base. Three rules keep every version readable, whenever a process is killed:

- A new file is read back and is on disk before the one that it replaces goes.
- A base is compressed before anything rests on it, so bases never form a circle.
- A version is dropped only once nothing rests on it.

Compressing and dropping take a lock. Readers take none, and look again if a file goes from under them.
"""

import asyncio
import hashlib
import math
import os
import shutil
from collections.abc import AsyncIterable, AsyncIterator, Callable, Iterable, Sequence
from contextlib import asynccontextmanager, suppress
from io import BytesIO
from pathlib import Path
from typing import BinaryIO, TypeVar

from fabr.core.digests import digest_of
from fabr.core.errors import FabrError
from fabr.core.privacy import DRAFT_PREFIX, draft_name
from fabr.home import deltas
from fabr.system import disk
from fabr.system.locks import locked_blocking

LONGEST_CHAIN = 16  # The most files that reading one version takes.

_SUFFIX = ".zst"
_BLOCK_BYTES = 4_096  # A smaller file takes as much of the disk.
_ATTEMPTS = 5

Found = TypeVar("Found")


class DamagedVersion(FabrError):
    WHY = "its stored version is damaged"

    def __init__(self, file: Path) -> None:
        super().__init__(f"The stored version {file} is damaged", "Put its folder back from a backup.")


class Blobs:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._lock = folder.with_suffix(".lock")

    async def keep(self, data: bytes) -> str:
        digest = digest_of(data)

        def save() -> None:
            if not self._renew(digest):
                disk.save(self._plain(digest), data)

        await asyncio.to_thread(save)
        return digest

    async def keep_stream(self, chunks: AsyncIterable[bytes]) -> str:
        hasher, draft = hashlib.sha256(), self._folder / draft_name()
        with disk.drafting(draft) as file:
            async for chunk in chunks:
                hasher.update(chunk)
                file.write(chunk)

            def settle() -> None:
                digest = hasher.hexdigest()
                if not self._plain(digest).exists() and self._renew(digest):
                    draft.unlink()
                    return
                disk.flush(file)
                draft.replace(self._plain(digest))
                disk.flush_folder(self._folder)

            await asyncio.to_thread(settle)
        return hasher.hexdigest()

    def has(self, digest: str) -> bool:
        return self._plain(digest).exists() or self._compressed(digest).exists()

    def open(self, digest: str) -> BinaryIO:
        """Checks the whole version first, and raises DamagedVersion if it does not match its digest."""
        try:
            file = self._plain(digest).open("rb")
        except FileNotFoundError:
            return BytesIO(self._expand(digest))
        if hashlib.file_digest(file, "sha256").hexdigest() != digest:
            file.close()
            raise DamagedVersion(self._plain(digest))
        file.seek(0)
        return file

    async def read(self, digest: str) -> bytes:
        return await asyncio.to_thread(self._read, digest)

    @asynccontextmanager
    async def as_file(self, digest: str) -> AsyncIterator[Path]:
        """A plain copy, for another process to read."""
        draft = self._folder / draft_name()
        try:
            with await asyncio.to_thread(self.open, digest) as content, draft.open("xb") as file:
                await asyncio.to_thread(shutil.copyfileobj, content, file)
            yield draft
        finally:
            draft.unlink(missing_ok=True)

    def size(self, digest: str) -> int:
        try:
            return self._plain(digest).stat().st_size
        except FileNotFoundError:
            return deltas.header_of(self._compressed(digest)).size

    def sizes(self, stored_since: float = -math.inf) -> dict[str, int]:
        """What each version takes on disk, and each draft that a crash left behind."""
        sizes: dict[str, int] = {}
        for path in self._folder.iterdir():
            with suppress(FileNotFoundError):
                status, name = path.stat(), path.name.removesuffix(_SUFFIX)
                if status.st_mtime >= stored_since:
                    sizes[name] = sizes.get(name, 0) + status.st_size
        return sizes

    def can_shrink(self, digest: str, least_bytes: int = _BLOCK_BYTES) -> bool:
        try:
            return least_bytes < self._plain(digest).stat().st_size <= deltas.MOST_BYTES
        except FileNotFoundError:
            return False

    async def compress(self, versions: Sequence[str]) -> None:
        """Compresses versions of one file, oldest first, each against the one before. Safe to repeat."""
        await asyncio.to_thread(self._compress_all, versions)

    async def drop(self, names: Iterable[str]) -> None:
        """Whatever rests on one of these is first written again without it, so nothing of them stays behind."""
        await asyncio.to_thread(self._drop, set(names))

    async def copy_to(self, folder: Path) -> None:
        """Copies the store while it is in use. The caller makes sure that nothing is dropped meanwhile."""

        def copy(name: str) -> None:
            for file in self._chain(name):
                if not (folder / file.name).exists():
                    shutil.copy2(file, folder / file.name)

        def copy_all() -> None:
            folder.mkdir(parents=True, exist_ok=True)
            with locked_blocking(self._lock):  # A list can miss a version that is being compressed.
                names = self.sizes()
            for name in names:
                if not name.startswith(DRAFT_PREFIX):
                    with suppress(DamagedVersion):  # It must not keep the others out of a backup.
                        self._patiently(copy, name)

        await asyncio.to_thread(copy_all)

    def _plain(self, digest: str) -> Path:
        return self._folder / digest

    def _compressed(self, digest: str) -> Path:
        return self._folder / f"{digest}{_SUFFIX}"

    def _read(self, digest: str) -> bytes:
        with self.open(digest) as content:
            return content.read()

    def _renew(self, digest: str) -> bool:
        """False unless the version is there and whole. It then counts as just stored, and so not as unused."""
        try:
            self.open(digest).close()
            os.utime(self._chain(digest)[0])
        except (FileNotFoundError, DamagedVersion):
            return False
        return True

    def _chain(self, digest: str) -> list[Path]:
        """The files that a version is made from, starting with its own."""
        chain: list[Path] = []
        name: str | None = digest
        while name is not None:
            if len(chain) > 2 * LONGEST_CHAIN:  # Only damage can make a circle.
                raise DamagedVersion(chain[0])
            if self._plain(name).is_file():
                return [*chain, self._plain(name)]
            chain.append(self._compressed(name))
            name = deltas.header_of(chain[-1]).base
        return chain

    def _expand(self, digest: str) -> bytes:
        return self._patiently(self._expand_once, digest)

    def _expand_once(self, digest: str) -> bytes:
        data = b""
        for file in reversed(self._chain(digest)):
            data = deltas.expand(file.read_bytes(), data) if file.suffix else file.read_bytes()
        if digest_of(data) != digest:
            raise ValueError(digest)
        return data

    def _patiently(self, attempt: Callable[[str], Found], digest: str) -> Found:
        """Tries again if it fails, because another process may have rewritten the chain in the middle."""
        for _ in range(_ATTEMPTS):
            try:
                return attempt(digest)
            except (FileNotFoundError, ValueError):
                if not self.has(digest):
                    raise
        raise DamagedVersion(self._compressed(digest))

    def _compress_all(self, versions: Sequence[str]) -> None:
        with locked_blocking(self._lock):
            neighbour = None
            for digest in versions:
                if self.can_shrink(digest):
                    with suppress(DamagedVersion):
                        self._compress(digest, neighbour)
                if self._compressed(digest).exists() and not self._plain(digest).exists():
                    neighbour = digest

    def _compress(self, digest: str, neighbour: str | None) -> None:
        # After a kill or a repair both files exist. Others may rest on this one by now, so it gets no base.
        self._store(digest, None if self._compressed(digest).exists() else neighbour)
        self._plain(digest).unlink()

    def _store(self, digest: str, neighbour: str | None) -> None:
        data = self._read(digest)
        stored, base = deltas.alone(data), None
        if neighbour:
            with suppress(DamagedVersion, FileNotFoundError):
                chain = self._chain(neighbour)
                chosen = neighbour if len(chain) < LONGEST_CHAIN else chain[-1].stem
                base = self._read(chosen)
                delta = deltas.against(data, chosen, base)
                if len(delta) < len(stored) / 2:  # Otherwise the two have too little in common to be tied together.
                    stored = delta
        if deltas.expand(stored, base) != data:
            raise DamagedVersion(self._compressed(digest))
        disk.save(self._compressed(digest), stored)

    def _drop(self, names: set[str]) -> None:
        with locked_blocking(self._lock):
            bases = {file.stem: deltas.header_of(file).base for file in self._folder.glob(f"*{_SUFFIX}")}
            below = {name: _bases_below(name, bases) for name in bases}
            resting = [name for name, base in bases.items() if base in names and name not in names]
            in_use = {base for name in resting for base in below[name]}
            self._unlink(names - in_use, below)  # These go first, because the disk may be full.
            heirs: dict[str, str] = {}  # The kept version that has taken a dropped one's place in its chain.
            for name in resting:
                self._move_off(name, names, below[name], heirs)
            self._unlink(names & in_use, below)

    def _move_off(self, digest: str, dropped: set[str], below: list[str], heirs: dict[str, str]) -> None:
        """The new base is no further from the start of the chain than the old one, so no chain grows."""
        neighbour, passed = None, []
        for base in below:
            if base in heirs or base not in dropped:
                neighbour = heirs.get(base, base)
                break
            passed.append(base)
        with suppress(DamagedVersion):  # It is lost already.
            self._store(digest, neighbour)
            heirs.update(dict.fromkeys(passed, digest))

    def _unlink(self, names: set[str], below: dict[str, list[str]]) -> None:
        for name in sorted(names, key=lambda name: len(below.get(name, [])), reverse=True):
            self._compressed(name).unlink(missing_ok=True)
            self._plain(name).unlink(missing_ok=True)
        disk.flush_folder(self._folder)


def _bases_below(digest: str, bases: dict[str, str | None]) -> list[str]:
    """Nearest first."""
    below: list[str] = []
    while (base := bases.get(below[-1] if below else digest)) and len(below) < LONGEST_CHAIN:
        below.append(base)
    return below
