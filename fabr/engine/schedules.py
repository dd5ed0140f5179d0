"""Temporal Schedules. They are derived from the ledger, so losing them loses nothing."""

import hashlib
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from zoneinfo import ZoneInfo

from temporalio.client import (
    Schedule,
    ScheduleActionStartWorkflow,
    ScheduleAlreadyRunningError,
    ScheduleCalendarSpec,
    ScheduleRange,
    ScheduleSpec,
    ScheduleState,
    ScheduleUpdate,
)
from temporalio.service import RPCError, RPCStatusCode
from tzlocal import get_localzone

from fabr.core.cron import Cron, read_repeat
from fabr.core.protocol import OCCURRENCE_WORKFLOW, TaskRef
from fabr.core.status import Status
from fabr.core.text import shorten
from fabr.engine.connection import Connection, task_queue
from fabr.home.routines import Routine
from fabr.workspace.workspace import Workspace

_FORESIGHT_DAYS = 800


def schedule_id(ref: TaskRef) -> str:
    return f"routine-{ref.task}-{ref.workspace}"


def spec_of(cron: Cron, now: datetime) -> ScheduleSpec:
    """As calendars, for Temporal's own cron needs both day fields to match, and drops a skipped time."""
    times = {"minute": _ranges(cron.minutes), "hour": _ranges(cron.hours), "month": _ranges(cron.months)}
    calendars = [
        ScheduleCalendarSpec(day_of_month=_ranges(days), day_of_week=_ranges(weekdays), comment=cron.text, **times)
        for days, weekdays in cron.days
    ]
    for at in cron.made_up_for(now, _FORESIGHT_DAYS):
        minute, hour, day, month, year = (
            [ScheduleRange(part)] for part in (at.minute, at.hour, at.day, at.month, at.year)
        )
        calendars.append(ScheduleCalendarSpec(minute=minute, hour=hour, day_of_month=day, month=month, year=year))
    return ScheduleSpec(
        calendars=calendars, time_zone_name=now.tzinfo.key if isinstance(now.tzinfo, ZoneInfo) else None
    )


async def keep_in_step(connection: Connection, workspace: Workspace, routine: Routine) -> None:
    handle = connection.client.get_schedule_handle(schedule_id(routine.ref))
    if not (routine.cron and routine.status.in_hand):
        try:
            await handle.delete()
        except RPCError as error:
            if error.status is not RPCStatusCode.NOT_FOUND:
                raise
        return
    spec, paused = spec_of(read_repeat(routine.cron), datetime.now(get_localzone())), routine.status is Status.PAUSED
    note = f"{routine.cron} ({hashlib.sha256(repr((spec, paused)).encode()).hexdigest()[:8]})"
    action = ScheduleActionStartWorkflow(
        OCCURRENCE_WORKFLOW,
        routine.ref,
        id=handle.id,
        task_queue=task_queue(workspace),
        static_summary=shorten(routine.title, 95),
    )
    schedule = Schedule(action, spec, state=ScheduleState(note=note, paused=paused))
    with suppress(ScheduleAlreadyRunningError):
        await connection.client.create_schedule(handle.id, schedule)
        return
    await handle.update(lambda now: None if now.description.schedule.state.note == note else ScheduleUpdate(schedule))


def _ranges(values: Iterable[int]) -> list[ScheduleRange]:
    return [ScheduleRange(value) for value in values]
