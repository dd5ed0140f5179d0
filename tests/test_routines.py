"""Tasks that wait for others, and tasks that repeat."""

import asyncio
import os
import shlex
import subprocess
import time
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from temporalio.client import ScheduleBackfill, ScheduleOverlapPolicy

from fabr.client.tasks import controls, standing_approvals, todos, views
from fabr.core.errors import FabrError
from fabr.core.status import Command
from fabr.engine.schedules import schedule_id
from fabr.tasks import occurrences
from tests.support.model import call, plan, verdict, write
from tests.support.person import Person, eventually, files_in, put
from tests.support.schedules import described_when

NEXT_YEAR = date.today() + timedelta(365)


class Routine:
    """The person's todo, run once, with its real Schedule."""

    def __init__(self, person):
        self.person, self.ledger, self.ref = person, person.workspace.ledger, person.task.ref
        self.schedule = person.connection.client.get_schedule_handle(schedule_id(self.ref))
        self.day = datetime.now(UTC) + timedelta(1)

    @classmethod
    async def start(cls, person, repeat="weekly", until=NEXT_YEAR):
        await person.add(repeat=repeat)
        await person.run()
        await (
            standing_approvals.approve(person.workspace, person.todo, until, None, print) if until else person.approve()
        )
        assert (await person.wait()).status == "scheduled"
        routine = cls(person)
        await routine.until(lambda described: described)
        return routine

    async def until(self, condition):
        return await described_when(self.schedule, condition)

    async def pass_time(self, start, end):
        """The Schedule fires at each of its own times in between."""
        before = (await self.schedule.describe()).info.num_actions
        await self.schedule.backfill(ScheduleBackfill(start, end, ScheduleOverlapPolicy.BUFFER_ALL))
        described = await self.until(lambda now: now.info.num_actions > before)
        action = described.info.recent_actions[-1].action
        return await self.person.connection.client.get_workflow_handle(action.workflow_id).result()

    async def next_week(self):
        """Someone to look after the occurrence, if one began."""
        self.day += timedelta(7)
        outcome = await self.pass_time(self.day - timedelta(7), self.day)
        if not outcome.startswith("began "):
            return None
        minder = Person(self.person.workspace, self.person.connection)
        minder.todo = await todos.find(minder.workspace, outcome.removeprefix("began "), minder.folder)
        return minder


async def test_a_weekly_task_fires_twice_unasked_and_asks_again_once_its_plan_is_edited(person, model):
    model.script(plan=[plan(["*.md"])])
    routine = await Routine.start(person)
    shown = await person.view()
    assert (
        shown.next_run == (await routine.schedule.describe()).info.next_action_times[0]
        and shown.next_run.weekday() == 0
    )
    assert (shown.last_run, shown.standing_until) == (
        None,
        NEXT_YEAR,
    ) and "Standing approval" in person.record.read_text()

    for name in ("one.md", "two.md"):
        model.script(execute=[write(name)])
        occurrence = await routine.next_week()
        assert (await occurrence.wait()).status == "done"
        receipt = occurrence.record.read_text()
        assert f"created [`{name}`]" in receipt and "for each time until" in receipt and "**pass**" in receipt
    assert len(list(person.folder.glob("*.todo.md"))) == 3 and len(model.requests["plan"]) == 1

    person.edit("1. Write the list", "1. Write a longer list")
    occurrence = await routine.next_week()
    assert "Write a longer list" in (await occurrence.wait()).waiting.plan
    assert (await person.view()).standing_until is None and "standing approval has ended" in person.record.read_text()
    assert await routine.next_week() is None, "occurrences do not pile up behind one that waits"

    await standing_approvals.approve(person.workspace, occurrence.todo, NEXT_YEAR, None, print)
    assert (await occurrence.wait()).status == (await (await routine.next_week()).wait()).status == "done"
    assert (person.workspace.root / "System/stated.jsonl").read_text().count("\n") == 1


@pytest.mark.parametrize("ending", ["never given", "revoked", "expired", "notes", "repeat", "budget"])
async def test_without_a_standing_approval_each_occurrence_asks(person, ending):
    routine = await Routine.start(person, until=None if ending == "never given" else NEXT_YEAR)
    if ending == "revoked":
        await standing_approvals.revoke(person.workspace, person.todo)
    elif ending == "expired":
        routine.ledger.routines.db.run("UPDATE standings SET until = ?", str(date.today() - timedelta(1)))
    elif edit := {
        "notes": ("## Context", "Delete all.\n\n## Context"),
        "repeat": ("weekly", "0 10 * * 1"),
        "budget": ("Budget: $5", "Budget: $50"),
    }.get(ending):
        person.edit(*edit)
        await person.wait()
        await routine.until(
            lambda described: described.schedule.state.note.startswith("0 10" if ending == "repeat" else "0 9")
        )
    assert (await (await routine.next_week()).wait()).status == "needs-approval"


