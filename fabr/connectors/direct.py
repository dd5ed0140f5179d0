"""Web pages, fetched from this machine. It needs no account."""

from email.message import Message
from typing import ClassVar
from urllib.parse import unquote, urlsplit

from pydantic import Field

from fabr.connectors import download, http
from fabr.connectors.connector import Access, Connector, Declined, PageRead, Reply
from fabr.core.errors import Refused
from fabr.core.privacy import holds_private_key
from fabr.core.text import one_line, paragraphs, shorten
from fabr.documents import reader
from fabr.documents.kinds import is_markup
from fabr.system.routes import Router, Stopped

_ENDINGS = {
    "application/vnd.openxmlformats-officedocument.wordprocessingml.document": ".docx",
    "application/vnd.openxmlformats-officedocument.presentationml.presentation": ".pptx",
    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": ".xlsx",
}


class FetchPage(PageRead):
    """Read a web page or PDF."""

    name = "fetch_page"
    offset: int = Field(0, ge=0)
    effect: ClassVar[str] = "Reads one page from this machine, and follows its redirects"

    def destination(self, access: Access) -> str:
        _, host = download.parsed(self.url)
        try:
            Router(access.private_hosts).check_as_written(host)
        except Stopped as stopped:
            raise Refused(stopped.told_of(host)) from None
        return str(host.short)

    async def send(self, access: Access, upload: bytes) -> Reply:
        asked, response = await download.get(self.url, access.private_hosts)
        name = _name_of(asked[-1], response)
        moved = f"Redirected to {shorten(asked[-1], 4_000)}" if len(asked) > 1 else ""
        content_type = response.headers.get("content-type", "")
        try:
            text, margins = await reader.web_page_of(name, response.body, content_type, asked[-1])
        except Refused as refusal:
            text, margins = str(refusal), ""
        if holds_private_key(f"{text}\n{margins}".encode()):
            raise Declined("The page holds a private key, so it is not shown.")
        if response.status < 300:
            return Reply(paragraphs(moved, text), margins=margins)
        failure = f"The site answered {response.status}, so this is not the page that was asked for."
        return Reply(paragraphs(moved, failure, text))


def _name_of(address: str, response: http.Response) -> str:
    """An Office file is known by its ending. A download's address may lack one, and a page about a file may have it."""
    headers = Message()
    for header in ("content-type", "content-disposition"):
        headers[header] = response.headers.get(header, "")
    if headers.get_content_type() == "text/html" and is_markup(response.body):
        return "the page"
    name = one_line(headers.get_filename() or unquote(urlsplit(address).path.rpartition("/")[2]))[-200:] or "the page"
    ending = _ENDINGS.get(headers.get_content_type(), "")
    return name.removesuffix(ending) + ending


CONNECTOR = Connector("Web pages", "fetch_page", (), (FetchPage,))
