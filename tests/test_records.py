"""The record format: read as people save it, and changed in place."""

import asyncio
import subprocess
import sys
from datetime import date

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from fabr.client.tasks import todos, views
from fabr.core import limits
from fabr.core.dates import read_date
from fabr.core.errors import MalformedRecord
from fabr.core.location import Location
from fabr.core.status import Status
from fabr.records.record import Record
from fabr.records.sections import Section
from fabr.todos import record_store
from tests.support.person import put

TILES = '---\ntitle: "Tiles" # ask the shop\nstatus:   todo # soon\ntags: [a, b]\nroom: kitchen\n---\nMy notes.\n'


def test_only_the_bytes_of_the_value_change():
    assert Record(TILES).with_status(Status.DONE).text == TILES.replace("todo", "done")


async def test_a_change_that_changes_nothing_writes_nothing(workspace):
    put(workspace.root, {"t.todo.md": TILES})
    before = (workspace.root / "t.todo.md").stat()
    await record_store.save(workspace, Location("t.todo.md"), lambda record: record.with_status(Status.TODO))
    after = (workspace.root / "t.todo.md").stat()
    assert (after.st_ino, after.st_mtime_ns) == (before.st_ino, before.st_mtime_ns)


async def test_each_title_gets_its_own_visible_file_and_reads_back_exactly(workspace):
    titles = [
        "Trip: book train",
        "Fix bug #12",
        "no",
        "Under $100",
        "a/b",
        "a:b",
        "A B",
        "买牛奶",
        "???",
        "***",
        "x" * 400,
    ]
    titles += ["买" * 400, ".hidden", "14:30", "null", "2027-01-10", "../up", "two\nlines", "a (conflicted copy)"]
    for title in titles:
        await todos.add(workspace, Location(), title)
    listed = await views.everything(workspace)
    assert sorted(view.title for view in listed) == sorted(titles)
    assert len({view.path.casefold() for view in listed}) == len(titles)
    for view in listed:
        assert not view.path.startswith(".") and "/" not in view.path and not view.duplicate_of
        assert yaml.safe_load((workspace.root / view.path).read_text().split("---\n")[1])["title"] == view.title


@pytest.mark.parametrize(
    ("odd_line", "cause"),
    [
        ("assignee: [@team]", "not valid YAML"),
        ("due: 2027-02-30", "`2027-02-30` is not a date"),
        ("due: 01/02/2027", "could be 2027-01-02 or 2027-02-01"),
        ("status: someday", "`someday` is not a status"),
        ("Title: again", "given twice"),
        ("fabr: 2", "Upgrade Fabr"),
        ("deep: " + "[" * 30 + "]" * 30, "nested over"),
    ],
    ids=lambda value: value[:20],
)
def test_an_odd_record_is_listed_with_its_line_and_cause_and_never_rewritten(terminal, odd_line, cause):
    odd = f"---\ntitle: Odd\n{odd_line}\n---\n"
    put(terminal.folder, {"a.todo.md": TILES, "b.todo.md": "", "odd.todo.md": odd})
    listed = terminal.json("list")
    assert [row["path"] for row in listed] == ["a.todo.md", "b.todo.md", "odd.todo.md"]
    assert listed[2]["problem"].startswith("odd.todo.md:3: ") and cause in listed[2]["problem"]
    assert cause in terminal.fails("complete", "odd.todo.md")
    assert (terminal.folder / "odd.todo.md").read_text() == odd


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"caf\xe9", "not UTF-8"),
        (b"x" * (limits.RECORD_BYTES + 1), "over 1,000,000 bytes"),
        (b"---\na: 1\n", "never ends"),
    ],
    ids=["latin-1", "huge", "unclosed"],
)
def test_a_file_that_cannot_be_a_record_says_why(data, cause):
    with pytest.raises(MalformedRecord, match=cause):
        Record.decode(data).checked()


def test_a_record_is_read_like_a_clean_one_and_saved_in_its_own_style():
    record = Record("\ufeff---\r\nTitle: Tiles\r\nStatus: Done\r\n---\r\nNotes\r\n\r\n## plan\r\n\r\n1. Old")
    assert (record.title, record.status, record.notes) == ("Tiles", Status.DONE, "Notes")
    assert record.section(Section.PLAN) == "1. Old"
    assert record.with_status(Status.DONE) == record
    changed = record.with_status(Status.TODO).with_field("id", "k3").with_section(Section.PLAN, "1. New\n2. Too")
    assert changed.with_section(Section.EXECUTION, "Ran").text == (
        "\ufeff---\r\nTitle: Tiles\r\nStatus: todo\r\nid: k3\r\n---\r\nNotes\r\n\r\n"
        "## plan\r\n\r\n1. New\r\n2. Too\r\n\r\n## Execution\r\n\r\nRan"
    )


@pytest.mark.parametrize("before", ["", "\ufeff", "Just notes", "\ufeffNotes\r\n", "---\n---\n", "\n---\na: b\n---"])
def test_a_record_made_by_hand_gains_its_fields_and_keeps_its_text(before):
    after = Record(before).with_identity("k3", "no").with_status(Status.DONE)
    assert (after.id, after.title, after.status, after.notes) == ("k3", "no", Status.DONE, Record(before).notes)
    assert after.text.count("\ufeff") == after.text.startswith("\ufeff") == before.startswith("\ufeff")


def test_a_section_holds_other_headings_and_fenced_text():
    plan = "1. Buy tiles\n\n## Budget\n\n300\n\n```\n## Evaluation\n```"
    record = Record(f"## Plan\n\n{plan}\n")
    assert (record.section(Section.PLAN), record.section(Section.EVALUATION)) == (plan, "")
    assert record.with_section(Section.EXECUTION, "Ran").section(Section.PLAN) == plan


