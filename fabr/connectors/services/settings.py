"""Reads the `api` or `mcp` block of a source's config. No error quotes a value, because a URL may hold a key."""

import hashlib
import ipaddress
import json
import os
import re
import shlex
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal
from urllib.parse import parse_qsl, urlsplit

from fabr.core.errors import FabrError
from fabr.core.source_config import Service, config_of
from fabr.home.credentials import UNMASKED

AUTH_TYPES = {"api": ("bearer", "header", "query", "basic", "oauth", "none"), "mcp": ("bearer", "oauth", "none")}
CALL_SECONDS = 120
LONGEST_CALL_SECONDS = 600
# Both kinds are in the key store. A value is probably no key, so it is not masked in the person's files.
PLACEHOLDER = re.compile(r"\{\{(?:key|value):([A-Z0-9_]+)\}\}")
KEY_PLACEHOLDER = re.compile(r"\{\{key:[A-Z0-9_]+\}\}")

Login = Literal["key", "oauth"] | None

_LOGINS: dict[str, Login] = {"none": None, "oauth": "oauth"}  # Every other auth type takes a key.
_KEY_FIELDS = {"header": ("headerName", "X-API-Key"), "query": ("queryParam", "api_key")}
_FIELD_NAME = re.compile(r"[\w.-]+", re.ASCII)
_VARIABLE = re.compile(r"[A-Za-z_]\w*", re.ASCII)
_HOST = re.compile(r"[\w.:-]+", re.ASCII)
_SECRET_NAME = re.compile("key|token|secret|password", re.IGNORECASE)
_PORTS = {"http": 80, "https": 443}


class OAuthClient:
    def __init__(self, block: "_Block") -> None:
        scopes = (block.text("scopes"),) if isinstance(block.get("scopes", []), str) else block.texts("scopes")
        self.scopes = tuple(" ".join(scopes).split())
        self.authorization_url = block.url("authorizationUrl", gets_credential=True)
        self.token_url = block.url("tokenUrl", gets_credential=True)
        self.client_id = block.needed("clientId")
        self.port = block.number("callbackPort", 0, 0, 65535)  # 0 means any free one.


class Endpoint:
    """A source that is reached over HTTP."""

    def __init__(self, block: "_Block", url_key: str, auth: str) -> None:
        self.slug, self.type, self.auth = block.slug, block.name, auth.lower()
        if self.auth not in AUTH_TYPES[self.type]:
            raise block.wrong("authType", "is not known", f"Use one of {', '.join(AUTH_TYPES[self.type])}.")
        self.login: Login = _LOGINS.get(self.auth, "key")
        self.headers = block.headers() if self.type == "mcp" else {}
        key_holders = [block.text(url_key), *self.headers.values()] if self.type == "mcp" else []
        self.names_a_key = any(map(KEY_PLACEHOLDER.search, key_holders))
        self.url = block.url(url_key, gets_credential=bool(self.login) or self.names_a_key)
        if self.login == "oauth" and KEY_PLACEHOLDER.search(self.url):
            raise block.wrong(url_key, "names a key, which a login cannot use", "Take it out of the URL.")
        self.is_sse = self.type == "mcp" and block.text("transport").lower() == "sse"
        if self.login and "@" in urlsplit(self.url).netloc:
            raise block.wrong(url_key, "has a user name, which would replace the credential", "Take it out of the URL.")
        self.key_field = ""  # The header or query parameter that carries the key.
        if self.auth in _KEY_FIELDS:
            key, example = _KEY_FIELDS[self.auth]
            self.key_field = block.needed(key)
            if not _FIELD_NAME.fullmatch(self.key_field):
                raise block.wrong(key, "is not a name", f"Give one such as {example}.")
        self.client = None
        if (self.type, self.auth) == ("api", "oauth"):
            self.client = OAuthClient(_Block(block.service, block.where, "api.oauth", block.mapping("oauth")))
        self.seconds = block.seconds
        self.address = origin(self.url) + urlsplit(self.url).path
        self.key_name = f"@{self.slug} {origin(self.url)}"
        self.named_keys = block.named_keys(self.key_name, key_holders)

    def filled(self, keys: Mapping[str, str]) -> tuple[str, dict[str, str]]:
        """The URL and the headers, with the keys that they name."""
        url, headers = filled(self.url, keys), {name: filled(text, keys).strip() for name, text in self.headers.items()}
        if not _is_url(url) or origin(url) != origin(self.url) or not all(map(_fits_header, headers.values())):
            cause = f"A key of @{self.slug} has a character that cannot be sent in its URL or a header"
            raise FabrError(cause, "Check that it was copied whole, and on one line.")
        return url, headers

    @property
    def fix_for_401(self) -> str:
        if self.named_keys and not self.login:
            return named_key_fix(self.slug, next(iter(self.named_keys)))
        if not self.login:
            return f"It needs a key or a login: set `{self.type}.authType` in its config."
        return f"Run `fabr source login {self.slug}`." if self.login == "oauth" else key_fix(self.slug)


