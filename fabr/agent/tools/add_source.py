"""The tool that proposes a new source."""

import hashlib

from pydantic import Field

from fabr.agent import change_grants
from fabr.agent.tools.base import Call, Line, Tool, for_the_model
from fabr.core.changes import Action, Change
from fabr.core.errors import Refused
from fabr.core.protocol import Wait
from fabr.core.source_config import SOURCES, checked_slug
from fabr.core.status import Status
from fabr.ledger.conversations import Result
from fabr.ledger.journal import EntryState
from fabr.workspace import source_setup, sources


class AddSource(Tool):
    """Only if the todo asks for it: propose a folder or file elsewhere as a source, and wait for the
    person to confirm. Fabr writes its settings and its guide. It needs nothing in `writes`."""

    name = "add_source"
    effect = "outside"
    slug: Line = Field(description="The short name that todos will use, such as `vault`: a-z, 0-9 and -.")
    path: Line = Field(description="As the person gave it, such as `~/Documents/vault`, or `host:path` for SSH.")

    async def run(self, call: Call) -> Result:
        with for_the_model():
            return await self._add(call, checked_slug(self.slug))

    async def _add(self, call: Call, slug: str) -> Result:
        task, workspace, journal = call.task, call.task.workspace, call.task.ledger.journal
        target = sources.target_of(self.path, workspace.root)
        if slug in await sources.slugs(workspace) and not journal.of_call(call.id):
            raise Refused(f"There is a source named @{slug} already.")
        what = f"{sources.portable(target)} as the source @{slug}"
        key = f"{call.id}/{hashlib.sha256(ascii(target).encode()).hexdigest()[:16]}"
        question = f"Add {what}. Any task that names it can then read what is in it."
        await change_grants.require_consent(task, Wait(Status.NEEDS_GRANT, key, question), question)
        # Outside the lock on local files, because a remote source needs the network.
        files = {} if journal.of_call(call.id) else await source_setup.approve_new(workspace, slug, target, "")
        async with workspace.applier.turn():
            if not journal.of_call(call.id):
                missing = [folder for folder in (SOURCES, SOURCES / slug) if not await call.boundary.stat(folder)]
                writes = [
                    Change(Action.WRITE, at, after=await workspace.home.blobs.keep(data)) for at, data in files.items()
                ]
                journal.intend(task.at, call.id, [*(Change(Action.MAKE_FOLDER, folder) for folder in missing), *writes])
            for entry in journal.of_call(call.id):
                if entry.state is EntryState.PENDING:
                    await workspace.applier.apply(entry)
        [source] = await sources.opened(workspace, [slug])
        told = f"Added {what}, of the format {source.format}, with the person's confirmation."
        told += " Fabr itself wrote its settings and guide. It opens to later todos that name it, not to this one."
        added = task.ledger.tasks.noted(task.at, "sources added") or {}
        task.ledger.tasks.note(task.at, "sources added", added | {slug: told})
        return Result(told)
