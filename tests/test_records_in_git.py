"""Real git moves a record back and forth, and Fabr writes it only when it has something new to say."""

import asyncio
import subprocess

import pytest

from fabr.client.tasks import detail, task_watch, todos, views
from fabr.client.tasks.record_fields import Part
from fabr.core import limits
from fabr.worker.record_watcher import Watcher
from tests.support.model import definition, write
from tests.support.person import soon


@pytest.fixture(autouse=True)
def quick_typist(monkeypatch):
    monkeypatch.setattr(limits, "TYPING_SECONDS", 0.1)
    monkeypatch.setattr(limits, "EDITOR_GAP_SECONDS", 0.3)


class Repository:
    def __init__(self, person):
        self.person = person
        self.git("init", "-qb", "main")
        self.commit("empty")

    def git(self, *arguments):
        command = ["git", "-C", self.person.workspace.root, "-c", "user.name=user", "-c", "user.email=u@example.com"]
        done = subprocess.run([*command, *arguments], capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def commit(self, tag):
        self.git("add", "-A")
        self.git("commit", "--allow-empty", "-qm", tag)
        self.git("tag", tag)

    async def leaves_alone(self, *arguments):
        """After this git command, all that looks at a record does so, and the working tree stays as it is."""
        self.git(*arguments)
        before, workspace = self.git("diff") + self.git("status", "--short"), self.person.workspace
        watcher = Watcher(workspace)
        await watcher.look()
        await asyncio.sleep(2 * limits.TYPING_SECONDS)
        await watcher.look()
        listed = await views.everything(workspace)
        for view in listed:
            await task_watch.wait(workspace, await todos.find(workspace, view.id, workspace.root), 30, print)
        assert self.git("diff") + self.git("status", "--short") == before
        return [view.status for view in listed]


@pytest.fixture
def repository(person):
    return Repository(person)


async def noticed_note(person, note):
    person.edit("## Context", f"{note}\n\n## Context")
    await person.wait()


async def test_every_commit_of_a_finished_record_can_be_checked_out(person, model, repository, terminal):
    model.script(define=[definition(questions=["How long?"])], execute=[write()])
    await person.add(notes="A draft")
    repository.commit("drafted")
    person.edit("A draft", "Pack socks")
    repository.commit("added")
    await person.run()
    repository.commit("asking")
    for note in ("One", "Two", "Three"):
        await noticed_note(person, note)
        repository.commit(note)
    await person.answer("Five days")
    await person.approve()
    repository.commit("finished")
    finished = person.record.read_bytes()

    for tag, statuses in (("Two", ["done"]), ("added", ["todo"]), ("drafted", ["todo"]), ("empty", [])):
        assert await repository.leaves_alone("checkout", "-q", tag) == statuses
    await repository.leaves_alone("checkout", "-q", "asking")
    assert (await asyncio.to_thread(terminal.json, "list", "--all"))[0]["status"] == "done"
    assert "**pass**" in (await asyncio.to_thread(terminal.json, "show", person.todo.id))["body"]
    assert await repository.leaves_alone("checkout", "-q", "main") == ["done"]
    assert person.record.read_bytes() == finished

    person.workspace.ledger.revisions.forget_older(person.task.ref)  # As `fabr space --free` does.
    await repository.leaves_alone("checkout", "-q", "asking")
    await repository.leaves_alone("checkout", "-q", "main")


async def test_a_waiting_record_can_be_stashed_and_its_task_waits_on(person, model, repository):
    await person.add()
    repository.commit("added")
    person.record.write_text(person.record.read_text() + "Pack hats\n")
    waiting = (await person.run()).waiting
    for _ in range(2):
        assert await repository.leaves_alone("stash") == ["needs-approval"]
        assert (await person.view()).waiting == waiting
        assert (await detail.of(person.workspace, person.todo)).parts[Part.NOTES] == "Pack hats"
        await repository.leaves_alone("stash", "pop")
    assert (await person.approve(waiting.digest)).status == "done" and "Pack hats" in model.brief("execute")


async def test_a_stashed_note_is_not_deleted_and_a_deleted_one_is(person, model, repository):
    await person.run()
    repository.commit("waiting")
    await noticed_note(person, "Drop me")
    person.edit("Drop me\n\n", "")
    await person.wait()
    await noticed_note(person, "Keep me")
    await repository.leaves_alone("stash")
    assert (await person.approve()).status == "done"
    assert "Keep me" in model.brief("execute") and "Keep me" in person.record.read_text()
    assert "Drop me" not in model.brief("execute") + person.record.read_text()


async def test_a_branch_without_the_record_suspends_nothing_and_a_deletion_does(person, repository):
    waiting = (await person.run()).waiting
    assert await repository.leaves_alone("stash", "--include-untracked") == []
    await repository.leaves_alone("stash", "pop")
    repository.commit("waiting")
    assert await repository.leaves_alone("checkout", "-qb", "other", "empty") == []
    assert await repository.leaves_alone("checkout", "-q", "main") == ["needs-approval"]
    assert (await person.view()).waiting == waiting
    repository.git("rm", "-q", person.record)
    repository.commit("deleted")
    await repository.leaves_alone("status")
    assert await person.handle.result() == "suspended"


async def test_an_older_done_ends_nothing_and_starts_nothing(person, repository):
    await person.run_approved()
    repository.commit("finished")
    await person.redo()
    first = person.todo
    await person.add("Later", after=[first])
    await person.run()
    repository.commit("redone")
    statuses = await repository.leaves_alone("checkout", "finished", "--", first.location.path)
    assert statuses == ["queued", "needs-approval"]


async def test_an_edit_that_arrives_by_git_counts(person, repository):
    await person.run()
    repository.commit("waiting")
    person.edit("status: needs-approval", "status: cancelled")
    repository.commit("cancelled")
    assert (await person.wait()).status == "cancelled" and person.task.state.status == "cancelled"


async def test_without_git_an_older_text_is_left_until_it_is_edited(person):
    await person.add()
    before_the_run = person.record.read_text()
    await person.run()
    waiting = person.record.read_text()
    await noticed_note(person, "From another editor")
    await person.approve()
    for older in (waiting, before_the_run):
        person.record.write_text(older)
        await person.wait()
        assert person.record.read_text() == older
    person.edit("status: todo", "status: todo\ndue: 2027-05-01")
    await person.wait()
    for kept in ("due: 2027-05-01", "From another editor", "status: done", "**pass**"):
        assert kept in person.record.read_text()


async def test_ticking_off_an_older_text_is_written(person):
    await person.add()
    before_the_run = person.record.read_text()
    await person.run_approved()
    person.record.write_text(before_the_run)
    assert (await person.stop("complete")).status == "done" and "**pass**" in person.record.read_text()


async def test_a_buffer_with_no_id_that_was_typed_on_is_merged_after_the_end(person):
    record = person.folder / "By hand.todo.md"
    record.write_text("Pack socks\n")
    person.todo = await todos.find(person.workspace, str(record), person.folder)
    await person.run_approved()
    record.write_text("Pack socks\nAnd hats\n")
    await soon(lambda: all(kept in record.read_text() for kept in ("And hats", "status: done", "**pass**")))

    record.write_text("Another errand\n")
    await asyncio.sleep(0.6)
    [view] = await views.everything(person.workspace)
    assert (view.status, record.read_text()) == ("todo", "Another errand\n") and view.id != person.todo.id
