"""Keeps what the MCP SDK sends and hears from onlookers: the log, and proxies."""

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
def quietly() -> Iterator[None]:
    """For this task and those it starts. Import the SDK first: a filter covers one logger, and not its children."""
    of_sdk = [name for name in list(logging.root.manager.loggerDict) if name.startswith("mcp.")]
    for name in (*_HTTP, *of_sdk, "client"):  # The last is the SDK's name for its session.
        logging.getLogger(name).addFilter(_may_log)
    before = _is_quiet.set(True)
    try:
        yield
    finally:
        _is_quiet.reset(before)


def new_client(**options: Any) -> "httpx2.AsyncClient":
    """Plain http goes direct. It carries a credential only to loopback, and a proxy would read it."""
    import httpx2

    return httpx2.AsyncClient(mounts={"http://": None}, **options)


def _may_log(record: logging.LogRecord) -> bool:
    return not _is_quiet.get()
