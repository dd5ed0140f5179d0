"""Hosts as grants, approvals and settings name them: `NAME` or `NAME:PORT`."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urlsplit

WEB_PORTS = {"http": 80, "https": 443}

_NAME = re.compile(r"[a-z0-9_-]+(\.[a-z0-9_-]+)*|[0-9a-f.]*:[0-9a-f:.]+")
_START_OF_URL = re.compile(r"https?://(?:[^\s/@'\"`]{1,500}@)?([\w.:\[\]-]{1,300})", re.IGNORECASE)


class Host(NamedTuple):
    name: str
    port: int | None = None

    @classmethod
    def of(cls, text: str) -> "Host":
        """From a host or a URL. Raises ValueError."""
        with suppress(ValueError):
            parts = urlsplit(text.strip() if "://" in text else f"//{text.strip()}")
            name = (parts.hostname or "").removesuffix(".").encode("idna").decode()
            if _NAME.fullmatch(name) and parts.port != 0:
                return cls(name, parts.port)
        raise ValueError("a host is a name such as example.com or example.com:8443, with no wildcard")

    def __str__(self) -> str:
        name = f"[{self.name}]" if ":" in self.name else self.name
        return f"{name}:{self.port}" if self.port else name

    @property
    def short(self) -> "Host":
        """Without the port, if that goes without saying."""
        return Host(self.name) if self.port in WEB_PORTS.values() else self

    def is_among(self, hosts: Iterable["Host"]) -> bool:
        """A name alone stands for its two web ports."""
        return any(host in (self, self.short) for host in hosts)


def checked(text: str) -> str:
    return str(Host.of(text))


def in_urls(text: str) -> list[Host]:
    """The hosts of the URLs that are spelled out in a text, each once."""
    found = []
    for authority in _START_OF_URL.findall(text):
        with suppress(ValueError):
            found.append(Host.of(authority).short)
    return list(dict.fromkeys(found))


def listed(hosts: Iterable[Host]) -> str:
    return ", ".join(map(str, hosts))
