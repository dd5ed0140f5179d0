import asyncio
import itertools
import logging
import shutil
from contextlib import aclosing, asynccontextmanager

import pytest

from fabr.client.tasks.decisions import approve
from fabr.demo.wire import serving
from fabr.engine import workers
from fabr.system.locks import locked
from fabr.telegram import api, messages, pairing, state
from fabr.worker.task_queue import serving as serving_tasks
from fabr.workspace.workspace import Workspace
from tests.support.model import definition, finish, plan, write
from tests.support.person import Person, eventually, soon
from tests.support.telegram import ADA, STRANGER, TOKEN, BotApi, buttons, refusal
from tests.support.waits import bring_to


@pytest.fixture(autouse=True)
def bot(home, monkeypatch):
    monkeypatch.delenv(pairing.TOKEN, raising=False)
    home.credentials.set(pairing.TOKEN, TOKEN)
    server = BotApi()
    with serving(server) as url:
        monkeypatch.setenv("TELEGRAM_BASE_URL", url)
        yield server
    assert not server.violations


@pytest.fixture
async def paired(person, bot, home):
    bot.type(pairing.begin(home).code)
    await bot.message("Paired")


@asynccontextmanager
async def switched_off(home):
    """Takes the token away, and then the poller's place."""
    home.credentials.remove(pairing.TOKEN)
    async with locked(home.lock("telegram")):
        home.credentials.set(pairing.TOKEN, TOKEN)
        yield


async def test_a_task_goes_from_question_to_done_by_telegram_alone(paired, person, model, bot, home, caplog):
    caplog.set_level(logging.DEBUG)
    model.script(define=[definition(questions=["How long?", "Where to?"])], execute=[write()])
    await person.start(ask=True)
    where = await bot.message("Where to?")
    bot.type("Either")
    await bot.message("reply to the message that you mean")
    bot.type("Oslo", reply_to=where)
    bot.type("A week")
    contract = await bot.message("needs-approval")
    assert "Oslo" in contract["text"].partition("Where to?")[2] and "Write the list" in contract["text"]
    bot.press(contract, "Approve")
    grant = await bot.message("needs-grant")
    assert "+socks" in grant["text"]
    bot.press(grant, "Grant")
    result = (await bot.message("Make a list: done"))["text"]
    assert all(words in result for words in ("list.md", "pass: list.md names socks", "Cost: $"))
    assert (person.folder / "list.md").read_text() == "socks\n"
    record = person.record.read_text()
    assert "Telegram (Ada) approved" in record and "A week" in record and "Either" not in record
    assert [len(bot.saying(words)) for words in ("needs-answer", "needs-approval", "needs-grant")] == [2, 1, 1]
    assert "/bot[token]/sendMessage" in caplog.text
    assert TOKEN not in caplog.text + record + state.file_of(home).read_text()


async def test_a_plan_comes_with_its_diff_and_can_be_approved_only_if_that_is_whole(paired, person, model, bot):
    model.script(define=[[definition(), plan(), write(content="socks\n" * 6_000), finish()]])
    model.script(plan=[[plan(), write(), finish("<b>One</b> pair.")]])
    await person.start()
    assert "Approve" not in buttons(await bot.message("too long to show whole"))
    await person.reject("One pair")
    card = await bot.message("+socks\n\nGoal:")
    bot.press(card, "Approve")
    assert "<b>One</b> pair.\n\nChanged files" in (await bot.message("Make a list: done"))["text"]


async def test_strangers_stale_buttons_and_a_typed_yes_do_nothing(paired, person, bot):
    await person.run()
    first = await bot.message("needs-approval")
    bot.type("Start again", reply_to=first, user=STRANGER)
    bot.type("Start again", reply_to=first, chat=-7)
    bot.press(first, "Approve", user=STRANGER)
    await bot.confirmed()
    assert bot.sent[-1] == first and not bot.toasts
    bot.type("Yes!", reply_to=first)
    await bot.message("never approves")
    person.edit("Write the list", "Write a short list")
    second = await bot.message("Write a short list")
    bot.press(first, "Approve")
    await bot.confirmed()
    assert "no longer waits" in bot.toasts[-1] and (await person.view()).status == "needs-approval"
    bot.press(second, "Reject")
    await bot.message("What should be different?")
    bot.type("Add shoes")
    await bot.message("Rejected")
    assert "rejected the plan: Add shoes" in person.record.read_text()


