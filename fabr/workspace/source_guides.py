"""Writing a source's guide: what lives where, by its format."""

import json
import re
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path

from fabr.core import charsets
from fabr.core.errors import Refused
from fabr.core.location import Location
from fabr.core.source_config import Target
from fabr.core.text import bullets, code_span, counted, inert, paragraphs, shorten
from fabr.documents import reader
from fabr.documents.limits import INPUT_BYTES
from fabr.files.boundary import Boundary
from fabr.files.folder import Entry, Kind
from fabr.workspace import git, secrets
from fabr.workspace.sources import Source, is_file
from fabr.workspace.workspace import Workspace

_SURVEY_SECONDS = 8
_WALKED_ENTRIES = 20_000
_SAMPLED_NOTES = 1_000
_LISTED = 25
_EXCERPT_CHARS = 1_500
_SCHEMA_CHARS = 20_000
_TAG = re.compile(r"(?<!\S)#([^\W\d][\w/-]*)")
_TAG_LIST = re.compile(r"^tags?:(.*(?:\n\s*- .*)*)", re.MULTILINE | re.IGNORECASE)


async def format_of(workspace: Workspace, target: Target) -> str:
    folder = workspace.folder_at(target, "", is_file(target))
    if is_file(target):
        kind = reader.kind_of(target.path.name, await folder.read(Location(target.path.name), 100))
        return "sqlite" if kind is reader.Kind.DATABASE else "filesystem"
    vault, repository = await folder.stat_many([Location(".obsidian"), Location(".git")])
    return "obsidian" if vault else "git" if repository else "filesystem"


async def generate(workspace: Workspace, source: Source) -> str:
    """The guide's text. It reads only what the agent could read."""
    if source.service:
        from fabr.connectors.services.guide_text import describe  # Only these sources need it.

        described = await describe(source.service, workspace.home.credentials)
        return paragraphs(f"# @{source.slug}", secrets.mask_of(workspace.home)(described).strip()) + "\n"
    assert source.mount
    root = source.mount.root
    outside = workspace.folder_at(source.target, source.slug, is_file=bool(root.path))
    boundary = Boundary(
        lambda place: outside if place.source else workspace.folder_of(place), Location(), mounts=[source.mount]
    )
    files: list[Entry] = []
    deadline, is_cut = time.monotonic() + _SURVEY_SECONDS, False
    async for entry in boundary.walk(root, left_out=[]):
        if entry.kind is Kind.FILE:
            files.append(entry)
        if is_cut := len(files) == _WALKED_ENTRIES or time.monotonic() > deadline:
            break
    survey = _Survey(boundary, source, root, files, is_cut)
    particular = {"obsidian": survey.obsidian, "git": survey.git, "sqlite": survey.sqlite}.get(source.format.lower())
    return (
        paragraphs(
            f"# @{source.slug}",
            f"Format: {inert(source.format)}. Your edits to this guide are kept when it is generated again.",
            _section("Layout", survey.layout()),
            await particular() if particular else "",
            _section("From its README", await survey.readme()),
        )
        + "\n"
    )


