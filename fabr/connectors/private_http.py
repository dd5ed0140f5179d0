"""Keeps the credentials in HTTP and MCP traffic out of the log, and away from proxies."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import httpx2

_HTTP = ("httpx2", *(f"httpcore2.{part}" for part in ("connection", "http11", "http2", "proxy", "socks")))
_is_quiet = ContextVar("is_quiet", default=False)


@contextmanager
def without_logging() -> Iterator[None]:
    """Silences the HTTP and MCP libraries, which log URLs and headers, in this task and those that it starts.
    Import the MCP SDK first, because each of its loggers needs its own filter."""
    of_sdk = [name for name in list(logging.root.manager.loggerDict) if name.startswith("mcp.")]
    for name in (*_HTTP, *of_sdk, "client"):  # "client" is the logger of the SDK's session.
        logging.getLogger(name).addFilter(_may_log)
    before = _is_quiet.set(True)
    try:
        yield
    finally:
        _is_quiet.reset(before)


def new_client(**options: Any) -> "httpx2.AsyncClient":
    """Plain http bypasses any proxy, because the proxy could read the credential."""
    import httpx2

    return httpx2.AsyncClient(mounts={"http://": None}, **options)


def _may_log(record: logging.LogRecord) -> bool:
    return not _is_quiet.get()
