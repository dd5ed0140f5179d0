"""Routines that fire when files land."""

import asyncio
import os
import re
import shutil
import signal
import time
from datetime import date, timedelta

import pytest

from fabr.client import sources
from fabr.client.files import file_actions, trash, versions
from fabr.client.notes.library import Library
from fabr.client.tasks import record_fields, standing_approvals, todos
from fabr.core.changes import Action, Change
from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.core.status import Status
from fabr.core.when import When
from fabr.engine import workers
from fabr.engine.feed import News
from fabr.records.record import Record
from fabr.tasks import occurrences, record_edits, routines
from fabr.tasks.arrivals import handover, lookout
from fabr.tasks.task import Task
from fabr.todos import catalog
from fabr.worker.arrival_watcher import ArrivalWatcher
from fabr.workspace import user_edits
from tests.support.bench import Bench, moves
from tests.support.model import call, definition, finish, plan
from tests.support.person import Person, eventually, put

NEXT_YEAR = date.today() + timedelta(365)
LONG_AGO = (1e9, 1e9)
INBOX = Location("Inbox")


def landed_in(request):
    found = re.search("<landed_files>\n(.*?)\n</landed_files>", request["messages"][0]["content"][0]["text"], re.S)
    return found[1].split("\n") if found else []


def file_them(request):
    pairs = [(name, f"Filed/{name}") for name in landed_in(request)]
    return [call("move", **moves(*pairs)), finish()] if pairs else finish()


def script_filing(model):
    model.script(define=[[definition(["Each is filed"]), plan(["*.txt", "Filed/**"])]], execute=[file_them] * 20)


@pytest.mark.parametrize(
    ("pattern", "taken", "left"),
    [
        ("*.pdf", ["a.pdf", "Scan.PDF"], ["in/a.pdf", ".a.pdf", "a.pdf.crdownload", "~$a.pdf"]),
        ("**/*.{jpg,png}", ["a.jpg", "x/y/b.PNG"], ["a.gif", ".hidden/a.jpg"]),
        ("./Scans/", ["scans/a.pdf", "Scans/2027/b"], ["Scans/a.part", "Scans/a~", "Scans/Do.todo.md", "b.pdf"]),
        ("IMG_[0-9]*", ["IMG_1.jpg", "IMG_[0-9].jpg"], ["IMG_a.jpg"]),
    ],
)
def test_what_a_pattern_means(pattern, taken, left):
    assert [path for path in taken + left if When(pattern).matches(path)] == taken


@pytest.mark.parametrize("pattern", ["../*.pdf", "/tmp/*", "~/Downloads/*", "@nas/*.pdf", "{1..99999}", "{a,b}" * 9])
async def test_a_bad_pattern_adds_no_todo(workspace, pattern):
    with pytest.raises(FabrError, match="`when:` cannot be used"):
        await todos.add(workspace, Location(), "File", when=pattern)
    assert not list(workspace.root.glob("*.md"))


def test_a_pattern_needs_no_quotes_and_no_other_machine_is_watched():
    record = Record("---\nwhen: *.pdf\ntitle: File\n---\n").with_field("status", "todo")
    assert record.when.text == "*.pdf" and record.with_field("when", "*.jpg").when.text == "*.jpg"
    problem = catalog.describe(Location("File.todo.md", "nas"), record.encode()).problem
    assert "another machine" in str(problem)


class Folder:
    """A routine's folder and its lookout, with no engine and no waiting."""

    @classmethod
    async def make(cls, workspace, pattern="**/*.txt"):
        self, bench = cls(), await Bench.make(workspace, "Inbox")
        self.workspace, self.bench, self.path, self.ref = workspace, bench, bench.folder, bench.task.ref
        put(self.path, {"old.txt": "was there"})
        await record_fields.set_fields(workspace, bench.todo, {"when": pattern})
        handover.begin(bench.task, await handover.already_there(workspace, Location("Inbox"), When(pattern)))
        routines.follow(bench.task, await bench.task.record())
        return self

    async def landed(self):
        """As after a restart. What it returns is handed over."""
        watches, looking = self.workspace.ledger.watches, lookout.Lookout(self.workspace)
        for _ in range(2):
            await looking.look(watches.get(self.ref))
        watches.give(self.ref, looking.ready, self.ref)
        return looking.ready


