"""The tools that make, change and delete a page. They go through the one write path."""

import asyncio
import hashlib
from collections.abc import Awaitable, Callable
from contextlib import suppress

from pydantic import Field

from fabr.agent.tools import page_refresh
from fabr.agent.tools.base import WHOLE, Call, Input, Line, PathText, WritingTool, for_the_model
from fabr.agent.tools.pages_read import Slug, described, require_not_private
from fabr.agent.tools.read import existing
from fabr.agent.tools.write import EditFile, require_known, rewrite
from fabr.core import limits, names
from fabr.core.changes import Change
from fabr.core.digests import digest_of
from fabr.core.errors import FabrError, Refused
from fabr.core.location import Location
from fabr.core.page_paths import DATA, HTML, MANIFEST, PAGES, STORE
from fabr.core.text import size
from fabr.files.folder import Entry, Kind
from fabr.files.trash import trash_changes
from fabr.ledger.conversations import Result
from fabr.pages import approvals, manifest, page_undo, published_copy, store
from fabr.pages.data import Patch, patch_of
from fabr.pages.formats import now_ms
from fabr.pages.manifest import Fields, PageKind
from fabr.pages.page import Page, read_file, with_changes

_RUN_REFRESH = "Ask the person to approve the refresh script, and run it once. They are asked for each run."


class Schedule(Input):
    cron: str = Field(max_length=200, description="Five fields as in crontab, at least 5 minutes apart.")
    script: PathText = Field(description="From the task's folder. Write the file first.")
    args: list[str] = []
    hosts: list[str] | None = Field(None, description="All that it may reach. By default, those of the URLs in it.")
    enabled: bool | None = Field(None, description="A new one is on, and an old one stays as it is.")


class Passage(Input):
    old: str = Field(min_length=1, description="It must occur only once.")
    new: str


class _PageTool(WritingTool):
    slug: Slug

    @property
    def _folder(self) -> Location:
        return PAGES / self.slug

    async def _commit(self, call: Call, propose: Callable[[], Awaitable[list[Change]]], removes: bool = False) -> None:
        writer = call.page_writer
        writer.permit(self._folder)
        await require_not_private(call, self.slug)
        with for_the_model():
            async with page_undo.journalling(call.task.workspace, [self.slug], removes):
                await writer.commit(call.id, propose)

    def _now(self, call: Call) -> int:
        """The time of the call's first attempt, because a retry must repeat the change that the person confirmed."""
        tasks, name = call.task.ledger.tasks, f"time of {call.id}"
        if not tasks.noted(call.task.at, name):
            tasks.note(call.task.at, name, now_ms())
        return int(tasks.noted(call.task.at, name))

    async def _patch(self, call: Call, patch: Patch) -> list[Change]:
        workspace, location, now = call.task.workspace, self._folder / DATA / STORE, self._now(call)
        data = await asyncio.to_thread(store.adopt, workspace.root / location.parent.path)
        before = await read_file(workspace, location, limits.STORE_BYTES)
        after = await asyncio.to_thread(store.to_bytes, data.patched(patch, now), now, before or b"")
        return await rewrite(call, location, before, after, 0)

    async def _save(self, call: Call, old: Page | None, html: bytes, changes: Fields) -> list[Change]:
        """The changes that save a page. `page.json` comes last, so that it never names HTML that is not there yet."""
        if len(html) > limits.HTML_BYTES:
            raise Refused(f"The HTML is over {size(limits.HTML_BYTES)}.")
        file = self._folder / MANIFEST
        before = await read_file(call.task.workspace, file)
        changes |= {"updatedAt": self._now(call), "contentDigest": digest_of(html)}
        fields = with_changes(manifest.fields_in(before, file) if before else {}, changes)
        return [
            *await rewrite(call, self._folder / HTML, old.html if old else None, html, WHOLE),
            *await rewrite(call, file, before, manifest.encoded(fields, before or b""), 0),
        ]

    async def _refresh_from(self, call: Call, given: Schedule, old: object = None) -> Fields:
        location = await call.boundary.locate(given.script)
        if location.source or await call.boundary.read(location) is None:
            raise Refused(f"{given.script} is not a file in the workspace. Write the script first.")
        kept = old if isinstance(old, dict) else {}
        fields = kept | given.model_dump(exclude_none=True) | {"script": location.path}
        return fields | {"cron": manifest.refresh_of(fields).cron}

    async def _outcome(self, call: Call, done: str, run_refresh: bool) -> Result:
        with for_the_model():
            page = await Page.read(call.task.workspace, self.slug)
            if run_refresh:
                await page_refresh.run_once(call, self.name, page)
            seen = await described(call, await Page.read(call.task.workspace, self.slug))
        return Result(f"{done} {seen.text}", picture=seen.picture)


