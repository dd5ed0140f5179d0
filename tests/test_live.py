"""The record is live: what the person does to it in any editor counts, and none of it is lost."""

import asyncio
import shutil
import sys

import pytest

from fabr.client.files import task_undo
from fabr.client.tasks import decisions, views
from fabr.core import limits
from fabr.core.errors import FabrError
from fabr.records.record import Record
from fabr.records.sections import Section
from fabr.tasks import transitions
from tests.support.bench import Bench
from tests.support.model import Hold, call, definition, finish, plan, verdict, write
from tests.support.person import files_in, put, reached, soon, tree_of


@pytest.fixture(autouse=True)
def quick_typist(monkeypatch):
    monkeypatch.setattr(limits, "TYPING_SECONDS", 0.5)


def shows(person, *texts):
    return soon(lambda: all(text in person.record.read_text() for text in texts))


async def held_in_execute(person, model, *later):
    hold = Hold(write("a.md"))
    model.script(plan=[plan(["*.md"])], execute=[write("first.md"), hold, *later])
    await person.run()
    await person.approve(wait=False)
    await reached(hold)
    return hold


async def test_answers_typed_in_the_record_count_once_all_are_there(person, model):
    model.script(define=[definition(questions=["How long?", "Where?"])], execute=[call("ask", question="Wool?")])
    await person.run()
    person.edit("How long?\nAnswer:", "How long?\nAnswer: Five days")
    assert (await person.wait()).waiting.questions == ["Where?"]
    person.edit("Where?\nAnswer:", "Where?\nAnswer: In the hills")
    await person.until("needs-approval")
    assert "Asked “Where?”: In the hills" in model.brief("plan")

    await person.approve()
    person.edit("Wool?\nAnswer:", "Wool?\nAnswer: Cotton")
    await person.until("done")
    assert "Cotton" in model.told("execute")


async def test_taking_out_a_requirement_lets_the_task_go_on(person, model):
    model.script(plan=[plan(requires=["shell"])])
    await person.run()
    person.edit("Requires: `shell`", "Requires: none")
    await person.until("needs-approval")


@pytest.mark.parametrize(("typed", "status"), [("Done", "done"), ("canceled", "cancelled")])
async def test_a_status_typed_in_the_middle_of_a_model_call_ends_the_task(person, model, typed, status):
    hold = await held_in_execute(person, model)
    person.edit("status: working", f"status: {typed}")
    assert await person.handle.result() == status
    hold.release.set()
    await shows(person, f"The record was marked {status}.", "created [`first.md`]", f"status: {typed}\n")
    assert list(files_in(person.folder)) == ["first.md"]


async def test_a_stale_buffer_deletes_nothing_and_reverts_nothing(person, model):
    model.script(define=[definition(questions=["How long?"])], execute=[write()])
    await person.add(notes="First note")
    before_the_run = person.record.read_text()
    await person.run()
    asking = person.record.read_text()
    waiting = (await person.answer("Five days")).waiting

    person.record.write_text(before_the_run + "Second note\n")
    await shows(person, "Second note", "Answer: Five days", "## Plan", "status: needs-approval")
    person.record.write_text(asking.replace("First note", "First note, reworded"))
    await shows(person, "First note, reworded", "Second note", "Answer: Five days", "## Plan")
    assert (await person.approve(waiting.digest)).status == "done"

    person.record.write_text(asking.replace("First note", "First note, reworded twice"))
    await shows(person, "reworded twice", "Second note", "status: done", "**pass**")
    assert person.record.read_text().count("First note") == 1


async def test_a_stale_buffer_keeps_what_another_editor_saved(person, model):
    model.script(define=[definition(questions=["How long?"])])
    await person.run()
    stale = person.record.read_text()
    person.edit("Answer:", "Answer: Five days")
    await person.wait()
    for note in ("A note", "A note, made longer"):
        person.record.write_text(stale.replace("## Context", f"{note}\n\n## Context"))
        await shows(person, f"{note}\n", "Answer: Five days", "## Plan")
    assert person.record.read_text().count("A note") == 1


@pytest.mark.parametrize("command", ["suspend", "complete"])
async def test_a_buffer_from_before_the_run_is_merged_after_it_too(person, command):
    await person.add()
    stale = person.record.read_text()
    await person.run()
    await person.stop(command)
    person.record.write_text(stale + "A note\n")
    await shows(person, "A note", "## Plan")


