"""The only way from a sandbox to the network: an HTTP proxy that reaches the listed hosts, and counts the traffic."""

import asyncio
import base64
import secrets
import socket
import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from urllib.parse import SplitResult, unquote, urlsplit

import h11

from fabr.core.hosts import Host
from fabr.core.text import counted, size
from fabr.system.routes import Router, Stopped

_CHUNK_BYTES = 1 << 16
_CONNECT_SECONDS = 15
_MOST_CONNECTIONS = 128  # At one time, because each takes two of the worker's open files.
_MOST_REFUSALS = 20  # That are listed.
_FOR_ONE_HOP = (b"connection", b"keep-alive", b"proxy-authorization", b"proxy-connection", b"upgrade", b"host")


@dataclass
class Traffic:
    connections: int = 0
    sent: int = 0
    received: int = 0


class _Peer:
    """One end of a connection, which is read as HTTP until it becomes a tunnel."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, http: h11.Connection) -> None:
        self.reader = reader
        self.writer = writer
        self.http = http
        self.traffic = Traffic()

    async def read(self) -> bytes:
        data = await self.reader.read(_CHUNK_BYTES)
        self.traffic.received += len(data)
        return data

    async def write(self, data: bytes) -> None:
        self.traffic.sent += len(data)
        self.writer.write(data)
        await self.writer.drain()

    async def next_event(self) -> h11.Event:
        while not isinstance(event := self.http.next_event(), h11.Event):
            if event is h11.PAUSED:
                return h11.ConnectionClosed()
            self.http.receive_data(await self.read())
        return event

    async def send(self, event: h11.Event) -> None:
        await self.write(self.http.send(event) or b"")


class Proxy:
    """Make one for each run. `private_hosts` are those that the person allows to have a private address."""

    def __init__(self, hosts: Sequence[Host], private_hosts: Sequence[Host] = ()) -> None:
        self.traffic: dict[Host, Traffic] = {}
        self.refused: dict[Host, str] = {}
        self._hosts = hosts
        self._router = Router(private_hosts)
        # Where it listens on the machine's own loopback, this keeps other programs out.
        self._login = f"fabr:{secrets.token_hex(16)}"

    def environment(self, port: int) -> dict[str, str]:
        names = ("HTTP_PROXY", "HTTPS_PROXY", "http_proxy", "https_proxy")
        return dict.fromkeys(names, f"http://{self._login}@127.0.0.1:{port}")

    def refusals(self) -> list[str]:
        return [f"Fabr did not connect to {host}, because {why}." for host, why in self.refused.items()]

    def report(self) -> str:
        reached = [
            f"{host}: {counted(one.connections, 'connection')}, {size(one.sent)} sent, {size(one.received)} received."
            for host, one in self.traffic.items()
        ]
        return " ".join([*(reached or ["No host was reached."]), *self.refusals()])

    @contextmanager
    def serving(self, listener: socket.socket) -> Iterator[None]:
        """Serves in a thread of its own. Afterwards the listener and every connection are closed."""
        loop, stop = asyncio.new_event_loop(), asyncio.Event()
        thread = threading.Thread(target=loop.run_until_complete, args=[self._serve(listener, stop)], daemon=True)
        thread.start()
        try:
            yield
        finally:
            loop.call_soon_threadsafe(stop.set)
            thread.join()
            loop.close()
            listener.close()

    async def _serve(self, listener: socket.socket, stop: asyncio.Event) -> None:
        loop, room = asyncio.get_running_loop(), asyncio.Semaphore(_MOST_CONNECTIONS)
        tasks: set[asyncio.Task[None]] = set()

        async def accept() -> None:
            while await room.acquire():
                connection, _ = await loop.sock_accept(listener)
                tasks.add(task := asyncio.create_task(self._answer(connection)))
                task.add_done_callback(tasks.discard)
                task.add_done_callback(lambda _: room.release())

        listener.setblocking(False)
        tasks.add(asyncio.create_task(accept()))
        await stop.wait()
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _answer(self, connection: socket.socket) -> None:
        """One connection carries one request, so a client cannot turn to another host after the check."""
        with ExitStack() as stack, suppress(OSError, h11.ProtocolError, ValueError):
            client = _Peer(*await asyncio.open_connection(sock=connection), h11.Connection(h11.SERVER))
            stack.callback(client.writer.transport.abort)
            client.writer.transport.set_write_buffer_limits(0)  # So that nothing is left to send at the end.
            if not isinstance(request := await client.next_event(), h11.Request):
                return
            if not secrets.compare_digest(dict(request.headers).get(b"proxy-authorization", b""), _basic(self._login)):
                await _say(client, 407, "The proxy needs its password.", ("Proxy-Authenticate", "Basic"))
                return
            target = request.target.decode()
            url = urlsplit(f"https://{target}" if request.method == b"CONNECT" else target)
            if url.scheme != "http" and request.method != b"CONNECT":
                await _say(client, 400, "The proxy takes a CONNECT or a full http:// address.")
                return
            named = Host.of(url.geturl())
            host = Host(named.name, named.port or (80 if url.scheme == "http" else 443))
            try:
                await self._carry(client, request, url, host, stack)
            except Stopped as stopped:
                if len(self.refused) < _MOST_REFUSALS:
                    self.refused[host.short] = stopped.why
                await _say(client, stopped.status, stopped.told_of(host))

    async def _carry(self, client: _Peer, request: h11.Request, url: SplitResult, host: Host, stack: ExitStack) -> None:
        if not host.is_among(self._hosts):
            raise Stopped(403, "it is not among the allowed hosts")
        route = await self._router.route(url.scheme, host)
        if upstream := route.proxy:
            server = await _connect([upstream.hostname or ""], upstream.port or 80, "your own proxy")
        else:
            server = await _connect(route.addresses, host.port, "it")
        stack.callback(server.writer.transport.abort)
        server.traffic = self.traffic.setdefault(host.short, Traffic())
        server.traffic.connections += 1
        login = []
        if upstream and upstream.username:
            login = [(b"Proxy-Authorization", _basic(unquote(f"{upstream.username}:{upstream.password or ''}")))]
        if request.method == b"CONNECT":
            if upstream:
                await _open_tunnel(server, host, login)
            await client.send(h11.Response(status_code=200, headers=[]))
            await _tunnel(client, server)
            return
        authority = str(Host(host.name) if host.port == 80 else host)
        path = (url.path or "/") + (f"?{url.query}" if url.query else "")
        headers = [(b"Host", authority.encode()), *_passed_on(request), *login]
        target = f"http://{authority}{path}" if upstream else path
        await server.send(h11.Request(method=request.method, target=target, headers=headers))
        await _pass_message(client, server)
        await _pass_message(server, client)


async def _connect(addresses: list[str], port: int | None, who: str) -> _Peer:
    for address in addresses:
        with suppress(OSError):
            async with asyncio.timeout(_CONNECT_SECONDS):
                return _Peer(*await asyncio.open_connection(address, port), h11.Connection(h11.CLIENT))
    raise Stopped(502, f"{who} did not answer")


async def _open_tunnel(upstream: _Peer, host: Host, login: list[tuple[bytes, bytes]]) -> None:
    headers = [(b"Host", str(host).encode()), *login]
    await upstream.send(h11.Request(method="CONNECT", target=str(host), headers=headers))
    await upstream.send(h11.EndOfMessage())
    reply = await upstream.next_event()
    if not isinstance(reply, h11.Response) or reply.status_code != 200:
        raise Stopped(502, "your own proxy refused it")


async def _tunnel(client: _Peer, server: _Peer) -> None:
    async def pass_bytes(source: _Peer, target: _Peer) -> None:
        with suppress(OSError):
            await target.write(source.http.trailing_data[0])
            while data := await source.read():
                await target.write(data)
        with suppress(OSError):
            target.writer.write_eof()

    await asyncio.gather(pass_bytes(client, server), pass_bytes(server, client))


async def _pass_message(source: _Peer, target: _Peer) -> None:
    """Passes on the rest of one request or response."""
    while True:
        event = await source.next_event()
        if isinstance(event, h11.Response):
            event = h11.Response(status_code=event.status_code, headers=_passed_on(event), reason=event.reason)
        await target.send(event)
        if isinstance(event, h11.EndOfMessage | h11.ConnectionClosed):
            return


def _passed_on(message: h11.Request | h11.Response) -> list[tuple[bytes, bytes]]:
    kept = [(name, value) for name, value in message.headers.raw_items() if name.lower() not in _FOR_ONE_HOP]
    return [*kept, (b"Connection", b"close")]


async def _say(client: _Peer, status: int, text: str, *headers: tuple[str, str]) -> None:
    # The text is the reason too, because most programs show nothing else of a proxy's answer.
    every = [*headers, ("Content-Length", "0"), ("Connection", "close")]
    await client.send(h11.Response(status_code=status, headers=every, reason=text))


def _basic(login: str) -> bytes:
    return b"Basic " + base64.b64encode(login.encode())
