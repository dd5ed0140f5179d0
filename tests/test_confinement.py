"""What each back end makes of the description of a sandbox."""

import socket
from contextlib import contextmanager, suppress
from threading import Event, Thread

import pytest

from fabr.sandbox.layout import Bind, View
from fabr.sandbox.limits import Limits
from fabr.sandbox.machine import probe
from fabr.sandbox.process import Jail
from tests.test_sandbox import python, write


@pytest.fixture
async def machine():
    return await probe(["python3"], [])


@pytest.fixture
def run(machine, tmp_path):
    def run(command, *binds, proxy=None):
        view = View(machine.view.installs, environment=machine.view.environment, proxy=proxy)
        return Jail(machine.backend, view, tmp_path / "run").run(command, binds, Limits(seconds=20), Event())

    return run


def test_hidden_paths_cannot_be_read_inside_a_bound_tree(run, tmp_path):
    write(tmp_path / "real", {"lib/a.js": "open\n", "lib/.env": "hunter2", "keys/hunter2.txt": "hunter2"})
    (tmp_path / "copy/vendor").mkdir(parents=True)
    bound = Bind(tmp_path / "real", "/work/vendor", hidden=["lib/.env", "keys", "vanished"])
    command = "cat vendor/lib/a.js; ls vendor/; exec 2>&-; cat vendor/lib/.env; ls vendor/keys; grep -r hunter2 vendor/"
    ended = run(f"{command}; echo x > vendor/lib/a.js", Bind(tmp_path / "copy", "/work", writable=True), bound)
    assert ended.output in ("open\nkeys\nlib\n", "open\nlib\n")  # A mount leaves the name, and Landlock does not.
    assert (tmp_path / "real/lib/a.js").read_text() == "open\n"
    assert not (tmp_path / "copy/vendor").is_symlink() and not any((tmp_path / "copy/vendor").iterdir())


class Echo:
    """A proxy that answers one request with its first line."""

    def environment(self, port):
        return {"http_proxy": f"http://127.0.0.1:{port}"}

    @contextmanager
    def serving(self, listener):
        def answer():
            with suppress(OSError), listener.accept()[0] as client:
                client.sendall(b"HTTP/1.0 200 OK\r\n\r\n" + client.recv(4096).splitlines()[0])

        Thread(target=answer, daemon=True).start()
        yield
        listener.shutdown(socket.SHUT_RDWR)


def test_only_the_proxy_can_be_reached(run):
    fetch = python("import urllib.request as r; print(r.urlopen('http://index.test/a').read().decode())")
    with socket.create_server(("127.0.0.1", 0)) as other:
        assert run(fetch, proxy=Echo()).output.strip() == "GET http://index.test/a HTTP/1.1"
        direct = python(f"import socket; socket.create_connection({other.getsockname()})")
        assert "ConnectionRefusedError" in run(direct, proxy=Echo()).output
