"""Makes and edits documents for the model's tools. Every failure is `Refused`, and the work is done in a child."""

import base64
from datetime import datetime

from fabr.documents.children import in_child
from fabr.documents.values import SheetEdit


async def picture_paths(name: str, markdown: str) -> list[str]:
    return list(await in_child(name, "picture_paths", markdown))


async def document(name: str, markdown: str, pictures: dict[str, bytes]) -> bytes:
    """A PDF or a Word file, by its name."""
    return base64.b64decode(await in_child(name, "document", name, markdown, pictures))


async def workbook(name: str, tables: str, tables_read: list[bytes], now: datetime) -> tuple[bytes, list[str]]:
    """With remarks for the model. A cell that is copied from `tables_read` never becomes a formula."""
    encoded, remarks = await in_child(name, "workbook", tables, tables_read, now)
    return base64.b64decode(encoded), remarks


async def edited_word(name: str, data: bytes, shown: str, wanted: str, tracked_at: datetime | None) -> bytes:
    """A Word file whose text is read as `shown`, changed so that it is read as `wanted`."""
    return base64.b64decode(await in_child(name, "edit_word", name, data, shown, wanted, tracked_at))


async def edited_workbook(name: str, data: bytes, edit: SheetEdit, now: datetime) -> tuple[bytes, list[str], list[str]]:
    """With remarks for the model, and the texts that the edit touches."""
    encoded, remarks, touched = await in_child(name, "edited_workbook", name, data, edit, now)
    return base64.b64decode(encoded), remarks, touched


async def completed_workbook(name: str, data: bytes, now: datetime, original: bytes) -> tuple[bytes, list[str]]:
    """With the values of its formulas, and remarks for the model. `original` is the file that it replaces."""
    encoded, remarks = await in_child(name, "completed_workbook", name, data, now, original)
    return base64.b64decode(encoded), remarks
