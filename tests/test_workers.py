"""An outside Temporal server, and workers that the person starts."""

import subprocess
from contextlib import ExitStack

import httpx2
import pytest

from tests.support.model import definition, plan, write
from tests.support.person import FABR, eventually, files_in

pytestmark = pytest.mark.slow


def test_a_task_runs_on_two_foreground_workers(terminal, model, temporal):
    model.script(define=[definition(questions=["How long?"])], plan=[plan(["*.md"])])
    model.script(execute=[write(f"{number}.md") for number in range(10)])
    terminal.env |= {"TEMPORAL_ADDRESS": temporal}
    with ExitStack() as stack:
        workers = []
        for _ in range(2):
            workers.append(
                stack.enter_context(subprocess.Popen([FABR, "worker"], cwd=terminal.folder, env=terminal.env))
            )
            stack.callback(workers[-1].kill)
        web = stack.enter_context(subprocess.Popen([FABR, "web"], cwd=terminal.folder, env=terminal.env))
        stack.callback(web.kill)
        eventually(lambda: len(terminal.json("status")["worker_pids"]) == 2)

        task = terminal.json("run", "Make a list")["id"]
        terminal.run("answer", task, "Five days")
        assert terminal.json("wait", task)["status"] == "needs-approval"
        assert sorted(terminal.json("status")["worker_pids"]) == sorted(worker.pid for worker in workers)
        workers[0].terminate()
        assert workers[0].wait(30) == 0

        terminal.run("approve", task)
        assert terminal.json("wait", task)["status"] == "done"
        assert len(files_in(terminal.folder)) == 10 and len(model.requests["execute"]) == 11
        assert b"<title>Fabr</title>" in httpx2.get(terminal.json("open")["url"], trust_env=False).content
        assert terminal.json("down") == {"stopped": 0} and workers[1].poll() is None and web.poll() is None
        assert terminal.json("history", task, env={"FABR_TEMPORAL_UI": "http://ui/"})["url"].startswith(
            "http://ui/namespaces/"
        )


def test_a_home_that_used_an_outside_server_starts_no_embedded_one_unasked(terminal, temporal):
    task = terminal.json("run", "Make a list", env={"TEMPORAL_ADDRESS": temporal})["id"]
    assert temporal in terminal.fails("up")
    assert "is stored" in terminal.run("approve", task).stderr
    assert terminal.json("status")["temporal_address"] is None
    assert terminal.json("up", "--embedded")["temporal_address"] != temporal
    assert terminal.json("wait", task)["status"] == "done"
