"""Todos on another machine, and local tasks that use one, over a real sshd."""

import asyncio
import re
import shutil
import sys
from datetime import timedelta

import pytest

from fabr.client import memory, sources
from fabr.client.files import task_undo, trash
from fabr.client.notes.library import Library
from fabr.client.tasks import attachments, filing, todos, views
from fabr.core import limits
from fabr.core.errors import FabrError
from fabr.core.location import Location
from tests.support.model import Hold, call, definition, plan, read, write
from tests.support.person import Person, files_in, put, reached, soon, tree_of
from tests.support.repository import FIX, TESTS, make_repository
from tests.support.sshd import sshd
from tests.test_routines import Routine

pytestmark = pytest.mark.slow


@pytest.fixture
def server(home, monkeypatch):
    monkeypatch.delenv("SSH_AUTH_SOCK", raising=False)
    with sshd() as running:
        monkeypatch.setenv("FABR_SSH_CONFIG", str(running.config))
        (running.home / "projects/tally").mkdir(parents=True)
        yield running


class Away(Person):
    """Has one todo, in `tally` on the other machine."""

    def __init__(self, person, server):
        super().__init__(person.workspace, person.connection)
        self.folder = server.home / "projects/tally"

    @property
    def record(self):
        return self.folder / self.todo.location.name

    async def add(self, title="Make a list", **options):
        self.todo = await todos.add(self.workspace, Location("tally", "box"), title, **options)


@pytest.fixture
async def away(server, person):
    await sources.add(person.workspace, "box", "box:~/projects")
    return Away(person, server)


async def test_a_todo_there_is_given_a_file_moved_with_it_deleted_and_restored(away):
    workspace, library, done = away.workspace, Library(away.workspace), away.folder.parent / "done"
    await away.add()
    await attachments.attach(workspace, away.todo, "a.txt", b"a")
    before = away.record.read_bytes()
    with pytest.raises(FabrError, match="into or out of a source"):
        await filing.move(library, away.todo, Location("Trip"))
    filed = await filing.move(library, away.todo, Location("done", "box"))
    number = await filing.delete(workspace, await todos.find(workspace, filed.id, workspace.root))
    assert [path.name for path in done.iterdir()] == ["a.txt"] and not list(away.folder.iterdir())
    await trash.restore(workspace, number)
    assert (done / away.record.name).read_bytes() == before


async def test_no_commit_is_made_on_another_machine(away, model):
    make_repository(away.folder)
    model.script(plan=[plan(commit="Add a list")])
    view = await away.run()
    assert view.status == "needs-harness" and "is on another machine" in view.waiting.message


async def test_a_remote_todo_is_run_answered_in_its_record_and_undone(away, model, monkeypatch):
    monkeypatch.setattr(limits, "TYPING_SECONDS", 0.5)
    odd = "-a 'b\" $(c).md"
    put(
        away.folder,
        {odd: "needle\n", "old.md": "old", ".env": "needle", "../AGENTS.md": "REMOTE RULE", "../beside.md": "x"},
    )
    put(away.workspace.root, {"AGENTS.md": "LOCAL RULE @~/mine.md"})
    put(away.folder.parent, {".claude/CLAUDE.md": "@../tone.md @~/.ssh/config @/etc/a.md\r\n", "tone.md": "IMPORTED"})
    before = tree_of(away.folder)
    model.script(
        define=[
            [call("search", pattern="needle"), read("../beside.md"), read(".env")],
            definition(questions=["How long?"]),
        ],
        plan=[plan(["**"])],
        execute=[
            [read(odd), write(odd, "new\n"), write("sub/list.md"), call("trash", paths=["old.md"])],
            call("search", pattern="new|socks|old"),
        ],
    )
    assert (await away.run()).path == "@box/tally/Make a list.todo.md"
    found, beside, secret = model.results("define")
    assert found["content"].startswith("1 hit") and beside["is_error"] and secret["is_error"]
    assert model.brief("define").index("LOCAL RULE") < model.brief("define").index("REMOTE RULE")
    assert "From tone.md:\nIMPORTED" in model.brief("define")
    assert away.record.read_text().count("is not read, because it leads outside") == 2
    assert not [path for path in away.workspace.home.path.glob("snapshots/**/*") if path.name in (".env", "beside.md")]

    away.edit("Answer:", "Answer: Five days")
    await away.until("needs-approval")
    assert (await away.approve()).status == "done" and "status: done" in away.record.read_text()
    assert model.results("execute")[-1]["content"].startswith("2 hits"), "the snapshot follows the task's own changes"
    assert files_in(away.folder) == {odd: b"new\n", "sub/list.md": b"socks\n", ".env": b"needle"}
    await task_undo.undo(away.workspace, away.todo)
    assert tree_of(away.folder) == before
    events = (await away.handle.fetch_history()).events
    assert (
        sum(event.activity_task_scheduled_event_attributes.activity_type.name == "take_snapshots" for event in events)
        == 4
    )


