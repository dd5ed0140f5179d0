"""Which changes by tasks could alter what a program does that the person has approved."""

import posixpath
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from fabr.ledger.pages import TaskChange

DATA_ENDING = (
    r"\.(csv|tsv|txt|md|log|json|jsonl|ndjson|xml|html?|ics|vcf|eml|ofx|qif|gpx|canvas|base|sqlite3?|db|parquet"
    r"|pdf|docx?|xlsx?|pptx?|od[tsp]|rtf|png|jpe?g|gif|webp|heic|svg|mp[34]|m4a|wav|mov)"
)
_DATA_NAME = re.compile(f".+{DATA_ENDING}", re.IGNORECASE | re.DOTALL)
# Settings are not plain data: package.json decides which code is loaded, and others where a script sends things.
_SETTINGS_NAME = re.compile(r"^package\.json|config|settings", re.IGNORECASE)


@dataclass(frozen=True)
class Runnable:
    """Tells which of the tasks' changes could alter what a program does."""

    places: Sequence[str]  # The absolute paths that the program can reach.
    runs_text: bool

    def changed_by(self, changes: Iterable[TaskChange]) -> list[TaskChange]:
        return [change for change in changes if self._includes(change.path)]

    def _includes(self, path: str) -> bool:
        name = posixpath.basename(path)
        if not self.runs_text and _DATA_NAME.fullmatch(name) and not _SETTINGS_NAME.search(name):
            return False
        # Moving a folder also changes every place inside it.
        return any(_is_within(path, place) or _is_within(place, path) for place in self.places)


def _is_within(path: str, folder: str) -> bool:
    return f"{path}/".startswith(f"{folder.rstrip('/')}/")
