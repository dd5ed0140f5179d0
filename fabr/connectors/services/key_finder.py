"""Finds the keys in a server's arguments, variables, headers and address, and puts names in their places.

A stored key is masked everywhere, and a person who approves a server must see what it runs. So what is plainly a
setting is left to `private_values`.
"""

import os
import re
from collections.abc import Container, Iterable, Iterator
from typing import NamedTuple

from fabr.connectors.services.settings import placeholder

_SECRET_NAME = re.compile(
    r"key(?!board|word|space)|token(?!iz)|secret|passw|passphrase|credential|cookie|signature|bearer|authorization"
    r"|(?<![a-z])(pass|pwd|pw|pat|pin|auth|sig|jwt|session)(?![a-z])",
    re.IGNORECASE,
)
_SETTING_NAME = re.compile(r"(?<![a-z])(file|path|dir|type|mode|method)$|^--no-", re.IGNORECASE)  # As in KEY_FILE.
_NO_KEY = re.compile(r"|true|false|yes|no|on|off|none|\d{1,3}|\$\w+|\$\{\w+\}", re.IGNORECASE)
_PLAIN_WORD = re.compile(r"[A-Za-z]?[a-z]{0,15}\d{0,2}|[A-Z]{1,15}\d{0,2}|\d{1,8}")
_SCHEME = r"(?:(?i:bearer|basic|token)\s++)"
_URL = re.compile(r"[A-Za-z][\w+.:-]{0,30}://(?:(?P<login>[^\s/]*)@)?(?P<host>[^\s/?#\"']*)")
_VALUE = (
    rf"""(?:"{_SCHEME}?(?P<double>(?:[^"\\]|\\.)*)"|'{_SCHEME}?(?P<single>[^']*)'|{_SCHEME}?(?P<bare>[^\s"'&;]+))"""
)
# As in `token=X`, `"token": "X"` and `--token X`. It only looks ahead, because a value may hold further pairs.
_PAIR = re.compile(
    rf"""(?<![\w.-])(?=(?P<name>--[\w.-]++(?=\s++[^-])|[\w.-]++(?=\\?["']?\s*[=:]))["']?\s*+[=:]?\s*+{_VALUE})"""
)
_WHOLE_PAIR = re.compile(r"(?P<name>[\w.-]+)(=|:(?!//)\s*)(?P<value>.*)", re.DOTALL)
_AFTER_BEARER = re.compile(r"\b[Bb]earer\s+([^\s\"']+)")
_TOKEN = re.compile(r"[\w+-]{20,}(?:\.[\w+-]{6,})*=*", re.ASCII)
_RANDOM_RUN = re.compile(r"[A-Za-z0-9]{16,}|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")
_BEFORE_A_VERSION = ("sha256:", "@", "#")


class Found(NamedTuple):
    start: int
    end: int
    name: str


class Keys:
    """The keys of one server, and its other values, by the names that stand for them in its config."""

    def __init__(self) -> None:
        self.values: dict[str, str] = {}
        self.others: dict[str, str] = {}

    def in_place_of(self, name: str, other: str) -> str:
        return placeholder(_keep(name, other, self.others, taken=self.values), "value")

    def taken_from(self, text: str, found: Iterable[Found]) -> str:
        """The text without its keys. Finds that overlap are one key."""
        merged: list[Found] = []
        for one in sorted(found, key=lambda one: one.start):
            if merged and one.start < merged[-1].end:
                merged[-1] = merged[-1]._replace(end=max(one.end, merged[-1].end))
            else:
                merged.append(one)
        parts, position = [], 0
        for one in merged:
            name = _keep(one.name, text[one.start : one.end], self.values, taken=self.others)
            parts += [text[position : one.start], placeholder(name, "key")]
            position = one.end
        return "".join(parts) + text[position:]


def _keep(wish: str, value: str, kept: dict[str, str], taken: Container[str]) -> str:
    name = stem = "_".join(re.findall("[A-Z0-9]+", wish.upper()))[:60] or "KEY"
    number = 1
    while name in taken or kept.setdefault(name, value) != value:
        number += 1
        name = f"{stem}_{number}"
    return name


