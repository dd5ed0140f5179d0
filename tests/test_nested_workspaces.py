"""A workspace inside another."""

import pytest

from fabr.client import memory
from fabr.core.location import Location
from fabr.tasks import transitions
from fabr.workspace.workspace import Workspace
from tests.support.bench import Bench
from tests.support.model import call
from tests.support.person import Terminal, files_in, put

NESTED = "is a workspace of its own"


@pytest.fixture
def documents(tmp_path, terminal):
    put(tmp_path, {"Documents/Trip/passport.txt": "SECRET", "Documents/AGENTS.md": "Write in French"})
    return Terminal(tmp_path / "Documents", terminal.env)


@pytest.fixture
def trip(documents):
    return Terminal(documents.folder / "Trip", documents.env)


def test_making_a_workspace_around_another_and_entering_that_are_announced(documents, trip):
    said = trip.run("add", "Pack").stderr
    assert "made one" in said and f"{documents.folder}/AGENTS.md is in no workspace" in said
    for command in (["add", "Tidy"], ["list"], ["add", "Book", "--in", "Trip"]):
        assert f"{trip.folder} {NESTED}" in documents.run(*command).stderr
    assert trip.run("tree").stderr.count(NESTED) == 1


def test_making_a_workspace_inside_another_is_announced(documents, trip):
    assert documents.run("init").stderr == trip.run("add", "Pack").stderr == ""
    assert not (trip.folder / ".fabr").exists()
    assert f"inside the workspace {documents.folder}" in trip.run("init").stderr


async def test_the_outer_workspaces_ignore_file_and_rules_hold_in_the_inner(person, model, tmp_path):
    outer = Workspace.create(tmp_path, person.workspace.home)
    put(tmp_path, {".fabrignore": "passport.*", "AGENTS.md": "Write in French", "Other/AGENTS.md": "NOT HERE"})
    put(person.folder, {"passport.txt": "SECRET"})
    await memory.remember(outer, Location("laptop"), "Use metric units")
    await memory.remember(outer, Location("Other"), "NOT HERE")
    model.script(define=[call("read_file", path="passport.txt")])
    await person.run_approved()
    assert "SECRET" not in str(model.requests) and "NOT HERE" not in str(model.requests)
    for step in ("define", "evaluate"):
        assert "Write in French" in model.brief(step) and "): Use metric units" in model.brief(step)
    assert "Rules: `../../AGENTS.md`" in person.record.read_text()


async def test_the_inner_workspaces_rules_hold_for_a_task_of_the_outer(person, model):
    await memory.remember(Workspace.create(person.folder, person.workspace.home), Location(), "Use metric units")
    await person.run()
    assert "): Use metric units" in model.brief("define")


async def test_a_task_of_the_outer_cannot_change_the_inner_ones_pages_or_sources(workspace):
    bench = await Bench.make(workspace, folder="")
    put(workspace.root, {"Trip/a.txt": ""})
    Workspace.create(workspace.root / "Trip", workspace.home)
    await bench.is_refused("write_file", path="Trip/sources/vault/config.json", content="{}")
    await bench.does("write_file", path="Essay/sources/books.md", content="")


@pytest.mark.parametrize("ran_in_inner", [True, False])
async def test_a_task_is_undone_from_either_workspace(documents, trip, home, ran_in_inner):
    inner, outer = (Workspace.create(terminal.folder, home) for terminal in (trip, documents))
    bench = await (Bench.make(inner, folder="") if ran_in_inner else Bench.make(outer, folder="Trip"))
    await transitions.publish_progress(bench.task)
    await bench.does("trash", paths=["passport.txt"])
    (documents if ran_in_inner else trip).run("undo", bench.todo.id)
    assert files_in(trip.folder) == {"passport.txt": b"SECRET"}
