"""What the person said is kept word for word, recalled by code, and can be forgotten."""

import json
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest

from fabr.agent import gather
from fabr.client import memory
from fabr.client.tasks import reports, todos
from fabr.core import limits
from fabr.core.location import Location
from fabr.core.memory_entry import Said, Statement, statements_in
from fabr.memory import recall, stated_log
from tests.support.bench import Bench
from tests.support.model import definition, text
from tests.support.person import put

LOG = "System/stated.jsonl"


def logged(workspace):
    return [json.loads(line) for line in (workspace.root / LOG).read_text().split("\n")[:-1]]


def said(words, days_ago=0, kind=Said.ANSWER, folder="Home"):
    return Statement(datetime.now(UTC) - timedelta(days_ago), "earlier", words, kind, folder)


async def recalled(workspace, entries, words, folder="Trip"):
    put(workspace.root, {LOG: b"".join(entry.line for entry in entries)})
    return [entry.text for entry in (await recall.recalled(workspace, words, folder, "now", pytest.fail)).said]


async def test_all_that_is_typed_to_a_task_is_logged_once_and_word_for_word(person, model):
    answer = "  Five\n“days” <b>\u2028 \\n "
    model.script(define=[definition(questions=["How long?", "Where?"])], execute=[text("…")] * 3)
    await person.add(notes="It will rain.")
    await person.run()
    await person.answer(answer)
    person.edit("Where?\nAnswer:", "Where?\nAnswer: In the hills")
    await person.wait()
    await person.reject("Fewer socks")
    await person.approve()
    await person.resume(hint="Just finish")
    await person.redo()
    assert [(line["kind"], line["text"], line.get("question")) for line in logged(person.workspace)] == [
        ("title", "Make a list", None),
        ("notes", "It will rain.", None),
        ("answer", answer, "How long?"),
        ("answer", "In the hills", "Where?"),
        ("rejection", "Fewer socks", None),
        ("hint", "Just finish", None),
    ]
    for line in logged(person.workspace):
        assert (line["session"], line["folder"]) == (person.todo.id, "Trip") and datetime.fromisoformat(
            line["at"]
        ).tzinfo


async def test_an_answer_reaches_each_step_of_a_later_task_after_its_record_is_gone(person, model):
    model.script(define=[definition(questions=["What budget?"])])
    await person.run()
    await person.answer("Stay under $100 for supplies")
    await person.stop("cancel")
    person.record.unlink()
    person.todo = await todos.add(person.workspace, Location("Class"), "Order supplies")
    await person.run_approved()
    for step in ("define", "plan", "execute", "evaluate"):
        assert "asked “What budget?”: Stay under $100 for supplies" in model.brief(step)
    assert "- Recalled: “Stay under $100 for supplies”" in person.record.read_text()


async def test_forgetting_removes_it_from_the_log_its_copies_the_records_and_later_steps(person, model):
    workspace = person.workspace
    rule = await memory.remember(workspace, Location(), "Never pack café wool")
    line = (workspace.root / LOG).read_bytes()
    put(
        workspace.root,
        {
            "System/stated.sync-conflict-20270110-101500-ABCDEFG.jsonl": line
            + line[:-20]
            + said("Kept list: always").line
        },
    )
    await person.run()
    assert "Never pack" in model.brief("plan") and "Never pack" in person.record.read_text()
    await memory.forget(workspace, await memory.matching(workspace, rule.id))
    await person.approve()
    assert "Never pack" not in model.brief("execute") and "Kept" in model.brief("execute")
    assert not [path for path in workspace.root.rglob("*") if path.is_file() and b"Never pack" in path.read_bytes()]


async def test_a_forgotten_title_reason_or_hint_reaches_no_later_step(person, model):
    await person.add("SECRET title", notes="Plain notes")
    await person.run()
    await person.reject("SECRET reason")
    await person.resume(hint="SECRET hint")
    assert await memory.forget(person.workspace, await memory.matching(person.workspace, "secret")) == [
        person.todo.location
    ]
    await person.approve()
    assert "SECRET r" not in model.brief("execute") and "SECRET h" not in model.brief("execute")
    assert [line["text"] for line in logged(person.workspace)] == ["Plain notes"] and "SECRET" not in str(
        logged(person.workspace)
    )


