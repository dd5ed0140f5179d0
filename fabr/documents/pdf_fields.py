"""The values of a PDF form, from its fields. How a field is drawn may be missing or out of date, so it is not used.

PDFium tells only whether a box is drawn as ticked, which is why pypdf reads the fields.
"""

import io
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from xml.etree import ElementTree

from fabr.core.text import one_line
from fabr.documents.pdf_words import Box

_HIDDEN = 1 << 1 | 1 << 5
_PASSWORD, _RADIO, _PUSH_BUTTON = 1 << 13, 1 << 15, 1 << 16
_OFF = ("", "Off")
_DEEPEST_FIELD = 30


@dataclass(frozen=True)
class Field:
    index: int  # Among the page's annotations.
    box: Box
    name: str
    shown: str
    is_ticked: bool = False
    is_drawn_wrongly: bool = False  # Of a box: its tick is missing or stale.
    text: str = ""  # What was typed or chosen.


class Form:
    def __init__(self, data: bytes) -> None:
        self._data = data

    @cached_property
    def _reader(self) -> Any:
        import pypdf  # Most PDFs have no form, and it is slow to import.

        return pypdf.PdfReader(io.BytesIO(self._data))

    def fields_on(self, page_index: int) -> list[Field]:
        annotations = [one.get_object() for one in self._reader.pages[page_index].annotations or []]
        widgets = [(index, one) for index, one in enumerate(annotations) if _get(one, "/Subtype") == "/Widget"]
        return [field for index, widget in widgets if (field := _field(index, widget))]

    def xfa_values(self) -> list[str]:
        """An XFA form keeps them as XML."""
        packets = self._reader.xfa or {}
        if "datasets" not in packets:
            return []
        data = ElementTree.fromstring(packets["datasets"].strip()).find("{*}data")
        return [] if data is None else list(_xml_values(data, ()))


def _xml_values(parent: ElementTree.Element, path: tuple[str, ...]) -> Iterator[str]:
    for element in parent:
        names = (*path, element.tag.rpartition("}")[2])
        if len(element) and "xhtml" not in element[0].tag:
            yield from _xml_values(element, names)
        elif not element.get("{http://www.xfa.org/schema/xfa-data/1.0/}contentType", "").startswith("image"):
            yield f"{'.'.join(names)}: [{one_line(' '.join(element.itertext())) or 'empty'}]"


def _field(index: int, widget: Any) -> Field | None:
    kind, flags = _inherited(widget, "/FT"), int(_inherited(widget, "/Ff") or 0)
    if int(_get(widget, "/F") or 0) & _HIDDEN or kind not in ("/Tx", "/Ch", "/Btn") or flags & _PUSH_BUTTON:
        return None
    x1, y1, x2, y2 = (float(number.get_object()) for number in _get(widget, "/Rect") or ())
    box = (min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2))
    name = _text(_inherited(widget, "/TU") or _inherited(widget, "/T"))
    if kind == "/Btn":
        return _button(index, box, name, widget, is_radio=bool(flags & _RADIO))
    value = _inherited(widget, "/V")
    options = [option.get_object() for option in _inherited(widget, "/Opt") or []]
    labels = {_text(option[0]): _text(option[-1]) for option in options if isinstance(option, list) and option}
    texts = [_text(one) for one in (value if isinstance(value, list) else [value])]
    text = "; ".join(labels.get(one, one) for one in texts)
    if text and flags & _PASSWORD:
        return Field(index, box, name, "[a password]")
    return Field(index, box, name, f"[{text or 'empty'}]", text=text)


def _button(index: int, box: Box, name: str, widget: Any, is_radio: bool) -> Field:
    value, drawn = _state(_inherited(widget, "/V")), _state(_get(widget, "/AS"))
    group = [widget] if _get(widget, "/T") else [kid.get_object() for kid in _inherited(widget, "/Kids") or [widget]]
    own, is_drawn = _states(widget), drawn not in _OFF
    if not value:
        is_ticked = is_drawn
    elif value == "Off":
        if is_drawn:
            return Field(index, box, name, "[drawn as ticked, but stored as not ticked]")
        is_ticked = False
    elif any(value in _states(one) for one in group):
        is_ticked = value in own
    elif len(group) == 1 and not is_radio:  # Programs store `Yes` or `true`, whatever the box calls its state.
        is_ticked = is_drawn or value.lower() not in ("no", "false", "0", "off")
    else:
        return Field(index, box, name, f"[one of the choices for {name}, whose value is {value}]")
    mark = "x" if is_ticked else " "
    return Field(
        index,
        box,
        " ".join([name, *sorted(own)]) if len(group) > 1 else name,
        f"({mark})" if is_radio else f"[{mark}]",
        is_ticked=is_ticked,
        is_drawn_wrongly=is_ticked != bool(is_drawn and _get(widget, "/AP")),
    )


def _states(widget: Any) -> set[str]:
    """The values of its group that tick this box."""
    appearances = _get(_get(widget, "/AP"), "/N")
    names = [] if hasattr(appearances, "get_data") else list(appearances or [])
    return {_state(name) for name in [*names, _get(widget, "/AS")]} - set(_OFF)


def _state(value: Any) -> str:
    return _text(value).removeprefix("/")


def _text(value: Any) -> str:
    value = value.get_object() if hasattr(value, "get_object") else value
    if hasattr(value, "get_data"):  # A long text may be a stream.
        value = value.get_data()
    if isinstance(value, bytes):
        value = value.decode("utf-16" if value.startswith(b"\xfe\xff") else "utf-8-sig", errors="replace")
    return "" if value is None else one_line(str(value))


def _get(dictionary: Any, key: str) -> Any:
    from pypdf.generic import is_null_or_none

    value = dictionary[key] if isinstance(dictionary, dict) and key in dictionary else None
    return None if is_null_or_none(value) else value


def _inherited(widget: Any, key: str) -> Any:
    for _ in range(_DEEPEST_FIELD):
        if (value := _get(widget, key)) is not None:
            return value
        if (widget := _get(widget, "/Parent")) is None:
            break
    return None
