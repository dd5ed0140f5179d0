"""All that the person now says to a task in its record and its rules, in a form that can be compared."""

from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress

from fabr.core.errors import MalformedRecord
from fabr.core.location import Location
from fabr.core.protocol import Step
from fabr.core.text import one_line, paragraphs
from fabr.memory import recall
from fabr.memory.rules import RuleFile, Rules, nearest_folder
from fabr.records import labels
from fabr.records.definition import Definition, unticked
from fabr.records.plan import Plan
from fabr.records.record import Record
from fabr.records.sections import Section
from fabr.tasks import nested_rules, person_words
from fabr.tasks.task import Task

# The masked text of each part, by the name under which the model is shown it. No part is empty.
Words = dict[str, str]

ANSWERS = "answers"
_TITLE, _DUE, _NOTES, _REMEMBERED = "title", "due date", "notes", "remembered rules"
_RULES_IN = "rules in "
_OTHER_RULES_IN = f"{_RULES_IN}another folder: "
_AS_REMEMBERED = ", remembered"
_ADDED_TO = {
    section: f"lines added to {section}" for section in (Section.CONTEXT, Section.EXECUTION, Section.EVALUATION)
}
CONTRACT_PARTS = (Section.DEFINITION.value, ANSWERS, Section.PLAN.value)


async def read(task: Task, record: Record, earlier: Words) -> Words:
    folder = task.state.location.parent
    inherited = await nested_rules.remembered_by_others(task.workspace, folder)
    remembered = [said.text for said in inherited + await person_words.recalled(task) if said.binds(folder.in_tree)]
    others = _other_places(task)
    parts = {
        _TITLE: record.title or task.state.title,
        _DUE: str(record.due or ""),
        _NOTES: record.notes,
        **{name: "\n".join(task.lines.added(record, section)) for section, name in _ADDED_TO.items()},
        _REMEMBERED: "\n".join(remembered),
        **await _rules_files(task, earlier, others),
        **await _remembered_for_other_folders(task, others),
    }
    return _masked(task, parts) | of_contract(task, record.section(Section.DEFINITION), record.section(Section.PLAN))


def of_contract(task: Task, definition: str, plan: str) -> Words:
    """Leaves out what changes without any new word: ticks, the agent's questions and the terms that Fabr keeps."""
    parsed = Definition(definition)
    # The agent gets such an answer as the result of its question.
    given = {(decision.asked, one_line(decision.text)) for decision in task.ledger.decisions.made(task.at)}
    answers = [
        f"Asked “{question.text}”: {question.answer}"
        for question in parsed.questions
        if question.answer and (question.text, one_line(question.answer)) not in given
    ]
    texts = unticked(parsed.without_questions), "\n".join(answers), "\n".join(_plan_lines(task, Plan(plan)))
    return _masked(task, dict(zip(CONTRACT_PARTS, texts, strict=True)))


def todo(now: Words) -> list[str]:
    """The paragraphs of the todo, as a brief gives it."""
    due = f"Due: {now[_DUE]}" if _DUE in now else ""
    return [now.get(_TITLE, ""), due, now.get(_NOTES, ""), *(now.get(name, "") for name in _ADDED_TO.values())]


def rules(now: Words) -> list[str]:
    return [text for name, text in now.items() if name.startswith(_RULES_IN)]


def lines(now: Words, part: str) -> list[str]:
    """Blank lines and spaces at the ends of lines say nothing."""
    return [line.rstrip() for line in now.get(part, "").split("\n") if line.strip()]


def changed_parts(earlier: Words, now: Words) -> list[str]:
    """Another folder's rules come and go with the approval, and that is no change of the person's mind."""
    in_both = earlier.keys() & now.keys()
    return [part for part in _differing(earlier, now) if part in in_both or not part.startswith(_OTHER_RULES_IN)]


def newly_reached_rules(earlier: Words, now: Words) -> list[str]:
    return [text for part, text in now.items() if part.startswith(_OTHER_RULES_IN) and part not in earlier]


def _differing(earlier: Words, now: Words) -> list[str]:
    return [part for part in now | earlier if lines(earlier, part) != lines(now, part)]