@pytest.fixture
async def inbox(workspace, monkeypatch):
    monkeypatch.setattr(lookout, "QUIET_SECONDS", 0)
    return await Folder.make(workspace)


async def test_a_file_lands_once_whatever_its_date_and_however_it_is_touched(inbox, tmp_path):
    assert handover.given_to(inbox.bench.task) == ["old.txt"] and await inbox.landed() == []
    put(tmp_path, {"dated.txt": "dated"})
    os.utime(tmp_path / "dated.txt", LONG_AGO)
    (tmp_path / "dated.txt").rename(inbox.path / "dated.txt")
    put(inbox.path, {"deep/er/B.TXT": "b", "caf\udce9.txt": "latin"})
    assert await inbox.landed() == ["caf\udce9.txt", "dated.txt", "deep/er/B.TXT"]

    (inbox.path / "dated.txt").touch()
    (inbox.path / "deep").rename(inbox.path / "shallow")
    with (inbox.path / "old.txt").open("a") as file:
        file.write(", and grew")
    assert await inbox.landed() == []
    stamp = inbox.workspace.ledger.stamp()
    assert await inbox.landed() == [] and inbox.workspace.ledger.stamp() == stamp


async def test_a_file_is_noticed_without_file_events(inbox):
    watcher, watches = ArrivalWatcher(inbox.workspace), inbox.workspace.ledger.watches
    while await watcher.follow(News()):
        await asyncio.sleep(0.01)
    put(inbox.path, {"mounted/new.txt": "new"})
    async with asyncio.timeout(10):
        while not watches.waiting(inbox.ref):
            await watcher.follow(News(is_slow_poll=True))
            await asyncio.sleep(0.01)
    assert watcher.folders() == ["Inbox", "Inbox/mounted"]


async def test_a_new_file_under_a_used_name_lands(inbox):
    (inbox.path / "old.txt").rename(inbox.path / "older.txt")
    put(inbox.path, {"old.txt": "was there"})
    assert await inbox.landed() == ["old.txt"]
    put(inbox.path, {"old.txt": "written over"})
    assert await inbox.landed() == ["old.txt"]
    await inbox.bench.does("move", **moves(("old.txt", "Filed/old.txt")))
    put(inbox.path, {"old.txt": "written over"})
    assert await inbox.landed() == ["old.txt"]


async def test_an_edit_is_no_new_file_but_another_scan_is(workspace, monkeypatch):
    def scan(middle):
        return b"%PDF" + b" " * 100_000 + middle * 100_000 + b" " * 100_000

    def save_as_an_editor_does(name, content):
        put(inbox.path, {".draft": content})
        (inbox.path / ".draft").replace(inbox.path / name)

    monkeypatch.setattr(lookout, "QUIET_SECONDS", 0)
    inbox, note = await Folder.make(workspace, "*"), "".join(f"Line {number}\n" for number in range(200))
    put(inbox.path, {"note.md": note, "scan.pdf": scan(b"a"), "bank.csv": "sum\nEUR\n1\n"})
    assert await inbox.landed() == ["bank.csv", "note.md", "scan.pdf"]
    put(inbox.path, {"note.md": note.replace("Line 7", "Row 7")})
    save_as_an_editor_does("scan.pdf", scan(b"a") + b"an annotation")
    assert await inbox.landed() == []
    save_as_an_editor_does("note.md", "A heading\r\n" + note[200:].replace("\n", "\r\n"))
    assert await inbox.landed() == []
    put(inbox.path, {"note.md": "A heading\nAll else is new\n", "bank.csv": "sum\nEUR\n2\n"})
    put(inbox.path, {"scan.pdf": scan(b"b") + b"an annotation"})
    assert await inbox.landed() == ["bank.csv", "note.md", "scan.pdf"]
    shutil.copy2(inbox.path / "scan.pdf", inbox.path / "twin.pdf")
    assert await inbox.landed() == ["twin.pdf"]


async def test_a_landed_file_is_not_lost_if_fabr_edits_or_renames_it_before_a_look(inbox):
    library = Library(inbox.workspace)
    put(inbox.path, {"edited.txt": "landed", "named.txt": "landed too", "other.md": "no match"})
    for name in ("edited.txt", "old.txt"):
        await inbox.bench.rewrites(name, f"Fabr's {name}")
    for old, new in [("named.txt", "renamed.txt"), ("old.txt", "older.txt"), ("other.md", "other.txt")]:
        await user_edits.make(inbox.workspace, [Change(Action.MOVE, INBOX / old, destination=INBOX / new)])
    await file_actions.create(library, INBOX / "own.txt", None)
    await inbox.bench.rewrites("own.txt", "made and edited")
    assert await inbox.landed() == ["edited.txt", "renamed.txt"]


