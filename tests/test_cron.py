"""When routines fire, and days as people type them."""

from datetime import UTC, date, datetime, timedelta
from itertools import islice, takewhile
from zoneinfo import ZoneInfo

import pytest
from temporalio.api.workflowservice.v1 import ListScheduleMatchingTimesRequest
from temporalio.client import Client, Schedule, ScheduleActionStartWorkflow, ScheduleState

from fabr.core.cron import read_repeat
from fabr.core.cron_words import in_words
from fabr.core.dates import read_day
from fabr.engine.schedules import spec_of

NEW_YORK, BERLIN = ZoneInfo("America/New_York"), ZoneInfo("Europe/Berlin")


def coming(text, start, count=3):
    return [f"{at:%m-%d %H:%M%z}" for at in islice(read_repeat(text).after(start), count)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("0 9 30 2 *", "never fires"),
        ("*/58 * * * *", "fires at :58 and again at :00"),
        ("0,58 0,23 * * *", "fires at :58 and again at :00"),
        ("* * * * *", "under 5 minutes"),
        ("0 0 9 * * *", "five fields"),
        ("CRON_TZ=UTC 0 9 * * *", "five fields"),
        ("@reboot", "five fields"),
        ("0 9 * * 5#2", "not crontab's"),
        ("0 9 L * *", "not crontab's"),
        ("0 9 ? * 1", "not crontab's"),
        ("0 22-2 * * *", "backwards"),
        ("0 9 * * 1/2", "Sunday"),
        ("0 24 * * *", "out of its range"),
        ("*/0 * * * *", "out of its range"),
        ("every 7 minutes", "divide evenly"),
        ("daily 15", "Fabr knows"),
        ("mon..fri", "Fabr knows"),
        ("every 0 weeks", "Fabr knows"),
        ("every 2 weekdays", "Fabr knows"),
        ("monthly on Friday", "Fabr knows"),
        ("every 30 Feb", "February has no day 30"),
        ("every second Friday", "could be `every 2 weeks on Friday` or `the 2nd Friday of every month`"),
        ("daily at 25:00", "out of its range"),
    ],
)
def test_what_is_refused_and_why(text, cause):
    with pytest.raises(ValueError, match=cause):
        read_repeat(text)


@pytest.mark.parametrize(
    ("words", "due", "text"),
    [
        ("Weekly", None, "0 9 * * 1"),
        ("weekly", date(2027, 1, 10), "0 9 * * 0"),
        ("every month", date(2027, 1, 10), "0 9 10 * *"),
        ("daily at 6.30pm", None, "30 18 * * *"),
        ("Every Friday at 17:00", None, "0 17 * * 5"),
        ("mondays and Thurs, 12am", None, "0 0 * * 1,4"),
        ("Monday-Friday at 8", None, "0 8 * * 1,2,3,4,5"),
        ("fri to mon", None, "0 9 * * 5,6,0,1"),
        ("monthly on the 15th", None, "0 9 15 * *"),
        ("weekdays", None, "0 9 * * 1-5"),
        ("every 15 minutes", None, "*/15 * * * *"),
        ("@weekly", None, "0 0 * * 0"),
    ],
)
def test_words_for_repeating(words, due, text):
    assert read_repeat(words, due).text == text


def test_days_mean_what_they_mean_in_crontab():
    start = datetime(2027, 1, 5, tzinfo=UTC)
    assert coming("0 9 13 * 5", start) == ["01-08 09:00+0000", "01-13 09:00+0000", "01-15 09:00+0000"]
    assert coming("0 9 */2 * FRI", start, 2) == ["01-15 09:00+0000", "01-29 09:00+0000"]
    assert coming("0 9 5-5 * *", start, 2) == ["01-05 09:00+0000", "02-05 09:00+0000"]


def test_a_clock_change_neither_doubles_nor_drops_a_run():
    assert coming("30 1 * * *", datetime(2027, 11, 7, tzinfo=NEW_YORK), 2) == ["11-07 01:30-0400", "11-08 01:30-0500"]
    assert coming("30 2 * * *", datetime(2027, 3, 14, tzinfo=NEW_YORK), 2) == ["03-14 03:00-0400", "03-15 02:30-0400"]


@pytest.mark.parametrize("zone", [NEW_YORK, BERLIN], ids=str)
@pytest.mark.parametrize(
    "text",
    [
        *("0 9 13 * 5", "30 1 * * *", "30 2 * * *", "0 9 */2 1-3 5-7", "15 */2 * 3,10,11 0"),
        *("every other Sunday at 2:30 from 2031-03-09", "every 3 days", "monthly on the 31st"),
    ],
)
async def test_the_times_that_fabr_shows_are_those_of_the_schedule(temporal, text, zone):
    start, client, cron = datetime(2031, 1, 1, tzinfo=zone), await Client.connect(temporal), read_repeat(text)
    action, end = ScheduleActionStartWorkflow("None", id="none", task_queue="none"), start + timedelta(365)
    handle = await client.create_schedule(
        f"{text} {zone}", Schedule(action, spec_of(cron, start), state=ScheduleState(paused=True))
    )
    request = ListScheduleMatchingTimesRequest(
        namespace=client.namespace, schedule_id=handle.id, start_time=start, end_time=end
    )
    times = (await client.workflow_service.list_schedule_matching_times(request)).start_time
    on_the_clock = dict.fromkeys(
        f"{time.ToDatetime(zone):%F %R}" for time in times if not cron.is_spurious(time.ToDatetime(zone))
    )
    assert list(on_the_clock) == [f"{at:%F %R}" for at in takewhile(lambda at: at <= end, cron.after(start))]


WEDNESDAY = date(2027, 1, 6)


@pytest.mark.parametrize(
    ("text", "day"),
    [
        ("Tomorrow", 7),
        ("fri", 8),
        ("next Monday", 11),
        ("in 2 weeks", 20),
        ("10 Jan", 10),
        ("January 10th", 10),
        ("31/01/2027", 31),
    ],
)
def test_days_as_people_type_them(text, day):
    assert read_day(text, WEDNESDAY) == date(2027, 1, day)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("next friday", "could be 2027-01-08 or 2027-01-15"),
        ("wednesday", "could be 2027-01-06 or 2027-01-13"),
        ("03/04/2027", "could be 2027-03-04 or 2027-04-03"),
        ("30 Feb", "is not a date"),
    ],
)
def test_a_day_that_could_be_two_is_refused(text, cause):
    with pytest.raises(ValueError, match=cause):
        read_day(text, WEDNESDAY)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("*/15 * * * *", "every 15 minutes"),
        ("0,30 * * * *", "every 30 minutes"),
        ("@hourly", "every hour"),
        ("0 */6 * * *", "every 6 hours"),
        ("5 7 * * *", "every day at 07:05"),
        ("0 8 * * mon-fri", "weekdays at 08:00"),
        ("30 18 * * 7,4", "every Thursday and Sunday at 18:30"),
        ("0 9 1,22 * *", "monthly on the 1st and 22nd at 09:00"),
    ],
)
def test_a_crontab_line_is_said_in_words(line, words):
    assert in_words(read_repeat(line)) == words


@pytest.mark.parametrize(
    "line", ["*/25 * * * *", "5 * * * *", "0 9,17 * * *", "*/15 9-17 * * *", "0 9 13 * 5", "0 9 31 * *", "0 9 1 3 *"]
)
def test_a_crontab_line_stays_if_the_nearest_words_mean_other_times(line):
    assert in_words(read_repeat(line)) == line
