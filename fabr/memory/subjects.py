"""The everyday subjects that a text is about, so that "buy paint" can find "stay under $100"."""

import re
import tomllib
from functools import cache, lru_cache
from pathlib import Path

_COSTS_NOTHING = {"code", "figures", "files", "writing"}


def subjects_of(text: str) -> frozenset[str]:
    words = re.findall(r"[^\W\d_]+|[$€£¥]", text.lower())
    return frozenset(subject for word in words for subject in _subjects_by_stem().get(_stem(word), ()))


def may_matter(said: frozenset[str], task: frozenset[str]) -> bool:
    """Whether words on some subjects could matter to a task on others. Any task may write, and most may spend."""
    return not said or not task or said == {"writing"} or (said == {"money"} and not task <= _COSTS_NOTHING)


@cache
def _subjects_by_stem() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for subject, words in tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8")).items():
        for word in words.split():
            found.setdefault(_stem(word), []).append(subject)
    return found


@lru_cache(maxsize=20_000)
def _stem(word: str) -> str:
    return re.sub(r"(?<=...)(ings?|ed|es|e|(?<!s)s)$", "", word)
