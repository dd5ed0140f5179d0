"""The kernel's interfaces that Python has no function for: Landlock, seccomp and capabilities."""

import ctypes
import fcntl
import os
import stat
import struct

_LIBC = ctypes.CDLL(None, use_errno=True)
_SIGNAL_AT_PARENTS_DEATH, _ADOPT_ORPHANS, _NO_NEW_PRIVILEGES = 1, 36, 38
_CAPABILITIES_VERSION = 0x20080522

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446  # The same on every processor.
_EXECUTE, _WRITE_FILE, _READ_FILE, _READ_FOLDER, _TRUNCATE = 1, 1 << 1, 1 << 2, 1 << 3, 1 << 14
_MAKE_OR_CONTROL_DEVICES = 1 << 6 | 1 << 11 | 1 << 15
_EVERY_RIGHT = (1 << 16) - 1
_RIGHTS_OF_A_FILE = _EXECUTE | _WRITE_FILE | _READ_FILE | _TRUNCATE
_BIND_AND_CONNECT = _SIGNALS_AND_ABSTRACT_SOCKETS = 0b11
READ = _EXECUTE | _READ_FILE | _READ_FOLDER
WRITE = _EVERY_RIGHT & ~_MAKE_OR_CONTROL_DEVICES

_SET_FILTER, _WITH_LISTENER, _UNINTERRUPTED_ONCE_RECEIVED = 1, 1 << 3, 1 << 5
_RECEIVE, _ANSWER, _ADD_DESCRIPTOR, _SET_FLAGS = 0xC0502100, 0xC0182101, 0x40182103, 0x40082104
_REQUEST = struct.Struct("QIIiIQ6Q")
_WAKE_AT_ONCE = _CARRY_ON = _AT_THAT_NUMBER = 1
_AS_THE_RESULT = 2
_ENTRY = struct.Struct("=QqHB")  # The inode, position, length and kind that come before each name.


def landlock_version() -> int:
    """0 if the kernel has none, or a container refuses it."""
    return max(int(_LIBC.syscall(_CREATE_RULESET, None, 0, 1)), 0)


def adopt_orphans() -> None:
    _checked(_LIBC.prctl(_ADOPT_ORPHANS, 1, 0, 0, 0))


def end_with_parent() -> None:
    _checked(_LIBC.prctl(_SIGNAL_AT_PARENTS_DEATH, 9, 0, 0, 0))


def drop_privileges() -> None:
    """For good: not even root gets a capability back by starting a program."""
    _checked(_LIBC.prctl(_NO_NEW_PRIVILEGES, 1, 0, 0, 0))
    _checked(_LIBC.capset(ctypes.create_string_buffer(struct.pack("Ii", _CAPABILITIES_VERSION, 0)), bytes(24)))


def restrict_to(grants: dict[str, int]) -> None:
    """Leaves this process only these rights to these paths, and no port. A path that is a link gets nothing."""
    handled = struct.pack("QQQ", _EVERY_RIGHT, _BIND_AND_CONNECT, _SIGNALS_AND_ABSTRACT_SOCKETS)
    ruleset = _checked(_LIBC.syscall(_CREATE_RULESET, handled, len(handled), 0))
    for path, rights in grants.items():
        try:
            file = os.open(path, os.O_PATH | os.O_NOFOLLOW)
        except OSError:  # It has gone, or is closed to this user anyway.
            continue
        if not stat.S_ISDIR(os.fstat(file).st_mode):
            rights &= _RIGHTS_OF_A_FILE
        _checked(_LIBC.syscall(_ADD_RULE, ruleset, 1, struct.pack("=Qi", rights, file), 0))
        os.close(file)
    _checked(_LIBC.syscall(_RESTRICT_SELF, ruleset, 0))
    os.close(ruleset)


def load_filter(seccomp_call: int, program: bytes) -> int:
    """Returns the listener, at which the calls arrive that the filter hands over."""
    steps = ctypes.create_string_buffer(program)
    description = struct.pack("HP", len(program) // 8, ctypes.addressof(steps))
    flags = _WITH_LISTENER | _UNINTERRUPTED_ONCE_RECEIVED
    return _checked(_LIBC.syscall(seccomp_call, _SET_FILTER, flags, description))


def wake_at_once(listener: int) -> None:
    """The caller and the one who answers then take turns on one processor, which is much quicker."""
    fcntl.ioctl(listener, _SET_FLAGS, _WAKE_AT_ONCE)


def set_times(path: str, times: bytes | None) -> None:
    """Unlike `os.utime`, takes the kernel's own form, which can leave one of the two times as it is."""
    _checked(_LIBC.utimensat(0, os.fsencode(path), times, 0))


def next_entries(call: int, folder: int, length: int, without: set[bytes]) -> bytes:
    """As `getdents64` gives them, less some names. They are empty only at the folder's end."""
    buffer, kept = ctypes.create_string_buffer(length), list[bytes]()
    while not kept and (filled := _checked(_LIBC.syscall(call, folder, buffer, length))):
        data, at = buffer.raw, 0
        while at < filled:
            end = at + _ENTRY.unpack_from(data, at)[2]
            if data[at + _ENTRY.size : end].partition(b"\0")[0] not in without:
                kept.append(data[at:end])
            at = end
    return b"".join(kept)


class Request:
    """A system call that waits for an answer. Its methods raise OSError if the caller has died meanwhile."""

    def __init__(self, listener: int) -> None:
        self._listener = listener
        fields = _REQUEST.unpack(fcntl.ioctl(listener, _RECEIVE, bytes(_REQUEST.size)))
        self._id, self.thread, self.number = fields[0], fields[1], fields[3]
        self.arguments: tuple[int, ...] = fields[6:]

    def read(self, address: int, length: int) -> bytes:
        """From the caller's memory. It may change that at any time, so only the copy can be trusted."""
        memory = os.open(f"/proc/{self.thread}/mem", os.O_RDONLY)
        try:
            return os.pread(memory, length, address % (1 << 56))  # ARM64 keeps a tag in the top byte.
        finally:
            os.close(memory)

    def write(self, address: int, data: bytes) -> None:
        with open(f"/proc/{self.thread}/mem", "r+b", buffering=0) as memory:
            os.pwrite(memory.fileno(), data, address % (1 << 56))

    def answer(self, error: int = 0, result: int = 0) -> None:
        fcntl.ioctl(self._listener, _ANSWER, struct.pack("QqiI", self._id, result, -error, 0))

    def carry_on(self) -> None:
        """The kernel makes the call, under Landlock."""
        fcntl.ioctl(self._listener, _ANSWER, struct.pack("QqiI", self._id, 0, 0, _CARRY_ON))

    def answer_with(self, descriptor: int, flags: int) -> None:
        self._add(_AS_THE_RESULT, descriptor, 0, flags)

    def replace(self, number: int, descriptor: int, flags: int) -> None:
        self._add(_AT_THAT_NUMBER, descriptor, number, flags)

    def _add(self, how: int, descriptor: int, number: int, flags: int) -> None:
        added = struct.pack("QIIII", self._id, how, descriptor, number, flags & os.O_CLOEXEC)
        fcntl.ioctl(self._listener, _ADD_DESCRIPTOR, added)


def _checked(result: int) -> int:
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result
