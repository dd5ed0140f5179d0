"""Storing and removing keys and data bank values. No function here returns a stored value."""

import difflib
import re

from fabr.core.errors import FabrError
from fabr.core.source_config import checked_slug, config_of
from fabr.home import bank
from fabr.home.home import Home
from fabr.workspace import secrets, sources
from fabr.workspace.workspace import Workspace

_VALUE_CHARS = 10_000
_SHORTEST_BANK_VALUE = 4


async def set_key(home: Home, workspace: Workspace | None, name: str, value: str) -> str:
    name = await _key_name(workspace, name)
    home.credentials.set(name, checked_key(value))
    return name


def checked_key(value: str) -> str:
    key = _checked(value)
    if not key.isprintable() or not key:
        raise FabrError("A key is one line of text", "Copy it again.")
    return key


def keys(home: Home) -> dict[str, str]:
    """The name of each key, and where it is kept."""
    return {name: place for name, place in home.credentials.places().items() if name != bank.KEY_NAME}


def where_kept(home: Home, name: str) -> str:
    return f"{home.credentials.file}, as plain text" if keys(home)[name] == "file" else "the keyring"


def remove_key(home: Home, name: str) -> list[str]:
    """Returns the names that it removed. `@slug` removes that source's keys and tokens for every address."""
    matching = [key for key in keys(home) if name.lower() in (key.lower(), key.partition(" ")[0].lower())]
    if not matching:
        raise FabrError(f"There is no stored key named {name}", "See them with `fabr key list`.")
    for key in matching:
        home.credentials.remove(key)
    return matching


def set_value(home: Home, name: str, value: str) -> str:
    name = name.strip().lower()
    if not re.fullmatch(r"[\w-]{1,60}", name):
        raise FabrError("A value's name is up to 60 letters, digits, `_` and `-`", "Try one such as `passport`.")
    if len(value := _checked(value)) < _SHORTEST_BANK_VALUE:
        raise FabrError(f"A value under {_SHORTEST_BANK_VALUE} characters cannot be masked", "Keep it out of the bank.")
    home.bank.put(name, value)
    return name


def remove_value(home: Home, name: str, unmask: bool = False) -> None:
    """A removed value is still masked, unless `unmask` erases it along with the name's earlier values."""
    name = name.strip().lower()
    if name not in home.bank.values() and not (unmask and name in home.bank.former_values().values()):
        raise FabrError(f"The data bank has no value named {name}", "See the names with `fabr bank list`.")
    if unmask:
        home.bank.erase(name)
    else:
        home.bank.put(name, None)


async def _key_name(workspace: Workspace | None, name: str) -> str:
    from fabr.connectors.services.settings import read

    if name.startswith("@") and workspace:
        slug, _, named = name.partition(":")
        [source] = await sources.opened(workspace, [checked_slug(slug)])
        named_keys = read(source.service).named_keys if source.service else {}
        if named.strip().upper() in named_keys:
            return named_keys[named.strip().upper()]
        if named_keys and source.service and (named or read(source.service).login != "key"):
            choices = " or ".join(f"@{source.slug}:{known}" for known in named_keys)
            raise FabrError(f"The keys of @{source.slug} have names", f"Give {choices}.")
        if source.service and read(source.service).login == "key":
            return read(source.service).key_name
        fix = f"If it needs one, set `authType` or `keyVariable` in {config_of(source.slug)}, and approve it again."
        raise FabrError(f"@{source.slug} is not set up to be sent a key", fix)
    name, known = name.strip().upper().replace("-", "_"), secrets.key_names()
    if name in known:
        return name
    # The error does not quote the name, because the person may have typed the key itself there.
    likely = difflib.get_close_matches(name, known, n=1, cutoff=0.8) or known
    raise FabrError("Fabr uses no key of that name", f"Give {', '.join(likely)}, or the @SLUG of an API or MCP source.")


def _checked(value: str) -> str:
    if not 0 < len(value.strip()) <= _VALUE_CHARS or re.search("[\ud800-\udfff]", value):
        raise FabrError(f"The value must be 1 to {_VALUE_CHARS:,} characters of UTF-8 text", "Type it, or pipe it in.")
    return value.removeprefix("\ufeff").strip()
