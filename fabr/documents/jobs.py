"""The child process: it limits itself, then answers one job after another. Each parser is imported on first use."""

import base64
import json
import os
import resource
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime
from importlib import import_module
from multiprocessing.connection import Connection

from fabr.core.errors import Refused
from fabr.core.text import printable
from fabr.documents import containers, limits
from fabr.documents.checks import check_container, reading
from fabr.documents.databases import with_log
from fabr.documents.kinds import Kind, kind_of
from fabr.documents.sql import answer, select
from fabr.documents.values import Gap, SheetEdit

_TEXT_READERS: dict[Kind | None, str] = {
    Kind.PDF: "pdfs",
    Kind.WORD: "office.text",
    Kind.SPREADSHEET: "sheets",
    Kind.PRESENTATION: "office.text",
    Kind.DATABASE: "databases",
    Kind.MAIL: "mail",
    Kind.CALENDAR: "calendars",
}


def _read(name: str, data: bytes, formulas: bool) -> Iterator[str | Gap]:
    check_container(name, data)
    module = import_module(f"fabr.documents.{_TEXT_READERS[kind_of(name, data)]}")
    yield from (module.formula_lines if formulas else module.text_lines)(name, data)


def _uncut_text(name: str, data: bytes) -> str:
    return printable("\n".join(part for part in _read(name, data, False) if isinstance(part, str)))


def _text(name: str, data: bytes, log: bytes, formulas: bool) -> tuple[str, list[tuple[str, int | None, bool]]]:
    parts = list(_within_limit(_read(name, with_log(data, log) if log else data, formulas)))
    lines = [f"[{part.why}]" if isinstance(part, Gap) else part for part in parts]
    text = printable("\n".join(lines)).strip("\n") + "\n" if any(lines) else "[It has no text.]\n"
    return text, [(printable(part.why), part.page, part.is_the_rest) for part in parts if isinstance(part, Gap)]


def _within_limit(parts: Iterator[str | Gap]) -> Iterator[str | Gap]:
    chars = 0
    for part in parts:
        chars += len(part.why if isinstance(part, Gap) else part) + 1
        if chars > limits.TEXT_CHARS:
            why = f"The rest is left out: only the first {limits.TEXT_CHARS:,} characters are read."
            yield Gap(why, is_the_rest=True)
            return
        yield part


def _picture(name: str, data: bytes, page: int) -> tuple[str, str, int, str]:
    from fabr.documents.pictures import picture_of

    picture = picture_of(name, data, page)
    return picture.media_type, base64.b64encode(picture.data).decode(), picture.pages, picture.taken


def _taken(photos: list[tuple[bytes, int, bytes]]) -> list[str]:
    from fabr.documents.photo_dates import taken_by_ends

    return [taken_by_ends(*photo) for photo in photos]


def _edited_workbook(name: str, data: bytes, edit: SheetEdit, now: datetime) -> tuple[str, list[str], list[str]]:
    from fabr.documents.workbook_edits.edit import edited

    after, remarks, touched = edited(name, data, edit, now)
    return base64.b64encode(after).decode(), remarks, touched


def _completed_workbook(name: str, data: bytes, now: datetime, original: bytes) -> tuple[str, list[str]]:
    from fabr.documents.workbook_edits.edit import completed

    after, remarks = completed(name, data, now, original)
    return base64.b64encode(after).decode(), remarks


def _survey(name: str, path: str) -> object:
    from fabr.documents.office.features import survey

    return survey(name, path)


def _picture_paths(markdown: str) -> list[str]:
    from fabr.documents.makers.markdown import picture_paths

    return picture_paths(markdown)


def _document(name: str, markdown: str, pictures: dict[str, bytes]) -> str:
    from fabr.documents.makers.pdf import pdf_document
    from fabr.documents.makers.word import word_document

    make = pdf_document if name.lower().endswith(".pdf") else word_document
    return base64.b64encode(make(markdown, pictures)).decode()


def _workbook(tables: str, tables_read: list[bytes], now: datetime) -> tuple[str, list[str]]:
    from fabr.documents.makers.workbook import workbook

    data, remarks = workbook(tables, tables_read, now)
    return base64.b64encode(data).decode(), remarks


def _edit_word(name: str, data: bytes, shown: str, wanted: str, tracked_at: datetime | None) -> str:
    from fabr.documents.word_edits.edit import edited

    return base64.b64encode(edited(name, data, shown, wanted, tracked_at)).decode()


def _changed_cells(name: str, before: bytes, after: bytes) -> object:
    from fabr.documents.changes.by_cell import changed_cells

    return changed_cells(name, before, after)


def _beyond_text(name: str, before: bytes, after: bytes) -> object:
    from fabr.documents.changes.beyond_text import beyond_text

    return beyond_text(name, before, after)


def _draw(name: str, data: bytes, folder: str) -> object:
    from fabr.documents.drawn.renderer import draw

    return draw(name, data, folder)


def _page_text(name: str, data: bytes, page: int) -> str:
    from fabr.documents.pdfs import page_text

    return page_text(name, data, page)


def _web_page(name: str, data: bytes, content_type: str, url: str) -> tuple[str, str]:
    from fabr.documents.web_pages import text_and_margins

    return text_and_margins(name, data, content_type, url)


_JOBS: dict[str, Callable[..., object]] = {
    "text": _text,
    "uncut text": _uncut_text,
    "picture": _picture,
    "taken": _taken,
    "edited_workbook": _edited_workbook,
    "completed_workbook": _completed_workbook,
    "survey": _survey,
    "changed cells": _changed_cells,
    "beyond text": _beyond_text,
    "draw": _draw,
    "page text": _page_text,
    "web page": _web_page,
    "query": answer,
    "select": select,
    "picture_paths": _picture_paths,
    "document": _document,
    "workbook": _workbook,
    "edit_word": _edit_word,
    "listing": containers.listing,
    "unpack": containers.unpack,
}


def _reply(subject: str, job: str, arguments: tuple[object, ...]) -> dict[str, object]:
    signal.alarm(limits.CHILD_SECONDS)  # Unhandled, it ends the process even in the middle of native code.
    try:
        with reading(subject):
            return {"result": _JOBS[job](*arguments)}
    except Refused as refusal:
        return {"refused": printable(str(refusal))[: limits.RESULT_CHARS]}
    finally:
        signal.alarm(0)


def _exit_when_orphaned(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(0.5)
    os._exit(1)


def main() -> None:
    # openpyxl imports NumPy if it is installed, and NumPy reserves 40 MB of this process's limit for each core.
    sys.modules["numpy"] = None  # type: ignore[assignment]
    signal.signal(signal.SIGALRM, signal.SIG_DFL)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with suppress(ValueError, OSError):  # The limit is lower already, or this is macOS.
        resource.setrlimit(resource.RLIMIT_AS, (limits.CHILD_MEMORY_BYTES, limits.CHILD_MEMORY_BYTES))
    threading.Thread(target=_exit_when_orphaned, args=[os.getppid()], daemon=True).start()
    with Connection(0) as parent, suppress(EOFError):
        while True:
            parent.send_bytes(json.dumps(_reply(*parent.recv())).encode())


if __name__ == "__main__":
    main()