async def test_a_write_is_checked_against_the_remote_file_as_it_is_now(away, model):
    def person_saves(_):
        put(away.folder, {"list.md": "eggs"})  # The same size, within the same second.
        return write(content="bread")

    put(away.folder, {"list.md": "milk"})
    model.script(execute=[read("list.md"), person_saves, read("list.md"), write(content="eggs, bread")])
    await away.run_approved()
    _, refused, again, _ = model.results("execute")
    assert refused["is_error"] and "eggs" in again["content"] and files_in(away.folder) == {"list.md": b"eggs, bread"}


async def test_a_local_task_uses_a_remote_source(away, person, model):
    put(away.folder, {"a.md": "REMOTE", ".gitignore": "*.log", "run.log": "IGNORED"})
    model.script(
        plan=[plan(["@box/tally/*.md"])],
        execute=[[read("@box/tally/a.md"), read("@box/tally/run.log"), write("@box/tally/b.md")]],
    )
    await person.add("Look at @box")
    assert (await person.run()).waiting.sources == {"box": "box:~/projects"}
    await person.approve()
    assert "REMOTE" in str(model.results("execute")[0]) and "IGNORED" in str(model.results("execute")[1])
    assert (away.folder / "b.md").read_text() == "socks\n"


@pytest.fixture
def with_shell(home, monkeypatch):
    monkeypatch.delenv("FABR_CAPABILITIES")


async def test_a_failing_test_is_fixed_over_ssh(with_shell, away, model):
    make_repository(away.folder)
    before = tree_of(away.folder)
    command = call("run_command", command=f"cat .env; git log --oneline; {FIX}")
    model.script(plan=[plan(["tally.py"], ["shell"], checks=[TESTS])], execute=[command])
    assert (await away.run_approved()).status == "done" and "    - `OK`" in away.record.read_text()
    told = model.results("execute")[0]["content"]
    assert "Add up" in told and "SECRET" not in told and "a + b" in (away.folder / "tally.py").read_text()
    await task_undo.undo(away.workspace, away.todo)
    assert tree_of(away.folder) == before


@pytest.mark.parametrize("fault", ["silence", "drop"])
async def test_a_host_that_goes_away_is_waited_for_shows_as_offline_and_holds_up_no_other_task(
    away, person, server, model, fault
):
    hold = Hold(write())
    model.script(execute=[hold])
    await todos.add(away.workspace, Location("tally", "box"), "Plain")
    await away.run()
    await views.everything(away.workspace)
    await away.approve(wait=False)
    await reached(hold)
    getattr(server.cable, fault)()
    hold.release.set()
    stuck = await away.until_outage()
    assert (stuck.status, stuck.offline) == ("working", True) and "box is offline" in stuck.outage
    listed = await views.everything(away.workspace, troubles := [])
    assert [(view.title, view.offline) for view in listed] == [("Make a list", True), ("Plain", True)] and troubles
    assert (await person.run_approved()).status == "done"

    server.cable.restore()
    await away.until("done")
    assert (await away.wait()).outage is None and files_in(away.folder) == {"list.md": b"socks\n"}


async def test_a_routine_that_fires_while_its_host_is_away_begins_when_it_is_back(away, server):
    routine = await Routine.start(away)
    server.cable.drop()
    firing = asyncio.create_task(routine.pass_time(routine.day, routine.day + timedelta(7)))
    assert (await away.until_outage()).status == "scheduled"
    server.cable.restore()
    assert (await firing).startswith("began ")


async def test_a_task_is_cancelled_while_its_host_is_away_and_its_record_follows(away, server):
    await away.run()
    server.cable.drop()
    assert (await away.stop("cancel")).status == "cancelled"
    server.cable.restore()
    await soon(lambda: "status: cancelled" in away.record.read_text())


async def test_a_task_outlives_its_source_pointing_elsewhere_and_its_record_coming_home(away):
    workspace = away.workspace
    await memory.remember(workspace, Location(), "PRIVATE WORDS")
    await away.run()
    assert "PRIVATE" not in away.record.read_text()
    with pytest.raises(FabrError, match="under way"):
        await sources.remove(workspace, "box")
    config = workspace.root / "sources/box/config.json"
    for old, new in (('projects"', 'projects/tally"'), ('projects/tally"', 'projects"')):
        config.write_text(config.read_text().replace(old, new))
        await sources.approve(workspace, "box")
    shutil.move(away.record, workspace.root)
    done = await away.approve()
    assert (done.status, done.path) == ("done", "Make a list.todo.md")


