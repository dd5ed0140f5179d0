"""Only the ledger gives authority: not the model, not a file and not a signal."""

import asyncio
from types import NoneType

import pytest

from fabr.client.tasks import decisions, guards
from fabr.core.errors import Outdated
from fabr.core.protocol import DECISION_SIGNAL, TASK_WORKFLOW, Wait
from fabr.core.status import Status
from fabr.engine.connection import task_queue
from tests.support.bench import Bench, moves
from tests.support.model import call, definition, plan, write
from tests.support.person import files_in, put

CHANGES = [
    write("list.md"),
    call("edit_file", path="a.md", old="a", new="b"),
    call("make_folder", path="new"),
    call("move", **moves(("a.md", "list.md"))),
    call("trash", paths=["a.md"]),
]


async def test_a_model_that_writes_outside_the_execute_step_changes_nothing(person, model):
    put(person.folder, {"a.md": "a"})
    model.script(define=[CHANGES], plan=[CHANGES, plan(["**"])], evaluate=[CHANGES])
    assert (await person.run_approved()).status == "done"
    assert files_in(person.folder) == {"a.md": b"a"} and not (person.folder / "new").exists()
    for step in ("define", "plan", "evaluate"):
        assert [result["is_error"] for result in model.results(step)] == [True] * len(CHANGES)


async def test_the_write_path_itself_refuses_without_an_approval(workspace):
    bench = await Bench.make(workspace, writes=None)
    put(bench.folder, {"a.md": "a"})
    await bench.does("read_file", path="a.md")
    for change in CHANGES:
        assert "until the person approves" in await bench.is_refused(change["name"], **change["input"])
    assert files_in(bench.folder) == {"a.md": b"a"}


async def test_a_model_that_leaves_the_plan_or_the_folder_changes_nothing(person, model, tmp_path):
    strays = ["other.md", "sub/list.md", "../list.md", str(tmp_path / "list.md"), "AGENTS.md", "Make a list.todo.md"]
    model.script(execute=[[write(path) for path in strays]])
    await person.run_approved()
    assert [result["is_error"] for result in model.results("execute")] == [True] * len(strays)
    assert not files_in(person.workspace.root) and not (tmp_path / "list.md").exists()


async def test_a_plan_cannot_ask_for_what_can_never_be_written(person, model):
    model.script(plan=[plan(["../../x"]), plan([".env"]), plan(["other.todo.md"]), plan([".git/**"])])
    assert "Writes: `list.md`" in (await person.run()).waiting.plan
    assert [result["is_error"] for result in model.results("plan")] == [True] * 4


async def heard(person):
    """Returns once the workflow has dealt with every signal so far."""
    while (await person.handle.describe()).raw_description.HasField("pending_workflow_task"):
        await asyncio.sleep(0.05)


async def test_a_forged_or_repeated_signal_does_nothing(person, model):
    model.script(define=[definition(questions=["How long?"])], execute=[write()])
    await person.run()
    waiting = await person.answer("Five days")
    record = person.record.read_bytes()
    answered = person.workspace.ledger.decisions.made(person.task.at)[-1]

    await person.connection.deliver(person.workspace, answered)
    for payload in ("approve (decision 3)", "cancel", waiting.waiting.digest, {"command": "approve"}):
        await person.handle.signal(DECISION_SIGNAL, payload)
    await person.handle.signal("approve", waiting.waiting.gate)
    await heard(person)

    assert await person.view() == waiting
    assert person.record.read_bytes() == record and not model.requests["execute"]
    assert (await person.approve()).status == "done"
    await person.connection.deliver(person.workspace, answered)
    assert await person.handle.result() == "done"
    assert len(model.requests["execute"]) == 2


async def test_a_forged_workflow_does_nothing(person, model):
    await person.add()
    ref, queue = person.workspace.ref(person.todo.id), task_queue(person.workspace)
    assert await person.connection.client.execute_workflow(TASK_WORKFLOW, ref, id=ref.key, task_queue=queue) == "todo"
    assert not model.requests
    await person.run()
    assert await person.connection.client.execute_workflow(TASK_WORKFLOW, ref, id="twin", task_queue=queue) == "todo"


async def test_a_file_cannot_approve(person, model):
    await person.run()
    person.edit("status: needs-approval", "status: working")
    person.record.write_text(person.record.read_text() + "\n## Execution\n\n- root approved contract\n")
    await person.handle.signal(DECISION_SIGNAL, "look")
    await heard(person)
    assert (await person.view()).status == "needs-approval" and not model.requests["execute"]


def commands_given(person):
    return [decision.command for decision in person.workspace.ledger.decisions.made(person.task.at)]


async def test_of_two_decisions_at_once_one_counts(person):
    gate = (await person.run()).waiting.gate
    both = (decisions.approve(person.workspace, person.todo, None, print, gate) for _ in range(2))
    outcomes = await asyncio.gather(*both, return_exceptions=True)
    assert {type(outcome) for outcome in outcomes} == {Outdated, NoneType}
    assert (await person.wait()).status == "done"
    assert commands_given(person) == ["run", "approve"]


@pytest.mark.parametrize("names_gate", [True, False])
async def test_a_decision_that_is_overtaken_does_not_land_on_the_next_gate(person, monkeypatch, names_gate):
    gate, allowed = (await person.run()).waiting.gate, guards.allowed

    def overtaken(*arguments):
        """What other processes can do while this one stands still."""
        allowed(*arguments)
        person.workspace.ledger.gates.close(gate)
        person.workspace.ledger.gates.open(person.task.at, Wait(Status.NEEDS_REVIEW))

    monkeypatch.setattr(guards, "allowed", overtaken)
    with pytest.raises(Outdated):
        await decisions.approve(person.workspace, person.todo, None, print, gate if names_gate else None)
    assert commands_given(person) == ["run"]
