"""The background job that receives and sends messages. It runs in one worker, while a chat or a code is set."""

import asyncio
import logging
import math
import os
import sqlite3
import time
from contextlib import aclosing, suppress
from dataclasses import dataclass, field

from fabr.core.errors import FabrError
from fabr.engine.feed import Subscription
from fabr.home.home import Home
from fabr.system.locks import try_lock
from fabr.telegram import inbound, outbound, pairing
from fabr.telegram import state as stored
from fabr.telegram.api import Bot, Json, TelegramError

_LOOK_SECONDS = 1
_IDLE_SHARE = 20  # After a look at the waiting tasks, rest this many times as long as the look took.
_LONGEST_REST_SECONDS = 60
_COMPLAINT_SECONDS = 3_600
_REMEMBERED_UPDATES = 100  # As many as one poll can bring.
_PASSING = (FabrError, OSError, sqlite3.OperationalError)

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Setup:
    token: str = field(repr=False)
    base_url: str | None
    code: str


class _Complaints:
    """Logs each trouble once an hour, however often it comes and goes."""

    def __init__(self) -> None:
        self._logged_at: dict[str, float] = {}

    def make(self, error: Exception) -> None:
        if time.monotonic() - self._logged_at.get(str(error), -math.inf) > _COMPLAINT_SECONDS:
            self._logged_at[str(error)] = time.monotonic()
            log.warning("%s", error, exc_info=None if isinstance(error, _PASSING) else error)


async def serve(home: Home, news: Subscription) -> None:
    complaints = _Complaints()
    while True:
        try:
            if (setup := _setup(home)) and (lock := try_lock(home.lock("telegram"))) is not None:
                try:
                    await _while_unchanged(home, setup, complaints, news)
                finally:
                    os.close(lock)
        except Exception as error:  # It must not end the worker's other background jobs.
            complaints.make(error)
        await asyncio.sleep(_LOOK_SECONDS)


def _setup(home: Home) -> _Setup | None:
    """The state comes first, so that a home that never paired does not even ask the keyring."""
    state = stored.load(home)
    token = pairing.token_of(home) if state.chat or pairing.is_open(state) else None
    if not token or pairing.bot_of(token) != state.bot:
        return None
    return _Setup(token, home.credentials.get("TELEGRAM_BASE_URL"), state.code)


async def _while_unchanged(home: Home, setup: _Setup, complaints: _Complaints, news: Subscription) -> None:
    """A new token or an unpairing cuts short any poll or rest."""
    async with aclosing(Bot(setup.token, setup.base_url)) as bot:
        poller = _Poller(home, bot, complaints)
        jobs = [asyncio.create_task(poller.keep_hearing()), asyncio.create_task(poller.keep_telling(news))]
        try:
            while _setup(home) == setup:
                for ended in (await asyncio.wait(jobs, timeout=_LOOK_SECONDS))[0]:
                    ended.result()
        finally:
            for job in jobs:
                job.cancel()
            await asyncio.wait(jobs)


class _Poller:
    def __init__(self, home: Home, bot: Bot, complaints: _Complaints) -> None:
        self._home, self._bot, self._complaints = home, bot, complaints
        self._lock = asyncio.Lock()  # A message's id must be stored before a reply to it is handled.
        self._is_caught_up = asyncio.Event()  # What came while Fabr was off goes first.
        self._was_spoken_to = asyncio.Event()
        self._failures: dict[str, int] = {}

    async def keep_hearing(self) -> None:
        # An offset is used once and never stored: after a quiet week, the next id may be a lower one.
        offset = None
        while True:
            try:
                started, waits = time.monotonic(), self._is_caught_up.is_set()
                updates = await self._bot.updates(offset, waits)
                async with self._lock:
                    outbound.note_poll(self._home)
                    for update in updates:
                        await self._handle(update)
                offset = updates[-1]["update_id"] + 1 if updates else None
                self._went_well("hearing")
                if not updates:
                    self._is_caught_up.set()
                if waits and not updates:  # Do not spin if Telegram answers a long poll at once.
                    await asyncio.sleep(started + _LOOK_SECONDS - time.monotonic())
            except Exception as error:
                self._is_caught_up.clear()
                await asyncio.sleep(self._rest_after("hearing", error))

    async def keep_telling(self, news: Subscription) -> None:
        teller = outbound.Teller(self._home, self._bot)
        while await self._is_caught_up.wait():
            self._was_spoken_to.clear()
            try:
                async with self._lock:
                    started = time.thread_time()
                    if chat := stored.load(self._home).chat:
                        await teller.tell(chat)
                self._went_well("telling")
                await asyncio.sleep(min(max(_IDLE_SHARE * (time.thread_time() - started), 0.5), 5))
                await news.next()
            except Exception as error:
                with suppress(TimeoutError):  # A word from the person shows that the bot is no longer blocked.
                    async with asyncio.timeout(self._rest_after("telling", error)):
                        await self._was_spoken_to.wait()

    async def _handle(self, update: Json) -> None:
        if update["update_id"] in stored.load(self._home).handled:
            return
        try:
            if await inbound.hear(self._home, self._bot, update):
                self._was_spoken_to.set()
        except _PASSING:
            raise  # It stays unconfirmed, and comes again.
        except Exception as error:  # It would fail each time, and hold up all that follow.
            self._complaints.make(error)
        with stored.editing(self._home) as state:
            state.handled = [*state.handled, update["update_id"]][-_REMEMBERED_UPDATES:]

    def _went_well(self, job: str) -> None:
        if self._failures.get(job) != 0:
            with stored.editing(self._home) as state:
                state.troubles.pop(job, None)
        self._failures[job] = 0

    def _rest_after(self, job: str, error: Exception) -> float:
        self._complaints.make(error)
        self._failures[job] = self._failures.get(job, 0) + 1
        with suppress(*_PASSING), stored.editing(self._home) as state:
            state.troubles[job] = str(error)
        backoff: float = min(2 ** (self._failures[job] - 1), _LONGEST_REST_SECONDS)
        return max(backoff, error.rest_seconds if isinstance(error, TelegramError) else 0)
