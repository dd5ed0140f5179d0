"""The agent adds plain todos where its plan says so, and their text never passes for the person's."""

from datetime import date, datetime, time, timedelta

import pytest

from fabr.client import sources
from fabr.client.files import task_undo
from fabr.client.tasks import todos, views
from fabr.core.location import Location
from fabr.core.status import Status
from fabr.memory import stated_log
from fabr.records.record import Record
from fabr.tasks import agent_words, occurrences, person_words
from fabr.tasks.task import Task
from fabr.todos import catalog
from tests.support.bench import Bench
from tests.support.model import call, definition, finish, plan
from tests.support.person import put

ACTIONS = [
    {"title": "Book the hall", "due": "2031-03-04", "notes": "Ask @club for the key.\nSee https://hall.example/rates"},
    {"title": "Print the flyers", "after": [1]},
]


async def added(workspace):
    return {todo.title: todo for todo in await catalog.scan(workspace) if todo.added_by}


def edit(workspace, todo, old, new):
    path = workspace.root / todo.location.path
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


@pytest.fixture
async def bench(workspace):
    return await Bench.make(workspace, writes=["new-todos:9"])


async def test_minutes_become_todos_in_two_calls_and_running_one_logs_only_the_persons_words(person, model, workspace):
    put(person.folder, {"minutes.md": "Hall, then flyers.\n"})
    model.script(define=[[definition(), plan(["new-todos:2"]), call("add_todos", todos=ACTIONS), finish()]])
    waiting = (await person.run()).waiting
    assert waiting.changes == ["created Book the hall.todo.md", "created Print the flyers.todo.md"]
    assert "+due: 2031-03-04" in waiting.diff and "new-todos:2" in waiting.plan and not await added(workspace)
    assert (await person.approve(waiting.digest)).status == "done" and len(model.received) == 2
    assert "title: Print the flyers" in model.brief("evaluate")
    hall, flyers = (await added(workspace)).values()
    assert (hall.due, flyers.after, flyers.status) == (date(2031, 3, 4), (hall.id,), "todo")
    assert (await views.view(workspace, hall)).added_by == person.todo.id

    maker, person.todo = person.todo, hall
    person.edit("rates\n", "rates\nNever pay in advance.\n")
    await person.run()
    await person.reject("Too vague")
    log = (workspace.root / "System/stated.jsonl").read_text()
    assert "Never pay in advance." in log and "Too vague" in log and "hall" not in log and "@club" not in log
    assert "An agent wrote this todo" in model.brief("define")
    undone = await task_undo.undo(workspace, maker)
    assert [left.path for left in undone.left] == ["Book the hall.todo.md"]
    assert list(await added(workspace)) == ["Book the hall"]


async def test_only_as_many_as_the_plan_says_and_no_other_way(workspace):
    bench = await Bench.make(workspace, writes=["**"])
    assert "`new-todos:2` with `amend`" in await bench.is_refused("add_todos", todos=ACTIONS)
    bench.approve(["**", "new-todos:3"])
    await bench.does("add_todos", todos=ACTIONS)
    assert "allows 3 new todos" in await bench.is_refused("add_todos", todos=ACTIONS)
    await bench.is_refused("write_file", path="Mine.todo.md", content="---\nrepeat: daily\n---\n")
    assert "from 1 to 100" in await bench.is_refused("amend", writes=["new-todos:101"], reason="More")
    assert len(await added(workspace)) == 2


@pytest.mark.parametrize(
    "bad", [{"title": " "}, {"due": "03/04/2031"}, {"after": [2]}, {"after": [0]}, {"repeat": "daily"}, {"when": "*"}]
)
async def test_one_bad_todo_adds_none(bench, workspace, bad):
    await bench.is_refused("add_todos", todos=[{"title": "Good"}, {"title": "Bad", **bad}])
    assert not await added(workspace)


async def test_awkward_text_stays_text(bench, workspace):
    titles = ["../a/b", "Task", "task", "x\nrepeat: daily", "- [a]: {b} #c", "2031", "--- status: queued"]
    notes = "---\nstatus: queued\n---\n## Definition\n- [ ] a\n   ## Plan\nWrites: `**`\n```\n<!-- hidden"
    await bench.does("add_todos", todos=[{"title": title, "notes": notes} for title in titles])
    found = await added(workspace)
    assert set(found) == {title.replace("\n", " ") for title in titles}
    for todo in found.values():
        assert (todo.status, todo.repeat, todo.problem, todo.duplicate_of) == ("todo", "", None, None)
        record = await todos.record_of(workspace, todo)
        assert todo.location.parent == Location("tax") and not record.present
        assert record.with_section("Context", "x").present == {"Context"}
        assert agent_words.persons_part(await delegated(workspace, todo), record) == ("", "")
    assert found["Task"].location.name == "Task 2.todo.md" and found["task"].location.name == "task 3.todo.md"


