"""Small steps on Word's XML, for the usual kind and the Strict one alike."""

from copy import deepcopy

from lxml import etree

from fabr.documents.word_edits.source import Node

_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
REVISIONS = tuple(f"{{*}}{name}" for name in ("ins", "del", "moveFrom", "moveTo", "rPrChange", "pPrChange"))

# Word refuses a run whose settings are in another order.
_RUN_SETTINGS = (
    "ins del moveFrom moveTo rStyle rFonts b bCs i iCs caps smallCaps strike dstrike outline shadow emboss imprint "
    "noProof snapToGrid vanish webHidden color spacing w kern position sz szCs highlight u effect bdr shd fitText "
    "vertAlign"
)


def name_of(node: Node) -> str:
    return "" if node is None else str(node.tag).rpartition("}")[2]


def named(like: Node, name: str) -> str:
    return f"{{{etree.QName(like).namespace}}}{name}"


def new(like: Node, name: str, **attributes: str) -> Node:
    return like.makeelement(named(like, name), {named(like, key): value for key, value in attributes.items()})


def around(node: Node, name: str) -> Node:
    return next(node.iterancestors(named(node, name)), None)


def remove(node: Node) -> None:
    if node.getparent() is not None:
        node.getparent().remove(node)


def set_text(item: Node, text: str) -> None:
    item.text = text
    item.set(_SPACE, "preserve")


def settings_of(node: Node, name: str) -> Node:
    """Its `pPr`, `rPr` or `trPr`, which is made if it is missing."""
    if (found := node.find(f"{{*}}{name}")) is not None:
        return found
    settings = new(node, name)
    if name_of(node) == "pPr":
        node.insert(sum(name_of(child) not in ("sectPr", "pPrChange") for child in node), settings)
    else:
        node.insert(len(node.findall("{*}tblPrEx")), settings)
    return settings


def fresh_copy(settings: Node) -> Node:
    """Without what belongs to the original alone: its tracked changes, and the end of a section."""
    copy = deepcopy(settings)
    etree.strip_elements(copy, *REVISIONS, "{*}sectPr", "{*}trPrChange", "{*}tcPrChange", "{*}numberingChange")
    return copy


def switch(run_settings: Node, name: str, **attributes: str) -> None:
    order = _RUN_SETTINGS.split()
    etree.strip_elements(run_settings, f"{{*}}{name}")
    earlier = sum(name_of(child) in order[: order.index(name)] for child in run_settings)
    run_settings.insert(earlier, new(run_settings, name, **attributes))


def cut_before(child: Node) -> None:
    """Splits the parent in two, so that `child` is the first thing in it. What came before goes into a copy."""
    parent = child.getparent()
    earlier = [one for one in parent[: parent.index(child)] if name_of(one) != "rPr"]
    if earlier:
        first = parent.makeelement(parent.tag, parent.attrib)
        first.extend([*map(deepcopy, parent.findall("{*}rPr")), *earlier])
        parent.addprevious(first)


def run_alone(item: Node) -> Node:
    """Gives the item a run of its own, and returns that."""
    while name_of(item.getparent()) != "r":  # It has a second form for old programs.
        item = item.getparent()
    cut_before(item)
    if (following := item.getnext()) is not None:
        cut_before(following)
    return item.getparent()


def is_empty(paragraph: Node) -> bool:
    kept = ("{*}t", "{*}br", "{*}drawing", "{*}pict", "{*}object", "{*}sectPr", "{*}fldChar", "{*}pBdr", "{*}numPr")
    return name_of(paragraph) == "p" and all(name_of(one) == "t" and not one.text for one in paragraph.iter(*kept))
