"""Listing a folder's skills, and agreeing to those in the person's home."""

from dataclasses import dataclass
from pathlib import Path

from fabr.core import limits, wording
from fabr.core.location import Location
from fabr.core.text import counted
from fabr.home.home import Home
from fabr.skills import catalog, personal
from fabr.skills.catalog import Problem
from fabr.workspace.workspace import Workspace

_NAMED = 8


@dataclass(frozen=True)
class SkillView:
    name: str
    description: str
    place: str
    only_when_named: bool
    shadowed_by: str | None  # The place of the nearer skill that has its name.


@dataclass(frozen=True)
class SkillList:
    skills: list[SkillView]
    problems: list[Problem]
    uses_home: bool

    @property
    def names(self) -> list[str]:
        return [skill.name for skill in self.skills if not skill.shadowed_by]

    @property
    def notes(self) -> list[str]:
        notes = []
        if len(self.names) > limits.LISTED_SKILLS:
            notes.append(f"A task is told of the {limits.LISTED_SKILLS} that are closest to its todo's words.")
        if not self.uses_home and any((Path.home() / shelf).is_dir() for shelf in catalog.SHELVES):
            switch = wording.either("run `fabr skills --home on`", "turn them on under Skills")
            notes.append(f"Those in your home are not used until you {switch}.")
        return notes

    @property
    def summary(self) -> str:
        """Empty if there is nothing to tell."""
        more = f" and {counted(len(self.names) - _NAMED, 'other')}" if len(self.names) > _NAMED else ""
        if not (self.names or self.problems or self.notes):
            return ""
        return " ".join([f"{', '.join(self.names[:_NAMED]) or 'none'}{more}.", *self.notes, *map(str, self.problems)])


async def of(workspace: Workspace, folder: Location) -> SkillList:
    found, views = await catalog.of(workspace, folder), []
    for skill in [*found.skills.values(), *found.shadowed]:
        winner = found.skills[skill.name]
        shadowed_by = None if winner is skill else winner.place
        views.append(SkillView(skill.name, skill.description, skill.place, skill.only_when_named, shadowed_by))
    return SkillList(views, found.problems, personal.is_on(workspace.home))


async def in_words(workspace: Workspace) -> str:
    return (await of(workspace, Location())).summary


def use_home(home: Home, on: bool) -> None:
    personal.switch(home, on)
