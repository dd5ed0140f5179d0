"""The nine steps, and the person's decisions between them."""

import base64
import json

import pytest

from fabr.core.errors import FabrError
from fabr.records.record import Record
from fabr.records.sections import Section
from tests.support.model import Hold, call, definition, finish, plan, read, text, verdict, write
from tests.support.person import files_in, put, reached


def section(person, which):
    return Record(person.record.read_text()).section(which)


async def test_a_todo_goes_through_all_nine_steps(person, model):
    put(person.workspace.root, {"AGENTS.md": "Use metric units.", "Trip/AGENTS.md": "Pack light.", "Trip/days.md": "5"})
    model.script(
        define=[read("days.md"), definition(questions=["Checked bag?"])],
        execute=[write(), finish("MY OWN PRAISE")],
        evaluate=[read("list.md"), verdict("pass", quotes=[{"path": "list.md", "text": "socks"}])],
    )
    await person.add(notes="It will rain.\n\n## My heading\nmine")

    asked = await person.run()
    assert (asked.status, asked.waiting.questions) == ("needs-answer", ["Checked bag?"])
    brief = model.brief("define")
    assert brief.index("Use metric units.") < brief.index("Pack light.")
    assert "It will rain." in brief and "days.md" in brief

    proposed = await person.answer("No, cabin only")
    assert proposed.status == "needs-approval"
    assert "Asked “Checked bag?”: No, cabin only" in model.brief("plan")
    assert not (person.folder / "list.md").exists()

    done = await person.approve(proposed.waiting.digest)
    assert (done.status, done.waiting) == ("done", None)
    assert done.spent_usd > 0
    assert (person.folder / "list.md").read_text() == "socks\n"
    assert await person.handle.result() == "done"

    record = Record(person.record.read_text())
    assert (record.status, record.notes) == ("done", "It will rain.\n\n## My heading\nmine")
    assert "(../AGENTS.md)" in record.section(Section.CONTEXT)
    assert "approved the plan" in record.section(Section.EXECUTION)
    assert "created [`list.md`](list.md)" in record.section(Section.EXECUTION)
    assert "**pass**: list.md names socks" in record.section(Section.EVALUATION)


async def test_the_evaluator_sees_the_changes_and_never_the_executors_talk(person, model):
    put(person.folder, {"list.md": "hat\n"})
    model.script(
        execute=[[text("SECRET TALK"), read("list.md")], write(content="hat\nsocks\n"), finish("SECRET TALK")],
        evaluate=[
            [read("Make a list.todo.md"), call("search", pattern="secret t"), call("read_original", path="list.md")]
        ],
    )
    await person.run_approved()
    assert "SECRET TALK" not in json.dumps(model.requests["evaluate"])
    assert "- edited list.md" in model.brief("evaluate") and "\n+socks" in model.brief("evaluate")
    assert "<file_content>\nhat\n</file_content>" in model.results("evaluate")[2]["content"]


async def test_history_is_readable_and_holds_no_contents(person, model):
    put(person.folder, {"days.md": "CONTENT-READ"})
    model.script(execute=[[read("days.md"), call("search", pattern="CONTENT-READ")], write(content="CONTENT-WRITTEN")])
    await person.run_approved()
    await person.handle.result()
    events = (await person.handle.fetch_history()).events
    stored = b"".join(event.SerializeToString() for event in events)
    assert b"CONTENT-" not in stored and base64.b64encode(b"CONTENT-")[:8] not in stored
    summaries = {json.loads(event.user_metadata.summary.data or '""') for event in events}
    assert {"Make a list", "Step 7 of 9: execute", "Model: execute, turn 2", "write_file list.md"} <= summaries


async def test_a_rejection_plans_again_with_the_reason(person, model):
    model.script(plan=[plan(["list.md"]), plan(["packing.md"], assertions=["packing.md names socks"])])
    model.script(execute=[[write("list.md"), write("packing.md")]])
    first = await person.run()
    second = await person.reject("Call it packing.md")
    assert "Call it packing.md" in model.told("plan")
    with pytest.raises(FabrError, match="changed since you read it"):
        await person.approve(first.waiting.digest)
    assert (await person.approve(second.waiting.digest)).status == "done"
    assert list(files_in(person.folder)) == ["packing.md"]
    assert "1. packing.md names socks" in model.brief("evaluate")


