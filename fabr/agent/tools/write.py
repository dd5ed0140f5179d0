"""Tools that change what a file holds."""

import re
from collections.abc import Callable

from pydantic import Field
from rapidfuzz.distance import Postfix, Prefix

from fabr.agent.tools import documents
from fabr.agent.tools.base import WHOLE, Call, PathText, WritingTool
from fabr.agent.tools.read import ENCODED_TEXT, existing, length_of, masked_document
from fabr.agent.tools.table_rows import TakesRows
from fabr.core import charsets, limits
from fabr.core.changes import Action, Change
from fabr.core.digests import digest_of
from fabr.core.errors import Refused
from fabr.core.location import Location
from fabr.core.mask import Mask
from fabr.core.text import BOM, line_ending, saved_like, with_endings
from fabr.documents import reader, writer
from fabr.documents.kinds import is_markup, is_own_pdf, kind_of
from fabr.ledger.conversations import Result

_ANY_SPACE = "[ \u00a0\u2009\u202f]"


class WriteFile(TakesRows):
    """Create a file, or replace all of one that you have read whole. Missing folders are made.
    A .docx or .pdf is made from Markdown (with images, \\pagebreak), an .xlsx from CSV (`# Name` starts a sheet, = a
    formula, ' forces text). In each, a ```chart bar|line|pie TITLE block of CSV draws a chart.
    To change part of a file, use edit_file."""

    name = "write_file"
    path: PathText
    content: str
    to_utf8: bool = False

    async def run(self, call: Call) -> Result:
        location, remarks = await call.boundary.locate(self.path), list[str]()
        is_document = documents.is_made(location)
        content, of_rows = await self.with_rows(call, self.path, self.content)

        async def propose() -> list[Change]:
            call.writer.permit(location)
            before = await call.boundary.read(location)
            if before is None:
                await call.boundary.require_not_in_cloud(location)  # The new file would clash with it.
            if before:
                await self._require_replaceable(call, location, before, is_document)
            if is_document:
                after, remarks[:] = await documents.made(call, location, content)
            else:
                after = self._replacing(before, content) if before else content.encode()
            return await rewrite(call, location, before, after, WHOLE)

        changes = await call.writer.commit(call.id, propose)
        verb = "Left unchanged"
        if changes:
            verb = "Replaced" if changes[-1].before else "Created"
        length = f"{'from' if is_document else 'with'} {length_of(content)}"
        return Result(" ".join([f"{verb} {call.boundary.show(location)}, {length}.", *remarks, *of_rows]))

    async def _require_replaceable(self, call: Call, location: Location, before: bytes, is_document: bool) -> None:
        if require_known(call, location, before) < WHOLE:
            way = _how_to_read_raw(self.path, before) or " Read the rest, or use edit_file."
            raise Refused(f"You have read only part of {self.path}.{way}")
        kind, text = kind_of(self.path, before), before
        if kind and kind not in ENCODED_TEXT:
            can_be_made = is_own_pdf(before) if kind is reader.Kind.PDF else is_document or is_markup(before)
            if not can_be_made:
                raise Refused(f"{self.path} is a {kind} that its text cannot make again. Write to another name.")
            text = (await reader.text_of(self.path, before)).encode()
        if call.task.mask.of_bytes(text) != text:
            raise Refused(f"{self.path} holds a masked value, which rewriting it would lose. Use edit_file.")

    def _replacing(self, before: bytes, content: str) -> bytes:
        old = charsets.decode(before)
        if old and old.note and self.to_utf8:
            # Without the mark, Excel would go on reading a table in the old encoding.
            mark = BOM if old.has_bom or self.path.lower().endswith((".csv", ".tsv")) else ""
            return (mark + saved_like(old.text, content)).encode()
        if old and old.is_damaged:
            raise Refused(f"Part of {self.path} is not {old.encoding}, so rewriting it would lose text. Use edit_file.")
        return edited(self.path, before, lambda text: saved_like(text, content))


