"""A note as HTML, with what Obsidian adds to Markdown. As in `markdown`, it runs nothing and fetches nothing."""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from html import escape
from urllib.parse import quote

from markdown_it.token import Token

from fabr.core.location import Location
from fabr.notes.checkboxes import BOX
from fabr.notes.index import Vault
from fabr.notes.links import BLOCK_ID, WIKILINK, Link, label_of
from fabr.notes.parser import Note
from fabr.notes.resolver import MARKDOWN
from fabr.web import markdown
from fabr.web.obsidian import PARSER

_MEDIA = re.compile(r"\.(png|jpe?g|gif|webp|hei[cf]|hif|mp3|m4a|wav|ogg|flac)$", re.IGNORECASE)
_CALLOUT = re.compile(r"\[!([\w-]{1,30})\]([+-]?) *")
_TONES = dict.fromkeys(["warning", "caution", "attention", "question", "help", "faq"], "waits")
_TONES |= dict.fromkeys(["danger", "error", "bug", "failure", "fail", "missing"], "bad")
_TONES |= dict.fromkeys(["success", "check", "done", "tip", "hint"], "good")
_EMBED_DEPTH, _EMBEDS = 3, 100


@dataclass(frozen=True)
class Heading:
    text: str
    level: int
    line: int


@dataclass(frozen=True)
class Reading:
    html: str | None  # None if it is too long to be worth the wait.
    headings: list[Heading]
    problem: str | None


def render(vault: Vault, location: Location, text: str) -> Reading:
    note = Note(text)
    if len(text) > markdown.LONGEST:
        return Reading(None, [], note.properties.problem)
    renderer = _Renderer(vault, location, note)
    html = renderer.properties() + renderer.html(note.body, [location.path])
    headings = [Heading(part.name, part.level, part.line + 1) for part in note.parts if part.level]
    return Reading(html, headings, note.properties.problem)


class _Renderer:
    """A `trail` is the notes that are being shown, each inside the one before it."""

    def __init__(self, vault: Vault, location: Location, note: Note) -> None:
        self._vault, self._location, self._note = vault, location, note
        self._chars_left, self._embeds_left = markdown.LONGEST, _EMBEDS

    def properties(self) -> str:
        properties, rows = self._note.properties, []
        last = self._note.line_at(properties.body - 1) + 1
        if properties.body and not properties.fields and properties.problem:
            return _element("pre", _from_lines(1, last), escape(self._note.text[: properties.body]))
        values = properties.values | properties.nested
        for name, line in {field.name: field.line for field in properties.fields}.items():
            items = [value] if isinstance(value := values[name], str) else value
            shown = map(self._tag, properties.listed("tags")) if name.lower() == "tags" else map(self._value, items)
            row = f"<dt>{escape(name)}</dt><dd>{' '.join(shown)}</dd>"
            rows.append(_element("div", _from_lines(line, last), row))
        return f'<dl class="properties">{"".join(rows)}</dl>' if rows else ""

    def html(self, body: str, trail: list[str]) -> str:
        tokens = PARSER.parse(body)
        for index, token in enumerate(tokens):
            markdown.tidy(token, levels_down=1)
            if token.map and token.type != "inline" and not trail[1:]:
                first = token.map[0] + (2 if token.type == "fence" else 1)  # A fence itself is not shown.
                token.attrs |= _from_lines(first, token.map[1])
            if token.children:
                _without_block_id(token.children)
                if (holder := tokens[max(index - 2, 0)]).type == "list_item_open":
                    _as_checkbox(holder, token, is_own=not trail[1:])
                elif holder.type == "blockquote_open":
                    _as_callout(tokens, index)
                token.children = list(self._inline(token.children, trail))
                if tokens[index - 1].tag == "p" and any(map(_is_embed, token.children)):  # No `p` can hold a `div`.
                    tokens[index - 1].tag = tokens[index + 1].tag = "div"
        return str(PARSER.renderer.render(tokens, PARSER.options, {}))

    def _inline(self, tokens: list[Token], trail: list[str]) -> Iterator[Token]:
        for token in tokens:
            found, address = token.meta.get("found"), str(token.attrs.get("href") or token.attrs.get("src") or "")
            link = Link.markdown(f"<{address}>") if address else None
            if found and token.type == "wikilink":
                show = self._embed if found[0][0] == "!" else self._link
                yield _html(show(Link.wiki(found["inside"]), label_of(found["inside"]), trail))
            elif found and token.type == "tag":
                yield _html(self._tag(found[1]))
            elif found and token.type == "footnote":
                yield _html(f"<sup>{escape(found[1])}</sup>")
            elif found and token.type == "formula":
                yield _html(f'<span class="formula"><code>{escape(found[0])}</code></span>')
            elif token.type == "address":
                yield _html(_element("a", markdown.link_to(token.content, ""), escape(token.content)))
            elif token.type == "comment":
                continue
            elif link and token.type == "image":
                yield _html(self._embed(link, token.content or link.target, trail))
            elif link:
                yield Token("link_open", "a", 1, dict(self._leading_to(link, trail)))
            else:
                yield from markdown.made_safe(token, "")

    def _value(self, text: str) -> str:
        if re.fullmatch(r"https?://\S+", text):
            return _element("a", markdown.link_to(text, ""), escape(text))
        pieces = enumerate(WIKILINK.split(text))
        trail = [self._location.path]
        shown = (
            self._link(Link.wiki(piece), label_of(piece), trail) if at % 2 else escape(piece) for at, piece in pieces
        )
        return f"<span>{''.join(shown)}</span>"

    def _tag(self, tag: str) -> str:
        name = f"#{tag.lstrip('#')}"
        return _element("a", {"class": "tag", "href": f"#/database/{quote(name, safe='')}"}, escape(name))

    def _link(self, link: Link, label: str, trail: list[str]) -> str:
        return _element("a", self._leading_to(link, trail), escape(label))

    def _leading_to(self, link: Link, trail: list[str]) -> dict[str, str]:
        """A link to nothing leads to where its note would be made."""
        if not (path := self._vault.resolver.resolve(link, trail[-1])):
            address = self._address(self._vault.resolver.place_for(link, trail[-1]))
            return {"class": "missing", "href": address, "title": f"There is no “{link.target}” yet"}
        note = self._note if path == self._location.path else self._vault.notes.get(path)
        if not (link.anchor and note and len(note.text) <= markdown.LONGEST):
            return {"href": self._address(path)}
        if part := note.part(link.anchor):
            return {"href": f"{self._address(path)}?quote={part.line + 1}"}
        return {"class": "missing", "href": self._address(path), "title": f"It has no “{link.anchor}”"}

    def _embed(self, link: Link, label: str, trail: list[str]) -> str:
        path = self._vault.resolver.resolve(link, trail[-1]) or ""
        if _MEDIA.search(path):
            width = re.search(r"(?:^|\|)(\d{1,4})(?:x\d+)?$", label)
            about = {"data-media": str(Location(path, self._location.source)), "data-width": width[1] if width else ""}
            return _element("span", about, "")
        note = self._note if path == self._location.path else self._vault.notes.get(path)
        is_note = note and path.lower().endswith(MARKDOWN) and len(note.text) <= markdown.LONGEST
        part = note.part(link.anchor) if note and is_note else None
        if not (note and is_note) or (not part and (link.anchor or path in trail)):
            return self._link(link, label, trail)
        body = note.lines(part.line, part.end) if part else note.body
        self._chars_left, self._embeds_left = self._chars_left - len(body), self._embeds_left - 1
        if len(trail) > _EMBED_DEPTH or min(self._chars_left, self._embeds_left) < 0:
            return self._link(link, label, trail)
        inside = self.html(textwrap.dedent(body), [*trail, path])
        return f'<div class="embed"><p>{self._link(link, label, trail)}</p>{inside}</div>'

    def _address(self, path: str) -> str:
        return f"#/notes/{quote(str(Location(path, self._location.source)), safe='', errors='replace')}"


