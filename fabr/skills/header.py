"""The frontmatter of a SKILL.md. Only what lists a skill is read, so no other field can have any effect."""

import re
from contextlib import suppress
from typing import NamedTuple

from fabr.core import limits
from fabr.core.charsets import decode
from fabr.core.errors import FabrError, MalformedRecord
from fabr.core.text import BOM, one_line, with_endings
from fabr.records import frontmatter

_BLOCK = re.compile(r"\s*---[ \t]*\n(.*?)^(?:---|\.\.\.)[ \t]*$", re.DOTALL | re.MULTILINE)
_BEFORE_A_KEY = re.compile(r"^(?=[\w-]+:(?:\s|$))", re.MULTILINE)
_NAME = re.compile(r"\w[\w.-]{0,63}")


class Header(NamedTuple):
    name: str
    description: str
    only_when_named: bool


def read(data: bytes, folder_name: str) -> Header:
    if not (block := _BLOCK.match(with_endings(_text_of(data), "\n"))):
        raise FabrError("its SKILL.md does not start with frontmatter", "Put that between two lines of `---`.")
    if len(block[1]) > limits.FRONTMATTER_CHARS:
        cause = f"its frontmatter is too large, with over {limits.FRONTMATTER_CHARS:,} characters"
        raise FabrError(cause, "Move the instructions below it.")
    fields = _fields(block[1])
    if not (description := one_line(fields.get("description", ""))):
        raise FabrError("its SKILL.md has no description", "Add a `description:` that says when to use it.")
    description = one_line(f"{description} {fields.get('when_to_use', '')}")[: limits.SKILL_DESCRIPTION_CHARS]
    spellings = ("-".join(name.lower().split()) for name in (fields.get("name", ""), folder_name))
    if not (name := next(filter(_NAME.fullmatch, spellings), "")):
        raise FabrError("it has no usable name", "Give it a `name:` of up to 64 letters, digits and hyphens.")
    is_disabled = fields.get("disable-model-invocation", "").lower() not in ("", "false", "no", "off", "0")
    return Header(name, description, is_disabled)


def forbids_implicit_use(codex_settings: bytes) -> bool:
    return bool(re.search(rb"^[^#\n]*allow_implicit_invocation: *false", codex_settings, re.IGNORECASE | re.MULTILINE))


def _text_of(data: bytes) -> str:
    if b"\0" not in data:
        with suppress(UnicodeDecodeError):  # Guessing an encoding is slow, and there may be hundreds of skills.
            return data.decode().lstrip(BOM)
    if not (decoded := decode(data)):
        raise FabrError("its SKILL.md is not text", "Save it as UTF-8.")
    return decoded.text


def _fields(block: str) -> dict[str, str]:
    """Other agents accept what YAML does not, such as a colon in a bare value. Such a value is taken as it stands."""
    with suppress(MalformedRecord):
        return _as_yaml(block)
    fields: dict[str, str] = {}
    for entry in _BEFORE_A_KEY.split(block):
        try:
            fields |= _as_yaml(entry)
        except MalformedRecord:
            key, _, value = entry.partition(":")
            fields[key.lower()] = re.sub(r"\A[>|][-+]?\s", "", value.strip())
    return fields


def _as_yaml(block: str) -> dict[str, str]:
    return {field.key: field.value or " ".join(field.items) for field in frontmatter.read(f"---\n{block}---\n").fields}
