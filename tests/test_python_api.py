"""The Python API, as a script uses it."""

import asyncio
import json
import logging
import pkgutil
import re
import signal
import sqlite3
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from datetime import date, datetime
from pathlib import Path
from textwrap import indent

import pytest

import fabr
from fabr.core.status import WaitKind
from fabr.todos import catalog
from tests.support.model import Hold, definition, finish, write
from tests.support.person import put, reached
from tests.support.python_example import PAGE, run_example, save_example
from tests.support.waits import WAITS, bring_to

# The worker of `person` runs in the test's event loop, so a call that needs the worker must leave that loop free.
aside = asyncio.to_thread


def task_of(person):
    return fabr.open(person.workspace.root).task(person.todo.id)


def test_importing_fabr_imports_nothing_else():
    code = "import sys; before = set(sys.modules); import fabr; print(*set(sys.modules) - before)"
    root = Path(fabr.__file__).parents[1]
    assert subprocess.check_output([sys.executable, "-S", "-c", code], cwd=root, text=True) == "fabr\n"


def test_the_public_names_are_real_and_documented_and_no_module_hides_one():
    assert not set(fabr.__all__) & {module.name for module in pkgutil.iter_modules(fabr.__path__)}
    assert [getattr(fabr, name).__name__ for name in fabr.__all__] == fabr.__all__ == dir(fabr)
    assert not hasattr(fabr, "opne")
    members = [name for name in (*vars(fabr.Task), *vars(fabr.Workspace)) if not name.startswith("_")]
    for name in fabr.__all__ + members:
        assert re.search(rf"`(\w+\.)?{name}[`(]", PAGE.read_text()), name


def test_each_decision_in_the_table_of_waits_is_a_method():
    gated = [kind for kind in WaitKind if kind.status and kind.status.is_waiting]
    assert {command for kind in gated for command in kind.commands} <= set(vars(fabr.Task))


@pytest.mark.slow
def test_the_example_runs_as_a_script_that_starts_the_engine(terminal, model, tmp_path):
    run_example(sys.executable, save_example(tmp_path), terminal.folder, terminal.env, model)


@pytest.mark.slow
def test_the_example_runs_inside_an_event_loop_as_in_a_notebook(terminal, model, tmp_path):
    script = save_example(tmp_path)
    script.write_text(f"import asyncio\nasync def cell():\n{indent(script.read_text(), '    ')}asyncio.run(cell())\n")
    run_example(sys.executable, script, terminal.folder, terminal.env, model)


def test_it_gives_what_the_commands_print(terminal):
    put(terminal.folder, {"Trip/route.md": ""})
    workspace = fabr.open(terminal.folder / "Trip")
    task = workspace.add("Pack", folder="Sea", notes="Socks", due=datetime(2031, 5, 4, 9, 30))
    view = task.show()
    assert (workspace.root, view.path, view.due) == (terminal.folder, "Trip/Sea/Pack.todo.md", date(2031, 5, 4))
    assert json.loads(json.dumps([asdict(view)], default=str)) == terminal.json("list", "--all")
    assert workspace.tasks() == [view] == [task.wait()] and workspace.task("Sea/Pack.todo.md").id == task.id
    assert list(task.follow()) == []


async def test_a_whole_task_prints_nothing(person, model, capfd):
    model.script(execute=[write(), finish(), write(content="hat\n")])
    task = fabr.open(person.workspace.root).add("Make a list", folder="Trip")  # Inside a running event loop.
    await aside(task.run)
    first = await aside(list, task.follow())
    await aside(task.approve, task.show().waiting)
    second = await aside(list, task.follow(timeout=60))
    view = await aside(task.wait)
    assert (view.status, view.report) == ("done", "I wrote it.") and first and second
    assert list(fabr.open(person.workspace.root).task(task.id).follow()) == first + second
    assert [(change.path, "+socks" in change.diff) for change in task.diff()] == [("list.md", True)]

    await aside(task.reply, "A hat instead")
    assert (await aside(task.wait)).status == "done"
    assert (await aside(task.undo, dry_run=True)).changes and (person.folder / "list.md").read_text() == "hat\n"
    assert (await aside(task.undo)).changes and not (person.folder / "list.md").exists()
    assert task.show().undone == "all" and capfd.readouterr() == ("", "")


