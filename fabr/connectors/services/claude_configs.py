"""Reads the MCP servers in `.mcp.json` and in Claude Desktop's config. It starts none, and no error quotes a value."""

import json
import os
import re
import stat
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from fabr.connectors.services import key_finder, private_values, settings
from fabr.connectors.services.key_finder import Found, Keys
from fabr.core.errors import FabrError
from fabr.core.source_config import is_off, json_in
from fabr.core.text import shorten

PROJECT_FILE = ".mcp.json"
DESKTOP_FILE = "claude_desktop_config.json"
FILE_BYTES = 1_000_000
ENTRY_CHARACTERS = 20_000
MOST_SERVERS = 200
BLOCK_FIELDS = ("command", "args", "env", "cwd", "url", "headers", "transport")

_KINDS = {"stdio": "stdio", "http": "http", "streamablehttp": "http", "sse": "sse"}
_VARIABLE = re.compile(r"\$\{([A-Za-z_]\w*)(?::-([^}]*))?\}", re.ASCII)
_OTHERS_VARIABLE = re.compile(r"\$\{(input|env):(?!-)")
_CORRECT = "Correct it, and import again."


@dataclass(frozen=True)
class Server:
    block: dict[str, Any]  # For a source's config, with names in place of keys and values.
    shown: dict[str, Any]  # For the person to read, with names in place of keys only.
    keys: dict[str, str] = field(repr=False)
    values: dict[str, str] = field(repr=False)
    variables: list[str]  # Those of the person's environment whose values it is given.
    ignored: list[str]


def desktop_files() -> list[Path]:
    linux = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")
    return [top / "Claude" / DESKTOP_FILE for top in (Path.home() / "Library/Application Support", linux)]


def entries_in(file: Path) -> dict[str, Any]:
    try:
        if not stat.S_ISREG(file.stat().st_mode):
            raise FabrError(f"{file} is not a plain file", "Name the config itself.")
        with file.open("rb") as opened:
            data = opened.read(FILE_BYTES + 1)
    except OSError as error:
        raise FabrError(f"{file} cannot be read ({error.strerror})", "Check its path.") from None
    if len(data) > FILE_BYTES:
        raise FabrError(f"{file} is over {FILE_BYTES:,} bytes", "Copy its `mcpServers` to a file of their own.")
    config = json_in(data, file)
    entries = _by_key(config).get("mcpservers") if isinstance(config, dict) else None
    if entries is None and isinstance(config, dict) and (not config or file.name == DESKTOP_FILE):
        return {}
    if not isinstance(entries, dict):
        raise FabrError(f"{file} has no `mcpServers` object", 'Write it as {"mcpServers": {"NAME": {…}}}.')
    if len(entries) > MOST_SERVERS:
        raise FabrError(f"{file} has over {MOST_SERVERS} servers", "Copy those that you want to a file of their own.")
    return entries


def server_of(entry: Any, file: Path, top: Path) -> Server:
    """A relative path starts at the file's folder, and must stay in `top`."""
    if not isinstance(entry, dict):
        raise FabrError("It is not an object", 'Write it as {"command": "…"} or {"type": "http", "url": "…"}.')
    if len(json.dumps(entry)) > ENTRY_CHARACTERS:
        raise FabrError(f"It is over {ENTRY_CHARACTERS:,} characters", "Shorten it.")
    return _Entry(entry, file, top).read()