class Program:
    """An MCP server that Fabr starts."""

    def __init__(self, block: "_Block") -> None:
        self.slug, self.env, self.key_variable = block.slug, block.mapping("env"), block.text("keyVariable")
        if not all(_VARIABLE.fullmatch(name) and is_text(value) for name, value in self.env.items()):
            raise block.wrong("env", "does not map variables to texts", 'Write it as {"NAME": "value"}.')
        if self.key_variable and not _VARIABLE.fullmatch(self.key_variable):
            raise block.wrong("keyVariable", "is not the name of a variable", "Give one such as API_KEY.")
        if block.text("authType").lower() not in ("", "none"):
            raise block.wrong("authType", "does not apply to a command", "Remove it, and set `mcp.keyVariable`.")
        self.login: Login = "key" if self.key_variable else None
        self.words = (block.text("command"), *block.texts("args"))
        self.cwd = os.path.expanduser(block.text("cwd"))  # noqa: PTH111 - It never raises.
        if self.cwd and not self.cwd.startswith("/"):
            raise block.wrong("cwd", "is a relative path", "Write the whole path.")
        self.seconds = block.seconds
        self.address = shlex.join(self.words)
        # A variable such as PATH, or the folder, decides what runs as much as the words do.
        command = json.dumps([self.words, sorted(self.env.items()), *filter(None, [self.cwd])])
        self.key_name = f"@{self.slug} {hashlib.sha256(command.encode()).hexdigest()[:32]}"
        self.named_keys = block.named_keys(self.key_name, [*self.words[1:], *self.env.values()])


def read(service: Service, where: str = "") -> Endpoint | Program:
    """Its key is stored under its `key_name`. That includes the address, so that a key is never sent to a new one."""
    block = _Block(service, where, service.type, service.settings)
    if service.type == "api":
        return Endpoint(block, "baseUrl", block.needed("authType"))
    if bool(block.text("url")) == bool(block.text("command")):
        cause = f"{config_of(service.slug)} must have either `mcp.url` or `mcp.command`"
        raise FabrError(cause, "Give it one of the two.")
    return Program(block) if block.text("command") else Endpoint(block, "url", block.text("authType") or "none")


def key_fix(slug: str) -> str:
    return f"Run `fabr key set @{slug}`."


def named_key_fix(slug: str, name: str) -> str:
    return f"Run `fabr source import` again, or `fabr key set @{slug}:{name}`."


def placeholder(name: str, kind: Literal["key", "value"]) -> str:
    return f"{{{{{kind}:{name}}}}}"


def filled(text: str, keys: Mapping[str, str]) -> str:
    return PLACEHOLDER.sub(lambda found: keys.get(found[1], found[0]), text)


def block_for(type: str, target: str, auth: str) -> dict[str, Any]:
    """A new config block. For an API with OAuth it has blanks, and is not valid until the person fills them in."""
    target, auth = target.strip(), auth.strip().lower() or "none"
    if type not in AUTH_TYPES:
        raise FabrError(f"`{type}` is not a type of service", "Use `api` or `mcp`.")
    if auth not in AUTH_TYPES[type]:
        raise FabrError(f"An {type} source has no such auth type", f"Use one of {', '.join(AUTH_TYPES[type])}.")
    if type == "mcp" and not re.match(r"[\w+.-]+://", target):
        if auth != "none":
            raise FabrError("A command takes no auth type", "Add it without one, then set `mcp.keyVariable`.")
        return _command_block(target)
    if not _is_url(target):
        raise FabrError("That is not an HTTP address", "Give a URL such as https://api.example.com/v1.")
    parts = urlsplit(target)
    if "@" in parts.netloc or any(_SECRET_NAME.search(name) for name, _ in parse_qsl(parts.query)):
        fix = "Take it out, give --auth, and store it with `fabr key set @SLUG`."
        in_app = "Take it out, choose how the service logs in, and set its key in Settings."
        raise FabrError("That URL holds a key or a login, which would be kept in the workspace", fix, in_app=in_app)
    block: dict[str, Any] = {"baseUrl" if type == "api" else "url": target, "authType": auth}
    if auth in _KEY_FIELDS:
        block.update([_KEY_FIELDS[auth]])
    if (type, auth) == ("api", "oauth"):
        block["oauth"] = {"authorizationUrl": "", "tokenUrl": "", "clientId": "", "scopes": []}
    return block


