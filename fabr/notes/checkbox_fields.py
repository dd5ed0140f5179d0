"""What the Tasks and Dataview plugins write on a checkbox's line: dates, a rule to repeat by, and more."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from fabr.notes.links import BLOCK_ID, WIKILINK, label_of

DAY = re.compile(r"(?<!\d)\d{4}-\d\d-\d\d(?!\d)")

_NAMES = dict.fromkeys("📅📆🗓", "due") | dict.fromkeys("⏳⌛", "scheduled") | {"🛫": "start"}
_DATAVIEW_NAMES = "due|scheduled|start|created|completion|cancelled|repeat|priority|onCompletion|id|dependsOn"
_FIELD = re.compile(
    r"(?P<code>`[^`]*`)"
    r"|(?P<sign>[📅📆🗓⏳⌛🛫➕✅❌])\ufe0f? *(?P<day>\d+[-/.]\d+[-/.]\d+|\[\[\d{4}-\d\d-\d\d\]\])"  # noqa: RUF001
    r"|🔁\ufe0f? *(?P<rule>every [a-z0-9, !]*)"
    rf"|[\[(] *(?P<name>{_DATAVIEW_NAMES}) *:: *+(?P<value>(?:\[\[[^\[\]]*\]\]|[^\[\]()])*+)[\])]"
    r"|[🔺⏫🔼🔽⏬]\ufe0f?|🏁\ufe0f? *(?:keep|delete)|[🆔⛔]\ufe0f? *[\w-]+(?:, *[\w-]+)*(?= *(?:$|[^\w\s]))",
    re.IGNORECASE,
)
_DONE_DATE = re.compile(r"(?:[✅❌]\ufe0f? *|[\[(](?:completion|cancelled):: *)\d{4}-\d\d-\d\d[\])]?")


@dataclass(frozen=True)
class Fields:
    title: str  # The words alone, with each wikilink as its label.
    written: dict[str, re.Match[str]]  # By Dataview's names. Of two with one name, the first counts.

    @classmethod
    def of(cls, text: str) -> "Fields":
        written: dict[str, re.Match[str]] = {}

        def taken_out(found: re.Match[str]) -> str:
            name = "repeat" if found["rule"] else _NAMES.get(found["sign"]) or found["name"] or "other"
            if not found["code"]:
                written.setdefault(name.lower(), found)
            return found["code"] or ""

        words = WIKILINK.sub(lambda found: label_of(found[1]), _FIELD.sub(taken_out, with_plain_spaces(text)))
        return cls(" ".join(BLOCK_ID.sub("", words.strip()).split()), written)

    def value(self, name: str) -> str:
        found = self.written.get(name)
        return (found["day"] or found["rule"] or found["value"]).strip() if found else ""

    def day(self, name: str) -> date | None:
        with suppress(ValueError):
            return date.fromisoformat(found[0]) if (found := DAY.search(self.value(name))) else None
        return None

    @property
    def due(self) -> date | None:
        """The scheduled date stands in if there is no due date."""
        return self.day("due" if self.value("due") else "scheduled")

    @property
    def bad_date(self) -> str:
        """What stands in the place of that date, if it is none."""
        return "" if self.due else self.value("due") or self.value("scheduled")


def with_plain_spaces(text: str) -> str:
    """A no-break space comes with pasted text, or from a Mac's Option key that is still held after a bracket."""
    return text.replace("\u00a0", " ")


def without_done_date(text: str) -> str:
    return " ".join(_DONE_DATE.sub("", text).split())
