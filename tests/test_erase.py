"""`fabr erase`, and `forget` in what the ledger holds."""

import asyncio
import subprocess
import time
import zlib
from datetime import date, timedelta

import pytest
from temporalio.service import RPCError

from fabr.agent import gather
from fabr.client import memory
from fabr.client.files import versions
from fabr.client.tasks import erasure
from fabr.core.digests import digest_of
from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.core.memory_entry import Said
from fabr.core.status import Status
from fabr.engine import engine, schedules
from fabr.home.blobs import Blobs
from fabr.ledger import erasures
from fabr.ledger.database import Database
from fabr.ledger.events import EventKind
from fabr.ledger.redactions import Redactions
from fabr.ledger.spend import Spend
from fabr.ledger.tasks import COMMAND_NOTE
from fabr.memory import stated_log
from fabr.pages import approvals, log
from fabr.pages.page import Page
from fabr.system import stamps
from fabr.tasks import person_words
from fabr.todos import catalog
from fabr.workspace import approved_folders
from tests.support import pages
from tests.support.bench import Bench, moves
from tests.support.model import Hold, call, finish, plan, read, text, write
from tests.support.person import put, reached, tree_of

MARK = "zq7kumquat"


def holding(home, mark=MARK):
    """The files whose name or bytes have it. Another process reads them, because closing a file ends its locks."""
    grep = subprocess.run(["grep", "-rlai", mark, home.path], capture_output=True, text=True)
    found = [*grep.stdout.split(), *map(str, home.path.rglob(f"*{mark}*"))]
    revisions = home.ledger.file.column("SELECT text FROM revisions UNION SELECT original FROM revisions")
    found += ["a revision" for data in revisions if data and mark.encode() in zlib.decompress(data)]
    versions = [name for name in home.blobs.sizes() if home.blobs.has(name)]
    return found + [f"version {name}" for name in versions if mark.encode() in home.blobs.open(name).read()]


async def erase(bench):
    await erasure.erase(bench.task.workspace, bench.todo.id, print)


def test_erase_knows_every_table(home):
    tables = home.ledger.file.column("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*'")
    assert sorted(tables) == sorted([*erasures.ROWS_OF_A_TASK, *erasures.OTHER_TRACES, *erasures.WITHOUT_TASKS])


@pytest.mark.slow
@pytest.mark.parametrize("is_running", [True, False])
def test_a_marker_is_in_no_byte_of_the_home(terminal, model, workspace, is_running):
    name = f"{MARK} letter.txt"
    put(workspace.root, {f"Clinic {MARK}/{name}": f"Result: {MARK}\n", "Shop/list.md": "milk\n"})
    model.script(
        plan=[plan(writes=["**"])],
        execute=[
            [text(f"I read {MARK}."), read(name)],
            call("for_each", paths=["*.txt"], instruction=f"Find {MARK}"),
            write(name, f"{MARK} again\n"),
            finish(f"It says {MARK}."),
        ],
    )
    notes = f"Any letter to the shop must mention {MARK}"
    private = terminal.json("add", f"Sum up the {MARK} letter", "--in", f"Clinic {MARK}", "--notes", notes)["id"]
    terminal.run("run", private, "--yes")
    assert terminal.json("wait", private)["status"] == "done"
    model.script(execute=[read("list.md"), write("list.md", "milk\nsocks\n"), finish()])
    other = terminal.json("add", "Sum up the letter to the shop", "--in", "Shop")["id"]
    terminal.run("run", other)
    terminal.run("wait", other)
    assert MARK in model.brief("define")  # It was recalled.
    assert any("temporal-" in path for path in holding(workspace.home))
    files, spent = tree_of(workspace.root), workspace.ledger.spend.today()
    if not is_running:
        terminal.run("down")

    assert not terminal.json("erase", private, "--dry-run")["erased"] and holding(workspace.home)
    said = terminal.run("erase", private).stdout
    assert "no longer be undone" in said and name in said
    assert not holding(workspace.home)
    assert bool(engine.endpoint(workspace.home)) == is_running
    assert tree_of(workspace.root) == files and workspace.ledger.spend.today() == spent > 0

    terminal.run("approve", other)
    assert terminal.json("wait", other)["status"] == "done"
    assert {todo["id"]: todo["status"] for todo in terminal.json("list", "--all")} == {private: "done", other: "done"}
    terminal.run("show", private)
    assert "has not been run" in terminal.fails("undo", private)
    terminal.run("undo", other)
    assert (workspace.root / "Shop/list.md").read_text() == "milk\n"
    assert not holding(workspace.home)
    next(workspace.root.glob("Clinic*/*.todo.md")).unlink()
    assert terminal.json("erase", private, "--yes")["erased"]