def in_value(name: str, value: str) -> list[Found]:
    """For a variable or a header, whose value is a key unless it is plainly something else."""
    if _URL.match(value) or _NO_KEY.fullmatch(value):
        return in_text(value)
    is_text = value.startswith(("/", "~/", "./", "-", "{", "[")) or re.search(r"\s", value)
    is_plain = all(map(_PLAIN_WORD.fullmatch, re.split(r"[-_.,:/@*]", value)))
    if _is_key(name, value) or not (is_text or is_plain):
        return [*_whole(name, value, 0), *in_text(value)]
    return in_text(value)


def in_argument(before: str, word: str) -> list[Found]:
    if re.fullmatch(r"--?[\w.-]+", before) and not re.match(r"--|-\w$", word) and _is_key(before, word):
        return [*_whole(before, word, 0), *in_text(word)]
    pair = _WHOLE_PAIR.fullmatch(word)
    if pair and before in ("-e", "--env", "-H", "--header"):
        start, found = pair.start("value"), in_value(pair["name"], pair["value"])
        return [Found(start + one.start, start + one.end, one.name) for one in found]
    if pair and _is_key(pair["name"], pair["value"]) and (word.startswith("-") or " " not in word):
        return [*_whole(pair["name"], pair["value"], pair.start("value")), *in_text(word)]
    return in_text(word)


def in_text(text: str) -> list[Found]:
    """Logins in addresses, the values of names such as `token`, and words that look random."""
    if is_path(text):
        return []
    urls = list(_URL.finditer(text))

    def is_in_host(one: Found) -> bool:
        return any(url.start() <= one.start < url.end() for url in urls)

    others = [*_in_pairs(text), *_after_bearer(text), *_random_words(text)]
    return [*(_login_in(url) for url in urls if url["login"]), *(one for one in others if not is_in_host(one))]


def _login_in(url: re.Match[str]) -> Found:
    """A user's name stays, unless it is the key itself."""
    user, _, password = url["login"].partition(":")
    start = url.start("login") + (len(user) + 1 if password and not any(_random_words(user)) else 0)
    return Found(start, url.end("login"), "PASSWORD")


def _in_pairs(text: str) -> Iterator[Found]:
    for pair in _PAIR.finditer(text):
        group = next(group for group in ("double", "single", "bare") if pair[group] is not None)
        if _is_key(pair["name"], pair[group]) and not pair[group].startswith("//"):
            yield Found(*pair.span(group), pair["name"])


def _after_bearer(text: str) -> Iterator[Found]:
    return (Found(*found.span(1), "TOKEN") for found in _AFTER_BEARER.finditer(text) if not _NO_KEY.fullmatch(found[1]))


def _random_words(text: str) -> Iterator[Found]:
    for word in _TOKEN.finditer(text):
        if any(map(_is_random, _RANDOM_RUN.findall(word[0]))) and not text.endswith(_BEFORE_A_VERSION, 0, word.start()):
            yield Found(*word.span(), "KEY")


def _is_random(run: str) -> bool:
    has_both = re.search(r"\d", run) and re.search("[A-Za-z]", run)
    return bool(has_both) or len(re.findall("[a-z][A-Z]", run)) > len(run) / 6


def _whole(name: str, value: str, offset: int) -> Iterator[Found]:
    """`Bearer` stays, so that the key is masked where it stands alone."""
    scheme = re.match(_SCHEME, value)
    start = scheme.end() if scheme else 0
    if not _NO_KEY.fullmatch(value[start:]):
        yield Found(offset + start, offset + len(value), name)


def _is_key(name: str, value: str) -> bool:
    is_secret = _SECRET_NAME.search(name) and not _SETTING_NAME.search(name)
    return bool(is_secret and not (_NO_KEY.fullmatch(value) or _URL.match(value) or is_path(value)))


def is_path(text: str) -> bool:
    """Only one that exists counts, because a key in Base64 may start with a slash."""
    return text.startswith(("/", "~/")) and os.path.lexists(os.path.expanduser(text))  # noqa: PTH111 - It never raises.
