"""What a child does: a small conversation for each file of its batch.

A context holds one file, so no reply can be taken for another file's. Each reply is stored as it is paid for.
"""

import asyncio
import json
import time
from dataclasses import asdict, dataclass, field, replace

from fabr.agent import context_limits, late_words, model_call, tool_runner
from fabr.agent.big_jobs import contents, fields
from fabr.agent.big_jobs.contents import Contents, Part
from fabr.agent.prompt import prompt, tagged
from fabr.agent.tools.base import Call, Sighting, declaration, parsed
from fabr.agent.tools.query import Query
from fabr.core import limits
from fabr.core.digests import digest_of
from fabr.core.errors import Blocked, FabrError, OverBudget, Refused, Transient, Unreachable
from fabr.core.protocol import Batch
from fabr.core.text import paragraphs, printable, shorten
from fabr.files.boundary import Boundary
from fabr.ledger.big_jobs import BigJob, Row, Values
from fabr.ledger.events import EventKind
from fabr.ledger.spend import Lane
from fabr.llm import transcript
from fabr.llm.api_errors import BadRequest, Declined, NoPictures, Overflow, ServerFailing
from fabr.llm.reply import Reply
from fabr.llm.transcript import Block, Request, most_tokens
from fabr.system.locks import locked
from fabr.tasks import transitions
from fabr.tasks.task import Task
from fabr.workspace import mirrors

_SECONDS_AT_A_TIME = 5  # Then the activity ends, so that other tasks get their turn at the worker's slots.
_FEWEST_CHARS = 1_000
_SECONDS_BETWEEN_TRIES = 0.5
_TOOLS = {tool.name: tool for tool in tool_runner.READ}
# Every file pays for this, and few need it, so it is far shorter than the tool's own declaration.
_READ_FILE: Block = {
    "name": "read_file",
    "description": "Read another file.",
    "input_schema": {"type": "object", "properties": {"path": {"type": "string"}}},
}


@dataclass(frozen=True)
class _Work:
    """How far a file has come. It is stored in the file's row."""

    digest: str = ""
    chars_read: int = 0  # These three are of the parts that are done.
    pages_seen: int = 0
    so_far: str = ""
    messages: list[list[Block]] = field(default_factory=list)  # Those after the one that holds the present part.
    most_chars: int = limits.CHARS_IN_A_PART
    tries: int = 0
    has_met_server_error: bool = False
    has_used_tools: bool = False


class _ChildsCall(Call):
    def sight(self, sighting: Sighting) -> None:
        """What a child has read, the task's own model has not, so that gives it no right to rewrite a file."""


async def read_batch(task: Task, batch: Batch) -> bool:
    """Works for a few seconds, or for one model call if that takes longer. True if there is more to do."""
    jobs = task.ledger.big_jobs
    if not (job := jobs.named(task.ref, batch.job)):
        return False
    # A second attempt waits for a first that is still being answered, in whichever worker.
    async with locked(task.workspace.home.lock(f"{task.ref.key}.lane-{batch.lane}"), poll_seconds=0.05):
        lane = Lane(job.id, batch.lane)
        task.ledger.spend.write_off_lane(lane)
        if await late_words.has_news(task, await task.record()):  # The task's model must hear them first.
            return False
        boundary = await transitions.checked_boundary(task)
        child, until = _Child(task, job, lane, boundary), time.monotonic() + _SECONDS_AT_A_TIME
        while waiting := jobs.waiting(job, range(batch.start, batch.stop)):
            if time.monotonic() > until:
                return True
            task.require_current()
            await child.take_step(waiting[0])
    return False


