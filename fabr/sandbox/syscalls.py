"""A seccomp filter for the few system calls that would get around the namespaces or the limits."""

import errno
import platform
import socket
import struct

# Each call's error, and its number on x86-64 and on ARM64.
_REFUSED = {
    "add_key": (errno.ENOSYS, 248, 217),  # The person's kernel keyring is inherited.
    "request_key": (errno.ENOSYS, 249, 218),
    "keyctl": (errno.ENOSYS, 250, 219),
    "ptrace": (errno.EPERM, 101, 117),  # The first process must stay set to die with Fabr.
    "process_vm_writev": (errno.EPERM, 311, 271),
    "io_uring_setup": (errno.ENOSYS, 425, 425),  # It opens sockets unseen by this filter.
    "fallocate": (errno.EOPNOTSUPP, 285, 47),  # It fills a disk between two looks of the watchdog.
    "memfd_create": (errno.ENOSYS, 319, 279),  # These two hold memory that is counted for no process.
    "shmget": (errno.ENOSYS, 29, 194),
}
# Each processor's column above, its audit code, and its number for `socket`.
PROCESSORS = {"x86_64": (1, 0xC000003E, 41), "aarch64": (2, 0xC00000B7, 198)}
# A network namespace confines these, but not all others: a vsock leads to a virtual machine's host.
_FAMILIES = (socket.AF_UNIX, socket.AF_INET, socket.AF_INET6, 16)  # The last is netlink, unnamed off Linux.

_LOAD, _IF_EQUAL, _IF_AT_LEAST, _RETURN = 0x20, 0x15, 0x35, 0x06
_NUMBER, _PROCESSOR, _FIRST_ARGUMENT = 0, 4, 16
_ALLOW, _FAIL = 0x7FFF0000, 0x00050000
_FIRST_X32_CALL = 0x40000000


def seccomp_filter() -> bytes:
    column, processor, socket_call = PROCESSORS[platform.machine()]
    steps = [_step(_LOAD, _PROCESSOR), _step(_IF_EQUAL, processor, skip_if_so=1), _step(_RETURN, _FAIL | errno.ENOSYS)]
    steps += [_step(_LOAD, _NUMBER), _return_if(_IF_AT_LEAST, _FIRST_X32_CALL, _FAIL | errno.ENOSYS)]
    steps += [_return_if(_IF_EQUAL, row[column], _FAIL | row[0]) for row in _REFUSED.values()]
    steps += [_step(_IF_EQUAL, socket_call, skip_if_so=1), _step(_RETURN, _ALLOW), _step(_LOAD, _FIRST_ARGUMENT)]
    steps += [_return_if(_IF_EQUAL, family, _ALLOW) for family in _FAMILIES]
    return b"".join([*steps, _step(_RETURN, _FAIL | errno.EAFNOSUPPORT)])


def _return_if(test: int, value: int, verdict: int) -> bytes:
    return _step(test, value, skip_if_not=1) + _step(_RETURN, verdict)


def _step(code: int, value: int, skip_if_so: int = 0, skip_if_not: int = 0) -> bytes:
    return struct.pack("HBBI", code, skip_if_so, skip_if_not, value)
