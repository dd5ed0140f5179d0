"""Which checkboxes of a vault are things to do, and which of those are open."""

import re
from dataclasses import dataclass

from fabr.core import names
from fabr.core.globs import RULE_FILES
from fabr.notes.checkboxes import Checkbox
from fabr.notes.resolver import MARKDOWN
from fabr.notes.settings import TASKS_PLUGIN, Settings

_OPEN_TYPES = ("TODO", "IN_PROGRESS", "ON_HOLD")
_USUAL_STATUSES = {" ": True, "/": True, "x": False, "X": False, "-": False}
_FOR_AGENTS = {name.lower() for name in (*RULE_FILES, "SKILL.md")}  # A checklist there is an instruction.


def is_own_note(path: str) -> bool:
    name = path.rpartition("/")[2].lower()
    return name.endswith(MARKDOWN) and not names.is_record(name) and name not in _FOR_AGENTS


@dataclass(frozen=True)
class CheckboxRules:
    global_filter: str  # If there is one, only the checkboxes that hold it count.
    statuses: dict[str, bool]  # Whether each is open.
    unknown_is_open: bool  # It is to the Tasks plugin. Without the plugin, `- [1] Smith` is no todo.
    settings: Settings

    @classmethod
    def of(cls, settings: Settings) -> "CheckboxRules":
        plugin, statuses = settings.given[TASKS_PLUGIN], dict[str, bool]()
        groups = plugin.get("statusSettings")
        for group in map(groups.get, ("coreStatuses", "customStatuses")) if isinstance(groups, dict) else ():
            for status in group if isinstance(group, list) else ():
                if isinstance(status, dict) and isinstance(symbol := status.get("symbol"), str):
                    statuses.setdefault(symbol, status.get("type", "TODO") in _OPEN_TYPES)
        return cls(settings.text(TASKS_PLUGIN, "globalFilter"), _USUAL_STATUSES | statuses, bool(plugin), settings)

    def is_open(self, box: Checkbox) -> bool:
        return self.statuses.get(box.status, self.unknown_is_open)

    @property
    def done_status(self) -> str:
        return next((symbol for symbol in "xX" if not self.statuses[symbol]), "x")

    def without_filter(self, text: str) -> str:
        return re.sub(rf"(?<!\S){re.escape(self.global_filter)}(?: +|$)", "", text).strip()
