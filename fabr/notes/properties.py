"""A note's frontmatter, as far as it can be read, and changing one value of it in place."""

import bisect
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from fabr.core.errors import FabrError, MalformedRecord
from fabr.core.text import BOM, shorten
from fabr.notes.quotes import Quoted, Quotes, strings_in_yaml
from fabr.records import frontmatter
from fabr.records.frontmatter import Bare, Field

Value = str | list[str]

_BLOCK = re.compile(r"\ufeff?---[ \t]*(?:\r\n?|\n)(?:.*?[\r\n])??(?:---|\.\.\.)[ \t]*(?:\r\n?|\n|\Z)", re.DOTALL)
_PLACEHOLDER = re.compile(r"(?:^|[:\[,-]\s*)(\{\{[^{}]*\}\})")
_NOT_TEXT = re.compile(r"-?(0|[1-9]\d*)(\.\d+)?|\d{4}-\d\d-\d\d(T\d\d:\d\d(:\d\d)?)?|[Tt]rue|[Ff]alse")
_YAML_LINE = re.compile("[^\\r\\n\x85\u2028\u2029]*(?:\\r\\n|.)", re.DOTALL)
_MORE_THAN_A_VALUE = re.compile(r"""\s*(?:[&!]|[|>][^\r\n]* #|\[(?:"[^"]*"|[^]"])*?\s#)""")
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
            return cls(body=len(BOM) if text.startswith(BOM) else 0)
        try:
            fields = frontmatter.read(block[0].encode(errors="replace").decode()).fields
        except MalformedRecord as error:
            return cls((), block.end(), f"Line {error.line}: {error.cause}.", block[0])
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
        odd = (field for field in self.fields if not field.is_list and field.value is None)
        return {field.name: shorten(self.written(field), 200) for field in odd}

    def written(self, field: Field) -> str:
        """All from its key's colon to the next key."""
        lines, starts = self._lines, self._key_lines
        return "".join(
            lines[field.line - 1 : starts[bisect.bisect_right(starts, field.line, hi=len(starts) - 1)] - 1]
        ).partition(":")[2]

    def quotes_at(self, offset: int) -> Quotes | None:
        """The kind of quotes that a place is in, if any."""
        before = bisect.bisect_right(self._quoted, offset, key=lambda string: string.in_source(0))
        if before and offset < (string := self._quoted[before - 1]).in_source(len(string.text)):
            return string.quotes
        return None

    def listed(self, *keys: str) -> list[str]:
        """People also type a list as `a, b`."""
        items: list[str] = []
        for field in self.fields:
            if field.key in keys:
                items += field.items if field.is_list else (field.value or "").split(",")
        return list(filter(None, map(str.strip, items)))

    @cached_property
    def _lines(self) -> list[str]:
        return _YAML_LINE.findall(self.block)

    @cached_property
    def _key_lines(self) -> list[int]:
        return [*(field.line for field in self.fields), len(self._lines)]

    @cached_property
    def _quoted(self) -> list[Quoted]:
        strings = strings_in_yaml(self.block.replace(BOM, "\n")) if self.fields else ()
        return [string for string in strings if string.quotes is not Quotes.YAML_NONE]


def with_value(text: str, name: str, value: Value) -> str:
    """Raises MalformedRecord where that would disturb anything else."""
    properties = Properties.of(text)
    old = next((field for field in properties.fields if field.key == name.lower()), None)
    if not old and not _KEY.fullmatch(name):
        raise FabrError(f"`{name}` cannot be a property's name", "Use letters, digits, spaces, `-` and `_`.")
    if old and old.name in properties.nested:
        raise FabrError(f"`{name}` is more than a text or a list", "Change it in the editor.")
    if not properties.block and frontmatter.opens(text):
        raise MalformedRecord("the note starts with `---`, but has no frontmatter there", 1)
    if (properties.values[old.name] == value) if old else not value:
        return text
    written = properties.written(old) if old else ""
    if _MORE_THAN_A_VALUE.match(written):
        raise FabrError(f"`{name}` has an anchor, a tag or a comment inside its value", "Change it in the editor.")
    if old and old.is_list and isinstance(value, str):
        value = [value] if value else []
    if isinstance(value, list):
        quoted = set(re.findall(r"""["'][\w.:-]+["']""", written))
        return frontmatter.with_field(
            text, name, [item if {f'"{item}"', f"'{item}'"} & quoted else _as_meant(item) for item in value]
        )
    return frontmatter.with_field(text, name, value if value and old and old.is_quoted else _as_meant(value))


def _as_meant(typed: str) -> str:
    return Bare(typed) if not typed or _NOT_TEXT.fullmatch(typed) else typed


def _flaw(fields: Sequence[Field], block: str) -> str | None:
    """What a stricter reader of YAML, such as Obsidian's, would stop at."""
    lines = _YAML_LINE.findall(block) if "{{" in block else []
    for field in (field for field in fields if lines and field.value is None and not field.is_list):
        if found := _PLACEHOLDER.search(lines[field.line - 1]):
            return f"Line {field.line}: `{found[1]}` is a template's placeholder, and not valid YAML without quotes."
    twice = [name for name, count in Counter(field.name for field in fields).items() if count > 1]
    return f"`{twice[0]}` is given twice in the frontmatter." if twice else None
