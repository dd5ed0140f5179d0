"""What must change in notes for every link to lead, after some moves, where it led before. It changes no file."""

import posixpath
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from fabr.core.charsets import Unwritable
from fabr.core.errors import FabrError
from fabr.core.tree import Moves, moved
from fabr.files.lineage import at_once
from fabr.notes.index import Vault
from fabr.notes.links import Link, Style, folded
from fabr.notes.parser import Note
from fabr.notes.properties import Properties
from fabr.notes.quotes import Quotes
from fabr.notes.resolver import MARKDOWN, Resolver, relative


class Unlinkable(FabrError):
    """Links could not name the new path, so the move is not to be made."""


@dataclass(frozen=True)
class LinkUpdate:
    origin: str  # Where the note is before the moves.
    path: str
    before: bytes
    after: bytes
    spelled_out: Sequence[str] = ()  # The files whose paths it did not give before, as they are before the moves.
    why_not: str = ""
    note: Note | None = None


def needed(vault: Vault, moves: Moves) -> list[LinkUpdate]:
    """Also covers links that a new name would capture, and those in a moved note whose nearest match changes."""
    files = {path: moved(path, moves) for path in (*vault.shown, *vault.excluded)}
    going = {old: new for old, new in files.items() if old != new}
    roots = [f"{moved(root[:-1], moves)}/".lstrip("/") for root in vault.roots]
    after = Resolver(files.values(), roots, {files[path]: names for path, names in vault.aliases.items()})
    named = vault.naming([*going, *going.values(), *moves])
    found = (_update(vault, after, moves, origin) for origin in sorted({*named, *(going.keys() & vault.notes.keys())}))
    return [update for update in found if update.after != update.before or update.why_not]


def _update(vault: Vault, after: Resolver, moves: Moves, origin: str, carries: bool = True) -> LinkUpdate:
    note, path, edits, spelled_out, why_not = vault.notes[origin], moved(origin, moves), [], [], ""
    for link in (link for link in note.links if link.target and link.style is not Style.MENTION):
        is_exact = link.is_markdown and note.has_exact_links and not link.target.startswith("/")
        old = vault.resolver.beside(link.target, origin) if is_exact else vault.resolver.resolve(link, origin)
        if not old:
            if carries:
                edits += _carried_along(link, origin, moves)
            continue
        new, is_relative = moved(old, moves), link.is_markdown and vault.resolver.beside(link.target, origin) == old
        now = after.beside(link.target, path) if is_relative else after.resolve(link, path)
        if link.is_path and new == old:
            continue
        if now != new and not is_relative and not new.startswith(after.vault_of(path)):
            why_not = "a link would lead out of its vault"
        elif link.is_path and (now != new or _is_respelled(link, old, new)):
            edits.append((link, _new_path(link, new.removeprefix(after.vault_of(path)))))
        elif now != new or _is_respelled(link, old, new):
            edits.append((link, _respelled(link, new, path, is_relative, after)))
            if not is_relative and not link.target.startswith("."):
                spelled_out.append(old)
    text = _spliced(note.text, edits)
    if text != note.text and not note.properties.problem and Properties.of(text).problem:
        cause = f"A link in the frontmatter of {origin} would not be valid YAML with the new name"
        raise Unlinkable(cause, "Put that value in quotes, or choose a name without a colon or a comma.")
    try:
        data = note.edited(lambda old: _spliced(old, edits)) if edits else note.data
    except Unwritable as why:
        data, why_not = note.data, str(why)
    if any(Quotes.YAML_NONE in link.quotes for link, _ in edits) and _loses_links(note, text):
        why_not = "its query would not be valid with the new name"
    return LinkUpdate(origin, path, note.data, data, spelled_out, why_not, note)


