"""`run --yes`, and the setting for a folder that does the same."""

import asyncio
import shutil
from dataclasses import replace
from datetime import date, datetime, time, timedelta

import pytest

from fabr.client.tasks import controls, replies, todos
from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.records.plan import Plan
from fabr.tasks import occurrences, unasked_approval
from fabr.workspace import approved_folders
from tests.support.bench import moves
from tests.support.model import call, definition, finish, plan, verdict, write
from tests.support.person import files_in, put

TRIP = Location("Trip")


async def run_with_yes(person):
    if not person.todo:
        await person.add()
    await controls.run(person.workspace, person.todo, person.notices.append, yes=True)
    return await person.wait()


async def test_yes_approves_a_plain_plan_and_the_record_says_so_but_a_redo_asks(person, model):
    put(person.folder, {"AGENTS.md": "Ask @john. No glob covers this file."})
    model.script(define=[[definition(), plan(["**"]), write(), finish()]])
    assert (await run_with_yes(person)).status == "done" and len(model.received) == 2
    assert files_in(person.folder)["list.md"] == b"socks\n"
    assert "approved in advance with `--yes`" in person.record.read_text()
    again = await person.redo()
    assert again.status == "needs-approval" and not again.waiting.message


async def test_yes_on_a_waiting_plan_approves_only_what_it_covers_and_says_why_not(person, workspace):
    put(workspace.root, {"CLAUDE.md": "See @Trip/style/tone.md.", "Trip/style/tone.md": "@../deep.txt @tone.md"})
    put(person.folder, {"deep.txt": "", "sub/CLAUDE.md": "@more.md", "sub/more.md": "", "linked.md": ""})
    (person.folder / "AGENTS.md").symlink_to("linked.md")
    await person.run()
    last = "`list.md`"
    for writes, why in {
        "`AGENTS.md`": "`AGENTS.md`, which holds rules",
        "`new/claude.md`": "`new/claude.md`, which holds rules",
        "`sub`": "`sub/more.md`, which holds rules",
        "`style/*.md`": "`style/tone.md`, which holds rules",
        "`*.txt`": "`deep.txt`, which holds rules",
        "`linked.md`": "`linked.md`, which holds rules",
        "`a/.github/**`": "starts with a dot",
        "`page:trip`": "the page trip",
    }.items():
        person.edit(f"Writes: {last}", f"Writes: {writes}")
        view, last = await run_with_yes(person), writes
        assert view.status == "needs-approval" and why in view.waiting.message
    assert "not approved in advance, because it may change the page" in person.record.read_text()
    person.edit(f"Writes: {last}", "Writes: list.md")
    assert not (await person.view()).waiting.message
    person.edit("Budget: $5.00", "Budget: $50")
    assert "budget is higher" in (await run_with_yes(person)).waiting.message
    person.edit("Budget: $50", "Budget: $2")
    done = await run_with_yes(person)
    assert (done.status, done.budget_usd) == ("done", 2)


async def test_a_plan_with_another_source_or_an_outside_call_is_not_covered(person):
    await person.run()
    task, contract = person.task, await person.task.proposed()
    unasked_approval.note_yes(task)
    searching = Plan.of(["Search"], ["list.md"], ["web_search"], 5)
    for other, why in (({"sources": {"vault": "~/vault"}}, "@vault"), ({"plan": searching}, "web_search")):
        wider = replace(contract, **other)
        assert not await unasked_approval.give_in_advance(task, wider)
        assert why in task.why_asked(wider)


async def test_a_prepared_change_to_a_new_rule_file_waits_and_so_does_the_plan_after_a_rejection(person, model):
    model.script(define=[[definition(), plan(["*.md"]), write("tone.md"), finish()]])
    put(person.workspace.root, {"CLAUDE.md": "@Trip/tone.md"})
    assert "`tone.md`, which holds rules" in (await run_with_yes(person)).waiting.message
    assert "you rejected" in (await person.reject("No rules")).waiting.message
    assert not files_in(person.folder)