@pytest.mark.slow
def test_a_routine_goes_with_its_occurrences_and_its_schedule(terminal, model, workspace):
    routine = terminal.json("add", f"File {MARK}", "--repeat", "weekly", "--when", "*.txt")["id"]
    terminal.run("run", routine)
    terminal.run("wait", routine)
    terminal.run("approve", routine, "--standing", "--until", str(date.today() + timedelta(30)))
    terminal.run("wait", routine)
    model.script(execute=[hold := Hold(finish())])
    put(workspace.root, {f"{MARK}.txt": MARK})
    assert hold.reached.wait(60)
    erased = terminal.json("erase", routine)
    hold.release.set()
    assert len(erased["occurrences"]) == 1 and len(erased["cancels"]) == 2
    assert [todo["status"] for todo in terminal.json("list", "--all")] == ["cancelled"] * 2

    async def left():
        client = (await engine.connect(engine.endpoint(workspace.home))).client
        return [one async for one in client.list_workflows()] + [one async for one in await client.list_schedules()]

    assert not asyncio.run(left()) and not holding(workspace.home)
    assert len(terminal.json("erase", routine)["occurrences"]) == 0


@pytest.mark.slow
async def test_an_outside_server_is_asked_to_delete_the_workflows(person):
    await person.add(repeat="weekly")
    await person.run_approved()
    client, ref = person.connection.client, person.task.ref
    await erasure.erase(person.workspace, person.todo.id, print)
    for handle in (person.handle, client.get_schedule_handle(schedules.schedule_id(ref))):
        with pytest.raises(RPCError, match="not found"):
            async with asyncio.timeout(120):
                while await handle.describe():
                    await asyncio.sleep(0.2)


async def test_other_tasks_are_undone_rightly_through_an_erased_tasks_changes(workspace):
    put(workspace.root, {"tax/old/a.md": "1\n2\n3\n4\n5\n", f"tax/{MARK}.md": MARK, "tax/b.md": "b\n"})
    first, erased, last = [await Bench.make(workspace, title=title) for title in ("First", MARK, "Last")]
    await first.rewrites("old/a.md", "one\n2\n3\n4\n5\n")
    await first.rewrites("b.md", "first's\n")
    await erased.rewrites("old/a.md", "one\n2\nthree\n4\n5\n")
    await erased.does("move", **moves(("old", "new"), (f"{MARK}.md", f"{MARK} 2.md")))
    await erased.does("move", **moves(("new/a.md", "new/c.md")))
    await erased.does("trash", paths=["b.md", f"{MARK} 2.md"])
    await erased.does("write_file", path="b.md", content="first's\nbut another file\n")
    await last.rewrites("new/c.md", "one\n2\nthree\n4\nfive\n")
    await erase(erased)
    assert not holding(workspace.home)
    assert await versions.of(workspace, Location("tax/new/c.md"))
    await first.undo()
    assert (first.folder / "new/c.md").read_text() == "1\n2\nthree\n4\nfive\n"
    assert (first.folder / "b.md").read_text() == "first's\nbut another file\n"
    await last.undo()
    assert (first.folder / "new/c.md").read_text() == "1\n2\nthree\n4\n5\n"


async def test_the_record_stays_and_is_not_indexed_again(workspace, monkeypatch):
    monkeypatch.setattr(stamps, "_COARSEST_TICK_NS", 0)
    put(workspace.root, {"tax/a.md": "a"})
    bench = await Bench.make(workspace, title=MARK)
    await bench.task.live.save(lambda record: record.with_status(Status.DONE))
    workspace.ledger.tasks.set_status(bench.task.ref, Status.DONE)
    await asyncio.sleep(0.05)
    await catalog.scan(workspace)
    assert any("/index/" in path for path in holding(workspace.home))
    await erase(bench)
    assert [todo.title for todo in await catalog.scan(workspace)] == [MARK] and not holding(workspace.home)


