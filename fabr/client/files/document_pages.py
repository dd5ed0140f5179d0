"""A page of a PDF or an Office file, for the app to show."""

import base64
from dataclasses import dataclass
from pathlib import PurePosixPath

from fabr.client.files import file_browser
from fabr.client.tasks import views
from fabr.core import limits, privacy
from fabr.core.charsets import decode
from fabr.core.errors import FabrError, Missing, Refused
from fabr.core.location import Location
from fabr.documents import reader
from fabr.documents.drawn.pages import RENDERER, pages_of
from fabr.documents.kinds import OFFICE
from fabr.home.program_installer import python_packages
from fabr.tasks.preview import Preview
from fabr.todos.catalog import Todo
from fabr.workspace.workspace import Workspace


@dataclass(frozen=True)
class DocumentPage:
    pages: int
    text: str
    notes: list[str]
    sheet: str = ""
    media_type: str = ""
    picture: str = ""  # In base64. If there is none, the notes say why, and the text is the whole file's.


async def page(workspace: Workspace, location: Location, number: int) -> DocumentPage:
    return await _page_of(location.name, await file_browser.content(workspace, location), number)


async def prepared_page(workspace: Workspace, todo: Todo, path: str, number: int) -> DocumentPage:
    """Of a document as it would be once its task's plan is approved."""
    version = Preview.documents(views.delegated(workspace, todo)).get(path)
    if not version or not workspace.home.blobs.has(version):
        raise Missing(f"The task has prepared no {path}", "Look at its plan again.")
    return await _page_of(PurePosixPath(path).name, await workspace.home.blobs.read(version), number)


async def _page_of(name: str, data: bytes, number: int) -> DocumentPage:
    if not reader.kind_of(name, data) and (decoded := decode(data)):  # Some programs name a text table `.xls`.
        return DocumentPage(1, decoded.text[: limits.SHOWN_BYTES], [])
    try:
        shown = await (_of_office_file if reader.kind_of(name, data) in OFFICE else _of_pdf)(name, data, number)
    except Refused as refusal:
        why = f"{name} cannot be shown: it is damaged, encrypted or too large, or has no such page"
        raise FabrError(why, "Open it in a program of its own.") from refusal
    if privacy.holds_private_key(shown.text.encode(errors="replace")):
        raise file_browser.private(name)
    return shown


async def _of_pdf(name: str, data: bytes, number: int) -> DocumentPage:
    picture, text = await reader.picture_of(name, data, number), await reader.page_text_of(name, data, number)
    return DocumentPage(picture.pages, text, [], "", picture.media_type, base64.b64encode(picture.data).decode())


async def _of_office_file(name: str, data: bytes, number: int) -> DocumentPage:
    text = await reader.text_of(name, data)
    if privacy.holds_private_key(text.encode(errors="replace")):
        raise file_browser.private(name)
    try:
        pages = await pages_of(name, data, lambda: python_packages(RENDERER, lambda: None))
    except Refused as refusal:
        return DocumentPage(1, text[: limits.SHOWN_BYTES], [str(refusal)])
    picture = await pages.picture(number)
    text, sheet, encoded = pages.texts[number - 1], pages.sheets[number - 1], base64.b64encode(picture.data).decode()
    return DocumentPage(picture.pages, text, pages.notes, sheet, picture.media_type, encoded)
