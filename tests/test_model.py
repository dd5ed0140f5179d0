"""The conversation with the model, in both formats: its failures, stop reasons, loops, budgets and context."""

import itertools
import json

import anthropic
import pytest

from fabr.core import limits
from fabr.demo.wire import Response, serving
from tests.support.model import KEY, MODEL, Reply, ScriptedModel, call, definition, finish, read, text, write
from tests.support.person import files_in, put

SOON = {"retry-after-ms": "20"}


def test_the_test_server_is_as_strict_as_the_api():
    def ask(messages, system="S", **extra):
        body = {"system": [text(system)], "tools": [{"name": "finish"}], **extra}
        with client.messages.stream(model=MODEL, max_tokens=99, messages=messages, extra_body=body) as stream:
            return [block.to_dict() for block in stream.get_final_message().content]

    with serving(ScriptedModel()) as url:
        client = anthropic.Anthropic(api_key=KEY, base_url=url, max_retries=0)
        opening = [{"role": "user", "content": [text("Go")]}]
        reply = ask(opening)
        so_far = [*opening, {"role": "assistant", "content": reply}]
        answered = [*so_far, {"role": "user", "content": [{"type": "tool_result", "tool_use_id": reply[-1]["id"]}]}]
        assert ask(answered)
        for cause, attempt in {
            "needs its tool_result": lambda: ask([*so_far, *opening]),
            "bound to a different conversation": lambda: ask(answered, system="Changed"),
            "thinking block is bound": lambda: ask([{"role": "user", "content": [text("Changed")]}, *answered[1:]]),
            "forced tool use": lambda: ask(opening, tool_choice={"type": "any"}),
            "temperature": lambda: ask(opening, temperature=0),
        }.items():
            with pytest.raises(anthropic.BadRequestError, match=cause):
                attempt()


async def test_requests_only_grow_and_are_marked_for_caching(use, person, model):
    def unmarked(value):
        return json.dumps(value).replace(', "cache_control": {"type": "ephemeral"}', "")

    def change_the_rules(_):
        put(person.folder, {"AGENTS.md": "New rules."})
        return call("list_dir", path=".")

    model.script(execute=[write(), change_the_rules, Reply([], thinks=False), read("list.md")])
    assert (await person.run_approved()).status == "done"
    requests = model.requests["execute"]
    for earlier, later in itertools.pairwise(requests):
        assert (later["system"], later["tools"]) == (earlier["system"], earlier["tools"])
        assert unmarked(later["messages"][: len(earlier["messages"])]) == unmarked(earlier["messages"])
        assert "cache_control" in later["system"][-1] and "cache_control" in later["messages"][-1]["content"][-1]


@pytest.mark.parametrize(
    "failure",
    [
        Response.error(429, "rate_limit_error", "Slow down", SOON),
        Response.error(529, "overloaded_error", "Overloaded", SOON),
        Response.error(500, "api_error", "Oops", SOON),
        Reply(error_event="overloaded_error"),
        Reply([write(content="CUT" * 50)], cut=True),
        Reply([write(content="CUT")], stop="schema_enforcement_failed"),
        Reply([write(content="CUT")], stop="something_new"),
    ],
    ids=["429", "529", "500", "error event", "cut stream", "broken schema", "unknown stop"],
)
async def test_a_failed_call_writes_nothing_and_is_made_again(use, person, model, failure):
    def check_nothing_was_written(_):
        seen.append(files_in(person.folder))
        return write()

    seen = []
    model.script(execute=[failure, check_nothing_was_written])
    assert (await person.run_approved()).status == "done"
    assert seen == [{}] and files_in(person.folder) == {"list.md": b"socks\n"}
    assert model.requests["execute"][0] == model.requests["execute"][1]


async def test_retries_are_temporals_alone_and_they_end(use, person, model):
    use("local")
    model.script(define=[Response.error(500, "api_error", "Out of memory", SOON)] * 5)
    stuck = await person.run()
    assert stuck.status == "needs-help" and "failed: Out of memory" in stuck.waiting.message
    assert len(model.requests["define"]) == 5
    events = (await person.handle.fetch_history()).events
    assert max(event.activity_task_started_event_attributes.attempt for event in events) == 5
    assert (await person.resume()).status == "needs-approval"