# For each wait, a decision and the words that it leaves in the record.
DECISIONS = [
    ("needs-answer", lambda task, waiting: task.answer(waiting, "A week"), "Answer: A week"),
    ("needs-harness", lambda task, waiting: task.reject(waiting, "No shell"), "rejected the plan: No shell"),
    ("needs-approval", lambda task, waiting: task.approve(waiting), "approved the plan"),
    ("needs-grant", lambda task, waiting: task.grant(waiting), "granted"),
    ("needs-grant", lambda task, waiting: task.deny(waiting, "Not yet"), "denied (Not yet)"),
    ("needs-reconcile", lambda task, waiting: task.reconcile(waiting, happened=False), "did not happen"),
    ("needs-review", lambda task, waiting: task.approve(waiting), "accepted the result"),
    ("needs-help", lambda task, waiting: task.resume(waiting, budget=7, hint="Paid"), "budget of $7.00: Paid"),
]


def test_no_wait_is_left_untried():
    assert {status for status, _, _ in DECISIONS} == set(WAITS)


@pytest.mark.parametrize(("status", "decide", "recorded"), DECISIONS, ids=[row[0] for row in DECISIONS])
async def test_a_wait_takes_one_decision(person, model, status, decide, recorded):
    await bring_to(status, person, model)
    task = task_of(person)
    waiting = task.show().waiting
    await aside(decide, task, waiting)
    later = await aside(task.wait, 60)
    assert later.waiting != waiting and recorded in person.record.read_text()
    with pytest.raises(fabr.Outdated):
        await aside(decide, task, waiting)
    assert task.show().waiting == later.waiting


async def test_only_the_plan_that_was_seen_is_approved(person, model):
    await person.run()
    task = task_of(person)
    other = fabr.open(person.workspace.root).add("Make another list", folder="Trip")
    await aside(other.run)
    seen, others = task.show(), await aside(other.wait)
    for no_wait in (None, seen):
        with pytest.raises(fabr.FabrError, match="needs the wait"):
            task.approve(no_wait)
    with pytest.raises(fabr.FabrError, match="True or False"):
        task.reconcile(seen.waiting, happened="not-happened")
    with pytest.raises(fabr.Outdated):
        await aside(task.approve, others.waiting)
    person.edit("Write the list", "Burn the list")
    assert "Burn" in task.show().waiting.plan  # A newer look does not renew an older one.
    with pytest.raises(fabr.Outdated) as refusal:
        await aside(task.approve, seen.waiting)
    assert refusal.value.code == "Outdated" and refusal.value.cause and refusal.value.fix
    assert not person.task.approved
    await aside(task.cancel)
    assert task.show().status == "cancelled"


async def test_a_timeout_and_ctrl_c_leave_the_task_working(person, model):
    hold = Hold(definition())
    model.script(define=[hold])
    await person.start()
    await reached(hold)
    task = task_of(person)
    for wait in (task.wait, lambda timeout: list(task.follow(timeout))):
        with pytest.raises(fabr.TimedOut, match=r"after 0\.1 s"):
            await aside(wait, 0.1)
        with pytest.raises(fabr.FabrError, match="not a number"):
            wait(float("nan"))

    code = f"""
import fabr, threading
task = fabr.open().task({task.id!r})
threading.Thread(target=task.wait, daemon=True).start()
unfinished = task.follow()
next(unfinished)
try:
    print("waiting", flush=True)
    task.wait()
except KeyboardInterrupt:
    print(task.show().status)
"""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen([sys.executable, "-c", code], cwd=person.folder, **pipes) as script:
        assert await aside(script.stdout.readline) == "waiting\n"
        await asyncio.sleep(0.2)
        script.send_signal(signal.SIGINT)
        assert (await aside(script.stdout.read), script.wait()) == ("working\n", 0)
    hold.release.set()
    assert (await aside(task.wait)).status == "needs-approval"


