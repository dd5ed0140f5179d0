"""Seccomp filters for the system calls that would get around a back end or the limits."""

import errno
import os
import platform
import socket
import struct
from collections.abc import Iterable

# Each processor's column in the tables below, and its audit code.
PROCESSORS = {"x86_64": (0, 0xC000003E), "aarch64": (1, 0xC00000B7)}
# Each call's number on x86-64 and on ARM64, which lacks the oldest ones.
# fmt: off
_NUMBERS: dict[str, tuple[int, int | None]] = {
    "add_key": (248, 217), "bind": (49, 200), "bpf": (321, 280), "chmod": (90, None), "chown": (92, None),
    "clone": (56, 220), "clone3": (435, 435), "connect": (42, 203), "fallocate": (285, 47),
    "fanotify_init": (300, 262), "fchmod": (91, 52), "fchmodat": (268, 53), "fchown": (93, 55), "fchownat": (260, 54),
    "fgetxattr": (193, 10), "flistxattr": (196, 13), "fremovexattr": (199, 16), "fsetxattr": (190, 7),
    "futimesat": (261, None), "getdents64": (217, 61),
    "getxattr": (191, 8), "inotify_init": (253, None), "inotify_init1": (294, 26),
    "io_uring_setup": (425, 425), "ioctl": (16, 29), "ioprio_set": (251, 30), "keyctl": (250, 219),
    "lchown": (94, None), "lgetxattr": (192, 9), "listen": (50, 201), "listxattr": (194, 11), "llistxattr": (195, 12),
    "lremovexattr": (198, 15), "lsetxattr": (189, 6), "memfd_create": (319, 279), "memfd_secret": (447, 447),
    "mq_open": (240, 180), "mq_unlink": (241, 181), "msgctl": (71, 187), "msgget": (68, 186), "msgrcv": (70, 188),
    "msgsnd": (69, 189), "open": (2, None), "openat": (257, 56), "perf_event_open": (298, 241),
    "prlimit64": (302, 261), "process_vm_writev": (311, 271), "ptrace": (101, 117), "removexattr": (197, 14),
    "request_key": (249, 218), "sched_setaffinity": (203, 122), "sched_setattr": (314, 274),
    "sched_setparam": (142, 118), "sched_setscheduler": (144, 119), "seccomp": (317, 277), "semctl": (66, 191),
    "semget": (64, 190), "semop": (65, 193), "semtimedop": (220, 192), "sendmmsg": (307, 269), "sendmsg": (46, 211),
    "sendto": (44, 206), "setns": (308, 268), "setpgid": (109, 154), "setpriority": (141, 140), "setsid": (112, 157),
    "setxattr": (188, 5), "shmat": (30, 196), "shmctl": (31, 195), "shmget": (29, 194), "socket": (41, 198),
    "socketpair": (53, 199), "syslog": (103, 116), "unshare": (272, 97), "userfaultfd": (323, 282),
    "utime": (132, None), "utimensat": (280, 88), "utimes": (235, None),
}
# fmt: on

_ALWAYS_REFUSED = {
    "add_key request_key keyctl": errno.ENOSYS,  # The person's kernel keyring is inherited.
    "ptrace process_vm_writev": errno.EPERM,  # The first process must stay set to die with Fabr.
    "io_uring_setup": errno.ENOSYS,  # It opens sockets unseen by this filter.
    "fallocate": errno.EOPNOTSUPP,  # It fills a disk between two looks of the watchdog.
    "memfd_create memfd_secret shmget": errno.ENOSYS,  # They hold memory that is counted for no process.
}
# Landlock does not judge these.
_REFUSED_WITHOUT_NAMESPACES = {
    "chown fchown lchown fchownat": 0,  # They succeed and do nothing, because tar and cp fail if root cannot do it.
    "utime utimes futimesat clone3": errno.ENOSYS,  # Programs then use a call that is checked.
    "setxattr lsetxattr fsetxattr removexattr lremovexattr fremovexattr": errno.EOPNOTSUPP,
    "getxattr lgetxattr fgetxattr listxattr llistxattr flistxattr": errno.EOPNOTSUPP,
    "inotify_init inotify_init1 fanotify_init": errno.ENOSYS,  # They tell the names of files in any folder.
    "shmat shmctl semget semop semtimedop semctl msgget msgsnd msgrcv msgctl mq_open mq_unlink": errno.ENOSYS,
    "bind listen": errno.EACCES,
    "unshare setns bpf perf_event_open userfaultfd syslog ioprio_set": errno.EPERM,
}
_ONLY_ON_ITSELF = "prlimit64 sched_setaffinity sched_setattr sched_setparam sched_setscheduler"
_HANDED_OVER = "chmod fchmod fchmodat utimensat connect setsid setpgid"
_LIST_FOLDER = "getdents64"
_FLAGS_OF_OPEN = {"open": 1, "openat": 2}  # Which argument they are.
_FLAGS_OF_SEND = {"sendto": 3, "sendmsg": 2, "sendmmsg": 3}
# A network namespace confines these, but not all others: a vsock leads to a virtual machine's host.
_FAMILIES = (socket.AF_UNIX, socket.AF_INET, socket.AF_INET6, 16)  # The last is netlink, unnamed off Linux.