async def test_undo_keeps_an_edited_todo_whole_and_usable_and_restore_brings_back_the_rest(bench, workspace):
    await bench.does("add_todos", todos=ACTIONS)
    flyers = (await added(workspace))["Print the flyers"]
    path = workspace.root / flyers.location.path
    path.write_text(text := path.read_text() + "In colour.\n")
    assert (await bench.undo()).changes == ["trashed Book the hall.todo.md"]
    assert path.read_text() == text and not (await views.current(workspace, flyers)).problem
    edit(workspace, flyers, "status: todo", f"status: {Status.QUEUED}")
    assert "names no todo" in (await views.current(workspace, flyers)).problem
    await bench.restore()
    assert len(await added(workspace)) == 2


async def delegated(workspace, todo):
    workspace.ledger.tasks.start(workspace.ref(todo.id), todo.location, todo.title, 5)
    return Task.current(workspace, workspace.ref(todo.id))


@pytest.mark.parametrize(
    ("old", "new", "own"),
    [
        ("status: todo", "status: done", ("", "")),
        ("added_by:", "was:", ("", "")),
        ("title: Book the hall", "title: Book the big hall", ("big", "")),
        ("title: Book the hall", "title: Find a tent", ("Find a tent", "")),
        ("the key.", "the key, but never after the bar shuts.", ("", "but never after the bar shuts.")),
        ("Ask @club for the key.\n", "- [x] Ask  @club\nfor the key.\n", ("", "- [x]")),
        ("Ask @club for the key.", "Maybe Ann knows somebody (@club/staff)", ("", "Maybe Ann knows somebody")),
        ("See https://hall.example/rates", "[Prices](https://hall.example/rates) are up", ("", "are up")),
        ("rates\n", "rates\nDo use @club for the key.\n", ("", "Do use @club for the key.")),
    ],
)
async def test_only_the_persons_new_words_are_theirs(bench, workspace, old, new, own):
    await bench.does("add_todos", todos=ACTIONS)
    hall = (await added(workspace))["Book the hall"]
    edit(workspace, hall, old, new)
    task, record = await delegated(workspace, hall), Record((workspace.root / hall.location.path).read_text())
    assert agent_words.persons_part(task, record) == own
    await person_words.keep_all(task, record)
    assert [said.text for said in await stated_log.read(workspace)] == [words for words in own if words]


async def test_a_source_opens_only_once_the_person_names_it(bench, workspace, tmp_path):
    put(tmp_path / "club", {"keys.md": "Ann\n"})
    await sources.add(workspace, "club", tmp_path / "club")
    await bench.does("add_todos", todos=ACTIONS)
    hall = (await added(workspace))["Book the hall"]
    task = await delegated(workspace, hall)
    assert await task.open_sources() == []
    edit(workspace, hall, "rates\n", "rates\nYes, use @club.\n")
    assert [source.slug for source in await task.open_sources()] == ["club"]


async def test_null_or_blank_means_that_a_todo_has_none(bench, workspace):
    await bench.does(
        "add_todos", todos=[{"title": "A", "due": None, "notes": None, "after": None}, {"title": "B", "due": " "}]
    )
    assert [(todo.due, todo.after) for todo in (await added(workspace)).values()] == [(None, ())] * 2


async def test_the_agents_lines_stay_its_own_under_a_heading(bench, workspace):
    await bench.does("add_todos", todos=ACTIONS)
    hall = (await added(workspace))["Book the hall"]
    edit(workspace, hall, "Ask @club", "## Context\nIt seats forty.\nAsk @club")
    task = await delegated(workspace, hall)
    await person_words.keep_all(task, await todos.record_of(workspace, hall))
    assert [said.text for said in await stated_log.read(workspace)] == ["It seats forty."]


async def test_an_occurrences_record_says_that_an_agent_wrote_it(person, workspace):
    await person.add(repeat="daily")
    person.edit("status: todo", "status: todo\nadded_by: maker")
    await person.run_approved()
    routine = workspace.ref(person.todo.id)
    began = await occurrences.begin(
        workspace, routine, datetime.combine(date.today() + timedelta(3), time(9)).timestamp()
    )
    assert (await todos.find(workspace, began.removeprefix("began "), workspace.root)).added_by == "maker"
