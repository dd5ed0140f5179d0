"""The tool that has child workflows read many files. `agent/big_jobs/child.py` is what each child does."""

import math
from dataclasses import replace
from pathlib import PurePosixPath

from pydantic import Field, field_validator

from fabr.agent import model_call
from fabr.agent.big_jobs.fields import key
from fabr.agent.big_jobs.matches import Matches
from fabr.agent.interruptions import Interrupted
from fabr.agent.prompt import first_few, tagged
from fabr.agent.tools import job_tables
from fabr.agent.tools.base import Call, Line, Pattern, Tool
from fabr.core import limits
from fabr.core.errors import FabrError, OverBudget, Refused
from fabr.core.protocol import Activity, Batch, Outcome
from fabr.core.text import counted, dollars, paragraphs, shorten
from fabr.ledger.big_jobs import FILES_TO_JUDGE_BY, BigJob, Row, RowState
from fabr.ledger.conversations import Result
from fabr.ledger.events import EventKind
from fabr.llm.prices import price_of
from fabr.llm.reply import Usage
from fabr.tasks.task import Task

_FILES_IN_A_BATCH = 25
_BATCHES_IN_A_ROUND = 64  # Between rounds, the task's workflow can start over with an empty history.
_SHOWN_FAILURES = 20

# For the first estimate, which opens no file.
_TOKENS_AROUND_A_FILE = 150
_TOKENS_IN_A_REPLY = 80
_TOKENS_IN_A_PICTURE = 1_600
_TOKENS_IN_A_DOCUMENT = 20_000
_PICTURES = (".jpg", ".jpeg", ".png", ".gif", ".webp", ".heic", ".tif", ".tiff", ".bmp", ".avif")
_DOCUMENTS = (".pdf", ".docx", ".xlsx", ".pptx", ".odt", ".ods", ".odp", ".xls", ".eml")