class _Entry:
    def __init__(self, entry: dict[str, Any], file: Path, top: Path) -> None:
        self._entry, self._fields = entry, _by_key(entry)
        self._folder, self._top = file.parent, top
        self._start: Path | None = None  # Its `cwd`.
        self._is_desktops = file.name == DESKTOP_FILE  # That app expands no variable, and has no project folder.
        self._keys = Keys()
        self._variables: list[str] = []

    def read(self) -> Server:
        if not is_off(self._fields.get("disabled") or False):
            raise FabrError("It is disabled", "Enable it, and import again.")
        if "headershelper" in self._fields:
            raise FabrError("It gets its headers from a command, which Fabr does not run", "Give it `headers`.")
        kind = self._kind()
        block = self._program() if kind == "stdio" else self._endpoint(kind)
        known = {"type", "disabled", *(("command", "args", "env", "cwd") if kind == "stdio" else ("url", "headers"))}
        ignored = [shorten(name, 40) for name, value in self._entry.items() if value and _plain(name) not in known]
        block = {name: value for name, value in block.items() if value}
        private, variables = private_values.without_values(block, self._keys), list(dict.fromkeys(self._variables))
        return Server(private, block, self._keys.values, self._keys.others, variables, ignored)

    def _kind(self) -> str:
        if bool(self._fields.get("command")) == bool(self._fields.get("url")):
            raise FabrError("It must have either `command` or `url`", "Give it one of the two.")
        usual = "stdio" if self._fields.get("command") else "http"
        if not (kind := _KINDS.get(_plain(str(self._fields.get("type") or usual)))):
            raise FabrError("Its `type` is not one that Fabr can use", "Make it stdio, http or sse.")
        if (kind == "stdio") != (usual == "stdio"):
            raise FabrError(
                f"Its `type` is {kind}, but it has no `{'url' if usual == 'stdio' else 'command'}`", _CORRECT
            )
        return kind

    def _program(self) -> dict[str, Any]:
        command = self._without_keys("command", self._fields["command"], lambda _: []).strip()
        cwd = self._without_keys("cwd", self._fields.get("cwd") or "", lambda _: []).strip()
        if self._keys.values:
            raise FabrError("Its `command` or `cwd` would hold a key", "Put the key in `env` or `args`.")
        if cwd:
            cwd = self._absolute(cwd if cwd.startswith(("/", "~")) else f"./{cwd}")
            if not (cwd.startswith("/") and os.path.isdir(cwd)):  # noqa: PTH112 - It never raises.
                raise FabrError("Its `cwd` is not a folder", _CORRECT)
            self._start = Path(cwd)
        if not isinstance(words := self._fields.get("args") or [], list):
            raise FabrError("Its `args` is not a list", 'Write it as ["one", "two"].')
        if " " in command and not Path((self._start or self._folder) / os.path.expanduser(command)).exists():  # noqa: PTH111
            raise FabrError("Its `command` has a space, and is not a file", "Put the arguments in `args`.")
        args: list[str] = []
        for word in words:
            before = args[-1] if args else ""
            args.append(self._without_keys("args", word, lambda text, flag=before: key_finder.in_argument(flag, text)))
        return {
            "command": self._absolute(command) if "/" in command else command,
            "args": [self._absolute(word) for word in args],
            "env": {name: self._absolute(value, only_if_plain=True) for name, value in self._values("env").items()},
            "cwd": cwd,
        }

    def _endpoint(self, kind: str) -> dict[str, Any]:
        url = self._without_keys("url", self._fields["url"], key_finder.in_text)
        if re.match(r"\s*(\w+://([^/]*@)?)?[^/@?]*\{\{key:[^/@]*(/|$)", url):
            raise FabrError("The host in its `url` would be a key", "Write the host out.")
        return {"url": url.strip(), "transport": "sse" if kind == "sse" else "", "headers": self._values("headers")}

    def _values(self, where: str) -> dict[str, str]:
        if not isinstance(values := self._fields.get(where) or {}, dict):
            raise FabrError(f"Its `{where}` is not an object", 'Write it as {"NAME": "value"}.')
        return {
            name: self._without_keys(where, value, lambda text, name=name: key_finder.in_value(name, text))
            for name, value in values.items()
        }

    def _without_keys(self, where: str, value: Any, find: Callable[..., list[Found]]) -> str:
        text = json.dumps(value) if isinstance(value, int | float) else value  # People leave a port unquoted.
        if not settings.is_text(text):
            raise FabrError(f"Its `{where}` holds something that is not text", "Put it in double quotes.")
        if settings.PLACEHOLDER.search(text) or _OTHERS_VARIABLE.search(text):
            raise FabrError(f"Its `{where}` has a blank that this format does not know", "Write it as ${NAME}.")
        text, from_variables = (text, []) if self._is_desktops else self._expanded(text)
        return self._keys.taken_from(text, [*from_variables, *find(text)])

    def _expanded(self, text: str) -> tuple[str, list[Found]]:
        """Also returns the keys among the variables' values."""
        expanded, position, keys = "", 0, []
        for use in _VARIABLE.finditer(text):
            expanded, position = expanded + text[position : use.start()], use.end()
            value = self._value_of(use)
            if value != use[0]:
                start, found = len(expanded), key_finder.in_value(use[1], value)
                keys += [Found(start + one.start, start + one.end, one.name) for one in found]
            expanded += value
            if len(expanded) > ENTRY_CHARACTERS:
                raise FabrError(f"With its variables it is over {ENTRY_CHARACTERS:,} characters", "Shorten it.")
        return expanded + text[position:], keys

    def _value_of(self, use: re.Match[str]) -> str:
        name, default = use.groups()
        if name == "CLAUDE_PROJECT_DIR":
            return str(self._folder)
        if os.environ.get(name) or (name in os.environ and default is None):
            if not settings.is_text(os.environ[name]):
                raise FabrError(f"${name} is not UTF-8 text", _CORRECT)
            self._variables.append(name)
            return os.environ[name]
        if default is not None:
            return str(default)
        env = self._fields.get("env")
        if isinstance(env, dict) and name in env and use[0] not in str(env[name]):
            return use[0]  # The server expands it from its own `env`, as mcp-remote does.
        raise FabrError(f"It needs ${name}, which is not set", "Set it, and import again.")

    def _absolute(self, word: str, only_if_plain: bool = False) -> str:
        """A server with no `cwd` starts in an empty folder, where a relative path would find nothing."""
        flag, path = re.fullmatch(r"(--[\w-]+=)?(.*)", word, re.DOTALL).groups("")  # type: ignore[union-attr]
        if path == "~" or path.startswith("~/"):
            return flag + str(Path.home() / path[2:])
        if self._start:
            return word
        place = os.path.realpath(self._folder / path)
        is_plainly_one = path in (".", "..") or path.startswith(("./", "../"))
        exists = os.path.isfile(place) or ("/" in path and os.path.isdir(place))  # noqa: PTH112, PTH113
        if path.startswith("/") or not (is_plainly_one or (exists and not only_if_plain and not self._is_desktops)):
            return word
        if self._is_desktops:
            raise FabrError("It has a relative path, which Claude Desktop gives no meaning", "Write the whole path.")
        plain = os.path.normpath(self._folder / path)
        # The file itself may be a link, as a virtual environment's `python` is.
        if not Path(os.path.realpath(Path(plain).parent if exists else plain)).is_relative_to(self._top):
            raise FabrError(f"It has a relative path that leads outside {self._top}", "Write the whole path.")
        return flag + plain


def _plain(name: str) -> str:
    return re.sub(r"[\s_-]", "", name.lower())


def _by_key(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {_plain(name): value for name, value in fields.items()}
