"""A task asks for another folder of the workspace."""

import json
from datetime import datetime, time, timedelta

import pytest

from fabr.agent.big_jobs.matches import Matches
from fabr.client import memory
from fabr.client.tasks import todos
from fabr.core.errors import MalformedRecord
from fabr.core.location import Location
from fabr.records.contract import Contract
from fabr.records.definition import Definition
from fabr.records.plan import Plan
from fabr.tasks import occurrences, transitions
from fabr.telegram import messages
from fabr.workspace.workspace import Workspace
from tests.support.bench import Bench, moves
from tests.support.model import call, definition, finish, plan, read, verdict, write
from tests.support.person import files_in, put, tree_of
from tests.support.repository import make_repository
from tests.test_advance_approval import run_with_yes
from tests.test_routines import Routine

PDF = b"%PDF-1.4\n\0\xff"


def sent(model):
    return json.dumps([request.body for request in model.received])


async def bench_reaching(workspace, writes=(), reads=(), requires=()):
    bench = await Bench.make(workspace, writes=None)
    bench.approve(writes, requires=requires, reads=reads)
    return bench


@pytest.mark.slow
def test_a_pdf_is_filed_with_one_approval_and_two_calls(terminal, model, workspace):
    put(workspace.root, {"Inbox/scan.pdf": PDF, "Taxes/AGENTS.md": "By year", "index.md": "[it](Inbox/scan.pdf)\n"})
    before, move = files_in(workspace.root), call("move", **moves(("scan.pdf", "../Taxes/2026/")))
    model.script(define=[[definition(), plan(["scan.pdf", "../Taxes/2026/**"]), move, finish()]])
    card = terminal.run("run", "File this PDF in ../Taxes/2026", "--in", "Inbox", "--yes").stdout
    assert "moved scan.pdf → ../Taxes/2026/scan.pdf" in card and "Outside its folder: it may read Taxes/2026" in card
    [task] = terminal.json("inbox")
    assert task["waiting"]["other_folders"] == [{"path": "Taxes/2026", "may_change": True}]
    terminal.run("approve", task["id"])
    assert terminal.json("wait", task["id"])["status"] == "done" and len(model.received) == 2
    assert (workspace.root / "Taxes/2026/scan.pdf").read_bytes() == PDF and "By year" in model.brief("evaluate")
    assert (workspace.root / "index.md").read_text() == "[it](Taxes/2026/scan.pdf)\n"
    assert "../Taxes/2026/scan.pdf" in terminal.run("diff", task["id"]).stdout
    terminal.run("undo", task["id"])
    assert files_in(workspace.root) == before and not (workspace.root / "Taxes/2026").exists()


async def test_nothing_of_the_folder_reaches_the_model_before_the_approval(person, model, workspace):
    put(
        workspace.root,
        {"Archive/HIDDEN-name.md": "", "Archive/a.md": "HIDDEN text", "Archive/AGENTS.md": "HIDDEN rule"},
    )
    put(workspace.root, {"Odd/.fabrignore": "HIDDEN[9-0]", "Odd/b.md": ""})
    await memory.remember(workspace, Location("Archive"), "HIDDEN words")
    edit = call("edit_file", path="../Archive/a.md", old="text", new="line")
    model.script(
        define=[read("../Archive/a.md"), [definition(), plan(["../Odd"]), read("../Odd/b.md"), write("../Odd/b.md")]],
        plan=[[plan(["../Archive/a.md"], reads=["../Archive/**"]), read("../Archive/a.md"), edit]],
    )
    assert "`../Odd`, which is outside" in (await run_with_yes(person)).waiting.message
    waiting = (await person.reject("Not there")).waiting
    assert "+HIDDEN line" in waiting.diff and "Reads: `../Archive`" in waiting.plan
    [request] = await messages.requests(workspace, person.todo.id)
    assert "Outside its folder: it may read Archive\n" in "".join(request.parts)
    assert "HIDDEN" not in sent(model) and "HIDDEN" not in person.record.read_text()
    assert (await person.approve()).status == "done"
    assert (workspace.root / "Archive/a.md").read_text() == "HIDDEN line"
    for told in (model.told("execute"), model.brief("evaluate")):
        assert "Only for ../Archive:\nHIDDEN rule" in told and "HIDDEN words" in told and "changed_words" not in told
    assert "+HIDDEN line" in model.brief("evaluate")


