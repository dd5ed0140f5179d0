"""A proxy in front of Temporal's UI: `python -m fabr.engine.ui_guard ADDRESS UI_ADDRESS [COMMAND...]`.

The UI answers to any `Host`, so a web page could read it by pointing its own name at this machine (DNS rebinding).
The proxy passes on only the requests that name this machine. With a COMMAND, this process becomes that command, and
the proxy runs in a child that ends with it.
"""

import os
import shutil
import socket
import sys
import threading
import time
from contextlib import closing, suppress
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from fabr.core.loopback import is_this_machine

_ABOUT_ONE_CONNECTION = ("connection", "keep-alive", "transfer-encoding")

Address = tuple[str, int]


class _Guard(ThreadingHTTPServer):
    request_queue_size = 128  # The UI asks for many scripts at once.

    def __init__(self, address: Address, ui: Address) -> None:
        super().__init__(address, _Handler, bind_and_activate=False)
        self.ui = ui
        self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        self.socket.bind(address)  # `server_bind` would look up this machine's name, which can take seconds.

    def serve_once_the_ui_is_up(self) -> None:
        """Whoever waits for this port to open can then use the UI."""
        while True:
            with suppress(OSError), socket.create_connection(self.ui, timeout=1):
                break
            time.sleep(0.05)
        self.server_activate()
        self.serve_forever(poll_interval=3600)


class _Handler(BaseHTTPRequestHandler):
    server: _Guard

    def pass_on(self) -> None:
        length = self.headers.get("Content-Length", "0")
        if not is_this_machine(self.headers.get("Host", "")):
            self.send_error(HTTPStatus.FORBIDDEN, explain="Use the link from `fabr history`")
        elif not length.isdecimal() or "Transfer-Encoding" in self.headers:
            self.send_error(HTTPStatus.LENGTH_REQUIRED)
        else:
            with suppress(ConnectionError), closing(HTTPConnection(*self.server.ui)) as ui:  # A tab may be closed.
                self._relay(ui, self.rfile.read(int(length)))

    do_GET = do_HEAD = do_POST = do_PUT = do_PATCH = do_DELETE = pass_on

    def _relay(self, ui: HTTPConnection, body: bytes) -> None:
        try:
            ui.request(self.command, self.path, body or None, dict(self.headers))
            response = ui.getresponse()
        except (OSError, HTTPException):
            self.send_error(HTTPStatus.BAD_GATEWAY, explain="Temporal's UI does not answer")
            return
        self.send_response_only(response.status)
        for name, value in response.getheaders():
            if name.lower() not in _ABOUT_ONE_CONNECTION:
                self.send_header(name, value)
        self.end_headers()
        shutil.copyfileobj(response, self.wfile)

    def log_message(self, format: str, *arguments: object) -> None:
        """Requests are not logged."""


def _address(text: str) -> Address:
    host, _, port = text.rpartition(":")
    return host, int(port)


def main(address: str, ui_address: str, *command: str) -> None:
    guard = _Guard(_address(address), _address(ui_address))
    if not command:
        guard.serve_once_the_ui_is_up()
        return
    reading_end, writing_end = os.pipe()
    if os.fork():
        os.set_inheritable(writing_end, True)
        os.execv(command[0], command)
    os.close(writing_end)
    threading.Thread(target=guard.serve_once_the_ui_is_up, daemon=True).start()
    os.read(reading_end, 1)  # Nothing is written, so it returns when the command ends.


if __name__ == "__main__":
    main(*sys.argv[1:])
