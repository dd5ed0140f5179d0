"""Follow-ups, steering, rounds, impossible assertions and ticks."""

import json

import pytest
from playwright.async_api import expect

from fabr.client.files import task_undo
from fabr.client.tasks import detail
from fabr.core.errors import FabrError, Superseded
from fabr.core.memory_entry import Said
from fabr.memory import recall
from fabr.records.definition import Definition
from fabr.tasks.task import Task
from tests.support.browser import button, chromium, go, has_status, logged_in, serious_problems, serving_app
from tests.support.model import Hold, call, definition, finish, plan, verdict, write
from tests.support.person import files_in, put, reached

OPEN, TICKED = "- [ ] list.md names socks", "- [x] list.md names socks"


def edit(old, new):
    return call("edit_file", path="list.md", old=old, new=new)


def last_said(model):
    """What Fabr last said to the agent, before the check."""
    return json.dumps(model.received[-2].body["messages"][-1], ensure_ascii=False)


@pytest.fixture
async def done(person, model):
    put(person.folder, {"list.md": "sokcs\nhat\nmap\n"})
    model.script(define=[[definition(), plan(), edit("sokcs", "socks"), finish()]])
    assert (await person.run_approved()).status == "done"


async def test_a_follow_up_takes_two_calls_in_the_same_conversation_and_is_checked(done, person, model):
    closed_at, hold = person.task.at, Hold([edit("map\n", ""), finish("Shorter now.")])
    assert TICKED in person.record.read_text()
    model.script(execute=[hold])
    await person.reply("Good, but shorter", wait=False)
    await reached(hold)
    assert OPEN in person.record.read_text()
    with pytest.raises(Superseded):  # So a crash cannot make the first round's close run again.
        Task(person.workspace, closed_at).require_current()
    hold.release.set()
    view = await person.wait()
    assert (view.status, view.report, len(model.received)) == ("done", "Shorter now.", 4)
    assert files_in(person.folder) == {"list.md": b"socks\nhat\n"}
    assert len(model.received[2].body["messages"]) == 3 and "changed_words" not in last_said(model)
    assert "Good, but shorter" in last_said(model) and "Good, but shorter" in model.brief("evaluate")
    assert "round 2: Good, but shorter" in person.record.read_text() and TICKED in person.record.read_text()
    said = (await recall.memory_of(person.workspace)).statements
    assert [(one.kind, one.text) for one in said[1:]] == [(Said.HINT, "Good, but shorter")]


async def test_each_round_is_undone_alone_and_the_ticks_follow(person, model):
    model.script(execute=[[write(content="socks\nhat\nmap\n"), finish()]])
    await person.run_approved()
    for old, new in (("hat", "cap"), ("map", "guide")):
        model.script(execute=[[edit(old, new), finish()]])
        await person.reply(f"Make it a {new}")
    await task_undo.undo(person.workspace, person.todo, round_number=2)
    assert files_in(person.folder) == {"list.md": b"socks\nhat\nguide\n"} and OPEN in person.record.read_text()
    rounds = (await detail.of(person.workspace, person.todo)).rounds
    assert [(one.words, one.can_undo) for one in rounds] == [
        ("", True),
        ("Make it a cap", False),
        ("Make it a guide", True),
    ]
    with pytest.raises(FabrError, match="no round 4"):
        await task_undo.undo(person.workspace, person.todo, round_number=4)
    await task_undo.restore(person.workspace, person.todo)
    assert files_in(person.folder) == {"list.md": b"socks\ncap\nguide\n"} and TICKED in person.record.read_text()


@pytest.mark.parametrize("how", ["undone", "assertion", "writes", "cancelled", "another disk"])
async def test_any_other_ended_task_is_approved_again(done, person, model, how):
    if how == "undone":
        await task_undo.undo(person.workspace, person.todo)
    elif how == "another disk":
        person.workspace.ledger.end_approvals(person.workspace.id)
    else:
        edits = {"assertion": ("names socks", "names hats"), "writes": ("Writes: ", "Writes: `**`, ")}
        person.edit(*edits.get(how, ("status: done", "status: cancelled")))
    before = files_in(person.folder)
    model.script(define=[[definition(), plan(["new.md"]), write("new.md"), finish()]])
    assert (await person.reply("Add a new one")).status == "needs-approval"
    assert files_in(person.folder) == before and "[x]" not in person.record.read_text()
    assert "Add a new one" in model.brief("define") and "plans again" in person.notices[-1]
    view = await person.approve()
    assert (view.status, view.undone) == ("done", None)


async def test_a_changed_assertion_waits_for_the_person(done, person, model):
    amend = call("amend", assertions=["list.md names boots"], reason="They want boots.")
    model.script(execute=[[amend, edit("socks", "boots"), finish()]])
    waiting = (await person.reply("Boots, not socks")).waiting
    assert "names boots" in waiting.definition and b"socks" in files_in(person.folder)["list.md"]
    assert (await person.approve(waiting.digest)).status == "done" and len(model.received) == 4
    assert "1. list.md names boots" in model.brief("evaluate") and b"boots" in files_in(person.folder)["list.md"]
    assert "- [x] list.md names boots" in person.record.read_text() and OPEN not in person.record.read_text()
    assert (await person.reply("Thanks, look once more")).status == "done"


