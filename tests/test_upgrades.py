"""What earlier versions stored opens whole, and what later ones stored is refused."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from temporalio import workflow
from temporalio.client import WorkflowHistory
from temporalio.worker import Replayer, UnsandboxedWorkflowRunner, Worker

from fabr.client.files import task_undo
from fabr.client.tasks import todos, views
from fabr.core.errors import FabrError
from fabr.core.protocol import TASK_WORKFLOW, TaskRef
from fabr.engine import engine, processes, workers
from fabr.engine.connection import task_queue
from fabr.home.home import Home
from fabr.ledger import database
from fabr.worker.task_queue import serving
from fabr.workflows.task import TaskWorkflow
from fabr.workspace.workspace import Workspace
from tests.support.person import Person, files_in, put
from tests.support.waits import WAITS

STORED = sorted(path.parent for path in Path(__file__).parent.glob("stored/*/ledger.sql"))
each_stored = pytest.mark.parametrize("stored", STORED, ids=lambda path: path.name)


def load_ledger(stored, home, root):
    with closing(sqlite3.connect(home.folder() / "ledger.sqlite")) as ledger, ledger:
        ledger.executescript((stored / "ledger.sql").read_text())
        ledger.execute("UPDATE workspaces SET root = ?", [str(root)])


def test_the_present_format_is_stored_with_every_wait():
    assert f"user_version = {len(database.MIGRATIONS)};" in (STORED[-1] / "ledger.sql").read_text()
    assert {*WAITS, "paused"} <= {history.stem for history in STORED[-1].glob("histories/*")}


@each_stored
async def test_a_stored_history_replays_or_fails_in_the_way_that_restarts_it_from_the_ledger(stored):
    """Any other failure would leave the task stuck."""
    for file in stored.glob("histories/*.json"):
        history = WorkflowHistory.from_json("stored", file.read_text())
        replayed = await Replayer(workflows=[TaskWorkflow]).replay_workflow(history, raise_on_replay_failure=False)
        assert isinstance(replayed.replay_failure, workflow.NondeterminismError | None), file.name


@each_stored
async def test_each_task_of_a_stored_home_goes_on_to_its_end(stored, tmp_path, home, model, temporal, monkeypatch):
    root = shutil.copytree(stored / "laptop", tmp_path / "laptop")
    load_ledger(stored, home, root)
    shutil.copytree(stored / "blobs", home.path / "blobs")
    workspace = Workspace(root, home)
    listed = await views.everything(workspace)
    assert {(view.path.split("/")[0], view.status) for view in listed} == {
        (history.stem, history.stem) for history in stored.glob("histories/*")
    }
    assert all(view.spent_usd > 0 for view in listed)

    monkeypatch.setenv("TEMPORAL_ADDRESS", temporal)
    workers.register_self(workspace, temporal)
    person = Person(workspace, await engine.connect(engine.endpoint(home)))
    moves = {
        "needs-answer": lambda: person.answer("Five days"),
        "needs-harness": lambda: person.reject("No shell"),
        "needs-approval": person.approve,
        "needs-grant": person.grant,
        "needs-reconcile": lambda: person.reconcile(True),
        "needs-review": person.approve,
        "needs-help": person.resume,
        "paused": person.resume,
    }
    async with serving(workspace, person.connection):
        for view in listed:
            person.todo = await todos.find(workspace, view.id, root)
            while view.status != "done":
                view = await moves[view.status]()
            assert "**pass**" in person.record.read_text() or "accepted the result" in person.record.read_text()
            assert not (await task_undo.undo(workspace, person.todo)).left
    assert set(files_in(root).values()) == {b"hat\n"} and not model.requests["define"]


def test_a_migration_that_fails_leaves_the_ledger_as_it_was(home, tmp_path, monkeypatch):
    load_ledger(STORED[0], home, tmp_path)
    (tmp_path / "broken.sql").write_text("DROP TABLE events; SELECT nothing FROM nowhere;")
    with monkeypatch.context() as broken, pytest.raises(FabrError, match="cannot be opened"):
        broken.setattr(database, "MIGRATIONS", [*database.MIGRATIONS, tmp_path / "broken.sql"])
        _ = home.ledger
    with closing(sqlite3.connect(home.path / "ledger.sqlite")) as ledger:
        assert ledger.execute("SELECT count(*) FROM events").fetchone()[0] > 0
    assert Home(home.path).ledger.workspaces.ids()


def test_newer_formats_are_refused_and_left_alone(terminal, home):
    put(terminal.folder, {"new.todo.md": "---\nfabr: 2\n---\n"})
    assert "format `2` is unknown to this Fabr. Upgrade Fabr." in terminal.fails("complete", "new.todo.md")
    assert (terminal.folder / "new.todo.md").read_text() == "---\nfabr: 2\n---\n"
    with closing(sqlite3.connect(home.path / "ledger.sqlite")) as ledger:
        ledger.execute("PRAGMA user_version = 999")
    assert "written by a newer Fabr. Upgrade Fabr." in terminal.fails("list")


@pytest.mark.parametrize("command", ["up", "down"])
def test_an_older_engine_is_stopped_whatever_its_keys(terminal, workspace, home, command):
    facts = {"workspace": workspace.id, "root": str(workspace.root), "build": "0", "keys": ["FABR_KEY_BANK"]}
    folders = [home.folder("engine", name) for name in ("keepers", "workers", "web")]
    older = [processes.launch(folder, ["sleep", "60"], workers.log_file(home), facts, {}) for folder in folders]
    assert not terminal.json("status")["worker_pids"]
    terminal.run(command)
    assert not any(process.is_alive for process in older)


async def test_nothing_starts_beside_an_older_worker_that_fabr_cannot_stop(workspace, home):
    processes.register_self(home.folder("engine", "workers"), {"workspace": workspace.id})
    with pytest.raises(FabrError, match="older Fabr's worker"):
        await engine.start(home, workspace, print)
    assert not workers.living(home) and not engine.endpoint(home)


@workflow.defn(name=TASK_WORKFLOW)
class OtherVersion:
    @workflow.run
    async def run(self, task: TaskRef) -> None:
        await workflow.sleep(3_600)


async def test_a_history_that_cannot_be_replayed_goes_on_from_the_ledger(workspace, model, temporal, monkeypatch):
    monkeypatch.setenv("TEMPORAL_ADDRESS", temporal)
    workers.register_self(workspace, temporal)
    person = Person(workspace, await engine.connect(engine.endpoint(workspace.home)))
    await person.start()
    runner, queue = UnsandboxedWorkflowRunner(), task_queue(workspace)
    async with Worker(
        person.connection.client,
        task_queue=queue,
        workflows=[OtherVersion],
        workflow_runner=runner,
        max_cached_workflows=0,
    ):
        await person.connection.wake(workspace, person.task.ref)
        async for event in person.handle.fetch_history_events(wait_new_event=True):
            if event.HasField("timer_started_event_attributes"):
                break
    async with serving(workspace, person.connection):
        assert (await person.wait()).status == "needs-approval"
