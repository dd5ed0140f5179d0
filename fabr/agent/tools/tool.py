"""What a tool is: a class whose fields are its input and whose docstring the model reads."""

import inspect
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints

from fabr.agent import confirming
from fabr.core import globs
from fabr.core.changes import Change
from fabr.folders.boundary import Boundary
from fabr.folders.writer import Writer
from fabr.home.conversations import Block, Result, conversation_id
from fabr.home.gates import Gate
from fabr.workspace.task import Task

Line = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2_000)]
PathText = Annotated[str, StringConstraints(max_length=1_000)]
Pattern = Annotated[str, AfterValidator(globs.checked)]

WHOLE = 2**62  # As a count of characters known: all of them.


@dataclass(frozen=True)
class Call:
    """One tool call, and what it may use."""

    task: Task
    boundary: Boundary
    turn: int
    position: int
    reason: str = ""

    @property
    def id(self) -> str:
        """Not the model's own id for the call, for some local models repeat those."""
        return f"{conversation_id(self.task.at)}/{self.turn}/{self.position}"

    @cached_property
    def writer(self) -> Writer:
        async def confirm(changes: Sequence[Change]) -> None:
            await confirming.require_grant(self.task, self.id, changes, self.reason)

        return Writer(self.task.ledger, self.task.workspace.applier, self.boundary, self.task.at, confirm)

    def known(self, digest: str) -> int | None:
        """How much of a file the model has read in its present context, or itself written."""
        store = self.task.ledger.conversations
        sightings = (store.sighted(reader, digest) for reader in (self._reader, self.task.ref.key))
        return max((known for known in sightings if known is not None), default=None)

    def note_read(self, digest: str, known: int) -> None:
        self.task.ledger.conversations.sight(self._reader, digest, known)

    def note_written(self, digest: str, known: int) -> None:
        self.task.ledger.conversations.sight(self.task.ref.key, digest, known)

    @property
    def _reader(self) -> str:
        at = self.task.at
        return f"{conversation_id(at)}/{self.task.ledger.conversations.last_turn(at, fresh=True)}"


class Input(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Tool(Input):
    name: ClassVar[str]
    effect: ClassVar[Literal["read", "write", "outside"]] = "read"

    @classmethod
    def declaration(cls) -> Block:
        schema = cls.model_json_schema()
        del schema["description"]
        description = " ".join(inspect.cleandoc(cls.__doc__ or "").split())
        return {"name": cls.name, "description": description, "input_schema": _plain(schema, schema.get("$defs", {}))}

    def subject(self) -> str:
        """What the call is about, for its summary. It must not quote any file."""
        return ""

    async def run(self, call: Call) -> Result | Gate:
        """Must be safe to run twice. After a gate is decided it runs again, and finds the decision."""
        raise NotImplementedError


class WritingTool(Tool):
    effect = "write"
    reason: str = Field("", max_length=2_000, description="Only if your brief asks for it.")


def _plain(schema: Any, definitions: Block) -> Any:
    """The schema with references filled in, and without the keywords that only cost tokens."""
    if isinstance(schema, list):
        return [_plain(item, definitions) for item in schema]
    if not isinstance(schema, dict):
        return schema
    referred = definitions[schema["$ref"].rpartition("/")[2]] if "$ref" in schema else {}
    noise = ("$ref", "$defs", "title", "minLength", "maxLength")
    return {key: _plain(value, definitions) for key, value in (referred | schema).items() if key not in noise}
