"""A todo's file. The text is the value: reading never loses a byte, and a change moves no other."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from fabr.core import limits, names
from fabr.core.cron import Cron, read_repeat
from fabr.core.dates import read_date
from fabr.core.errors import MalformedRecord
from fabr.core.status import Status
from fabr.core.text import line_ending, with_endings
from fabr.core.when import When
from fabr.records import frontmatter, sections
from fabr.records.definition import Definition
from fabr.records.plan import Plan
from fabr.records.sections import Section

FORMAT = 1
ADDED_BY = "added_by"
_MACHINE = "fabr_machine"
_BOOKKEEPING = re.compile(rf"^(fabr|id|rev|{_MACHINE}|{ADDED_BY}):.*", re.IGNORECASE | re.MULTILINE)


@dataclass(frozen=True)
class Record:
    text: str = ""

    @classmethod
    def decode(cls, data: bytes) -> "Record":
        _require_size(data)
        try:
            return cls(data.decode())
        except UnicodeDecodeError as error:
            line = data.count(b"\n", 0, error.start) + 1
            raise MalformedRecord("the text is not UTF-8", line, "Save the file as UTF-8.") from None

    def encode(self) -> bytes:
        """Raises MalformedRecord if the record is too large to be read again."""
        return _require_size(self.text.encode())

    def checked(self) -> "Record":
        """Raises MalformedRecord for any field of Fabr's that cannot be read."""
        version = self._front.text("fabr")
        if version.strip() not in ("", str(FORMAT), f"{FORMAT}.0"):
            raise self._fault("fabr", f"record format `{version}` is unknown to this Fabr", "Upgrade Fabr.")
        _ = self.id, self.title, self.status, self.due, self.machine, self.repeat, self.when, self.after
        _ = self.added_by
        return self

    @property
    def id(self) -> str:
        found = self._front.text("id")
        if found and not names.ID.fullmatch(found):
            raise self._fault("id", "an id is made of letters and digits", "Delete the line to get a new id.")
        return found

    @property
    def title(self) -> str:
        return self._front.text("title")

    @property
    def status_as_typed(self) -> str:
        return self._front.text("status")

    @cached_property
    def status(self) -> Status:
        word = re.sub(r"[\s_]+", "-", self.status_as_typed.strip().lower())
        try:
            return Status({"": "todo", "to-do": "todo", "canceled": "cancelled"}.get(word, word))
        except ValueError:
            cause = f"`{self.status_as_typed}` is not a status"
            raise self._fault("status", cause, "Use todo, done or cancelled.") from None

    @cached_property
    def due(self) -> date | None:
        typed = self._front.text("due").strip()
        try:
            return read_date(typed) if typed else None
        except ValueError as error:
            raise self._fault("due", str(error), "Write it as YYYY-MM-DD.") from None

    @property
    def repeat_as_typed(self) -> str:
        return self._front.text("repeat").strip()

    @property
    def repeat(self) -> Cron | None:
        typed = self.repeat_as_typed
        try:
            return None if typed.lower() in ("", "never", "none", "no", "false") else read_repeat(typed, self.due)
        except ValueError as error:
            raise self._fault("repeat", f"`repeat: {typed}` cannot be used: {error}", "Correct it.") from None

    @cached_property
    def when(self) -> When | None:
        typed = self._front.text("when").strip()
        try:
            return When(typed) if typed else None
        except ValueError as error:
            raise self._fault("when", f"`when:` cannot be used: {error}", "Give a pattern such as `*.pdf`.") from None

    @property
    def after(self) -> tuple[str, ...]:
        """The ids, titles or paths of the todos that come first."""
        field = self._front.field("after")
        return tuple(filter(None, map(str.strip, field.items or [field.value or ""]))) if field else ()

    @property
    def machine(self) -> str:
        return self._front.text(_MACHINE)

    @property
    def added_by(self) -> str:
        """The id of the task whose agent wrote this todo, or of the MCP client that did."""
        return self._front.text(ADDED_BY)

    @property
    def rev(self) -> str:
        """Names the text that Fabr wrote, which this one was edited from."""
        return self._front.text("rev")

    @property
    def head(self) -> str:
        """The frontmatter, with its fences."""
        return self.text[: self._front.body]

    @property
    def without_bookkeeping(self) -> str:
        """The fields that only Fabr reads are left blank, so each other line keeps its number."""
        return _BOOKKEEPING.sub("", with_endings(self.head, "\n")) + self.text[self._front.body :]

    @property
    def body(self) -> str:
        return with_endings(self.text[self._front.body :], "\n").strip("\n")

    @property
    def notes(self) -> str:
        return with_endings(self.text[self._front.body : self._notes_end], "\n").strip("\n")

    @property
    def present(self) -> set[Section]:
        return set(self._spans)

    @property
    def definition(self) -> Definition:
        return Definition(self.section(Section.DEFINITION))

    @property
    def plan(self) -> Plan:
        return Plan(self.section(Section.PLAN))

    def section(self, section: Section) -> str:
        span = self._spans.get(section)
        return with_endings(self.text[span.content : span.end], "\n").strip("\n") if span else ""

    def with_field(self, key: str, value: frontmatter.Value) -> "Record":
        return Record(frontmatter.with_field(self.text, key, value))

    def without_field(self, key: str) -> "Record":
        return Record(frontmatter.without_field(self.text, key))

    def with_after(self, earlier: Sequence[str]) -> "Record":
        record = self.without_field("after")
        return record.with_field("after", list(earlier) if earlier[1:] else earlier[0]) if earlier else record

    def with_status(self, status: Status) -> "Record":
        unchanged = self.status_as_typed and self.status is status
        return self if unchanged else self.with_field("status", status.value)

    def with_machine(self, machine: str) -> "Record":
        return self if machine == self.machine else self.with_field(_MACHINE, machine)

    def with_rev(self, rev: str) -> "Record":
        return self if rev == self.rev else self.with_field("rev", rev)

    def with_notes(self, notes: str) -> "Record":
        if notes == self.notes:
            return self
        ending, tail = line_ending(self.text), self.text[self._notes_end :]
        head = self.head + ending if self.head.endswith(("-", ".")) else self.head
        return Record(head + with_endings(notes + ("\n\n" if tail else "\n"), ending) + tail)

    def with_identity(self, task_id: str, title: str) -> "Record":
        """Adds what a record that was made by hand may lack."""
        record = self if self._front.text("fabr") else self.with_field("fabr", FORMAT)
        record = record if self.id else record.with_field("id", task_id)
        return record if self.title else record.with_field("title", title)

    def with_section(self, section: Section, content: str) -> "Record":
        if self.section(section) == content:
            return self
        changed = Record(sections.splice(self.text, self._spans, section, content, line_ending(self.text)))
        if changed._spans.keys() != self._spans.keys() | {section}:
            cause = f"a code fence or comment that is never closed would swallow `## {section}`"
            raise MalformedRecord(cause, fix="Close it in an editor.")
        return changed

    @property
    def _notes_end(self) -> int:
        return min((span.heading for span in self._spans.values()), default=len(self.text))

    @cached_property
    def _front(self) -> frontmatter.Frontmatter:
        return frontmatter.read(self.text)

    @cached_property
    def _spans(self) -> Mapping[Section, sections.Span]:
        return sections.locate(self.text, self._front.body)

    def _fault(self, key: str, cause: str, fix: str) -> MalformedRecord:
        field = self._front.field(key)
        return MalformedRecord(cause, field.line if field else None, fix)


def _require_size(data: bytes) -> bytes:
    if len(data) > limits.RECORD_BYTES:
        fix = "Move its long parts to a file beside it."
        raise MalformedRecord(f"the record is over {limits.RECORD_BYTES:,} bytes", fix=fix)
    return data
