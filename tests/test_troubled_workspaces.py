"""A workspace that hangs or fails stops no other, and `fabr doctor` says so."""

import asyncio
import os
import threading
from contextlib import asynccontextmanager
from unittest.mock import Mock

import pytest

from fabr.client import engine_control
from fabr.core.location import Location
from fabr.engine import failures, workers
from fabr.engine.processes import comes_true
from fabr.system import presence
from fabr.tasks import checkbox_ticks
from fabr.tasks.task import Task
from fabr.worker import background, served_workspaces, workspace_thread
from tests.support.browser import serving_app
from tests.test_one_engine import failed_checks
from tests.test_web_workspaces import client_of, workspace_at


@pytest.fixture
def diary(home, tmp_path):
    diary = workspace_at(tmp_path / "diary", home)
    diary.ledger.tasks.start(diary.ref("may"), Location("May.todo.md"), "May", budget=1)
    return diary


@pytest.fixture
def answering(diary, monkeypatch):
    """While it is cleared, the diary's file calls block, as on a network mount whose server is gone."""
    (answering := threading.Event()).set()

    def hanging(real):
        def call(path=".", *arguments, **options):
            if str(path).startswith(str(diary.root)) and not answering.is_set():
                if threading.current_thread() is threading.main_thread():
                    pytest.fail(f"The shared loop waits for {path}")
                answering.wait()
            return real(path, *arguments, **options)

        return call

    for name in ("stat", "lstat", "scandir", "listdir", "open", "statvfs"):
        monkeypatch.setattr(os, name, hanging(getattr(os, name)))
    monkeypatch.setattr(presence, "PATIENCE_SECONDS", 1)
    yield answering
    answering.set()


@asynccontextmanager
async def worker(diary, serving, monkeypatch):
    monkeypatch.setattr(workspace_thread, "serving", serving)
    monkeypatch.setattr(served_workspaces, "_SURVEY_SECONDS", 0)
    workers.register_self(diary, "127.0.0.1:9")
    served = served_workspaces.ServedWorkspaces(diary.home, Mock())

    async def keep_updating():
        while True:
            served.update()
            await asyncio.sleep(0.05)

    updating = asyncio.create_task(keep_updating())
    try:
        yield
    finally:
        updating.cancel()
        await asyncio.wait_for(served.stop(), 10)


async def test_a_workspace_that_hangs_is_away_and_stalls_no_other(workspace, diary, answering, monkeypatch):
    steps = {workspace.id: 0, diary.id: 0}

    async def work(one):
        while True:
            one.root.stat()
            steps[one.id] += 1
            await asyncio.sleep(0.01)

    @asynccontextmanager
    async def serving(one, *_):
        working = asyncio.create_task(work(one))
        yield
        working.cancel()

    async def goes_on(one):
        before = steps[one.id]
        return await comes_true(lambda: steps[one.id] > before + 20, 10)

    task = Task.current(diary, diary.ref("may"))
    async with worker(diary, serving, monkeypatch):
        assert await goes_on(diary)
        answering.clear()
        assert await comes_true(lambda: task.outage, 10) and "does not answer" in task.outage.text
        assert await goes_on(workspace)
        answering.set()
        assert await goes_on(diary)
        answering.clear()  # The worker can still stop.


async def test_the_app_and_doctor_answer_beside_a_workspace_that_hangs(model, home, workspace, diary, answering):
    async with serving_app(workspace) as url, client_of(url, workspace) as here, client_of(url, diary) as there:
        answering.clear()
        assert "does not answer" in (await there.get("/api/settings")).text
        listed = (await here.get("/api/workspaces")).json()
        assert [(one["name"], one["is_away"]) for one in listed] == [("laptop", False), ("diary", True)]
        assert (await here.get("/api/engine")).is_success
    assert f"{diary.root} does not answer" in (await failed_checks(home))["away"]


@pytest.mark.parametrize("failing", ["look", "queue"])
async def test_doctor_fails_while_the_worker_cannot_serve_a_workspace(failing, model, workspace, diary, monkeypatch):
    home, being_served, broken = diary.home, set(), {failing}
    is_at = home.ledger.workspaces.is_at

    def fail(step, workspace_id):
        if step in broken and workspace_id == diary.id:
            raise RuntimeError("out of inodes")

    @asynccontextmanager
    async def serving(one, *_):
        fail("queue", one.id)
        being_served.add(one.id)
        yield

    def look(workspace_id, *arguments):
        if asyncio.current_task() is not test:
            fail("look", workspace_id)
        return is_at(workspace_id, *arguments)

    test = asyncio.current_task()
    monkeypatch.setattr(home.ledger.workspaces, "is_at", look)
    monkeypatch.setattr(workspace_thread, "_RETRY_SECONDS", 0.1)
    monkeypatch.setattr(workspace_thread, "_PROVEN_SECONDS", 0.1)
    async with worker(diary, serving, monkeypatch):
        assert await comes_true(lambda: failures.of(diary) and being_served == {workspace.id}, 10)
        assert f"cannot serve {diary.root} (RuntimeError: out of inodes)" in (await failed_checks(home))["workers"]
        assert "out of inodes" in engine_control.health(diary).problem
        broken.clear()
        assert await comes_true(lambda: diary.id in being_served and not failures.of(diary), 10)


async def test_doctor_fails_while_one_background_job_keeps_failing(person, workspace, monkeypatch):
    first_runs_fail, told_of_slips = [True, True, False, True, True, False], []

    async def job(_):
        if not first_runs_fail:
            raise RuntimeError("out of inodes")
        if first_runs_fail.pop(0):
            raise RuntimeError("a slip")
        told_of_slips.append(failures.of_jobs(workspace))
        return 0.01

    monkeypatch.setattr(background, "_RETRY_SECONDS", 0)
    with monkeypatch.context() as broken:
        broken.setattr(checkbox_ticks, "catch_up", job)
        assert await comes_true(lambda: failures.of_jobs(workspace), 60)
        assert told_of_slips == [None, None]
        found = (await failed_checks(workspace.home))["workers"]
        assert f"job keeps failing in {workspace.root} (RuntimeError: out of inodes)" in found

    monkeypatch.setattr(failures, "_RECENT_SECONDS", 2)
    assert await comes_true(lambda: not failures.of_jobs(workspace), 60)
