"""What a person approves: the exact words of Definition and Plan, for one folder, its sources and its skills."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import astuple, dataclass, field, replace

from fabr.core.errors import MalformedRecord
from fabr.core.location import Location
from fabr.core.text import one_line
from fabr.records.definition import Definition
from fabr.records.plan import Plan
from fabr.records.record import Record


@dataclass(frozen=True)
class OtherFolder:
    """A folder or file of the workspace, outside the task's own, that a contract opens to it."""

    path: str  # From the workspace's root, which itself is empty.
    may_change: bool

    def __str__(self) -> str:
        changes = ", and change what `Writes:` covers there" if self.may_change else ""
        return f"it may read {one_line(self.path) or 'the whole workspace'}{changes}"


@dataclass(frozen=True)
class PinnedSkill:
    place: str
    is_personal: bool  # It is in the person's home, so it did not come with the folder.
    digest: str  # Of all its files.


@dataclass(frozen=True)
class Contract:
    definition: Definition
    plan: Plan
    folder: Location
    sources: Mapping[str, str] = field(default_factory=dict)  # Where each points.
    skills: Mapping[str, PinnedSkill] = field(default_factory=dict)

    @classmethod
    def of(cls, record: Record, folder: Location) -> "Contract":
        """Raises MalformedRecord unless code could enforce and check what the record says."""
        contract = cls(record.definition.ticking([]), record.plan, folder)
        if not contract.definition.assertions:
            raise MalformedRecord("the Definition has no assertions", fix="Add a line such as `- [ ] …`.")
        # Reading a term raises if it is malformed.
        _ = contract.definition.goal, contract.plan.writes, contract.plan.requires, contract.plan.budget
        _ = contract.plan.updates_links, contract.plan.commit, contract.plan.skills, contract.other_folders
        return contract

    @classmethod
    def from_json(cls, stored: str) -> "Contract":
        terms = json.loads(stored)
        definition, plan, folder = Definition(terms["definition"]), Plan(terms["plan"]), Location(*terms["folder"])
        skills = {name: PinnedSkill(*pin) for name, pin in terms.get("skills", {}).items()}
        return cls(definition, plan, folder, terms.get("sources", {}), skills)

    def to_json(self) -> str:
        folder = [self.folder.path, self.folder.source]
        terms: dict[str, object] = {"definition": self.definition.text, "plan": self.plan.text, "folder": folder}
        if self.sources:
            terms["sources"] = dict(sorted(self.sources.items()))
        if self.skills:
            terms["skills"] = {name: astuple(self.skills[name]) for name in sorted(self.skills)}
        return json.dumps(terms)

    @property
    def digest(self) -> str:
        return hashlib.sha256(self.to_json().encode()).hexdigest()[:16]

    @property
    def other_folders(self) -> list[OtherFolder]:
        found = []
        for path, may_change in self.plan.other_folders.items():
            if self.folder.source or not (place := self.folder.beside(path)):
                fix = "Take it out of the plan, or name a source that holds it."
                raise MalformedRecord(f"`{path}` leads outside the task's folder and is not in the workspace", fix=fix)
            if not place.within(self.folder):
                found.append(OtherFolder(place.path, may_change))
        return found

    @property
    def other_places(self) -> list[Location]:
        return [Location(other.path) for other in self.other_folders]

    def is_reworded_in(self, record: Record) -> bool:
        """Questions, answers and ticks that came later do not count."""
        try:
            now = Contract.of(record, self.folder)
        except MalformedRecord:
            return True
        return now._terms != self._terms

    def is_changed_in(self, record: Record) -> bool:
        """Whether it was reworded, or one of its questions has another answer."""
        answers = [(asked.text, asked.answer) for asked in self.definition.questions]
        now = [(asked.text, asked.answer) for asked in record.definition.questions]
        return self.is_reworded_in(record) or now[: len(answers)] != answers

    @property
    def _terms(self) -> tuple[str, list[str], str]:
        return self.definition.goal, self.definition.assertions, self.plan.text

    def amended(self, writes: Sequence[str], assertions: Sequence[str] = (), reads: Sequence[str] = ()) -> "Contract":
        definition = self.definition.asserting(assertions) if assertions else self.definition
        return replace(self, definition=definition, plan=self.plan.also_writing(writes).also_reading(reads))