@pytest.mark.parametrize("looks_between", [True, False])
async def test_nothing_fires_that_comes_from_a_source_a_version_or_the_trash(inbox, tmp_path, looks_between):
    workspace, old = inbox.workspace, INBOX / "old.txt"
    put(tmp_path, {"disk/far.txt": "far", "disk/Box/boxed.txt": "boxed"})
    await sources.add(workspace, "disk", tmp_path / "disk")
    other = await Bench.make(workspace, "Desk", ["../Inbox/**", "@disk/**"], title="Fetch from @disk")

    async def restore_from_trash():
        await trash.restore(workspace, (await trash.contents(workspace))[0].id)

    for step in [
        lambda: other.does("move", **moves(("@disk/far.txt", "../Inbox/"), ("@disk/Box", "../Inbox/"))),
        lambda: other.rewrites("../Inbox/Box/boxed.txt", "edited"),
        lambda: other.does("move", **moves(("../Inbox/old.txt", "@disk/"))),
        other.undo,
        other.restore,
        other.undo,
        lambda: user_edits.write(workspace, old, b"was there", b"typed in the app"),
        lambda: versions.restore(workspace, old, None),
        lambda: file_actions.trash(workspace, old),
        restore_from_trash,
    ]:
        await step()
        assert not looks_between or await inbox.landed() == []
    assert (inbox.path / "old.txt").read_text() == "was there" and await inbox.landed() == []


async def test_what_a_command_makes_does_not_fire(inbox, monkeypatch):
    monkeypatch.delenv("FABR_CAPABILITIES")
    inbox.bench.approve(["**"], requires=["shell"])
    await inbox.bench.does("run_command", command="mkdir Out; cp old.txt Out/copy.txt; echo other > old.txt")
    assert (inbox.path / "Out/copy.txt").exists() and await inbox.landed() == []


@pytest.mark.parametrize(
    ("when", "writes", "shown"),
    [
        ("*.pdf", ["*.pdf", "Notes/*.md", "a.pdf", "Filed/**"], ["*.pdf", "*.PDF", "Notes/*.md", "a.pdf", "Filed/**"]),
        ("*.{JPG,png}", ["../All/*.JPG"], ["../All/*.JPG", "../All/*.jpg"]),
        ("Scans/**", ["Scans/*.pdf"], ["Scans/*.pdf", "Scans/*.PDF"]),
    ],
)
def test_a_plan_names_an_ending_in_both_cases(when, writes, shown):
    assert When(when).in_both_cases(writes) == shown


async def test_an_unfinished_or_private_file_does_not_land(inbox):
    put(inbox.path, {".fabrignore": "secret*", ".gitignore": "built/", "secret.txt": "x", "built/a.txt": "x"})
    put(inbox.path, {"fox.txt": "", "fox.txt.part": "half", "chrome.txt.crdownload": "half", "~$lock.txt": "x"})
    put(inbox.path, {"lfs.txt": f"version https://git-lfs.github.com/spec/v1\noid sha256:{'a' * 64}\nsize 123\n"})
    (inbox.path / "link.txt").symlink_to("old.txt")
    with (inbox.path / "slow.txt").open("w") as slow:
        print("half", file=slow, flush=True)
        assert await inbox.landed() == []
    (inbox.path / "fox.txt.part").rename(inbox.path / "fox.txt")
    (inbox.path / "chrome.txt.crdownload").rename(inbox.path / "chrome.txt")
    assert await inbox.landed() == ["chrome.txt", "fox.txt", "slow.txt"]


async def test_no_journalled_change_fires(inbox):
    workspace, other = inbox.workspace, await Bench.make(inbox.workspace, "", title="Another")
    put(workspace.root, {"far.txt": "far", "Box/boxed.txt": "boxed"})
    await other.does("write_file", path="Inbox/made.txt", content="made")
    await other.does("move", **moves(("far.txt", "Inbox/far.txt"), ("Box", "Inbox/Box"), ("Inbox/old.txt", "old.txt")))
    await file_actions.create(Library(workspace), Location("Inbox/in the app.txt"), None)
    put(inbox.path, {"Box/mine.txt": "mine"})
    assert await inbox.landed() == ["Box/mine.txt"]
    await other.rewrites("Inbox/Box/mine.txt", "edited")
    await other.does("trash", paths=["Inbox/far.txt"])
    assert await inbox.landed() == []
    await other.undo()
    assert (inbox.path / "old.txt").exists() and await inbox.landed() == []
    await other.restore()
    assert (inbox.path / "made.txt").exists() and await inbox.landed() == []


