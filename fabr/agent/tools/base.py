"""What a tool is: a class whose fields are its input and whose docstring the model reads."""

import asyncio
import inspect
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, cached_property, partial
from typing import Annotated, Any, ClassVar, Literal, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints, ValidationError

from fabr.agent import change_grants
from fabr.agent.interruptions import Interrupted
from fabr.core import globs, limits
from fabr.core.errors import FabrError, Refused
from fabr.core.location import Location
from fabr.core.protocol import Activity, Outcome
from fabr.core.text import shorten
from fabr.files.boundary import Boundary
from fabr.files.writer import Confirm, PageWriter, Writer
from fabr.ledger.conversations import Block, Result, conversation_id
from fabr.tasks.task import Task

Line = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2_000)]
PathText = Annotated[str, StringConstraints(max_length=1_000)]
Pattern = Annotated[str, AfterValidator(globs.checked)]

Model = TypeVar("Model", bound=BaseModel)

WHOLE = 2**62  # Stands for all of a file, in a count of the characters that the model has seen.


@dataclass(frozen=True)
class Call:
    """One tool call, and what it may use."""

    task: Task
    boundary: Boundary
    turn: int
    position: int
    reason: str = ""
    is_local: bool = False  # It runs in a local activity, which has no heartbeat.

    @property
    def id(self) -> str:
        """Not the model's own id for the call, because some local models repeat those."""
        return f"{conversation_id(self.task.at)}/{self.turn}/{self.position}"

    def require_activity(self, name: Activity) -> None:
        """Call it before slow work. A local call is interrupted, and runs again as that activity."""
        if self.is_local:
            raise Interrupted(Outcome(needs_activity=name))

    @cached_property
    def writer(self) -> Writer:
        return self._writer(Writer)

    @property
    def page_writer(self) -> Writer:
        return self._writer(PageWriter)

    @property
    def granted_writer(self) -> Writer:
        """A writer that asks for no confirmation, because the call's own grant has already named the change."""
        return self._writer(Writer, lambda _: asyncio.sleep(0))

    def _writer(self, kind: type[Writer], confirm: Confirm | None = None) -> Writer:
        confirm = confirm or partial(change_grants.require_grant, self.task, self.id, reason=self.reason)
        return kind(self.task.ledger, self.task.workspace.applier, self.boundary, self.task.at, confirm)

    def known(self, location: Location, digest: str) -> int | None:
        """How much of a file the model has read in its present context, or itself written."""
        store, readers = self.task.ledger.conversations, (self._reader, self._this_run, self.task.ref.key)
        for name in self._names_of(location):
            sightings = [store.sighted(f"{reader} {name}", digest) for reader in readers]
            if found := [known for known in sightings if known is not None]:
                return max(found)
        return None

    def note_read(self, location: Location, digest: str, offset: int, length: int) -> None:
        """Records a part that was read from `offset`. It counts only if the model has read all that comes before."""
        end = offset + limits.PAGE_CHARS
        known = WHOLE if end >= length else end
        if offset and offset > (self.known(location, digest) or 0):
            known = 0
        self.task.ledger.conversations.sight(f"{self._reader} {location}", digest, known)

    def note_written(self, location: Location, before: str | None, after: str, known: int) -> None:
        """After a redo, the model still knows a file that it wrote in full, but must read any other again."""
        store, task = self.task.ledger.conversations, self.task.ref.key
        is_all_its_own = not before or store.sighted(f"{task} {location}", before) is not None
        store.sight(f"{task if is_all_its_own else self._this_run} {location}", after, known)

    def _names_of(self, location: Location) -> Iterator[Location]:
        """A file's present path, and then those that it had before the task moved it."""
        yield location
        for entry in reversed(self.task.ledger.journal.in_effect(self.task.ref)):
            if (before := entry.change.inverse.follow(location)) != location:
                location = before
                yield location

    @property
    def _this_run(self) -> str:
        return f"{self.task.ref.key}/epoch-{self.task.at.epoch}"

    @property
    def _reader(self) -> str:
        at = self.task.at
        return f"{conversation_id(at)}/{self.task.ledger.conversations.last_turn(at, fresh=True)}"


class Input(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Tool(Input):
    name: ClassVar[str]
    effect: ClassVar[Literal["read", "write", "outside"]] = "read"
    activity: ClassVar[Activity | None] = None  # For a tool that is always slow.

    @property
    def reads_snapshot(self) -> bool:
        return False

    def subject(self) -> str:
        """What the call is about, for its summary. It must not quote any file."""
        return str(getattr(self, "slug", None) or getattr(self, "path", ""))

    async def run(self, call: Call) -> Result:
        """Must be safe to run twice, because it runs again after a crash or an interruption."""
        raise NotImplementedError


class WritingTool(Tool):
    effect = "write"
    reason: str = Field("", max_length=2_000, description="Only if you were told that the person confirms each change.")


@contextmanager
def for_the_model() -> Iterator[None]:
    """Turns an error into a refusal, where it is the model and not the person who can fix it."""
    try:
        yield
    except FabrError as error:
        raise Refused(str(error)) from None


@cache
def declaration(name: str, kind: type[BaseModel]) -> Block:
    schema = kind.model_json_schema()
    del schema["description"]
    description = " ".join(inspect.cleandoc(kind.__doc__ or "").split())
    return {"name": name, "description": description, "input_schema": _plain(schema, schema.get("$defs", {}))}


def parsed(kind: type[Model], given: object) -> Model:
    try:
        return kind.model_validate(given)
    except ValidationError as error:
        problems = (f"{'.'.join(map(str, problem['loc']))}: {problem['msg']}" for problem in error.errors()[:8])
        raise Refused(shorten(f"The input is not valid, so nothing was done. {'; '.join(problems)}", 1_000)) from None


def _plain(schema: Any, definitions: Block) -> Any:
    """The schema with references filled in, and without the keywords that only cost tokens."""
    if isinstance(schema, list):
        return [_plain(item, definitions) for item in schema]
    if not isinstance(schema, dict):
        return schema
    referred = definitions[schema["$ref"].rpartition("/")[2]] if "$ref" in schema else {}
    noise = ("$ref", "$defs", "title", "minLength", "maxLength")
    fields = {name: _plain(field, definitions) for name, field in (referred | schema).get("properties", {}).items()}
    kept = {key: _plain(value, definitions) for key, value in (referred | schema).items() if key not in noise}
    return kept | ({"properties": fields} if fields else {})  # A field may itself be named `title`.