class EditFile(WritingTool):
    """Replace one passage of a text or .docx file that you have read. The rest stays exactly as it is."""

    name = "edit_file"
    path: PathText
    old: str = Field(min_length=1, description="The exact text to replace. It must occur only once.")
    new: str
    replace_all: bool = Field(False, description="Replace every occurrence of `old`.")
    track: bool = Field(False, description="As a tracked change, in a .docx.")

    async def run(self, call: Call) -> Result:
        location = await call.boundary.locate(self.path)

        async def propose() -> list[Change]:
            call.writer.permit(location)
            await existing(call.boundary, location)
            before = await call.boundary.read(location) or b""
            documents.require_editable(self.path, before, self.track)
            known = require_known(call, location, before)
            try:
                after = await self._edited(call, before)
            except Refused as refusal:
                raise Refused(f"{refusal}{_how_to_read_raw(self.path, before)}") from None
            return await rewrite(call, location, before, after, WHOLE if known == WHOLE else 0)

        changed = await call.writer.commit(call.id, propose)
        return Result(f"{'Edited' if changed else 'Left unchanged'} {call.boundary.show(location)}.")

    async def _edited(self, call: Call, data: bytes) -> bytes:
        if kind_of(self.path, data) is not reader.Kind.WORD:
            return self.applied_to(data, call.task.mask)
        await masked_document(self.path, data, call.task.mask)  # It refuses one that holds a private key.
        shown = await reader.text_of(self.path, data)
        try:
            wanted = call.task.mask.around(shown, self._applied_with_any_spaces, self.old + self.new)
        except Refused as refusal:
            raise Refused(f"{refusal} Its text is what read_file shows.") from None
        return await writer.edited_word(self.path, data, shown, wanted, call.now if self.track else None)

    def applied_to(self, data: bytes, mask: Mask) -> bytes:
        return edited(self.path, data, lambda text: mask.around(text, self._applied, self.old + self.new))

    def _applied_with_any_spaces(self, text: str) -> str:
        """A model seldom copies the no-break spaces of a Word file. Those around its change stay as they are."""
        spellings = set(re.findall(_ANY_SPACE.join(map(re.escape, self.old.split(" "))), text))
        if self.old in text or len(spellings) != 1:
            return self._applied(text)
        old = spellings.pop()
        start = Prefix.similarity(self.old, self.new)
        end = Postfix.similarity(self.old[start:], self.new[start:])
        new = old[:start] + self.new[start : len(self.new) - end] + old[len(old) - end :]
        return self.model_copy(update={"old": old, "new": new})._applied(text)

    def _applied(self, text: str) -> str:
        """The model sees every line end as LF, so `old` matches whichever ends the file has."""
        passage = re.compile(
            r"(?:\r\n|\r(?!\n)|(?<!\r)\n)".join(map(re.escape, with_endings(self.old, "\n").split("\n")))
        )
        count = len(passage.findall(text))
        if not count:
            raise Refused(f"`old` does not occur in {self.path}. Copy it exactly, with its spaces and punctuation.")
        if count > 1 and not self.replace_all:
            raise Refused(f"`old` occurs {count} times in {self.path}. Include more around it, or set replace_all.")
        if count * (len(self.new) - len(self.old)) > limits.FILE_BYTES:
            raise Refused(f"The file would be over {limits.FILE_BYTES:,} bytes.")
        usual = line_ending(text)
        return passage.sub(lambda found: with_endings(self.new, line_ending(found[0] + usual)), text)


def _how_to_read_raw(path: str, data: bytes) -> str:
    if kind_of(path, data) not in ENCODED_TEXT:
        return ""
    return (
        " read_file shows this file decoded, which is not how it is stored. Call read_file with `raw` set to true,"
        " and then copy from that text, keeping its folded lines, escapes and encodings."
    )


def edited(path: str, data: bytes, change: Callable[[str], str]) -> bytes:
    try:
        return charsets.edited(data, change)
    except charsets.Unwritable as why:
        raise Refused(
            f"{path} was not changed, because {why}. If the plan or the person allows a change of encoding, read all "
            "of it and give all of it to write_file with to_utf8, correcting any misread letters and any encoding "
            "that it declares. Otherwise ask the person, who can also save it as UTF-8."
        ) from None


def require_known(call: Call, location: Location, data: bytes) -> int:
    known = call.known(location, digest_of(data))
    if known is None:
        raise Refused(
            f"{call.boundary.show(location)} holds text that you have not seen: either you have not read it in this "
            "step, or someone has changed it since. Nothing was written. Read it, and keep what they added."
        )
    return known


async def rewrite(call: Call, location: Location, before: bytes | None, after: bytes, known: int) -> list[Change]:
    if len(after) > limits.FILE_BYTES:
        raise Refused(f"The file would be over {limits.FILE_BYTES:,} bytes.")
    if after == before:
        return []
    blobs, entry = call.task.workspace.home.blobs, await call.boundary.stat(location)
    old, new = None if before is None else await blobs.keep(before), await blobs.keep(after)
    call.note_written(location, old, new, known)
    return [Change(Action.WRITE, location, old, new, entry.mode if entry else None)]
