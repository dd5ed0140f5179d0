"""Attaching a recording to a todo."""

import itertools
import re
from contextlib import suppress
from io import BytesIO
from pathlib import PurePosixPath

from fabr.client.tasks import record_fields
from fabr.core import names, privacy
from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.records import receipt
from fabr.todos import record_store
from fabr.todos.catalog import Todo
from fabr.workspace.workspace import Workspace

AUDIO = {".flac", ".m4a", ".mp3", ".mp4", ".oga", ".ogg", ".opus", ".wav", ".webm"}


async def attach_audio(workspace: Workspace, todo: Todo, name: str, data: bytes) -> Location:
    """Saves the audio beside the record under an unused name, and links it from the todo's notes for the agent."""
    given = PurePosixPath(re.split(r"[/\\]", name)[-1])
    suffix = given.suffix.lower()
    if suffix not in AUDIO or not data:
        raise FabrError(f"{given} is empty, or is not an audio file", f"Choose one of {', '.join(sorted(AUDIO))}.")
    folder = todo.location.parent
    await record_store.read(workspace, todo.location)  # Fails before saving the file if the record is unreadable.
    for copy in itertools.count(1):
        location = folder / (names.file_name(given.stem, copy).removesuffix(names.SUFFIX) + suffix)
        with suppress(FileExistsError):
            await workspace.folder_of(folder).create(location, BytesIO(data), privacy.draft_name())
            break
    await record_fields.add_note(workspace, todo, f"Audio: {receipt.link(location, folder)}")
    return location