class ForEach(Tool):
    """Apply an instruction to each of many files, in parallel. Gives a table."""

    name = "for_each"
    paths: list[Pattern] = Field(min_length=1, max_length=1_000, description="Globs.")
    instruction: str = Field(min_length=1, max_length=20_000)
    fields: list[Line] = Field([], max_length=50)

    @field_validator("fields")
    @classmethod
    def _are_columns(cls, fields: list[str]) -> list[str]:
        columns = [job_tables.PATH, job_tables.PATH_NOW, job_tables.ERROR, *map(key, fields)]
        if len(set(columns)) < len(columns):
            raise ValueError("each needs a name of its own, and the table has `path`, `path_now` and `error` already")
        return fields

    def subject(self) -> str:
        return " ".join(first_few(self.paths, 2))

    async def run(self, call: Call) -> Result:
        """It is interrupted for each round of batches, and has a result when no file is left."""
        task, jobs = call.task, call.task.ledger.big_jobs
        job = jobs.of_call(task.thread, call.turn, call.position) or await self._begin(call)
        if batches := _next_round(task, job):
            raise Interrupted(Outcome(batches=_within_means(task, job, batches)))
        table = job_tables.result_of(task, call.boundary, job)
        return Result(paragraphs(job.remarks, _why_files_failed(jobs.rows(job)), table))

    async def _begin(self, call: Call) -> BigJob:
        call.require_activity(Activity.LIST_FILES)
        task = call.task
        matches = Matches(call.boundary)  # Not a remote folder's snapshot, which lacks large files.
        for pattern in dict.fromkeys(self.paths):
            await matches.add(pattern)
        if not (sizes := matches.sizes):
            raise Refused(matches.remarks)
        around = _TOKENS_AROUND_A_FILE + len(self.instruction) // 4
        tokens = {path: around + _guess_tokens(path, size) for path, size in sizes.items()}
        # One file of the mean size is priced, because some models charge more for a long request.
        mean = min(sum(tokens.values()) // len(tokens), limits.CHARS_IN_A_PART // 4)
        price = price_of(model_call.reader_for(task))
        sent = price.of(Usage(input_tokens=mean)) * sum(tokens.values()) / mean
        estimate = sent + price.of(Usage(output_tokens=_TOKENS_IN_A_REPLY)) * len(tokens)
        instruction, fields = task.mask(self.instruction), list(map(task.mask, self.fields))
        with task.ledger.transaction():
            place = task.thread, call.turn, call.position
            job = task.ledger.big_jobs.add(place, instruction, fields, tokens, estimate, task.mask(matches.remarks))
            task.tell(EventKind.TOOL, f"Began to read {counted(job.files, 'file')}, for about {dollars(estimate)}")
        return job


def _guess_tokens(path: str, size: int) -> int:
    ending = PurePosixPath(path).suffix.lower()
    if ending in _PICTURES:
        return _TOKENS_IN_A_PICTURE
    if ending in _DOCUMENTS:  # Most of their bytes are fonts and pictures.
        return min(size // 50, _TOKENS_IN_A_DOCUMENT)
    return size // 4 if size <= limits.FILE_BYTES else 0


def _next_round(task: Task, job: BigJob) -> list[Batch]:
    """The first round is short, so that the true cost of a file is known early."""
    size = min(math.ceil(job.files / (2 * limits.CHILDREN_AT_ONCE)), _FILES_IN_A_BATCH)
    waiting = task.ledger.big_jobs.waiting(job, range(job.files))
    is_first = len(waiting) == job.files and job.files > _BATCHES_IN_A_ROUND
    numbers = list(dict.fromkeys(row.number // size for row in waiting))
    return [
        Batch(job.name, number * size, min((number + 1) * size, job.files), lane=number % _BATCHES_IN_A_ROUND)
        for number in numbers[: limits.CHILDREN_AT_ONCE if is_first else _BATCHES_IN_A_ROUND]
    ]


def _within_means(task: Task, job: BigJob, batches: list[Batch]) -> list[Batch]:
    """Stops the task if money is short. Only once, because the person may want to go on as far as it lasts."""
    ledger, note = task.ledger, f"warned of the cost of {job.name}"
    if ledger.tasks.noted(task.at, note):
        return batches
    progress, spent = ledger.big_jobs.progress(job), ledger.spend.by_task(task.ref)
    needed, files = progress.estimated_usd - progress.spent_usd, counted(job.files - progress.finished, "file")
    left = max(0, task.state.budget - spent)
    left_today = max(0, task.workspace.home.settings.daily_budget_usd - ledger.spend.today())
    if needed <= min(left, left_today):
        return batches
    if progress.finished < FILES_TO_JUDGE_BY:  # A guess from the files' sizes is too rough to stop for.
        return [_first_file_of(task, job, batch) for batch in batches[:FILES_TO_JUDGE_BY]]
    ledger.tasks.note(task.at, note, True)
    cost = f"Reading {files} will cost about {dollars(needed)}"
    if needed > left:
        cause = f"{cost}, and {dollars(left)} is left of the task's budget"
        raise OverBudget(cause, task.ref.task, math.ceil(spent + 1.5 * needed + 1))
    fix, in_app = (
        "Raise FABR_DAILY_BUDGET_USD, or it stops there.",
        "Raise the daily budget in Settings, or it stops there.",
    )
    raise FabrError(f"{cost}, and {dollars(left_today)} is left of today's budget", fix, in_app=in_app)


def _first_file_of(task: Task, job: BigJob, batch: Batch) -> Batch:
    first = task.ledger.big_jobs.waiting(job, range(batch.start, batch.stop))[0]
    return replace(batch, stop=first.number + 1)


def _why_files_failed(rows: list[Row]) -> str:
    failures = [f"{row.path}: {shorten(row.error, 300)}" for row in rows if row.state is RowState.FAILED]
    return tagged("failed", "\n".join(first_few(failures, _SHOWN_FAILURES)))
