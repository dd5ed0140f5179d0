"""The share server's routes: publish a copy, remove it, and view it."""

import asyncio
import secrets
from pathlib import Path
from typing import Annotated
from urllib.parse import parse_qs

import uvicorn
from fastapi import FastAPI, Header, HTTPException, Request
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from fabr.core import page_frame
from fabr.core.errors import FabrError
from fabr.core.page_frame import Copy
from fabr.share.copies import GUESS_SECONDS, Copies, hashed

COPY_BYTES = 25_000_000
_FORM_BYTES = 10_000
_SHORTEST_TOKEN = 16
_ALWAYS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff", "X-Robots-Tag": "noindex"}
_NOTICE_POLICY = "default-src 'none'; style-src 'unsafe-inline'; form-action 'self'; frame-ancestors 'none'"
_FORM = """<form method="post"><input type="password" name="password" aria-label="Password" required autofocus>
<button>Open</button></form>"""

Key = Annotated[str, Header(alias="X-Share-Key", min_length=32, max_length=200)]


class _Password(BaseModel):
    password: str | None = Field(None, max_length=1_000)


def app_for(copies: Copies, token: str) -> FastAPI:
    telemetry = {"auto_configure": False, "tracing": False, "metrics": False, "logs": False}
    app = FastAPI(openapi_url=None, max_body_size=_FORM_BYTES, telemetry=telemetry)  # type: ignore[arg-type]

    @app.put("/api/copy", max_body_size=COPY_BYTES)
    async def put(request: Request, key: Key, authorization: Annotated[str, Header()] = "") -> dict[str, str | bool]:
        if not secrets.compare_digest(authorization.encode(), f"Bearer {token}".encode()):  # Before the body is read.
            raise HTTPException(401, "The token is not this server's.")
        body = await request.body()
        try:
            copy = TypeAdapter(Copy).validate_json(body)
            given = _Password.model_validate_json(body).password
        except ValidationError as error:
            raise HTTPException(422, error.errors()[0]["msg"]) from None
        kept = copies.password_of(copies.id_of(key)) if given is None else None  # An empty one removes the password.
        password = await asyncio.to_thread(hashed, given) if given else kept
        copies.put(key, copy, password)
        return {"id": copies.id_of(key), "has_password": bool(password)}

    @app.delete("/api/copy")
    async def remove(key: Key) -> None:
        copies.remove(key)

    @app.get("/p/{copy_id}")
    async def show(copy_id: str) -> HTMLResponse:
        if copies.password_of(copy_id):
            return _notice(200, "This page needs its password.", _FORM)
        return _page(copies.get(copy_id))

    @app.post("/p/{copy_id}")
    async def unlock(copy_id: str, request: Request) -> HTMLResponse:
        typed = parse_qs((await request.body()).decode(errors="replace")).get("password", [""])[0]
        if right := copies.password_of(copy_id):
            if not (guess := copies.count_guess(copy_id)):
                return _notice(429, f"There were too many wrong passwords. Try again in {GUESS_SECONDS // 60} minutes.")
            if not secrets.compare_digest(await asyncio.to_thread(hashed, typed, right), right):
                return _notice(403, "That is not its password.", _FORM)
            copies.forget_guess(guess)
        return _page(copies.get(copy_id))

    return app


def server(folder: Path, token: str, host: str, port: int) -> uvicorn.Server:
    """It keeps no access log, because each line would reveal a page's link."""
    if len(token) < _SHORTEST_TOKEN:
        cause = f"FABR_SHARE_TOKEN must have {_SHORTEST_TOKEN} characters or more"
        raise FabrError(cause, "Make one with `openssl rand -hex 24`.")
    app = app_for(Copies(folder), token)
    return uvicorn.Server(uvicorn.Config(app, host, port, ws="none", log_level="warning", server_header=False))


def _page(copy: Copy | None) -> HTMLResponse:
    if not copy:
        return _notice(404, "There is no such page. It may have been unpublished.")
    return HTMLResponse(copy.document, headers=_ALWAYS | page_frame.headers(copy.kind, is_copy=True))


def _notice(status: int, words: str, form: str = "") -> HTMLResponse:
    headers = _ALWAYS | {"Content-Security-Policy": _NOTICE_POLICY, "Referrer-Policy": "no-referrer"}
    return HTMLResponse(page_frame.notice(words, form), status, headers)
