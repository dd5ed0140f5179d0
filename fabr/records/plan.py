"""The Plan section: numbered steps, then what they may write, need, run and spend."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from fabr.core import globs, losses, skill_paths
from fabr.core.errors import MalformedRecord
from fabr.core.text import code_span, inert
from fabr.records import labels

_ITEM = re.compile(r"""(?:and )?(?:(`+) ?(.+?) ?\1(?!`)\.?|"([^"]+)"|“([^”]+)”|([^,;\s][^,;]*))""")
# Each is a term of a contract: it counts only word for word, and for no more than it says.
_LINKS_IN_NOTES = "if a file is moved, Fabr mends the links to it, in notes outside these paths too"
_LINKS = f"{_LINKS_IN_NOTES}, and its path in pages and the vault's settings"
_NOTHING = {"none", "nothing", "-", "n/a"}
# A comma before three digits could be either kind of separator, unless a point follows.
_AMOUNT = re.compile(
    r"(?:usd?)? ?\$? ?(?=\.?\d)(\d{1,3}(?:,\d{3})(?=\.)|\d{0,6})(?:\.(\d+)|,(\d\d?))? ?(?:\$|usd|dollars?)?", re.I
)
_COMMIT = re.compile(r"(`+) ?(\S.*?) ?\1 on (?:the |a )?(?:new )?(?:branch )?`([^`]+)`\.?")


@dataclass(frozen=True)
class PlannedCommit:
    message: str
    branch: str

    @property
    def line(self) -> str:
        return f"Commit: {code_span(self.message)} on the new branch `{self.branch}`"


