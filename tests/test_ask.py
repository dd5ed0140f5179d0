"""Questions, and the model's text as it streams."""

import asyncio
import os
import pty
import select
import signal
import subprocess
import threading

import pytest
from playwright.async_api import expect

from fabr.agent import plain_lines, tool_runner
from fabr.client import memory, questions, sources
from fabr.client.tasks import task_watch
from fabr.core import limits
from fabr.core.location import Location
from fabr.core.mask import Mask
from fabr.demo.wire import Response, stream_of
from fabr.engine import workers
from fabr.questions import evidence
from fabr.questions.question import Question, Quote
from fabr.todos import catalog
from tests.support.browser import button, chromium, logged_in, serious_problems, serving_app
from tests.support.model import KEY, Hold, call, read, text, write
from tests.support.person import eventually, put, reached, tree_of

FILES = {"fare.txt": "The fare is 42.50 euros,\none way.\n", "Notes/hotel.md": "Check-in is at 3 pm.\n"}


class InHalves:
    """A reply whose text stops halfway, until the test says so."""

    def __init__(self, first, second):
        self.release, self._halves = threading.Event(), (first, second)

    def __call__(self, request):
        return Response(self._events())

    def _events(self):
        for event in stream_of([text("")], {"input_tokens": 100, "output_tokens": 20}, "end_turn"):
            if event["type"] != "content_block_delta":
                yield event
                continue
            for half in self._halves:
                yield event | {"delta": {"type": "text_delta", "text": half}}
                self.release.wait(100)


async def asked(person, words="What is the fare?", follows=None):
    question_id = await questions.ask(person.workspace, Location("Trip"), words, print, follows)
    async with asyncio.timeout(100):
        return [view async for view in questions.follow(person.workspace, question_id)][-1]


async def test_a_small_folder_takes_one_call_and_is_left_as_it_was(person, model):
    put(person.folder, FILES | {"AGENTS.md": "Give prices in cents.", ".env": "HIDDEN=1"})
    await memory.remember(person.workspace, Location("Trip"), "I travel alone")
    before = tree_of(person.workspace.root)
    model.script(ask=[text("It is 42.50: “The fare is 42.50 euros, one way.” (fare.txt)"), text("Twice that.")])
    view = await asked(person)
    [request] = model.requests["ask"]
    assert [tool["name"] for tool in request["tools"]] == ["list_dir", "read_file", "search", "query"]
    assert all(words in model.brief("ask") for words in ("in cents", "travel alone", "Check-in is", "What is the fare"))
    assert "HIDDEN" not in model.brief("ask")
    assert (view.files, view.quotes) == (["fare.txt"], [Quote("The fare is 42.50 euros, one way", "fare.txt")])
    assert 0 < view.spent_usd == person.workspace.ledger.spend.today()
    assert tree_of(person.workspace.root) == before and not await catalog.scan(person.workspace)
    assert not person.workspace.ledger.tasks.in_workspace(person.workspace.id)
    history = await person.connection.client.get_workflow_handle(
        Question.named(person.workspace, view.id).ref.key
    ).fetch_history()
    assert not any(b"42.50" in event.SerializeToString() for event in history.events)

    second = await asked(person, "And a return?", view.id)
    assert "What is the fare?" in model.brief("ask") and "It is 42.50" in model.brief("ask")
    todo = await questions.make_todo(person.workspace, second.id)
    record = (person.workspace.root / todo.location.path).read_text()
    assert todo.title == "And a return?" and "What is the fare?" in record and "Twice" not in record


async def test_it_reads_only_within_its_folder_and_its_turns(person, model, monkeypatch):
    monkeypatch.setattr(limits, "QUESTION_TURNS", 2)
    put(person.workspace.root, {"other.txt": "OUTSIDE", "Trip/big.txt": f"{KEY}\n" + "filler\n" * 5_000})
    calls = [text("Let me look."), write(), read("../other.txt"), call("search", pattern="test-key"), read("big.txt")]
    model.script(ask=[calls, read("big.txt")])
    view = await asked(person)
    assert [result["is_error"] for result in model.results("ask")] == [True, True, False, False]
    assert KEY not in str(model.requests["ask"]) and not (person.folder / "list.md").exists()
    assert view.progress[0].text == "Let me look." and view.progress[1].text.startswith("Could not write list.md: ")
    assert [line.text for line in view.progress[3:]] == ["Searched in the folder", "Read big.txt"]
    assert view.status == "failed" and "no answer after 2 turns" in view.problem.message


