"""Versions of files, each stored once under the digest of its bytes."""

import asyncio
import hashlib
import math
from collections.abc import AsyncIterable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from fabr.core.privacy import draft_name
from fabr.system import disk


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


class Blobs:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    async def keep(self, data: bytes) -> str:
        digest = digest_of(data)
        if not self.has(digest):
            await asyncio.to_thread(disk.save, self._folder / digest, data)
        return digest

    async def keep_stream(self, chunks: AsyncIterable[bytes]) -> str:
        hasher, draft = hashlib.sha256(), self._folder / draft_name()
        with disk.drafting(draft) as file:
            async for chunk in chunks:
                hasher.update(chunk)
                file.write(chunk)

            def settle() -> None:
                disk.flush(file)
                draft.replace(self._folder / hasher.hexdigest())
                disk.flush_folder(self._folder)

            await asyncio.to_thread(settle)
        return hasher.hexdigest()

    def has(self, digest: str) -> bool:
        return (self._folder / digest).exists()

    def path(self, digest: str) -> Path:
        return self._folder / digest

    def open(self, digest: str) -> BinaryIO:
        return (self._folder / digest).open("rb")

    async def read(self, digest: str) -> bytes:
        return await asyncio.to_thread((self._folder / digest).read_bytes)

    def size(self, digest: str) -> int:
        return (self._folder / digest).stat().st_size

    def sizes(self, stored_since: float = -math.inf) -> dict[str, int]:
        """The size of each file in the store, including drafts that a crash left behind."""
        sizes = {}
        for path in self._folder.iterdir():
            with suppress(FileNotFoundError):
                status = path.stat()
                if status.st_mtime >= stored_since:
                    sizes[path.name] = status.st_size
        return sizes

    def free(self, name: str) -> None:
        (self._folder / name).unlink()
