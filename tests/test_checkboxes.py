"""The checkboxes in notes: listing them, ticking one, and handing one to the agent."""

import json
from datetime import date

import pytest

from fabr.client import backups
from fabr.client.files import task_undo
from fabr.client.notes import checkboxes
from fabr.client.notes.library import Library
from fabr.client.tasks import controls
from fabr.core.errors import FabrError, Missing, Outdated
from fabr.core.status import Command
from fabr.home.home import Home
from fabr.ledger.erasures import Erasures
from fabr.notes.checkbox_repeats import moved_on
from fabr.tasks import checkbox_lines, checkbox_ticks
from fabr.workspace.workspace import Workspace
from tests.support.model import write
from tests.support.person import put, soon

TRIP = "# Trip\n\n- [ ] Make a list 📅 2027-03-01\n\t- warm things\n- [ ] Book the ferry\n"
TICKED = TRIP.replace("[ ] Make", "[x] Make")


async def listed(workspace, **options):
    return (await checkboxes.listed(Library(workspace), **options)).found


async def only_id(workspace, text):
    put(workspace.root, {"a.md": text})
    [view] = await listed(workspace)
    return view.id


async def hand_over(workspace):
    put(workspace.root, {"Trip/Plan.md": TRIP})
    todo, is_new = await checkboxes.todo_for(Library(workspace), (await listed(workspace))[0].id)
    assert is_new
    return todo


async def test_only_open_checkboxes_in_prose_are_listed(workspace):
    note = [
        "---\nlist:\n- [ ] property\n---",
        "- [ ] dash\n    * [/] nested\n- [x] done\n- [-] cancelled\n- [1] Smith\n- [ ](link.md)",
        "1. [ ] numbered",
        "> [!todo]\n> + [ ] quoted",
        "```\n- [ ] fenced\n```\n~~~md\n- [ ] fenced\n~~~",
        "Text\n\n    - [ ] indented code",
        "%%\n- [ ] comment\n%%\n\n<!--\n- [ ] comment\n-->",
        "- [ ] last `%%`",
    ]
    others = dict.fromkeys(["Templates/Day.md", "CLAUDE.md", "a.todo.md", "a.txt"], "- [ ] elsewhere\n")
    put(workspace.root, {"a.md": "\n\n".join(note)} | others)
    assert [view.title for view in await listed(workspace)] == ["dash", "nested", "numbered", "quoted", "last `%%`"]
    assert {"done", "cancelled"} < {view.title for view in await listed(workspace, closed_too=True)}


async def test_dates_are_read_as_both_plugins_write_them(workspace):
    due = ["📅 2027-03-01", "📅️2027-03-01 ⏫ ^id", "[due:: 2027-03-01]", "(Due::[[2027-03-01]])", "⏳ 2027-03-01"]
    due += ["⏳ 2027-02-01 📅 2027-03-01", "[due:: 2027-03-01T09:00]"]
    bad = ["📅 2027-02-30", "📅 1/3/2027", "[due:: soon]"]
    put(workspace.root, {"a.md": "".join(f"- [ ] Pay [[Bo|him]] {mark}\n" for mark in due + bad)})
    views = await listed(workspace)
    assert {view.title for view in views} == {"Pay him"} and len({view.id for view in views}) == len(due + bad)
    assert [view.due for view in views] == [date(2027, 3, 1)] * len(due) + [None] * len(bad)
    assert [view.bad_date for view in views[len(due) :]] == ["2027-02-30", "1/3/2027", "soon"]


@pytest.mark.parametrize("line", ["- [_] Pay 📅 2027-03-01", "- [ ]_Pay 📅_2027-03-01", "-_[_]_Pay_[due::_2027-03-01]"])
async def test_a_no_break_space_counts_as_a_space_and_is_kept(workspace, line):
    line = line.replace("_", "\u00a0")
    checkbox_id = await only_id(workspace, line)
    assert [(view.title, view.due) for view in await listed(workspace)] == [("Pay", date(2027, 3, 1))]
    await checkboxes.complete(Library(workspace), checkbox_id)
    assert (workspace.root / "a.md").read_text() == f"{line[:3]}x{line[4:]}"