async def test_it_reads_a_source_that_the_question_names_and_no_other(person, model, tmp_path):
    put(tmp_path / "vault", {"a.md": "Pack light.\n"})
    await sources.add(person.workspace, "vault", tmp_path / "vault")
    answer = text("“Pack light” (@vault/a.md)")
    model.script(ask=[read("@vault/a.md"), answer, call("search", pattern="pack", path="@vault"), answer])
    assert (await asked(person, "What do my notes say?")).unchecked_quotes == ["Pack light"]
    assert (await asked(person, "What does @vault say?")).quotes == [Quote("Pack light", "@vault/a.md")]


async def test_an_outage_is_waited_out_and_an_error_never_says_to_resume(person, model, home):
    model.script(ask=[Response.error(529, "overloaded_error", "Overloaded"), text("Fine.")])
    view = await asked(person)
    assert view.answer == "Fine." and "is busy" in view.progress[0].text
    (home.folder() / "settings.env").write_text("FABR_TASK_BUDGET_USD=0.001")
    problem = (await asked(person)).problem
    assert "budget" in problem.message and "resume" not in (problem.message + problem.in_app).lower()
    assert len(model.requests["ask"]) == 2


@pytest.mark.parametrize(
    ("answer", "checked", "unchecked"),
    [
        ('It says "Check-in is at 3 pm."', ["Notes/hotel.md"], []),
        ("“Check-in is at 3 pm” (hotel.md, line 1)", ["Notes/hotel.md"], []),
        ("> The fare is 42.50 euros (fare.txt)", ["fare.txt"], []),
        ("“Check-in is at 3 pm” (fare.txt)", [], ["Check-in is at 3 pm"]),
        ('fare.txt says "Check-in is at 3 pm"', [], ["Check-in is at 3 pm"]),
        ('ghost.txt says "one way"', [], ["one way"]),
        ("“The fare is 42” (fare.txt) or “50 euros” (fare.txt)", [], ["The fare is 42", "50 euros"]),
        ("“OUTSIDE” (../other.txt), “HIDDEN” (.env.local)", [], ["OUTSIDE", "HIDDEN"]),
        ('Nothing mentions "dogs", or `say("hi")`.', [], []),
    ],
)
async def test_a_quote_is_checked_only_if_it_is_in_the_file_that_it_names(workspace, answer, checked, unchecked):
    put(workspace.root / "Trip", FILES | {"../other.txt": "OUTSIDE", ".env.local": "HIDDEN"})
    question = Question.begin(workspace, Location("Trip"), "Are dogs allowed?", None)
    found = await evidence.for_answer(question, answer, evidence.Seen([], [Location("Trip") / name for name in FILES]))
    assert ([quote.path for quote in found.quotes], found.unchecked) == (checked, unchecked)


def test_every_tool_has_plain_words():
    assert {tool.name for tools in tool_runner.ALLOWED.values() for tool in tools} == plain_lines.WORDS.keys()


def test_no_part_of_a_secret_shows_while_it_streams():
    mask = Mask({"4111222233334444": "[card]", "sk-abcdefghijks": "[key]", "sk-abcdefghijks-longer": "[other]"})
    whole = "Pay 4111 2222\n3333 4444 with sk-abcdefghijks or sk-abcdefghijks-longer now."
    assert all(mask(whole).startswith(mask.so_far(whole[:end])) for end in range(len(whole)))
    assert mask.so_far(whole) == "Pay [card] with [key] or [other] now."


