"""The way to a host that the agent named. The sandbox's proxy and `fetch_page` both take it, so they share one rule."""

import asyncio
import ipaddress
import socket
import urllib.request
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import SplitResult, urlsplit

from fabr.core.hosts import Host

_NAT64 = ipaddress.ip_network("64:ff9b::/96")
_PRIVATE_ENDINGS = (".localhost", ".local", ".internal", ".home.arpa")


class Stopped(Exception):
    """The request goes no further. `why` completes "Fabr did not connect to HOST, because …"."""

    def __init__(self, status: int, why: str) -> None:
        self.status = status
        self.why = why

    def told_of(self, host: Host) -> str:
        return f"Fabr did not connect to {host.short}, because {self.why}."


@dataclass(frozen=True)
class Route:
    addresses: list[str]  # Connect to these, and never to the name, which could lead elsewhere by now.
    proxy: SplitResult | None  # The person's own. It is given the name, because many refuse an address.


class Router:
    """`private_hosts` are those that the person allows to have a private address. Each name is looked up once."""

    def __init__(self, private_hosts: Sequence[Host]) -> None:
        self._private_hosts = private_hosts
        self._addresses: dict[str, list[str]] = {}

    def may_be_private(self, host: Host) -> bool:
        return Host(host.name) in self._private_hosts or host in self._private_hosts

    def check_as_written(self, host: Host) -> None:
        """Looks nothing up, because a look-up already tells a name server something."""
        with suppress(ValueError):
            self._require_allowed(host, is_public(host.name))

    async def route(self, scheme: str, host: Host) -> Route:
        """Raises Stopped."""
        if host.name not in self._addresses:
            with suppress(OSError):
                found = await asyncio.get_running_loop().getaddrinfo(host.name, None, type=socket.SOCK_STREAM)
                self._addresses.setdefault(host.name, list(dict.fromkeys(str(one[4][0]) for one in found)))
        addresses = self._addresses.get(host.name, [])
        self._require_allowed(host, all(map(is_public, addresses)))
        proxy = _own_proxy(scheme, host, addresses)
        if not addresses and not proxy:
            raise Stopped(502, "its name was not found")
        if not addresses:  # Behind a proxy, a machine may have no name server, so there is only the name to go by.
            self._require_allowed(host, "." in host.name and not host.name.endswith(_PRIVATE_ENDINGS))
        return Route(addresses, proxy)

    def _require_allowed(self, host: Host, is_on_the_internet: bool) -> None:
        if not is_on_the_internet and not self.may_be_private(host):
            raise Stopped(403, "it has a private address, and FABR_PRIVATE_HOSTS does not name it")


def is_public(text: str) -> bool:
    address = ipaddress.ip_address(text)
    if isinstance(address, ipaddress.IPv6Address):
        if address in _NAT64:
            return is_public(str(ipaddress.IPv4Address(address.packed[-4:])))
        if inside := address.ipv4_mapped or address.sixtofour:
            return is_public(str(inside))
        if address.is_site_local:
            return False
    return address.is_global and not address.is_multicast and not address.is_reserved


def _own_proxy(scheme: str, host: Host, addresses: list[str]) -> SplitResult | None:
    """The person's own proxy, unless this host goes past it."""
    url = urllib.request.getproxies().get(scheme)
    is_here = any(ipaddress.ip_address(address).is_loopback for address in addresses)
    if not url or is_here or urllib.request.proxy_bypass(str(host)):
        return None
    proxy = urlsplit(url if "://" in url else f"http://{url}")
    if proxy.scheme != "http":
        raise Stopped(502, "the address of your own proxy does not start with http://")
    return proxy
