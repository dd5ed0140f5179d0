"""The `fabr` program with its embedded server and background worker."""

import json
import os
import re
import signal
import socket
import subprocess
import urllib.error
import urllib.request
from pathlib import Path

import openpyxl
import pexpect
import pytest

from tests.support.model import KEY, Hold, Reply, definition, plan, verdict, write
from tests.support.person import FABR, eventually, files_in

COLOUR = re.compile(r"\x1b\[(?:\d+;)*(?:3\d|9\d)m")


def spawn(terminal, *arguments, **env):
    variables = terminal.env | {"TERM": "xterm-256color", "NO_COLOR": "", "COLUMNS": "200"} | env
    return pexpect.spawn(
        FABR,
        list(arguments),
        cwd=terminal.folder,
        env=variables,
        encoding="utf-8",
        timeout=90,
        dimensions=(40, 200),
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # A background job inherits it as ignored.
    )


def interrupt_prompt(child):
    # Python's readline misses a signal that comes between drawing its prompt and going to sleep.
    eventually(lambda: "State:\tS" in Path(f"/proc/{child.pid}/status").read_text())
    child.sendintr()


def test_the_main_job_by_commands_across_a_restart(terminal, model):
    model.script(define=[definition(questions=["How long?"])], execute=[write()])
    task = terminal.json("run", "Make a list", "--in", "Trip", "--detach")["id"]
    assert terminal.json("wait", task)["waiting"]["questions"] == ["How long?"]
    assert "How long?" in terminal.run("inbox").stdout
    engine = terminal.json("status")
    assert terminal.json("up") | {"web_url": None} == engine, "it starts only once"

    assert terminal.json("down") == {"stopped": 4}, "the supervisor, the worker, the web app and the server"
    assert terminal.json("status")["worker_pids"] == []
    terminal.run("answer", task, "Five", "days")
    digest = terminal.json("wait", task)["waiting"]["digest"]
    assert "changed since you read it" in terminal.fails("approve", task, "--digest", "0" * 16)
    terminal.run("approve", task, "--digest", digest)
    assert terminal.json("wait", task)["status"] == "done"
    assert terminal.json("show", task)["changes"] == ["created list.md"]
    assert files_in(terminal.folder) == {"Trip/list.md": b"socks\n"}

    page = terminal.json("history", task)
    assert task in page["workflow_id"] and page["url"].startswith(engine["temporal_ui"])
    with urllib.request.urlopen(page["url"].replace("/namespaces/", "/api/v1/namespaces/")) as response:
        assert json.load(response)["workflowExecutionInfo"]["type"]["name"] == "Task"
    with urllib.request.urlopen(f"{engine['temporal_ui']}/api/v1/namespaces/default") as response:
        assert json.load(response)["config"]["workflowExecutionRetentionTtl"] == "2592000s"


def test_a_terminal_asks_shows_and_reports(terminal, model):
    model.script(define=[definition(questions=["How long?"])], plan=[plan(["wrong.md"])], execute=[write()])
    child = spawn(terminal, "run", "Make a list", "--in", "Trip")
    for expected, reply in [("How long?", "Five days"), ("wrong.md", "r"), ("different?", "Call it list.md")]:
        child.expect_exact(expected)
        child.sendline(reply)
    child.expect_exact("`list.md`")
    assert COLOUR.search(child.before)
    child.expect_exact("[a]pprove")
    child.sendline("a")
    ending = child.read()
    assert child.wait() == 0
    assert all(shown in ending for shown in ("Wrote list.md", "created list.md", "seen pass", "of $5.00"))


def test_ctrl_c_detaches_and_the_task_goes_on(terminal, model):
    hold = Hold(definition())
    model.script(define=[hold])
    child = spawn(terminal, "run", "Make a list", NO_COLOR="1")
    child.expect_exact("2/9 define")
    child.expect_exact("Ctrl-C detaches")
    assert not COLOUR.search(child.before)
    child.sendintr()
    child.expect(r"Detached. The task goes on.*fabr run (\w+)")
    task = child.match[1]
    child.read()
    assert child.wait() == 0
    assert "still working" in terminal.fails("wait", task, "--timeout", "0.1")
    hold.release.set()

    child = spawn(terminal, "run", task)
    child.expect_exact("[l]ater: ")
    interrupt_prompt(child)
    child.expect_exact("Detached. The task waits for you")
    assert terminal.json("show", task)["status"] == "needs-approval"


@pytest.mark.slow
def test_coming_back_to_a_task_that_is_done_shows_its_result(terminal, model):
    model.script(execute=[write()])
    task = terminal.json("run", "Make a list", "--yes")["id"]
    child = spawn(terminal, "run", task)
    shown = child.read()
    assert child.wait() == 0 and "created list.md" in shown and f"fabr redo {task}" in shown
    assert "`run` does not apply" in terminal.fails("run", task), "a script must not take it for a new run"


@pytest.mark.slow
def test_coming_back_to_a_task_that_failed_starts_it_again_only_if_the_person_says_so(terminal, model):
    model.script(execute=[write()], evaluate=[verdict("fail")] * 3)
    terminal.run("run", "Make a list", "--yes", code=1)
    [task] = (todo["id"] for todo in terminal.json("inbox", "--failed"))
    child = spawn(terminal, "run", task)
    child.expect_exact("created list.md")
    child.expect_exact("Start it afresh? [y/N]")
    child.sendline("")
    child.read()
    assert child.wait() == 1 and terminal.json("show", task)["status"] == "failed"

    child = spawn(terminal, "run", task)
    for prompt, typed in [("Start it afresh? [y/N]", "y"), ("[l]ater: ", "l")]:
        child.expect_exact(prompt)
        child.sendline(typed)
    child.read()
    assert child.wait() == 0 and terminal.json("show", task)["status"] == "needs-approval"


