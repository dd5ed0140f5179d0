"""Calling the Bot API. The token is in every URL, so nothing that holds a URL may leave this file."""

import asyncio
import logging
import re
from collections.abc import Sequence
from typing import Any

from fabr.core.errors import FabrError
from fabr.core.text import shorten

Json = dict[str, Any]

_BASE_URL = "https://api.telegram.org"
_POLL_SECONDS = 25
_PATIENCE_SECONDS = 20
_TOKEN_IN_URL = re.compile(r"/bot\d+(:|%3A)[\w-]+")

_REVOKED = ("Telegram refuses the token", "Get a new one from @BotFather, and run `fabr key set TELEGRAM_BOT_TOKEN`.")
# By status: the cause, the fix, and how many seconds to wait before trying again.
_LASTING = {
    401: (*_REVOKED, 300),
    404: (*_REVOKED, 300),
    403: ("The bot is blocked in the paired chat", "Unblock it, and send it any message.", 300),
    409: ("Another program or a webhook takes this bot's updates", "Stop it, or give Fabr a bot of its own.", 30),
}


class TelegramError(FabrError):
    rest_seconds: float = 0


class Bot:
    def __init__(self, token: str, base_url: str | None) -> None:
        import httpx2  # Imported late, because most workers never use Telegram.

        logging.getLogger("httpx2").addFilter(_without_token)
        self._token, self._base_url = token, (base_url or _BASE_URL).rstrip("/")
        self._http = httpx2.AsyncClient(timeout=_PATIENCE_SECONDS)

    async def aclose(self) -> None:
        await self._http.aclose()

    async def updates(self, offset: int | None, wait: bool) -> list[Json]:
        """Confirms every update below `offset`, which Telegram then forgets."""
        body: Json = {"timeout": _POLL_SECONDS if wait else 0, "allowed_updates": ["message", "callback_query"]}
        return list(await self._call("getUpdates", body if offset is None else body | {"offset": offset}))

    async def send(self, chat: int, text: str, buttons: Sequence[tuple[str, str]] = ()) -> int:
        """Each button is a label and its data. Returns the message's id."""
        # Previews are off, because Telegram would fetch any address in a task's text.
        body: Json = {"chat_id": chat, "text": text, "link_preview_options": {"is_disabled": True}}
        if buttons:
            row = [{"text": label, "callback_data": data} for label, data in buttons]
            # A phone cuts the labels of more than two in a row.
            body["reply_markup"] = {"inline_keyboard": [row] if len(row) <= 2 else [[button] for button in row]}
        return int((await self._call("sendMessage", body))["message_id"])

    async def acknowledge(self, press: str, text: str = "") -> bool:
        """False if it could not be done, as for a press that is no longer fresh."""
        try:
            await self._call("answerCallbackQuery", {"callback_query_id": press, "text": text})
        except TelegramError:
            return False
        return True

    async def _call(self, method: str, body: Json) -> Any:
        status, reply = await self._post(method, body)
        while status == 429:
            await asyncio.sleep(max(reply.get("parameters", {}).get("retry_after", 5), 1))
            status, reply = await self._post(method, body)
        if reply.get("ok"):
            return reply["result"]
        told = shorten(str(reply.get("description", status)).replace(self._token, "[token]"), 200)
        passing = (f"Telegram could not be used ({told})", "Fabr keeps trying.", 0)
        cause, fix, seconds = _LASTING.get(403 if "chat not found" in told else status, passing)
        error = TelegramError(cause, fix)
        error.rest_seconds = seconds
        raise error

    async def _post(self, method: str, body: Json) -> tuple[int, Json]:
        """Returns a failure rather than raising it, because the library's exception would carry the URL."""
        url, seconds = f"{self._base_url}/bot{self._token}/{method}", body.get("timeout", 0) + _PATIENCE_SECONDS
        try:
            response = await self._http.post(url, json=body, timeout=seconds)
            return response.status_code, dict(response.json())
        except Exception as error:  # A bad URL, a lost connection and a proxy's page share no class.
            return 0, {"description": type(error).__name__}


def _without_token(record: logging.LogRecord) -> bool:
    message, count = _TOKEN_IN_URL.subn("/bot[token]", record.getMessage())
    if count:
        record.msg, record.args = message, ()
    return True