async def test_the_tasks_plugins_filter_and_statuses_count(workspace):
    settings = {"globalFilter": "#task", "statusSettings": {"customStatuses": [{"symbol": "d", "type": "DONE"}]}}
    note = "- [ ] #task one\n- [?] #task two\n- [d] #task done\n- [ ] milk\n"
    put(workspace.root, {".obsidian/plugins/obsidian-tasks-plugin/data.json": json.dumps(settings), "a.md": note})
    found = await checkboxes.listed(Library(workspace))
    assert [view.title for view in found.found] == ["one", "two"]
    assert found.notices == ["The Tasks plugin's global filter `#task` leaves out 1 line."]


@pytest.mark.parametrize(
    "before",
    [
        b"- [x] a\n- [ ] b [ ]  \n\n\n",
        b"\xef\xbb\xbf- [ ] b",
        b"\xef\xbb\xbf---\r\na: 1\r\n---\r\nOne\nTwo\x0c\xe2\x80\xa8\r\n\r\n> 1) [ ]\tb\r\n",
        b"One\r\r- [ ] b\r",
    ],
)
async def test_a_tick_changes_one_byte(workspace, before):
    box = await only_id(workspace, before)
    for _ in range(2):
        await checkboxes.complete(Library(workspace), box)
        assert (workspace.root / "a.md").read_bytes() == before.replace(b"[ ]", b"[x]", 1)


async def test_a_tick_follows_a_line_that_moved_and_refuses_one_that_changed(workspace):
    box, library = await only_id(workspace, "- [ ] Pay\n"), Library(workspace)
    [found] = (await checkbox_lines.Lines.of(workspace, await library.vault())).all
    for changed in ("- [ ] Pay less\n", "- [ ] Pay\n- [ ] Pay\n"):
        put(workspace.root, {"a.md": changed})
        with pytest.raises(Missing):
            await checkboxes.complete(library, box)
        with pytest.raises(Outdated):
            await checkbox_lines.ticking(workspace, found)
        assert (workspace.root / "a.md").read_text() == changed
    put(workspace.root, {"a.md": "- [ ] New\n- [ ] Pay\n"})
    await checkboxes.complete(library, box)
    assert (workspace.root / "a.md").read_text() == "- [ ] New\n- [x] Pay\n"


async def test_twins_are_told_apart(workspace):
    put(workspace.root, {"a.md": "# Mon\n- [ ] Run\n# Tue\n- [ ] Run\n"})
    tuesday = (await listed(workspace))[1].id
    put(workspace.root, {"a.md": "# Sun\n- [ ] Run\n# Mon\n- [ ] Run\n# Tue\n- [ ] Run\n"})
    await checkboxes.complete(Library(workspace), tuesday)
    assert (workspace.root / "a.md").read_text() == "# Sun\n- [ ] Run\n# Mon\n- [ ] Run\n# Tue\n- [x] Run\n"


@pytest.mark.parametrize(
    ("rule", "following"),
    [
        ("every day", "2027-02-01"),
        ("every 2 weeks", "2027-02-14"),
        ("every month", "2027-02-28"),
        ("every weekday", "2027-02-01"),
        ("every week on Tuesday, Friday", "2027-02-02"),
        ("every month on the 2nd Wednesday", "2027-02-10"),
        ("every month on the last", "2027-02-28"),
        ("every week when done", "2027-06-08"),
    ],
)
def test_the_next_date_of_one_that_repeats(rule, following):
    assert moved_on(f"Pay 🔁 {rule} 📅 2027-01-31", date(2027, 6, 1)) == f"Pay 🔁 {rule} 📅 {following}"


