"""The days on which a repeat falls, and plain todos that come back."""

import asyncio
from datetime import date, timedelta
from itertools import islice

import pytest

import fabr
from fabr.client.tasks import controls, record_fields, todos, views
from fabr.core.cron import after_tick, read_repeat
from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.core.status import Command
from fabr.records.record import Record
from tests.support.person import put

MONDAY = date(2027, 1, 4)


@pytest.mark.parametrize(
    ("spellings", "days"),
    [
        ("every 2 weeks|Every two weeks|fortnightly|bi-weekly|every other week|every second week", "01-04 01-18 02-01"),
        ("every other Friday|every 2 weeks on fri|alternate Fridays|fortnightly on Friday", "01-08 01-22 02-05"),
        ("every other Mon and Thu", "01-04 01-07 01-18"),
        ("every 3 days|every third day at 7pm", "01-04 01-07 01-10"),
        ("quarterly|every 3 months|once a quarter", "01-04 04-04 07-04"),
        ("weekends|every weekend|Sat/Sun", "01-09 01-10 01-16"),
        ("every workday|business days|every weekday", "01-04 01-05 01-06"),
        ("monthly on the 31st|last day of the month|end of every month|every month on the last", "01-31 02-28 03-31"),
        ("every last Friday|the last Friday of each month|monthly on the last fri", "01-29 02-26 03-26"),
        ("2nd Tuesday of the month|every month on the second Tuesday", "01-12 02-09 03-09"),
        ("1st and 15th of every month|every 1st and 15th", "01-15 02-01 02-15"),
        ("first day of the month|on the 1st of every month", "02-01 03-01 04-01"),
        ("every 20 March|yearly on Mar 20th", "03-20 03-20 03-20"),
        ("weekly from 2027-01-20|every week at 8 starting 20 Jan 2027", "01-20 01-27 02-03"),
        ("weekdays from 2027-01-08 at 8", "01-08 01-11 01-12"),
    ],
)
def test_the_ways_to_write_a_repeat(spellings, days):
    for words in spellings.split("|"):
        cron = read_repeat(words, begun=MONDAY)
        assert " ".join(f"{day:%m-%d}" for day in islice(cron.days_from(MONDAY), 3)) == days, words
        assert read_repeat(cron.text) == cron, "the ledger keeps only the text"


@pytest.mark.parametrize(
    ("repeat", "due", "following"),
    [
        ("weekly", "2027-01-04", "2027-01-11"),
        ("weekly", "2027-01-08", "2027-01-15"),
        ("weekly", "2026-12-02", "2027-01-06"),
        ("every 2 weeks", "2026-12-16", "2027-01-13"),
        ("daily", "2026-12-01", "2027-01-05"),
        ("weekly", None, "2027-01-11"),
        ("monthly", None, "2027-02-04"),
        ("every other Friday", None, "2027-01-08"),
        ("every other Friday", "2027-01-08", "2027-01-22"),
        ("every 10 days when done", "2026-12-01", "2027-01-14"),
        ("2 weeks after completion", "2027-01-08", "2027-01-18"),
        ("0 9 * * 5", "2027-01-08", "2027-01-15"),
        ("hourly", None, "2027-01-05"),
    ],
)
def test_a_tick_that_is_on_time_early_late_or_for_no_day(repeat, due, following):
    assert after_tick(repeat, due and date.fromisoformat(due), MONDAY) == (repeat, date.fromisoformat(following))


@pytest.mark.parametrize(
    ("repeat", "days"),
    [
        ("monthly", "2027-01-31 2027-02-28 2027-03-31 2027-04-30 2027-05-31"),
        ("every month at 6pm", "2027-01-30 2027-02-28 2027-03-30"),
        ("yearly", "2028-02-29 2029-02-28 2030-02-28 2031-02-28 2032-02-29"),
    ],
)
def test_a_short_month_does_not_move_the_day_for_good(repeat, days):
    due, *later = map(date.fromisoformat, days.split())
    for expected in later:
        repeat, due = after_tick(repeat, due, MONDAY)
        assert due == expected


async def test_two_ticks_at_once_move_a_todo_on_once_and_change_only_its_day(workspace):
    text = "---\r\nfabr: 1\r\nid: bins\r\ntitle: Bins\r\nRepeat: Weekly # mine\r\ndue: 2099-01-01\r\n---\r\nGreen.\r\n"
    put(workspace.root, {"Bins.todo.md": text})
    todo = await todos.find(workspace, "bins", workspace.root)
    await asyncio.gather(*(controls.stop(workspace, todo, Command.COMPLETE) for _ in range(2)))
    assert (workspace.root / "Bins.todo.md").read_bytes() == text.replace("01-01", "01-08").encode()


async def test_a_repeat_that_has_ended_stays_ended(workspace):
    put(workspace.root, {"Old.todo.md": "---\nid: old\nstatus: done\nrepeat: daily\n---\n"})
    old = await todos.find(workspace, "old", workspace.root)
    dropped = await todos.add(workspace, Location(), "Dropped", repeat="daily")
    await controls.stop(workspace, old, Command.COMPLETE)
    await controls.stop(workspace, dropped, Command.CANCEL)
    assert [view.status for view in await views.everything(workspace)] == ["cancelled", "done"]
    with pytest.raises(FabrError, match="no next date"):
        last = await todos.add(workspace, Location(), "Last", date.max, repeat="daily")
        await controls.stop(workspace, last, Command.COMPLETE)


def test_the_command_and_the_python_api_tick_alike(terminal):
    due = date.today() + timedelta(3)
    task = terminal.json("add", "Bins", "--due", str(due), "--repeat", "every 2 weeks")["id"]
    ticked = terminal.json("complete", task)
    assert (ticked["status"], ticked["due"]) == ("todo", str(due + timedelta(14)))
    in_python = fabr.open(terminal.folder, home=terminal.env["FABR_HOME"]).task(task)
    in_python.complete()
    assert (in_python.show().status, in_python.show().due) == ("todo", due + timedelta(28))


@pytest.mark.parametrize(
    ("repeat", "moved_to", "following"),
    [
        ("every other Friday", 11, 22),
        ("every other Friday", 15, 29),
        ("every 2 weeks", 11, 25),
        ("every Friday", 11, 15),
    ],
)
async def test_putting_one_off_moves_its_series_only_to_a_day_that_fits(workspace, repeat, moved_to, following):
    todo = await todos.add(workspace, Location(), "Bins", date(2027, 1, 8), repeat=repeat)
    await record_fields.set_fields(workspace, todo, {"due": date(2027, 1, moved_to)})
    record = Record((workspace.root / todo.location.path).read_text())
    assert after_tick(record.repeat_as_typed, record.due, record.due)[1] == date(2027, 1, following)