async def test_a_tasks_text_streams_masked_and_is_stored_once(person, model):
    model.script(define=[reply := InHalves(f"I will look. The key is {KEY[:12]}", f"{KEY[12:]}. Done.")])
    await person.start()
    said = []
    async for progress in task_watch.progress(person.workspace, person.todo, timeout=100):
        said += [event.text for event in progress.events if event.kind == "said"]
        if progress.saying and not reply.release.is_set():
            assert progress.saying == "I will look. The key is" and not said
            reply.release.set()
    assert len(said) == 1 and said[0].endswith(". Done.") and KEY[:12] not in said[0]
    assert "I will look" not in person.record.read_text() and not any(person.workspace.home.folder("streams").iterdir())


def test_at_a_terminal_it_streams_survives_a_crash_and_ends_at_ctrl_c(terminal, model, workspace):
    put(workspace.root, FILES)
    assert "without --continue" in terminal.fails("ask", "More?", "--continue")
    screen, keyboard, seen = *pty.openpty(), bytearray()

    def start(*arguments):
        # A background job inherits Ctrl-C as ignored.
        command = ["env", "--default-signal=INT", "setsid", "--ctty", terminal.program, "ask", *arguments]
        return subprocess.Popen(command, cwd=terminal.folder, env=terminal.env, stdin=keyboard, stdout=keyboard)

    def shows(words):
        while select.select([screen], [], [], 0)[0]:
            seen.extend(os.read(screen, 10_000))
        return words.encode() in seen

    lost, reply = Hold(text("Lost.")), InHalves("It is \x1b[2J dear: ", "“one way” (fare.txt), “free” (fare.txt)")
    model.script(ask=[read("fare.txt"), lost, reply])
    with start("What is the fare?") as process:
        eventually(lambda: shows("Read fare.txt") and lost.reached.is_set())
        os.kill(workers.living(workspace.home, workspace)[0].pid, signal.SIGKILL)
        eventually(lambda: shows("It is "))
        reply.release.set()
        eventually(lambda: shows("Press t"))
        eventually(lambda: os.write(screen, b"t") and shows("Added"))
    assert process.returncode == 0 and len(model.requests["ask"]) == 3 and not shows("\x1b[2J")
    assert shows("checked") and shows("Not found in its file")
    assert [todo["title"] for todo in terminal.json("list")] == ["What is the fare?"]

    model.script(ask=[held := Hold(text("Too late."))])
    with start("Is it slow?") as process:
        eventually(held.reached.is_set)
        process.send_signal(signal.SIGINT)
    assert process.returncode == 130 and workspace.ledger.tasks.questions(workspace.id, "cancelled")
    assert terminal.json("ask", "And back?", "--continue")["answer"] == "I do not know."
    assert "What is the fare?" in model.brief("ask")
    for hold in (lost, held):
        hold.release.set()


async def test_the_app_streams_an_answer_and_a_tasks_text(person, model):
    put(person.folder, FILES)
    reply = InHalves("It is <b>dear</b>: ", "“one way” (fare.txt), “free” (fare.txt)")
    model.script(ask=[reply, held := Hold(text("Too late."))], define=[talk := InHalves("I will look", " now.")])
    async with serving_app(person.workspace) as url, chromium() as context:
        page = await logged_in(context, person.workspace, url)
        await page.get_by_role("link", name="Ask", exact=True).click()
        await button(page, "Every folder").click()
        await page.get_by_role("option", name="Trip", exact=True).click()
        await page.get_by_label("Your question").fill("What is the fare?")
        await page.get_by_label("Your question").press("Enter")
        await expect(page.get_by_role("article")).to_contain_text("It is <b>dear</b>:")
        reply.release.set()
        rests_on = page.get_by_role("list", name="What it rests on").get_by_role("listitem")
        await expect(rests_on).to_have_text(["fare.txt Checked one way", "Not found in its file free"])
        assert not await serious_problems(page)

        await page.get_by_label("Your question").fill("And back?")
        await button(page, "Ask").click()
        await reached(held)
        assert "What is the fare?" in model.brief("ask")
        await page.reload()
        await button(page, "Stop").click()
        await expect(page.get_by_role("article").last).to_contain_text("Stopped")
        held.release.set()

        await button(page, "Make this a todo").first.click()
        await button(page, "Generate with AI").click()
        await expect(page.get_by_role("region", name="Progress")).to_contain_text("I will look")
        talk.release.set()
