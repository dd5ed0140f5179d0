"""Versions of files, each stored once under the digest of its bytes."""

import asyncio
import hashlib
from collections.abc import AsyncIterable
from pathlib import Path

from fabr.home import disk


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


class Blobs:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    async def keep(self, data: bytes) -> str:
        async def whole() -> AsyncIterable[bytes]:
            yield data

        digest = digest_of(data)
        return digest if (self._folder / digest).exists() else await self.keep_stream(whole())

    async def keep_stream(self, chunks: AsyncIterable[bytes]) -> str:
        hasher = hashlib.sha256()
        with disk.draft_in(self._folder) as (draft, file):
            async for chunk in chunks:
                hasher.update(chunk)
                file.write(chunk)

            def settle() -> None:
                disk.flush(file)
                draft.replace(self._folder / hasher.hexdigest())
                disk.flush_folder(self._folder)

            await asyncio.to_thread(settle)
        return hasher.hexdigest()

    async def read(self, digest: str) -> bytes:
        return await asyncio.to_thread((self._folder / digest).read_bytes)

    def size(self, digest: str) -> int:
        return (self._folder / digest).stat().st_size
