"""Answers the system calls that Landlock cannot judge.

No call is both checked here and then left to the kernel, because the command could change its arguments in between.
It is either made here, on a copy of them, or left to Landlock alone."""

import ctypes
import errno
import os
import socket
import stat
import struct
from contextlib import suppress
from typing import Any

from fabr.sandbox.helpers import kernel
from fabr.sandbox.helpers.kernel import Request

_WORKING_FOLDER, _NO_FOLLOW = -100, 0x100  # AT_FDCWD and AT_SYMLINK_NOFOLLOW.
_PATH_BYTES = 4096
_LISTED_BYTES = 1 << 16
_ABOUT_THE_MACHINE = {f"/proc/{name}" for name in ("cpuinfo", "meminfo", "stat", "uptime", "loadavg", "filesystems")}
_ABOUT_ITSELF = ("maps", "smaps", "stat", "statm", "status", "cmdline", "environ", "limits", "auxv")
_LOOPBACK = "127.0.0.1"


class Answers:
    def __init__(self, orders: dict[str, Any]) -> None:
        self._calls: dict[int, str] = orders["calls"]
        self._writable = tuple(f"{path}/" for path in orders["writable"])
        self._settings = tuple(f"{path}/" for path in orders["grants"] if path.startswith("/etc/"))
        self._proxy_port: int = orders["proxy_port"]
        self._stand_ins: dict[tuple[int, int], str] = {}
        for path, stand_in in orders["stand_ins"].items():
            with suppress(OSError):
                self._stand_ins[_identity(path)] = stand_in
        self._unlisted: dict[tuple[int, int], tuple[str, set[bytes]]] = {}
        for path, names in orders["unlisted"].items():
            with suppress(OSError):
                self._unlisted[_identity(path)] = path, set(map(os.fsencode, names))

    def give(self, request: Request) -> None:
        try:
            self._give(request)
        except OSError as error:
            request.answer(error.errno or errno.EIO)

    def _give(self, request: Request) -> None:
        first, second, third, fourth, *_ = request.arguments
        match self._calls[request.number]:
            case "open":
                self._open(request, _WORKING_FOLDER, first, second)
            case "openat":
                self._open(request, first, second, third)
            case "getdents64":
                self._list(request, ctypes.c_int(first).value, second, min(third & 0xFFFFFFFF, _LISTED_BYTES))
            case "chmod":
                self._change(request, _path(request, _WORKING_FOLDER, first), mode=second)
            case "fchmod":
                self._change(request, _path(request, first, 0), mode=second)
            case "fchmodat":
                self._change(request, _path(request, first, second), mode=third)
            case "utimensat":
                times = request.read(third, 32).ljust(32, b"\0") if third else None
                follow = not (second and fourth & _NO_FOLLOW)
                self._change(request, _path(request, first, second), times=times, follow=follow)
            case "connect":
                self._connect(request, ctypes.c_int(first).value, request.read(second, 8))
            case _:  # It changes a process group, which is allowed until the supervisor stops answering.
                request.carry_on()

    def _open(self, request: Request, folder: int, address: int, flags: int) -> None:
        """Stands in for what a mount would show. Whatever is not recognised here is left to Landlock."""
        try:
            stand_in = self._stand_in_for(_path(request, folder, address), request.thread)
        except OSError:
            stand_in = None
        if not stand_in:
            request.carry_on()
            return
        file = os.open(stand_in, os.O_RDONLY | os.O_NONBLOCK | flags & os.O_DIRECTORY)
        try:
            request.answer_with(file, flags)
        finally:
            os.close(file)

    def _stand_in_for(self, path: str, thread: int) -> str | None:
        if _is_harmless_in_proc(path, thread):
            return path
        if stand_in := self._stand_ins.get(_identity(path)):
            return stand_in
        # Git, pip and others fail at a settings file that they can see but not read, so it reads as empty.
        if path.startswith("/etc/") and os.path.isfile(path) and os.stat(path).st_mode & stat.S_IROTH:
            real = f"{os.path.realpath(path)}/"
            if real.startswith("/etc/") and not real.startswith(self._settings):
                return os.devnull
        return None

    def _list(self, request: Request, number: int, address: int, length: int) -> None:
        """Leaves out the names of what is hidden. Only Landlock keeps those files from being read.

        The caller's descriptor cannot be moved on from here, so it is replaced by one that has been."""
        try:
            path, names = self._unlisted[_identity(f"/proc/{request.thread}/fd/{number}")]
        except (KeyError, OSError):
            request.carry_on()
            return
        facts = f"/proc/{request.thread}/fdinfo/{number}"
        folder = os.open(path, os.O_RDONLY | os.O_DIRECTORY)
        try:
            os.lseek(folder, int(_field(facts, b"pos:")), os.SEEK_SET)
            entries = kernel.next_entries(request.number, folder, length, names)
            request.write(address, entries)
            request.replace(number, folder, int(_field(facts, b"flags:"), 8))
        finally:
            os.close(folder)
        request.answer(result=len(entries))

    def _change(
        self, request: Request, path: str, mode: int | None = None, times: bytes | None = None, follow: bool = True
    ) -> None:
        """Sets the mode or else the times. The file is held open, so the one that is checked is the one changed."""
        file = os.open(path, os.O_PATH if follow else os.O_PATH | os.O_NOFOLLOW)
        try:
            held = f"/proc/self/fd/{file}"
            if not f"{os.readlink(held)}/".startswith(self._writable):
                raise OSError(errno.EROFS, path)
            if mode is None:
                kernel.set_times(held, times)
            else:
                os.chmod(held, stat.S_IMODE(mode & 0xFFFF))
        finally:
            os.close(file)
        request.answer()

    def _connect(self, request: Request, number: int, address: bytes) -> None:
        """Landlock would allow the proxy's port on every host, so the command is handed a finished connection."""
        proxy = struct.pack("H", socket.AF_INET) + struct.pack("!H", self._proxy_port) + socket.inet_aton(_LOOPBACK)
        if not self._proxy_port or address != proxy:
            raise OSError(errno.ECONNREFUSED, "")
        flags = int(_field(f"/proc/{request.thread}/fdinfo/{number}", b"flags:"), 8)
        with socket.socket() as connection:
            connection.settimeout(5)
            connection.connect((_LOOPBACK, self._proxy_port))
            connection.setblocking(not flags & os.O_NONBLOCK)
            request.replace(number, connection.fileno(), flags)
        request.answer()


def _path(request: Request, folder: int, address: int) -> str:
    """A path that leads this process to the file that the caller means."""
    path = os.fsdecode(request.read(address, _PATH_BYTES).partition(b"\0")[0]) if address else ""
    own = f"/proc/{request.thread}/"
    if path.startswith("/proc/self/"):
        return own + path.removeprefix("/proc/self/")
    if path.startswith("/"):
        return path
    folder = ctypes.c_int(folder).value
    if folder == _WORKING_FOLDER and not path:
        raise OSError(errno.ENOENT, "")
    start = f"{own}cwd" if folder == _WORKING_FOLDER else f"{own}fd/{folder}"
    return f"{start}/{path}" if path else start


def _is_harmless_in_proc(path: str, thread: int) -> bool:
    folder, _, name = path.rpartition("/")
    return path in _ABOUT_THE_MACHINE or (name in _ABOUT_ITSELF and folder == f"/proc/{thread}")


def _identity(path: str) -> tuple[int, int]:
    status = os.stat(path)
    return status.st_dev, status.st_ino


def _field(path: str, name: bytes) -> bytes:
    with open(path, "rb") as file:
        return file.read().partition(name)[2].split()[0]
