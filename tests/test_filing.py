"""Deleting a todo, moving it to another folder, and attaching files to it."""

from datetime import date

import pytest

from fabr.client.files import file_actions, trash
from fabr.client.notes.library import Library
from fabr.client.tasks import attachments, filing, todos, views
from fabr.core.errors import FabrError
from fabr.core.location import Location
from tests.support.model import write
from tests.support.person import files_in, put
from tests.test_routines import Routine

HANDMADE = b"\xef\xbb\xbf---\r\n# mine\r\ndue: 10 Jan 2031\r\n---\r\nNo final newline"


async def at(workspace, path):
    return await todos.find(workspace, path, workspace.root)


async def move(workspace, path, folder):
    return await filing.move(Library(workspace), await at(workspace, path), Location(folder))


def records(workspace):
    return {str(path.relative_to(workspace.root)): path.read_bytes() for path in workspace.root.rglob("*.todo.md")}


@pytest.mark.parametrize("content", [HANDMADE, b"", b"---\nstatus: [broken\n---\n\xff"])
async def test_a_deleted_todo_comes_back_byte_for_byte_and_replaces_nothing(workspace, content):
    put(workspace.root, {"Trip/Pack.todo.md": content})
    number = await filing.delete(workspace, await at(workspace, "Trip/Pack.todo.md"))
    assert not records(workspace)
    await trash.restore(workspace, number)
    assert records(workspace) == {"Trip/Pack.todo.md": content}

    number = await filing.delete(workspace, await at(workspace, "Trip/Pack.todo.md"))
    put(workspace.root, {"Trip/Pack.todo.md": "Another"})
    await trash.restore(workspace, number)
    assert records(workspace) == {"Trip/Pack.todo.md": b"Another", "Trip/Pack (restored).todo.md": content}


async def test_a_move_keeps_the_bytes_and_the_links_and_makes_a_missing_folder(workspace):
    put(workspace.root, {"Trip/Pack #1.todo.md": HANDMADE, "List.md": "[it](Trip/Pack%20%231.todo.md)"})
    filed = await move(workspace, "Trip/Pack #1.todo.md", "Home/Attic")
    assert records(workspace) == {"Home/Attic/Pack #1.todo.md": HANDMADE}
    assert filed.moved.mended == ["List.md"] and "Home/Attic/Pack" in (workspace.root / "List.md").read_text()
    assert (await at(workspace, filed.id)).location.path == filed.moved.path


async def test_a_todo_is_numbered_beside_its_namesake_and_keeps_its_title(workspace):
    put(workspace.root, {"Trip/Pack.todo.md": "Mine", "Home/pack.todo.md": "Theirs"})
    filed = await move(workspace, "Trip/Pack.todo.md", "Home")
    assert filed.moved.path == "Home/Pack 2.todo.md" and records(workspace)["Home/pack.todo.md"] == b"Theirs"
    assert (await at(workspace, filed.id)).title == "Pack"
    assert (await move(workspace, filed.id, "Trip")).moved.path == "Trip/Pack.todo.md"


async def test_a_todo_that_waits_for_a_moved_one_still_does(workspace):
    put(workspace.root, {"Trip/Pack.todo.md": "", "Go.todo.md": "---\nafter: Trip/Pack.todo.md\n---\n"})
    filed = await move(workspace, "Trip/Pack.todo.md", "Home")
    later = await views.view(workspace, await at(workspace, "Go.todo.md"))
    assert (list(later.after), later.problem) == ([filed.id], None)


@pytest.mark.parametrize("folder", ["a.txt", ".git", ".trash", "Odd\\name"])
async def test_a_refused_move_changes_nothing(workspace, folder):
    put(workspace.root, {"Trip/Pack.todo.md": HANDMADE, "a.txt": "a", ".trash/b.txt": "b"})
    with pytest.raises(FabrError):
        await move(workspace, "Trip/Pack.todo.md", folder)
    assert records(workspace) == {"Trip/Pack.todo.md": HANDMADE}


async def test_attached_files_go_with_their_todo_unless_they_are_shared(workspace):
    put(workspace.root, {"Trip/Pack.todo.md": "See [the map](map.png).", "Trip/map.png": "map", "Full/MY (1).pdf": "x"})
    for name in ("my (1).pdf", "shared.txt"):
        await attachments.attach(workspace, await at(workspace, "Trip/Pack.todo.md"), name, b"data")
    put(workspace.root, {"Trip/Note.md": "[[shared.txt]]"})
    before = files_in(workspace.root), records(workspace)
    with pytest.raises(FabrError, match=r"Full/my \(1\).pdf exists already"):
        await move(workspace, "Trip/Pack.todo.md", "Full")
    assert (files_in(workspace.root), records(workspace)) == before

    filed = await move(workspace, "Trip/Pack.todo.md", "Home")
    assert files_in(workspace.root / "Home") == {"my (1).pdf": b"data"}
    text = records(workspace)["Home/Pack.todo.md"].decode()
    assert "(../Trip/map.png)" in text and "(../Trip/shared.txt)" in text and "(<my (1).pdf>)" in text
    await move(workspace, filed.id, "Trip")
    assert files_in(workspace.root) == before[0]