_LOAD, _AND, _IF_EQUAL, _IF_AT_LEAST, _IF_ANY_BIT, _RETURN = 0x20, 0x54, 0x15, 0x35, 0x45, 0x06
_NUMBER, _PROCESSOR, _FIRST_ARGUMENT = 0, 4, 16
_ALLOW, _HAND_OVER, _FAIL = 0x7FFF0000, 0x7FC00000, 0x00050000
_FIRST_X32_CALL = 0x40000000
_FIRST_NEW_CALL = 451  # Later ones include more ways to change a file's mode and attributes.
_NEW_USER_NAMESPACE, _FAST_OPEN, _KIND_OF_SOCKET = 0x10000000, 0x20000000, 0xF
_KIND_OF_IOCTL, _TERMINAL_OR_PIPE = 0xFF00, 0x5400


def number_of(call: str) -> int | None:
    return _NUMBERS[call][PROCESSORS[platform.machine()][0]]


def filter_with_namespaces() -> bytes:
    families = _require(0, _FAMILIES, errno.EAFNOSUPPORT)
    return _start(_FIRST_X32_CALL) + _for("socket", families) + _step(_RETURN, _ALLOW)


def filter_without_namespaces(asks_for_folders: bool, asks_for_names: bool = False) -> bytes:
    """The supervisor answers what is handed over. That includes each plain opening of a file for reading."""
    steps = [_start(_FIRST_NEW_CALL), _refusals(_REFUSED_WITHOUT_NAMESPACES)]
    steps.append(_for(_HANDED_OVER, _step(_RETURN, _HAND_OVER)))
    if asks_for_names:
        steps.append(_for(_LIST_FOLDER, _step(_RETURN, _HAND_OVER)))
    not_plain = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_PATH | (0 if asks_for_folders else os.O_DIRECTORY)
    for call, flags in _FLAGS_OF_OPEN.items():
        steps.append(_for(call, _if_any_bit(flags, not_plain, _ALLOW) + _step(_RETURN, _HAND_OVER)))
    for call, flags in _FLAGS_OF_SEND.items():  # With this flag, sending connects.
        steps.append(_for(call, _if_any_bit(flags, _FAST_OPEN, _FAIL | errno.EOPNOTSUPP)))
    # Only a TCP socket, or a connected pair, can send to no address of its own choice.
    tcp = _require(0, [socket.AF_INET, socket.AF_INET6], errno.EAFNOSUPPORT)
    tcp += _require(1, [socket.SOCK_STREAM], errno.EACCES, _KIND_OF_SOCKET)
    tcp += _require(2, [0, socket.IPPROTO_TCP], errno.EPROTONOSUPPORT)
    pair = _require(0, [socket.AF_UNIX], errno.EAFNOSUPPORT)
    pair += _require(1, [socket.SOCK_STREAM, socket.SOCK_SEQPACKET], errno.EACCES, _KIND_OF_SOCKET)
    steps += [
        _for("socket", tcp),
        _for("socketpair", pair),
        _for("ioctl", _require(1, [_TERMINAL_OR_PIPE], errno.ENOTTY, _KIND_OF_IOCTL)),  # Others set a file's flags.
        _for("clone", _if_any_bit(0, _NEW_USER_NAMESPACE, _FAIL | errno.EPERM)),
        _for(_ONLY_ON_ITSELF, _require(0, [0], errno.EPERM)),
        _for("setpriority", _require(0, [os.PRIO_PROCESS], errno.EPERM) + _require(1, [0], errno.EPERM)),
    ]
    return b"".join([*steps, _step(_RETURN, _ALLOW)])


def handed_over() -> dict[int, str]:
    calls = (*_HANDED_OVER.split(), *_FLAGS_OF_OPEN, _LIST_FOLDER)
    return {number: call for call in calls if (number := number_of(call))}


def _start(first_unknown_call: int) -> bytes:
    unknown = _step(_RETURN, _FAIL | errno.ENOSYS)
    steps = [_step(_LOAD, _PROCESSOR), _step(_IF_EQUAL, PROCESSORS[platform.machine()][1], skip_if_so=1), unknown]
    steps += [_step(_LOAD, _NUMBER), _step(_IF_AT_LEAST, first_unknown_call, skip_if_not=1), unknown]
    return b"".join([*steps, _refusals(_ALWAYS_REFUSED)])


def _refusals(errors: dict[str, int]) -> bytes:
    return b"".join(_for(calls, _step(_RETURN, _FAIL | error)) for calls, error in errors.items())


def _for(calls: str, checks: bytes) -> bytes:
    """Each of these calls is allowed, unless `checks` give another verdict."""
    checks += _step(_RETURN, _ALLOW)
    numbers = filter(None, map(number_of, calls.split()))
    return b"".join(_step(_IF_EQUAL, number, skip_if_not=len(checks) // 8) + checks for number in numbers)


def _require(argument: int, allowed: Iterable[int], error: int, mask: int = 0xFFFFFFFF) -> bytes:
    values = list(allowed)
    tests = [_step(_IF_EQUAL, value, skip_if_so=len(values) - index) for index, value in enumerate(values)]
    return b"".join([_load(argument), _step(_AND, mask), *tests, _step(_RETURN, _FAIL | error)])


def _if_any_bit(argument: int, bits: int, verdict: int) -> bytes:
    return _load(argument) + _step(_IF_ANY_BIT, bits, skip_if_not=1) + _step(_RETURN, verdict)


def _load(argument: int) -> bytes:
    """Its lower half, which is all that the kernel reads of the arguments checked here."""
    return _step(_LOAD, _FIRST_ARGUMENT + 8 * argument)


def _step(code: int, value: int, skip_if_so: int = 0, skip_if_not: int = 0) -> bytes:
    return struct.pack("HBBI", code, skip_if_so, skip_if_not, value)