class _Child:
    def __init__(self, task: Task, job: BigJob, lane: Lane, boundary: Boundary) -> None:
        self.task = task
        self.job = job
        self.lane = lane
        self.boundary = boundary
        self.jobs = task.ledger.big_jobs
        self.model = model_call.reader_for(task)

    async def take_step(self, row: Row) -> None:
        """Makes one model call. It raises only what would stop every file, such as an outage or a spent budget."""
        try:
            await self._ask(row)
        except (Refused, OSError) as error:
            old, self.boundary = self.boundary, await transitions.checked_boundary(self.task)
            if self.boundary.root == old.root:  # If the task's folder has moved, the file is looked for there.
                self._fail(row, tool_runner.failed_result(error, is_reading=True).text)
        except ServerFailing as error:
            work = self._work(row)
            self._save(row, replace(work, has_met_server_error=True))
            if not work.has_met_server_error:
                raise
            await self._require_server_works()
            await self._count_try(row, error)
        except (Unreachable, OverBudget):
            raise
        except (NoPictures, Blocked) as error:  # Another try would end in the same way.
            self._fail(row, f"{error.cause}.")
        except (Transient, Declined, BadRequest) as error:
            await self._count_try(row, error)

    async def _ask(self, row: Row) -> None:
        task, work = self.task, self._work(row)
        file = await contents.of(self.boundary, row.path, task.mask)
        if (digest := digest_of(file.data)) != work.digest:  # It is new, or has changed since its first part.
            if self.jobs.copy_earlier_answer(task.at, self.job, row, digest):
                return
            most_chars = min(work.most_chars, int(context_limits.full_at(task, self.model)))
            work = _Work(
                digest, most_chars=most_chars, tries=work.tries, has_met_server_error=work.has_met_server_error
            )
        part = await file.part(work.chars_read, work.pages_seen, work.most_chars, task.mask)
        opening = [*part.blocks, transcript.text(self._what_to_do(part, work))]
        later = [*work.messages, await self._results_of(work.messages[-1])] if work.messages else []
        request = _request(file, [opening, *later])

        def keep(blocks: list[Block], reply: Reply) -> None:
            context_limits.require_uncut(task, self.model, request, reply)
            self._take_reply(row, replace(work, messages=[*later, blocks]), part)
            if task.outage:
                task.tell(EventKind.TOOL, "Went on reading the files")

        try:
            await model_call.ask(task, self.model, request, _tokens_in(request), keep, self.lane)
        except Overflow:
            size = max(part.chars_read - work.chars_read, work.most_chars if part.pages_seen > work.pages_seen else 0)
            if size < 2 * _FEWEST_CHARS:
                raise Refused(f"It does not fit in the context of {self.model}.") from None
            self._save(row, replace(work, most_chars=size // 2, messages=[]))

    def _what_to_do(self, part: Part, work: _Work) -> str:
        names = json.dumps(self.job.fields, ensure_ascii=False)
        return paragraphs(
            tagged("result_for_the_earlier_parts", work.so_far),
            tagged("instruction", self.job.instruction),
            prompt("child-fields").format(fields=names) if self.job.fields else "",
            prompt("child-fields-again") if self.job.fields and work.tries else "",
            prompt("child-parts") if work.so_far or not part.is_last else "",
        )

    def _take_reply(self, row: Row, work: _Work, part: Part) -> None:
        """The reply is the last of `work.messages`."""
        if transcript.of_type("tool_use", work.messages[-1]):
            if len(work.messages) > 2 * limits.CHILD_TURNS:
                raise Transient(f"The model had no result after {limits.CHILD_TURNS} turns", "")
            self._save(row, replace(work, has_used_tools=True))
            return
        said = printable(self.task.mask(transcript.text_in(work.messages[-1]))).strip()
        if not said:
            raise Transient("The model's reply was empty", "")
        if part.is_last:
            digest = "" if work.has_used_tools else work.digest  # What rests on other files is never copied.
            self.jobs.answer(self.job, row.number, self._values_in(said) if self.job.fields else said, digest)
        else:
            self._save(
                row, replace(work, chars_read=part.chars_read, pages_seen=part.pages_seen, so_far=said, messages=[])
            )

    def _values_in(self, said: str) -> Values:
        if (values := fields.values_in(said, self.job.fields)) is None:
            raise Transient(f"The model's reply was not one object with the fields, but: {shorten(said, 200)}", "")
        for name, value in values.items():
            if isinstance(value, list | dict):
                value = json.dumps(value, ensure_ascii=False)
            values[name] = printable(self.task.mask(value)) if isinstance(value, str) else value
        return values

    async def _results_of(self, reply: list[Block]) -> list[Block]:
        call, results = _ChildsCall(self.task, await mirrors.mirrored(self.task.workspace, self.boundary), 0, 0), []
        for position, block in enumerate(transcript.of_type("tool_use", reply)):
            try:
                if block["name"] not in _TOOLS:
                    raise Refused(f"You can only read, with: {', '.join(_TOOLS)}. Reply with the result.")
                if position >= limits.CHILD_CALLS_PER_TURN:
                    raise Refused(f"Not run. Make at most {limits.CHILD_CALLS_PER_TURN} calls at once.")
                result = await parsed(_TOOLS[block["name"]], block["input"]).run(call)
            except (Refused, OSError) as error:
                result = tool_runner.failed_result(error, is_reading=True)
            result = replace(result, text=self.task.mask(result.text))
            results.append(transcript.result(block, result.content, result.failed))
        return results

    async def _require_server_works(self) -> None:
        """A server may fail on one file alone, which would look like an outage that never ends."""
        request = Request(prompt("child"), [_READ_FILE], [[transcript.text("Say OK.")]], is_cached=False)
        await model_call.ask(self.task, self.model, request, _tokens_in(request), lambda *_: None, self.lane)

    async def _count_try(self, row: Row, error: FabrError) -> None:
        work = self._work(row)
        if work.tries + 1 >= limits.TRIES_FOR_A_FILE:
            self._fail(row, f"{error.cause.rstrip('.')} ({limits.TRIES_FOR_A_FILE} tries).")
            return
        self._save(row, replace(work, tries=work.tries + 1, messages=[]))
        if isinstance(error, Transient):
            await asyncio.sleep(error.delay or _SECONDS_BETWEEN_TRIES)

    def _work(self, row: Row) -> _Work:
        return _Work(**self.jobs.work(self.job, row.number))

    def _save(self, row: Row, work: _Work) -> None:
        self.jobs.note_work(self.job, row.number, asdict(work))

    def _fail(self, row: Row, why: str) -> None:
        self.jobs.fail(self.job, row.number, printable(self.task.mask(why)))


def _request(file: Contents, messages: list[list[Block]]) -> Request:
    """Writing to the cache costs extra, and most conversations end with their first reply."""
    tools = [_READ_FILE, declaration(Query.name, Query)] if file.is_table else [_READ_FILE]
    return Request(prompt("child"), tools, messages, is_cached=len(messages) > 1)


def _tokens_in(request: Request) -> int:
    return most_tokens([request.system, request.tools, request.messages])