async def test_a_rule_of_a_renamed_folder_is_not_ruled_out(person, model):
    for name in ("Old", "Other"):
        (person.workspace.root / name).mkdir()
        await memory.remember(person.workspace, Location(name), f"{name} rule")
    (person.workspace.root / "Old").rmdir()
    await person.run()
    assert "may be this one: Old rule" in model.brief("define") and "Other rule" not in model.brief("define")


async def test_the_agent_can_neither_read_nor_write_the_log(workspace):
    await memory.remember(workspace, Location(), "SECRET")
    bench = await Bench.make(workspace, folder="", writes=["**", LOG])
    assert "private" in await bench.is_refused("read_file", path=LOG)
    assert "private" in await bench.is_refused("write_file", path="System/stated (1).jsonl", content="{}")
    assert "private" in await bench.is_refused("trash", paths=["System"])
    assert (await bench.does("search", pattern="SECRET")).startswith("0 hits")


GOOD = b'{"at": "2026-03-01T10:00:00Z", "session": "s", "text": "caf\xc3\xa9"}'


@pytest.mark.parametrize(
    "line",
    [
        GOOD,
        b"\xef\xbb\xbf" + GOOD + b"\r",
        GOOD[:30] + GOOD,
        GOOD + GOOD[:30],
        GOOD.replace(b'"text"', b'"Text"'),
        b" " + GOOD[:-1] + b", },",
    ],
)
def test_a_line_with_three_keys_is_read_however_it_was_saved_or_torn(line):
    assert statements_in(line) == [Statement(datetime(2026, 3, 1, 10, tzinfo=UTC), "s", "café")]


@pytest.mark.parametrize("line", [b"", GOOD[:-3], b"<<<<<<< HEAD", b'{"text": 5}', b"[]", b'{"a":' * 100_000])
def test_other_lines_are_passed_over(line):
    assert not statements_in(line)


async def test_an_entry_after_a_torn_line_starts_its_own(workspace):
    put(workspace.root, {LOG: GOOD[:30]})
    await memory.remember(workspace, Location(), "Whole")
    assert json.loads((workspace.root / LOG).read_text().split("\n")[1])["text"] == "Whole"
    assert "1 line of System/stated.jsonl" in (await recall.memory_of(workspace)).complaint


async def test_deleting_the_log_stops_recall(workspace):
    assert await recalled(workspace, [said("Pack light")], "Pack") == ["Pack light"]
    (workspace.root / LOG).unlink()
    assert (await recall.recalled(workspace, "Pack light", "", "now", pytest.fail)).said == []


async def test_a_log_that_is_a_link_is_neither_read_nor_written_and_stops_no_task(person, tmp_path):
    put(tmp_path, {"outside/stated.jsonl": GOOD})
    (person.workspace.root / "System").symlink_to(tmp_path / "outside")
    assert (await person.run()).status == "needs-approval" and "could not be added" in person.record.read_text()
    assert (tmp_path / "outside/stated.jsonl").read_bytes() == GOOD and not await stated_log.read(person.workspace)


async def test_old_rules_and_relevant_words_outlast_any_amount_of_chatter(workspace):
    chatter = [said(f"Booked table number {number} for dinner", number / 100, folder="Trip") for number in range(1_000)]
    old = [
        said("Metric units only", 900, Said.REMEMBER, ""),
        said("Cabin bags only", 900, Said.REMEMBER, "Trip"),
        said("Elsewhere only", 900, Said.REMEMBER, "Trip-old"),
        said("My flights must leave after nine", 900),
        said("Name photographs by date", 900),
    ]
    (workspace.root / "Trip-old").mkdir()  # Every task gets the rules of a folder that is lost.
    found = await recalled(workspace, old + chatter, 'Book a flight, and sort "photos" (AND NOT* more', "Trip/2027")
    assert found[:2] == ["Metric units only", "Cabin bags only"] and len(found) <= 2 + limits.RECALLED_ENTRIES
    assert {"My flights must leave after nine", "Name photographs by date"} <= set(
        found
    ) and "Elsewhere only" not in found


async def test_a_later_figure_comes_with_the_one_that_it_replaces(workspace):
    chatter = [said(f"Order of supplies {n} came in box{n} by van{n} from shop{n}", 5) for n in range(500)]
    figures = [
        said("Stay under $100 for school supplies", 30, folder="Trip"),
        said("Stay under $150 for school supplies", 20),
    ]
    assert "Stay under $150 for school supplies" in await recalled(workspace, figures + chatter, "school supplies")