async def test_no_folder_of_an_erased_task_is_indexed_again(workspace, monkeypatch):
    monkeypatch.setattr(stamps, "_COARSEST_TICK_NS", 0)
    put(workspace.root, {f"Health/{MARK}/a.md": "a", "Shop/Week/a.md": "a"})
    bench, other = await Bench.make(workspace, f"Health/{MARK}"), await Bench.make(workspace, "Shop/Week")
    await bench.does("write_file", path=f"Made {MARK}/b.md", content="b")
    await asyncio.sleep(0.05)
    await catalog.scan(workspace)
    assert any("/index/" in path for path in holding(workspace.home))
    await erase(bench)
    assert len(await catalog.scan(workspace)) == 2 and not holding(workspace.home)

    (workspace.root / bench.todo.location.path).unlink()
    (workspace.root / "Shop").rename(workspace.root / "Store")
    await asyncio.sleep(0.05)
    assert [todo.location.path for todo in await catalog.scan(workspace)] == [f"Store/Week/{other.todo.location.name}"]
    assert not holding(workspace.home)


async def test_an_unsaved_edit_a_lapsed_setting_and_the_log_of_pages_keep_no_name(workspace):
    put(workspace.root, {f"{MARK}/a.md": "a", "tax/a.md": "a"})
    bench, other = await Bench.make(workspace, MARK, title=MARK), await Bench.make(workspace)
    for one in (bench, other):
        approved_folders.switch(workspace, one.todo.location.parent, on=True)
        copy = workspace.home.folder("editing", one.todo.id) / one.todo.location.name
        copy.write_bytes((workspace.root / one.todo.location.path).read_bytes())
    log.add(workspace, "board", "refresh", error=f"A task has changed {MARK}/run.py")
    bench.folder.rename(workspace.root / "Old")
    await erase(bench)
    assert not holding(workspace.home)
    assert copy.exists() and approved_folders.listed(workspace) == [Location("tax")]


async def test_those_who_follow_the_ledger_miss_nothing_after_an_erase(workspace):
    put(workspace.root, {"tax/a.md": "a"})
    other, erased = await Bench.make(workspace), await Bench.make(workspace)
    await erased.rewrites("a.md", "b")
    mark, seq = workspace.ledger.events.mark(), workspace.ledger.journal.settled_up_to()
    await erase(erased)
    await other.does("write_file", path="c.md", content="c")
    other.task.tell(EventKind.STORY, "More")
    assert workspace.ledger.events.tasks_since(mark) >= {other.task.ref.key, erased.task.ref.key}
    assert [entry.change.location.name for entry in workspace.ledger.journal.after(seq)] == ["c.md"]


@pytest.mark.parametrize(
    "step", [(stated_log, "remove"), (Blobs, "drop"), (erasures.Erasures, "_delete"), (Database, "compact")]
)
async def test_an_erase_that_is_cut_short_can_be_run_again(workspace, monkeypatch, step):
    put(workspace.root, {f"tax/{MARK}.md": MARK})
    bench = await Bench.make(workspace, title=MARK)
    await person_words.keep(bench.task, Said.TITLE, MARK)
    await bench.rewrites(f"{MARK}.md", f"{MARK} 2")
    await bench.is_refused("write_file", path="../outside.md", content=f"{MARK} 3")
    put(workspace.home.path, {"logs/worker.old.log": MARK, "engine/broken-1/temporal-1.7.0.sqlite": MARK})
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(*step, lambda *_: 1 / 0)
        await erase(bench)
    await erase(bench)
    assert not holding(workspace.home) and not await stated_log.read(workspace)


async def test_erasing_a_task_does_not_bring_back_an_approval_that_it_ended(workspace):
    put(workspace.root, {"Trip/refresh.py": "print('{}')", "tax/a.md": "a"})
    pages.make_page(workspace, projectId="Trip", refresh={"cron": "@daily", "script": "Trip/refresh.py"})
    await pages.approve(workspace)
    harmless, bench = await Bench.make(workspace), await Bench.make(workspace, "Trip")
    await harmless.rewrites("a.md", "b")
    await erase(harmless)
    await approvals.for_refresh(await Page.read(workspace, "board"))
    await bench.does("write_file", path="os_patch.py", content="print('changed')")
    with pytest.raises(FabrError, match="A task has changed"):
        await approvals.for_refresh(await Page.read(workspace, "board"))
    await erase(bench)
    with pytest.raises(FabrError, match="not approved"):
        await approvals.for_refresh(await Page.read(workspace, "board"))


async def test_a_version_that_another_task_stores_during_an_erase_stays(workspace, monkeypatch):
    (_, erased), sizes, arrived = [await Bench.make(workspace) for _ in range(2)], Blobs.sizes, []

    def one_arrives_after_each_look(blobs, *arguments, **options):
        found = sizes(blobs, *arguments, **options)
        time.sleep(0.02)  # A file's time is coarser than the clock.
        arrived.append(workspace.home.folder("blobs") / digest_of(bytes(len(arrived))))
        arrived[-1].write_bytes(bytes(len(arrived) - 1))
        return found

    monkeypatch.setattr(Blobs, "sizes", one_arrives_after_each_look)
    await erase(erased)
    assert arrived and all(file.exists() for file in arrived)


