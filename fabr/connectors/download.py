"""One read of an address that the model chose. It sends no cookie, login or key, and checks every redirect."""

import asyncio
from collections.abc import Sequence
from contextlib import aclosing, suppress
from typing import TYPE_CHECKING

from fabr.connectors import http
from fabr.connectors.connector import Declined
from fabr.connectors.private_http import without_logging
from fabr.core.errors import Refused
from fabr.core.hosts import WEB_PORTS, Host
from fabr.core.text import size
from fabr.system.routes import Router, Stopped

if TYPE_CHECKING:
    import httpx2

REDIRECTS = 10
SECONDS = 60

_CONNECT_SECONDS = 10
_MOVED = (301, 302, 303, 307, 308)
_HEADERS = {
    "User-Agent": "Mozilla/5.0 (compatible; Fabr)",
    "Accept": "text/html, */*;q=0.8",
    "Accept-Encoding": "gzip, deflate",
}


def parsed(address: str, base: str = "") -> "tuple[httpx2.URL, Host]":
    """The grant and the connection both take the host from here, so they cannot read an address in two ways."""
    import httpx2  # Imported late, because most commands do not need it.

    with suppress(httpx2.InvalidURL, ValueError):
        url = httpx2.URL(base).join(address.strip()).copy_with(fragment=None)
        if url.userinfo:
            raise Refused("An address with a user name or a password is not fetched.")
        if url.scheme in WEB_PORTS:
            host = Host.of(url.netloc.decode())
            return url, Host(host.name, host.port or WEB_PORTS[url.scheme])
    raise Refused("Only a whole address that begins with https:// or http:// is fetched.")


async def get(address: str, private_hosts: Sequence[Host]) -> tuple[list[str], http.Response]:
    """Returns the addresses that were asked, in order, and the last one's response, whatever its status.

    Every failure is `Declined`, because a read that gave nothing leaves the person nothing to look into.
    """
    router, asked = Router(private_hosts), list[str]()
    try:
        async with asyncio.timeout(SECONDS):
            while len(asked) <= REDIRECTS:
                url, host = parsed(address, asked[-1] if asked else "")
                if str(url) in asked:
                    raise Declined("The site redirects in a circle. It may want cookies, which Fabr does not keep.")
                response = await _get_one(url, host, router)
                asked.append(str(url))
                if not _is_redirect(response):
                    return asked, response
                address = response.headers["location"]
    except TimeoutError:
        raise Declined(f"The page did not come within {SECONDS:g} seconds.") from None
    except (Stopped, Refused) as error:
        why = error.told_of(host) if isinstance(error, Stopped) else str(error)
        raise Declined(f"The site's redirect was not followed. {why}" if asked else why) from None
    raise Declined(f"The site redirected more than {REDIRECTS} times.")


def _is_redirect(response: http.Response) -> bool:
    return response.status in _MOVED and "location" in response.headers


async def _get_one(url: "httpx2.URL", host: Host, router: Router) -> http.Response:
    import httpx2

    from fabr.llm.api_errors import is_untrusted_certificate

    route = await router.route(url.scheme, host)
    headers = {"Host": url.netloc.decode(), **_HEADERS}
    options = {"sni_hostname": host.name, "timeout": {"connect": _CONNECT_SECONDS}}
    why = "your own proxy did not answer" if route.proxy else "it did not answer"
    for target in [url] if route.proxy else [url.copy_with(host=address) for address in route.addresses]:
        try:
            with without_logging():
                # Unlike a client, a transport knows no cookies and no logins, and makes no request of its own.
                async with httpx2.AsyncHTTPTransport(proxy=route.proxy.geturl() if route.proxy else None) as transport:
                    request = httpx2.Request("GET", target, headers=headers, extensions=options)
                    return await _read(await transport.handle_async_request(request))
        except (httpx2.ConnectError, httpx2.ConnectTimeout) as error:  # Nothing was sent, so try the next address.
            if is_untrusted_certificate(error):
                why = http.reason_for(error)
        except httpx2.ProxyError as error:
            why = http.reason_for(error)
        except Declined:
            raise
        except Exception as error:  # TLS and decoders raise their own types, whose words may quote the address.
            raise Declined(f"No whole reply came from {host.short} ({http.reason_for(error)}).") from None
    raise Stopped(502, why)


async def _read(incoming: "httpx2.Response") -> http.Response:
    async with aclosing(incoming):
        head = http.Response(incoming.status_code, dict(incoming.headers), b"")
        if _is_redirect(head):
            return head
        body, stated = bytearray(), int(incoming.headers.get("content-length", 0))
        async for chunk in incoming.aiter_bytes():  # It unpacks a megabyte at a time.
            body += chunk
            if max(len(body), stated) > http.REPLY_BYTES:
                raise Declined(f"The page is over the limit of {size(http.REPLY_BYTES)}.")
        return http.Response(head.status, head.headers, bytes(body))
