"""Holding each change until the person has seen its diff, with `--ask` or beyond an approval in advance."""

import hashlib
from collections.abc import Sequence

from fabr.agent.interruptions import decision_on
from fabr.core import globs
from fabr.core.changes import Action, Change, Effect, effects, shortened
from fabr.core.errors import Advice, Refused
from fabr.core.protocol import Wait
from fabr.core.status import Command, Status
from fabr.core.text import code_span, one_line, shorten
from fabr.files.diff import diff_of
from fabr.ledger.decisions import Decision
from fabr.memory import rule_files
from fabr.tasks import skill_changes, unasked_approval
from fabr.tasks.task import Task

_NAMED_CHANGES = 5
_DIFF_CHARS = 1_000_000
_CUT = " (its text is not shown, because the diff is too long)"


async def require_grant(task: Task, call: str, changes: Sequence[Change], reason: str) -> None:
    """A grant is for one call and these exact changes. If the files have changed since, it is asked for again."""
    if not changes:
        return
    why_confirmed = (
        await unasked_approval.why_confirmed(task, changes)
        or await _unnamed_rules(task, changes)
        or await skill_changes.why_confirmed(task, changes)
    )
    if not (task.state.asks or why_confirmed):
        return
    folder, outcome = task.state.location.parent, effects(changes)
    listed, rest = shortened(outcome, _NAMED_CHANGES)
    named = ", ".join([one_line(effect.told_from(folder)) for effect in listed] + rest)
    key = f"{call}/{hashlib.sha256(repr(changes).encode()).hexdigest()[:16]}"
    why = f"{why_confirmed} The agent's reason: {shorten(reason, 500) or 'none given'}".lstrip()
    wait = Wait(Status.NEEDS_GRANT, key, f"{named}. {why}", Advice(why))
    await require_consent(task, wait, named, "" if task.decision_on(wait) else await diff_for_person(task, outcome))


async def _unnamed_rules(task: Task, changes: Sequence[Change]) -> str:
    """No wildcard covers a rule file by its name. One that is imported or linked to can have any name."""
    folder, writes = task.state.location.parent, task.approved.plan.writes if task.approved else []
    own = [change for change in changes if not change.updates_links and change.action is not Action.MAKE_FOLDER]
    changed = {place.folded: place for change in own for place in change.ends}
    for rule in sorted(
        await rule_files.holding_in(task.workspace, {folder, *(end.parent for end in changed.values())})
    ):
        # To move a folder is to change all that is in it.
        if globs.is_rule_name(rule.name) or changed.keys().isdisjoint(rule.folded.lineage):
            continue
        place = changed.get(rule.folded, rule)
        path = place.seen_from(folder)
        if not globs.covers([pattern for pattern in writes if pattern.split("/")[-1] == place.name], path):
            return f"{code_span(path)} holds rules for agents, and the plan does not name it."
    return ""


async def diff_for_person(task: Task, outcome: Sequence[Effect]) -> str:
    """A change that has no diff, such as a move, gets a line."""
    folder, diff = task.state.location.parent, ""
    for effect in outcome:
        text = await diff_of(effect, folder, task.workspace.home.blobs, task.mask) if len(diff) < _DIFF_CHARS else ""
        is_cut = not text and effect.before != effect.after
        diff += f"{text or one_line(effect.told_from(folder))}{_CUT if is_cut else ''}\n"
    return task.mask(diff.rstrip("\n"))


async def require_consent(task: Task, wait: Wait, change: str, diff: str = "") -> None:
    """Raises Refused if the person denies the change. `change` describes it for the briefs of later steps."""
    decision = await decision_on(task, wait, diff=diff)
    if decision.command is not Command.GRANT:
        task.ledger.tasks.note(task.at, f"denied at {decision.gate}", change)
        raise Refused("The person refused this change, so nothing was changed. Do not make it another way.")


def denied_change(task: Task, denial: Decision) -> str:
    return str(task.ledger.tasks.noted(task.at, f"denied at {denial.gate}") or "not recorded")