def origin(url: str) -> str:
    parts = urlsplit(url)
    host = f"[{parts.hostname}]" if ":" in (parts.hostname or "") else parts.hostname
    return f"{parts.scheme}://{host}" + ("" if parts.port in (None, _PORTS[parts.scheme]) else f":{parts.port}")


def _is_loopback(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost"


class _Block:
    def __init__(self, service: Service, where: str, name: str, fields: Mapping[str, Any]) -> None:
        self.service, self.slug = service, service.slug
        self.where = where  # What an error starts with, for a block that is not in a source's config yet.
        self.name = name
        self._fields = {key.strip().lower(): value for key, value in fields.items()}

    def wrong(self, key: str, fault: str, fix: str) -> FabrError:
        field = f"{self.where}`{key}`" if self.where else f"{config_of(self.slug)}: `{self.name}.{key}`"
        return FabrError(f"{field} {fault}", fix)

    def named_keys(self, key_name: str, texts: Iterable[str]) -> dict[str, str]:
        """What each is stored under. Two workspaces may run one command with different keys, such as databases'."""
        uses = [use for text in texts for use in PLACEHOLDER.finditer(text)]
        marks = {use[1]: "" if KEY_PLACEHOLDER.match(use[0]) else UNMASKED for use in uses}
        return {name: f"{key_name} {self.service.workspace} {name}{mark}" for name, mark in marks.items()}

    def headers(self) -> Mapping[str, str]:
        headers = self.mapping("headers")
        if not all(_FIELD_NAME.fullmatch(name) and _fits_header(value) for name, value in headers.items()):
            raise self.wrong("headers", "does not map names to lines of ASCII text", 'Write it as {"Name": "value"}.')
        return headers

    def get(self, key: str, default: Any) -> Any:
        return default if (value := self._fields.get(key.lower())) is None else value

    def text(self, key: str) -> str:
        if not is_text(value := self.get(key, "")):
            raise self.wrong(key, "is not text", "Put it in double quotes.")
        return str(value).strip()

    def needed(self, key: str) -> str:
        if not self.text(key):
            raise self.wrong(key, "is missing", "Add it.")
        return self.text(key)

    def texts(self, key: str) -> tuple[str, ...]:
        if not isinstance(values := self.get(key, []), list | tuple) or not all(map(is_text, values)):
            raise self.wrong(key, "is not a list of texts", 'Write it as ["one", "two"].')
        return tuple(values)

    def mapping(self, key: str) -> Mapping[str, Any]:
        if not isinstance(value := self.get(key, {}), Mapping):
            raise self.wrong(key, "is not an object", 'Write it as {"name": "value"}.')
        return value

    def number(self, key: str, default: int, least: int, most: int) -> int:
        if type(value := self.get(key, default)) is not int or not least <= value <= most:
            raise self.wrong(key, "is out of range", f"Give a whole number from {least} to {most}.")
        return value

    def url(self, key: str, *, gets_credential: bool) -> str:
        if not _is_url(url := self.needed(key)):
            raise self.wrong(key, "is not an HTTP address", "Give a URL such as https://api.example.com/v1.")
        parts = urlsplit(url)
        if (gets_credential or "@" in parts.netloc) and parts.scheme == "http" and not _is_loopback(url):
            raise self.wrong(key, "would send a credential over plain http", "Use https://.")
        return url

    @property
    def seconds(self) -> int:
        return self.number("timeoutSeconds", CALL_SECONDS, 1, LONGEST_CALL_SECONDS)


def _command_block(line: str) -> dict[str, Any]:
    try:
        command, *args = shlex.split(line)
    except ValueError:
        raise FabrError("The command is empty, or has an open quote", 'Give it as "COMMAND ARGS".') from None
    return {"command": _absolute(command) if "/" in command else command, "args": [_absolute(arg) for arg in args]}


def _absolute(word: str) -> str:
    """Makes a word absolute if it is a path, because the server runs in an empty folder."""
    with suppress(OSError):
        if word in (".", "..", "~") or word.startswith(("./", "../", "~/")) or Path(word).is_file():
            return os.path.normpath(Path(word).expanduser().absolute())
    return word


def is_text(value: Any) -> bool:
    return isinstance(value, str) and not re.search("[\0\ud800-\udfff]", value)


def _fits_header(value: Any) -> bool:
    return isinstance(value, str) and value.isascii() and value.isprintable()


def _is_url(url: str) -> bool:
    """Accepts only URLs that every parser reads alike, so that the host that is shown is the one that is called."""
    with suppress(ValueError):
        parts = urlsplit(url)
        is_plain = url.isprintable() and not re.search(r"[\s\\#]", url) and _HOST.fullmatch(parts.hostname or "")
        return bool(is_plain and parts.scheme in _PORTS and parts.port != 0)
    return False
