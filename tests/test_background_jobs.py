"""The feed, and the worker's background jobs that follow it."""

import asyncio
import shutil
import sqlite3
import subprocess
import threading
from contextlib import closing

import pytest

from fabr.client.files import task_undo
from fabr.client.tasks import todos
from fabr.core import limits
from fabr.core.location import WORKSPACE, Location
from fabr.core.status import Status
from fabr.engine import feed as feeds
from fabr.engine.schedules import schedule_id
from fabr.ledger import tasks as ledger_tasks
from fabr.ledger.events import EventKind
from fabr.worker import record_watcher
from tests.support.model import Hold, plan, write
from tests.support.person import files_in, reached
from tests.support.schedules import described_when

pytestmark = pytest.mark.slow


@pytest.fixture
async def feed(workspace, monkeypatch):
    """With no slow poll, so that only events bring news."""
    monkeypatch.setattr(feeds, "SLOW_POLL_SECONDS", 3600)
    running = asyncio.create_task((feed := feeds.Feed(workspace)).run())
    yield feed
    running.cancel()
    await asyncio.wait([running])


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.1)


async def paths_until(subscription, path):
    paths = set()
    async with asyncio.timeout(60):
        while path not in paths:
            paths |= (await subscription.next()).paths
    return paths


async def test_only_the_folders_that_are_asked_for_send_events(workspace, feed):
    (workspace.root / "a/below").mkdir(parents=True)
    (subscription := feed.subscribe()).watch(["a"])
    await paths_until(subscription, "a")
    for path in ("beside.md", "a/below/deep.md", "a/last.md"):
        (workspace.root / path).write_text("x")
    assert await paths_until(subscription, "a/last.md") <= {"a", "a/last.md"}


async def test_a_folder_is_watched_once_it_is_made_and_after_it_is_made_again(workspace, feed):
    folder = workspace.root / "later"
    (subscription := feed.subscribe()).watch(["later"])
    await paths_until(subscription, "later")
    for name in ("one.md", "two.md"):
        folder.mkdir()
        async with asyncio.timeout(60):
            while f"later/{name}" not in (await subscription.next(0.2)).paths:
                (folder / name).write_text("x")
        shutil.rmtree(folder)


async def test_an_edit_that_sends_no_event_is_found_by_the_slow_poll(person, monkeypatch):
    monkeypatch.setattr(feeds, "MOST_FOLDERS", 0)
    await person.run()
    await until(lambda: not person.workspace.ledger.revisions.displacements(person.task.ref))
    await asyncio.sleep(limits.TYPING_SECONDS + 1)
    person.edit("status: needs-approval", "status: cancelled")
    await until(lambda: person.task.state.status is Status.CANCELLED)


async def test_a_stashed_record_suspends_its_task_when_the_stash_is_dropped(person, monkeypatch):
    def git(*arguments):
        identity = ["-c", "user.name=user", "-c", "user.email=u@example.com"]
        subprocess.run(["git", "-C", person.workspace.root, *identity, *arguments], check=True, capture_output=True)

    monkeypatch.setattr(limits, "TYPING_SECONDS", 0.1)
    monkeypatch.setattr(limits, "EDITOR_GAP_SECONDS", 0.3)
    monkeypatch.setattr(record_watcher, "_ASK_GIT_SECONDS", 0)
    git("init", "-q")
    git("add", "-A")
    git("commit", "-qm", "empty")
    await person.run()
    git("stash", "--include-untracked")
    await asyncio.sleep(feeds.SLOW_POLL_SECONDS + 2)
    assert person.task.state.status is Status.NEEDS_APPROVAL
    git("stash", "drop")
    await until(lambda: person.task.state.status is Status.SUSPENDED)


async def test_an_old_task_is_not_watched_and_its_undo_follows_its_folder(person, model, monkeypatch):
    monkeypatch.setattr(ledger_tasks, "_RECENTLY_FINISHED", 0)
    workspace = person.workspace
    model.script(plan=[plan(["*.md"])], execute=[write("made.md")])
    await person.run_approved()
    await until(lambda: not workspace.ledger.tasks.watched_places(workspace.id, WORKSPACE))
    moved = person.folder.rename(person.folder.with_name("Moved"))
    assert list(files_in(moved)) == ["made.md"]
    await task_undo.undo(workspace, await todos.find(workspace, person.todo.id, workspace.root))
    assert not files_in(moved)


async def test_a_refused_schedule_blocks_no_other(person, caplog):
    workspace, ledger = person.workspace, person.workspace.ledger
    with ledger.transaction():
        for task_id, cron in (("x" * 2000, "0 0 1 1 *"), ("unreadable", "never"), ("good", "0 0 1 1 *")):
            ledger.tasks.start(ref := workspace.ref(task_id), Location("a.todo.md"), "A routine", budget=1)
            ledger.tasks.set_status(ref, Status.SCHEDULED)
            ledger.routines.set_cron(ref, cron)
    await described_when(person.connection.client.get_schedule_handle(schedule_id(ref)), bool)
    assert caplog.text.count("could not be saved") == 2


async def test_a_model_call_keeps_its_heartbeat_while_the_ledger_is_busy(person, model):
    model.script(execute=[hold := Hold(write())])
    await person.run()
    await person.approve(wait=False)
    await reached(hold)
    with closing(sqlite3.connect(person.workspace.home.path / "ledger.sqlite", check_same_thread=False)) as other:
        other.execute("BEGIN IMMEDIATE")
        threading.Timer(7, other.rollback).start()  # Over twice the heartbeat's timeout.
        person.task.tell(EventKind.TOOL, "This write waits, and the main loop with it.")
    [call] = (await person.handle.describe()).raw_description.pending_activities
    hold.release.set()
    assert call.attempt == 1
    assert (await person.wait()).status == "done"
