"""The model's text while it streams. It passes through a file in the home, so that no token costs a ledger write."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from fabr.core.protocol import TaskRef
from fabr.core.text import printable, shorten
from fabr.home.home import Home
from fabr.tasks.task import Task

_WRITE_SECONDS = 0.05
_LINE_CHARS = 4_000


@contextmanager
def shown(task: Task, text_so_far: Callable[[], str]) -> Iterator[None]:
    """Keeps the file up to date, and removes it at the end. Tell of the whole text only after that."""
    file, draft = _files(task.workspace.home, task.ref)

    async def keep_writing() -> None:
        written = ""
        while True:
            await asyncio.sleep(_WRITE_SECONDS)
            if (text := text_so_far()) != written:
                written = text
                with suppress(OSError):  # A full disk must not cost the reply.
                    draft.write_text(printable(task.mask.so_far(text)).strip(), encoding="utf-8")
                    draft.replace(file)

    remove(task.workspace.home, task.ref)  # A worker that died may have left one.
    writer = asyncio.create_task(keep_writing())
    try:
        yield
    finally:
        writer.cancel()
        remove(task.workspace.home, task.ref)


def remove(home: Home, ref: TaskRef) -> None:
    for file in _files(home, ref):
        file.unlink(missing_ok=True)


def read(home: Home, ref: TaskRef) -> str:
    """Empty if no reply is under way. Read it before the events, so that it is never newer than they are."""
    try:
        return _files(home, ref)[0].read_text(encoding="utf-8")
    except FileNotFoundError:
        return ""


def as_line(text: str) -> str:
    """As a task's progress shows it, both while it streams and in its event."""
    return shorten(text, _LINE_CHARS)


def _files(home: Home, ref: TaskRef) -> tuple[Path, Path]:
    """The file, and its draft."""
    return (file := home.folder("streams") / ref.key), file.with_name(f"{file.name}.new")
