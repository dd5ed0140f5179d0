"""Parses the XML of workbooks, without fetching or expanding any entity."""

import io
from collections.abc import Iterator

from lxml import etree

_OPTIONS = {"resolve_entities": False, "remove_comments": True, "remove_pis": True}


def root_of(xml: bytes) -> etree._Element:
    return etree.fromstring(xml, etree.XMLParser(**_OPTIONS))


def elements(xml: bytes, *tags: str) -> Iterator[etree._Element]:
    """Each is given once it is complete, and is then dropped, so that a long sheet takes little memory."""
    for _, element in etree.iterparse(io.BytesIO(xml), tag=tags, **_OPTIONS):
        yield element
        element.clear()
        while element.getprevious() is not None:
            del element.getparent()[0]


def is_true(attribute: str | None) -> bool:
    return attribute in ("1", "true")
