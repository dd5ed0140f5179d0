"""One reply may define, plan, work and finish. The calls behind a gate are held, and shown with the plan."""

import json

import pytest

from fabr.core.errors import Outdated
from tests.support.bench import moves
from tests.support.model import call, definition, finish, plan, read, verdict, write
from tests.support.person import files_in, put

FIX = call("edit_file", path="list.md", old="sokcs", new="socks")


@pytest.fixture
def typo(person, model):
    put(person.folder, {"list.md": "sokcs\nhat\n"})
    model.script(define=[[definition(), plan(), FIX, finish("Fixed.")]])


async def test_a_typo_takes_two_calls_and_its_approval_shows_the_diff(typo, person, model):
    waiting = (await person.run()).waiting
    assert "-sokcs\n+socks" in waiting.diff and waiting.changes == ["edited list.md"] and waiting.later == []
    assert files_in(person.folder) == {"list.md": b"sokcs\nhat\n"}
    with pytest.raises(Outdated):
        await person.approve((await person.task.proposed()).digest)
    done = await person.approve(waiting.digest)
    assert (done.status, done.report, len(model.received)) == ("done", "Fixed.", 2)
    assert files_in(person.folder) == {"list.md": b"socks\nhat\n"}
    assert "socks\nhat" in model.brief("evaluate") and "Fixed." not in model.brief("evaluate")


async def test_the_steps_share_one_conversation_and_tasks_share_its_start(person, model):
    await person.run_approved()
    await person.add("Another")
    await person.run()
    define, planning, execute, check, another, _ = (request.body for request in model.received)
    for request in (planning, execute, another):
        assert (request["system"], request["tools"]) == (define["system"], define["tools"])
    assert [len(request["messages"]) for request in (define, planning, execute, check)] == [1, 3, 5, 1]
    assert "submit_verdict" not in json.dumps(define["tools"]) and "create_page" not in json.dumps(define["tools"])


@pytest.mark.parametrize("how", ["plan", "budget", "assertion", "note", "rejection", "suspension"])
async def test_no_held_call_runs_after_the_person_has_changed_anything(typo, person, model, how):
    shown = (await person.run()).waiting
    if how == "rejection":
        await person.reject("Leave the typo")
    elif how == "suspension":
        await person.stop("suspend")
        await person.resume()
    else:
        person.edit(
            *{
                "plan": ("Write the list", "Look at the list"),
                "budget": ("Budget: $5.00", "Budget: $4.00"),
                "assertion": ("names socks", "names hats"),
                "note": ("## Context", "Leave the typo.\n\n## Context"),
            }[how]
        )
    now = (await person.view()).waiting
    assert now.diff is None and now.digest != shown.digest
    assert (await person.approve(now.digest)).status == "done"
    assert files_in(person.folder) == {"list.md": b"sokcs\nhat\n"}
    told = json.dumps(model.received[-2].body["messages"])
    assert how == "suspension" or "Not run, because" in told
    assert {"plan": "Look at the list", "note": "Leave the typo", "rejection": "Leave the typo"}.get(how, "") in told


async def test_calls_behind_a_question_are_dropped_by_its_answer(person, model):
    model.script(define=[[definition(questions=["Which?"]), plan(["other.md"]), write("other.md"), finish()]])
    await person.run()
    assert "other.md" not in (await person.answer("The red one")).waiting.plan
    assert "Not run, because the person" in model.results_so_far()[1] and "The red one" in model.brief("plan")
    assert (await person.approve()).status == "done" and not files_in(person.folder)


@pytest.mark.parametrize("changed", ["list.md", "new.md", "old.md"])
async def test_if_a_file_changed_while_the_plan_waited_none_of_the_changes_is_made(person, model, changed):
    put(person.folder, {"list.md": "sokcs\n", "old.md": "old"})
    work = [write("new.md"), FIX, call("move", **moves(("old.md", "kept/old.md"))), finish()]
    model.script(define=[[definition(), plan(["**"]), *work]])
    assert len((await person.run()).waiting.changes) == 3
    put(person.folder, {changed: "sokcs, and the person's own line\n"})
    before = files_in(person.folder)
    model.script(execute=[lambda _: seen.extend(model.results_so_far()) or finish()])
    seen = []
    await person.approve()
    assert files_in(person.folder) == before
    assert "A file changed while the plan waited" in seen[2] and all(one.startswith("Not run") for one in seen[3:])


async def test_edits_of_one_file_build_on_each_other_and_a_move_shows_the_links_that_it_updates(person, model):
    put(person.folder, {"list.md": "sokcs\n", "a.md": "See [it](b.md).\n", "b.md": "b", "junk.md": "x"})
    work = [
        read("list.md"),
        FIX,
        call("edit_file", path="list.md", old="socks", new="wool socks"),
        call("make_folder", path="kept"),
        call("move", **moves(("b.md", "kept/"))),
        call("trash", paths=["junk.md"]),
    ]
    model.script(define=[[definition(), plan(["**"]), *work, finish()]])
    diff = (await person.run()).waiting.diff
    assert all(
        part in diff for part in ("-sokcs\n+wool socks", "moved b.md → kept/b.md", "+See [it](kept/b.md).", "-x")
    )
    assert (await person.approve()).status == "done" and len(model.received) == 2
    assert files_in(person.folder) == {"list.md": b"wool socks\n", "a.md": b"See [it](kept/b.md).\n", "kept/b.md": b"b"}