def _plan_lines(task: Task, plan: Plan) -> list[str]:
    """An amendment rewrites `Writes:`, so that line is given as how it differs from the approved one."""
    lines, contract = plan.text.split("\n"), task.approved
    settled = task.lines.of(Section.PLAN)
    if contract:
        settled |= set(contract.plan.text.split("\n"))
        with suppress(MalformedRecord):
            written, approved = plan.writes, contract.plan.writes
            lines = [line for line in lines if labels.split(line)[0] != "writes"]
            lines += [f"Put in Writes, but not approved: {path}" for path in written if path not in approved]
            lines += [f"Taken out of Writes: {path}" for path in approved if path not in written]
    return [line for line in lines if not (labels.is_term(line) and line in settled)]


async def _rules_files(task: Task, earlier: Words, others: list[Location]) -> Words:
    folder = task.state.location.parent
    own = await nested_rules.rules_in(task.workspace, folder)
    files = {_RULES_IN + _way_to(task, file, file.location): file for file in own.files}
    found = {part: file.as_given for part, file in files.items()}
    known = {(file.root, file.location) for file in own.files + own.copies}
    for other in others:
        for file in (await Rules().add(task.workspace, await nearest_folder(task.workspace, other))).files:
            part = _OTHER_RULES_IN + file.location.seen_from(folder)
            text = _for_folder(file.folder, folder, file.as_given)
            if (file.root, file.location) not in known and file.text.strip() and text not in found.get(part, ""):
                found[part], files[part] = paragraphs(found.get(part, ""), text), file  # Two folders may import it.
    found = {part: task.mask(text).strip() for part, text in found.items()}
    return _without_own_changes(task, earlier, found, files) if earlier else found


def _without_own_changes(task: Task, earlier: Words, found: Words, files: dict[str, RuleFile]) -> Words:
    """What the task itself did to rule files, or to what they import, is not the person's word."""
    parts = [part for part in found | earlier if part.startswith(_RULES_IN) and not part.endswith(_AS_REMEMBERED)]
    changed = [part for part in _differing(earlier, found) if part in parts]
    if not changed:
        return found
    folder = task.state.location.parent
    touched = {place.seen_from(folder) for one in task.effects for place in (one.location, one.origin) if place}
    by_task = {part for part in parts if part.removeprefix(_OTHER_RULES_IN).removeprefix(_RULES_IN) in touched}
    by_task |= {part for part, file in files.items() if _way_to(task, file, file.real) in touched}
    kept = dict(found)
    for part in changed if by_task else []:
        if part not in files:  # The task may have taken out its import, or made it a copy.
            is_by_task = True
        elif part not in earlier:  # The task may have imported it, or changed the file that it was a copy of.
            is_imported = any(_way_to(task, files[part], place) in touched for place in files[part].importers)
            is_by_task = part in by_task or is_imported or found[part] in map(earlier.get, by_task)
        else:
            is_by_task = part in by_task
        if is_by_task:
            kept[part] = earlier.get(part, "")
    return kept


def _way_to(task: Task, file: RuleFile, place: Location) -> str:
    return nested_rules.way_to(file.root, place, task.workspace, task.state.location.parent)


async def _remembered_for_other_folders(task: Task, others: list[Location]) -> Words:
    if not others:
        return {}
    folder, statements = task.state.location.parent, (await recall.memory_of(task.workspace)).statements
    rules = [said for said in statements if not said.binds(folder.in_tree)]
    rules = [said for said in rules if any(said.binds(other.in_tree) for other in others)]
    for other in others:
        rules += await nested_rules.remembered_by_others(task.workspace, other)
    texts = defaultdict(list)
    for said in rules:
        texts[Location(said.folder or "")].append(said.text)
    return {
        _OTHER_RULES_IN + place.seen_from(folder) + _AS_REMEMBERED: _for_folder(place, folder, "\n".join(its_texts))
        for place, its_texts in texts.items()
    }


def _other_places(task: Task) -> list[Location]:
    """Whose rules hold: the approved ones and, for the evaluator, each folder below them that the task has changed."""
    approved = contract.other_places if (contract := task.approved) else []
    if not approved or task.at.step is not Step.EVALUATE:
        return approved
    changed = {place.parent for one in task.effects for place in (one.location, one.origin) if place}
    return sorted({*approved, *(place for place in changed if any(map(place.within, approved)))})


def _for_folder(other: Location, folder: Location, rules: str) -> str:
    return f"Only for {other.seen_from(folder)}:\n{rules}"


def _masked(task: Task, parts: Mapping[str, str]) -> Words:
    return {name: task.mask(text) for name, text in parts.items() if text.strip()}
