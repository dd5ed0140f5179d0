"""Kills real processes at random points of real runs: `python -m tests.chaos --kills 200 --seed 1`.

After each run, the folder and the record must be those of an undisturbed one, and undo must give back the first tree.
"""

import argparse
import asyncio
import json
import os
import random
import re
import signal
import sqlite3
import subprocess
import tempfile
import threading
import time
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path

from fabr.demo.wire import serving
from fabr.engine import engine, server, workers
from fabr.home.home import Home
from tests.support.bench import moves
from tests.support.model import KEY, ScriptedModel, call, definition, finish, plan, read, step_of, verdict, write
from tests.support.person import FABR, Terminal, put, tree_of

VICTIMS = ["worker"] * 5 + ["server"] * 2 + ["worker and server", "the whole engine"]
FILES = {
    "count.md": "x.\n",
    **{f"Inbox/{n}.pdf": f"scan {n}" for n in range(60)},
    **{f"old/{n}": "o" for n in range(20)},
}

# Made twice, or out of order, these would fail or give other files.
COUNT = call("edit_file", path="count.md", old="x.", new="xx.")
# These wait behind the approval. The last is not in its preview, because it depends on the move before it.
HELD = [
    COUNT,
    write("held/a.md", "a\n"),
    COUNT,
    call("move", **moves(("Inbox/5*", "early/"))),
    call("trash", paths=["early/5.pdf"]),
]
EXECUTE = [
    read("count.md"),
    COUNT,
    [write("notes/a.md", "a\n"), write("notes/b.md", "b\n"), COUNT],
    call("move", **moves(("Inbox/*.pdf", "2026/"))),
    call("ask", question="Trash the old ones?"),
    call("trash", paths=["old"]),
    [call("move", **moves(("notes", "kept"))), write("notes/a.md", "another\n")],
    COUNT,
    finish(),
]
REPAIR = [read("count.md"), [COUNT, write("mended.md")], call("move", **moves(("2026/1*", "2027/"))), finish("Mended.")]


class Model(ScriptedModel):
    """Its reply depends on the request alone. It notes how many replies the ledger held at each."""

    def __init__(self, ledger, chance):
        super().__init__()
        self.asked, self._ledger, self._chance = [], ledger, chance

    def __call__(self, request):
        step, view = step_of(request.body)
        turn, brief = len(view["messages"]) // 2, view["messages"][0]["content"][0]["text"]
        replies = {
            "define": [read("count.md"), definition(questions=["Which year?"])],
            "plan": [[plan(["**"]), *HELD]],
            "execute": REPAIR if "<what_the_last_check_found>" in brief else EXECUTE,
            "evaluate": [read("count.md"), verdict("pass" if "mended.md" in brief else "fail")],
        }[step]
        self.asked.append((step, turn, count(self._ledger, "turns")))
        time.sleep(self._chance.uniform(0, 0.03))
        self.script(**{step: [replies[turn]]})
        return super().__call__(request)


def count(ledger, rows):
    with suppress(sqlite3.OperationalError), closing(sqlite3.connect(f"file:{ledger}?mode=ro", uri=True)) as db:
        return db.execute(f"SELECT count(*) FROM {rows}").fetchone()[0]
    return 0


