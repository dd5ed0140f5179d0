"""The child process: it limits itself, then answers one job after another. Each parser is imported on first use."""

import base64
import json
import os
import resource
import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from importlib import import_module
from multiprocessing.connection import Connection

from fabr.core.errors import Refused
from fabr.core.text import printable
from fabr.documents import limits
from fabr.documents.checks import check_container, reading
from fabr.documents.databases import with_log
from fabr.documents.kinds import Kind, kind_of
from fabr.documents.sql import answer

_TEXT_READERS: dict[Kind | None, str] = {
    Kind.PDF: "pdfs",
    Kind.WORD: "word",
    Kind.SPREADSHEET: "sheets",
    Kind.PRESENTATION: "slides",
    Kind.DATABASE: "databases",
}


def _text(name: str, data: bytes, log: bytes) -> str:
    data = with_log(data, log) if log else data
    check_container(name, data)
    lines: Iterator[str] = import_module(f"fabr.documents.{_TEXT_READERS[kind_of(name, data)]}").text_lines(name, data)
    kept, chars = [], 0
    for line in lines:
        chars += len(line) + 1
        if chars > limits.TEXT_CHARS:
            kept.append(f"[The rest is left out: only the first {limits.TEXT_CHARS:,} characters are read.]")
            break
        kept.append(line)
    return printable("\n".join(kept)).strip("\n") + "\n" if any(kept) else "[It has no text.]\n"


def _picture(name: str, data: bytes, page: int) -> tuple[str, str, int]:
    from fabr.documents.pictures import picture_of

    picture = picture_of(name, data, page)
    return picture.media_type, base64.b64encode(picture.data).decode(), picture.pages


_JOBS: dict[str, Callable[..., object]] = {"text": _text, "picture": _picture, "query": answer}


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