@pytest.mark.slow
def test_a_plan_that_an_edit_broke_is_refused_in_one_message(terminal, model):
    child = spawn(terminal, "run", "Make a list", EDITOR="sed -i 's/^Budget:.*/Budget: two dollars/'", VISUAL="")
    for typed in "eal":
        child.expect_exact("[l]ater: ")
        child.sendline(typed)
    assert child.before.count("two dollars") == 1, child.before
    child.read()
    assert child.wait() == 0


@pytest.mark.slow
def test_a_missing_or_wrong_key_or_model_is_mended_by_resume_alone(terminal, model):
    assert "Set ANTHROPIC_API_KEY" in terminal.fails("run", "Make a list", env={"ANTHROPIC_API_KEY": ""})
    [task] = (todo["id"] for todo in terminal.json("inbox"))
    for variables, cause in [
        ({"ANTHROPIC_API_KEY": "a-wrong-key"}, "refused the key"),
        ({"FABR_MODEL": "claude-nonesuch"}, "does not know the model claude-nonesuch"),
    ]:
        assert cause in terminal.run("doctor", code=1, env=variables).stdout
        terminal.run("resume", task, env=variables)
        assert cause in terminal.json("wait", task)["waiting"]["message"]
    terminal.run("resume", task)
    assert terminal.json("wait", task)["status"] == "needs-approval"
    terminal.run("doctor")

    terminal.run("approve", task, env={"ANTHROPIC_API_KEY": ""})
    assert terminal.json("wait", task)["status"] == "done", "a shell without the key leaves the worker its own"
    stored = [path for folder in (terminal.folder, Path(terminal.env["FABR_HOME"])) for path in folder.rglob("*")]
    assert not [path for path in stored if path.is_file() and KEY.encode() in path.read_bytes()]


def test_an_unreachable_api_or_temporal_is_named(terminal):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{unheard.getsockname()[1]}"
        task = terminal.json("run", "Make a list", "--detach", env={"ANTHROPIC_BASE_URL": f"http://{address}"})["id"]
        eventually(lambda: f"{address} cannot be reached" in terminal.run("show", task).stdout)
        assert "goes on by itself" in terminal.run("wait", task, "--timeout", "1", code=1).stderr
        assert f"Temporal at {address} cannot be reached" in terminal.fails("up", env={"TEMPORAL_ADDRESS": address})


@pytest.mark.parametrize("variable", ["FABR_TEMPORAL_PORT", "FABR_TEMPORAL_UI_PORT"])
def test_a_taken_port_is_named(terminal, variable):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert (
            terminal.fails("up", env={variable: str(port)})
            == f"fabr: Port {port} is taken. Free it, or change or unset {variable}."
        )


def test_a_bad_setting_is_named(terminal):
    assert "FABR_TASK_BUDGET_USD is not valid" in terminal.fails("run", "x", env={"FABR_TASK_BUDGET_USD": "lots"})


def test_attempts_and_spend_carry_over_a_killed_worker(terminal, model):
    """Each check fails and costs 30 cents, so the third would pass the budget."""

    def failing(request):
        return Reply([verdict("fail")], usage={"input_tokens": 1, "output_tokens": min(15_000, request["max_tokens"])})

    hold = Hold(failing)
    model.script(evaluate=[failing, hold, failing, failing])
    task = terminal.json("run", "Make a list", env={"FABR_TASK_BUDGET_USD": "0.63"})["id"]
    terminal.run("approve", task)
    assert hold.reached.wait(60)
    os.kill(terminal.json("status")["worker_pids"][0], signal.SIGKILL)

    stuck = terminal.json("wait", task)
    assert stuck["status"] == "needs-help" and "budget of $0.63" in stuck["waiting"]["message"]
    assert 0.55 < stuck["spent_usd"] <= 0.63
    terminal.run("resume", task, "--budget", "2")
    assert terminal.json("wait", task)["status"] == "failed"
    assert len(model.requests["execute"]) == 3


def test_a_waiting_task_can_be_completed_with_the_engine_down(terminal):
    task = terminal.json("run", "Make a list")["id"]
    terminal.run("down")
    assert terminal.json("complete", task)["status"] == "done"
    assert terminal.json("status")["temporal_address"] is None
    assert "status: done" in (terminal.folder / "Make a list.todo.md").read_text()


def test_the_demo_needs_no_key_and_leaves_nothing_running(terminal, tmp_path):
    done = terminal.run("demo", "--json", env={"ANTHROPIC_API_KEY": "", "TMPDIR": str(tmp_path)})
    first, second, *_ = done.stderr.splitlines()
    assert "replays a recorded conversation" in first and "plays the person's part" in second
    task = json.loads(done.stdout)
    assert task["status"] == "done"
    book = openpyxl.load_workbook(Path(task["workspace"]) / "Renovation/quote-comparison.xlsx", data_only=True)
    assert [cell.value for cell in book.active[8]][:4] == ["Like-for-like total", 11_000, 11_434.5, 10_050]
    assert "trashed quote-comparison.xlsx" in done.stderr.partition("The undo has:")[2]
    assert not list(tmp_path.glob("fabr-demo-home-*"))
    assert task["workspace"] not in subprocess.check_output(["ps", "axww"], text=True)
