"""Checking spend before each model call."""

import asyncio
import math
import time
from dataclasses import dataclass

from fabr.core import limits
from fabr.core.errors import FabrError, OverBudget
from fabr.core.text import dollars
from fabr.ledger.spend import Lane
from fabr.llm.api_errors import LEAST_ROOM
from fabr.llm.prices import Price
from fabr.llm.reply import Usage
from fabr.tasks.task import Task


@dataclass(frozen=True)
class Reservation:
    number: int
    room: int  # The most tokens that the reply may have.


async def reserve(
    task: Task,
    price: Price,
    input_tokens: int,
    room: int,
    least_room: int = 0,
    fee: float = 0,
    lane: Lane | None = None,
) -> Reservation:
    """Sets aside the most that a call can cost, giving its reply less room if money is short."""
    floor = price.of(Usage(input_tokens=input_tokens))
    fixed = price.of(Usage(cache_creation_input_tokens=input_tokens))
    per_token = price.of(Usage(input_tokens, output_tokens=1)) - floor  # It may be higher after a long request.
    floor, fixed = floor + fee, fixed + fee
    needed = fixed + per_token * max(least_room, LEAST_ROOM)
    spend, daily = task.ledger.spend, task.workspace.home.settings.daily_budget_usd
    while True:
        with task.ledger.transaction():
            if not lane:  # Other lanes have calls under way.
                spend.write_off(task.ref, older_than=time.time() - limits.MODEL_CALL_SECONDS)
            budget, spent, today = task.require_current().budget, spend.by_task(task.ref), spend.today()
            left = min(budget - spent, daily - today)
            fitted = min(room, int((left - fixed) / per_token)) if per_token else room
            most = fixed + fitted * per_token
            free = min(budget - spent - spend.reserved_by_task(task.ref), daily - today - spend.reserved_today())
            if needed <= left and most <= free + 1e-6:
                return Reservation(spend.reserve(task.ref, most, floor, lane), fitted)
        if needed > budget - spent:
            cause = f"The next model call could pass the task's budget of {dollars(budget)} ({dollars(spent)} is spent)"
            if price.is_a_guess:
                cause += f", and {price}"
            enough = math.ceil(max(2 * budget, spent + 2 * needed))
            raise OverBudget(cause, task.ref.task, enough)
        if needed > daily - today:
            cause = f"The next model call could pass today's budget of {dollars(daily)} ({dollars(today)} is spent)"
            in_app = "Raise the daily budget in Settings, or wait a day."
            raise FabrError(cause, "Raise FABR_DAILY_BUDGET_USD or wait a day.", in_app=in_app)
        await asyncio.sleep(0.5)  # Other calls have reserved the rest, and will release most of it.
