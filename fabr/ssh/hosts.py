"""Another machine, and this process's one connection to it."""

import asyncio
import importlib
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from fabr.core.errors import FabrError, explain_os_error
from fabr.files.atomic_save import append_line
from fabr.ssh.errors import HostKey, Offline, UnknownHostKey
from fabr.ssh.event_loop import in_background

if TYPE_CHECKING:
    from fabr.ssh.connection import Link

__all__ = ["Host", "HostKey", "Offline", "host_named"]

RETRY_SECONDS = 3.0

T = TypeVar("T")


class Host:
    def __init__(self, name: str, config: Path | None) -> None:
        self.name = name
        self._config = config
        # The rest belongs to the background loop.
        self._link: Link | None = None
        self._dialing = asyncio.Lock()
        self._failure: FabrError | None = None
        self._failed_at = 0.0

    async def use(self, work: Callable[["Link"], Awaitable[T]], changes: bool = False) -> T:
        """Runs `work` on the connection's own loop. A cancellation interrupts it, unless it `changes` files."""

        async def connected() -> T:
            link = await self._connected()
            try:
                return await work(link)
            except Offline as error:
                if link is self._link:
                    self._give_up(error)
                raise

        return await in_background(connected, interruptible=not changes)

    async def untrusted_key(self) -> HostKey | None:
        """The first unknown key on the way to the host. A key that has changed is an error, and is never offered."""
        try:
            await in_background(self._connected, interruptible=True)
        except UnknownHostKey as error:
            return error.key
        return None

    async def trust(self, key: HostKey) -> None:
        try:
            await asyncio.to_thread(_append, key)
        except OSError as error:
            raise explain_os_error(error, key.file) from None

    async def _connected(self) -> "Link":
        async with self._dialing:
            if self._link and self._link.is_open:
                return self._link
            if self._failure and time.monotonic() < self._failed_at + RETRY_SECONDS:
                raise type(self._failure)(self._failure.cause, self._failure.fix)
            self._give_up(None)
            await asyncio.to_thread(importlib.import_module, "asyncssh")  # Imported late, because it is slow.
            from fabr.ssh.connection import Link

            try:
                self._link = await Link.open(self.name, self._config)
            except UnknownHostKey:  # Not remembered, because another process may trust the key at any moment.
                raise
            except FabrError as error:
                self._give_up(error)
                raise
            return self._link

    def _give_up(self, failure: FabrError | None) -> None:
        if self._link:
            self._link.close()
        self._link, self._failure, self._failed_at = None, failure, time.monotonic()


_hosts: dict[tuple[str, Path | None], Host] = {}


def host_named(name: str, config: Path | None) -> Host:
    """`name` is as typed for ssh. Without a `config`, the person's own is read."""
    return _hosts.setdefault((name, config), Host(name, config))


def _append(key: HostKey) -> None:
    line = f"{key.host} {key.algorithm} {key.encoded}".encode()
    key.file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    key.file.touch(0o600)
    if line not in key.file.read_bytes().splitlines():
        append_line(key.file.resolve(), line + b"\n")
