"""Every failure as the same JSON: a code, a cause, and a fix for the terminal and for the app."""

import sqlite3
from dataclasses import dataclass

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from fabr.client.files.file_browser import OutOfBounds
from fabr.client.pages.bridge import BadPatch
from fabr.client.pages.page_share import LooksSecret
from fabr.core import validation, wording
from fabr.core.errors import Away, FabrError, LedgerUnusable, Missing, Outdated, explain_os_error
from fabr.web.common import Json

EXPECTED = (FabrError, OSError, sqlite3.DatabaseError, UnicodeError, RequestValidationError, HTTPException)

_STATUSES = {
    OutOfBounds: 403,
    Missing: 404,
    Outdated: 409,
    BadPatch: 422,
    LooksSecret: 428,
    LedgerUnusable: 503,
    Away: 503,
}
_SEE_THE_SCHEMA = "See /api/openapi.json."


@dataclass(frozen=True)
class Refusal:
    code: str
    cause: str
    fix: str
    in_app: str
    screen: str | None  # Where in the app to put it right.

    @classmethod
    def of(cls, error: FabrError) -> "Refusal":
        return cls(error.code, wording.labelled(error.cause), error.fix, error.in_app, wording.screen_for(error.fix))


def refusal(status: int, cause: str, fix: str, in_app: str | None = None) -> Json:
    return Json(Refusal.of(FabrError(cause, fix, in_app=in_app)), status)


async def explain(_: Request, error: Exception) -> Json:
    match error:
        case FabrError():
            status = next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), 400)
            return Json(Refusal.of(error), status)
        case OSError():
            return await explain(_, explain_os_error(error))
        case sqlite3.DatabaseError():
            return await explain(_, LedgerUnusable(error))
        case UnicodeError():
            return refusal(400, "Some of the text is not valid UTF-8", "Type it again, or save the file as UTF-8.")
        case RequestValidationError():  # Its input is left out, because that may be a key.
            problem = error.errors()[0]
            field = " ".join(part for part in problem["loc"][1:] if isinstance(part, str)).replace("_", " ")
            cause = f"The {f'field “{field}”' if field else 'request'} is not valid: {validation.why(problem)}"
            return refusal(422, cause, _SEE_THE_SCHEMA, in_app="Nothing was changed.")
        case HTTPException():
            return refusal(
                error.status_code, error.detail, _SEE_THE_SCHEMA, in_app="Reload the app, which may be outdated."
            )
    return refusal(
        500, f"Fabr has failed ({type(error).__name__})", "Its log says why. To find that, run `fabr doctor`."
    )