@pytest.mark.parametrize(
    ("status", "labels", "story"),
    [
        ("needs-grant", ["Grant", "Deny"], "denied (Use wool)"),
        ("needs-review", ["Approve", "Reject"], "rejected the result: Use wool"),
        ("needs-harness", ["Resume", "Reject"], "rejected the plan: Use wool"),
        ("needs-help", ["Resume"], "resumed the task: Use wool"),
    ],
)
async def test_a_reply_is_a_reason_or_a_hint(paired, person, model, bot, status, labels, story):
    await bring_to(status, person, model)
    message = await bot.message(status)
    assert list(buttons(message)) == labels
    bot.type("Use wool", reply_to=message)
    await soon(lambda: f"Telegram (Ada) {story}" in person.record.read_text())


@pytest.mark.parametrize(("label", "story"), [("It happened", "call happened"), ("It did not", "call did not happen")])
async def test_an_unknown_outcome_is_settled_by_a_button(paired, person, model, bot, label, story):
    await bring_to("needs-reconcile", person, model)
    bot.press(await bot.message("needs-reconcile"), label)
    await soon(lambda: f"Telegram (Ada) said that the web_search {story}" in person.record.read_text())


async def test_a_long_diff_is_split_and_one_too_long_cannot_be_granted(paired, person, model, bot):
    model.script(plan=[plan(writes=["*.md"])], execute=[write("a.md", "🧦 a\n" * 1500), write("b.md", "b\n" * 20_000)])
    await person.run(ask=True)
    await person.approve()
    last = await bot.message("denies it")
    parts = bot.saying("🧦")
    assert len(parts) > 1 and sum(part["text"].count("+🧦 a") for part in parts) == 1500
    assert [part for part in parts if buttons(part)] == [last]
    bot.press(last, "Grant")
    cut = await bot.message("too long to show whole")
    assert list(buttons(cut)) == ["Deny"]
    bot.press(cut, "Grant", data=buttons(cut)["Deny"].replace("deny", "grant"))
    await bot.confirmed()
    assert (await person.view()).status == "needs-grant" and not (person.folder / "b.md").exists()


def test_splitting_loses_nothing_of_a_line_without_breaks():
    text = "a" + "🧦" * 5000
    parts = messages.split(text)
    assert "".join(part.partition("\n")[2] for part in parts) == text
    assert max(len(part.encode("utf-16-le")) for part in parts) <= 2 * 4096


async def test_what_came_while_off_counts_once(paired, person, model, bot, home):
    model.script(define=[definition(questions=["How long?"])], execute=[write()])
    await person.start(ask=True)
    await bot.message("How long?")
    async with switched_off(home):
        answer = bot.type("A week")
    contract = await bot.message("needs-approval")
    async with switched_off(home):
        press = bot.press(contract, "Approve")
    await bot.message("needs-grant")
    async with switched_off(home):
        with state.editing(home) as stored:  # As after a crash between handling and noting.
            stored.handled = []
        bot.faults["answerCallbackQuery"].append(refusal(400, "Bad Request: query is too old"))
        bot.push(answer)
        bot.push(press)
    await bot.message("no longer waits")
    assert (await person.view()).status == "needs-grant"
    assert person.record.read_text().count("approved the plan") == 1
    assert len(bot.saying("needs-grant")) == 1 and not bot.saying("Fabr was off")


async def test_after_a_long_absence_it_says_so_and_asks_again(paired, person, bot, home):
    await person.run()
    first = await bot.message("needs-approval")
    async with switched_off(home):
        with state.editing(home) as stored:
            stored.polled_at -= 151
    again = await bot.message("needs-approval", 2)
    assert bot.sent[-2:] == [*bot.saying("Fabr was off"), again]
    bot.update_ids = itertools.count(3)  # As after a quiet week.
    bot.press(first, "Approve")
    await bot.message("Make a list: done")


async def test_an_update_that_could_not_be_handled_is_not_confirmed(paired, person, bot, monkeypatch):
    await person.run()
    contract = await bot.message("needs-approval")

    async def full_disk(*arguments):
        monkeypatch.setattr("fabr.client.tasks.decisions.approve", approve)
        raise OSError("No space left on device")

    monkeypatch.setattr("fabr.client.tasks.decisions.approve", full_disk)
    bot.press(contract, "Approve")
    await bot.message("Make a list: done")