@dataclass(frozen=True)
class _Survey:
    boundary: Boundary
    source: Source
    root: Location
    files: list[Entry]
    is_cut: bool

    def layout(self) -> str:
        if name := self.root.path:
            return f"It is one file: {code_span(f'@{self.source.slug}/{name}')}."
        tops: dict[str, Counter[str]] = {}
        for entry in self.files:
            top = entry.location.parts[0] + "/" if len(entry.location.parts) > 1 else "./"
            tops.setdefault(top, Counter())[Path(entry.location.name).suffix.lower() or "no ending"] += 1
        largest = sorted(sorted(tops, key=lambda top: -tops[top].total())[:_LISTED])
        lines = [
            f"{code_span(top)}: {counted(tops[top].total(), 'file')} ({_commonest(tops[top], 3)})" for top in largest
        ]
        if len(tops) > _LISTED:
            lines.append(f"and {counted(len(tops) - _LISTED, 'smaller folder')}")
        if self.is_cut:
            lines.append(f"Only the first {len(self.files):,} files were counted.")
        return bullets(lines) or "It is empty."

    async def readme(self) -> str:
        for entry in self.files:
            if entry.location.path.lower().partition(".")[0] == "readme":
                return _quoted((await self._text(entry.location.path))[:_EXCERPT_CHARS])
        return ""

    async def obsidian(self) -> str:
        app, daily, templates = [await self._settings(name) for name in ("app", "daily-notes", "templates")]
        notes = [entry.location.path for entry in self.files if entry.location.path.lower().endswith(".md")]
        tags, properties = Counter[str](), Counter[str]()
        deadline = time.monotonic() + _SURVEY_SECONDS
        for path in takewhile(lambda _: time.monotonic() < deadline, notes[:_SAMPLED_NOTES]):
            text = await self._text(path)
            head = text.partition("\n---")[0] if text.startswith("---") else ""
            listed = _TAG_LIST.search(head)
            tags.update(
                {*_TAG.findall(text), *re.findall(r"[^\s,\[\]\"'#-][^\s,\[\]\"']*", listed[1] if listed else "")}
            )
            properties.update(set(re.findall(r"^(\w[\w -]{0,40}):", head, re.MULTILINE)))
        places = {
            "Daily notes": daily and f"{daily.get('folder') or '.'}/{daily.get('format') or 'YYYY-MM-DD'}.md",
            "Their template": daily.get("template"),
            "Templates": templates.get("folder"),
            "New notes": app.get("newFileFolderPath"),
            "Attachments": app.get("attachmentFolderPath"),
        }
        links = "`[text](path.md)`" if app.get("useMarkdownLinks") else "`[[Note name]]`"
        lines = [f"{what}: {code_span(str(place))}" for what, place in places.items() if place]
        lines.append(f"Links are written as {links}.")
        commonest = {"tags": tags, "properties": properties}
        lines += [f"The commonest {what}: {_commonest(found, _LISTED)}" for what, found in commonest.items() if found]
        return _section("The vault", bullets(lines))

    async def git(self) -> str:
        if self.source.target.host:  # Fabr runs nothing there but what it needs for the files.
            return ""
        branches = await self._git(
            "for-each-ref",
            "--sort=-committerdate",
            f"--count={_LISTED}",
            "--format=%(HEAD) %(refname:short)",
            "refs/heads",
        )
        commits = await self._git("log", "-10", "--no-show-signature", "--no-notes", "--format=%as %s")
        return paragraphs(_section("Branches (* is checked out)", branches), _section("Recent commits", commits))

    async def sqlite(self) -> str:
        root, parts = self.root, []
        endings = (".db", ".sqlite", ".sqlite3")
        databases = [entry.location for entry in self.files if entry.location.path.lower().endswith(endings)]
        for location in [root] if root.path else databases[:5]:
            try:
                data = await self.boundary.read(location, INPUT_BYTES) or b""
                schema = await reader.text_of(location.name, data, await self.boundary.log_of(location, INPUT_BYTES))
            except Refused as refusal:
                schema = str(refusal)
            parts.append(_section(f"{inert(str(location))}, for the `query` tool", _quoted(schema[:_SCHEMA_CHARS])))
        return paragraphs(*parts)

    async def _text(self, path: str) -> str:
        with suppress(Refused, OSError):
            data = await self.boundary.read(await self.boundary.locate(f"@{self.source.slug}/{path}"))
            if decoded := charsets.decode(data or b""):
                return decoded.text
        return ""

    async def _settings(self, name: str) -> dict[str, object]:
        with suppress(ValueError, TypeError, RecursionError):
            return dict(json.loads(await self._text(f".obsidian/{name}.json")))
        return {}

    async def _git(self, *arguments: str) -> str:
        told = await git.output(self.source.target.path, *arguments)
        if told is None:
            return "Unknown: git could not be run."
        return bullets(code_span(shorten(line, 120)) for line in told.splitlines())


def _section(title: str, text: str) -> str:
    return f"## {title}\n\n{text}" if text else ""


def _commonest(counts: Counter[str], most: int) -> str:
    return ", ".join(code_span(name) for name in sorted(counts, key=lambda name: (-counts[name], name))[:most])


def _quoted(text: str) -> str:
    return "\n".join(f"> {inert(line)}".rstrip() for line in text.strip().splitlines())
