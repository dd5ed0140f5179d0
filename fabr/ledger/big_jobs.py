"""The calls of `for_each`. Each has a table, with a row for each of its files."""

import json
import sqlite3
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from fabr.core.progress import FileProgress
from fabr.core.protocol import Checkpoint, TaskRef
from fabr.ledger.database import Table
from fabr.ledger.tasks import conversation_id

Values = dict[str, str | float | bool | None]

FILES_TO_JUDGE_BY = 5


class RowState(StrEnum):
    WAITING = "waiting"
    DONE = "done"
    FAILED = "failed"


@dataclass(frozen=True)
class BigJob:
    id: int
    name: str  # What the model calls its table. No other job of the task has it.
    instruction: str
    fields: list[str]
    remarks: str  # What the globs left out.
    files: int
    first_estimate: float
    at: float


@dataclass(frozen=True)
class Row:
    number: int
    path: str  # As the task's tools spell it.
    state: RowState
    answer: str | Values  # Once it is done: a value for each field, or a text if the job has no fields.
    error: str


class BigJobs(Table[BigJob]):
    _SELECT = "SELECT * FROM big_jobs"

    def add(
        self,
        call: tuple[Checkpoint, int, int],
        instruction: str,
        fields: Sequence[str],
        weights: Mapping[str, int],
        estimate: float = 0,
        remarks: str = "",
    ) -> BigJob:
        """`call` is a conversation, a turn and a position. `weights` has the path of each file."""
        thread, turn, position = call
        with self.db.transaction():
            if not self.of_call(*call):
                job = self.db.append(
                    "big_jobs",
                    task=thread.ref.key,
                    epoch=thread.epoch,
                    conversation=conversation_id(thread),
                    turn=turn,
                    position=position,
                    name=f"for_each_{len(self.of_task(thread.ref)) + 1}",
                    instruction=instruction,
                    fields=json.dumps(fields),
                    remarks=remarks,
                    files=len(weights),
                    estimate=estimate,
                    at=time.time(),
                )
                sql = "INSERT INTO big_job_rows (job, number, path, weight, state) VALUES (?, ?, ?, ?, 'waiting')"
                for number, (path, weight) in enumerate(weights.items()):
                    self.db.run(sql, job, number, path, weight)
        added = self.of_call(*call)
        assert added
        return added

    def of_call(self, thread: Checkpoint, turn: int, position: int) -> BigJob | None:
        where = "task = ? AND conversation = ? AND turn = ? AND position = ?"
        return self._one(where, thread.ref.key, conversation_id(thread), turn, position)

    def of_task(self, ref: TaskRef, since_epoch: int = 0) -> list[BigJob]:
        return self._all("task = ? AND epoch >= ? ORDER BY id", ref.key, since_epoch)

    def named(self, ref: TaskRef, name: str) -> BigJob | None:
        return self._one("task = ? AND name = ?", ref.key, name)

    def under_way(self, at: Checkpoint) -> BigJob | None:
        """The job whose call has no result yet. Its task may be paused, or may have been cancelled."""
        where = """task = ? AND epoch = ? AND NOT EXISTS (
                       SELECT 1 FROM results AS r WHERE (r.conversation, r.turn, r.position)
                       = (big_jobs.conversation, big_jobs.turn, big_jobs.position)) ORDER BY id DESC"""
        return self._one(where, at.ref.key, at.epoch)

    def rows(self, job: BigJob) -> list[Row]:
        return self._rows("job = ? ORDER BY number", job.id)

    def waiting(self, job: BigJob, numbers: range) -> list[Row]:
        where = "job = ? AND state = 'waiting' AND number >= ? AND number < ? ORDER BY number"
        return self._rows(where, job.id, numbers.start, numbers.stop)

    def progress(self, job: BigJob) -> FileProgress:
        """The estimate goes by the files' sizes at first, and then by what the finished ones have cost."""
        counts, weights = dict.fromkeys(RowState, 0), dict.fromkeys(RowState, 0.0)
        sql = "SELECT state, count(*), total(weight) FROM big_job_rows WHERE job = ? GROUP BY state"
        for state, count, weight in self.db.all(sql, job.id):
            counts[state], weights[state] = count, weight
        spent = float(self.db.value("SELECT total(usd) FROM spend WHERE job = ? AND settled = 1", job.id))
        rate = job.first_estimate / (sum(weights.values()) or 1)
        if counts[RowState.DONE] >= FILES_TO_JUDGE_BY and weights[RowState.DONE]:
            rate = spent / weights[RowState.DONE]
        estimate = spent + rate * weights[RowState.WAITING]
        done, failed = counts[RowState.DONE], counts[RowState.FAILED]
        return FileProgress(job.files, done, failed, round(spent, 6), round(estimate, 6))

    def answer(self, job: BigJob, number: int, answer: str | Values, digest: str = "") -> None:
        self._change(job, number, state=RowState.DONE, answer=json.dumps(answer), digest=digest, work="{}")

    def fail(self, job: BigJob, number: int, why: str) -> None:
        self._change(job, number, state=RowState.FAILED, error=why, work="{}")

    def copy_earlier_answer(self, at: Checkpoint, job: BigJob, row: Row, digest: str) -> bool:
        """True if a job in this epoch has asked the same of the same file. The copy has no share in the cost."""
        sql = """SELECT answer FROM big_job_rows INDEXED BY big_job_rows_by_path JOIN big_jobs ON id = job
                 WHERE path = ? AND digest = ? AND task = ? AND epoch = ? AND instruction = ? AND fields = ?"""
        answer = self.db.value(sql, row.path, digest, at.ref.key, at.epoch, job.instruction, json.dumps(job.fields))
        if answer:
            self._change(job, row.number, state=RowState.DONE, answer=answer, digest=digest, weight=0)
        return bool(answer)

    def work(self, job: BigJob, number: int) -> dict[str, Any]:
        return dict(
            json.loads(self.db.value("SELECT work FROM big_job_rows WHERE job = ? AND number = ?", job.id, number))
        )

    def note_work(self, job: BigJob, number: int, work: Mapping[str, Any]) -> None:
        self._change(job, number, work=json.dumps(work))

    def _change(self, job: BigJob, number: int, **values: Any) -> None:
        """A row that is done or has failed never changes again."""
        columns = ", ".join(f"{name} = ?" for name in values)
        sql = f"UPDATE big_job_rows SET {columns} WHERE job = ? AND number = ? AND state = 'waiting'"
        self.db.run(sql, *values.values(), job.id, number)

    def _rows(self, where: str, *values: Any) -> list[Row]:
        found = self.db.all(f"SELECT number, path, state, answer, error FROM big_job_rows WHERE {where}", *values)
        return [Row(number, path, RowState(state), json.loads(said), why) for number, path, state, said, why in found]

    def _read(self, row: sqlite3.Row) -> BigJob:
        fields = json.loads(row["fields"])
        rest = row["remarks"], row["files"], row["estimate"], row["at"]
        return BigJob(row["id"], row["name"], row["instruction"], fields, *rest)
