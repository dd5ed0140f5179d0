"""A source's `config.json`, and how a todo names a source."""

import json
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.core.text import one_line, shorten

SOURCES = Location("sources")
RETIRED = "~"  # It marks the ledger's name for a place that a source used to point to.
SLUG = re.compile(r"[a-z0-9][a-z0-9-]{0,62}")

_MENTION = re.compile(r"(?<![\w.@/+-])@([a-z0-9](?:[a-z0-9-]*[a-z0-9])?)(?![\w@])", re.IGNORECASE)
SERVICE_TYPES = ("api", "mcp")

_NEEDED = {"local": ("path",), "ssh": ("host", "path")}
_OFF = (False, "false", "no", "off", "0")


@dataclass(frozen=True)
class Target:
    """Where a source points. A local path is resolved, and a remote one is as it was typed."""

    path: Path
    host: str = ""
    service: str = ""  # For an API or MCP source instead: its address, with a digest of all its settings.


@dataclass(frozen=True)
class Service:
    """A source that is called, and not read: its `type` is `api` or `mcp`, and `settings` is its config's block."""

    slug: str
    type: str
    settings: Mapping[str, Any]
    workspace: str = ""  # Its id.


@dataclass(frozen=True)
class Config:
    name: str
    type: str
    path: str  # As it is written.
    format: str
    enabled: bool
    host: str = ""
    id: str = ""
    service: Service | None = None

    @classmethod
    def decode(cls, slug: str, data: bytes, workspace: str = "") -> "Config":
        where = config_of(slug)
        fields = _by_key(json_in(data, where))
        kind = _text(fields, "type").lower()
        block = _by_key(fields.get(kind))
        if not kind:
            raise FabrError(f"{where} has no `type`", "Make it `local`, `ssh`, `api` or `mcp`.")
        if key := next((key for key in _NEEDED.get(kind, ()) if not _text(block, key)), None):
            raise FabrError(f"{where} has no `{kind}.{key}`", "Add it, or remove the source and add it again.")
        service = Service(slug, kind, fields[kind], workspace) if kind in SERVICE_TYPES and block else None
        if kind in SERVICE_TYPES and not service:
            raise FabrError(f"{where} has no `{kind}` block", "Add it, or remove the source and add it again.")
        is_on = not is_off(fields.get("enabled", True))
        name, format = _text(fields, "name") or slug, _text(block, "format") or "filesystem"
        host = _text(block, "host") if kind == "ssh" else ""
        return cls(name, kind, _text(block, "path"), format, is_on, host, _text(fields, "id"), service)

    @property
    def is_folder(self) -> bool:
        return self.type in _NEEDED


def json_in(data: bytes, where: Location | Path) -> Any:
    try:
        return json.loads(data.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise FabrError(f"{where} is not UTF-8 text", "Save it as UTF-8.") from None
    except json.JSONDecodeError as error:
        fix = "JSON has no comments, single quotes or trailing commas, and a backslash must be doubled."
        raise FabrError(f"{where}:{error.lineno}: this is not JSON ({error.msg.lower()})", fix) from None
    except (RecursionError, ValueError):
        raise FabrError(f"{where} is nested too deeply, or holds too long a number", "Simplify it.") from None


def is_off(value: Any) -> bool:
    return (value.strip().lower() if isinstance(value, str) else value) in _OFF


def folder_block(host: str, path: str, format: str) -> tuple[str, dict[str, str]]:
    return "ssh" if host else "local", ({"host": host} if host else {}) | {"path": path, "format": format}


def new_config(slug: str, source_id: str, kind: str, block: Mapping[str, Any]) -> bytes:
    fields = {"id": source_id, "name": slug, "slug": slug, "provider": kind, "type": kind, "enabled": True, kind: block}
    return json.dumps(fields, indent=2, ensure_ascii=False).encode() + b"\n"


def remote_in(text: str) -> Target | None:
    """Reads `host:path` as scp does. None for any other text."""
    found = re.fullmatch(r"((?:[^\s/@:]+@)?[\w][\w.-]*):(?!//)(.*)", text, re.DOTALL)
    return Target(Path(found[2] or "~"), found[1]) if found else None


def checked_slug(slug: str) -> str:
    plain = slug.strip().removeprefix("@").lower()
    if not plain:
        raise FabrError("The source has no name", "Give it one that todos can put after @, such as `my-vault`.")
    if not SLUG.fullmatch(plain) or plain.endswith("-"):
        rule = "up to 63 of the letters a to z, digits, and hyphens between them"
        cause = f"“{shorten(one_line(slug), 80)}” cannot name a source, because a name has {rule}"
        raise FabrError(cause, f"Give it one such as `{nearest_slug(plain) or 'my-vault'}`.")
    return plain


def nearest_slug(name: str) -> str:
    """It is empty if the name has no Latin letter or digit."""
    letters = unicodedata.normalize("NFKD", name.casefold()).encode("ascii", "ignore").decode()
    return "-".join(re.findall("[a-z0-9]+", letters))[:63].rstrip("-")


def mentions(text: str) -> list[str]:
    return list(dict.fromkeys(found.lower() for found in _MENTION.findall(text)))


def config_of(slug: str) -> Location:
    return SOURCES / slug / "config.json"


def guide_of(slug: str) -> Location:
    return SOURCES / slug / "guide.md"


def _by_key(value: Any) -> dict[str, Any]:
    return {key.strip().lower(): item for key, item in value.items()} if isinstance(value, dict) else {}


def _text(fields: dict[str, Any], key: str) -> str:
    return value.strip() if isinstance(value := fields.get(key), str) else ""