def test_sections_appear_in_their_order():
    record = Record("Notes\n").with_section(Section.PLAN, "p").with_section(Section.CONTEXT, "c")
    assert record.text == "Notes\n\n## Context\n\nc\n\n## Plan\n\np\n"


def test_a_fence_that_is_never_closed_is_named():
    with pytest.raises(MalformedRecord, match="never closed"):
        Record("```\ncode").with_section(Section.PLAN, "p")


@pytest.mark.parametrize(
    "typed",
    [
        "2027-01-23",
        "2027/1/23",
        "23.01.2027",
        "1/23/2027",
        "23 Jan 2027",
        "Saturday, January 23rd, 2027",
        "2027-01-23T23:30:00-08:00",
        "2027-01-23 09:00",
        "23-JAN-2027",
        "20270123",
        "[[2027-01-23]]",
    ],
)
def test_dates_are_read_as_people_type_them(typed):
    assert read_date(typed) == date(2027, 1, 23)


def test_a_plain_date_never_passes_through_utc(terminal):
    """At any hour, one of these zones is on another day than UTC."""
    for zone in ("America/Los_Angeles", "Etc/GMT+12", "Etc/GMT-14"):
        today = subprocess.check_output(["date", "+%F"], env={"TZ": zone, "PATH": "/usr/bin:/bin"}, text=True).strip()
        put(terminal.folder, {"a.todo.md": f"---\ndue: {today}\n---\n"})
        assert "due today" in terminal.run("list", env={"TZ": zone}).stdout
        assert terminal.json("list", env={"TZ": zone})[0]["due"] == today


COUNTER = """
import asyncio, pathlib, sys
from fabr.core.location import Location
from fabr.home.home import Home
from fabr.todos import record_store
from fabr.workspace import workspace

async def count(key):
    here = workspace.Workspace(pathlib.Path(sys.argv[1]), Home.default())
    for n in range(60):
        async with here.record_lock("x"):
            await record_store.save(here, Location("t.todo.md"), lambda record: record.with_field(f"{key}{n}", n))

asyncio.run(count(sys.argv[2]))
"""


async def test_two_processes_change_different_keys_at_once(workspace):
    put(workspace.root, {"t.todo.md": TILES})
    writers = [await asyncio.create_subprocess_exec(sys.executable, "-c", COUNTER, workspace.root, key) for key in "ab"]
    assert [await writer.wait() for writer in writers] == [0, 0]
    fields = yaml.safe_load((workspace.root / "t.todo.md").read_text().split("---\n")[1])
    assert all(fields[f"{key}{number}"] == number for key in "ab" for number in range(60))


async def test_copies_are_shown_as_duplicates(workspace):
    todo = await todos.add(workspace, Location(), "tiles")
    copies = ["tiles.todo.sync-conflict-20270110-101500-ABCDEFG.md", "tiles (conflicted copy).todo.md", "A/b.todo.md"]
    put(workspace.root, dict.fromkeys(copies, (workspace.root / "tiles.todo.md").read_bytes()))
    listed = {view.path: view for view in await views.everything(workspace)}
    assert sorted(listed.pop("tiles.todo.md").copies) == sorted(copies)
    assert {view.duplicate_of for view in listed.values()} == {"tiles.todo.md"}
    assert (await todos.find(workspace, todo.id, workspace.root)).location == todo.location


FOREIGN_LINES = [
    "tags: [a, b]",
    "list:\n  - status: nested\n  - 😀 é",
    "# status: a comment",
    "",
    "note: |\n  status: inside\n  more",
    "'quoted key': \"x: y\"   # 买",
    "map: {status: inner, n: 1}",
    "empty:",
    "anchor: &a 14:30",
]
OLD_VALUES = [" todo", "   'to do'", ' "a\\"b"', "", " ~", " [a, b]", " >-\n  folded\n  text"]
texts = st.text(st.characters(exclude_categories=["Cs"]), max_size=30)


@given(
    foreign=st.lists(st.sampled_from(FOREIGN_LINES), unique=True),
    position=st.integers(0, len(FOREIGN_LINES)),
    key=st.sampled_from(["title", "Title", "TITLE"]),
    old=st.sampled_from(OLD_VALUES),
    comment=st.sampled_from(["", "  # why"]),
    new=texts.filter(bool),
    body=texts,
    bom=st.sampled_from(["", "\ufeff"]),
    ending=st.sampled_from(["\n", "\r\n"]),
)
def test_changing_one_field_leaves_every_other_byte_alone(foreign, position, key, old, comment, new, body, bom, ending):
    head = bom + "\n".join(["---", *foreign[:position], f"{key}:"]).replace("\n", ending)
    tail = "\n".join(["" if "\n" in old else comment, *foreign[position:], "---", ""]).replace("\n", ending) + body
    changed = Record(head + old.replace("\n", ending) + tail).with_field("title", new)
    assert changed.text.startswith(head) and changed.text.endswith(tail)
    assert yaml.safe_load("value:" + changed.text[len(head) : -len(tail)]) == {"value": new}
    assert changed.title == new


@given(order=st.permutations(list(Section)), which=st.sampled_from(Section), ending=st.sampled_from(["\n", "\r\n"]))
def test_changing_one_section_leaves_every_other_byte_alone(order, which, ending):
    def record(changed):
        parts = [f"##  {section.upper()} \n\n{'new' if section is changed else 'old  '}\n" for section in order]
        return Record("\n".join([TILES, *parts]).replace("\n", ending))

    assert record(None).with_section(which, "new") == record(which)
