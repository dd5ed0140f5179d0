"""The tools that look at pages."""

import json
from contextlib import suppress
from datetime import datetime
from typing import Annotated

from pydantic import Field, StringConstraints

from fabr.agent.prompt import clipped, tagged
from fabr.agent.tools.base import Call, Tool, for_the_model
from fabr.agent.tools.pictures import image_block
from fabr.agent.tools.read import page_of
from fabr.core import limits
from fabr.core.errors import FabrError, Refused
from fabr.core.location import Location
from fabr.core.page_paths import CONTENTS, HTML, IN_WRITES, PAGES, SLUG, named_in
from fabr.core.text import bullets, paragraphs, shorten
from fabr.ledger.conversations import Result
from fabr.pages import approvals, manifest, thumbnails
from fabr.pages.formats import now_ms
from fabr.pages.page import Page, stamps

Slug = Annotated[str, StringConstraints(pattern=f"^{SLUG.pattern}$")]

_DATA_CHARS = 12_000
_SHOWN_POINTS = 12


class ListPages(Tool):
    """List the workspace's pages: small apps, such as dashboards, that the person opens in Fabr."""

    name = "list_pages"

    async def run(self, call: Call) -> Result:
        rows = []
        for slug in stamps(call.task.workspace):
            if await _is_private(call, slug):
                continue
            try:
                page = await Page.read(call.task.workspace, slug)
                about = f"“{shorten(page.name, 100)}”, {page.manifest.kind}. {shorten(page.manifest.description, 200)}"
                rows.append(f"{slug}: {about if _is_in_reach(call, page) else 'of another folder'}")
            except FabrError:
                rows.append(f"{slug}: it cannot be read")
        return Result(bullets(rows[: limits.PAGE_ENTRIES]) or "There are no pages.")


async def pages_in_reach(call: Call) -> str:
    """For a brief, because the page tools are offered only once a plan names a page."""
    rows = []
    for slug in stamps(call.task.workspace):
        with suppress(FabrError, OSError):
            page = await Page.read(call.task.workspace, slug)
            if _is_in_reach(call, page) and not await _is_private(call, slug):
                rows.append(f"{IN_WRITES}{slug}, “{shorten(page.name, 100)}”")
    return bullets(rows[: limits.PAGE_ENTRIES])


class GetPage(Tool):
    """Look at a page as the person would see it: a picture, the errors in its console, its data and its refresh."""

    name = "get_page"
    slug: Slug
    html: bool = Field(False, description="Get its HTML instead.")
    offset: int = Field(0, ge=0, description="With `html`: the character to start from.")

    async def run(self, call: Call) -> Result:
        await require_not_private(call, self.slug)
        with for_the_model():
            page = await Page.read(call.task.workspace, self.slug)
            if not _is_in_reach(call, page):
                raise Refused(
                    f"That page is another folder's. It opens once an approved plan has {IN_WRITES}{self.slug}."
                )
            if not self.html:
                return await described(call, page)
        call.note_read(page.location / HTML, page.digest, self.offset, len(page.text))
        return Result(page_of(HTML, call.task.mask.of_bytes(page.html), self.offset))


async def described(call: Call, page: Page) -> Result:
    snapshot = (await page.data()).snapshot(now_ms())
    series = {
        name: {"points": len(points), "newest": points[-_SHOWN_POINTS:]} for name, points in snapshot["series"].items()
    }
    data = call.task.mask(json.dumps({"kv": snapshot["kv"], "series": series}, ensure_ascii=False))
    told = paragraphs(
        f"The page {page.slug}, “{shorten(page.name, 100)}”, is {page.manifest.kind}. {await _refresh_of(page)}",
        tagged("data", clipped(data, _DATA_CHARS, "… (cut here)")),
    )
    try:
        if call.task.mask.labels_in(page.html + json.dumps(snapshot, ensure_ascii=False).encode()):
            raise FabrError("It holds a masked value, which a picture would show", "")
        drawing = await thumbnails.draw(page, whole=True)
    except FabrError as error:
        return Result(f"{told}\n\nThere is no picture, and its console is unknown. {error.cause}.")
    errors = tagged("console_errors", bullets(drawing.errors)) or "Its console has no errors."
    width = f"{thumbnails.WIDTH} pixels wide" + (" and cut off below" if drawing.is_cut else "")
    return Result(
        f"{told}\n\n{errors}\n\nThis is how it looks, {width}:", picture=image_block("image/jpeg", drawing.jpeg)
    )


async def _refresh_of(page: Page) -> str:
    try:
        if not (wanted := page.refresh):
            return "It has no refresh."
        told = f"Its refresh runs {wanted.script} (from the workspace's root) at `{wanted.cron}`."
        if not wanted.enabled:
            told += " It is switched off."
    except FabrError as error:
        return error.cause
    last = manifest.last_refresh_of(page.fields)
    ran = "It has not run yet."
    if last:
        when = f"Its last run, at {datetime.fromtimestamp(last.at / 1000):%Y-%m-%d %H:%M},"
        ran = f"{when} went well." if last.ok else f"{when} failed: {last.error}"
    try:
        await approvals.for_refresh(page)
    except FabrError as error:
        return f"{told} {ran} It cannot run now: {error.cause}."
    return f"{told} {ran} The person has approved the script."


async def require_not_private(call: Call, slug: str) -> None:
    if await _is_private(call, slug):
        raise Refused(f"The page {slug} is private: no tool can read or change it.")


async def _is_private(call: Call, slug: str) -> bool:
    return any([await call.boundary.hides(Location(f"{PAGES.path}/{slug}/{name}")) for name in CONTENTS])


def _is_in_reach(call: Call, page: Page) -> bool:
    """As with files, a task sees the pages of its own folder and of those below it."""
    contract, folder = call.task.approved, call.boundary.root.in_tree
    is_named = contract and page.slug in named_in(contract.plan.writes)
    return bool(is_named) or not folder or f"{page.manifest.folder}/".startswith(f"{folder}/")
