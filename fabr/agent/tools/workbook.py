"""The tool that changes a workbook's cells and rows."""

from typing import Annotated

from pydantic import Field, WithJsonSchema

from fabr.agent.tools import documents
from fabr.agent.tools.base import WHOLE, Call, PathText, WritingTool
from fabr.agent.tools.read import existing, secrets_in_document
from fabr.agent.tools.write import require_known, rewrite
from fabr.core.changes import Change
from fabr.core.errors import Refused
from fabr.documents import limits, reader, writer
from fabr.documents.kinds import ZIP
from fabr.documents.values import CellInput, SheetEdit
from fabr.ledger.conversations import Result

Row = Annotated[int, Field(ge=1, le=limits.SHEET_ROWS), WithJsonSchema({"type": "integer"})]
_Values = Annotated[list[CellInput], WithJsonSchema({"type": "array", "items": {}})]
_Cells = Annotated[dict[str, CellInput], WithJsonSchema({"type": "object"})]


class EditWorkbook(WritingTool):
    """Change a sheet of an .xlsx that you have read, keeping its charts and looks. Give numbers, text, ISO dates or
    =formulas. Rows are deleted first, then added, and then cells are set. Formulas are computed again, and a pivot
    refreshes when the person opens the file."""

    name = "edit_workbook"
    path: PathText
    sheet: str = Field("", max_length=100)
    new_sheet: bool = False
    delete_rows: list[Row] = Field([], max_length=10_000)
    rows: list[_Values] = Field(
        [],
        max_length=10_000,
        description="From column A. They end the list, whose totals grow. null keeps a column's formula.",
    )
    at_row: Annotated[int, Field(ge=0, le=limits.SHEET_ROWS), WithJsonSchema({"type": "integer"})] = Field(
        0, description="Insert `rows` here instead."
    )
    cells: _Cells = Field({}, description='As {"B7": 12, "D2:D9": "=B2*C2"}.')

    async def run(self, call: Call) -> Result:
        if not (self.cells or self.rows or self.delete_rows or self.new_sheet):
            raise Refused("Give `cells`, `rows` or `delete_rows`.")
        if sum(map(len, self.rows)) > limits.EDITED_CELLS:
            raise Refused(f"One call may set {limits.EDITED_CELLS:,} cells.")
        location, note = await call.boundary.locate(self.path), f"remarks on {call.id}"
        remarks = list[str]()

        async def propose() -> list[Change]:
            call.writer.permit(location)
            await existing(call.boundary, location)
            before = await call.boundary.read(location) or b""
            self._require_xlsx(before)
            known = require_known(call, location, before)
            after, remarks[:] = await self._applied_to(call, before)
            if not call.is_dry:  # A repeat of the call proposes nothing.
                call.task.ledger.tasks.note(call.task.at, note, remarks)
            return await rewrite(call, location, before, after, WHOLE if known == WHOLE else 0)

        changed = await call.writer.commit(call.id, propose)
        told = remarks or call.task.ledger.tasks.noted(call.task.at, note) or []
        return Result(" ".join([f"{'Edited' if changed else 'Left unchanged'} {call.boundary.show(location)}.", *told]))

    def _require_xlsx(self, data: bytes) -> None:
        kind = reader.kind_of(self.path, data)
        if kind is not reader.Kind.SPREADSHEET:
            raise Refused(f"{self.path} is not a workbook. Use edit_file for text, such as CSV.")
        if not data.startswith(ZIP) or b"xl/workbook.xml" not in data:
            raise Refused(
                f"Only xlsx and xlsm workbooks without a password can be edited, and {self.path} is not one. "
                "Ask the person to save it as xlsx, or put the result in a new .xlsx with write_file."
            )

    async def _applied_to(self, call: Call, before: bytes) -> tuple[bytes, list[str]]:
        mask = call.task.mask
        has_secrets = bool(await secrets_in_document(self.path, before, mask))
        tables = await documents.tables_read(call)
        edit = SheetEdit(
            self.sheet, self.new_sheet, self.delete_rows, self.rows, self.at_row, self.cells, tables, has_secrets
        )
        after, remarks, touched = await writer.edited_workbook(self.path, before, edit, call.now)
        if any(mask(text) != text for text in touched):
            raise Refused(
                f"{self.path} was not changed, because that would replace, delete or compute with a masked value. "
                "Leave its cell alone."
            )
        return after, [mask(remark) for remark in remarks]
