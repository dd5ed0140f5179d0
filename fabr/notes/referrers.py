"""The files beside a source's notes that name other files, and so must be updated after a move.

They are read only for a move, and each then counts as a note whose links are the paths in it.
"""

import asyncio
import posixpath
import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import cached_property

from fabr.core import limits, page_paths
from fabr.core.location import Location
from fabr.files.folder import Folder
from fabr.files.listing_filter import VAULT
from fabr.files.local import LocalFolder
from fabr.notes import queries
from fabr.notes.index import TOO_LARGE, Vault
from fabr.notes.link_scanner import links_in_html
from fabr.notes.links import Link, Style, folded
from fabr.notes.parser import Data, Note
from fabr.notes.quotes import Quoted, Quotes, strings_in_json
from fabr.notes.resolver import MARKDOWN
from fabr.notes.tree_walk import LocalTree, RemoteTree, Tree, walk

# The first two are the tabs that are open, which Obsidian rewrites all the time. The last lists properties.
_NOT_SETTINGS = ("workspace.json", "workspace-mobile.json", "types.json")
_PATH_KEY = re.compile(r"template|folder|path|(?<!pro)file|director(y|ies)$|dir$|^captureto$|^(in|ex)cluded$")
_FOLDER_KEY = re.compile(r"folder|director|dir$|^path$|^userignorefilters$")
_DOUBTFUL_KEY = re.compile(r"remote|server|url|format|name$")
_LABEL_KEY = re.compile(r"^(name|title|label|id|type|icon)$")
_LOOKS_LIKE_PATH = re.compile(r"[^/]/[^/]|\.[a-z]\w*$", re.IGNORECASE)
_SECRET_KEY = re.compile(r"key|token|secret|passw|auth|credential|cookie", re.IGNORECASE)
_JS_STRING = re.compile(
    r"""(?P<key>\bscript["']?\s*:\s*)?(?<!\\)(?P<quote>["'`])(?P<path>(?:[^"'`\\\n]|\\.|(?!(?P=quote))["'`]){1,300}?)(?P=quote)"""
)
_READS = re.compile(r"""\breads["']?\s*:\s*\[([^\[\]]*)\]""")
_SCRIPT_ENDINGS = (".py", ".js", ".mjs", ".cjs", ".ts", ".mts")


class Base(Data):
    @cached_property
    def links(self) -> list[Link]:
        return queries.links_in_base(self.text)


class Html(Note):
    has_exact_links = True

    @cached_property
    def links(self) -> list[Link]:
        return list(links_in_html(self.text, 0, len(self.text)))


class Ignored(Note):
    """A note that git ignores, outside a vault. Its neighbours are not listed, so its links may mean one of those."""

    has_exact_links = True
    unlisted_names: Collection[str] = ()

    @cached_property
    def links(self) -> list[Link]:
        links = Note(self.text).links
        return [link for link in links if link.is_markdown or _name_of(link.target) not in self.unlisted_names]


class Setting(Data):
    """A file of Obsidian's or of a plugin's. Their keys are too many to list, so a key's words say what it holds."""

    @cached_property
    def links(self) -> list[Link]:
        links = []
        for keys, string in strings_in_json(self.text):
            style = _style_of(keys[-1].lower() if keys else "", string.text)
            if style and not string.text.startswith("./"):  # That is from each note's own folder.
                links.append(Link.path(string.text, style).inside(string))
            links += [Link.path(term, Style.MENTION) for term in queries.search_terms(string.text)]
        return links

    @property
    def may_hold_secret(self) -> bool:
        values = (keys for keys, string in strings_in_json(self.text) if string.text)
        return any(_SECRET_KEY.search(key.lower().replace("hotkey", "")) for keys in values for key in keys)


class PageManifest(Data):
    @cached_property
    def links(self) -> list[Link]:
        links = []
        for keys, string in strings_in_json(self.text):
            key = re.sub(r"[\s_-]", "", keys[-1].lower()) if keys else ""
            if key in ("projectid", "script", "reads") or (key == "args" and _LOOKS_LIKE_PATH.search(string.text)):
                links.append(Link.path(string.text, Style.PATH).inside(string))
            elif key == "args":
                links.append(Link.path(string.text, Style.MENTION))
        return links