async def test_an_answer_goes_to_the_question_that_was_shown_or_is_refused(person, model):
    model.script(define=[definition(questions=["One?", "Two?"])])
    shown = (await person.run()).waiting.questions
    person.edit("## Definition", "## Definitions")
    with pytest.raises(FabrError, match="no longer shows the question"):
        await person.answer("lost")
    person.edit("## Definitions", "## Definition")
    person.edit("One?\nAnswer:", "One?\nAnswer: typed")
    await decisions.answer(person.workspace, person.todo, ["ONE", "TWO"], print, shown=shown)
    await shows(person, "One?\nAnswer: ONE", "Two?\nAnswer: TWO")


async def test_a_deletion_from_a_fresh_buffer_is_one(person):
    await person.add(notes="Drop me")
    await person.run()
    person.edit("Drop me\n", "")
    await person.approve()
    assert "Drop me" not in person.record.read_text()


async def test_a_plan_edited_in_a_stale_buffer_wins_over_the_new_one(person, model):
    model.script(plan=[plan(), plan(["b.md"], steps=["Write b"])])
    await person.run()
    stale = person.record.read_text()
    await person.reject("Use b")
    person.record.write_text(stale.replace("Writes: `list.md`", "Writes: mine.md"))
    shown = (await person.view()).waiting.plan
    assert shown.startswith("1. Write the list\n\nWrites: mine.md") and "b.md" not in shown
    await shows(person, "rejected the plan: Use b", "Writes: mine.md")


async def test_fabrs_entries_come_back_and_the_persons_lines_stay(person, model):
    model.script(evaluate=[verdict("unknown")])
    await person.run_approved()
    text = person.record.read_text()
    person.record.write_text(text[: text.index("## Execution")] + "## Execution\n\nI looked too.\n")
    await shows(person, "approved the plan", "I looked too.", "**unknown**")


async def test_an_edit_after_work_began_is_kept_for_the_next_redo(person, model):
    hold = await held_in_execute(person, model, write("a.md"), finish(), write("mine.txt"))
    person.edit("Writes: `*.md`", "Writes: mine.txt")
    await shows(person, "applies at the next redo")
    hold.release.set()
    assert (await person.wait()).status == "done" and "a.md" in files_in(person.folder)
    assert "Writes: mine.txt" in (await person.redo()).waiting.plan
    await person.approve()
    assert "mine.txt" in files_in(person.folder)


async def test_an_editor_that_renames_and_copies_drops_and_doubles_nothing(person, model):
    model.script(plan=[plan(["*.md"])], execute=[write(f"{number}.md") for number in range(40)])
    await person.run()
    shutil.copy(person.record, person.folder / "Copy.todo.md")
    await person.approve(wait=False)
    save = """for n in 1 2 3 4 5; do
        mv "$0" "$0~"; sleep 0.1; [ -e "$0" ] && exit 1; cp "$0~" "$0"; rm "$0~"; sleep 0.05
    done"""
    editor = await asyncio.create_subprocess_exec("sh", "-c", save, person.record)
    while editor.returncode is None:
        listed = [(view.path, view.duplicate_of) for view in await views.everything(person.workspace)]
        assert listed == [("Trip/Copy.todo.md", "Trip/Make a list.todo.md"), ("Trip/Make a list.todo.md", None)]
    assert editor.returncode == 0
    assert (await person.wait()).status == "done" and len(files_in(person.folder)) == 40


async def test_copies_of_a_running_record_are_neither_run_nor_heeded_nor_changed(person):
    await person.run()
    closed = person.record.read_text().replace("needs-approval", "cancelled")
    copies = {"Twin.todo.md": closed, "Make a list.todo.sync-conflict-20270110-101500-ABCDEFG.md": closed}
    put(person.folder, copies)
    assert (await person.approve()).status == "done"
    assert all((person.folder / name).read_text() == closed for name in copies)