async def test_the_contract_is_the_record_as_it_stands_at_approval(person, model):
    model.script(execute=[[write("list.md"), write("mine.md")]])
    shown = await person.run()
    person.edit("Writes: `list.md`", "writes: mine.md")
    person.edit("Budget: $5.00", "Budget: 2,50")
    with pytest.raises(FabrError, match="changed since you read it"):
        await person.approve(shown.waiting.digest)
    assert (await person.approve()).budget_usd == 2.5
    assert list(files_in(person.folder)) == ["mine.md"]


async def test_an_edit_after_approval_widens_nothing(person, model):
    def widen(_):
        person.edit("Writes: `list.md`", "Writes: **")
        person.edit("Budget: $5.00", "Budget: $500")
        return write("other.md")

    model.script(execute=[widen])
    assert (await person.run_approved()).budget_usd == 5
    assert not files_in(person.folder)
    assert "Writes: **" in section(person, Section.PLAN)


async def test_lines_that_the_person_added_outlive_a_new_plan(person, model):
    model.script(plan=[plan(), plan(["b.md"], steps=["Write b"], assertions=["b.md exists"])])
    await person.run()
    person.edit("1. Write the list\n", "1. Write the list\nAsk the hotel about towels.\n")
    person.edit("- [ ] list.md names socks\n", "- [ ] list.md names socks\n- [ ] It has a hat\n")
    waiting = (await person.reject("Use b")).waiting
    assert waiting.plan.startswith("1. Write b") and "> Ask the hotel about towels." in waiting.plan
    assert "It has a hat" in waiting.definition and "names socks" not in waiting.definition


async def test_sections_written_by_hand_are_kept(person, model):
    await person.add(notes="## Context\nWe go by train.\n\n## Plan\n1. My way\nWrites: mine.md")
    waiting = (await person.run()).waiting
    assert waiting.plan == "1. My way\nWrites: mine.md"
    assert "We go by train." in section(person, Section.CONTEXT) and "We go by train." in model.brief("define")


async def test_questions_can_be_answered_one_by_one_or_in_the_record(person, model):
    model.script(define=[definition(questions=["How long?", "Where?", "With whom?"])])
    await person.run()
    assert (await person.answer("Five days")).waiting.questions == ["Where?", "With whom?"]
    with pytest.raises(FabrError, match="3 answers for 2 questions"):
        await person.answer("in", "the", "hills")
    person.edit("Where?\nAnswer:", "Where?\nanswer:\nIn the hills")
    assert (await person.answer("With", "a", "dog")).status == "needs-approval"
    assert all(words in model.brief("plan") for words in ("Five days", "In the hills", "With a dog"))


async def test_a_plan_that_needs_what_the_machine_lacks_waits(person, model):
    model.script(plan=[plan(requires=["shell"]), plan(requires=["GPU"])])
    lacking = await person.run()
    assert lacking.status == "needs-harness" and "requires shell" in lacking.waiting.message
    with pytest.raises(FabrError, match="does not apply"):
        await person.approve()
    assert (await person.resume()).status == "needs-harness"
    assert "requires gpu" in (await person.reject("No shell")).waiting.message
    person.edit("Requires: `gpu`", "Requires: none")
    assert (await person.resume()).status == "needs-approval"
    person.edit("Checks: none", "Checks: `pytest`")
    with pytest.raises(FabrError, match="requires shell"):
        await person.approve()


async def test_the_executor_can_ask(person, model):
    model.script(execute=[[call("ask", question="Wool or\ncotton?"), write()]])
    asked = await person.run_approved()
    assert (asked.status, asked.waiting.questions) == ("needs-answer", ["Wool or cotton?"])
    assert not files_in(person.folder)
    assert (await person.answer("Wool,\nplease")).status == "done"
    assert "please" in model.told("execute")
    assert "Wool,\nplease" in model.brief("evaluate")
    assert "Question: Wool or cotton?\nAnswer: Wool, please" in section(person, Section.DEFINITION)


async def test_an_amendment_needs_its_own_approval(person, model):
    def amend(path):
        return [call("amend", writes=[path], reason="It is needed."), write(path)]

    model.script(execute=[amend("no.md"), amend("yes.md")])
    assert (await person.run_approved()).status == "needs-approval"
    person.edit("Writes: `list.md`", "Writes: `list.md`, `smuggled.md`")
    second = await person.reject("Not that one")
    assert "Writes: `list.md`, `yes.md`" in second.waiting.plan
    assert (await person.approve(second.waiting.digest)).status == "done"
    assert list(files_in(person.folder)) == ["yes.md"]
    assert "Not that one" in model.requests["execute"][1]["messages"][-1]["content"][-1]["text"]


