"""Choosing the one chat that counts, with a code that only this machine has shown."""

import hashlib
import re
import secrets
import time
from dataclasses import dataclass
from datetime import datetime

from fabr.core.errors import FabrError
from fabr.core.text import shorten
from fabr.engine import workers
from fabr.home.home import Home
from fabr.telegram import state as stored
from fabr.telegram import tasks
from fabr.telegram.api import Json
from fabr.telegram.state import State

TOKEN = "TELEGRAM_BOT_TOKEN"
CODE_SECONDS = 600
GUESSES = 5
_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
_GUESS = re.compile(r"(?:/START\s+)?(\w{4})[- ]?(\w{4})", re.ASCII)
_SET_TOKEN = f"Get one from @BotFather, and run `fabr key set {TOKEN}`."


@dataclass(frozen=True)
class Code:
    code: str
    expires_at: datetime


@dataclass(frozen=True)
class PairingStatus:
    has_token: bool
    paired: bool
    name: str | None
    code_expires_at: datetime | None
    last_polled_at: datetime | None
    problem: str | None


def token_of(home: Home) -> str | None:
    token = home.credentials.get(TOKEN)
    if token and not re.fullmatch(r"\d+:[\w-]+", token, re.ASCII):
        raise FabrError(f"{TOKEN} does not look like a bot's token", _SET_TOKEN)
    return token


def bot_of(token: str) -> str:
    return _hashed(token.partition(":")[0])


def require_ready(home: Home) -> str:
    """Returns the bot that a code would be for."""
    if not (token := token_of(home)):
        raise FabrError("There is no token for a Telegram bot", _SET_TOKEN)
    if (state := stored.load(home)).chat and state.bot == bot_of(token):
        raise FabrError(f"Fabr is paired with {state.name}", "Run `fabr telegram unpair` first.")
    return bot_of(token)


def begin(home: Home) -> Code:
    """Makes a new code, which replaces any earlier one."""
    bot, code = require_ready(home), "".join(secrets.choice(_ALPHABET) for _ in range(8))
    stored.forget(home)
    with stored.editing(home) as state:
        state.bot, state.code, state.code_made_at, state.guesses_left = bot, _hashed(code), time.time(), GUESSES
    return Code(f"{code[:4]}-{code[4:]}", _moment(state.code_made_at + CODE_SECONDS))


def is_open(state: State) -> bool:
    return state.guesses_left > 0 and time.time() < state.code_made_at + CODE_SECONDS


def attempt(home: Home, message: Json) -> bool:
    """Whether this message has paired its chat. Only what looks like a code counts as a guess."""
    guess = _GUESS.fullmatch(message.get("text", "").strip().upper())
    if not guess or message["chat"].get("type") != "private" or "from" not in message:
        return False
    with stored.editing(home) as state:
        if not is_open(state):
            return False
        if not secrets.compare_digest(_hashed(guess[1] + guess[2]), state.code):
            state.guesses_left -= 1
            return False
        state.chat, state.user, state.guesses_left = message["chat"]["id"], message["from"]["id"], 0
        state.name = shorten(message["from"].get("first_name", ""), 40) or "no name"
        state.endings = tasks.endings(home)  # What ended before now is no news.
    return True


def status(home: Home) -> PairingStatus:
    token, state = token_of(home), stored.load(home)
    problem = " ".join(dict.fromkeys(state.troubles.values()))
    if token and state.bot not in ("", bot_of(token)):
        state, problem = State(), "The token belongs to a different bot now. Run `fabr telegram pair`."
    elif state.chat and not workers.living(home):
        problem = "No worker runs, so nothing is sent or received. Run `fabr up`."
    return PairingStatus(
        has_token=bool(token),
        paired=state.chat is not None,
        name=state.name or None,
        code_expires_at=_moment(state.code_made_at + CODE_SECONDS) if is_open(state) else None,
        last_polled_at=_moment(state.polled_at) if state.polled_at else None,
        problem=problem or None,
    )


def _hashed(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def _moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(int(seconds)).astimezone()
