"""What a brief says of skills: their names and descriptions, within a fixed room."""

import re
from collections.abc import Sequence

from fabr.agent.prompt import prompt, tagged
from fabr.core import limits, skill_paths
from fabr.core.protocol import Step
from fabr.core.text import paragraphs
from fabr.records.record import Record
from fabr.skills import catalog
from fabr.skills.catalog import Skill
from fabr.tasks import agent_words, skill_reach
from fabr.tasks.task import Task

_CUT = "…"


async def for_brief(task: Task, record: Record) -> str:
    contract = task.approved
    planned = list(contract.skills) if contract else []
    if task.at.step is Step.EVALUATE and not planned:
        return ""
    found = list((await catalog.of(task.workspace, task.state.location.parent)).skills.values())
    if task.at.step is Step.EVALUATE:
        files = [f"{skill_paths.path_of(one.name)}/{one.main_file}" for one in found if one.name in planned]
        return prompt("checking-skills").format(files=", ".join(files))
    words = "\n".join(agent_words.persons_part(task, record))
    named = [skill for skill in found if skill.name in planned or _is_named(skill, words)]
    others = [skill for skill in found if skill not in named and not skill.only_when_named]
    if len(named) + len(others) > limits.LISTED_SKILLS:
        others.sort(key=lambda skill: -len(_stems(f"{skill.name} {skill.description}") & _stems(words)))
    listed = [*named, *others][: limits.LISTED_SKILLS]
    skill_reach.note_offered(task, listed)
    return paragraphs(prompt("skills"), tagged("skills", _lines(task, listed))) if listed else ""


def _is_named(skill: Skill, words: str) -> bool:
    """A name that is an everyday word, such as `commit`, must be marked as a skill's."""
    for name in {skill.name, skill.place.rpartition("/")[2]}:
        plain = re.escape(name)
        marked = plain if "-" in name else rf"[/$`]{plain}|@?skill[: ]+\W?{plain}|{plain}\W? skill"
        if re.search(rf"(?<![\w/.-])({marked})(?![\w/-]|\.\w)", words, re.IGNORECASE):
            return True
    return False


def _stems(text: str) -> set[str]:
    return {word[:5] for word in re.findall(r"\w{3,}", text.casefold())}


def _lines(task: Task, skills: Sequence[Skill]) -> str:
    """The room is in bytes, which follow tokens across scripts better than characters do."""
    descriptions = [task.mask(skill.description).encode() for skill in skills]  # Before a cut can halve a secret.
    room = limits.SKILL_LIST_BYTES - sum(len(f"{skill.name}: \n".encode()) for skill in skills)
    share = _fair_share(list(map(len, descriptions)), room)
    return "\n".join(f"{skill.name}: {_cut(text, share)}" for skill, text in zip(skills, descriptions, strict=True))


def _fair_share(lengths: list[int], room: int) -> int:
    """What the short ones leave is split evenly among the long ones."""
    for position, length in enumerate(sorted(lengths)):
        if length > (share := room // (len(lengths) - position)):
            return share
        room -= length
    return max(lengths)


def _cut(text: bytes, most: int) -> str:
    if len(text) <= most:
        return text.decode()
    return text[: max(most - len(_CUT.encode()), 0)].decode(errors="ignore").rstrip() + _CUT
