"""A new user with no key, at a terminal."""

import socket
from dataclasses import replace

import pytest

from fabr.client import model_setup
from fabr.client.model_setup import ModelService
from fabr.core.errors import FabrError
from fabr.demo.wire import Response, serving
from fabr.llm.model import Format
from tests.support.model import KEY, MODEL, ScriptedModel
from tests.test_engine import interrupt_prompt, spawn

LOCAL = "qwen3:8b"


@pytest.fixture(autouse=True)
def no_key(home, monkeypatch):
    monkeypatch.delenv("ANTHROPIC_API_KEY")


@pytest.fixture
def own_server():
    """It has no key, so it is sent only the word that the SDK cannot do without."""
    scripted = ScriptedModel()
    scripted.key, scripted.names, scripted.formats = "none", {LOCAL}, {"openai"}
    scripted.keys_sent = set()

    def answer(request):
        scripted.keys_sent.add(request.headers["authorization"].removeprefix("Bearer "))
        return scripted(request)

    with serving(answer) as url:
        scripted.service = ModelService("Ollama", Format.OPENAI, f"{url}/v1", LOCAL)
        yield scripted
    assert not scripted.violations


@pytest.fixture
def address_in_file(model, home, monkeypatch):
    """Where another choice can replace it, which it cannot in the environment."""
    (home.folder() / "settings.env").write_text(f"OPENAI_BASE_URL={home.settings.openai_base_url}\n")
    monkeypatch.delenv("OPENAI_BASE_URL")


def wants_workspace(request):
    if request.headers.get("anthropic-workspace-id") == "wrkspc_1":
        return None
    return Response.error(400, "invalid_request_error", "anthropic-workspace-id is required")


def reply(child, *exchanges):
    for prompt, typed in exchanges:
        child.expect_exact(prompt)
        child.sendline(typed)


def leave_at_the_plan(child):
    reply(child, ("[l]ater: ", "l"))
    child.read()
    assert child.wait() == 0


@pytest.mark.slow
def test_a_wrong_key_is_not_stored_and_a_right_one_goes_on_with_the_task(terminal, model, home):
    model.before = wants_workspace
    child = spawn(terminal, "run", "Make a list")
    child.expect_exact("Which service")
    reply(child, ("Service [1]: ", "99"))
    child.expect_exact("Type a number from 1 to 9")
    reply(child, ("Service [1]: ", ""), ("Model [", ""), ("Key (not shown): ", ""))
    child.expect_exact("Nothing was stored")
    assert "Trying it" not in child.before
    reply(child, ("Service [1]: ", ""), (f"Model [{MODEL}]: ", ""), ("Key (not shown): ", "a-wrong-key"))
    child.expect_exact("Nothing was stored")
    assert "refused the key. Copy it again" in child.before and "a-wrong-key" not in child.before
    assert not home.credentials.places() and not home.settings_file.exists()

    reply(child, ("Service [1]: ", ""), ("Model [", ""), ("Key (not shown): ", KEY), ("Workspace id: ", "wrkspc_1"))
    assert KEY not in child.before
    child.expect(r"called a tool and took its result, for <?\$0\.\d+")
    child.expect_exact("The key is stored in")
    child.expect_exact("credentials.json")
    leave_at_the_plan(child)
    assert (home.credentials.stored("ANTHROPIC_API_KEY"), home.settings.anthropic_workspace_id) == (KEY, "wrkspc_1")

    child = spawn(terminal, "run", "Make a list")
    child.expect_exact("[a]pprove")
    assert "Which service" not in child.before
    leave_at_the_plan(child)


def test_a_local_server_needs_no_key_and_is_not_sent_that_of_another(address_in_file, terminal, own_server, home):
    home.credentials.set("OPENAI_API_KEY", KEY)
    address = own_server.service.address
    child = spawn(terminal, "run", "Make a list")
    reply(child, ("Service [1]: ", "olla"), ("Address [", address), ("Model: ", "qwen"), ("none is needed): ", ""))
    child.expect_exact("does not know the model qwen")
    assert home.credentials.stored("OPENAI_API_KEY") == KEY
    reply(child, ("Service [6]: ", ""), (f"Address [{address}]: ", ""), ("Model [qwen]: ", LOCAL), ("Key (", ""))
    child.expect_exact("for free. The key of the earlier service is removed.")
    leave_at_the_plan(child)
    assert own_server.requests["plan"] and own_server.keys_sent == {"none"}


def test_nothing_is_asked_without_a_terminal_or_with_json(terminal):
    assert "Set ANTHROPIC_API_KEY" in terminal.fails("run", "Make a list")
    child = spawn(terminal, "run", "Make another list", "--json")
    assert child.expect_exact(["Which service", '"status": "needs-help"']) == 1
    child.read()
    assert child.wait() == 1


def test_the_end_of_input_stops_the_questions_and_keeps_the_todo(terminal, home):
    child = spawn(terminal, "run", "Make a list")
    child.expect_exact("Service [1]: ")
    child.sendeof()
    assert "Traceback" not in child.read() and child.wait() == 1
    assert [todo["status"] for todo in terminal.json("list")] == ["todo"]
    assert not home.settings_file.exists()


def test_ctrl_c_at_a_question_leaves_the_shell_a_line_of_its_own(terminal):
    child = spawn(terminal, "run", "Make a list")
    child.expect_exact("Service [1]: ")
    interrupt_prompt(child)
    assert child.read().endswith("\n") and child.wait() == 130


@pytest.mark.parametrize("typed", ["", "a-key-of-its-own"])
@pytest.mark.parametrize("place", ["environment", "settings.env"])
async def test_a_key_that_cannot_be_removed_stops_a_change_of_server(
    address_in_file, own_server, home, monkeypatch, place, typed
):
    if place == "environment":
        monkeypatch.setenv("OPENAI_API_KEY", KEY)
    else:
        home.settings_file.write_text(f"{home.settings_file.read_text()}OPENAI_API_KEY={KEY}\n")
    before = home.settings_file.read_text()
    with pytest.raises(FabrError, match=f"OPENAI_API_KEY is set in .*{place}"):
        await model_setup.connect(home, own_server.service, typed)
    assert not own_server.keys_sent and home.settings_file.read_text() == before


async def test_another_model_on_the_same_server_keeps_the_key(address_in_file, model, home):
    home.credentials.set("OPENAI_API_KEY", KEY)
    address = home.settings.openai_base_url.removesuffix("/v1")
    await model_setup.connect(home, ModelService("Mine", Format.OPENAI, address, MODEL), "")
    assert (home.settings.model, home.settings.main_model.key) == (f"openai:{MODEL}", KEY)
    now, *others = model_setup.services(home)
    assert not now.needs_key
    assert [one.name for one in others if one.needs_key] == ["Anthropic", "OpenAI", "OpenRouter", "Gemini"]


async def test_a_failed_trial_names_what_was_typed_and_no_setting(address_in_file, own_server, home):
    async def refusal(**changes):
        with pytest.raises(FabrError) as caught:
            await model_setup.connect(home, replace(own_server.service, **changes), "")
        return caught.value.advice.message

    for address in ("", "localhost:11434", "http://127.0.0.1:port", "http://["):
        assert "not a server's address" in await refusal(address=address)
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        assert "See that the server is running" in await refusal(address=f"http://127.0.0.1:{unheard.getsockname()[1]}")
    assert "has no name" in await refusal(model=" ")
    assert "Give its key" in await refusal(model=MODEL)
    own_server.formats = {"anthropic"}
    assert (await refusal()).endswith("at that address. Check the address.")
