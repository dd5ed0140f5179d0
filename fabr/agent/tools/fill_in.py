"""The tool that puts a value from the data bank into a file."""

import html
import json
import re
from pathlib import PurePosixPath
from typing import Annotated

from pydantic import AfterValidator, Field

from fabr.agent import outside_grants
from fabr.agent.prompt import prompt
from fabr.agent.tools.base import Call, PathText, Tool
from fabr.agent.tools.read import ENCODED_TEXT, existing
from fabr.agent.tools.write import edited, rewrite
from fabr.core.changes import Change
from fabr.core.digests import digest_of
from fabr.core.errors import Refused
from fabr.core.grants import GrantState, Request, exactly
from fabr.core.mask import PLACEHOLDER, placeholder
from fabr.documents.kinds import kind_of
from fabr.ledger.conversations import Result


class FillIn(Tool):
    """Have Fabr replace each `{{bank:NAME}}` in one file with that value from the person's data bank, once they
    grant it. Write the file with the placeholder first. Afterwards you see the value as `[bank value: NAME]`."""

    name = "fill_in"
    effect = "write"
    path: PathText
    value: Annotated[str, AfterValidator(str.lower)] = Field(max_length=100, description="The value's NAME.")

    async def run(self, call: Call) -> Result:
        task, location = call.task, await call.boundary.locate(self.path)
        secret, path = task.workspace.home.bank.values().get(self.value), call.boundary.show(location)
        if secret is None:
            raise Refused(f"The data bank has no value named {self.value}.")

        async def before_and_after() -> tuple[bytes, bytes]:
            call.writer.permit(location)
            await existing(call.boundary, location)
            before = await call.boundary.read(location) or b""
            if kind_of(path, before) not in (
                None,
                *ENCODED_TEXT,
            ):  # Inside one, the value could not be masked everywhere.
                raise Refused(f"{path} is not a text file, so the person must type the value into it.")
            after = edited(path, before, lambda text: filled(path, text, self.value, secret))
            if after == before:
                raise Refused(f"{path} does not hold {placeholder(self.value)}.")
            return before, after

        async def propose() -> list[Change]:
            before, after = await before_and_after()
            return await rewrite(call, location, before, after, call.known(location, digest_of(before)) or 0)

        effect = f"writes your bank value “{self.value}” into it, as plain text"
        request = Request(self.name, f"the file {location}", effect, exactly(self.model_dump()))
        if not (grant := outside_grants.answered(call, request)):
            await before_and_after()  # Refuses what could not be done, before the person is asked.
            await outside_grants.ask(task, {call.id: request})
        if grant.state is GrantState.DENIED:
            raise Refused(prompt("grant-denied"))
        await call.granted_writer.commit(call.id, propose)  # The journal makes this happen once.
        with task.ledger.transaction():
            task.ledger.grants.use(grant)
            task.ledger.grants.settle(grant, GrantState.DONE, "")
        return Result(f"Filled in {self.value} in {path}.")


def filled(path: str, text: str, name: str, value: str) -> str:
    """Spells the value so that it stays one piece of text in the file's format."""
    suffix = PurePosixPath(path).suffix.lower()

    def spelled(found: re.Match[str]) -> str:
        if found[1].lower() != name:
            return found[0]
        if suffix in (".json", ".jsonl", ".canvas"):
            return json.dumps(value)[1:-1]
        if suffix in (".html", ".htm", ".xml", ".svg"):
            return html.escape(value)
        if suffix in (".csv", ".tsv") and re.search('[,;"\t\r\n]', value):
            if not text.count('"', 0, found.start()) % 2:
                raise Refused("Put the cell that holds the placeholder in double quotes first.")
            return value.replace('"', '""')
        return value

    return PLACEHOLDER.sub(spelled, text)