async def test_a_failed_check_is_repaired(person, model):
    model.script(execute=[write(content="hat\n"), finish(), write(), finish()], evaluate=[verdict("fail")])
    assert (await person.run_approved()).status == "done"
    assert "fail: list.md names socks\n  Evidence: seen fail" in model.brief("execute")
    assert files_in(person.folder) == {"list.md": b"socks\n"}
    assert "fail" not in section(person, Section.EVALUATION)


async def test_repair_is_bounded_and_a_failed_task_can_start_afresh(person, model):
    model.script(evaluate=[verdict("fail")] * 3)
    assert (await person.run_approved()).status == "failed"
    assert len(model.requests["execute"]) == len(model.requests["evaluate"]) == 3
    assert (await person.run()).status == "needs-approval"
    assert (await person.approve()).status == "done"


async def test_an_unknown_verdict_asks_the_person(person, model):
    model.script(evaluate=[verdict("unknown")] * 2)
    assert (await person.run_approved()).status == "needs-review"
    assert (await person.reject("The socks are missing")).status == "needs-review"
    assert "The socks are missing" in model.brief("execute")
    assert (await person.approve()).status == "done"


async def test_a_verdict_must_cover_each_assertion_and_quote_truly(person, model):
    model.script(
        define=[definition(["one", "two"])],
        execute=[write()],
        evaluate=[verdict("pass"), verdict("pass", "pass", quotes=[{"path": "list.md", "text": "gloves"}])],
    )
    assert (await person.run_approved()).status == "done"
    short, invented = (result["content"] for result in model.results("evaluate"))
    assert "each of the assertions 1 to 2" in short and "is not in list.md" in invented


async def test_cancel_stops_a_task_in_the_middle_of_a_model_call(person, model):
    hold = Hold(write())
    model.script(execute=[hold])
    await person.run()
    await person.approve(wait=False)
    await reached(hold)
    assert (await person.stop("cancel")).status == "cancelled"
    assert await person.handle.result() == "cancelled"
    hold.release.set()
    assert not files_in(person.folder)
    assert Record(person.record.read_text()).status == "cancelled"
    assert (await person.run()).status == "needs-approval", "the old approval is void"


async def test_a_file_can_close_its_task(person, model):
    def close(_):
        person.edit("status: working", "status: Done")
        return definition()

    model.script(define=[close])
    assert (await person.run()).status == "done"
    assert await person.handle.result() == "done"
    assert not model.requests["plan"]


async def test_a_record_that_breaks_midway_waits_for_help_and_is_not_rewritten(person, model):
    def break_it(_):
        person.edit("status: working", "status: working\nassignee: [@team]")
        broken.append(person.record.read_bytes())
        return definition()

    broken = []
    model.script(define=[break_it])
    stuck = await person.run()
    assert stuck.status == "needs-help" and "Make a list.todo.md:6" in stuck.waiting.message
    assert person.record.read_bytes() == broken[0]
    person.edit("[@team]", '"@team"')
    assert (await person.resume()).status == "needs-approval"
    assert len(model.requests["define"]) == 1


async def test_a_renamed_record_keeps_its_task(person):
    await person.run()
    person.record.rename(person.folder / "Other name.todo.md")
    done = await person.approve()
    assert (done.status, done.path) == ("done", "Trip/Other name.todo.md")


@pytest.mark.slow
async def test_a_long_task_continues_as_new_and_repeats_nothing(person, model):
    model.script(plan=[plan(["*.md"])], execute=[write(f"{number}.md") for number in range(160)])
    await person.run()
    first_run = (await person.handle.describe()).run_id
    assert (await person.approve()).status == "done"
    assert (await person.handle.describe()).run_id != first_run
    assert len(files_in(person.folder)) == 160
    assert len(model.requests["execute"]) == 161


async def test_a_task_goes_on_from_the_ledger_when_its_workflow_is_lost(person, model):
    model.script(execute=[write()])
    await person.run()
    await person.handle.terminate()
    assert (await person.approve()).status == "done"
    assert len(model.requests["define"]) == len(model.requests["plan"]) == 1
