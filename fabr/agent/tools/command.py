"""The tool that runs a command."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import asdict
from typing import Any

import regex
from pydantic import Field

from fabr.agent import late_words, saved_workbooks, shell
from fabr.agent.command_changes import ChangeCollector, Wanted
from fabr.agent.prompt import first_few, tagged
from fabr.agent.tools.base import Call, WritingTool
from fabr.agent.tools.link_updates import LinkUpdater
from fabr.core import globs, skill_paths
from fabr.core.changes import Change, effects, shortened
from fabr.core.errors import Refused
from fabr.core.location import Location
from fabr.core.protocol import Activity, Step
from fabr.core.text import bullets, paragraphs, printable, shorten
from fabr.ledger.conversations import Result
from fabr.ledger.tasks import COMMAND_NOTE
from fabr.sandbox.changes import CACHES
from fabr.sandbox.runner import Ran
from fabr.tasks import shown_files

_LISTED = 30
_ONLY_IN_THE_COPY = (
    "git ignores it, so it would stay in the copy while the command's deletions reached the real folder. "
    "Have `Writes:` name it, or delete in a command of its own if it is not needed"
)


class RunCommand(WritingTool):
    """Run a shell command on a copy of the task's folder. It can make files of any kind. The plan must require `shell`
    and the programs. There is no network, and git can only read. The changes are then made to the real files, all or
    none: one outside `writes` refuses them all, so keep working files in $TMPDIR. What git ignores stays in the copy
    for later commands. An exit code other than 0 fails the call. The checker can run nothing, so give `checks` for an
    assertion about a program."""

    name = "run_command"
    activity = Activity.RUN_COMMAND
    command: str = Field(min_length=1, max_length=50_000, pattern=r"^[^\x00]*$")
    sources: list[str] = Field([], max_length=10, description="Sources that it needs. `@vault` is $SOURCES/vault/.")
    seconds: int = Field(120, ge=1, le=shell.MOST_SECONDS, description="When to stop it.")

    def subject(self) -> str:
        return shell.program_of(self.command)

    async def run(self, call: Call) -> Result:
        if call.task.at.step is not Step.EXECUTE:
            tops = [await self._explored(call)]
            explored = await shell.run(call.task, call.boundary, self.command, tops, self.seconds, read_only=True)
            return Result(_report(explored))
        if not shell.is_approved(call.task):
            raise Refused("The approved plan does not require `shell`, so no command can run.")
        # A repeat of the call, after a crash or a grant, goes on with what the command did the first time.
        tasks, note = call.task.ledger.tasks, COMMAND_NOTE + call.id
        ran = tasks.noted(call.task.at, note) or await self._ran(call)
        tasks.note(call.task.at, note, ran)
        return await bring_back(call, ran)

    async def _ran(self, call: Call) -> dict[str, Any]:
        boundary, named = call.boundary, [slug for slug in self.sources if not globs.leaves(slug)]
        named = [slug for slug in named if not skill_paths.name_in(slug)]  # Every command gets the plan's skills.
        slugs = dict.fromkeys(slug.removeprefix("@").lower() for slug in named)
        if unknown := [slug for slug in slugs if slug not in boundary.mounts]:
            raise Refused(f"@{unknown[0]} is no source of this task.")
        tops = [boundary.root, *(boundary.mounts[slug].root for slug in slugs)]
        tops += shown_files.others_in(" ".join([self.command, *self.sources]), boundary)
        ran = await shell.run(call.task, boundary, self.command, tops, self.seconds)
        return await outcome_of(call, ran, shown_files.keyed(tops))

    async def _explored(self, call: Call) -> Location:
        allowed = await shell.explorable(call.task)
        wished = [slug.removeprefix("@").lower() for slug in self.sources] or list(allowed)
        for slug in wished:
            with suppress(TimeoutError):
                if any(regex.fullmatch(pattern, self.command, timeout=1) for pattern in allowed.get(slug, [])):
                    return call.boundary.root_of(Location("", slug))
        raise Refused("No command runs before a plan is approved, unless the brief lists it as allowed.")


async def outcome_of(call: Call, ran: Ran, tops: dict[str, Location]) -> dict[str, Any]:
    """What a command did, in a form that can be noted in the ledger."""
    collector = ChangeCollector(call.boundary, call.writer, call.task.workspace.home.blobs)
    collector.refused |= dict.fromkeys(map(printable, ran.written_scratch), _ONLY_IN_THE_COPY)
    collector.refused |= {printable(path): why for path, why in ran.refused.items()}
    allowed = await collector.allowed(ran.changes, tops)
    wanted = [asdict(item) for item in await saved_workbooks.completed(call, allowed, ran.notes)]
    if collector.kept_modes:
        ran.notes.append(f"Not under `Writes:`, so its mode stays: {shorten(', '.join(collector.kept_modes), 200)}.")
    has_failed = bool(ran.exit_code or ran.stopped)
    return {"report": _report(ran), "wanted": wanted, "dropped": collector.refused, "failed": has_failed}


async def bring_back(call: Call, ran: dict[str, Any]) -> Result:
    """Makes the changes of a command's outcome in the real files."""
    if ran["dropped"]:
        raise Refused(paragraphs(ran["report"], _none_made(ran["dropped"])))
    link_updater = LinkUpdater(call)

    async def propose() -> list[Change]:
        if ran["wanted"]:  # The person may have said more while the command ran.
            await late_words.require_heard(call.task, call.id)
        collector = ChangeCollector(call.boundary, call.writer, call.task.workspace.home.blobs)
        changes = await collector.changes([Wanted(**wanted) for wanted in ran["wanted"]])
        if collector.refused:
            raise Refused(_none_made(collector.refused))
        return changes

    try:
        made = await call.writer.commit(call.id, propose, link_updater.changes_after, together=True)
    except Refused as refusal:
        raise Refused(paragraphs(ran["report"], str(refusal))) from None
    listed, rest = shortened(effects(made), _LISTED)
    changed = bullets([printable(effect.told_from(call.boundary.root)) for effect in listed] + rest)
    return Result(
        paragraphs(ran["report"], tagged("changed", changed), link_updater.report()), ran.get("failed", False)
    )


def _report(ran: Ran) -> str:
    scratch = _listed([printable(path) for path in ran.new_scratch if path.rpartition("/")[2] not in CACHES])
    return paragraphs(
        " ".join([f"{shell.ending_of(ran)}.", *ran.notes]),
        tagged("output", ran.output.rstrip()),
        tagged("only_in_the_copy_as_git_ignores_it", scratch),
    )


def _listed(lines: list[str]) -> str:
    return bullets(first_few(lines, _LISTED))


def _none_made(refused: dict[str, str]) -> str:
    paths = defaultdict(list)
    for path, why in refused.items():
        paths[why].append(path)
    return paragraphs(
        "None of the command's changes was made, because they count together and these were refused.",
        *(f"Because {why}:\n{_listed(named)}" for why, named in paths.items()),
    )
