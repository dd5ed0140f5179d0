"""Which tables and columns a statement may use, so that no others are read. In doubt, it may use them."""

import re

_EVERYTHING = re.compile(r"pragma|sqlite_|table_x?info|^\s*$")
_EVERY_COLUMN = re.compile(r"(?:select|distinct|all|[,./])\s*\*|natural|--")
_ADDING = re.compile(r"\b(?:sum|total|avg)\s*\(")
_COMPACT_DATE = re.compile(r"(?:19|20)\d\d[01]\d")


class Needs:
    def __init__(self, sql: str) -> None:
        self._sql = sql.casefold()
        self._everything = bool(_EVERYTHING.search(self._sql))
        self._every_column = self._everything or bool(_EVERY_COLUMN.search(self._sql))
        self._sums = " ".join(map(self._argument, _ADDING.finditer(self._sql)))
        self.has_compact_date = bool(_COMPACT_DATE.search(sql))

    def names(self, name: str) -> bool:
        return _has_word(self._sql, name)

    def table(self, name: str) -> bool:
        return self._everything or self.names(name)

    def column(self, name: str) -> bool:
        return self._every_column or self.names(name)

    def adds_up(self, name: str) -> bool:
        is_nested = self._sql.count("select") > 1  # Then it may be added up under another name.
        return _has_word(self._sql if self._sums and is_nested else self._sums, name)

    def _argument(self, call: re.Match[str]) -> str:
        depth = 1
        for bracket in re.compile(r"[()]").finditer(self._sql, call.end()):
            depth += 1 if bracket[0] == "(" else -1
            if not depth:
                return self._sql[call.end() : bracket.start()]
        return ""


def _has_word(text: str, name: str) -> bool:
    name = name.casefold()
    return name in text and bool(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text))