async def test_a_routine_follows_its_folder_and_takes_no_old_files_elsewhere(inbox):
    put(inbox.path, {"before the move.txt": "x"})
    moved = inbox.path.rename(inbox.path.with_name("Post"))
    await record_edits.notice(inbox.workspace, inbox.ref)
    assert await inbox.landed() == ["before the move.txt"]
    put(inbox.workspace.root, {"Desk/there.txt": "there"})
    await asyncio.sleep(0.02)
    shutil.move(moved / "Task.todo.md", moved.with_name("Desk"))
    put(inbox.workspace.root, {"Desk/later.txt": "later"})
    await record_edits.notice(inbox.workspace, inbox.ref)
    assert await inbox.landed() == ["later.txt"]


async def test_a_wider_pattern_loses_no_file_and_takes_no_old_one(inbox):
    put(inbox.path, {"unseen.txt": "landed", "old.md": "was there"})
    await asyncio.sleep(0.02)
    await record_fields.set_fields(inbox.workspace, inbox.bench.todo, {"when": "*.{txt,md}"})
    put(inbox.path, {"new.md": "landed"})
    assert await inbox.landed() == ["new.md", "unseen.txt"]


async def test_a_file_that_comes_back_from_the_cloud_does_not_land_again(inbox):
    (inbox.path / "old.txt").unlink()
    put(inbox.path, {".old.txt.icloud": "placeholder"})
    assert await inbox.landed() == []
    (inbox.path / ".old.txt.icloud").unlink()
    put(inbox.path, {"old.txt": "was there"})
    assert await inbox.landed() == []


async def test_a_scheduled_occurrence_takes_the_files_that_wait(inbox):
    workspace, ledger = inbox.workspace, inbox.workspace.ledger
    await record_fields.set_fields(workspace, inbox.bench.todo, {"repeat": "hourly"})
    ledger.tasks.set_status(inbox.ref, Status.SCHEDULED)
    put(inbox.path, {"new.txt": "new", "gone.txt": "gone", "growing.txt": "half"})
    looking = lookout.Lookout(workspace)
    for _ in range(2):
        await looking.look(ledger.watches.get(inbox.ref))
    (inbox.path / "gone.txt").unlink()
    put(inbox.path, {"growing.txt": "half, and more"})
    began = await occurrences.begin(workspace, inbox.ref, time.time())
    occurrence = Task.current(workspace, workspace.ref(began.removeprefix("began ")))
    assert handover.given_to(occurrence) == ["new.txt"]
    ledger.tasks.set_status(occurrence.ref, Status.FAILED)
    assert not await occurrences.begin_for(workspace, ledger.watches.get(inbox.ref), looking.ready)
    assert ledger.watches.left(inbox.ref) == {occurrence.ref.task: ["new.txt"]}


async def next_occurrence(person, before=None):
    def begun():
        return (latest := person.task.ledger.routines.get(person.task.ref).occurrence) != before and latest

    async with asyncio.timeout(60):
        while not begun():
            await asyncio.sleep(0.05)
    minder = Person(person.workspace, person.connection)
    minder.todo = await todos.find(person.workspace, begun(), person.folder)
    return minder


