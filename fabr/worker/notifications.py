"""Telling the desktop when a task needs the person."""

import asyncio
import html
import shutil
import subprocess
import sys
import time

from fabr.core.text import shorten
from fabr.engine.feed import News
from fabr.workspace.workspace import Workspace

_PATIENCE_SECONDS = 5  # Someone who follows the task at a terminal needs no notification.
_MOST_AT_ONCE = 3
_APPLESCRIPT = "on run argv\ndisplay notification (item 2 of argv) with title (item 1 of argv)\nend run"


class Notifier:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._told_until = time.time() - _PATIENCE_SECONDS

    async def notify(self, _: News) -> None:
        ledger, since = self._workspace.ledger, self._told_until
        self._told_until = max(since, time.time() - _PATIENCE_SECONDS)
        refs = ledger.gates.opened_between(self._workspace.id, since, self._told_until)
        if not refs or not self._workspace.home.settings.notify:
            return
        if len(refs) > _MOST_AT_ONCE:
            await _show(f"Fabr: {len(refs)} tasks need you", "See them with: fabr inbox")
            return
        for state in filter(None, map(ledger.tasks.get, refs)):
            status = state.status.replace("-", " ")
            await _show(f"Fabr: {status}", f"{shorten(state.title, 100)} (fabr run {state.ref.task})")


async def _show(title: str, text: str) -> None:
    if sys.platform == "darwin":
        command = ["osascript", "-e", _APPLESCRIPT, title, text]
    else:  # Its text is markup, with backslash escapes.
        command = ["notify-send", "--app-name=Fabr", "--", title, html.escape(text, quote=False).replace("\\", "\\\\")]
    if shutil.which(command[0]):
        await asyncio.to_thread(subprocess.run, command, capture_output=True, timeout=10)
