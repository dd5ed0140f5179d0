"""What real services and local servers do differently, in both formats. The words of each error are a server's own."""

import io
import json
import os

import pytest
from PIL import Image

from fabr.client import doctor
from fabr.demo.wire import Response, stream_of
from tests.support import chat
from tests.support.documents import scanned_pdf
from tests.support.model import KEY, Reply, call, definition, finish, plan, read, text, write
from tests.support.person import files_in, put

pytestmark = pytest.mark.slow


def refusal(status, message, **more):
    return Response(status=status, body={"error": {"message": message, **more}})


def picture(edge=8):
    Image.frombytes("RGB", (edge, edge), os.urandom(3 * edge * edge)).save(data := io.BytesIO(), "PNG")
    return data.getvalue()


async def check_of_the_model(home, calls_model=False):
    return next(check for check in await doctor.examine(home, None, calls_model) if check.name == "model")


@pytest.mark.parametrize(
    ("response", "told"),
    [
        (refusal(401, "Incorrect API key provided"), "refused the key. Set {FORMAT}_API_KEY to a valid key."),
        (Response(status=400, body=[{"error": {"message": "Please pass a valid API key"}}]), "refused the key"),
        (refusal(400, "You have reached your specified API usage limits."), "reached a spend limit"),
        (refusal(403, "Key limit exceeded (total limit)"), "reached a spend limit"),
        (refusal(400, "Your credit balance is too low to access the Anthropic API."), "Add credit"),
        (refusal(429, "You exceeded your current quota", code="insufficient_quota"), "Add credit"),
        (refusal(402, "This request requires more credits, or fewer max_tokens."), "Add credit"),
        (refusal(429, "Your prepayment credits are depleted."), "Add credit"),
        (refusal(429, "Your project has exceeded its monthly spending cap."), "reached a spend limit"),
        (refusal(429, "Request too large for gpt-5 on tokens per min (TPM): Limit 30000"), "more than the account may"),
        (Response(status=404, body={"error": "model 'x' not found"}), "does not know the model"),
        (refusal(404, "No endpoints found matching your data policy (Free model training)"), "your data policy"),
        (refusal(400, "Provider returned error", metadata={"raw": "THE CAUSE"}), "THE CAUSE"),
        (refusal(400, "This model requires 30-day data retention"), "Turn on data retention"),
        (refusal(400, "library/gemma3:4b does not support tools"), "cannot call tools"),
        (refusal(404, "No endpoints found that support tool use."), "cannot call tools"),
        (refusal(500, "tools param requires --jinja flag"), "cannot call tools"),
        (refusal(400, "nonesuch is not a valid model ID"), "does not know the model"),
        (refusal(400, "request (5000 tokens) exceeds the available context size (4096 tokens)"), "of 4,096 tokens, is"),
        (Response(body={"error": "Unexpected endpoint or method."}), "does not speak"),
    ],
)
async def test_each_refusal_gives_its_true_cause_once(use, person, model, response, told):
    model.script(define=[response])
    message = (await person.run()).waiting.message
    assert told.format(FORMAT=use.format.upper()) in message and "\n" not in message
    assert len(model.received) == 1


async def test_a_key_that_has_no_workspace_is_sent_with_the_id_of_one(person, model, home):
    needed = refusal(400, "anthropic-workspace-id is required when authenticating with an identity-linked API key")
    model.before = lambda request: request.headers.get("anthropic-workspace-id") != "wrkspc_01" and needed
    assert "Set ANTHROPIC_WORKSPACE_ID" in (await person.run()).waiting.message
    assert "Set ANTHROPIC_WORKSPACE_ID" in (await check_of_the_model(home)).detail
    home.settings_file.write_text("ANTHROPIC_WORKSPACE_ID=wrkspc_01\n")
    assert (await person.resume()).status == "needs-approval"
    assert (await check_of_the_model(home)).ok


async def test_an_auth_token_stands_in_for_the_key(model, home, monkeypatch):
    monkeypatch.delenv("ANTHROPIC_API_KEY")
    monkeypatch.setenv("ANTHROPIC_AUTH_TOKEN", KEY)
    home.credentials.set("ANTHROPIC_API_KEY", "stored-for-another-server")
    assert (await check_of_the_model(home, calls_model=True)).ok


