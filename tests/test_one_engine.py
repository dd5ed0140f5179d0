"""One worker for all of a home's workspaces, some of which come and go."""

import os
import shutil
import signal
import subprocess
import time
import zoneinfo
from pathlib import Path

import pytest

from fabr.client import doctor, whereabouts
from fabr.core.errors import Away
from fabr.core.location import Location
from fabr.engine import schedules, workers
from fabr.system import zone
from fabr.workspace import known
from tests.support.model import MODEL, Hold, plan, write
from tests.support.person import FABR, Terminal, eventually, files_in, put
from tests.support.schedules import described_when


def beside(terminal, name, **variables):
    (folder := terminal.folder.with_name(name)).mkdir()
    return Terminal(folder, terminal.env | variables)


def unplug(root):
    """Leaves an empty mount point. Returns what plugs the disk in again."""
    (drawer := root.parent / "drawer/disks").mkdir(parents=True)
    root.rename(drawer / root.name)
    root.mkdir()
    return lambda: (drawer / root.name).replace(root)


async def failed_checks(home):
    return {check.name: check.detail for check in await doctor.examine(home, None) if not check.ok}


@pytest.mark.slow
def test_one_worker_serves_new_workspaces_and_outlives_one_that_is_away(terminal, model, home):
    hold = Hold(write("rent.md", "paid\n"))
    model.script(plan=[plan(["rent.md"])], execute=[hold])
    task = terminal.json("run", "Note the rent")["id"]
    terminal.run("approve", task)
    assert hold.reached.wait(60)
    [worker] = workers.living(home)

    plug_in = unplug(terminal.folder)
    shed = beside(terminal, "shed")
    assert shed.json("run", "List the tools")["status"] == "needs-approval"
    hold.release.set()
    assert f"{task}  away" in shed.run("status").stdout
    assert "is away, with 1 unfinished task" in shed.run("doctor", code=1).stdout
    assert "is away" in terminal.fails("list") and "is away" in terminal.fails("add", "Pay")
    assert not list(terminal.folder.iterdir())

    plug_in()
    assert terminal.json("wait", task)["status"] == "done" and files_in(terminal.folder) == {"rent.md": b"paid\n"}
    assert len(model.requests["execute"]) == 2, "the reply that came meanwhile was kept"
    assert workers.living(home) == [worker] and len(workers.supervisors(home)) == 1
    shed.run("doctor")


@pytest.mark.slow
def test_a_workspace_keeps_its_own_shells_model_even_through_a_crash(terminal, model, home):
    model.names.add("claude-for-the-diary")
    diary = beside(terminal, "diary", FABR_MODEL="claude-for-the-diary")
    terminal.run("run", "Sort the post")
    diary.run("run", "Sum up May")
    [own] = diary.json("status")["worker_pids"]
    os.kill(own, signal.SIGKILL)
    eventually(lambda: diary.json("status")["worker_pids"] not in ([], [own]))
    assert set(diary.json("status")["worker_pids"]).isdisjoint(terminal.json("status")["worker_pids"])
    assert [request["model"] for request in model.requests["define"]] == [MODEL, "claude-for-the-diary"]

    diary.run("run", "Sum up June", env={"FABR_MODEL": ""})
    assert model.requests["define"][-1]["model"] == MODEL
    assert len(workers.living(home)) == len(workers.supervisors(home)) == 1


@pytest.mark.slow
def test_a_foreground_worker_needs_no_workspace_and_serves_those_made_later(terminal, temporal, home, tmp_path):
    terminal.env |= {"TEMPORAL_ADDRESS": temporal}
    with subprocess.Popen([FABR, "worker"], cwd=tmp_path, env=terminal.env) as worker:
        try:
            eventually(lambda: workers.living(home))
            assert beside(terminal, "attic").json("run", "List the boxes")["status"] == "needs-approval"
            assert [one.pid for one in workers.living(home)] == [worker.pid]
        finally:
            worker.kill()


async def test_a_folder_that_was_got_earlier_neither_misses_files_nor_writes_into_the_mount_point(workspace):
    put(workspace.root, {"deeds.md": "mine"})
    folder, _ = workspace.folder_of(Location()), unplug(workspace.root)
    with pytest.raises(Away):
        await folder.stat(Location("deeds.md"))
    with pytest.raises(Away):
        await folder.make_folder(Location("new"))
    assert not list(workspace.root.iterdir())


async def test_a_loop_of_links_in_a_workspaces_place_only_makes_it_away(home, workspace):
    workspace.root.rename(workspace.root.with_name("aside"))
    workspace.root.symlink_to(workspace.root)
    assert [one.away for one in await whereabouts.everything(home)] == [True]


async def test_doctor_fails_for_as_long_as_work_cannot_go_on(model, home, workspace, monkeypatch):
    assert not await failed_checks(home)
    workspace.ledger.tasks.start(workspace.ref("mow"), Location("Mow.todo.md"), "Mow", budget=1)
    assert (await failed_checks(home)).keys() == {"workers"}
    unplug(workspace.root)
    assert (await failed_checks(home)).keys() == {"away"}
    whereabouts.give_up(home, workspace.root)
    assert not await failed_checks(home) and not known.everything(home)

    usage = shutil.disk_usage(home.path)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage._replace(free=1_000))
    assert "is full" in (await failed_checks(home))["disk"]


async def test_a_schedule_follows_the_machines_time_zone(person, tmp_path, monkeypatch):
    def travel_to(name):
        (tmp_path / "next").symlink_to(Path(zoneinfo.TZPATH[0], name))
        (tmp_path / "next").replace(tmp_path / "localtime")

    try:
        with monkeypatch.context() as machine:
            travel_to("Europe/Lisbon")
            machine.setenv("TZ", f":{tmp_path}/localtime")
            workspace = person.workspace
            await person.add("Water the fig", repeat="0 9 1 1 *")
            await person.run_approved()
            schedule = person.connection.client.get_schedule_handle(
                schedules.schedule_id(workspace.ref(person.todo.id))
            )
            await described_when(schedule, lambda now: now and now.schedule.spec.time_zone_name == "Europe/Lisbon")
            travel_to("Asia/Tokyo")
            await described_when(schedule, lambda now: now.schedule.spec.time_zone_name == "Asia/Tokyo")
    finally:
        zone._read.cache_clear()
        time.tzset()
