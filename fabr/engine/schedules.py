"""Temporal Schedules. They are derived from the ledger and from pages, so losing them loses nothing."""

import hashlib
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime, tzinfo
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
from fabr.core.protocol import OCCURRENCE_WORKFLOW, REFRESH_WORKFLOW, PageRef, TaskRef
from fabr.core.status import Status
from fabr.core.text import shorten
from fabr.engine.connection import Connection, task_queue
from fabr.ledger.routines import Routine
from fabr.pages.manifest import Refresh
from fabr.workspace.workspace import Workspace

_FORESIGHT_DAYS = 800


def schedule_id(ref: TaskRef) -> str:
    return f"routine-{ref.task}-{ref.workspace}"


def page_schedule_id(page: PageRef) -> str:
    return f"page-{page.slug}-{page.workspace}"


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
    name = schedule_id(routine.ref)
    if not (routine.cron and routine.status.is_managed):
        await _delete(connection, name)
        return
    action = ScheduleActionStartWorkflow(
        OCCURRENCE_WORKFLOW,
        routine.ref,
        id=name,
        task_queue=task_queue(workspace),
        static_summary=shorten(routine.title, 95),
    )
    await _put(connection, action, read_repeat(routine.cron), get_localzone(), routine.status is Status.PAUSED)


async def keep_page_in_step(
    connection: Connection, workspace: Workspace, page: PageRef, wanted: Refresh | None
) -> None:
    if not wanted:
        await _delete(connection, page_schedule_id(page))
        return
    action = ScheduleActionStartWorkflow(
        REFRESH_WORKFLOW, page, id=page_schedule_id(page), task_queue=task_queue(workspace)
    )
    await _put(connection, action, wanted.times, wanted.zone, not wanted.enabled)


async def _put(
    connection: Connection, action: ScheduleActionStartWorkflow, cron: Cron, zone: tzinfo, paused: bool
) -> None:
    spec = spec_of(cron, datetime.now(zone))
    note = f"{cron.text} ({hashlib.sha256(repr((spec, paused)).encode()).hexdigest()[:8]})"
    schedule = Schedule(action, spec, state=ScheduleState(note=note, paused=paused))
    with suppress(ScheduleAlreadyRunningError):
        await connection.client.create_schedule(action.id, schedule)
        return
    await connection.client.get_schedule_handle(action.id).update(
        lambda now: None if now.description.schedule.state.note == note else ScheduleUpdate(schedule)
    )


async def _delete(connection: Connection, name: str) -> None:
    try:
        await connection.client.get_schedule_handle(name).delete()
    except RPCError as error:
        if error.status is not RPCStatusCode.NOT_FOUND:
            raise


def _ranges(values: Iterable[int]) -> list[ScheduleRange]:
    return [ScheduleRange(value) for value in values]