async def test_a_plan_that_only_read_gains_no_write_unasked(person, model):
    model.script(define=[[definition(), plan([]), finish("Socks.")]])
    await person.run()
    model.script(execute=[write(), [call("amend", writes=["list.md"], reason="To save it."), write(), finish()]])
    assert (await person.reply("Save that")).status == "needs-approval"
    assert (await person.reply("No, leave it")).status == "done" and not files_in(person.folder)
    assert "<answer_of_an_earlier_round>\nSocks." in model.brief("evaluate")


async def test_a_failed_task_goes_on_with_repairs_of_its_own(person, model):
    model.script(evaluate=[verdict("fail")] * 4)
    assert (await person.run_approved()).status == "failed" and OPEN in person.record.read_text()
    assert (await person.reply("Look in the attic")).status == "done" and len(model.requests["evaluate"]) == 5


async def test_words_reach_a_task_at_each_wait_and_at_work(person, model):
    hold = Hold([write(), finish()])
    model.script(define=[definition(questions=["Which?"])], execute=[hold])
    await person.run()
    assert (await person.reply("The red ones")).status == "needs-approval"
    assert (await person.reply("Yes, go ahead")).status == "needs-approval" and len(model.requests["plan"]) == 2
    await person.approve(wait=False)
    await reached(hold)
    await person.reply("Write nothing", wait=False)
    await person.stop("pause")
    hold.release.set()
    assert (await person.reply("Really nothing")).status == "paused"
    assert (await person.resume()).status == "done" and not files_in(person.folder)
    assert "Write nothing" in last_said(model) and "Really nothing" in last_said(model)
    assert len((await detail.of(person.workspace, person.todo)).rounds) == 1


async def test_a_reply_and_the_undo_of_its_round_in_the_app(done, person, model, workspace):
    model.script(execute=[[edit("map\n", ""), finish("Shorter now.")]], evaluate=[verdict("unknown")])
    async with serving_app(workspace) as url, chromium() as context:
        page = await logged_in(context, workspace, url)
        await go(page, "tasks", person.todo.id)
        await page.get_by_role("textbox", name="Reply").fill("Good, but <b>shorter</b>")
        await page.keyboard.press("Enter")
        review = page.get_by_role("group", name="Accept the result?")
        await expect(review).to_contain_text("Not settled: “list.md names socks”. seen unknown")
        await button(page, "Accept").click()
        await expect(page.get_by_role("textbox", name="Reply")).to_have_value("")
        await expect(page.get_by_role("list", name="Rounds")).to_contain_text("Good, but <b>shorter</b>")
        await has_status(page, "Done")
        assert not await serious_problems(page)
        await button(page, "Undo round 2").click()
        await button(page.get_by_role("dialog"), "Undo").click()
        await expect(button(page, "Undo round 2")).to_be_hidden()
    assert files_in(person.folder) == {"list.md": b"socks\nhat\nmap\n"}


async def test_a_reply_needs_words_and_a_task_that_has_run(person):
    await person.add()
    for words, cause in ((" ", "empty"), ("Shorter", "does not apply")):
        with pytest.raises(FabrError, match=cause):
            await person.reply(words)


async def test_an_impossible_assertion_goes_to_the_person_without_repairs(person, model):
    gave_up = call("finish", summary="Half done.", impossible="No file gives the fare.")
    model.script(
        define=[[definition(["list.md names socks", "It has the fare"]), plan(), write(), gave_up]],
        evaluate=[verdict("pass", "fail")],
    )
    view = await person.run_approved()
    assert (view.status, len(model.received)) == ("needs-review", 2)
    assert all(part in view.waiting.message for part in ("It has the fare", "seen fail", "No file gives the fare."))
    assert "socks" not in view.waiting.message and (await person.approve()).status == "done"
    assert f"{TICKED}\n- [ ] It has the fare" in person.record.read_text()
    assert "edited after approval" not in person.record.read_text()
    model.script(define=[definition(["list.md names hats"])])
    assert (await person.redo()).waiting.definition.count("- [") == 1 and "[x]" not in person.record.read_text()


def test_a_tick_changes_only_an_assertions_own_box():
    text = "1. [ ] Each row has [x] or [ ] first\n- A plain one\n```\n- [ ] An example\n```"
    ticked = Definition(text).ticking(Definition(text).assertions)
    assert ticked.text == text.replace("1. [ ]", "1. [x]") and ticked.ticking([]).text == text
    after_answer = Definition("Question: Which?\nAnswer: Red\n- [ ] It is red")
    assert after_answer.ticking(["It is red"]).assertions == ["It is red"]