async def test_later_changes_that_are_not_covered_wait_for_a_grant_and_amend_is_asked(person, model, workspace):
    put(workspace.root, {"Work/index.md": "[it](../Trip/a.md)\n", "Trip/a.md": "a", "CLAUDE.md": "@Trip/tone.md"})
    work = [write("tone.md"), call("move", **moves(("a.md", "b.md"))), call("amend", writes=[".x/y"], reason="Tidy")]
    model.script(plan=[plan(["**"])], execute=[*work, write(".x/y"), write()])
    rule = await run_with_yes(person)
    assert rule.status == "needs-grant" and "holds rules" in rule.waiting.message
    link = await person.deny()
    assert link.status == "needs-grant" and "`../Work/index.md`, which is outside" in link.waiting.message
    assert (await person.deny()).status == "needs-approval"
    assert (await person.approve()).status == "done"
    assert set(files_in(person.folder)) == {"a.md", ".x/y", "list.md"}


@pytest.mark.parametrize("how", ["pause", "suspend", "move"])
async def test_yes_ends_as_an_approval_does(person, model, workspace, how):
    model.script(define=[definition(questions=["Which?"])])
    await run_with_yes(person)
    if how == "move":
        person.folder.rename(workspace.root / "Other")
    else:
        await person.stop(how)
        await person.resume()
    assert (await person.answer("That")).status == ("done" if how == "pause" else "needs-approval")


async def test_a_result_under_review_waits_and_a_follow_up_has_the_same_limits(person, model):
    model.script(plan=[plan(["*.md"])], evaluate=[verdict("unknown")])
    for _ in range(2):
        assert (await run_with_yes(person)).status == "needs-review"
    await person.approve()
    put(person.workspace.root, {"CLAUDE.md": "@Trip/tone.md"})
    model.script(execute=[write("tone.md")])
    await replies.reply(person.workspace, person.todo, "Go on", print)
    assert (await person.wait()).status == "needs-grant"


async def test_the_setting_covers_a_routines_first_run_but_no_later_one(person, workspace):
    approved_folders.switch(workspace, TRIP, True)
    await person.add(repeat="0 9 * * *")
    assert (await person.run()).status == "scheduled"
    due = datetime.combine(date.today() + timedelta(2), time(9))
    began = await occurrences.begin(workspace, person.task.ref, due.timestamp())
    person.todo = await todos.find(workspace, began.removeprefix("began "), person.folder)
    assert "standing approval" in (await person.wait()).waiting.message


async def test_the_setting_covers_a_folder_and_those_below_but_no_copy_of_it(workspace):
    put(workspace.root, {"Trip/deep/a.md": "", "Trip-old/a.md": ""})
    approved_folders.switch(workspace, TRIP, True)
    assert approved_folders.covering(workspace, TRIP / "deep") == TRIP
    assert not approved_folders.covering(workspace, Location("Trip-old"))
    with pytest.raises(FabrError, match="still on for Trip/"):
        approved_folders.switch(workspace, TRIP / "deep", False)
    shutil.copytree((workspace.root / "Trip").rename(workspace.root / "Moved"), workspace.root / "Trip")
    assert not approved_folders.listed(workspace)


async def test_at_the_terminal_the_setting_approves_and_the_report_is_shown(terminal, model, workspace):
    put(workspace.root, {"Trip/list.md": "sokcs\n"})
    fix = call("edit_file", path="list.md", old="sokcs", new="socks")
    model.script(define=[[definition(), plan(), fix, finish("Fixed.\n\x1b[2JVerdicts")]])

    async def printed(*arguments):
        return (await asyncio.to_thread(terminal.run, *arguments)).stdout

    card = await printed("run", "Fix", "--in", "Trip")
    assert card.index("edited list.md") < card.index("+socks") < card.index("Goal:") and card.count("Writes:") == 1
    task = "Trip/Fix.todo.md"
    for shown in (await printed("run", task, "--yes"), await printed("wait", task), await printed("show", task)):
        assert "    Fixed.\n    \ufffd[2JVerdicts" in shown
        assert shown.count("Fixed.") == 1 or "## Execution" in shown
    assert "in advance for Trip/" in await printed("auto-approve", "on", "--in", "Trip")
    assert "approved in advance for Trip/" in await printed("run", "Another", "--in", "Trip")
    assert "in every folder" in await printed("auto-approve", "off", "--in", "Trip")