async def test_a_call_that_cannot_be_previewed_is_listed_and_its_failure_drops_the_rest(person, model):
    command = call("run_command", command="touch ran")
    model.script(define=[[definition(), plan(["*.md"]), write(), command, write("late.md"), finish()]])
    waiting = (await person.run()).waiting
    assert (
        waiting.changes == ["created list.md"]
        and waiting.later[0] == "Run: touch ran"
        and "late.md" in waiting.later[1]
    )
    await person.approve()
    assert files_in(person.folder) == {"list.md": b"socks\n"} and len(model.requests["execute"]) == 1


@pytest.mark.parametrize(
    "reply",
    [
        [write(), definition(), plan(), finish()],
        [definition(), write(), plan(), finish()],
        [plan(), definition(), write()],
        [finish(), verdict("pass")],
    ],
)
async def test_a_reply_that_crosses_steps_wrongly_gets_errors_and_changes_nothing(person, model, reply):
    model.script(define=[reply])
    assert (await person.run()).waiting.diff is None
    assert any("cannot be used in the" in result for result in model.results_so_far())
    assert (await person.approve()).status == "done" and not files_in(person.folder)


async def test_after_a_rejection_one_reply_can_do_it_all_again(typo, person, model):
    again = [definition(["list.md names boots"]), plan(), write(content="boots\n"), finish()]
    model.script(plan=[again])
    await person.run()
    waiting = (await person.reject("Boots instead")).waiting
    assert "+boots" in waiting.diff and "names boots" in waiting.definition and "names socks" not in waiting.definition
    assert (await person.approve()).status == "done" and len(model.received) == 3


async def test_a_plan_that_only_reads_needs_no_approval_and_its_answer_is_checked(person, model):
    put(person.folder, {"list.md": "socks\n"})
    model.script(
        define=[[definition(), plan([]), write("stray.md"), finish("Never")]], execute=[finish("It has socks.")]
    )
    done = await person.run()
    assert (done.status, done.report) == ("done", "It has socks.") and files_in(person.folder) == {
        "list.md": b"socks\n"
    }
    assert "<answer>\nIt has socks." in model.brief("evaluate") and "list.md, whole" in model.brief("evaluate")
    assert "because the plan only reads" in person.record.read_text()


async def test_a_plan_that_only_reads_is_asked_about_if_its_budget_is_raised(person, model):
    model.script(define=[definition(questions=["Which?"])], plan=[plan([])])
    await person.run()
    await person.resume(budget=50)
    assert (await person.answer("That")).status == "needs-approval"


async def test_a_plan_that_names_a_page_goes_on_in_a_context_that_has_the_page_tools(person, model):
    model.script(define=[[definition(), plan(["page:trip"])]])
    await person.run_approved()
    execute = model.received[1].body
    assert len(execute["messages"]) == 1 and "create_page" in json.dumps(execute["tools"])
    assert "<how_to_build_a_page>" in model.brief("execute") and "<approved_plan>" in model.brief("execute")


async def test_the_brief_carries_a_small_folder_but_nothing_ignored_or_like_a_password(person, model):
    secret = {
        "Passwords.txt": "bank HUNTER",
        "export.csv": "site,user,Password\nbank,me,HUNTER\n",
        "wifi.md": "**Passwort:** HUNTER\n",
        "build/out.txt": "HUNTER",
        "private.md": "HUNTER",
        ".notes": "HUNTER",
    }
    put(person.folder, secret | {"a.md": "FIRST\n", "deep/b.txt": "Reset your password at the desk.\n"})
    put(person.folder, {".gitignore": "build/\n", ".fabrignore": "private.md\n", ".git/HEAD": "ref: refs/heads/main\n"})
    await person.add("Tidy export.csv and build/out.txt")
    await person.run()
    brief = model.brief("define")
    assert "FIRST" in brief and "at the desk" in brief and "HUNTER" not in brief


async def test_of_a_large_folder_the_brief_carries_what_the_todo_names_and_a_cut_file_is_not_read(person, model):
    put(person.folder, {f"note {number}.md": f"OTHER {number}" for number in range(40)})
    put(person.folder, {"trips/Packing_list.md": "NAMED\n", "big.md": "BULK " * 20_000})
    model.script(plan=[plan(["**"])], execute=[write("big.md"), write("trips/Packing_list.md")])
    await person.add("Fix the packing list, from big.md")
    await person.run_approved()
    brief = model.brief("define")
    assert "NAMED" in brief and "OTHER" not in brief and 0 < brief.count("BULK") < 8_000
    assert [result["is_error"] for result in model.results("execute")] == [True, False]


async def test_several_files_are_read_at_once_and_reach_the_evaluator_where_they_are_now(person, model):
    put(person.folder, {f"{number}.md": f"FACT {number}." for number in range(40)})
    reading = call("read_file", paths=["1.md", "missing.md", "2.md"])
    model.script(define=[reading], plan=[plan(["**"])], execute=[call("move", **moves(("1.md", "kept/"))), write()])
    await person.run_approved()
    [result] = model.results("define")
    assert all(part in result["content"] for part in ("FACT 1.", "missing.md does not exist", "FACT 2."))
    brief = model.brief("evaluate")
    assert all(part in brief for part in ("kept/1.md, whole", "FACT 2.", "list.md, whole")) and "FACT 3." not in brief


async def test_an_answer_beside_changes_is_checked_but_the_rest_of_the_report_is_not_shown(person, model):
    told = call("finish", summary="I am sure that it is right.", answer="It has 1 item.")
    model.script(define=[[definition(), plan(), write(), told]])
    await person.run()
    done = await person.approve()
    assert (done.status, done.report) == ("done", "It has 1 item.\n\nI am sure that it is right.")
    assert "<answer>\nIt has 1 item." in model.brief("evaluate") and "I am sure" not in model.brief("evaluate")