async def test_a_whole_call_counts_although_the_reply_ends_as_a_plain_one(use, person, model):
    model.script(execute=[Reply([write()], stop="end_turn")])
    assert (await person.run_approved()).status == "done"
    assert files_in(person.folder) == {"list.md": b"socks\n"} and len(model.requests["execute"]) == 2


def spend_limit():
    response = Response.error(429, "rate_limit_error", "Spend limit reached")
    response.body["error"]["details"] = {"error_code": "enforced_spend_limit_reached"}
    return response


@pytest.mark.parametrize(
    ("failure", "cause"),
    [
        (Reply(stop="refusal", details={"type": "refusal", "category": "cyber", "explanation": "No."}), "(cyber: No.)"),
        (Reply([write()], stop="refusal"), "declined to go on (no reason given)"),
        (Response.error(400, "invalid_request_error", f"Needs 30-day retention, {KEY}"), "retention, [the key]"),
        (Response.error(402, "billing_error", "No credit"), "No credit"),
        (spend_limit(), "Spend limit reached"),
    ],
)
async def test_what_a_retry_cannot_mend_waits_for_the_person(use, person, model, failure, cause):
    model.script(execute=[failure])
    stuck = await person.run_approved()
    assert stuck.status == "needs-help" and cause in stuck.waiting.message
    assert cause in person.record.read_text()
    assert len(model.requests["execute"]) == 1 and not files_in(person.folder)
    assert (await person.resume()).status == "done"


async def test_a_reply_that_runs_out_of_room_is_asked_for_again_with_more(use, person, model):
    model.script(execute=[Reply([write(content="CUT")], stop="max_tokens"), write()])
    await person.run_approved()
    first, second, third = model.requests["execute"]
    assert second["max_tokens"] > first["max_tokens"] and second["messages"] == first["messages"]
    assert third["max_tokens"] == second["max_tokens"], "the larger room is remembered"
    assert files_in(person.folder) == {"list.md": b"socks\n"}


@pytest.mark.parametrize("stop", ["end_turn", "stop_sequence", "pause_turn"])
async def test_saying_that_it_is_done_does_not_make_it_so(use, person, model, stop):
    model.script(execute=[Reply([text("I saved list.md")], stop=stop)] * 3)
    stuck = await person.run_approved()
    assert stuck.status == "needs-help" and "without calling a tool" in stuck.waiting.message
    assert "call `finish`" in model.requests["execute"][-1]["messages"][-1]["content"][0]["text"]


async def test_a_model_that_alternates_two_calls_is_stopped_and_can_be_steered(person, model):
    model.script(execute=[call("list_dir", path="."), call("search", pattern="x")] * 4 + [call("list_dir", path=".")])
    stuck = await person.run_approved()
    assert stuck.status == "needs-help" and "in a loop" in stuck.waiting.message
    assert len(model.requests["execute"]) == 8
    assert (await person.resume(hint="Just finish")).status == "done"
    assert json.dumps(model.requests["execute"][-1]).count("Just finish") == 1


async def test_invalid_input_gets_an_error_result_and_is_bounded(person, model):
    model.script(define=[call("submit_definition", goal=f"try {number}", extra=1) for number in range(20)])
    stuck = await person.run()
    assert stuck.status == "needs-help" and "no call that worked" in stuck.waiting.message
    assert "assertions: Field required" in model.results("define")[0]["content"]


async def test_the_model_sees_a_failure_before_it_may_finish(person, model):
    model.script(execute=[[write("stray.md"), finish()], [write(), finish(), write("list.md", "late")]])
    assert (await person.run_approved()).status == "done"
    assert "A call before this one failed" in model.results("execute")[1]["content"]
    assert files_in(person.folder) == {"list.md": b"socks\n"}


async def test_spend_follows_the_price_list(use, person, model):
    usage = {
        "input_tokens": 1000,
        "output_tokens": 2000,
        "cache_creation_input_tokens": 4000,
        "cache_read_input_tokens": 10_000,
    }
    model.script(define=[Reply([definition(questions=["?"])], usage=usage)])
    assert (await person.run()).spent_usd == pytest.approx(0.004 + 0.04 + 0.02 + 0.002)


