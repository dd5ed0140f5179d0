"""Characters in symbol fonts, where the file holds `þ` and the page shows a ticked box."""

_PRIVATE = 0xF000  # Programs store a symbol either at its place in the font, or this much higher.


def _table(stored: str, shown: str) -> dict[str, str]:
    return dict(zip(stored, shown, strict=True))


_FONTS = {
    "wingdings": _table("ûüýþx¨opqr¡m¤l\x9fn§JKLßàçèéêðØv«(*", "✗✓☒☑☒☐☐☐☐☐○○◉●•■▪☺😐☹←→←→↑↓⇨➢❖★☎✉"),
    "wingdings 2": _table("OPQRST£*\x98\x99", "✗✓☒☑☒☒☐☐●○"),
    "webdings": _table("arc", "✓✗☐"),
    "marlett": _table("abr", "✓✓✗"),
    "wingdings 3": {},
    "zapfdingbats": _table("345678opqr", "✓✔✕✖✗✘☐☐☐☐"),
    "symbol": {
        **{character: character for character in "0123456789!#%&()+,./:;<=>?[]_{|}°±"},
        **_table("abcdefghijklmnopqrstuvwxyz", "αβχδεφγηιϕκλμνοπθρστυϖωξψζ"),
        **_table("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ"),
        **_table("-*~¢£¥«¬®²³´·¸¹º»ÆÒÓÔÖ×Þåò\xa0", "−∗∼′≤∞↔←→″≥×•÷≠≡≈∅®©™√⋅⇒∑∫€"),  # noqa: RUF001
    },
}


def in_font(text: str, font: str) -> str:
    font = font.lower().replace("zapf dingbats", "zapfdingbats")
    if font not in _FONTS:
        return text
    return "".join(_symbol(character, font) for character in text)


def _symbol(character: str, font: str) -> str:
    code = ord(character) - _PRIVATE if is_private(character) else ord(character)
    if code > 0xFF or code <= ord(" "):
        return chr(code)
    return _FONTS[font].get(chr(code), f"[{font} character {code}]")


def is_private(character: str) -> bool:
    return _PRIVATE <= ord(character) <= _PRIVATE + 0xFF


def bullet(character: str, font: str) -> str:
    """A checklist keeps its boxes and ticks, and any other bullet is a dash."""
    shown = in_font(character, font)
    return shown if shown in tuple("☐☑☒✓✔✗") else "-"