@pytest.mark.slow
async def test_occurrences_get_their_files_and_none_is_lost(person, model, monkeypatch):
    monkeypatch.setattr(lookout, "QUIET_SECONDS", 0.3)
    script_filing(model)
    put(person.folder, {"there.txt": "there", "Clone.todo.md": "---\nstatus: scheduled\nwhen: '*.txt'\n---\n"})
    await person.add("File each note", when="*.txt")
    await person.run()
    assert "Writes: *.txt, *.TXT, Filed/**" in person.record.read_text().replace("`", "")
    await standing_approvals.approve(person.workspace, person.todo, NEXT_YEAR, None, print)
    assert (await person.wait()).status == "scheduled" and (person.folder / "Filed/there.txt").exists()

    calls = len(model.received)
    put(person.folder, {"a.txt": "the text of a", "LOUD.TXT": "b"})
    first = await next_occurrence(person)
    assert (await first.wait()).status == "done" and len(model.received) == calls + 2
    assert (
        landed_in(model.requests["execute"][-1]) == landed_in(model.requests["evaluate"][-1]) == ["LOUD.TXT", "a.txt"]
    )
    assert "the text of a" in model.brief("execute") and (person.folder / "Filed/LOUD.TXT").exists()
    assert (await first.task.record()).plan.text == (await person.task.record()).plan.text
    assert "LOUD" not in (person.workspace.root / "System/stated.jsonl").read_text()

    await record_fields.set_fields(person.workspace, person.todo, {"when": "?.txt"})
    put(person.folder, {"c.txt": "c"})
    second = await next_occurrence(person, first.todo.id)
    assert (await second.wait()).status == "needs-approval", "changing `when:` ends the standing approval"
    assert "`c.txt`" in (await second.view()).waiting.message
    await person.stop("pause")
    put(person.folder, {"d.txt": "d"})
    await second.stop("cancel")
    async with asyncio.timeout(60):
        while not (view := await person.view()).files_waiting:
            await asyncio.sleep(0.05)
    assert view.files_left == {second.todo.id: ["c.txt"]}

    crashes, give = [OSError("killed after the record was made")], handover.give

    def give_or_crash(*arguments):
        give(*arguments)
        if crashes:
            raise crashes.pop()

    monkeypatch.setattr(occurrences.handover, "give", give_or_crash)
    monkeypatch.setattr("fabr.worker.arrival_watcher._RETRY_SECONDS", 0.1)
    await person.resume()
    third = await next_occurrence(person, second.todo.id)
    assert handover.given_to(third.task) == ["d.txt"] and handover.given_to(second.task) == ["c.txt"]
    assert len(list(person.folder.glob("File each note*"))) == 4


@pytest.mark.slow
def test_fifty_files_in_bursts_are_each_filed_once_and_idling_costs_nothing(terminal, model, workspace):
    script_filing(model)
    (folder := workspace.root / "Inbox").mkdir()
    names = [f"note {number:02}.txt" for number in range(50)]

    def drop(burst):
        for name in burst:
            put(folder, {name: name})
            time.sleep(0.1)

    def wait_until_filed(count):
        eventually(lambda: len(list(folder.glob("Filed/*"))) == count, 120)

    todo = terminal.json("add", "File each note", "--in", "Inbox", "--when", "*.txt")["id"]
    assert "No file matches `*.txt` yet" in terminal.run("run", todo).stdout
    terminal.run("approve", todo, "--standing", "--until", NEXT_YEAR)
    assert terminal.json("wait", todo)["status"] == "scheduled"
    with (folder / names[49]).open("w") as slow:
        print("begun", file=slow, flush=True)
        drop(names[:15])
        wait_until_filed(15)
        drop(names[15:25])
        terminal.run("down")
        drop(names[25:40])
        terminal.run("up")
        wait_until_filed(40)
        drop(names[40:49])
        [worker] = workers.living(workspace.home)
        eventually(lambda: len(list(folder.glob("*.todo.md"))) == 4)  # As the third occurrence begins.
        os.kill(worker.pid, signal.SIGKILL)
        wait_until_filed(49)
        print("ended", file=slow)
    wait_until_filed(50)
    eventually(lambda: [task["id"] for task in terminal.json("list")] == [todo])
    occurrences = [task for task in terminal.json("list", "--all") if task["id"] != todo]
    given = sorted(terminal.json("show", task["id"])["landed"] for task in occurrences)
    assert given == [names[:15], names[15:40], names[40:49], names[49:]]
    assert (folder / "Filed" / names[49]).read_text() == "begun\nended\n"

    def traces():
        records = {path: path.stat().st_mtime_ns for path in folder.glob("*.todo.md")}
        return len(model.received), workspace.ledger.events.mark(), records

    terminal.run("undo", occurrences[0]["id"])
    assert list(folder.glob("*.txt"))
    time.sleep(lookout.QUIET_SECONDS)  # Until the undone task's record is tidied.
    before = traces()
    time.sleep(3 * lookout.QUIET_SECONDS)
    assert traces() == before and len(before[2]) == 5