async def test_the_evaluator_gets_the_rules_of_each_changed_folder(person, model, workspace):
    put(workspace.root, {"Trip/a.pdf": PDF, "Taxes/2026/AGENTS.md": "Date first", "Bills/AGENTS.md": "Unrelated"})
    await memory.remember(workspace, Location("Taxes"), "No spaces")
    move = call("move", **moves(("a.pdf", "../Taxes/2026/")))
    model.script(define=[[definition(), plan(["a.pdf", "../**"]), move, finish()]], evaluate=[verdict("fail")])
    assert "it may read the whole workspace" in str((await person.run()).waiting.other_folders[0])
    assert (await person.approve()).status == "done"
    for brief in (model.brief("evaluate", 0), model.brief("evaluate")):
        assert "Only for ../Taxes/2026:\nDate first" in brief and "Only for ../Taxes:\nNo spaces" in brief
    assert "Unrelated" not in sent(model) and "changed_words" not in sent(model)


async def test_reading_waits_for_approval_and_a_follow_up_keeps_it_and_asks_for_more(person, model, workspace):
    put(workspace.root, {"Archive/a.md": "first", "Bills/b.md": "second"})
    more = call("amend", reads=["../Bills"], reason="It is there")
    model.script(
        define=[[definition(), plan([], reads=["../Archive"])]],
        execute=[finish(), [read("../Archive/a.md"), read("../Bills/b.md")], [more, read("../Bills/b.md")]],
    )
    assert (await person.run()).status == "needs-approval"
    await person.approve()
    waiting = (await person.reply("And the bills?")).waiting
    assert [other.path for other in waiting.other_folders] == ["Archive", "Bills"] and "read" in waiting.title
    assert "first" in model.results_so_far()[-2] and "is outside" in model.results_so_far()[-1]
    assert (await person.approve()).status == "done" and "second" in model.results("execute")[-1]["content"]
    assert "Reads: `../Archive`, `../Bills`" in person.record.read_text() and "changed_words" not in sent(model)


async def test_links_follow_a_move_that_an_amendment_allows(person, model, workspace):
    put(workspace.root, {"Trip/a.pdf": PDF, "index.md": "[it](Trip/a.pdf)\n"})
    more = call("amend", writes=["a.pdf", "../Taxes/"], reason="To file it")
    model.script(execute=[[more, call("move", **moves(("a.pdf", "../Taxes/"))), finish()]])
    assert "moved a.pdf → ../Taxes/a.pdf" in (await person.run_approved()).waiting.changes
    assert (await person.approve()).status == "done" and len(model.requests["execute"]) == 1
    assert files_in(workspace.root) == {"Taxes/a.pdf": PDF, "index.md": b"[it](Taxes/a.pdf)\n"}


async def test_a_standing_approval_covers_the_folders_that_it_was_given_for(person, model, workspace):
    model.script(plan=[plan(["../Log/*.md"])], execute=[finish(), [write("../Log/a.md"), write("../Other/a.md")]])
    routine = await Routine.start(person, repeat="daily")
    began = await occurrences.begin(
        workspace, routine.ref, datetime.combine(routine.day + timedelta(1), time(9)).timestamp()
    )
    person.todo = await todos.find(workspace, began.removeprefix("began "), workspace.root)
    assert (await person.wait()).status == "done" and files_in(workspace.root) == {"Log/a.md": b"socks\n"}


async def test_only_the_names_of_plain_folders_can_be_learned(workspace, home):
    names = ["Taxes/2026/a.md", "Diary/a.md", ".config/a", "Inner/a.md", "top.md", "pages/a/b"]
    put(workspace.root, dict.fromkeys(names, "") | {".fabrignore": "Diary"})
    Workspace.create(workspace.root / "Inner", home)
    bench = await Bench.make(workspace, writes=None)
    assert (await bench.is_refused("list_dir", path="..")).endswith("The folders there: ../Taxes/")
    there, missing = [await bench.is_refused("list_dir", path=path) for path in ("../Taxes", "../Nones")]
    assert there.replace("Taxes", "Nones") == missing
    assert "folders there" not in await bench.is_refused("list_dir", path="../..")


async def test_the_usual_rules_hold_in_an_approved_folder(workspace, home):
    secret = dict.fromkeys(("A/.env", "A/diary.md", "B/b.md", "A-old/a.md", "top.md", "C/c.md"), "SECRET")
    put(
        workspace.root,
        secret | {"A/.fabrignore": "diary.md", "A/AGENTS.md": "x", "A/Inner/pages/p/a": "", "R/r.md": "r"},
    )
    Workspace.create(workspace.root / "A/Inner", home)
    await todos.add(workspace, Location("A"), "Other")
    (workspace.root / "A/out").symlink_to("../B")
    (workspace.root / "Alias").symlink_to("C")
    bench = await bench_reaching(workspace, writes=["../A/**", "../Alias", "**"], reads=["../R"])
    before = tree_of(workspace.root)
    for path in ("A/.env", "A/diary.md", "A/out/b.md", "A/../B/b.md", "A-old/a.md", "top.md", "Alias/c.md"):
        await bench.is_refused("read_file", path=f"../{path}")
        await bench.is_refused("move", **moves((f"../{path}", "taken")))
    for path in (
        "A/Other.todo.md",
        "A/AGENTS.md",
        "A/.fabrignore",
        "A/Inner/pages/p/a",
        "A/Inner/.fabr/README",
        "R/r.md",
    ):
        await bench.is_refused("trash", paths=[f"../{path}"])
    for path in ("..", "../A"):
        await bench.is_refused("trash", paths=[path])
        assert (await bench.does("search", pattern="SECRET", path=path)).startswith("0 hits")
    assert "../R/r.md:1" in await bench.does("search", pattern="^r$", path="../R")
    assert tree_of(workspace.root) == before