async def test_one_poller_serves_every_workspace_that_exists(paired, person, bot, home, tmp_path, temporal):
    for name in ("gone", "other"):
        (tmp_path / name).mkdir()
        other = Workspace.create(tmp_path / name, home)
        assert other.id in home.ledger.workspaces.ids()
    shutil.rmtree(tmp_path / "gone")
    workers.register_self(other, temporal)
    async with serving_tasks(other, person.connection):
        await Person(other, person.connection).run()
        bot.press(await bot.message("other: Trip/"), "Approve")
        await bot.message("Make a list: done")
    assert len(bot.saying("needs-approval")) == 1 and not pairing.status(home).problem


async def test_a_rate_limit_and_a_block_lose_nothing(paired, person, bot, home, caplog):
    blocked = refusal(403, "Forbidden: bot was blocked by the user")
    bot.faults["sendMessage"].extend([refusal(429, "Too Many Requests", retry_after=1), blocked])
    await person.run()
    await soon(lambda: "blocked" in str(state.load(home).troubles))
    polls = bot.calls.count("getUpdates")
    await soon(lambda: bot.calls.count("getUpdates") > polls + 2)
    assert bot.calls.count("sendMessage") == 3 and caplog.text.count("is blocked") == 1
    bot.type("/start")
    await bot.message("needs-approval")
    await soon(lambda: not state.load(home).troubles)


@pytest.mark.parametrize(("status", "words"), [(401, "refuses the token"), (409, "Another program")])
async def test_a_lasting_refusal_is_shown_and_a_new_token_is_taken_up(paired, bot, home, caplog, status, words):
    bot.faults["getUpdates"].append(refusal(status, "No"))
    await soon(lambda: state.load(home).troubles)
    assert words in pairing.status(home).problem and caplog.text.count(words) == 1
    bot.token = "4242:a-new-one"
    home.credentials.set(pairing.TOKEN, bot.token)
    await soon(lambda: not state.load(home).troubles)
    assert pairing.status(home).paired


async def test_a_rate_limit_is_waited_out_and_no_error_holds_the_token(bot, home, monkeypatch):
    rests, sleep = [], asyncio.sleep
    monkeypatch.setattr(asyncio, "sleep", lambda seconds: rests.append(seconds) or sleep(0))
    bot.faults["sendMessage"].extend([refusal(429, "Slow", retry_after=37), refusal(502, f"No /bot{TOKEN}/")])
    for url in (home.credentials.get("TELEGRAM_BASE_URL"), "no-scheme"):
        async with aclosing(api.Bot(TOKEN, url)) as client:
            with pytest.raises(api.TelegramError) as caught:
                await client.send(ADA, "Hello")
        assert TOKEN not in repr(caught.value) and not caught.value.__context__
    assert 37 in rests


def test_a_code_is_for_a_private_chat_once_and_for_a_while(bot, home):
    def attempt(text, **more):
        return pairing.attempt(home, bot.type(text, **more)["message"])

    code = pairing.begin(home).code
    assert not any(attempt("0000-0000", user=STRANGER) for _ in range(pairing.GUESSES))
    assert not attempt(code)
    code = pairing.begin(home).code
    with state.editing(home) as stored:
        stored.code_made_at -= pairing.CODE_SECONDS
    assert not attempt(code)
    code = pairing.begin(home).code
    assert not any(attempt("/start") or attempt(code, chat=-7) for _ in range(pairing.GUESSES))
    assert attempt(code.lower())
    assert not attempt(code, user=STRANGER) and state.load(home).user == ADA


async def test_unpaired_it_writes_and_calls_nothing_and_old_results_are_no_news(person, bot, home):
    await person.run_approved()
    assert not bot.calls and not list(home.path.rglob("telegram*"))
    bot.type(pairing.begin(home).code)
    await bot.message("Paired")
    await person.add("Another")
    await person.run()
    await bot.message("Another: needs-approval")
    assert not bot.saying("Make a list")


def test_the_commands_pair_show_and_unpair(bot, terminal, home):
    home.credentials.remove(pairing.TOKEN)
    assert "no token" in terminal.fails("telegram", "pair")
    home.credentials.set(pairing.TOKEN, TOKEN)
    bot.type(terminal.json("telegram", "pair")["code"])
    eventually(lambda: bot.saying("Paired"))
    assert terminal.json("telegram", "status")["name"] == "Ada"
    assert "paired with Ada" in terminal.fails("telegram", "pair")
    assert terminal.json("telegram", "unpair") == {"paired": False}
    assert "Not paired" in terminal.run("telegram", "status").stdout