@pytest.mark.parametrize("ending", ["", "/", "/v1", "/v1/", "/v1/{endpoint}"])
async def test_an_address_works_with_or_without_its_version(use, model, home, monkeypatch, ending):
    endpoint = {"anthropic": "messages", "openai": "chat/completions"}[use.format]
    address = os.environ["ANTHROPIC_BASE_URL"] + ending.format(endpoint=endpoint)
    monkeypatch.setenv(f"{use.format.upper()}_BASE_URL", address)
    assert (await check_of_the_model(home)).ok and (await check_of_the_model(home, calls_model=True)).ok


async def test_doctor_tells_a_wrong_format_from_a_wrong_name_and_says_the_cost(use, model, home):
    usage = {"input_tokens": 100, "output_tokens": 10}
    model.script(trial=[Reply([call("get_weather", city="Paris")], usage=usage), Reply([text("Sunny")], usage=usage)])
    assert "called a tool and took its result, for $0.0012" in (await check_of_the_model(home, True)).detail
    assert model.results("trial")[0]["content"] == "It is sunny."

    model.script(trial=[text("I cannot look that up.")])
    assert "did not call the tool" in (await check_of_the_model(home, True)).detail
    model.formats = {use.other}
    wrong_format = (await check_of_the_model(home, True)).detail
    assert "does not speak" in wrong_format and f"{use.other.upper()}_BASE_URL" in wrong_format
    model.formats, model.names = {use.format}, set()
    for calls_model in (False, True):
        assert "does not know the model claude-opus-5-6" in (await check_of_the_model(home, calls_model)).detail


async def test_doctor_passes_a_server_that_has_no_page_for_its_model(use, model, home):
    no_page = refusal(404, "File Not Found", type="not_found_error")
    model.before = lambda request: request.path.startswith("/v1/models/") and no_page
    check = await check_of_the_model(home)
    assert check.ok and "fabr doctor --model" in check.detail and not model.received


async def test_a_model_on_this_machine_needs_no_key(use, person, model, monkeypatch):
    monkeypatch.delenv(f"{use.format.upper()}_API_KEY")
    use("qwen3:8b")
    assert "There is no key" in (await person.run()).waiting.message, "unless its server asks for one"
    model.key = "none"
    assert (await person.resume()).status == "needs-approval"


async def test_what_openrouter_sends_after_a_reply_does_not_waste_it(person, model):
    events = stream_of([{"id": "toolu_a", **write()}], {"input_tokens": 10, "output_tokens": 5}, "tool_use")
    model.script(execute=[Response([*events, "event: data\ndata: [DONE]\n\n"])])
    assert (await person.run_approved()).status == "done"
    assert files_in(person.folder) == {"list.md": b"socks\n"} and len(model.requests["execute"]) == 2


async def test_a_stream_that_ends_after_a_whole_call_but_before_its_reason_runs_nothing(use, person, model):
    streamed = {"anthropic": stream_of, "openai": chat.stream_of}[use.format]
    events = list(streamed([{"id": "toolu_a", **write()}], {"output_tokens": 5}, "tool_use", None))
    model.script(execute=[Response(events[:-3])])
    assert (await person.run_approved()).status == "done" and not files_in(person.folder)


async def test_a_window_that_has_no_space_for_the_usual_room_is_used_to_its_end(use, person, model):
    def like_vllm(request):
        sent = len(json.dumps(request.body)) // 4
        room = request.body["max_tokens"]
        words = f"This model's maximum context length is 16384 tokens. However, you requested {room} output tokens"
        return sent + room > 16_384 and refusal(400, words)

    use("local")
    model.before = like_vllm
    put(person.folder, {"big.md": "BULK " * 5_000})
    model.script(execute=[read("big.md"), write()])
    assert (await person.run_approved()).status == "done"
    assert "BULK" in model.results("execute")[0]["content"], "it went on in the same context"