async def test_an_approved_file_opens_nothing_beside_it(workspace):
    put(
        workspace.root,
        {"tax/scan.pdf": PDF, "tax/other.pdf": PDF, "Taxes/2026/scan2.pdf": "", "Taxes/2026/other.pdf": ""},
    )
    bench = await bench_reaching(workspace, writes=["**", "../Taxes/2026/scan.pdf"])
    assert "scan2" not in await bench.is_refused("read_file", path="../Taxes/2026/scan.pdf")
    assert "scan2" not in await bench.does("list_dir", path="../Taxes", recursive=True)
    assert "exists" not in await bench.is_refused("move", **moves(("other.pdf", "../Taxes/2026/")))
    await bench.is_refused("move", **moves(("../Taxes", "mine")))
    await bench.does("move", **moves(("scan.pdf", "../Taxes/2026/")))
    assert (await bench.undo("../Taxes/2026/*")).changes == ["moved ../Taxes/2026/scan.pdf → scan.pdf"]


async def test_for_each_finds_only_what_is_approved(workspace):
    put(workspace.root, {"Notes/2026/a.md": "", "Notes/2025/b.md": "", "Notes/c.md": ""})
    bench = await bench_reaching(workspace, reads=["../Notes/2026"])
    matches = Matches(await transitions.checked_boundary(bench.task))
    await matches.add("../Notes/**/*.md")
    assert list(matches.sizes) == ["../Notes/2026/a.md"] and not matches.remarks


async def test_a_command_gets_the_approved_folders_and_nothing_around_them(workspace, monkeypatch):
    monkeypatch.delenv("FABR_CAPABILITIES")
    put(workspace.root, {"Taxes/2026/a.md": "seen", "Taxes/2026/.env": "SECRET", "Taxes/2025/a.md": "SECRET"})
    put(workspace.root, {"Archive/b.md": "kept", "top.md": "SECRET", ".gitignore": "Taxes", "tax/a.txt": "a"})
    make_repository(workspace.root)
    bench = await bench_reaching(workspace, ["**", "../Taxes/2026"], ["../Archive"], requires=["shell"])
    seen = await bench.does("run_command", command="cd $SOURCES/_workspace; grep -R . .; git log -p; true")
    assert "seen" in seen and "kept" in seen and "SECRET" not in seen and "2025" not in seen
    await bench.does("run_command", command="cp a.txt $SOURCES/_workspace/Taxes/2026/")
    assert "not under `Writes:`" in await bench.is_refused("run_command", command="rm $SOURCES/_workspace/Archive/b.md")
    assert (workspace.root / "Taxes/2026/a.txt").read_text() == "a" and (workspace.root / "Archive/b.md").exists()


@pytest.mark.bubblewrap
async def test_a_command_finds_an_approved_folder_by_its_relative_path(workspace, monkeypatch):
    monkeypatch.delenv("FABR_CAPABILITIES")
    put(workspace.root, {"Archive/b.md": "kept"})
    bench = await bench_reaching(workspace, reads=["../Archive"], requires=["shell"])
    assert "kept" in await bench.does("run_command", command="cat ../Archive/b.md")


async def test_a_command_loses_a_folder_with_its_approval(workspace, monkeypatch):
    monkeypatch.delenv("FABR_CAPABILITIES")
    put(workspace.root, {"Archive/b.md": "before", "Bills/c.md": "after"})
    bench, command = (
        await bench_reaching(workspace, reads=["../Archive"], requires=["shell"]),
        "grep -R . $SOURCES/_workspace/",
    )
    assert "before" in await bench.does("run_command", command=command)
    bench.approve([], requires=["shell"], reads=["../Bills"])
    seen = await bench.does("run_command", command=command)
    assert "after" in seen and "before" not in seen


@pytest.mark.parametrize("folder", [Location(), Location("a/b", "box")])
def test_no_plan_leads_out_of_the_workspace(folder):
    contract = Contract(Definition(""), Plan("Reads: ../x\nWrites: none"), folder)
    with pytest.raises(MalformedRecord, match="not in the workspace"):
        _ = contract.other_folders