def as_dear_as_allowed(number):
    return lambda request: Reply(
        [read(f"{number}")], usage={"input_tokens": 10, "output_tokens": request["max_tokens"]}
    )


async def test_a_task_stops_before_the_call_that_would_pass_its_budget(use, person, model):
    model.script(execute=[as_dear_as_allowed(number) for number in range(5)])
    await person.run()
    person.edit("Budget: $5.00", "Budget: $1.00")
    stuck = await person.approve()
    assert stuck.status == "needs-help" and "budget of $1.00" in stuck.waiting.message
    assert 0.64 < stuck.spent_usd <= 1
    assert (await person.resume()).spent_usd == stuck.spent_usd
    assert (await person.resume(budget=3)).status == "done"


async def test_the_daily_budget_counts_every_task_and_settings_are_read_live(person, model):
    person.workspace.home.settings_file.write_text("FABR_DAILY_BUDGET_USD=0.33\n")
    model.script(define=[as_dear_as_allowed(0)])
    await person.run()
    await person.add("Another")
    assert "today's budget of $0.33" in (await person.run()).waiting.message
    person.workspace.home.settings_file.write_text("FABR_DAILY_BUDGET_USD=9\n")
    assert (await person.resume()).status == "needs-approval"


async def test_turns_are_limited(person, model, monkeypatch):
    monkeypatch.setattr(limits, "TURNS", 5)
    model.script(execute=[write(content=str(number)) for number in range(9)])
    assert "all of its 5 turns" in (await person.run_approved()).waiting.message
    assert len(model.requests["execute"]) == 3


@pytest.mark.parametrize("how", ["refused as too long", "cut off by the window", "cut off far short of its room"])
async def test_a_conversation_survives_outgrowing_the_context_window(use, person, model, how):
    put(person.folder, {"big.md": "BULK " * 7_000})
    model.script(execute=[[text("NOTE: socks are in"), write()], read("big.md")])
    if how == "refused as too long":
        model.context_bytes = 20_000
    elif how == "cut off by the window":
        model.script(execute=[Reply([text("x")], stop="model_context_window_exceeded")])
    else:  # As llama.cpp and Ollama say it.
        model.script(
            execute=[Reply([text("x")], stop="max_tokens", usage={"input_tokens": 16_000, "output_tokens": 384})]
        )
    assert (await person.run_approved()).status == "done"
    [fresh] = model.requests["execute"][-1]["messages"]
    brief = fresh["content"][0]["text"]
    assert "BULK" not in brief
    assert all(kept in brief for kept in ("Writes: `list.md`", "created list.md", "read_file big.md", "NOTE: socks"))


async def test_the_model_is_asked_for_notes_before_its_context_is_full(use, person, model):
    def notes_if_asked(number):
        asked = "nearly too long"
        return lambda request: (
            text("MY NOTES") if asked in json.dumps(request["messages"][-1]) else read(f"{number}.md")
        )

    use(FABR_CONTEXT_TOKENS=20_000)
    put(person.folder, {f"{number}.md": f"{number} BULK " * 3_000 for number in range(4)})
    model.script(execute=[notes_if_asked(number) for number in range(4)])
    assert (await person.run_approved()).status == "done"
    assert "<your_notes>\nMY NOTES" in model.brief("execute")


async def test_the_quirks_of_local_servers_are_borne(person, model):
    block = {
        "type": "tool_use",
        "id": "call_0",
        "name": "write_file",
        "input": {"path": "list.md", "content": "\ud83d!"},
    }
    events = [
        {"type": "message_start", "message": {"content": None, "usage": None}},
        {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}},
        {"type": "content_block_start", "index": 1, "content_block": block},
        {"type": "message_delta", "delta": {"stop_reason": "tool_use"}},
    ]
    model.script(execute=[Response(events), Response(events)])
    assert (await person.run_approved()).status == "done"
    assert files_in(person.folder) == {"list.md": b"?!"}
    assert all(usd for [usd] in person.workspace.ledger.spend.db.all("SELECT usd FROM spend")), "no call is free"