@dataclass(frozen=True)
class Plan:
    text: str

    @classmethod
    def of(
        cls,
        steps: Sequence[str],
        writes: Sequence[str],
        requires: Sequence[str],
        budget: float,
        checks: Sequence[str] = (),
    ) -> "Plan":
        numbered = "\n".join(f"{number}. {inert(step)}" for number, step in enumerate(steps, 1))
        terms = f"Writes: {_listed(writes)}\nRequires: {_listed(requires)}\nChecks: {_listed(checks)}"
        return cls(f"{numbered}\n\n{terms}\n{_budget_line(budget)}")

    @property
    def writes(self) -> list[str]:
        items = self._items("Writes")
        if items is None:
            raise MalformedRecord("the Plan has no `Writes:` line", fix="Add one, or reject the plan.")
        try:
            writes = [globs.checked_in_plan(pattern) for pattern in items]
            may_lose = [globs.checked_in_plan(pattern) for pattern in dict.fromkeys(losses.patterns_in(writes))]
            return writes + [pattern for pattern in may_lose if pattern not in writes]
        except ValueError as error:
            raise MalformedRecord(f"in `Writes:`, {error}") from None

    @property
    def reads(self) -> list[str]:
        """Only paths in other folders count, because a task reads its own anyway."""
        try:
            return [globs.checked_in_plan(item) for item in self._items("Reads") or [] if globs.leaves(item)]
        except ValueError as error:
            raise MalformedRecord(f"in `Reads:`, {error}") from None

    @property
    def skills(self) -> list[str]:
        return list(dict.fromkeys(skill_paths.name_in(item) or item.lower() for item in self._items("Skills") or []))

    @property
    def other_folders(self) -> dict[str, bool]:
        """The paths outside the task's folder that it may read, each with whether `Writes:` leads there."""
        written = [pattern for pattern in self.writes if globs.leaves(pattern) and not losses.patterns_in([pattern])]
        only_read = dict.fromkeys(map(globs.fixed_part, self.reads), False)
        return only_read | dict.fromkeys(map(globs.fixed_part, written), True)

    @property
    def requires(self) -> list[str]:
        """The capabilities that it names, and `shell` if it has checks to run."""
        named = [item.lower() for item in self._items("Requires") or []]
        return list(dict.fromkeys([*named, "shell"] if self.checks else named))

    @property
    def checks(self) -> list[str]:
        """Commands in backticks. A line that does not start with one is a single command, commas and all."""
        commands = []
        for value in self._values("Checks") or []:
            is_bare = value and not value.startswith("`") and value.lower().rstrip(".") not in _NOTHING
            commands += [value] if is_bare else self._split(value)
        return commands

    @property
    def budget(self) -> float | None:
        found = labels.find(self.text, "Budget")
        if not found:
            return None
        amount = _AMOUNT.fullmatch(found[1].strip("`"))
        if not amount:
            raise MalformedRecord(f"`Budget: {found[1]}` is not a sum in dollars", fix="Write it as $5.00.")
        return float(f"{amount[1].replace(',', '')}.{amount[2] or amount[3] or 0}")

    @property
    def updates_links(self) -> bool:
        return self.updates_settings or self._says_of_links(_LINKS_IN_NOTES)

    @property
    def updates_settings(self) -> bool:
        """Whether a move may also update paths in pages and in the vault's settings."""
        return self._says_of_links(_LINKS)

    def updating_links(self) -> "Plan":
        return self.with_term(f"Links: {_LINKS}")

    def with_term(self, line: str) -> "Plan":
        steps_and_terms, _, budget = self.text.rpartition("\n")
        return Plan(f"{steps_and_terms}\n{line}\n{budget}")

    @property
    def commit(self) -> PlannedCommit | None:
        found = labels.find(self.text, "Commit")
        if not found or found[1].lower().rstrip(".") in {"", *_NOTHING}:
            return None
        if not (parts := _COMMIT.fullmatch(found[1])):
            raise MalformedRecord("`Commit:` cannot be read", fix="Write it as Commit: `MESSAGE` on `BRANCH`.")
        return PlannedCommit(parts[2], parts[3])

    @property
    def for_the_model(self) -> str:
        """Without the lines that say nothing, or that only code acts on."""
        idle = ("Requires: none", "Checks: none")
        return "\n".join(
            line for line in self.text.split("\n") if line not in idle and labels.split(line)[0] != "budget"
        )

    @property
    def without_terms(self) -> str:
        """For a view that lists the terms itself. Only a line that says nothing more than its term is left out."""
        restated = {f"Links: {_LINKS}"} if self.updates_settings else set()
        restated.update([f"Reads: {_listed(self.reads)}", f"Skills: {_listed(self.skills)}"])
        if self.commit:
            restated.add(self.commit.line)
        for requires in (self.requires, self._items("Requires") or []):
            restated.update(Plan.of([], self.writes, requires, self.budget or 0, self.checks).text.split("\n"))
        return "\n".join(line for line in self.text.split("\n") if line not in restated)

    def also_writing(self, patterns: Sequence[str]) -> "Plan":
        found = labels.find(self.text, "Writes")
        new = [pattern for pattern in dict.fromkeys(patterns) if pattern not in self.writes]
        if not found or not new:
            return self
        lines = self.text.split("\n")
        lines[found[0]] = f"Writes: {_listed([*self._split(found[1]), *new])}"
        if any(map(globs.leaves, new)) and not labels.find(self.text, "Links"):  # As in a plan that had them at first.
            lines.insert(found[0], f"Links: {_LINKS}")
        return Plan("\n".join(lines))

    def also_reading(self, paths: Sequence[str]) -> "Plan":
        """A path such as `@skill:pdf` goes into `Skills:`."""
        skills = [name for path in paths if (name := skill_paths.name_in(path)) and name not in self.skills]
        folders = [path for path in paths if not skill_paths.name_in(path) and path not in self.reads]
        return self._also_listing("Skills", skills)._also_listing("Reads", folders)

    def _also_listing(self, label: str, items: Sequence[str]) -> "Plan":
        found, writes = labels.find(self.text, label), labels.find(self.text, "Writes")
        new, lines = list(dict.fromkeys(items)), self.text.split("\n")
        if new and found:
            lines[found[0]] = f"{label}: {_listed([*self._split(found[1]), *new])}"
        elif new and writes:
            lines.insert(writes[0], f"{label}: {_listed(new)}")
        return Plan("\n".join(lines))

    def with_budget(self, budget: float) -> "Plan":
        found, lines = labels.find(self.text, "Budget"), self.text.split("\n")
        if found:
            lines[found[0]] = _budget_line(budget)
        return Plan("\n".join(lines))

    def _says_of_links(self, sentence: str) -> bool:
        found = labels.find(self.text, "Links")
        return bool(found and found[1].lower().rstrip(".") == sentence.lower())

    def _items(self, label: str) -> list[str] | None:
        values = self._values(label)
        return None if values is None else [item for value in values for item in self._split(value)]

    def _values(self, label: str) -> list[str] | None:
        found = labels.find(self.text, label)
        if not found:
            return None
        values = [found[1]]
        for line in self.text.split("\n")[found[0] + 1 :]:  # People also type a list below the label.
            bullet = re.fullmatch(r"\s*[-*+] +(.+)", line)
            if not bullet or labels.split(line)[0]:
                break
            values.append(bullet[1].strip())
        return values

    @staticmethod
    def _split(value: str) -> list[str]:
        if value.lower().rstrip(".") in _NOTHING:
            return []
        return [
            found[2] or found[3] or found[4] or found[5].strip().replace("\\", "/") for found in _ITEM.finditer(value)
        ]


def _listed(items: Sequence[str]) -> str:
    return ", ".join(map(code_span, items)) or "none"


def _budget_line(budget: float) -> str:
    return "Budget: $" + (f"{budget:.2f}" if round(budget, 2) == budget else f"{budget:f}".rstrip("0"))