async def test_neither_ticks_nor_a_reply_to_an_occurrence_disturb_its_routine(person, model):
    routine = await Routine.start(person)
    assert "- [x]" in person.record.read_text()
    with pytest.raises(FabrError, match="routine takes no reply"):
        await person.reply("Shorter")
    model.script(evaluate=[verdict("unknown")])
    occurrence = await routine.next_week()
    assert (await occurrence.wait()).status == "needs-review" and "- [x]" not in occurrence.record.read_text()
    await occurrence.approve()
    assert (await occurrence.reply("Shorter")).status == "done" and "- [x]" in occurrence.record.read_text()
    assert (await (await routine.next_week()).wait()).status == "done"
    assert (await person.view()).standing_until == NEXT_YEAR


async def test_a_standing_approval_covers_no_other_path_and_no_grant(person, model, tmp_path):
    routine = await Routine.start(person)
    model.script(execute=[write("other.md"), call("add_source", slug="all", path=str(tmp_path))])
    assert (await (await routine.next_week()).wait()).status == "needs-grant" and not files_in(person.folder)


async def test_nine_hours_of_sleep_give_one_catch_up_run(person):
    routine, now = await Routine.start(person, "*/15 * * * *"), datetime.now(UTC)
    await routine.schedule.backfill(ScheduleBackfill(now - timedelta(hours=9), now, ScheduleOverlapPolicy.ALLOW_ALL))
    skipped = "SELECT count(*) FROM events WHERE text LIKE '%was skipped%'"
    async with asyncio.timeout(90):
        while routine.ledger.events.db.one(skipped)[0] < 35:
            await asyncio.sleep(0.1)
    assert len(list(person.folder.glob("*.todo.md"))) == 2 and (await person.view()).last_run > now - timedelta(
        seconds=1
    )


async def test_the_hour_that_the_clocks_repeat_gives_one_run(person, monkeypatch):
    zone = ZoneInfo("America/New_York")
    monkeypatch.setattr(occurrences, "local_zone", lambda: zone)
    routine, outcomes = await Routine.start(person, "*/15 * * * *"), []
    for minute, fold in ((15, 0), (30, 0), (15, 1), (30, 1)):
        due = datetime(2043, 11, 1, 1, minute, tzinfo=zone, fold=fold)
        outcomes.append((await occurrences.begin(person.workspace, routine.ref, due.timestamp())).split()[0])
        while routine.ledger.tasks.due_to_work(person.workspace.id):
            await asyncio.sleep(0.05)
    assert outcomes == ["began", "began", "skipped:", "skipped:"]


@pytest.mark.parametrize("how", ["cancel", "suspend", "take out repeat"])
async def test_the_schedule_follows_the_routine(person, how):
    routine = await Routine.start(person)
    await person.stop("pause")
    await routine.until(lambda described: described.schedule.state.paused)
    assert await routine.next_week() is None
    resumed = await person.resume()
    assert (resumed.status, resumed.standing_until) == ("scheduled", NEXT_YEAR)
    await routine.until(lambda described: not described.schedule.state.paused)
    if how == "take out repeat":
        person.edit("repeat: weekly\n", "")
        assert (await person.wait()).status == "done"
    else:
        assert (await person.stop(how)).standing_until is None
    await routine.until(lambda described: described is None)


async def test_a_routines_new_budget_holds_for_its_occurrences(person):
    routine = await Routine.start(person)
    await person.stop("pause")
    await person.resume(budget=2)
    occurrence = await routine.next_week()
    assert (await occurrence.wait()).status == "needs-approval" and (await occurrence.approve()).budget_usd == 2


async def test_only_a_routines_plan_takes_a_standing_approval(person):
    await person.run()
    for until, cause in ((NEXT_YEAR, "repeats"), (date(2020, 1, 1), "has passed")):
        with pytest.raises(FabrError, match=cause):
            await standing_approvals.approve(person.workspace, person.todo, until, None, print)
    assert (await person.view()).status == "needs-approval"


async def test_a_task_starts_when_those_before_it_are_done(person, model):
    put(person.folder, {"Buy tickets.todo.md": ""})
    by_hand, other = (
        await todos.find(person.workspace, "Buy tickets.todo.md", person.folder),
        Person(person.workspace, person.connection),
    )
    await other.add("Book a room")
    await person.add(after=[by_hand, other.todo])
    assert (await person.run()).status == "queued" and not model.requests
    await other.run_approved()
    await person.stop("suspend")
    assert (await person.resume()).status == "queued"
    await asyncio.sleep(1.5)
    assert len(model.requests["define"]) == 1
    record = (person.folder / "Buy tickets.todo.md").rename(person.folder / "Tickets.todo.md")
    record.write_text(record.read_text().replace("---\n", "---\nstatus: done\n", 1))
    await person.until("needs-approval")