def _as_checkbox(item: Token, inline: Token, is_own: bool) -> None:
    assert inline.children and inline.map
    first = inline.children[0]
    if (box := BOX.match(inline.content)) and first.content[:3] == box[0][:3]:
        checked = " checked" if box[1] in "xX" else ""
        state = f' data-box="{inline.map[0] + 1}"' if is_own else " disabled"
        label = escape(inline.content[box.end() :][:100]) or "Checkbox"
        item.attrs["class"], first.content = "task", first.content[3:].lstrip()
        mark = "" if box[1] in "xX " else f"<code>{escape(box[1])}</code> "  # Such as `/` for "begun".
        inline.children.insert(0, _html(f'<input type="checkbox" aria-label="{label}"{checked}{state}>{mark}'))


def _as_callout(tokens: list[Token], index: int) -> None:
    """`index` is that of a quote's first text. With `+` or `-` after its kind, a callout folds."""
    opening, paragraph, children = tokens[index - 2], tokens[index - 1], tokens[index].children
    assert children
    if not (children[0].type == "text" and (kind := _CALLOUT.match(children[0].content))):
        return
    end = next((at for at, child in enumerate(children) if child.type == "softbreak"), len(children))
    children[0].content = children[0].content[kind.end() :] or (kind[1].capitalize() if end == 1 else "")
    opening.attrs["class"] = f"callout {_TONES.get(kind[1].lower(), 'busy')}"
    if not (kind[2] and paragraph.type == "paragraph_open"):
        children[:end] = [_html("<b>"), *children[:end], _html("</b>")]
        return
    closing = next(tokens[at] for at in range(index, len(tokens)) if tokens[at].level == opening.level)
    opening.tag, closing.tag, paragraph.tag = "details", "details", "summary"
    opening.attrs |= {"open": ""} if kind[2] == "+" else {}
    rest = ""
    if first := int(paragraph.attrs.get("data-line", 0)):  # Its first line is now the summary.
        rest = _spelled(_from_lines(first + 1, int(paragraph.attrs["data-last"])))
    children[end : end + 1] = [_html(f"</summary><p{rest}>")]


def _is_embed(token: Token) -> bool:
    return token.type == "html_inline" and token.content.startswith('<div class="embed"')


def _without_block_id(children: list[Token]) -> None:
    if children[-1].type == "text":
        children[-1].content = BLOCK_ID.sub("", children[-1].content)


def _from_lines(first: int, last: int) -> dict[str, str]:
    """The attributes by which the app finds a line. They count from 1."""
    return {"data-line": str(first), "data-last": str(last)}


def _element(name: str, attributes: dict[str, str], inside: str) -> str:
    return f"<{name}{_spelled(attributes)}>{inside}</{name}>"


def _spelled(attributes: dict[str, str]) -> str:
    return "".join(f' {key}="{escape(value)}"' for key, value in attributes.items())


def _html(content: str) -> Token:
    return Token("html_inline", "", 0, content=content)