class CreatePage(_PageTool):
    """Make a page, and see how it looks. The plan's `Writes:` must have `page:SLUG`."""

    name = "create_page"
    title: Line
    description: Line = Field(description="One sentence, for its tile.")
    kind: PageKind
    html: str = Field(min_length=1)
    data: dict[str, object] = Field({}, description="A patch with its first data, as for write_page_data.")
    refresh: Schedule | None = None
    run_refresh: bool = Field(True, description=_RUN_REFRESH)

    async def run(self, call: Call) -> Result:
        async def propose() -> list[Change]:
            if await call.boundary.stat(self._folder / MANIFEST) or await call.boundary.stat(self._folder / HTML):
                raise Refused(f"{self._folder} exists already. Use update_page, or ask for another slug with `amend`.")
            fields: Fields = {
                "schemaVersion": manifest.FORMAT,
                "id": names.new_id(hashlib.sha256(call.id.encode()).digest()),
                "slug": self.slug,
                "name": self.title,
                "description": self.description,
                "kind": self.kind,
                "projectId": call.boundary.root.in_tree,
                "createdAt": self._now(call),
                "refresh": await self._refresh_from(call, self.refresh) if self.refresh else None,
            }
            data_changes = await self._patch(call, patch_of(self.data))
            return data_changes + await self._save(call, None, self.html.encode(), fields)

        await self._commit(call, propose)
        return await self._outcome(call, "Created.", self.run_refresh and bool(self.refresh))


class UpdatePage(_PageTool):
    """Change a page, and see how it looks. What you leave out stays. A change to its HTML, its script, a helper of
    that or its times voids the person's approvals, so set `run_refresh` with your last change."""

    name = "update_page"
    title: Line | None = None
    description: Line | None = None
    kind: PageKind | None = None
    html: str = Field("", description="All of it anew.")
    edits: list[Passage] = Field([], max_length=50, description="Or passages of its HTML to replace.")
    refresh: Schedule | None = None
    run_refresh: bool = Field(False, description=f"{_RUN_REFRESH} Unlike in create_page, it is off unless you set it.")

    async def run(self, call: Call) -> Result:
        async def propose() -> list[Change]:
            page = await Page.read(call.task.workspace, self.slug)
            html, fields = self._html(call, page), Fields(name=self.title, description=self.description, kind=self.kind)
            if self.refresh:
                fields["refresh"] = await self._refresh_from(call, self.refresh, page.fields.get("refresh"))
            changes = {key: value for key, value in fields.items() if value and value != page.fields.get(key)}
            if _runs_at_other_times(page, changes):
                approvals.end_refresh(page)
            return await self._save(call, page, html, changes) if changes or html != page.html else []

        await self._commit(call, propose)
        return await self._outcome(call, "Saved.", self.run_refresh)

    def _html(self, call: Call, page: Page) -> bytes:
        if (self.html or self.edits) and require_known(call, page.location / HTML, page.html) < WHOLE:
            raise Refused("You have read only part of its HTML. Get the rest with get_page.")
        if self.html and call.task.mask.labels_in(page.html):
            raise Refused("Its HTML holds a masked value, which rewriting it would lose. Use `edits`.")
        html = self.html.encode() or page.html
        for edit in self.edits:
            html = EditFile(path=HTML, old=edit.old, new=edit.new).applied_to(html, call.task.mask)
        return html


class WritePageData(_PageTool):
    """Change a page's data, all at once or not at all."""

    name = "write_page_data"
    patch: dict[str, object] = Field(
        description='Any of, in this order: "set": {key: any JSON}, "delete": [key], "appendSeries": {name: '
        '[{"t": epoch ms, "v": number}]}, "pruneSeries": {name: epoch ms before which its points go}.'
    )

    async def run(self, call: Call) -> Result:
        async def propose() -> list[Change]:
            page = await Page.read(call.task.workspace, self.slug)
            own = (effect.location for effect in call.task.effects if effect.kind == "created")
            if page.location / MANIFEST not in own:
                call.task.ledger.pages.note(page.ref, has_saves=True)
            return await self._patch(call, patch_of(self.patch))

        await self._commit(call, propose)
        return Result("The data is saved.")


class DeletePage(_PageTool):
    """Trash a page, with its data, approvals and schedule."""

    name = "delete_page"

    async def run(self, call: Call) -> Result:
        async def check(entry: Entry) -> None:
            if entry.kind is not Kind.FOLDER and (
                entry.kind is not Kind.FILE or await call.boundary.hides(entry.location)
            ):
                folder = entry.location.parent
                raise Refused(f"{folder} holds a link or a private file, so only the person can remove the page.")

        async def propose() -> list[Change]:
            await Page.read(call.task.workspace, self.slug)
            top = await existing(call.boundary, self._folder)
            return await trash_changes(call.boundary.folder_of, call.task.workspace.home.blobs, [top], check)

        if await published_copy.find(call.task.workspace, self.slug):
            raise Refused("The page is published. Only the person can unpublish it.")
        await self._commit(call, propose, removes=True)
        approvals.end(call.task.workspace, self.slug)
        return Result("The page is deleted.")


def _runs_at_other_times(page: Page, changes: Fields) -> bool:
    if "refresh" not in changes or not (new := manifest.refresh_of(changes["refresh"])).enabled:
        return False
    with suppress(FabrError):
        return not page.refresh or page.refresh.timing != new.timing
    return True
