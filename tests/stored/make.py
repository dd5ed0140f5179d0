"""Stores what this Fabr leaves on disk, for later ones to open: `python -m tests.stored.make NAME`.

Run it before each release that changes the ledger, the record or the workflow. Never change what is stored.
"""

import asyncio
import json
import os
import re
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from temporalio.client import Client

from fabr.core.status import Status
from fabr.demo.wire import Response, serving
from tests.support import services
from tests.support.model import KEY, ScriptedModel, call, definition, plan, read, verdict, write
from tests.support.person import Terminal, put

EDIT = [read("list.md"), write(content="hat\nsocks\n")]
# For each status: the model's script, the options of `run`, and the commands that follow.
WAYS = {
    "needs-answer": ({"define": [definition(questions=["How long?"])]}, [], []),
    "needs-harness": ({"plan": [plan(requires=["shell"])]}, [], []),
    "needs-approval": ({}, [], []),
    "needs-grant": ({"execute": EDIT}, ["--ask"], ["approve"]),
    "needs-reconcile": ({"execute": [*EDIT, call("web_search", query="hats")]}, [], ["approve", "wait", "grant"]),
    "needs-review": ({"execute": EDIT, "evaluate": [verdict("unknown")]}, [], ["approve"]),
    "needs-help": ({"execute": [*EDIT, Response.error(402, "billing_error", "no credit")]}, [], ["approve"]),
    "paused": ({}, [], ["pause"]),
    "done": ({"execute": EDIT}, [], ["approve"]),
}


def store(target):
    model = ScriptedModel()
    with tempfile.TemporaryDirectory() as scratch, serving(model) as url, services.BrightData() as web:
        web.drop()
        root, home = Path(scratch, "laptop"), Path(scratch, "home")
        env = {"PATH": os.environ["PATH"], "HOME": os.environ["HOME"], "LOGNAME": "user", "FABR_HOME": str(home)}
        env |= {"FABR_CAPABILITIES": "-shell", "FABR_NOTIFY": "off"} | web.environment()
        terminal = Terminal(root, env | {"ANTHROPIC_BASE_URL": url, "ANTHROPIC_API_KEY": KEY})
        tasks = {}
        for status in (status for status in WAYS if status in list(Status)):
            script, options, commands = WAYS[status]
            put(root, {f"{status}/list.md": "hat\n"})
            model.script(**script)
            task = tasks[status] = terminal.json("run", "Make a list", "--in", status, *options)["id"]
            for command in commands:
                terminal.run(command, task)
            assert terminal.json("wait", task)["status"] == status
        (target / "histories").mkdir(parents=True)
        for status, task in tasks.items():
            address, key = terminal.json("status")["temporal_address"], terminal.json("history", task)["workflow_id"]
            history = json.dumps(asyncio.run(_history(address, key)), separators=(",", ":"))
            (target / f"histories/{status}.json").write_text(_anonymous(history) + "\n")
        terminal.run("down")

        # Git must keep the workspace's token, or a checkout would be a clone with no history.
        shutil.copytree(root, target / "laptop", ignore=shutil.ignore_patterns(".gitignore"))
        for record in target.glob("laptop/*/*.todo.md"):
            record.write_text(_anonymous(record.read_text()))
        shutil.copytree(home / "blobs", target / "blobs")
        with closing(sqlite3.connect(home / "ledger.sqlite")) as ledger:
            version = f"PRAGMA user_version = {ledger.execute('PRAGMA user_version').fetchone()[0]};"
            dump = "\n".join([*ledger.iterdump(), version, ""])
            (target / "ledger.sql").write_text(_anonymous(dump.replace(str(root), "/laptop")))


async def _history(address, key):
    return (await (await Client.connect(address)).get_workflow_handle(key).fetch_history()).to_json_dict()


def _anonymous(text):
    host, project = os.uname().nodename, Path(__file__).parents[2]
    text = re.sub(r'"stackTrace":"(\\.|[^"\\])*"', '"stackTrace":""', text)  # It names this machine's folders.
    return text.replace(f"@{host}", "@laptop").replace(f"{host}/", "laptop/").replace(f"{project}/", "")


if __name__ == "__main__":
    store(Path(__file__).parent / sys.argv[1])
