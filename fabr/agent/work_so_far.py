"""The part of a brief that says what the task has done so far: its changes and its outside calls."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import asdict

from fabr.agent import checks
from fabr.agent.carried_files import Carried
from fabr.agent.prompt import clipped, prompt, tagged
from fabr.agent.tools.read import files_read
from fabr.core.changes import Effect, shortened
from fabr.core.errors import Refused
from fabr.core.location import Location
from fabr.core.protocol import Step
from fabr.core.text import bullets, counted, paragraphs, printable
from fabr.core.verdicts import Verdict
from fabr.documents.kinds import WITH_PAGES
from fabr.files.boundary import Boundary
from fabr.files.diff import diff_of
from fabr.tasks import rounds
from fabr.tasks.task import Task

_LISTED_CHANGES = 300
_CHECKED_FILES = 100
_NAMED_CHARS = 200_000
_DIFF_CHARS = 30_000
_REPLY_CHARS = 120_000


async def changes(task: Task, boundary: Boundary) -> str:
    everything = task.agents_effects
    effects = [effect for effect in everything if _is_its_own(effect.location, boundary)]
    lines = _listed(effects, boundary.root)
    outside = [effect for effect in everything if not _is_its_own(effect.location, boundary)]
    if notes := sum(effect.kind == "edited" for effect in outside):
        lines.append(f"Fabr updated links to moved files in {counted(notes, 'note')} outside the task's folder")
    if rest := len(outside) - notes:
        lines.append(f"Under an earlier plan, the task changed {counted(rest, 'path')} in other folders")
    lines += (task.ledger.tasks.noted(task.at, "sources added") or {}).values()
    if task.at.step is Step.EVALUATE:
        listed = tagged("changes", bullets(lines) or "No file was changed.")
        results = [
            tagged("check", f"$ {check.command}\n{check.output.rstrip()}\n({check.outcome})")
            for check in (task.checks if checks.planned(task) else [])
        ]
        diffs = tagged("diffs", await _diffs(task, boundary, effects))
        has_pages = any(effect.after and effect.location.name.lower().endswith(WITH_PAGES) for effect in effects)
        can_look = prompt("checking-looks") if has_pages else ""
        return paragraphs(listed, diffs, can_look, await _since_reply(task, boundary, effects), *results)
    return tagged("changes_so_far", bullets(lines))


async def _since_reply(task: Task, boundary: Boundary, of_all_rounds: list[Effect]) -> str:
    """Words such as "shorter" are about the last round's result, which the changes of all rounds do not show."""
    effects = [effect for effect in rounds.effects_since_reply(task) or [] if _is_its_own(effect.location, boundary)]
    shown = set(of_all_rounds)
    diffs = await _diffs(task, boundary, [effect for effect in effects if effect not in shown])
    return tagged("changes_since_the_last_reply", paragraphs(bullets(_listed(effects, boundary.root)), diffs))


def unmet_assertions(task: Task) -> str:
    unmet = [asdict(finding) for finding in task.findings if finding.verdict != Verdict.PASS]
    report = bullets("{verdict}: {assertion}\n  Evidence: {evidence}".format(**finding) for finding in unmet)
    return tagged("what_the_last_check_found", report)


async def files_to_check(task: Task, boundary: Boundary) -> Carried:
    """The files that the task wrote, and then those that it read, as they are now."""
    written = [effect.location for effect in task.agents_effects if effect.after]
    read, moves = files_read(task), [entry.change for entry in task.ledger.journal.in_effect(task.ref)]
    for move in (change for change in moves if change.destination):
        read = [move.follow(location) for location in read]
    wanted, carried = list(dict.fromkeys([*written, *read]))[:_CHECKED_FILES], Carried(with_formulas=written)
    for position, location in enumerate(wanted):
        with suppress(Refused, OSError):
            if await boundary.locate(boundary.show(location)) == location:  # It may be private by now.
                is_last = position == len(wanted) - 1
                await carried.add(boundary, task.mask, location, carried.room if is_last else carried.room // 2, False)
    return carried


def _listed(effects: list[Effect], folder: Location) -> list[str]:
    """A long list is shortened, but it still covers every deletion and overwrite."""
    losses = [effect for effect in effects if effect.loses_content]
    if len(losses) <= _LISTED_CHANGES:
        listed, rest = shortened(effects, _LISTED_CHANGES)
        return [printable(effect.told_from(folder)) for effect in listed] + rest
    others, rest = shortened([effect for effect in effects if not effect.loses_content], _LISTED_CHANGES)
    return _by_folder(losses, folder) + [printable(effect.told_from(folder)) for effect in others] + rest


def _by_folder(effects: list[Effect], folder: Location) -> list[str]:
    """Where the names would not fit into a brief, the largest groups are only counted."""
    groups: dict[str, list[str]] = defaultdict(list)
    for effect in effects:
        groups[f"{effect.kind} in {effect.location.parent.seen_from(folder)}/"].append(effect.location.name)
    lines, room = [], _NAMED_CHARS
    for heading, names in sorted(groups.items(), key=lambda group: len(group[1])):
        named = ", ".join(names)
        room -= len(named)
        lines.append(printable(f"{heading}: {named if room >= 0 else counted(len(names), 'path')}"))
    return lines


def _is_its_own(location: Location, boundary: Boundary) -> bool:
    """False for a note outside the folder whose links Fabr updated. Pages and new sources are the agent's work."""
    return boundary.reaches(location) or bool(boundary.why_fixed(location))


async def _diffs(task: Task, boundary: Boundary, effects: list[Effect]) -> str:
    diffs = ""
    for effect in (effect for effect in effects if effect.before and effect.kind.endswith("edited")):
        if len(diffs) > _DIFF_CHARS:
            break
        with suppress(Refused, OSError):
            await boundary.read(await boundary.locate(boundary.show(effect.location)))  # It may be private by now.
            diffs += await diff_of(effect, boundary.root, task.workspace.home.blobs, task.mask, context=2) + "\n"
    return clipped(diffs.rstrip("\n"), _DIFF_CHARS, "\n(Cut here. Use read_original and read_file for the rest.)")


def service_replies(task: Task) -> str:
    grants = [grant for grant in task.ledger.grants.of_task(task.ref) if not grant.state.pending]
    room, told = _REPLY_CHARS // max(len(grants), 1), []
    for grant in grants:
        reply = clipped(grant.reply, room, "\n(Cut here.)")
        call = f"{grant.request.tool} {grant.request.arguments}\nOutcome: {grant.state}\n{reply}"
        told.append(tagged("outside_call", call.rstrip()))
    return paragraphs(prompt("evidence"), *told) if told else ""
