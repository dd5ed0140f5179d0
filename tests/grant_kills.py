"""Kills the worker around outside calls, and counts what the service gets: `python -m tests.grant_kills --kills 50`."""

import argparse
import asyncio
import itertools
import os
import re
import signal
import sqlite3
import subprocess
import tempfile
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

from fabr.demo.wire import serving
from fabr.engine import engine, workers
from fabr.home.home import Home
from tests.chaos import count
from tests.support.model import KEY, ScriptedModel, call, finish
from tests.support.person import FABR, Terminal
from tests.support.services import BrightData

MOMENTS = ["once granted", "about to send", "after the request", "after the reply"]


def spin(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.001)


def kill_at(moment, number, terminal, task, home, service):
    ledger, [worker], before = home.path / "ledger.sqlite", workers.living(home), service.count
    service.hold()
    if moment == "once granted":
        os.kill(worker.pid, signal.SIGSTOP)
    with subprocess.Popen([FABR, "grant", task], cwd=terminal.folder, env=terminal.env, stdout=subprocess.DEVNULL):
        state = "granted" if moment == "once granted" else "sending"
        spin(lambda: count(ledger, f"grants WHERE seq = {number} AND state = '{state}'"))
        with closing(sqlite3.connect(ledger, timeout=30, isolation_level=None)) as blocker:
            if moment.startswith("after"):
                service.wait_for(before + 1)
            if moment == "after the reply":  # With the ledger locked, the worker has the reply and cannot store it.
                blocker.execute("BEGIN IMMEDIATE")
                service.release()
                time.sleep(0.3)
            os.kill(worker.pid, signal.SIGKILL)
        service.release()


def shake(kills):
    """For each moment, how often the task then asked, and how many requests the service had got."""
    outcomes, model = Counter(), ScriptedModel()

    def search(request):
        turn = len(request["messages"]) // 2
        model.script(execute=[search])
        return call("web_search", query=f"question{turn + 1}x") if turn < kills else finish()

    model.script(execute=[search])
    with tempfile.TemporaryDirectory() as scratch, serving(model) as url, BrightData() as service:
        home, folder = Home(Path(scratch, "home")), Path(scratch, "laptop")
        folder.mkdir()
        env = {
            name: value
            for name, value in os.environ.items()
            if not re.match("ANTHROPIC_|OPENAI_|FABR_|TEMPORAL_", name)
        }
        env |= {"FABR_HOME": str(home.path), "ANTHROPIC_BASE_URL": url, "ANTHROPIC_API_KEY": KEY, "FABR_NOTIFY": "off"}
        terminal = Terminal(folder, env | {"FABR_CAPABILITIES": "-shell"} | service.environment())
        try:
            task = terminal.json("run", "Search")["id"]
            terminal.run("approve", task)
            for number, moment in zip(range(1, kills + 1), itertools.cycle(MOMENTS)):
                assert terminal.json("wait", task)["status"] == "needs-grant"
                kill_at(moment, number, terminal, task, home, service)
                asks = terminal.json("wait", task)["status"] == "needs-reconcile"
                got = sum(f"question{number}x".encode() in seen.body for seen in service.requests)
                assert got <= 1 and asks == (moment != "once granted") and (got or moment == "about to send")
                if asks:
                    terminal.run("reconcile", task, "happened" if got else "not-happened")
                outcomes[moment, "asked" if asks else "went on", got] += 1
            assert terminal.json("wait", task)["status"] == "done"
        finally:
            asyncio.run(engine.stop(home))
        assert service.count == sum(got * times for (_, _, got), times in outcomes.items())
    return outcomes


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=50)
    for (moment, then, got), times in shake(parser.parse_args().kills).items():
        print(f"Killed {moment}, {times} times: the task {then}, and the service got {got} for the grant.")
