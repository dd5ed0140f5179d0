"""What a tool is: a class whose fields are its input and whose docstring the model reads."""

import asyncio
import inspect
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from functools import cache, cached_property, partial
from typing import Annotated, Any, ClassVar, Literal, NamedTuple, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints, ValidationError

from fabr.agent import change_grants
from fabr.agent.interruptions import Interrupted
from fabr.core import globs, limits
from fabr.core.changes import Change
from fabr.core.errors import FabrError, Refused
from fabr.core.location import Location
from fabr.core.protocol import Activity, Outcome
from fabr.core.text import shorten
from fabr.files.boundary import Boundary
from fabr.files.writer import Confirm, PageWriter, Writer
from fabr.ledger.conversations import Block, Result
from fabr.ledger.tasks import conversation_id
from fabr.records.contract import Contract
from fabr.tasks.task import Task

Line = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2_000)]
PathText = Annotated[str, StringConstraints(max_length=1_000)]
Pattern = Annotated[str, AfterValidator(globs.checked_in_plan)]

Model = TypeVar("Model", bound=BaseModel)

WHOLE = 2**62  # Stands for all of a file, in a count of the characters that the model has seen.


class Sighting(NamedTuple):
    reader: str  # Who has seen which path.
    digest: str
    known: int  # How many of its characters.


def reader_of(task: Task, first_turn: int) -> str:
    """Names the context that starts at this turn."""
    return f"{conversation_id(task.thread)}/{first_turn}"


@dataclass(frozen=True)
class Call:
    """One tool call, and what it may use."""

    task: Task
    boundary: Boundary
    turn: int
    position: int
    reason: str = ""
    is_local: bool = False  # It runs in a local activity, which has no heartbeat.
    held_changes: Sequence[Change] = ()  # In a preview, what the calls before this one would change.
    is_dry: ClassVar[bool] = False  # It is only being tried, for a preview.

    @property
    def id(self) -> str:
        """Not the model's own id for the call, because some local models repeat those."""
        return f"{conversation_id(self.task.thread)}/{self.turn}/{self.position}"

    @property
    def contract(self) -> Contract | None:
        return self.task.approved

    @property
    def now(self) -> datetime:
        """When the call was first tried, so that its preview and the real call give the same file."""
        tasks, name = self.task.ledger.tasks, f"time of {self.id}"
        if not (time := tasks.last_noted(self.task.ref, name)):
            time = datetime.now().isoformat(timespec="seconds")
            tasks.note(self.task.at, name, time)
        return datetime.fromisoformat(time)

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
        readers = self._reader, self._this_run, self.task.ref.key
        for name in self._names_of(location):
            sightings = [self.sighted(f"{reader} {name}", digest) for reader in readers]
            if found := [known for known in sightings if known is not None]:
                return max(found)
        return None

    def note_read(self, location: Location, digest: str, offset: int, length: int) -> None:
        """Records a part that was read from `offset`. It counts only if the model has read all that comes before."""
        end = offset + limits.PAGE_CHARS
        known = WHOLE if end >= length else end
        if offset and offset > (self.known(location, digest) or 0):
            known = 0
        self.sight(Sighting(f"{self._reader} {location}", digest, known))

    def note_seen(self, location: Location, digest: str) -> None:
        """Records a reading that allows an edit of the file, but not a rewrite."""
        self.sight(Sighting(f"{self._reader} {location}", digest, 0))

    def note_written(self, location: Location, before: str | None, after: str, known: int) -> None:
        """After a redo, the model still knows a file that it wrote in full, but must read any other again."""
        task = self.task.ref.key
        is_all_its_own = not before or self.sighted(f"{task} {location}", before) is not None
        self.sight(Sighting(f"{task if is_all_its_own else self._this_run} {location}", after, known))

    def sighted(self, reader: str, digest: str) -> int | None:
        return self.task.ledger.conversations.sighted(reader, digest)

    def sight(self, sighting: Sighting) -> None:
        self.task.ledger.conversations.sight(*sighting)

    def _names_of(self, location: Location) -> Iterator[Location]:
        """A file's present path, and then those that it had before the task moved it."""
        yield location
        for entry in reversed(self.task.ledger.journal.in_effect(self.task.ref)):
            if (before := entry.change.inverse.follow(location)) != location:
                location = before
                yield location

    @property
    def _this_run(self) -> str:
        return f"{self.task.ref.key}/epoch-{self.task.unbroken_since}"

    @property
    def _reader(self) -> str:
        return reader_of(self.task, self.task.ledger.conversations.last_turn(self.task.thread, fresh=True))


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
    reason: str = Field("", max_length=2_000, description="Only if you are told to give one.")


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
    noise = ("$ref", "$defs", "title", "minLength", "maxLength", "minItems", "maxItems", "additionalProperties")
    fields = {name: _plain(field, definitions) for name, field in (referred | schema).get("properties", {}).items()}
    kept = {key: _plain(value, definitions) for key, value in (referred | schema).items() if key not in noise}
    if schema.get("additionalProperties"):  # It takes any keys.
        kept["additionalProperties"] = _plain(schema["additionalProperties"], definitions)
    if "default" in kept and not kept["default"]:
        del kept["default"]
    return kept | ({"properties": fields} if fields else {})  # A field may itself be named `title`.