async def test_high_effort_gets_more_room_and_a_setting_bounds_it(use, person, model):
    use(FABR_EFFORT="xhigh")
    await person.run()
    use(FABR_EFFORT="xhigh", FABR_REPLY_TOKENS=4_000)
    await person.approve()
    assert (model.requests["define"][0]["max_tokens"], model.requests["execute"][0]["max_tokens"]) == (64_000, 4_000)
    assert "xhigh" in json.dumps(model.received[0].body | {"messages": [], "tools": []})


@pytest.mark.parametrize("counted", [4_096, 2_050])
async def test_a_brief_that_ollama_cuts_is_never_acted_on(use, person, model, counted):
    use("llama3.2")
    model.script(define=[Reply([definition()], usage={"input_tokens": counted, "output_tokens": 50})])
    stuck = await person.run()
    assert "of 4,096 tokens, is too small" in stuck.waiting.message and "OLLAMA_CONTEXT_LENGTH" in stuck.waiting.message
    assert "A list exists" not in person.record.read_text()


async def test_a_brief_that_is_too_long_is_sent_without_its_files_which_then_count_as_unread(use, person, model):
    put(person.folder, {"list.md": (before := "BULK " * 5_000)})
    model.context_bytes = 20_000
    model.script(define=[[definition(), plan(), write(content="socks")]])
    assert (await person.run_approved()).status == "done"
    assert "BULK" in json.dumps(model.received[0].body) and "BULK" not in model.brief("define")
    assert files_in(person.folder) == {"list.md": before.encode()}


@pytest.mark.parametrize("counted", [1_030, 7_900], ids=["far too few", "fewer than before"])
async def test_a_conversation_whose_start_was_dropped_starts_afresh(use, person, model, counted):
    def counting(tokens, block):
        return Reply([block], usage={"input_tokens": tokens, "output_tokens": 50})

    use("llama3.2")
    model.script(
        execute=[counting(8_000, call("list_dir", path=".")), counting(counted, write(content="LOST")), write()]
    )
    assert (await person.run_approved()).status == "done"
    assert [len(request["messages"]) for request in model.requests["execute"]] == [1, 3, 1, 3]
    assert files_in(person.folder) == {"list.md": b"socks\n"}


async def test_a_count_that_falls_as_reasoning_is_dropped_or_happens_to_be_round_is_no_cut(use, person, model):
    def counting(tokens, block):
        return Reply([block], usage={"input_tokens": tokens, "output_tokens": 50})

    use("qwen3:8b")
    model.script(execute=[counting(9_000, call("ask", question="Which?")), counting(8_192, write())])
    model.script(execute=[counting(8_400, finish())])
    await person.run_approved()
    assert (await person.answer("The red one")).status == "done"
    assert [len(request["messages"]) for request in model.requests["execute"]] == [1, 3, 5]


async def test_notes_are_asked_for_before_a_listed_window_is_full(use, person, model):
    use("gpt-4o-mini")  # Its window is 128,000 tokens.
    model.script(execute=[Reply([write()], usage={"input_tokens": 100_000, "output_tokens": 50}), text("MY NOTES")])
    assert (await person.run_approved()).status == "done"
    assert "nearly too long" in json.dumps(model.requests["execute"][1]) and "MY NOTES" in model.brief("execute")


@pytest.mark.parametrize(("pages", "edge"), [(24, 540), (95, 8)], ids=["too many bytes", "too many pictures"])
async def test_findings_outlive_more_scans_than_one_request_holds(use, person, model, pages, edge):
    def too_large(request):
        sent = json.dumps(request.body)
        return (len(sent) > 20e6 or sent.count("base64") > 100) and refusal(413, "Request exceeds the maximum size")

    def notes(request):
        sent = json.dumps(request["messages"][-1])
        assert "nearly too long" in sent and 0 < sent.count("NOT shown") < pages / 2
        return text("SUM SO FAR: 12")

    model.before = too_large
    put(person.folder, {f"{number}.png": picture(edge) for number in range(pages)})
    model.script(execute=[[read(f"{number}.png") for number in range(pages)], notes])
    assert (await person.run_approved()).status == "done"
    assert "<your_notes>\nSUM SO FAR: 12" in model.brief("execute")


