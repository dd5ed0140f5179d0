"""What an Office file can lose, and how a plan allows it: with `sales.xlsx (may lose charts)` in `Writes:`."""

import re
from collections.abc import Iterable, Sequence
from enum import StrEnum

from fabr.core import globs


class Feature(StrEnum):
    """Approved plans hold these words."""

    CHARTS = "charts"
    PIVOTS = "pivots"
    PICTURES = "pictures"
    MACROS = "macros"
    COMMENTS = "comments"
    SHAPES = "shapes"
    DIAGRAMS = "diagrams"
    SLICERS = "slicers"
    SPARKLINES = "sparklines"
    VALIDATIONS = "validations"
    CONDITIONAL_FORMATS = "conditional formats"
    TABLES = "tables"
    SHEETS = "sheets"
    FORMULAS = "formulas"
    CONTROLS = "form controls"
    OBJECTS = "embedded objects"
    RECORDINGS = "recordings"
    CONNECTIONS = "data connections"
    FOOTNOTES = "footnotes"
    EQUATIONS = "equations"


ANYTHING = "anything"
ZIPPED_ENDINGS = (
    *(".docx", ".docm", ".dotx", ".dotm", ".xlsx", ".xlsm", ".xlsb", ".xltx", ".xltm"),
    *(".pptx", ".pptm", ".ppsx", ".ppsm", ".potx", ".potm", ".odt", ".ott", ".ods", ".ots", ".odp", ".otp", ".odg"),
)

_TERM = re.compile(r"(.+) \(may lose ([a-z, ]+)\)", re.IGNORECASE)
_SINGULARS = {feature.removesuffix("s"): feature for feature in Feature} | {
    "pivot table": Feature.PIVOTS,
    "image": Feature.PICTURES,
    "logo": Feature.PICTURES,
    "photo": Feature.PICTURES,
}
_LINK = r"(?:from|in|on|of|at|to|for|with|and|or|but|that|which|named|called|so|as|because)\b"
_THING = rf"(?:(?!{_LINK})[\w'\"-]+ ){{0,3}}?({'|'.join(_SINGULARS)})s?(?= {_LINK}| ?[^\w\s-]|$)"
# It is slow to compile, so that waits for its first use.
_REMOVAL = rf"(?:^|[.;,] |\b(?:and|then) )(?:remove|delete|drop) {_THING}(?: and {_THING})?"


def term(pattern: str, features: Iterable[str]) -> str:
    return f"{pattern} (may lose {' and '.join(features)})"


def patterns_in(writes: Iterable[str]) -> list[str]:
    """Those that may lose something."""
    return [found[1] for found in map(_TERM.fullmatch, writes) if found]


def allowed(writes: Iterable[str], path: str) -> set[str]:
    terms = [found for found in map(_TERM.fullmatch, writes) if found and globs.covers([found[1]], path)]
    words = {word.strip() for found in terms for word in re.split(r",|\band\b", found[2].lower())}
    return {_SINGULARS.get(word.removesuffix("s"), word) for word in words}


def terms_for(steps: Sequence[str], writes: Sequence[str]) -> list[str]:
    """For steps such as "Delete the old chart". The person approves the term, and code reads only that."""
    files = [pattern for pattern in writes if pattern.lower().endswith(ZIPPED_ENDINGS)]
    terms = []
    for step in steps:
        if re.search(r"\b(not|never|without)\b|n't", step.lower()):
            continue
        things = [thing for pair in re.findall(_REMOVAL, step.lower()) for thing in pair if thing]
        if features := list(dict.fromkeys(_SINGULARS[thing] for thing in things)):
            named = [file for file in files if file.rpartition("/")[2] in step]
            terms += [term(file, features) for file in named or files if not set(features) <= allowed(writes, file)]
    return terms
