"""Temporal Schedules. They are derived from the ledger and from pages, so losing them loses nothing."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, tzinfo
from itertools import groupby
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
    ScheduleUpdateInput,
)
from temporalio.service import RPCError, RPCStatusCode

from fabr.core.cron import Cron, read_repeat
from fabr.core.protocol import OCCURRENCE_WORKFLOW, REFRESH_WORKFLOW, PageRef, TaskRef
from fabr.core.status import Status
from fabr.core.text import shorten
from fabr.engine.connection import Connection, task_queue
from fabr.ledger.routines import Routine
from fabr.pages.manifest import Refresh
from fabr.system.zone import local_zone
from fabr.workspace.workspace import Workspace

_FORESIGHT_DAYS = 800


@dataclass(frozen=True)
class Wanted:
    workflow: str
    argument: TaskRef | PageRef
    cron: str
    zone: tzinfo
    is_paused: bool
    summary: str | None = None


def schedule_id(ref: TaskRef) -> str:
    return f"routine-{ref.task}-{ref.workspace}"


def page_schedule_id(page: PageRef) -> str:
    return f"page-{page.slug}-{page.workspace}"


def spec_of(cron: Cron, now: datetime) -> ScheduleSpec:
    """It uses calendars, because Temporal's own cron needs both day fields to match, and drops a skipped time."""
    times = {"minute": _ranges(cron.minutes), "hour": _ranges(cron.hours)}
    calendars = [ScheduleCalendarSpec(comment=cron.text, **days, **times) for days in _days_of(cron, now.year)]
    for at in cron.made_up_for(now, _FORESIGHT_DAYS):
        minute, hour, day, month, year = (
            [ScheduleRange(part)] for part in (at.minute, at.hour, at.day, at.month, at.year)
        )
        calendars.append(ScheduleCalendarSpec(minute=minute, hour=hour, day_of_month=day, month=month, year=year))
    return ScheduleSpec(
        calendars=calendars, time_zone_name=now.tzinfo.key if isinstance(now.tzinfo, ZoneInfo) else None
    )


def _days_of(cron: Cron, year: int) -> list[dict[str, list[ScheduleRange]]]:
    """Days that crontab cannot name are listed, from last year's on, so that a missed one is still caught up for."""
    if not cron.rule:
        return [
            {"month": _ranges(cron.months), "day_of_month": _ranges(days), "day_of_week": _ranges(weekdays)}
            for days, weekdays in cron.days
        ]
    by_month = groupby(cron.days_from(date(year - 1, 1, 1), 2 * _FORESIGHT_DAYS), lambda day: (day.year, day.month))
    return [
        {"year": _ranges(month[:1]), "month": _ranges(month[1:]), "day_of_month": _ranges(day.day for day in days)}
        for month, days in by_month
    ]


def for_routine(routine: Routine) -> Wanted | None:
    if not (routine.cron and routine.status.is_managed):
        return None
    is_paused, summary = routine.status is Status.PAUSED, shorten(routine.title, 95)
    return Wanted(OCCURRENCE_WORKFLOW, routine.ref, routine.cron, local_zone(), is_paused, summary)


def for_page(page: PageRef, refresh: Refresh | None) -> Wanted | None:
    return Wanted(REFRESH_WORKFLOW, page, refresh.cron, refresh.zone, not refresh.enabled) if refresh else None


async def apply(connection: Connection, workspace: Workspace, name: str, wanted: Wanted | None) -> None:
    """Creates or updates the Schedule, or deletes it if none is wanted."""
    if not wanted:
        await delete(connection, name)
        return
    handle = connection.client.get_schedule_handle(name)
    action = ScheduleActionStartWorkflow(
        wanted.workflow, wanted.argument, id=name, task_queue=task_queue(workspace), static_summary=wanted.summary
    )
    cron = read_repeat(wanted.cron)
    spec = spec_of(cron, datetime.now(wanted.zone))
    note = f"{cron.text} ({hashlib.sha256(repr((spec, wanted.is_paused)).encode()).hexdigest()[:8]})"
    schedule = Schedule(action, spec, state=ScheduleState(note=note, paused=wanted.is_paused))

    def change(now: ScheduleUpdateInput) -> ScheduleUpdate | None:
        return None if now.description.schedule.state.note == note else ScheduleUpdate(schedule)

    try:  # Updating comes first, because each refused creation leaves a stray history in Temporal's database.
        await handle.update(change)
    except RPCError as error:
        if error.status is not RPCStatusCode.NOT_FOUND:
            raise
        try:
            await connection.client.create_schedule(name, schedule)
        except ScheduleAlreadyRunningError:
            await handle.update(change)


async def delete(connection: Connection, name: str) -> None:
    try:
        await connection.client.get_schedule_handle(name).delete()
    except RPCError as error:
        if error.status is not RPCStatusCode.NOT_FOUND:
            raise


def _ranges(values: Iterable[int]) -> list[ScheduleRange]:
    return [ScheduleRange(value) for value in values]