async def test_a_picture_reaches_a_local_model_outside_the_tool_result(use, person, model):
    use("qwen3-vl")
    put(person.folder, {"scan.png": picture()})
    model.script(execute=[read("scan.png")])
    await person.run_approved()
    result, _, shown = model.requests["execute"][1]["messages"][-1]["content"]
    assert isinstance(result["content"], str) and shown["type"] == "image" and shown["source"]["data"]


async def test_a_model_that_cannot_see_says_so_and_can_go_on_without_pictures(use, person, model):
    blind = refusal(500, "image input is not supported - hint: you may need to provide the mmproj")
    model.before = lambda request: "base64" in json.dumps(request.body) and blind
    use("local")
    put(person.folder, {"scan.png": picture()})
    model.script(execute=[read("scan.png")])
    assert "cannot see pictures" in (await person.run_approved()).waiting.message
    assert (await person.resume()).status == "done"
    assert "You cannot see pictures" in model.results("execute")[0]["content"]


async def test_a_model_that_cannot_see_is_not_stopped_by_a_picture_that_it_did_not_ask_for(use, person, model):
    blind = refusal(500, "image input is not supported - hint: you may need to provide the mmproj")
    model.before = lambda request: "base64" in json.dumps(request.body) and blind
    use("local")
    put(person.folder, {"scan.pdf": scanned_pdf(["7.20"])})
    model.script(execute=[read("scan.pdf")])
    assert (await person.run_approved()).status == "done"
    told = model.results("execute")[0]["content"]
    assert "mostly a picture" in told and "You cannot see pictures" in told


async def test_after_a_refusal_the_model_gets_a_fresh_context(use, person, model):
    put(person.folder, {"odd.md": "TRIGGER"})
    model.script(execute=[read("odd.md"), Reply(stop="refusal")])
    advice = (await person.run_approved()).waiting.message
    assert "FABR_MODEL" in advice and "fabr redo" in advice
    assert (await person.resume(hint="Leave that file")).status == "done"
    assert "TRIGGER" not in json.dumps(model.requests["execute"][-1]) and "Leave that file" in model.brief("execute")


async def test_a_conversation_begun_in_one_format_ends_in_the_other(use, person, model):
    put(person.folder, {"scan.png": picture(), "a.md": "FIRST"})
    same_id = {"id": "functions.read_file:0"}
    model.script(
        execute=[[text("Reading."), read("scan.png") | same_id], read("a.md") | same_id, refusal(402, "Empty")]
    )
    model.script(execute=[write()])
    use("local")
    assert (await person.run_approved()).status == "needs-help"
    use(format=use.other)
    assert (await person.resume()).status == "done"
    before, after = model.received[-4], model.received[-3]
    assert before.path != after.path and len(model.requests["execute"][-1]["messages"]) == 7
    assert all(kept in json.dumps(after.body) for kept in ("Reading.", "base64", "FIRST"))
    assert files_in(person.folder)["list.md"] == b"socks\n"


async def test_unsigned_thinking_goes_back_to_its_author_and_to_no_other_model(use, person, model):
    def as_ollama(request):
        if model.requests["execute"] and request.body["model"] == "local":
            echoed.append(json.dumps(request.body["messages"]))
            return refusal(402, "Empty")
        return None

    if use.format == "openai":
        first, *rest = chat.stream_of([{"id": "a", **write()}], {"output_tokens": 5}, "tool_use", None)
        events = [first, chat.chunk({"reasoning": "I PONDER"}), *rest]
    else:
        first, *rest = stream_of([{"id": "a", **write()}], {"output_tokens": 5}, "tool_use")
        thinking = {"type": "thinking", "thinking": "I PONDER"}
        events = [first, {"type": "content_block_start", "index": -1, "content_block": thinking}, *rest]
    echoed, model.before = [], as_ollama
    use("local")
    model.script(execute=[Response(events)])
    await person.run_approved()
    use(format="anthropic")
    assert (await person.resume()).status == "done"
    assert "I PONDER" in echoed[0] and "author" not in echoed[0]
    assert "I PONDER" not in json.dumps(model.requests["execute"][-1]) and model.results("execute")


