"""Keeps an imported server's values out of the workspace, because a short key looks like any other word.

`key_finder` takes out what looks like a key. This takes out the rest too, and leaves only what cannot be one.
"""

import re
import shlex
from pathlib import Path
from typing import Any

from fabr.connectors.services.key_finder import Keys, is_path
from fabr.connectors.services.settings import KEY_PLACEHOLDER

# Options, switches, small numbers, blanks that the server fills itself, and the marks in a login.
_NO_KEY = re.compile(r"-[A-Za-z]|--[\w-]*|\d{0,3}|\$\{\w+\}|[:@/]|true|false", re.IGNORECASE)
_KEY_WITH_ITS_NAME = re.compile(rf"((?:^(?:[\w-]+=|(?i:bearer|basic|token) )|&[\w-]+=)?{KEY_PLACEHOLDER.pattern})")
_OPTION = r"(--[\w-]+=)?"
_HOST_AND_USUAL_PATH = r"[^/?@]+(/(mcp|sse|api|v\d+)(?![^/?]))*[/?]?"
_START_OF_A_WORD = re.compile(rf"{_OPTION}([a-z]+://(?!.*@){_HOST_AND_USUAL_PATH})?", re.DOTALL)
_URL = re.compile(rf"(?P<scheme>\w+://)(?P<login>[^/?]*@)?(?P<start>{_HOST_AND_USUAL_PATH})(?P<rest>.*)", re.DOTALL)
# The start of a command line, as far as the word that says what it runs.
_LAUNCH = re.compile(r"((npx|bunx|uvx)( -y| --yes)? [\w@]\S*|python[\d.]* -m \w\S*|(docker|podman|uv) run)(?!\S)")


def without_values(block: dict[str, Any], keys: Keys) -> dict[str, Any]:
    """The block with a name in place of each value, which `keys` keeps."""
    private = dict(block)
    if "url" in block:
        private["url"] = _url(block["url"], keys)
    if "args" in block:
        private["args"] = _arguments(block["command"], block["args"], keys)
    for where in ("env", "headers"):
        if where in block:
            private[where] = {name: _word(name, text, keys) for name, text in block[where].items()}
    return private


def _arguments(command: str, words: list[str], keys: Keys) -> list[str]:
    launch = _LAUNCH.match(shlex.join([Path(command).name, *words]))
    launching = launch[0].count(" ") if launch else 0
    private = words[:launching]
    for before, word in list(zip(["", *words], words, strict=False))[launching:]:
        option = re.match(r"--[\w-]+(?==)", word) or re.fullmatch(r"--[\w-]+", before)
        private.append(_word(option[0] if option else "ARGUMENT", word, keys))
    return private


def _word(name: str, text: str, keys: Keys) -> str:
    path = re.sub(f"^{_OPTION}", "", text)
    top = re.fullmatch(r"(/[\w.-]+)/[\w./-]*", path)  # A server may make its file only later.
    if is_path(path) or (top and is_path(top[1])):
        return text
    start = _START_OF_A_WORD.match(text)
    assert start
    return start[0] + _around_keys(name, text[start.end() :], keys)


def _url(url: str, keys: Keys) -> str:
    if not (parts := _URL.fullmatch(url)):
        return url  # It is refused when it is read.
    login, rest = (parts["login"] or "").removesuffix("@"), _around_keys("URL", parts["rest"], keys)
    return parts["scheme"] + (f"{_around_keys('USER', login, keys)}@" if login else "") + parts["start"] + rest


def _around_keys(name: str, text: str, keys: Keys) -> str:
    return "".join(
        piece if _NO_KEY.fullmatch(piece) or KEY_PLACEHOLDER.search(piece) else keys.in_place_of(name, piece)
        for piece in _KEY_WITH_ITS_NAME.split(text)
    )