async def test_what_a_command_gave_goes_while_another_task_is_at_work(workspace, monkeypatch):
    _, erased = await Bench.make(workspace), await Bench.make(workspace)
    monkeypatch.setattr(Spend, "last_call_at", lambda *_: time.time() - 60)
    unsaved = await workspace.home.blobs.keep(MARK.encode())
    workspace.ledger.tasks.note(erased.task.at, f"{COMMAND_NOTE}1", {"wanted": [{"after": unsaved}]})
    await erase(erased)
    assert not holding(workspace.home)


async def test_another_task_loses_only_the_entries_that_it_was_given_and_all_of_those(workspace):
    put(workspace.root, {"tax/a.md": "paid: yes"})
    other, erased = await Bench.make(workspace), await Bench.make(workspace, title=f"{MARK} {'long ' * 20}title")
    await person_words.keep(erased.task, Said.TITLE, erased.todo.title)
    await person_words.keep(erased.task, Said.ANSWER, "yes", "Shall I?")
    await person_words.keep(erased.task, Said.ANSWER, "The blue one", f"Which {MARK}?")
    given = (await stated_log.read(workspace))[-1]
    workspace.ledger.tasks.note(other.task.at, "recalled", [given.id])
    opening = await gather.earlier_words(workspace, [given], "tax")
    assert opening.count(MARK) == 2
    workspace.ledger.file.run("UPDATE conversations SET opening = ?", opening)
    await other.does("read_file", path="a.md")
    await erase(erased)
    assert "paid: yes" in workspace.ledger.conversations.results(other.task.at, 1)[0].text
    assert not holding(workspace.home)


async def test_a_forget_that_is_cut_short_can_be_run_again(workspace, monkeypatch):
    put(workspace.root, {"tax/a.md": MARK})
    await memory.remember(workspace, Location(), MARK)
    await (await Bench.make(workspace)).does("read_file", path="a.md")
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(Redactions, "of_transcript", lambda *_: 1 / 0)
        await forget(workspace, MARK)
    await forget(workspace, MARK)
    assert not holding(workspace.home)


async def forget(workspace, words):
    return await memory.forget(workspace, await memory.matching(workspace, words))


async def test_forgotten_words_leave_the_transcripts_of_an_ended_task_and_it_can_be_followed_up(person, model, use):
    rule = f'Say "café {MARK}"\nand nothing else'
    await memory.remember(person.workspace, Location(), rule)
    model.script(execute=[[text(f"The rule: {' '.join(rule.split())}"), write(), finish(f"I followed {rule}")]])
    assert (await person.run_approved()).status == "done"
    assert not await forget(person.workspace, MARK)
    assert not holding(person.workspace.home)
    model.received.clear()
    assert (await person.reply("Once more")).status == "done"
    assert MARK not in str([request.body for request in model.received])


async def test_a_reply_that_is_on_its_way_when_words_are_forgotten_is_asked_for_again(person, model):
    await memory.remember(person.workspace, Location(), f"My code is {MARK}")
    model.script(execute=[hold := Hold([text(f"I know {MARK}"), write("list.md", MARK)]), write()])
    await person.run()
    await person.approve(wait=False)
    await reached(hold)
    await forget(person.workspace, MARK)
    model.received.clear()
    hold.release.set()
    assert (await person.wait()).status == "done" and (person.folder / "list.md").read_text() == "socks\n"
    assert MARK not in str([request.body for request in model.received]) and not holding(person.workspace.home)


async def test_a_short_word_is_forgotten_only_where_it_was_given_and_changes_no_waiting_call(workspace):
    put(workspace.root, {"tax/a.md": "text", "Trip/a.md": "text"})
    given, other = await Bench.make(workspace), await Bench.make(workspace, "Trip")
    await memory.remember(workspace, Location("tax"), "text")
    for bench in (given, other):
        await bench.does("read_file", path="a.md")
    given.store_call("write_file", path="b.md", content="text")
    await forget(workspace, "text")
    [[cleared], [kept]] = (workspace.ledger.conversations.results(bench.task.at, 1) for bench in (given, other))
    assert "[forgotten]" in cleared.text and "text" in kept.text
    await given.use()
    assert (given.folder / "b.md").read_text() == "text"
