"""Ends with the code 0 if this user can make the namespaces that bubblewrap needs."""

import ctypes
import sys

_NEW_USER, _NEW_NETWORK = 0x10000000, 0x40000000


def main() -> None:
    unshare = ctypes.CDLL(None).unshare
    sys.exit(unshare(_NEW_USER) or unshare(_NEW_NETWORK))  # AppArmor allows the first, and then refuses the second.