async def test_one_that_repeats_moves_on_once_or_is_left_alone(workspace):
    library = Library(workspace)
    box = await only_id(workspace, "- [ ] Pay 🔁 every week ⏳ 2027-01-01 📅 2027-01-03\n")
    await checkboxes.todo_for(library, box)
    assert (await checkboxes.complete(library, box)).next_due == date(2027, 1, 10)
    assert (workspace.root / "a.md").read_text() == "- [ ] Pay 🔁 every week ⏳ 2027-01-08 📅 2027-01-10\n"
    with pytest.raises(FabrError, match="cannot work out the next date"):
        await checkboxes.complete(library, await only_id(workspace, "- [ ] Pay 🔁 every full moon 📅 2027-01-03"))


async def test_a_handed_checkbox_has_one_todo_and_is_followed_when_its_note_is_renamed(workspace):
    todo = await hand_over(workspace)
    first, second = await listed(workspace)
    assert (todo.title, first.todo, second.todo) == ("Make a list", todo.id, None)
    assert (await checkboxes.todo_for(Library(workspace), first.id))[0].id == todo.id
    record = (workspace.root / todo.location.path).read_text()
    assert "due: 2027-03-01" in record and "- warm things" in record and "ferry" not in record
    (workspace.root / "Trip/Plan.md").rename(workspace.root / "Moved.md")
    await controls.stop(workspace, todo, Command.COMPLETE)
    assert (workspace.root / "Moved.md").read_text() == TICKED


async def test_erasing_its_todo_forgets_the_line(workspace):
    todo = await hand_over(workspace)
    Erasures(workspace.ledger.file).erase(workspace.id, [workspace.ref(todo.id)], [])
    assert not workspace.ledger.handed_checkboxes.in_workspace(workspace.id)


async def test_a_backup_keeps_the_link(workspace, tmp_path):
    todo = await hand_over(workspace)
    await backups.make(workspace.home, tmp_path / "saved", with_keys=False)
    home = await backups.restore(Home(tmp_path / "new home"), backups.read(tmp_path / "saved"), print)
    await controls.stop(Workspace(workspace.root, home), todo, Command.COMPLETE)
    assert (workspace.root / "Trip/Plan.md").read_text() == TICKED


async def test_a_restore_does_not_tick_a_line_that_was_opened_again(person, tmp_path):
    workspace = person.workspace
    person.todo = await hand_over(workspace)
    await person.run()
    await backups.make(workspace.home, tmp_path / "saved", with_keys=False)
    await person.stop("complete")
    put(person.folder, {"Plan.md": TRIP})
    home = await backups.restore(Home(tmp_path / "new home"), backups.read(tmp_path / "saved"), print)
    await checkbox_ticks.catch_up(Workspace(workspace.root, home))
    assert home.ledger.tasks.get(workspace.ref(person.todo.id)).status == "done"
    assert (person.folder / "Plan.md").read_text() == TRIP


async def test_the_same_words_in_another_note_are_not_ticked(workspace):
    put(workspace.root, {"Z.md": TRIP})
    todo = await hand_over(workspace)
    (workspace.root / "Trip/Plan.md").unlink()
    await controls.stop(workspace, todo, Command.COMPLETE)
    assert (workspace.root / "Z.md").read_text() == TRIP


@pytest.mark.parametrize(
    ("edited", "ticked"),
    [
        ("# New\n- [ ] Rest\n  - [ ] Make a list ⏫ 📅 2027-04-01 ^id\n", 2),
        ("- [ ] Make a list 📅 2027-04-01\n- [ ] Make a list 📅 2027-03-01\n", 1),
        ("- [ ] Make a list 📅 2027-04-01\n- [ ] Make a list 📅 2027-05-01\n", None),
        (f"{TRIP.replace('Trip', 'Other')}{TRIP}", 7),
        ("- [ ] Make a list 🔁 every week 📅 2027-03-08\n", None),
        ("# Trip\n\n- [ ] Make a cake 📅 2027-03-01\n", None),
        ("```\n- [ ] Make a list 📅 2027-03-01\n```\n", None),
    ],
)
async def test_in_an_edited_note_the_handed_line_is_ticked_or_none(workspace, edited, ticked):
    todo = await hand_over(workspace)
    put(workspace.root, {"Trip/Plan.md": edited, "Copy.md": TRIP})
    await controls.stop(workspace, todo, Command.COMPLETE)
    expected = [row.replace("[ ]", "[x]") if at == ticked else row for at, row in enumerate(edited.split("\n"))]
    assert (workspace.root / "Trip/Plan.md").read_text().split("\n") == expected
    assert (workspace.root / "Copy.md").read_text() == TRIP