class Run:
    def __init__(self, scratch, chance, kills):
        self.home, self.folder = Home(scratch / "home"), scratch / "laptop"
        self.ledger, self.chance, self.kills_left = self.home.path / "ledger.sqlite", chance, kills
        self.model, self.killed, self.over = Model(self.ledger, random.Random(0)), Counter(), threading.Event()

    def carry_out(self):
        """The tree and the record at the end."""
        put(self.folder, FILES | {"Sort.todo.md": "My own notes.\n"})
        first_tree, killer = tree_of(self.folder), threading.Thread(target=self._kill_now_and_then)
        with serving(self.model) as url:
            env = {
                name: value
                for name, value in os.environ.items()
                if not re.match("ANTHROPIC_|OPENAI_|FABR_|TEMPORAL_", name)
            }
            env |= {"FABR_HOME": str(self.home.path), "ANTHROPIC_BASE_URL": url, "ANTHROPIC_API_KEY": KEY}
            env |= {"FABR_CAPABILITIES": "-shell", "FABR_NOTIFY": "off"}
            self.terminal = Terminal(self.folder, env)
            try:
                self.terminal.run("run", "Sort", "--detach")
                killer.start()
                self._be_the_person()
                self._await_quiet()
            finally:
                self.over.set()
                if killer.ident:
                    killer.join()
                asyncio.run(engine.stop(self.home))
        outcome = tree_of(self.folder), (self.folder / "Sort.todo.md").read_text()
        self._command("undo", "Sort.todo.md")
        assert self.terminal.json("undo", "Sort.todo.md")["left"] == []
        assert tree_of(self.folder) == first_tree, "undo did not give back the first tree"
        return outcome

    def _be_the_person(self):
        while True:
            waited = subprocess.run(
                [FABR, "wait", "Sort.todo.md", "--timeout", "8", "--json"],
                cwd=self.folder,
                env=self.terminal.env,
                capture_output=True,
                text=True,
            )
            assert "Traceback" not in waited.stderr, waited.stderr
            task = json.loads(waited.stdout or "{}")
            if task.get("status") == "done":
                return
            if task and task["status"] != "working":
                assert task["status"] in ("needs-answer", "needs-approval"), task
                if task["status"] == "needs-approval":
                    assert "+xxx." in task["waiting"]["diff"] and not (self.folder / "held").exists(), task
                decision = (
                    ["answer", task["id"], "Yes, 2026"] if task["waiting"]["questions"] else ["approve", task["id"]]
                )
                self._command(*decision)

    def _await_quiet(self):
        self.over.set()
        self.terminal.run("up")
        while count(self.ledger, "displacements"):
            time.sleep(0.05)

    def _command(self, *arguments):
        """Now and then it is killed as soon as it has put something in the ledger, and the person tries again."""
        doomed, before = self.kills_left > 0 and self.chance.random() < 0.3, self._progress("revisions", "decisions")
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        with subprocess.Popen([FABR, *arguments], cwd=self.folder, env=self.terminal.env, **quiet) as command:
            while doomed and command.poll() is None and self._progress("revisions", "decisions") == before:
                time.sleep(0.001)
            if doomed and command.poll() is None:
                command.kill()
                self._note("a command")

    def _kill_now_and_then(self):
        """A few steps after the work has gone on, so that no kill is spent on an engine that is only starting."""
        while self.kills_left > 0:
            due, victim = (
                self._progress("events", "turns") + self.chance.choice([1, 2, 4, 8, 16, 32]),
                self.chance.choice(VICTIMS),
            )
            while self._progress("events", "turns") < due:
                if self.over.wait(0.002):
                    return
            time.sleep(self.chance.uniform(0, 0.02))
            doomed = workers.supervisors(self.home) if victim == "the whole engine" else []
            doomed += workers.living(self.home) if victim != "server" else []
            doomed += filter(None, [server.running(self.home)]) if victim != "worker" else []
            for process in doomed:
                with suppress(ProcessLookupError):
                    os.kill(process.pid, signal.SIGKILL)
            if doomed:
                self._note(victim)

    def _progress(self, *tables):
        return sum(count(self.ledger, rows) for rows in (*tables, "journal WHERE state = 'done'"))

    def _note(self, victim):
        self.kills_left -= 1
        self.killed[victim] += 1


def comparable(record):
    """Without what differs between any two runs."""
    record = re.sub(r"(?m)^(id|rev|fabr_machine): .*\n|^Cost: .*\n", "", record)
    # An answer that was saved by a command which was then killed is taken from the record.
    return re.sub(r"\d{4}-\d\d-\d\d \d\d:\d\d (.* (?=answered))?", "", record)


def shake(kills, seed):
    """Returns who was killed, in how many runs, and how many model calls were cut off and made again."""
    chance, killed, runs, cut_off = random.Random(seed), Counter(), 0, 0
    with tempfile.TemporaryDirectory() as scratch:
        calm = Run(Path(scratch, "calm"), chance, kills=0)
        tree, record = calm.carry_out()
        assert tree["count.md"][1] == b"xxxxxxx.\n" and "**pass**" in record
        while killed.total() < kills:
            runs += 1
            run = Run(Path(scratch, str(runs)), chance, kills - killed.total())
            shaken_tree, shaken_record = run.carry_out()
            assert shaken_tree == tree, f"the folder differs in {sorted(dict(shaken_tree.items() ^ tree.items()))}"
            assert comparable(shaken_record) == comparable(record), shaken_record
            assert not count(run.ledger, "results WHERE failed") and not run.model.violations
            # No reply that the ledger held was asked for again, and only a worker's death cuts a call off.
            assert list(dict.fromkeys(run.model.asked)) == calm.model.asked
            repeats = len(run.model.asked) - len(calm.model.asked)
            assert repeats <= run.killed.total() - run.killed["server"] - run.killed["a command"]
            killed, cut_off = killed + run.killed, cut_off + repeats
            print(f"Run {runs}: {dict(run.killed)}", flush=True)
    return killed, runs, cut_off


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    killed, runs, cut_off = shake(**vars(parser.parse_args()))
    print(f"{killed.total()} kills in {runs} runs: {dict(killed)}. Nothing was lost or repeated.")
    print(f"{cut_off} model calls were cut off before their reply was stored, and were made again.")