async def test_a_remote_source_from_a_clone_reaches_no_host(workspace, server):
    put(workspace.root, {"sources/box/config.json": '{"type": "ssh", "ssh": {"host": "box", "path": "~/projects"}}'})
    put(server.home, {"projects/a.todo.md": ""})
    [view] = await sources.everything(workspace)
    assert "not approved" in view.problem and not await views.everything(workspace) and not server.cable.connections
    await sources.approve(workspace, "box")
    assert [view.path for view in await views.everything(workspace)] == ["@box/a.todo.md"]
    put(workspace.root, {"sources/box/config.json": '{"type": "ssh", "ssh": {"host": "direct", "path": "~/projects"}}'})
    assert [view.offline for view in await views.everything(workspace)] == [True]


def test_an_ssh_folder_by_commands(server, terminal):
    server.known_hosts.write_text("")
    assert "fabr source trust box" in terminal.fails("source", "add", "box", "box:~/projects")
    [fingerprint] = re.findall(r"SHA256:[\w+/]+", terminal.fails("source", "trust", "box"))
    terminal.fails("source", "trust", "box", "--fingerprint", "SHA256:wrong")
    assert not server.known_hosts.read_text()
    terminal.run("source", "trust", "box", "--fingerprint", fingerprint)
    assert "is missing" in terminal.fails("source", "add", "box", "box:~/nowhere")
    assert terminal.json("source", "add", "box", "box:~/projects")["path"] == "box:~/projects"

    task = terminal.json("add", "Tidy up", "--in", "@box/tally")
    record = server.home / "projects/tally/Tidy up.todo.md"
    assert terminal.run("tree").stdout.splitlines()[1:3] == ["  @box/", "    tally/"]
    editor = f"import sys; open(sys.argv[1], 'a').write('Mine\\n'); open({str(record)!r}, 'a').write('Theirs\\n')"
    put(terminal.folder, {"editor.py": editor})
    terminal.run("edit", task["path"], env={"VISUAL": f"{sys.executable} editor.py"})
    assert record.read_text().endswith("---\nTheirs\nMine\n")
    assert terminal.json("run", task["id"][:5])["status"] == "needs-approval"
    terminal.run("approve", task["id"])
    assert terminal.json("wait", task["id"])["status"] == "done"
    assert [path.name for path in record.parent.iterdir()] == [record.name]

    server.cable.drop()
    listed = terminal.run("list", "--all")
    assert "Offline: " in listed.stderr and "Tidy up" in listed.stdout and "last seen" in listed.stdout
    assert "sources" in terminal.fails("doctor")


async def test_children_read_a_folder_on_another_machine(away, model):
    put(away.folder, {"a.md": "Apples", "sub/b.md": "Beans"})
    model.script(define=[call("for_each", paths=["**/*.md"], instruction="Say what it is")])

    await away.run()

    assert "has 2 rows" in model.results("define")[0]["content"]
    assert all(word in str(model.requests["child"]) for word in ("Apples", "Beans"))


def test_after_a_restore_a_task_there_goes_on_and_an_earlier_one_is_undone(server, terminal, model, tmp_path):
    folder = server.home / "projects/tally"
    put(folder, {"list.md": "milk\n"})
    terminal.run("source", "add", "box", "box:~/projects")
    model.script(execute=[read("list.md"), write("list.md", "socks\n")])
    done, waiting, ended_since = (terminal.json("add", title, "--in", "@box/tally")["id"] for title in "ABC")
    for arguments in (("run", done), ("approve", done), ("wait", done)):
        terminal.run(*arguments)
    model.script(plan=[plan(["new.md"])])
    terminal.run("run", waiting)
    terminal.run("run", ended_since)
    terminal.run("backup", tmp_path / "saved")
    terminal.run("approve", ended_since)
    assert terminal.json("wait", ended_since)["status"] == "done"
    receipt = terminal.json("show", ended_since)["body"]

    assert "fabr source approve box" in terminal.run("backup", "--restore", tmp_path / "saved", "--yes").stdout
    terminal.run("source", "approve", "box")

    model.script(execute=[write("new.md", "tea\n")])
    terminal.run("approve", waiting)
    assert terminal.json("wait", waiting)["status"] == "done"
    terminal.run("undo", done)
    assert files_in(folder) == {"list.md": b"milk\n", "new.md": b"tea\n"}
    ended = terminal.json("show", ended_since)
    assert (ended["status"], ended["body"]) == ("done", receipt)
    assert {said["kind"] for said in terminal.json("memory")} == {"title"}
