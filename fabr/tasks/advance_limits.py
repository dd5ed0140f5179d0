"""What an approval in advance never covers. Each function returns the reason in words, or nothing if all is covered."""

from collections.abc import Collection

from fabr.core import globs, losses, page_paths
from fabr.core.location import Location
from fabr.core.protocol import Step
from fabr.core.text import code_span
from fabr.memory import rule_files
from fabr.records.contract import Contract
from fabr.skills import touched
from fabr.tasks.preview import Preview
from fabr.tasks.task import Task
from fabr.workspace import capabilities

_RULE_FILES = "rule files"


def has_higher_budget(task: Task, contract: Contract) -> bool:
    return max(contract.plan.budget or 0, task.state.budget) > task.workspace.home.settings.task_budget_usd


async def of_plan(task: Task, contract: Contract) -> str:
    plan, folder = contract.plan, contract.folder
    if has_higher_budget(task, contract):
        return "its budget is higher than the usual one"
    if plan.commit:
        return "it ends in a git commit"
    if others := list(plan.other_folders):
        return f"it asks for {code_span(others[0])}, which is outside the task's folder"
    for slug in contract.sources:
        if slug != folder.source:
            return f"it uses the source @{slug}"
    for name in plan.requires:
        if name == capabilities.INSTALL or (name != capabilities.FILES and not capabilities.needs_shell([name])):
            return f"it requires {name}, whose calls need a grant"
    for name, pin in contract.skills.items():
        if capabilities.needs_shell(plan.requires) and not pin.is_personal:
            return f"it may run the scripts of the skill {code_span(name)}, which came with the folder"
    if pages := page_paths.named_in(plan.writes):
        return f"it may change the page {pages[0]}"
    if lossy := losses.patterns_in(plan.writes):
        return f"it may remove something from {code_span(lossy[0])}"
    rules = await rule_files.with_imports(task.workspace, folder)
    inside = sorted(rule for rule in rules if rule.within(folder))
    covered = [rule for rule in inside if globs.covers(plan.writes, rule.seen_from(folder))]
    existing = [entry.location for entry in await task.workspace.folder_of(folder).stat_many(covered) if entry]
    for place in [*(folder / pattern for pattern in plan.writes), *existing]:
        if what := _guarded(place, folder, rules):
            return f"it may change {what}"
    shown = Preview.of(task, task.at.visit)
    return await of_changes(task, [Location(*place) for place in shown.places] if shown else [])


async def of_changes(task: Task, places: Collection[Location]) -> str:
    """A plan cannot tell all: a glob also covers files that do not exist yet, and a move updates links anywhere."""
    folder = task.state.location.parent
    rules = await _rule_files(task)
    for place in places:
        # To move a folder is to change all that is in it.
        for changed in [place, *sorted(rule for rule in rules if rule.within(place))]:
            if what := _guarded(changed, folder, rules):
                task.ledger.tasks.note(task.at, _RULE_FILES, None)  # If it is granted, there may be other rule files.
                return f"it would change {what}"
    in_skills = [
        *await touched.whole_skills(task.workspace, places),
        *await touched.skills_around(task.workspace, places),
    ]
    if in_skills:
        return f"it would change {code_span(in_skills[0].seen_from(folder))}, which is part of a skill"
    return ""


async def _rule_files(task: Task) -> set[Location]:
    """Finding them walks the whole workspace, so the calls of one reply share a search until the person decides."""
    ledger, folder = task.ledger, task.state.location.parent
    moment = [task.at.visit, ledger.conversations.last_turn(task.thread), len(ledger.decisions.made(task.at))]
    noted = ledger.tasks.noted(task.at, _RULE_FILES)
    if task.at.step is Step.EXECUTE and noted and noted["moment"] == moment:
        return {Location(path, folder.source) for path in noted["paths"]}
    found = await rule_files.with_imports(task.workspace, folder)
    ledger.tasks.note(task.at, _RULE_FILES, {"moment": moment, "paths": [rule.path for rule in found]})
    return found


def _guarded(place: Location, folder: Location, rules: Collection[Location]) -> str:
    path = code_span(place.seen_from(folder))
    if not place.within(folder):
        return f"{path}, which is outside the task's folder"
    if any(name.startswith(".") for name in place.parts):
        return f"{path}, where a name starts with a dot"
    if globs.is_rule_name(place.name) or place.folded in (rule.folded for rule in rules):
        return f"{path}, which holds rules for agents"
    return ""
