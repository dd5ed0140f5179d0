"""An equation on one line, such as `(a+b)/2` or `x^(2)`. Office writes OMML, and OpenDocument writes MathML."""

import re
import unicodedata
from xml.etree.ElementTree import Element

from fabr.documents.office.marks import APART, LOWERED, RAISED
from fabr.documents.office.package import is_on, value


def from_omml(element: Element) -> str:
    def part(tag: str) -> str:
        return "".join(map(from_omml, element.findall(tag)))

    def setting(name: str, default: str) -> str:
        found = value(element, f"{element.tag}Pr/{name}")
        return default if found is None else found

    match element.tag:
        case "t":
            return _plain(element.text or "")
        case "del" | "moveFrom":
            return ""
        case "r" if is_on(element, "rPr/strike") or is_on(element, "rPr/dstrike"):
            return f"[struck out: {part('t')}]"
        case "f" if setting("type", "bar") == "noBar":
            return f"{part('num')} above {part('den')}"
        case "f":
            return _fraction(part("num"), part("den"))
        case "sSub" | "sSup" | "sSubSup":
            return _base(part("e")) + _scripts(part("sub"), part("sup"))
        case "sPre":
            return APART + _scripts(part("sub"), part("sup")) + part("e")
        case "limLow":
            return part("e") + _scripts(part("lim"), "")
        case "limUpp":
            return part("e") + _scripts("", part("lim"))
        case "rad":
            return _root(part("e"), part("deg"))
        case "nary":
            return f"{setting('chr', '∫')}{_scripts(part('sub'), part('sup'))} {part('e')}"
        case "func":
            return f"{APART}{part('fName')}{APART}{part('e')}{APART}"
        case "d":
            inside = setting("sepChr", "|").join(map(from_omml, element.findall("e")))
            return setting("begChr", "(") + inside + setting("endChr", ")")
        case "acc":
            return _grouped(part("e")) + setting("chr", "\u0302")
        case "bar":
            return f"{APART}bar({part('e')})"
        case "m" | "eqArr" | "oMathPara":
            return "; ".join(from_omml(row) for row in element if not row.tag.endswith("Pr"))
        case "mr":
            return ", ".join(map(from_omml, element.findall("e")))
    return "".join(map(from_omml, element))


def from_mathml(element: Element) -> str:
    if element.tag.startswith("annotation"):  # The same equation in another notation.
        return ""
    parts = [from_mathml(child) for child in element]
    match element.tag, parts:
        case "mfrac", [above, below]:
            return _fraction(above, below)
        case "msub" | "munder", [base, low]:
            return _base(base) + _scripts(low, "")
        case "msup" | "mover", [base, high]:
            return _base(base) + _scripts("", high)
        case "msubsup" | "munderover", [base, low, high]:
            return _base(base) + _scripts(low, high)
        case "mmultiscripts", [base, *scripts]:
            return f"{base}[with the indices {', '.join(filter(None, scripts))}]"
        case "msqrt", _:
            return _root("".join(parts), "")
        case "mroot", [inside, degree]:
            return _root(inside, degree)
        case "mfenced", _:
            return element.get("open", "(") + ", ".join(parts) + element.get("close", ")")
        case "mtable", _:
            return "; ".join(parts)
        case "mtr", _:
            return ", ".join(parts)
        case "mn" | "mtext", _:
            return APART + _plain(element.text or "")
    return _plain((element.text or "").strip()) + "".join(parts)


def _plain(text: str) -> str:
    """Editors store a slanted x as a character of its own, which no search for x would find."""
    return re.sub("[\U0001d400-\U0001d7ff]", lambda letter: unicodedata.normalize("NFKC", letter[0]), text)


def _grouped(text: str) -> str:
    text = text.strip(APART)
    return text if re.fullmatch(r"[\d.,]*|[^\W\d]+|\([^()]*\)", text) else f"({text})"


def _base(text: str) -> str:
    return _grouped(text) if "/" in text else text


def _fraction(above: str, below: str) -> str:
    return f"{APART}{_grouped(above)}/{_grouped(below)}{APART}"


def _scripts(low: str, high: str) -> str:
    return (f"{LOWERED}({low})" if low else "") + (f"{RAISED}({high})" if high else "")


def _root(inside: str, degree: str) -> str:
    return f"({inside}){RAISED}(1/{_grouped(degree)})" if degree else f"√({inside})"
