"""Makes a listening socket in the network namespace of a process, and hands it back over a Unix socket."""

import ctypes
import fcntl
import os
import socket
import sys

_OWNER_OF_NAMESPACE = 0xB701  # NS_GET_USERNS


def main(pid: int, port: int, channel: int) -> None:
    network = os.open(f"/proc/{pid}/ns/net", os.O_RDONLY)
    for namespace in (fcntl.ioctl(network, _OWNER_OF_NAMESPACE), network):
        if ctypes.CDLL(None, use_errno=True).setns(namespace, 0):
            sys.exit(f"its network could not be joined: {os.strerror(ctypes.get_errno())}")
    listener = socket.create_server(("127.0.0.1", port))
    socket.send_fds(socket.socket(fileno=channel), [b"listener"], [listener.fileno()])
    os.write(1, b"\0")