def doubts(vault: Vault, moves: Moves) -> dict[str, str]:
    """The files that may name what is moved in a way that cannot be updated, and why. Paths are from before."""
    found = dict(vault.unread)
    names = {_name_of(old) for old, new in moves.items() if _name_of(old) != _name_of(new)}
    for origin in vault.naming(moves):
        root = vault.resolver.vault_of(origin)
        if moved(origin, moves) != origin and moved(root[:-1], moves) != root[:-1]:
            continue  # Its whole vault moves.
        for link in vault.notes[origin].links:
            if link.style is Style.MENTION and link.target:
                paths = (root + link.target, root + link.target + MARKDOWN)
                if link.target.removesuffix(MARKDOWN) in names or any(moved(one, moves) != one for one in paths):
                    found[origin] = "a query or a setting in it may name the old path"
    return found


def after_the_fact(vault: Vault, made: Sequence[tuple[str, str]], paths: Iterable[str]) -> list[LinkUpdate]:
    """Updates for notes whose links are from before moves that were made already. Give those in order.

    A link that led nowhere then stays as it is, because it may have been written since.
    """
    moves, back = at_once(made), at_once([(new, old) for old, new in reversed(made)])
    files = [moved(path, back) for path in (*vault.shown, *vault.excluded)]
    roots = [f"{moved(root[:-1], back)}/".lstrip("/") for root in vault.roots]
    then = Vault(files, [], roots, {moved(path, back): note for path, note in vault.notes.items()})
    found = []
    for path in paths:
        try:
            found.append(_update(then, vault.resolver, moves, moved(path, back), carries=False))
        except Unlinkable as error:
            found.append(LinkUpdate(path, path, b"", b"", why_not=error.cause))
    return [replace(update, origin=update.path) for update in found if update.after != update.before or update.why_not]


def _name_of(path: str) -> str:
    return posixpath.basename(path).removesuffix(MARKDOWN)


def _loses_links(note: Note, text: str) -> bool:
    return len(type(note)(text).links) != len(note.links)


def _new_path(link: Link, path: str) -> str:
    lacks_ending = link.style is Style.NOTE_PATH and not folded(link.target).endswith(MARKDOWN)
    return link.spelling_of(path.removesuffix(MARKDOWN) if lacks_ending else path) or ""


def _carried_along(link: Link, origin: str, moves: Moves) -> list[tuple[Link, str]]:
    """A Markdown link may lead to a folder, or to a file that is not listed. It is kept on its path."""
    old = posixpath.normpath(posixpath.join(posixpath.dirname(origin), link.target))
    new, path = moved(old, moves), moved(origin, moves)
    if not link.is_markdown or link.target.startswith("/") or (new == old and "/" not in link.target):
        return []
    if link.style is Style.HTML and new == old:  # A saved web page is full of paths that were never files here.
        return []
    deep = "x/" * old.count("../")  # So that one which leads out of the root still counts right.
    way = relative(posixpath.normpath(deep + new), deep + path, link.target.startswith("./"))
    if posixpath.normpath(way) == posixpath.normpath(link.target):
        return []
    return [(link, link.spelling_of(f"{way}/" if link.target.endswith("/") else way) or "")]


def _is_respelled(link: Link, old: str, new: str) -> bool:
    """A change of letter case alone would break a link in a viewer that minds it."""
    return old != new and folded(old) == folded(new) and link.style is not Style.WIKI


def _respelled(link: Link, path: str, origin: str, is_relative: bool, resolver: Resolver) -> str:
    """A target for `path`, in the old link's style if that leads to the right file."""
    in_vault, dotted = path.removeprefix(resolver.vault_of(origin)), relative(path, origin, dotted=True)
    if link.style is Style.CARD:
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
    cause = f"No wikilink can name {path}, so the links to it would break"
    raise Unlinkable(cause, "Choose a name without # | ^ [ ] or a backtick.")


def _spliced(text: str, edits: list[tuple[Link, str]]) -> str:
    pieces, position = list[str](), 0
    for link, spelling in edits:
        pieces += text[position : link.start], spelling
        position = link.end
    return "".join([*pieces, text[position:]])
