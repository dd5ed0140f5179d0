"""What write_file and edit_file do for a Word file, a PDF or a workbook."""

import posixpath
from contextlib import suppress
from pathlib import PurePosixPath

from fabr.agent.tools.base import Call
from fabr.agent.tools.read import ENCODED_TEXT, content_of, files_read
from fabr.core.errors import Refused
from fabr.core.location import Location
from fabr.core.mask import PLACEHOLDER
from fabr.core.text import printable, shorten, size
from fabr.documents import limits, writer
from fabr.documents.kinds import Kind, is_markup, kind_of
from fabr.files.members import container_around

_BY_COMMAND = "Make it with a command if you can run one"
_NOT_MADE = {
    ".doc .docm .dot .dotx .dotm .odt .ott .pages": "Write a .docx",
    ".xls .xlsm .xlsb .xltx .xltm .ods .numbers": "Write an .xlsx",
    ".ppt .pptx .pptm .pps .ppsx .potx .odp .otp": f"{_BY_COMMAND}, or write a .pdf with a page for each slide",
    ".png .jpg .jpeg .gif .webp .tif .tiff .bmp .avif .heic .ico": f"{_BY_COMMAND}, or write an .svg",
    ".zip .gz .tgz .tar .bz2 .xz .7z .rar .epub .sqlite .sqlite3 .parquet .msg .mp3 .mp4 .wav .mov": _BY_COMMAND,
}
_OTHER_EDITS: dict[Kind | None, str] = {
    Kind.SPREADSHEET: "Use edit_workbook.",
    Kind.PDF: "Edit what it was made from, or write a new PDF.",
}
_CHARTS = "A fenced block that starts with ```chart bar TITLE (or line, or pie) and holds CSV draws a chart."


def is_made(location: Location) -> bool:
    """Whether the file is made from its content. Raises Refused if it is neither that nor text."""
    ending = PurePosixPath(location.name).suffix.lower()
    for endings, way in _NOT_MADE.items():
        if ending in endings.split():
            raise Refused(f"write_file cannot make a {ending} file. {way}. Tell the person if they asked for {ending}.")
    return ending in limits.MADE_CHARS


def require_editable(path: str, data: bytes, is_tracked: bool) -> None:
    kind = kind_of(path, data)
    if kind not in (None, Kind.WORD, *ENCODED_TEXT) and not is_markup(data):
        way = _OTHER_EDITS.get(kind, "Change it with a command if you can run one, or tell the person what to change.")
        raise Refused(f"edit_file changes text and Word files, and {path} is neither. {way}")
    if is_tracked and kind is not Kind.WORD:
        raise Refused("Only a Word file can have a tracked change.")


async def made(call: Call, location: Location, content: str) -> tuple[bytes, list[str]]:
    """The file, and remarks on it for the model."""
    path, text = call.boundary.show(location), printable(content.replace("\f", "\n\\pagebreak\n")).lstrip("\ufeff")
    ending = PurePosixPath(location.name).suffix.lower()
    if len(text) > limits.MADE_CHARS[ending]:
        raise Refused(f"A {ending} file can be made from {limits.MADE_CHARS[ending]:,} characters at most. Split it.")
    if text.startswith(("%PDF-", "<?xml")) or text.lower().startswith(("<!doctype", "<html")):
        raise Refused(f"Give {path} its content as Markdown, or a workbook's as CSV. Fabr makes the file from that.")
    if ending == ".xlsx":
        data, remarks = await writer.workbook(path, text, await tables_read(call) if "=" in text else [], call.now)
    else:
        data, remarks = await writer.document(path, text, await _pictures(call, location, text)), []
    if PLACEHOLDER.search(text):
        remarks.append("fill_in cannot put a bank value into a document: the person must type it.")
    return data, remarks


async def tables_read(call: Call) -> list[bytes]:
    """The CSV files from which cells may have been copied."""
    tables, room = [], limits.INPUT_BYTES
    for location in files_read(call.task):
        if location.name.lower().endswith((".csv", ".tsv")):
            with suppress(Refused, OSError):
                table = await content_of(call.boundary, await call.boundary.locate(call.boundary.show(location)))
                if b"=" in table and len(table) <= room:
                    tables.append(table)
                    room -= len(table)
    return tables


async def _pictures(call: Call, document: Location, text: str) -> dict[str, bytes]:
    pictures = {}
    for path in await writer.picture_paths(call.boundary.show(document), text) if "![" in text else []:
        pictures[path] = await _picture(call, document, path)
        if sum(map(len, pictures.values())) > limits.INPUT_BYTES:
            raise Refused(f"The pictures of one document may have {size(limits.INPUT_BYTES)} in all.")
    return pictures


async def _picture(call: Call, document: Location, path: str) -> bytes:
    """Its path starts at the document's folder, or else at the task's."""
    if "://" not in path and not path.startswith("data:"):
        beside = posixpath.normpath(posixpath.join(posixpath.dirname(call.boundary.show(document)), path))
        for asked in (beside, path):
            location = await call.boundary.locate(asked)
            if await call.boundary.stat(location) or await container_around(call.boundary, location):
                return await content_of(call.boundary, location)
    raise Refused(f"The picture {shorten(path, 200)} is not a file in the task's folder. {_CHARTS}")
