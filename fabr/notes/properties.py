"""A note's frontmatter, as far as it can be read, and changing one value of it in place."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from fabr.core import frontmatter
from fabr.core.errors import FabrError, MalformedRecord
from fabr.core.frontmatter import Bare, Field
from fabr.core.text import lines_of, shorten

Value = str | list[str]

_BLOCK = re.compile(r"\ufeff?---[ \t]*(?:\r\n?|\n)(?:.*?[\r\n])??(?:---|\.\.\.)[ \t]*(?:\r\n?|\n|\Z)", re.DOTALL)
_PLACEHOLDER = re.compile(r"(?:^|[:\[,-]\s*)(\{\{[^{}]*\}\})")
_NOT_TEXT = re.compile(r"-?(0|[1-9]\d*)(\.\d+)?|\d{4}-\d\d-\d\d(T\d\d:\d\d(:\d\d)?)?|true|false")
_KEY = re.compile(r"\w[\w ./()-]{0,99}")


@dataclass(frozen=True)
class Properties:
    fields: Sequence[Field] = ()
    body: int = 0  # Where the text after the frontmatter starts.
    problem: str | None = None
    block: str = ""

    @classmethod
    def of(cls, text: str) -> "Properties":
        if not (block := _BLOCK.match(text)):
            return cls()
        try:
            fields = frontmatter.read(block[0].encode(errors="replace").decode()).fields
        except MalformedRecord as error:
            return cls((), block.end(), f"Line {error.line}: {error.cause}.")
        return cls(fields, block.end(), _flaw(fields, block[0]), block[0])

    @property
    def values(self) -> dict[str, Value]:
        return {
            field.name: list(filter(None, field.items)) if field.is_list else field.value or ""
            for field in self.fields
            if field.is_list or field.value is not None
        }

    @property
    def nested(self) -> dict[str, str]:
        """Those that are neither text nor a list of texts, as they are written."""
        if all(field.is_list or field.value is not None for field in self.fields):
            return {}
        lines = lines_of(self.block)
        ends = [*(field.line for field in self.fields[1:]), len(lines)]
        return {
            field.name: shorten("".join(lines[field.line - 1 : end - 1]).partition(":")[2], 200)
            for field, end in zip(self.fields, ends, strict=True)
            if not field.is_list and field.value is None
        }

    def listed(self, *keys: str) -> list[str]:
        """People also type a list as `a, b`."""
        fields = (field for field in self.fields if field.key in keys)
        items = (
            item for field in fields for item in (field.items if field.is_list else (field.value or "").split(","))
        )
        return list(filter(None, map(str.strip, items)))


def with_value(text: str, name: str, value: Value) -> str:
    """Raises MalformedRecord where that would disturb anything else."""
    properties = Properties.of(text)
    old = next((field for field in properties.fields if field.key == name.lower()), None)
    if not old and not _KEY.fullmatch(name):
        raise FabrError(f"`{name}` cannot be a property's name", "Use letters, digits, spaces, `-` and `_`.")
    if old and old.name in properties.nested:
        raise FabrError(f"`{name}` is more than a text or a list", "Change it in the editor.")
    if not properties.body and frontmatter.opens(text):
        raise MalformedRecord("the note starts with `---`, but has no frontmatter there", 1)
    if (properties.values[old.name] == value) if old else not value:
        return text
    if old and old.is_list and isinstance(value, str):
        value = [value] if value else []
    if isinstance(value, list):
        return frontmatter.with_field(text, name, [_as_meant(item) for item in value])
    return frontmatter.with_field(text, name, value if value and old and old.is_quoted else _as_meant(value))


def _as_meant(typed: str) -> str:
    return Bare(typed) if not typed or _NOT_TEXT.fullmatch(typed) else typed


def _flaw(fields: Sequence[Field], block: str) -> str | None:
    """What a stricter reader of YAML, such as Obsidian's, would stop at."""
    lines = lines_of(block) if "{{" in block else []
    for field in (field for field in fields if lines and field.value is None and not field.is_list):
        if found := _PLACEHOLDER.search(lines[field.line - 1]):
            return f"Line {field.line}: `{found[1]}` is a template's placeholder, and not valid YAML without quotes."
    twice = [name for name, count in Counter(field.name for field in fields).items() if count > 1]
    return f"`{twice[0]}` is given twice in the frontmatter." if twice else None
