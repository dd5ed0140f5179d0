"""Where held calls, follow-ups and plans that nobody approves meet moves, amendments and limits."""

import pytest

from fabr.client import questions
from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.memory import rule_files
from tests.support import services
from tests.support.model import call, definition, finish, plan, write
from tests.support.person import files_in, put
from tests.test_advance_approval import run_with_yes
from tests.test_replies import done, edit, last_said

__all__ = ["done"]

AMEND = call("amend", assertions=["list.md names boots"], reason="They want boots.")


async def test_held_calls_do_not_follow_a_todo_into_another_folder(person, model, workspace):
    put(workspace.root, {"Trip/old.md": "old", "Work/precious.md": "precious"})
    held = [call("list_dir", path="."), call("trash", paths=["*.md"]), finish(), write()]
    model.script(define=[[definition(), plan(["*.md"]), *held]])
    assert len((await person.run()).waiting.later) == 2  # What comes after `finish` never runs.
    person.record.rename(workspace.root / "Work" / person.record.name)
    assert not (await person.view()).waiting.later
    assert (await person.approve()).status == "done" and len(files_in(workspace.root)) == 2
    assert "precious.md" in model.brief("execute") and "old.md" not in model.brief("execute")


@pytest.mark.parametrize("meanwhile", ["nothing", "a file changes"])
async def test_an_amendment_shows_the_changes_behind_it_and_makes_only_those(done, person, model, meanwhile):
    amend = call("amend", assertions=["list.md names boots"], writes=["new.md"], reason="They want boots.")
    model.script(execute=[[amend, write("new.md"), edit("socks", "boots"), call("make_folder", path="x"), finish()]])
    waiting = (await person.reply("Boots, not socks")).waiting
    assert "-socks\n+boots" in waiting.diff and waiting.changes == ["created new.md", "edited list.md"]
    assert len(waiting.later) == 1 and files_in(person.folder) == {"list.md": b"socks\nhat\nmap\n"}
    if meanwhile == "nothing":
        expected = {"list.md": b"boots\nhat\nmap\n", "new.md": b"socks\n"}
    else:
        put(person.folder, expected := {"list.md": b"socks\nscarf\n"})
    assert (await person.approve(waiting.digest)).status == "done" and files_in(person.folder) == expected
    assert ("A file changed" in last_said(model)) == (meanwhile != "nothing")


async def test_a_read_only_file_is_marked_and_the_evaluator_hears_of_an_approved_amendment(person, model):
    put(person.folder, {"list.md": "hat", "map.md": "map"})
    (person.folder / "list.md").chmod(0o444)
    model.script(execute=[[call("amend", writes=["copy.md"], reason="It is locked."), write("copy.md"), finish()]])
    await person.run_approved()
    assert (await person.approve()).status == "done"
    assert "list.md  (3 bytes, read-only)\nmap.md  (3 bytes)" in model.brief("define")
    assert "steps: “The agent asks to change copy.md too. It is locked.”" in model.brief("evaluate")


async def test_a_second_amendment_does_not_show_the_changes_of_a_refused_one(done, person, model):
    model.script(execute=[[AMEND, edit("socks", "boots"), finish()], AMEND])
    await person.reply("Boots, not socks")
    assert (await person.reject("Think again")).waiting.diff is None
    assert (await person.approve()).status == "done" and b"socks" in files_in(person.folder)["list.md"]
    assert "Asked to change the assertions" in [
        event.text for event in person.task.ledger.events.after(person.task.ref, 0)
    ]


async def test_the_evaluator_sees_what_a_follow_up_changed_or_answered(person, model):
    model.script(execute=[[write(content="socks\nhat\nmap\n"), finish()], [finish("There are three.")]])
    await person.run_approved()
    await person.reply("How many items are there?")
    assert "<answer>\nThere are three." in model.brief("evaluate")
    model.script(execute=[[edit("map\n", ""), finish("I cut it.")]])
    await person.reply("Good, but shorter")
    brief = model.brief("evaluate")
    assert "\n-map" in brief and "I cut it." not in brief and "earlier_round>\nThere are three." in brief


async def test_an_answer_reaches_the_agent_as_it_is(person, model):
    model.script(define=[definition(questions=["Which?"])])
    await person.run()
    await person.answer("The red ones")
    assert "- Asked “Which?”: The red ones" in model.brief("plan") and "changed_words" not in model.brief("plan")


async def test_a_plan_that_only_reads_makes_no_outside_call_and_keeps_a_lower_budget(person, model, monkeypatch):
    model.script(define=[[definition(), plan([]), call("web_search", query="desks"), finish()]])
    with services.BrightData() as web:
        web.configure(monkeypatch)
        assert (await person.run()).status == "done" and "only reads" in last_said(model)
    person.edit("Budget: $5.00", "Budget: $0.50")
    view = await person.redo()
    assert (view.status, view.budget_usd) == ("done", 0.5)


async def test_yes_does_not_cover_what_a_rule_file_above_the_workspace_imports(person, model, workspace):
    put(workspace.root.parent, {"CLAUDE.md": f"Follow @{workspace.root.name}/Trip/list.md."})
    model.script(define=[[definition(), plan(), write(), finish()]])
    assert "`list.md`, which holds rules" in (await run_with_yes(person)).waiting.message


async def test_the_writes_of_one_reply_share_a_search_for_rule_files_until_a_grant(person, model, monkeypatch):
    searches, search = [], rule_files.with_imports
    monkeypatch.setattr(rule_files, "with_imports", lambda *given: searches.append(given) or search(*given))
    writes = [write(f"{number}.md") for number in range(10)]
    put(person.folder, {"a/CLAUDE.md": "@more.md"})
    model.script(plan=[plan(["**"])], execute=[[*writes, write("a/more.md", "@tone.md"), write("a/tone.md")]])
    assert (await run_with_yes(person)).status == "needs-grant" and len(searches) < len(writes)
    assert "`a/tone.md`, which holds rules" in (await person.grant()).waiting.message


async def test_a_question_about_a_hidden_folder_is_refused_before_any_call(workspace):
    put(workspace.root, {".fabrignore": "Diary/\n", "Diary/2026/may.md": "Dear diary"})
    with pytest.raises(FabrError, match="not a folder that Fabr may read"):
        await questions.ask(workspace, Location("Diary/2026"), "What happened?", print)