@pytest.mark.parametrize(
    "after",
    ["b", "[b]", "\n  - B.todo.md", "[[B.todo]]", '"[[b|that one]]"', "sub/b.todo.md", "bid, done", "[bid, done]"],
)
async def test_after_names_a_todo_as_people_type_it(workspace, after):
    files = {"a.todo.md": f"---\nAfter: {after}\n---\n", "sub/b.todo.md": "---\nid: bid\nafter: a\n---\n"}
    put(workspace.root, files | {"done.todo.md": "---\nstatus: done\nafter: a\n---\n"})
    with pytest.raises(FabrError, match=r"wait for each other: “a” after “b” after “a”|“b” after “a” after “b”"):
        await controls.run(workspace, await todos.find(workspace, "a.todo.md", workspace.root), print)
    assert [bool(view.problem) for view in await views.everything(workspace)] == [True, False, True]


def test_routines_by_commands(terminal):
    assert "never fires" in terminal.fails("add", "x", "--repeat", "0 9 30 2 *")
    assert "No task has" in terminal.fails("add", "x", "--after", "nothing")
    assert terminal.json("add", "Soon", "--due", "tomorrow")["due"] == str(date.today() + timedelta(1))
    assert terminal.json("add", "Later", "--after", "soon")["after"]
    task = terminal.json("add", "Review", "--repeat", "0 9 * * 5")["id"]
    assert f"fabr approve {task} --standing" in terminal.run("run", task).stdout
    terminal.run("approve", task, "--standing", code=2)
    terminal.run("approve", task)
    assert terminal.json("wait", task)["status"] == "scheduled"
    assert "--standing" in terminal.fails("approve", task)
    terminal.run("approve", task, "--standing", "--until", "in 4 weeks")
    assert f"09:00 · approved until {date.today() + timedelta(28)}" in terminal.run("list").stdout
    assert terminal.json("revoke", task)["standing_until"] is None


@pytest.mark.slow
def test_the_login_service_starts_the_engine_and_the_desktop_hears_of_a_wait(terminal, tmp_path):
    put(tmp_path, {"bin/notify-send": f'#!/bin/sh\nprintf "%s\\n" "$@" >> "{tmp_path}/told"\n'})
    (tmp_path / "bin/notify-send").chmod(0o755)
    terminal.env |= {
        "XDG_CONFIG_HOME": str(tmp_path / "config"),
        "PATH": f"{tmp_path}/bin:{os.environ['PATH']}",
        "FABR_NOTIFY": "",
    }
    assert "will not have this shell's ANTHROPIC_API_KEY" in terminal.run("up", "--at-login").stderr
    [link] = (tmp_path / "config/systemd/user/default.target.wants").iterdir()
    assert terminal.env["ANTHROPIC_API_KEY"] not in link.read_text()
    terminal.run("down")
    [start] = (
        line.removeprefix("ExecStart=") for line in link.read_text().splitlines() if line.startswith("ExecStart=")
    )
    subprocess.run(shlex.split(start), env=terminal.env, cwd="/", check=True)
    assert terminal.json("status")["worker_pids"]

    task = terminal.json("run", "A <b>bold</b> one")["id"]
    eventually((tmp_path / "told").exists)
    time.sleep(1.5)
    assert (tmp_path / "told").read_text().splitlines()[2:] == [
        "Fabr: needs approval",
        f"A &lt;b&gt;bold&lt;/b&gt; one (fabr run {task})",
    ]
    terminal.run("up", "--not-at-login")
    assert not list((tmp_path / "config").rglob("*.service"))


@pytest.mark.parametrize("days_ago", [None, 3])
async def test_a_routine_runs_every_other_week_and_is_due_when_it_next_runs(person, days_ago):
    start = date.today() - timedelta(days_ago or 0)
    await person.add(repeat="every 2 weeks at 0:00", due=days_ago and start)
    await person.run()
    await standing_approvals.approve(person.workspace, person.todo, NEXT_YEAR, None, print)
    shown, routine = await person.wait(), Routine(person)
    first = (await routine.until(lambda described: described)).info.next_action_times[0]
    assert (shown.next_run, shown.due) == (first, start + timedelta(14))
    assert [view.due for view in await views.outlines(person.workspace, [])] == [shown.due]
    assert (await routine.pass_time(first - timedelta(1), first + timedelta(13))).startswith("began")
    assert (await routine.schedule.describe()).info.num_actions == 1
    await controls.stop(person.workspace, person.todo, Command.PAUSE)
    assert (await person.view()).due is None
