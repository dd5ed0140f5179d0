"""The tool that computes over tables."""

import html
import re

from pydantic import Field

from fabr.agent.prompt import tagged
from fabr.agent.tools import job_tables
from fabr.agent.tools.base import Call, PathText, Tool
from fabr.agent.tools.read import existing, note_files_read, secrets_in_document
from fabr.core.charsets import decode
from fabr.core.errors import Refused
from fabr.core.text import printable, size
from fabr.documents import limits, reader
from fabr.documents.kinds import is_markup
from fabr.files.members import container_around
from fabr.ledger.conversations import Result


class Query(Tool):
    """Run one read-only SQLite statement over any mix of CSV files, spreadsheets and SQLite files. A CSV is a table
    named after its file, and a sheet one named after itself; a lone table is also `data`. The heading `Amount (EUR)`
    gives the column `Amount_EUR`. Amounts and dates are read as people write them. With no `paths` it is a
    calculator: `SELECT 12.5 + 80`."""

    name = "query"
    paths: list[PathText] = Field([], max_length=limits.QUERY_FILES)
    sql: str = Field("", max_length=100_000, description="Leave it out to see the tables and their columns.")
    decimal_mark: reader.DecimalMark | None = Field(
        None, description="This and the rest: only if a result asks for it."
    )
    date_order: reader.DateOrder | None = None
    header_row: int | None = Field(None, ge=0)
    text_columns: list[str] = Field([])
    skip_unreadable: bool = False
    keep_totals: bool = False

    def subject(self) -> str:
        tables = dict.fromkeys([*self.paths, *job_tables.NAME.findall(self.sql)])
        return ", ".join(tables) or "the calculator"  # The statement may quote a file.

    async def run(self, call: Call) -> Result:
        boundary, files = call.boundary, dict[str, bytes]()
        jobs = {one.name: one for one in job_tables.used_in(call.task, self.sql)}
        for path in self.paths:
            if job := job_tables.named(call.task, path):
                jobs[job.name] = job
                continue
            location = await boundary.locate(path)
            if not (container := await container_around(boundary, location)):
                await existing(boundary, location)
            name = boundary.show(location)
            note_files_read(call.task, [location])
            files[name] = (
                await (container.read(location) if container else boundary.read(location, limits.INPUT_BYTES)) or b""
            )
            if not (kind := reader.kind_of(name, files[name])):
                files[name] = call.task.mask.of_bytes(files[name])
            elif kind is reader.Kind.DATABASE:
                files[f"{name}-wal"] = await boundary.log_of(location, limits.INPUT_BYTES)
            if sum(map(len, files.values())) > limits.INPUT_BYTES:
                raise Refused(f"A query can read {size(limits.INPUT_BYTES)} in all. Give fewer files.")
            if held := await _secrets_in(call, name, kind, files):
                raise Refused(f"{name} holds {', '.join(held)}, which SQL could take apart. Use read_file on it.")
        grids = [job_tables.grid_of(call.task, boundary, job) for job in jobs.values()]
        hints = self.model_dump(exclude={"paths", "sql"})
        return Result(tagged("result", printable(await reader.query(files, self.sql, grids, **hints))))


async def _secrets_in(call: Call, name: str, kind: reader.Kind | None, files: dict[str, bytes]) -> list[str]:
    """Only text can be masked before a query runs."""
    if kind is None:  # In HTML, tags and entities can keep a secret from the mask.
        page = decode(files[name]) if is_markup(files[name]) else None
        return call.task.mask.labels_in(html.unescape(re.sub(r"<[^<>]*>", "", page.text)).encode()) if page else []
    if kind is reader.Kind.DATABASE:
        return call.task.mask.labels_in(files[name] + files[f"{name}-wal"])
    return [] if kind is reader.Kind.IMAGE else await secrets_in_document(name, files[name], call.task.mask)
