"""Word's fields: the old kind of form field, and content controls."""

from dataclasses import dataclass
from xml.etree.ElementTree import Element

from fabr.documents.office.marks import NOT_FILLED_IN, box
from fabr.documents.office.package import is_on, value

# Word draws these from their instruction, and stores no result.
_DRAWN = ("EQ", "SYMBOL", "MACROBUTTON", "LISTNUM", "AUTONUM", "AUTONUMLGL", "AUTONUMOUT")


@dataclass
class Field:
    """A field is a `begin` mark, an instruction, often a `separate` mark and a result, then an `end` mark."""

    begin: Element
    instruction: str = ""
    is_in_result: bool = False
    has_text: bool = False

    @property
    def shows_text(self) -> bool:
        return self.is_in_result and self.choice() is None

    def choice(self) -> str | None:
        """The state of a check box or a drop-down."""
        if (check := self.begin.find("ffData/checkBox")) is not None:
            return box(is_on(check, "checked" if check.find("checked") is not None else "default"))
        if (menu := self.begin.find("ffData/ddList")) is not None:
            entries = dict(enumerate(entry.get("val", "").strip() for entry in menu.findall("listEntry")))
            return entries.get(int(value(menu, "result") or value(menu, "default") or 0)) or NOT_FILLED_IN
        return None

    def ending(self) -> str:
        """What the field shows that its result did not."""
        if choice := self.choice():
            return choice
        if self.has_text:
            return ""
        name = self.instruction.strip().partition(" ")[0].upper()
        if name == "FORMTEXT":
            return NOT_FILLED_IN
        return f"[field: {self.instruction.strip()}]" if name in _DRAWN else ""


def settle_controls(root: Element) -> None:
    """Writes the state of each content control onto its runs, because a control can wrap words, paragraphs, a cell or
    a row."""
    for control in root.iter("sdt"):
        texts = control.findall("sdtContent//t")
        if control.find("sdtPr/checkbox") is not None and texts:
            texts[0].text = box(is_on(control, "sdtPr/checkbox/checked"))
        elif is_on(control, "sdtPr/showingPlcHdr"):
            for run in control.iter("r"):
                run.set("prompt", "yes")
