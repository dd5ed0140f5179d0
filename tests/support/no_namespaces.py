"""Runs a program as Docker's default seccomp rules would: `python no_namespaces.py PROGRAM WORD...`"""

import ctypes
import errno
import os
import sys

_REFUSED = "unshare setns mount umount2 pivot_root pidfd_getfd kcmp bpf keyctl io_uring_setup perf_event_open"
_ALLOW, _FAIL, _MASKED_EQUAL, _NEW_USER_NAMESPACE = 0x7FFF0000, 0x00050000, 7, 0x10000000


def refuse_namespaces():
    """For good, in this process and all that it starts."""
    library = ctypes.CDLL("libseccomp.so.2")
    library.seccomp_init.restype = ctypes.c_void_p
    rules = ctypes.c_void_p(library.seccomp_init(_ALLOW))

    def refuse(name, error, condition=None):
        number = library.seccomp_syscall_resolve_name(name.encode())
        assert library.seccomp_rule_add_array(rules, _FAIL | error, number, int(bool(condition)), condition) == 0

    for name in _REFUSED.split():
        refuse(name, errno.EPERM)
    refuse("clone3", errno.ENOSYS)
    refuse("clone", errno.EPERM, (ctypes.c_uint64 * 3)(_MASKED_EQUAL << 32, _NEW_USER_NAMESPACE, _NEW_USER_NAMESPACE))
    assert library.seccomp_load(rules) == 0


if __name__ == "__main__":
    refuse_namespaces()
    os.execvp(sys.argv[1], sys.argv[1:])
