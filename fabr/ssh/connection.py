"""One live connection: a single SFTP session, and a few shell commands at a time."""

import asyncio
import os
import re
from collections.abc import AsyncGenerator, Awaitable
from contextlib import aclosing, suppress
from pathlib import Path
from typing import TypeVar

import asyncssh

from fabr.core.errors import FabrError
from fabr.core.text import printable, shorten
from fabr.ssh.errors import offline
from fabr.ssh.login import ANSWER_SECONDS, dial
from fabr.ssh.sftp import Files

_COMMANDS_AT_ONCE = 4  # OpenSSH allows ten channels.
_CHANNEL_TRIES = 30
_STUCK_SECONDS = 120  # The host answers keepalives but not the request, as when its disk hangs.
# Larger than any backlog. After each read asyncssh lets a whole window more come, so smaller ones build a backlog.
_PIECE_BYTES = 1 << 24
# Every login shell reads this alike. The script is the first line of its input, where no quoting can go wrong.
_LAUNCHER = """sh -c 'read -r script; eval "$(printf %b "$script")"'"""
_START = b"fabr-output-starts\n"  # A login script may print something first.

T = TypeVar("T")


class Link:
    def __init__(self, name: str, hops: list[asyncssh.SSHClientConnection], sftp: asyncssh.SFTPClient) -> None:
        self.name = name
        self.files = Files(sftp, self.answer, self.run)
        self._hops = hops
        self._turns = asyncio.Semaphore(_COMMANDS_AT_ONCE)
        self._running = 0
        self._homes: dict[str, str] = {}

    @classmethod
    async def open(cls, name: str, config: Path | None) -> "Link":
        hops = await dial(name, config)
        try:
            async with asyncio.timeout(ANSWER_SECONDS):
                return cls(name, hops, await hops[-1].start_sftp_client(path_errors="surrogateescape"))
        except BaseException as error:
            is_lost = hops[-1].is_closed() or isinstance(error, OSError)
            for hop in reversed(hops):
                hop.abort()
            if not isinstance(error, asyncssh.Error | OSError):
                raise
            if is_lost:
                raise offline(name, str(error) or "no answer") from None
            fix = "Turn on `Subsystem sftp` in its sshd_config, and keep its login scripts from printing."
            raise FabrError(f"{name} offers no SFTP", fix) from None

    @property
    def is_open(self) -> bool:
        return not any(hop.is_closed() for hop in self._hops)

    def close(self) -> None:
        for hop in reversed(self._hops):
            hop.abort()

    async def answer(self, request: Awaitable[T]) -> T:
        """Raises SFTPError for what the server refuses, and Offline for all else."""
        try:
            async with asyncio.timeout(_STUCK_SECONDS):
                return await request
        except (asyncssh.SFTPConnectionLost, asyncssh.SFTPNoConnection, asyncssh.DisconnectError, OSError) as error:
            raise offline(self.name, str(error) or "no answer") from None

    async def absolute(self, path: str) -> str:
        """A path that starts with `~`, or with no `/`, is in a home folder."""
        if path.startswith("/"):
            return os.path.normpath(path)
        user, _, rest = path.partition("/") if re.match(r"~[\w.-]*(/|\Z)", path) else ("~", "", path)
        if user not in self._homes:
            named = user != "~" and os.fsdecode(await self.run(f"printf %s {user}"))
            self._homes[user] = named or await self.files.real_path(".")
        return os.path.normpath(f"{self._homes[user].rstrip('/')}/{rest}")

    async def run(self, script: str, data: bytes = b"") -> bytes:
        async with aclosing(self.stream(script, data)) as pieces:
            return b"".join([piece async for piece in pieces])

    async def stream(self, script: str, data: bytes = b"") -> AsyncGenerator[bytes]:
        """The output of a POSIX shell script that reads `data`. If it fails, its last error line is the cause."""
        whole = b"echo " + _START + b"export LC_ALL=C\n" + os.fsencode(script)
        line = re.sub(rb"[^ -\[\]-~]", lambda found: b"\\0%03o" % found[0][0], whole)
        async with self._turns:
            process = await self._start()
            self._running += 1
            complaint = asyncio.create_task(_last_line(process.stderr))
            try:
                with suppress(BrokenPipeError):  # It has ended already, and its status will say so.
                    process.stdin.write(line + b"\n" + data)
                    process.stdin.write_eof()
                started = await self.answer(_skip_greeting(process.stdout))
                while started and (piece := await self.answer(process.stdout.read(_PIECE_BYTES))):
                    yield piece
                await self.answer(process.wait_closed())
                if process.returncode is None:
                    raise offline(self.name, "the connection was lost")
                if not started:
                    raise FabrError(f"{self.name} runs no shell commands", "Use an account that can run `sh`.")
                if process.returncode:
                    cause = f"On {self.name}, {await complaint or 'a command was cut short'}"
                    raise FabrError(cause, "Fix that on the host, and try again.")
            finally:
                self._running -= 1
                complaint.cancel()
                process.close()

    async def _start(self) -> asyncssh.SSHClientProcess[bytes]:
        """A server with a low limit refuses a channel until it has cleared away an earlier one."""
        tries = 0
        while tries < _CHANNEL_TRIES:
            with suppress(asyncssh.ChannelOpenError):
                return await self.answer(self._hops[-1].create_process(_LAUNCHER, encoding=None))
            if not self.is_open:
                raise offline(self.name, "the connection was lost")
            tries = 0 if self._running else tries + 1
            await asyncio.sleep(0.1)
        raise FabrError(f"{self.name} refuses to run a command", "Set `MaxSessions` to 2 or more in its sshd_config.")


async def _skip_greeting(output: asyncssh.SSHReader[bytes]) -> bool:
    try:
        await output.readuntil(_START)
    except asyncio.IncompleteReadError:
        return False
    return True


async def _last_line(errors: asyncssh.SSHReader[bytes]) -> str:
    """Reads all error output, because a full pipe would block the command."""
    tail = b""
    with suppress(asyncssh.Error, OSError):
        while piece := await errors.read(_PIECE_BYTES):
            tail = (tail + piece)[-2000:]
    return shorten(printable(tail.decode(errors="replace").strip().rpartition("\n")[2]), 300)