class PageHtml(Data):
    """A page's own code names the scripts of its actions, and the folders that they read."""

    @cached_property
    def links(self) -> list[Link]:
        spans, position = set[tuple[int, int]](), 0
        # Prose has unpaired quotes, so any quote may be the one that opens a string.
        while found := _JS_STRING.search(self.text, position):
            position = found.start("path")
            if found["key"] or found["path"].lower().endswith(_SCRIPT_ENDINGS):
                spans.add(found.span("path"))
        for folders in _READS.finditer(self.text):
            spans |= {one.span("path") for one in _JS_STRING.finditer(self.text, *folders.span(1))}
        strings = (Quoted.read(self.text, start, end, Quotes.SCRIPT) for start, end in sorted(spans))
        return [Link.path(string.text, Style.PATH).inside(string) for string in strings]


async def with_referrers(vault: Vault, folder: Folder, source: str) -> Vault:
    tree = LocalTree(folder) if isinstance(folder, LocalFolder) else await RemoteTree.of(folder)
    unlisted = await asyncio.to_thread(_unlisted, tree, vault)
    kinds: dict[str, type[Note]] = {path: Ignored for path in unlisted if path.lower().endswith(MARKDOWN)}
    kinds |= {path: Html for path in vault.shown if path.lower().endswith((".html", ".htm"))}
    kinds |= {path: Base for path in (*vault.shown, *vault.excluded) if path.lower().endswith(".base")}
    kinds |= {path: Setting for root in vault.roots for path in _settings_in(tree, root)}
    kinds |= {} if source else _page_files(tree)
    vault = await _with_files(vault, folder, source, kinds)
    names = {_name_of(path) for path in unlisted}
    for note in vault.notes.values():
        if isinstance(note, Ignored):
            note.unlisted_names = names
    return vault


async def pages_alone(workspace_folder: Folder) -> Vault:
    """Only the pages' files. A move in a source needs them, because a page may name a folder there."""
    assert isinstance(workspace_folder, LocalFolder)
    return await _with_files(Vault(), workspace_folder, "", _page_files(LocalTree(workspace_folder)))


async def _with_files(vault: Vault, folder: Folder, source: str, kinds: dict[str, type[Note]]) -> Vault:
    notes, unread = dict(vault.notes), dict(vault.unread)
    contents = await folder.read_many([Location(path, source) for path in kinds], limits.NOTE_BYTES + 1)
    for (path, kind), data in zip(kinds.items(), contents, strict=True):
        if isinstance(data, bytes) and len(data) <= limits.NOTE_BYTES:
            notes[path] = kind.of(data)
        elif isinstance(data, bytes):
            unread[path] = TOO_LARGE
        elif isinstance(data, PermissionError):
            unread[path] = "Fabr may not read it"
    return replace(vault, notes=notes, unread=unread)


def _style_of(key: str, value: str) -> Style | None:
    if _LABEL_KEY.match(key) or "\n" in value:
        return None
    if _DOUBTFUL_KEY.search(key):
        return Style.MENTION
    if _FOLDER_KEY.search(key):
        return Style.PATH
    return Style.NOTE_PATH if _PATH_KEY.search(key) or _LOOKS_LIKE_PATH.search(value) else Style.MENTION


def _unlisted(tree: Tree, vault: Vault) -> list[str]:
    listed = {*vault.shown, *vault.excluded}
    return [path for visit in walk(tree, with_ignored=True) for path in visit.excluded if path not in listed]


def _settings_in(tree: Tree, root: str) -> Iterator[str]:
    top = f"{root}{VAULT}/"
    folders, files = tree.children(top)
    yield from (top + name for name in files if name.endswith(".json") and name not in _NOT_SETTINGS)
    for plugin in tree.children(f"{top}plugins/")[0] if "plugins" in folders else ():
        if "data.json" in tree.children(f"{top}plugins/{plugin}/")[1]:
            yield f"{top}plugins/{plugin}/data.json"


def _page_files(tree: Tree) -> dict[str, type[Note]]:
    kinds: dict[str, type[Note]] = {}
    for slug in filter(page_paths.SLUG.fullmatch, tree.children(f"{page_paths.PAGES}/")[0]):
        folder = f"{page_paths.PAGES}/{slug}/"
        if page_paths.MANIFEST in tree.children(folder)[1]:
            kinds |= {folder + page_paths.MANIFEST: PageManifest, folder + page_paths.HTML: PageHtml}
    return kinds


def _name_of(path: str) -> str:
    return folded(posixpath.basename(path)).removesuffix(MARKDOWN)
