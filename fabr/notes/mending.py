"""What must change in notes for every link to lead, after some moves, where it led before. It changes no file."""

import posixpath
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.notes.index import Vault
from fabr.notes.links import Link, Style, folded
from fabr.notes.properties import Properties
from fabr.notes.resolving import MARKDOWN, Resolver, relative
from fabr.notes.scanning import paths_in_json

Moves = Mapping[str, str]  # Of files or folders.


class Unlinkable(FabrError):
    def __init__(self, path: str) -> None:
        cause = f"No wikilink can name {path}, so the links to it would break"
        super().__init__(cause, "Choose a name without # | ^ [ ] or a backtick.")


@dataclass(frozen=True)
class Mend:
    origin: str  # Where the note is before the moves.
    path: str
    before: bytes
    after: bytes
    spelled_out: Sequence[str] = ()  # The files whose paths it did not give before, as they are before the moves.
    why_not: str = ""


def moved(path: str, moves: Moves) -> str:
    above = path
    while above and above not in moves:
        above = above.rpartition("/")[0]
    return moves[above] + path[len(above) :] if above else path


def mends(vault: Vault, moves: Moves) -> list[Mend]:
    """A new name may also draw off links that led elsewhere, and a moved note may see other files as nearest."""
    files = {path: moved(path, moves) for path in (*vault.shown, *vault.excluded)}
    going = {old: new for old, new in files.items() if old != new}
    roots = [f"{moved(root[:-1], moves)}/".lstrip("/") for root in vault.roots]
    after = Resolver(files.values(), roots, {files[path]: names for path, names in vault.aliases.items()})
    named = vault.naming([*going, *going.values(), *moves])
    found = (_mend(vault, after, moves, origin) for origin in sorted({*named, *(going.keys() & vault.notes.keys())}))
    return [mend for mend in found if mend.after != mend.before or mend.why_not]


def _mend(vault: Vault, after: Resolver, moves: Moves, origin: str) -> Mend:
    note, path, edits, spelled_out, why_not = vault.notes[origin], moved(origin, moves), [], [], ""
    for link in (link for link in note.links if link.target):
        if not (old := vault.resolver.resolve(link, origin)):
            edits += _carried_along(link, origin, moves)
            continue
        new, is_relative = moved(old, moves), link.is_markdown and vault.resolver.beside(link.target, origin) == old
        now = after.beside(link.target, path) if is_relative else after.resolve(link, path)
        if now != new and not is_relative and not new.startswith(after.vault_of(path)):
            why_not = "a link would lead out of its vault"
        elif now != new or _is_respelled(link, old, new):
            edits.append((link, _respelled(link, new, path, is_relative, after)))
            spelled_out += [old] * (not is_relative and not link.target.startswith("."))
    text = _spliced(note.text, edits)
    if text != note.text and not note.properties.problem and Properties.of(text).problem:
        why_not = "the new name would break its frontmatter"
    return Mend(origin, path, _bytes(note.text), _bytes(text), spelled_out, why_not)


class Renamed:
    """A vault whose links may give any name that a file or folder has had. `former` leads from each to today's."""

    def __init__(self, vault: Vault, former: Moves) -> None:
        self._vault, self._names = vault, defaultdict[str, list[str]](list)
        by_path = defaultdict(list)
        for old, path in former.items():
            by_path[path].append(old)
        for path in (*vault.shown, *vault.excluded):
            for above in Location(path).lineage[1:]:
                self._names[path] += [old + path[len(above.path) :] for old in by_path.get(above.path, ())]
        self._today = {old: path for path, names in self._names.items() for old in names}
        self._today |= {path: path for path in self._names}
        self._ever = Resolver(self._today, vault.roots, {})

    def mended(self, path: str) -> tuple[bytes, bytes]:
        """A note as it is, and with those links mended that lead nowhere now."""
        note, resolver, edits = self._vault.notes[path], self._vault.resolver, []
        for link in (link for link in note.links if link.target):
            origins = (path, *self._names[path])
            near = [self._ever.beside(link.target, origin) for origin in origins] if link.is_markdown else []
            is_relative = any(near)
            if resolver.beside(link.target, path) if is_relative else resolver.resolve(link, path):
                continue
            if old := next(filter(None, [*near, *(self._ever.resolve(link, origin) for origin in origins)]), None):
                edits.append((link, _respelled(link, self._today[old], path, is_relative, resolver)))
        return _bytes(note.text), _bytes(_spliced(note.text, edits))


def _bytes(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


def _carried_along(link: Link, origin: str, moves: Moves) -> list[tuple[Link, str]]:
    """A Markdown link may lead to a folder, or to a file that is not listed. It is kept on its path."""
    old = posixpath.normpath(posixpath.join(posixpath.dirname(origin), link.target))
    new, path = moved(old, moves), moved(origin, moves)
    if not link.is_markdown or link.target.startswith("/") or (new == old and "/" not in link.target):
        return []
    deep = "x/" * old.count("../")  # So that one which leads out of the root still counts right.
    way = relative(posixpath.normpath(deep + new), deep + path, link.target.startswith("./"))
    if posixpath.normpath(way) == posixpath.normpath(link.target):
        return []
    return [(link, link.spelling_of(way + "/" * link.target.endswith("/")) or "")]


def mended_bookmarks(text: str, root: str, moves: Moves) -> str:
    paths = ((link, moved(root + link.target, moves)) for link in paths_in_json(text, "path"))
    changed = ((link, path) for link, path in paths if path != root + link.target and path.startswith(root))
    return _spliced(text, [(link, link.spelling_of(path.removeprefix(root)) or "") for link, path in changed])


def _is_respelled(link: Link, old: str, new: str) -> bool:
    """A change of letter case alone would break a link in a viewer that minds it."""
    return old != new and folded(old) == folded(new) and link.style is not Style.WIKI


def _respelled(link: Link, path: str, origin: str, is_relative: bool, resolver: Resolver) -> str:
    """In the manner of the old one, where that leads there."""
    in_vault, dotted = path.removeprefix(resolver.vault_of(origin)), relative(path, origin, dotted=True)
    if link.style is Style.JSON:
        return link.spelling_of(in_vault) or ""
    if is_relative and not link.target.startswith("./"):
        alike = relative(path, origin)
    elif link.target.startswith((".", "/")):
        alike = f"/{in_vault}" if link.target.startswith("/") else dotted
    else:
        alike = in_vault if "/" in link.target else resolver.shortest(path, origin)
    for target in (alike, in_vault, dotted):
        short = target if folded(link.target).endswith(MARKDOWN) else target.removesuffix(MARKDOWN)
        for one in (short, target):
            if resolver.resolve(Link(one, style=link.style), origin) == path and (spelling := link.spelling_of(one)):
                return spelling
    raise Unlinkable(path)


def _spliced(text: str, edits: list[tuple[Link, str]]) -> str:
    pieces, position = list[str](), 0
    for link, spelling in edits:
        pieces += text[position : link.start], spelling
        position = link.end
    return "".join([*pieces, text[position:]])