async def test_thinking_that_another_server_signed_leads_to_a_fresh_context(use, person, model):
    model.script(execute=[write(), refusal(400, "messages.1.content.0: Invalid `signature` in `thinking` block")])
    assert (await person.run_approved()).status == "done"
    assert "created list.md" in model.brief("execute")


@pytest.mark.parametrize("use", ["openai"], indirect=True)
@pytest.mark.parametrize("index", [{}, {"index": 0}])
async def test_geminis_calls_are_told_apart_and_go_back_with_their_signatures(use, person, model, index):
    def whole(name, **more):
        function = {"name": "write_file", "arguments": json.dumps({"path": "list.md", "content": name})}
        return chat.chunk({"tool_calls": [{"id": name, "type": "function", "function": function, **index, **more}]})

    def take_the_signature(request):
        for message in request.body["messages"]:
            echoed.extend(one.pop("extra_content", None) for one in message.get("tool_calls", []))

    signature, echoed = {"google": {"thought_signature": "SIGNED"}}, []
    usage = {"prompt_tokens": 1_000, "completion_tokens": 100, "total_tokens": 101_000}
    ending = [chat.chunk(finish_reason="stop"), chat.event({"choices": [], "usage": usage})]
    use("gemini-3.8-flash")
    model.before = take_the_signature
    model.script(execute=[Response([whole("one", extra_content=signature), whole("two"), *ending])])
    done = await person.run_approved()
    assert files_in(person.folder) == {"list.md": b"two"} and echoed[-2:] == [signature, None]
    assert done.spent_usd > 0.5, "its reasoning is paid for"


@pytest.mark.parametrize("use", ["openai"], indirect=True)
async def test_an_openai_model_that_takes_tools_only_without_reasoning_is_used_so(use, person, model):
    def like_openai(request):
        efforts.append(request.body.get("reasoning_effort"))
        words = "To use function tools, use /v1/responses or set reasoning_effort to 'none'."
        return efforts[-1] != "none" and refusal(400, words)

    efforts, model.before = [], like_openai
    use("gpt-6.2-sol")
    assert (await person.run_approved()).status == "done" and efforts == [None] + ["none"] * 4


async def test_the_persons_words_follow_the_tool_results_and_are_in_none(use, person, model):
    model.script(execute=[call("ask", question="Which?"), call("amend", writes=["b.md"], reason="More"), write()])
    await person.run_approved()
    await person.answer("THE RED ONE")
    assert (await person.reject("ONE FILE IS ENOUGH")).status == "done"
    messages = model.requests["execute"][-1]["messages"]
    assert "Asked “Which?”: THE RED ONE" in messages[2]["content"][-1]["text"]
    assert "ONE FILE IS ENOUGH" in messages[4]["content"][-1]["text"]
    for words in ("THE RED ONE", "ONE FILE IS ENOUGH"):
        assert json.dumps(messages).count(words) == 1 and words not in json.dumps(model.results("execute"))


async def test_the_evaluator_and_a_task_may_have_models_of_their_own(use, person, model):
    def models_by_step():
        return {step: requests[-1]["model"] for step, requests in model.requests.items()}

    use(FABR_EVALUATOR_MODEL="openai:gpt-5")
    model.names |= {"gpt-5", "qwen3:8b"}
    await person.add()
    model.script(define=[definition()])
    await person.start(model="nonesuch")
    stuck = await person.wait()
    assert f"`fabr resume {stuck.id} --model NAME`" in stuck.waiting.message
    await person.resume(model="openai:qwen3:8b")
    done = await person.approve()
    assert (done.status, done.model) == ("done", "openai:qwen3:8b")
    assert models_by_step() == {"define": "qwen3:8b", "plan": "qwen3:8b", "execute": "qwen3:8b", "evaluate": "gpt-5"}
    assert (await person.redo()).model == "openai:qwen3:8b"
    assert (await person.redo(model="")).model is None and models_by_step()["plan"] == "claude-opus-5-6"