@pytest.mark.parametrize(
    ("given", "saved"),
    [
        ("SCAN.PDF", "SCAN 2.pdf"),
        ("../../up.txt", "up.txt"),
        ("C:\\Users\\a#b?.txt", "a b.txt"),
        ("Счёт", "Счёт"),
        (".profile", "File.profile"),
        ("for @vault.txt", "for vault.txt"),
        ("x" * 300 + ".txt", "x" * 120 + ".txt"),
    ],
)
async def test_an_attachment_gets_a_safe_free_name_and_can_be_taken_back(workspace, given, saved):
    todo = await todos.add(workspace, Location("Trip"), "Pack", notes="My words")
    put(workspace.root, {"Trip/scan.pdf": "theirs"})
    before = records(workspace)
    assert await attachments.attach(workspace, todo, given, b"mine") == attachments.Attached(saved, [])
    assert files_in(workspace.root / "Trip") == {"scan.pdf": b"theirs", saved: b"mine"}
    assert f"My words\n\nAttached: [`{saved}`]" in records(workspace)["Trip/Pack.todo.md"].decode()

    with pytest.raises(FabrError, match="has been changed"):
        await attachments.detach(workspace, todo, "scan.pdf")
    await attachments.detach(workspace, todo, saved)
    assert (files_in(workspace.root / "Trip"), records(workspace)) == ({"scan.pdf": b"theirs"}, before)


@pytest.mark.parametrize(
    ("name", "data", "why"),
    [
        ("a.txt", b"", "is empty"),
        (".env", b"A=b", "a key or a password"),
        ("server.key", b"abc", "a key or a password"),
        ("Other.todo.md", b"abc", "a todo of its own"),
        ("AGENTS.md", b"abc", "the rules"),
        ("#AGENTS.md", b"abc", "the rules"),
    ],
)
async def test_what_cannot_be_an_attachment_is_refused(workspace, name, data, why):
    put(workspace.root, {"Trip/Pack.todo.md": HANDMADE})
    with pytest.raises(FabrError, match=why):
        await attachments.attach(workspace, await at(workspace, "Trip/Pack.todo.md"), name, data)
    assert (files_in(workspace.root / "Trip"), records(workspace)) == ({}, {"Trip/Pack.todo.md": HANDMADE})


async def test_an_attachment_that_is_hidden_from_the_agent_says_so(workspace):
    put(workspace.root, {"Trip/Pack.todo.md": "", ".fabrignore": "*.pdf\n"})
    attached = await attachments.attach(workspace, await at(workspace, "Trip/Pack.todo.md"), "a.pdf", b"a")
    assert attached.notices == ["A .fabrignore file hides a.pdf from the agent."]


async def test_only_an_empty_folder_is_deleted_as_one(workspace):
    put(workspace.root, {"Trip/a.txt": "a"})
    with pytest.raises(FabrError, match=r"it holds a\.txt"):
        await file_actions.trash(workspace, Location("Trip"), only_if_empty=True)
    (workspace.root / "Trip/a.txt").unlink()
    number = await file_actions.trash(workspace, Location("Trip"), only_if_empty=True)
    assert not (workspace.root / "Trip").exists()
    await trash.restore(workspace, number)
    assert (workspace.root / "Trip").is_dir()


async def test_a_task_of_another_machine_is_left_in_place(workspace):
    put(workspace.root, {"Pack.todo.md": "---\nid: p\nstatus: working\nfabr_machine: other/abc\n---\n"})
    with pytest.raises(FabrError, match="another machine"):
        await filing.delete(workspace, await at(workspace, "p"))


async def test_the_agent_is_given_an_attachment_and_no_approval_goes_with_a_move(person, model):
    workspace = person.workspace
    put(person.folder, {f"other {number}.txt": "x" for number in range(40)})  # Too many to be given unasked.
    await person.add()
    await attachments.attach(workspace, person.todo, "stops.txt", b"Lisbon, then Porto")
    model.script(execute=[write()])
    await person.run(ask=True)
    assert "Lisbon, then Porto" in model.brief("define")
    assert (await person.approve()).status == "needs-grant"

    with pytest.raises(file_actions.UnderWay):
        await move(workspace, person.todo.id, "Home")
    await person.stop("suspend")
    await move(workspace, person.todo.id, "Home")
    moved = await person.resume()
    assert (moved.status, moved.path) == ("needs-approval", "Home/Make a list.todo.md")
    assert files_in(workspace.root / "Home") == {"stops.txt": b"Lisbon, then Porto"}


@pytest.mark.slow
async def test_a_routine_is_deleted_only_once_it_is_suspended_and_comes_back_so(person):
    workspace, routine = person.workspace, await Routine.start(person)
    assert (await person.view()).standing_until > date.today()
    [notice] = (await attachments.attach(workspace, person.todo, "a.txt", b"a")).notices
    assert "standing approval has ended" in notice and not (await person.view()).standing_until

    with pytest.raises(file_actions.UnderWay):
        await filing.delete(workspace, person.todo)
    await person.stop("suspend")
    before = person.record.read_bytes()
    number = await filing.delete(workspace, person.todo)
    await routine.until(lambda described: not described)
    await trash.restore(workspace, number)
    assert person.record.read_bytes() == before and (await person.view()).status == "suspended"
