"""Bright Data: web search and single pages. It reports its own failures in the headers of a 200 response."""

from typing import ClassVar
from urllib.parse import urlencode

from pydantic import BaseModel, Field

from fabr.connectors import http, settings
from fabr.connectors.connector import Access, Connector, Declined, PageRead, Reply, Search, Unknown
from fabr.core.errors import Refused
from fabr.core.text import one_line, paragraphs, shorten

KEY, ZONE, PAGE_ZONE, BASE_URL = settings.BRIGHTDATA

HITS_PER_PAGE = 10


class _Hit(BaseModel):
    title: str | None = None
    link: str | None = None
    display_link: str | None = None
    description: str | None = None

    def __str__(self) -> str:
        link = self.link or ""
        if not http.host_of(link) or "/goto?" in link:  # Google's opaque redirect hides whose page it is.
            link = f"{self.display_link or ''} {link}"
        return "\n".join(one_line(line) for line in (self.title, link, self.description) if line and line.strip())


class _Results(BaseModel):
    organic: list[_Hit] | None = None
    # Validation fails if either is set, so that an error is not mistaken for a search without hits.
    error: None = None
    status_code: None = None


class WebSearch(Search):
    """Search the web with Google. Each hit is a title, a link and a snippet, not the page: a price or a date that
    no hit shows is still unknown. Every call may be billed."""

    name = "web_search"
    page: int = Field(1, ge=1, le=30)
    country: str | None = Field(None, pattern="^[a-z]{2}$", description="To search as if from there, such as `de`.")
    effect: ClassVar[str] = "Makes one web search, which may be billed"

    def destination(self, access: Access) -> str:
        return f"Google, through Bright Data ({http.host_of(access[BASE_URL])})"

    async def send(self, access: Access, upload: bytes) -> Reply:
        terms = {"q": self.query, "gl": self.country, "start": (self.page - 1) * HITS_PER_PAGE, "brd_json": 1}
        query = urlencode({name: value for name, value in terms.items() if value}, errors="replace")
        status, response = await _relay(access, zone=access[ZONE], url=f"https://www.google.com/search?{query}")
        if status >= 300:
            return Reply(f"Google answered {status}, so the search gave no results to read.")
        if not (hits := response.read_as(_Results).organic):
            return Reply(f"The search returned no hits on page {self.page}.")
        more = f"There may be more: call again with page={self.page + 1}."
        text = http.excerpt(paragraphs(*map(str, hits), more), how_to_go_on=more)
        return Reply(text, hits=tuple(hit.link for hit in hits if hit.link))


class FetchPage(PageRead):
    """Fetch one public web page as Markdown. Every call may be billed, even one for more of a long page."""

    name = "fetch_page"
    offset: http.Offset = 0
    effect: ClassVar[str] = "Fetches one page, which may be billed"

    def destination(self, access: Access) -> str:
        if not self.url.lower().startswith(("https://", "http://")) or not http.host_of(self.url):
            raise Refused("Give a whole address, beginning with https:// or http://.")
        return f"{http.host_of(self.url)}, through Bright Data ({http.host_of(access[BASE_URL])})"

    async def send(self, access: Access, upload: bytes) -> Reply:
        zone = access[PAGE_ZONE] or access[ZONE]
        status, response = await _relay(access, zone=zone, url=self.url, data_format="markdown")
        text = response.text
        if response.body.startswith(b"%PDF") or "\0" in text:
            text = "The address holds a file that is not text, so it cannot be shown."
        heading = f"The site answered {status}, so this is not the page that was asked for." if status >= 300 else ""
        return Reply(paragraphs(heading, http.excerpt(text, self.offset) if text.strip() else "The page is empty."))


async def _relay(access: Access, **order: str) -> tuple[int, http.Response]:
    """Fetches through Bright Data. Returns the status that the site itself gave, and the response."""
    response = await http.request(
        "POST",
        http.endpoint(access, BASE_URL, "request"),
        headers={"Authorization": f"Bearer {access[KEY]}"},
        json={**order, "format": "raw"},
        seconds=120,  # A blocked request takes about 60 to fail.
    )
    stated = response.headers.get("x-brd-status-code", "")
    status = int(stated) if stated.isdecimal() else response.status
    code = response.headers.get("x-brd-error-code") or response.headers.get("x-brd-err-code") or ""
    if cause := f"{code} {response.headers.get('x-brd-error', '')}".strip():
        message = f"Bright Data failed with {status}: {shorten(http.masked(cause, [access[KEY]]), 500)}"
        # Bright Data does not bill for an error that has a code.
        raise Declined(message) if code or (400 <= status < 500 and status != 408) else Unknown(message)
    return status, response


CONNECTOR = Connector("Bright Data", "web_search", (KEY, ZONE, PAGE_ZONE, BASE_URL), (WebSearch, FetchPage))