async def test_a_checkbox_whose_todo_is_deleted_or_refused_has_none(workspace):
    (workspace.root / (await hand_over(workspace)).location.path).unlink()
    assert (await listed(workspace))[0].todo is None
    put(workspace.root, {"Trip/Plan.md": "- [ ] Rest 📅 2027-02-30\n"})
    with pytest.raises(FabrError, match="2027-02-30 is not a date"):
        await checkboxes.todo_for(Library(workspace), (await listed(workspace))[0].id)
    assert (await listed(workspace))[0].todo is None


@pytest.mark.slow
async def test_the_line_is_ticked_when_the_task_is_done_and_undo_takes_that_back(person, model):
    workspace, note = person.workspace, person.folder / "Plan.md"
    person.todo = await hand_over(workspace)
    model.script(execute=[write()])
    assert (await person.run()).status == "needs-approval" and note.read_text() == TRIP
    note.write_text(f"Above\n\n{TRIP}")
    assert (await person.approve()).status == "done" and note.read_text() == f"Above\n\n{TICKED}"
    assert "Fabr ticked its checkbox" in person.record.read_text()

    note.write_text(f"Edited\n\n{TICKED}")
    assert not (await task_undo.undo(workspace, person.todo)).left
    assert note.read_text() == f"Edited\n\n{TRIP}" and not (person.folder / "list.md").exists()
    assert (await listed(workspace))[0].todo is None, "so it can be handed over anew"
    assert not workspace.ledger.handed_checkboxes.unsettled(workspace.id), "or the worker would tick it again"

    model.script(execute=[write()])
    await person.redo()
    assert (await person.approve()).status == "done" and note.read_text() == f"Edited\n\n{TICKED}"


async def test_a_task_whose_line_has_changed_ends_and_says_so(person, model):
    person.todo = await hand_over(person.workspace)
    model.script(execute=[write()])
    put(person.folder, {"Plan.md": "- [ ] Make a long list\n"})
    assert (await person.run_approved()).status == "done"
    assert (person.folder / "Plan.md").read_text() == "- [ ] Make a long list\n"
    assert "Its checkbox was not ticked" in person.record.read_text()


@pytest.mark.parametrize("way", ["record", "checkbox", "cancel"])
async def test_the_person_ends_a_task_that_waits(person, way):
    workspace, note = person.workspace, person.folder / "Plan.md"
    person.todo = await hand_over(workspace)
    await person.run()
    if way == "record":
        person.edit("status: needs-approval", "status: done")
        await soon(lambda: note.read_text() == TICKED)
    elif way == "checkbox":
        await checkboxes.complete(Library(workspace), (await listed(workspace))[0].id)
        assert (await person.view()).status == "done" and note.read_text() == TICKED
    else:
        assert (await person.stop("cancel")).status == "cancelled" and note.read_text() == TRIP


def test_the_commands(terminal):
    put(terminal.folder, {"Trip/Plan.md": TRIP, "Other.md": "- [ ] Rest 📅 2027-02-30\n"})
    assert "Rest  not a date: 2027-02-30" in terminal.run("list", "--checkboxes").stdout
    first, _ = terminal.json("list", "--checkboxes", "--in", "Trip")
    assert (first["path"], first["line"], first["due"]) == ("Trip/Plan.md", 3, "2027-03-01")
    assert "has no todo" in terminal.fails("show", first["id"])
    assert "[x] Make a list" in terminal.run("complete", first["id"]).stdout
    assert (terminal.folder / "Trip/Plan.md").read_text() == TICKED
    assert "No checkbox has the id" in terminal.fails("run", "box:nosuch")