async def test_a_folder_that_moves_in_mid_task_needs_approval_again_and_undo_follows_it(person, model):
    hold = await held_in_execute(person, model, write("b.md"))
    moved = person.folder.rename(person.folder.with_name("Journey"))
    put(moved, {"AGENTS.md": "NEW RULE"})
    hold.release.set()
    assert (await person.until("needs-approval")).path == "Journey/Make a list.todo.md"
    assert (await person.approve()).status == "done"
    assert "NEW RULE" in model.brief("execute") and "created first.md" in model.brief("execute")
    assert sorted(files_in(person.workspace.root)) == ["Journey/AGENTS.md", "Journey/b.md", "Journey/first.md"]
    await task_undo.undo(person.workspace, person.todo)
    assert list(tree_of(moved)) == ["AGENTS.md"]


async def test_a_deleted_record_suspends_its_task_and_is_not_made_again(person):
    await person.run()
    text = person.record.read_text()
    person.record.unlink()
    assert await person.handle.result() == "suspended"
    assert not list(person.folder.iterdir())
    person.record.write_text(text)
    assert (await person.resume()).status == "needs-approval"


async def test_an_idle_fabr_writes_nothing(person):
    def stamps():
        files = [*person.workspace.root.rglob("*"), *person.workspace.home.path.glob("ledger.sqlite-wal")]
        return {path: (path.stat().st_mtime_ns, path.stat().st_ino) for path in files}

    await person.run()
    person.edit("## Context", "My note\n\n## Context")
    await asyncio.sleep(2)
    while person.workspace.ledger.revisions.displacements(person.task.ref):
        await asyncio.sleep(0.1)
    before = stamps()
    await asyncio.sleep(4)
    assert stamps() == before


async def test_what_is_written_to_a_file_that_fabr_has_replaced_is_merged(person):
    await person.run()
    with person.record.open("a") as held_open:
        await person.approve()
        print("A late line", file=held_open, flush=True)
        await shows(person, "A late line", "status: done")
    await soon(lambda: not list((person.workspace.home.path / "displaced").iterdir()))


async def test_a_late_write_that_cannot_be_merged_is_kept_as_a_copy(workspace):
    bench = await Bench.make(workspace)
    with (bench.folder / "Task.todo.md").open("ab") as held_open:
        await transitions.publish_progress(bench.task)
        held_open.write(b"caf\xe9\n")
    async with bench.task.locked():
        await bench.task.live.settle()
    [copy] = bench.folder.glob("*conflicted copy*")
    assert copy.read_bytes().endswith(b"caf\xe9\n")


ADDER = """
import os, pathlib, sys, time
record, how = pathlib.Path(sys.argv[1]), sys.argv[2]
for number in range(5000):
    if number == 2500:
        sys.stdin.read()  # However busy the machine is, some saves fall among the lines.
    line = f"human line {number}.\\n"
    if how == "append" or (how == "both" and number % 2):
        with record.open("a") as file:
            file.write(line)
    else:
        draft = record.with_name(".draft")
        draft.write_text(record.read_text() + line)
        os.replace(draft, record)
    time.sleep(0.0005)
"""


@pytest.mark.slow
@pytest.mark.parametrize("how", ["append", "rename", "both"])
async def test_five_thousand_lines_added_while_a_task_runs_are_all_kept(person, model, how):
    """Besides the task's own saves, the record is saved as fast as Fabr can."""
    turns = iter(range(10_000))

    def keep_writing(_):
        if adder.returncode is not None:
            return finish()
        model.script(execute=[keep_writing])
        return write(f"{next(turns)}.md")

    model.script(plan=[plan(["*.md"])], execute=[keep_writing])
    await person.run()
    adder = await asyncio.create_subprocess_exec(
        sys.executable, "-c", ADDER, person.record, how, stdin=asyncio.subprocess.PIPE
    )
    await person.approve(wait=False)
    saves = 0
    while adder.returncode is None:
        saves += 1
        async with person.task.locked():
            await person.task.live.save(lambda record, count=saves: record.with_field("saves", count))
        if saves == 3:
            adder.stdin.close()
        await asyncio.sleep(0.01)
    assert adder.returncode == 0
    assert (await person.wait()).status == "done"
    await soon(lambda: not list((person.workspace.home.path / "displaced").iterdir()))

    record = Record(person.record.read_text())
    added = [line for line in record.text.splitlines() if line.startswith("human line")]
    assert sorted(added) == sorted(f"human line {number}." for number in range(5000))
    assert f"saves: {saves}\n" in record.text and "**pass**" in record.section(Section.EVALUATION)