async def test_of_several_threads_one_decides_and_all_can_wait(person, model):
    await person.run()
    task = task_of(person)
    waiting = task.show().waiting
    outcomes = await asyncio.gather(*(aside(task.approve, waiting) for _ in range(3)), return_exceptions=True)
    assert outcomes.count(None) == 1 and all(isinstance(one, fabr.FabrError) for one in outcomes if one), outcomes
    assert [view.status for view in await asyncio.gather(aside(task.wait), aside(task.wait))] == ["done", "done"]


def test_two_homes_do_not_mix_and_nothing_stays_open(tmp_path, home, monkeypatch):
    put(tmp_path, {"a/note.md": "", "b/note.md": ""})
    monkeypatch.chdir(tmp_path)
    threads = set(threading.enumerate())
    spaces = {name: fabr.open(name, create=True, home=f"home-{name}") for name in "ab"}
    monkeypatch.chdir(tmp_path / "b")
    with ThreadPoolExecutor(4) as pool:
        tasks = list(pool.map(lambda name: spaces[name].add(name), "abababab"))
    for name, workspace in spaces.items():
        assert [view.title for view in workspace.tasks()] == [name] * 4
        ledger = tmp_path / f"home-{name}/ledger.sqlite"
        assert ledger.exists() and not Path(f"{ledger}-wal").exists()  # The last connection to close removes it.
    with pytest.raises(fabr.Missing):
        spaces["b"].task(tasks[0].id)
    with pytest.raises(fabr.FabrError, match="outside the workspace"):
        spaces["a"].add("Stray", folder="../b")
    assert not home.path.exists() and set(threading.enumerate()) <= threads


def test_a_todo_goes_to_the_innermost_workspace(workspace):
    put(workspace.root, {"Inner/.fabr/README": ""})
    assert fabr.open(workspace.root).add("Pack", folder="Inner/Trip").show().path == "Trip/Pack.todo.md"


def test_opening_makes_nothing_unasked(tmp_path, workspace):
    (tmp_path / "plain").mkdir()
    with pytest.raises(fabr.Missing, match="create=True"):
        fabr.open(tmp_path / "plain")
    with pytest.raises(fabr.Missing, match="not a folder"):
        fabr.open(workspace.root / "Tirp", create=True)
    (workspace.root / "Trip").mkdir()
    assert fabr.open(workspace.root / "Trip", create=True).root == workspace.root
    assert not [*(tmp_path / "plain").iterdir(), *(workspace.root / "Trip").iterdir()]


def test_an_object_never_comes_to_mean_another_task_or_workspace(workspace):
    put(workspace.root, {"a.todo.md": "---\nid: ferry\n---\n", "b.todo.md": "---\nid: ferry2\n---\n"})
    opened = fabr.open(workspace.root)
    task = opened.task("ferry")
    (workspace.root / "a.todo.md").rename(workspace.root / "c.todo.md")
    assert task.show().path == "c.todo.md"
    (workspace.root / "c.todo.md").unlink()
    with pytest.raises(fabr.Missing):
        task.cancel()
    workspace.root.rename(workspace.root.with_name("moved"))
    put(workspace.root, {".fabr/README": ""})
    with pytest.raises(fabr.FabrError, match="away"):
        opened.add("Pack")


@pytest.mark.parametrize(
    ("failure", "code"),
    [(OSError(28, "No space left on device"), "DiskFull"), (sqlite3.OperationalError("locked"), "LedgerUnusable")],
)
def test_a_failure_of_the_disk_is_of_the_same_family(workspace, monkeypatch, failure, code):
    async def failing(*_, **__):
        raise failure

    monkeypatch.setattr(catalog, "scan", failing)
    with pytest.raises(fabr.FabrError) as raised:
        fabr.open(workspace.root).tasks()
    assert raised.value.code == code


async def test_notices_go_to_the_log(person, caplog):
    await person.run()
    with caplog.at_level(logging.INFO, "fabr"):
        await aside(task_of(person).reply, "Shorter")
    assert [record.levelname for record in caplog.records if "never approves" in record.message] == ["INFO"]
