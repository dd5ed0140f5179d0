"""The evaluator's own tools."""

from collections.abc import AsyncIterator
from dataclasses import asdict

from pydantic import Field

from fabr.agent.tools.base import Call, Input, Line, PathText, Tool
from fabr.agent.tools.read import any_text_of, content_of, document_page_of, existing, masked_document, text_of
from fabr.core.errors import Refused
from fabr.core.limits import FILE_BYTES
from fabr.core.privacy import holds_private_key
from fabr.core.text import one_line, shorten
from fabr.core.verdicts import Finding, Verdict
from fabr.documents.kinds import Kind, kind_of
from fabr.ledger.conversations import Result
from fabr.tasks import transitions


class ReadOriginal(Tool):
    """Read a file that the task edited or trashed, as it was before the task."""

    name = "read_original"
    path: PathText = Field(description="As it stands in the list of changes.")
    offset: int = Field(0, ge=0, description="The character to start from, to get the next page.")

    async def run(self, call: Call) -> Result:
        data = await _original(call, self.path)
        if data is None:
            raise Refused(f"The task neither edited nor trashed {self.path}. If it exists, use read_file.")
        return Result(f"Before the task: {await document_page_of(self.path, data, self.offset, call.task.mask)}")


class Quote(Input):
    path: PathText
    text: Line = Field(description="A short passage, copied exactly.")


class OneResult(Input):
    assertion: int = Field(description="Its number, from 1.")
    verdict: Verdict
    evidence: Line = Field(description="What you saw and where, in one short sentence.")
    quotes: list[Quote] = Field([], max_length=5, description="Code checks that each is in its file.")


class SubmitVerdict(Tool):
    """End this step with one result for each assertion."""

    name = "submit_verdict"
    results: list[OneResult]

    async def run(self, call: Call) -> Result:
        task, contract = call.task, call.task.approved
        assertions = contract.definition.assertions if contract else []
        results = sorted(self.results, key=lambda result: result.assertion)
        if [result.assertion for result in results] != list(range(1, len(assertions) + 1)):
            raise Refused(f"Give exactly one result for each of the assertions 1 to {len(assertions)}.")
        for quote in (quote for result in results for quote in result.quotes):
            await _require_real(call, quote)
        findings = [
            Finding(assertion, result.verdict, result.evidence, [quote.model_dump() for quote in result.quotes])
            for assertion, result in zip(assertions, results, strict=True)
        ]
        task.ledger.tasks.note(task.at, "findings", [asdict(finding) for finding in findings])
        await transitions.publish_progress(task)
        return Result("The verdicts are saved.", ends_step=True)


async def _require_real(call: Call, quote: Quote) -> None:
    """A quote must be in the file as it is now. For a trashed file, it must be in the old text."""
    location = await call.boundary.locate(quote.path)
    is_there = await call.boundary.stat(location) or await call.boundary.file_above(location)
    data = await content_of(call.boundary, location) if is_there else None
    if data is None and (data := await _original(call, quote.path)) is None:
        await existing(call.boundary, location)
    async for text in _readings(call, quote.path, data or b""):
        if one_line(quote.text) in one_line(text or ""):
            return
    raise Refused(f"“{shorten(quote.text, 80)}” is not in {quote.path} as it is now. Quote it exactly, or not at all.")


async def _readings(call: Call, path: str, data: bytes) -> AsyncIterator[str | None]:
    """Each form in which the evaluator may have seen a file."""
    yield await any_text_of(path, data, call.task.mask)
    if data and kind_of(path, data) is Kind.CALENDAR:  # The list of changes shows it as it is stored.
        yield text_of(call.task.mask.of_bytes(data))
    if data and kind_of(path, data) is Kind.SPREADSHEET:
        yield (await masked_document(path, data, call.task.mask, formulas=True)).text


async def _original(call: Call, path: str) -> bytes | None:
    location = await call.boundary.locate(path)
    for effect in call.task.agents_effects:
        if effect.before and location in (effect.location, effect.origin):
            blobs = call.task.workspace.home.blobs
            data = await blobs.read(effect.before) if blobs.size(effect.before) <= FILE_BYTES else None
            if data is None or holds_private_key(data):
                raise Refused(f"{path} was private or over {FILE_BYTES:,} bytes, so it cannot be read.")
            return data
    return None