async def test_nearer_and_newer_words_come_first_and_long_ones_are_never_cut(workspace):
    entries = [
        said("Tent far", 0, folder="A/B/C"),
        said("Tent near", folder="Trip"),
        said("Tent old", 900, folder="A/B/C"),
    ]
    found = await recalled(workspace, [*entries, said("Tent " + "x" * limits.RECALLED_CHARS)], "tent")
    assert found == ["Tent near", "Tent far", "Tent old"]


@pytest.mark.parametrize("kind", [Said.HINT, Said.REJECTION, ""])
async def test_a_remark_on_one_result_reaches_no_other_task_even_with_the_same_words(workspace, kind):
    remarks = ["make it shorter", "Good, but shorter!", "Make it under 200 words", "Spend up to $300, this time only"]
    entries = [said(remark, kind=kind, folder="Trip") for remark in [*remarks, "Shorter. Always keep intros short"]]
    found = await recalled(workspace, entries, "Write a good, shorter intro of 200 words on what we spend")
    assert found == ["Shorter. Always keep intros short"]


@pytest.mark.parametrize("words", ["Buy paint for the mural", "Get brushes and clay", "Plan the class party"])
async def test_a_limit_is_found_in_other_words_among_thousands(workspace, words):
    chatter = [said(f"{words}: item {number} came on day {number % 7}", folder="Art") for number in range(2_000)]
    limit = said("Stay under $100 for supplies", 900, Said.REJECTION)
    assert limit.text in await recalled(workspace, [limit, *chatter], words, "Art")


async def test_nothing_is_sent_when_nothing_bears_on_the_task(workspace):
    entries = [said("Never book a night flight"), said("Stay under $100"), said("Fix the bike", kind=Said.TITLE)]
    assert await recalled(workspace, entries, "Fix the typo", "Notes") == []
    assert await gather.earlier_words(workspace, [], "Notes") == ""


async def test_a_task_keeps_its_own_remarks_for_its_next_run(workspace):
    remark = replace(said("Make it shorter", kind=Said.HINT), session="now")
    assert await recalled(workspace, [remark], "Anything") == [remark.text]


def test_remember_memory_and_forget_by_commands(terminal):
    (terminal.folder / "Trip").mkdir()
    assert "not a folder" in terminal.fails("remember", "x", "--in", "Tirp")
    first = terminal.json("remember", "Use metric units", "--in", "Trip")
    terminal.run("remember", "Use", "short", "names")
    assert terminal.json("memory")[0] == first and first["folder"] == "Trip"
    assert [entry["text"] for entry in terminal.json("memory", "naming")] == ["Use short names"]
    assert "2 entries hold those words" in terminal.fails("forget", "use")
    assert "Forgot 1 entry" in terminal.run("forget", "METRIC").stdout
    assert "Nothing that Fabr remembers" in terminal.fails("forget", first["id"])
    assert "metric" not in (terminal.folder / LOG).read_text() and len(terminal.json("memory")) == 1


async def test_a_task_gets_its_rules_first_and_no_title_or_passing_remark(person, model):
    await person.add("Packing list for Lisbon")
    await person.run()
    await person.reject("Make it shorter")
    await person.reject("Too dear. Stay under $100 for supplies")
    await person.stop("cancel")
    (person.workspace.root / "Kitchen").mkdir()
    await memory.remember(person.workspace, Location("Kitchen"), "No peanuts")
    await memory.remember(person.workspace, Location("Trip"), "Cabin bags only")
    person.todo = await todos.add(person.workspace, Location("Kitchen"), "Make a shorter list of groceries to buy")
    await person.run()
    given = await reports.recalled(person.workspace, person.todo)
    assert [entry.text for entry in given] == ["No peanuts", "Too dear. Stay under $100 for supplies"]
    brief, record = model.brief("define"), person.record.read_text()
    assert brief.index(f"- Rule ({given[0].day}): No peanuts") < brief.index("under $100")
    assert record.index("- Rule: “No peanuts”") < record.index("- Recalled: “Too dear")
    assert not [words for words in ("Lisbon", "Make it shorter", "Cabin bags") if words in brief + record]
    assert len(logged(person.workspace)) == 6
