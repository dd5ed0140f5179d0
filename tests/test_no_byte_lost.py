"""The agent, the person's editor, the controls and undo, in any order. Whatever the person wrote stays."""

import asyncio
import itertools
import os
import tempfile
from contextlib import suppress
from pathlib import Path

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule, run_state_machine_as_test

from fabr.client.tasks import controls
from fabr.core.errors import FabrError
from fabr.core.protocol import Step
from fabr.core.status import Command
from fabr.engine import workers
from fabr.home.home import Home
from fabr.tasks import record_edits, transitions
from fabr.workspace.workspace import Workspace
from tests.support.bench import Bench, moves
from tests.support.person import files_in, put

paths = st.sampled_from(["a.md", "b.md", "sub/a.md"])
positions = st.integers(0, 3)
is_working = precondition(lambda self: self.bench.task.state.status == "working")


class Laptop(RuleBasedStateMachine):
    """The agent keeps what it has read, as it is told to. But what it has read may be out of date."""

    def __init__(self):
        super().__init__()
        self.scratch, self.runner, self.numbers = tempfile.TemporaryDirectory(), asyncio.Runner(), itertools.count()
        (root := Path(self.scratch.name, "laptop")).mkdir()
        self.workspace = Workspace.create(root, Home(Path(self.scratch.name, "home")))
        workers.register_self(self.workspace, os.environ["TEMPORAL_ADDRESS"])  # These rules play the worker.
        self.bench = self.wait(Bench.make(self.workspace))
        self.wait(transitions.publish_progress(self.bench.task))
        self.folder, self.record = self.bench.folder, self.bench.folder / "Task.todo.md"
        self.buffer, self.read = self.record.read_text(), {}
        self.in_files, self.in_record, self.in_trash, self.ever_trashed = set(), set(), set(), set()
        self.person_writes("a.md", 0)
        self.agent_reads("a.md")

    def teardown(self):
        self.runner.close()
        self.scratch.cleanup()

    def wait(self, coroutine):
        return self.runner.run(coroutine)

    def calls(self, name, **input):
        self.bench.store_call(name, **input)
        return not self.wait(self.bench.use()).failed

    def with_line(self, text, position, author):
        line, lines = f"<{author} {next(self.numbers)}>", text.splitlines()
        lines.insert(position, line)
        return line, "\n".join(lines) + "\n"

    def text_of(self, path):
        return (self.folder / path).read_text() if (self.folder / path).exists() else ""

    def all_text(self):
        return b"".join(files_in(self.folder).values()).decode()

    def gone_since(self, before):
        now = self.all_text()
        return {line for line in self.in_files if line in before and line not in now}

    @rule(path=paths, position=positions)
    def person_writes(self, path, position):
        line, text = self.with_line(self.text_of(path), position, "human")
        put(self.folder, {path: text})
        self.in_files.add(line)

    @rule(path=paths, position=positions)
    def person_rewords_a_line(self, path, position):
        if lines := self.text_of(path).splitlines():
            lines[position % len(lines)] += (line := f"<human {next(self.numbers)}>")
            put(self.folder, {path: "\n".join(lines) + "\n"})
            self.in_files.add(line)

    @rule(origin=paths, destination=paths)
    def person_moves(self, origin, destination):
        if (self.folder / origin).exists() and not (self.folder / destination).exists():
            os.renames(self.folder / origin, self.folder / destination)

    @rule(reloads=st.booleans(), at_the_end=st.booleans(), noticed=st.booleans())
    def person_saves_the_record(self, reloads, at_the_end, noticed):
        buffer = self.record.read_text() if reloads else self.buffer
        line, self.buffer = self.with_line(
            buffer, 10_000 if at_the_end else buffer.split("\n").index("---", 1) + 1, "note"
        )
        self.record.write_text(self.buffer)
        os.utime(self.record, (1e9 + len(self.in_record),) * 2)  # Long enough ago to be whole.
        self.in_record.add(line)
        if noticed:
            self.wait(record_edits.notice(self.workspace, self.bench.task.ref))

    @rule()
    def person_gives_words_by_a_command(self):
        """As `fabr answer` does, behind the editor's back."""
        line = f"<said {next(self.numbers)}>"
        self.wait(self.bench.task.live.save(lambda record: record.with_notes(f"{record.notes}\n{line}".strip())))
        self.in_record.add(line)

    @is_working
    @rule(path=paths)
    def agent_reads(self, path):
        if self.calls("read_file", path=path):
            self.read[path] = self.text_of(path)

    @is_working
    @rule(path=paths, position=positions, looks_first=st.booleans())
    def agent_writes(self, path, position, looks_first):
        if looks_first:
            self.agent_reads(path)
        _, text = self.with_line(self.read.get(path, ""), position, "agent")
        if self.calls("write_file", path=path, content=text):
            self.read[path] = text
            self.wait(transitions.publish_progress(self.bench.task))

    @is_working
    @rule(
        move=st.sampled_from([("a.md", "b.md"), ("b.md", "a.md"), ("*.md", "sub/"), ("sub/*", "."), ("sub", "other")])
    )
    def agent_moves(self, move):
        if self.calls("move", **moves(move)):  # It knows what it has moved.
            for path in ("a.md", "b.md", "sub/a.md"):
                self.agent_reads(path)

    @is_working
    @rule(path=st.sampled_from(["a.md", "b.md", "sub"]))
    def agent_trashes(self, path):
        before = self.all_text()
        self.calls("trash", paths=[path])
        self.in_trash |= self.gone_since(before)
        self.ever_trashed |= self.in_trash

    @rule(command=st.sampled_from([Command.PAUSE, Command.SUSPEND, Command.CANCEL, Command.COMPLETE]))
    def person_stops(self, command):
        with suppress(FabrError):
            self.wait(controls.stop(self.workspace, self.bench.todo, command))

    @precondition(lambda self: self.bench.task.state.status != "working")
    @rule(redo=st.booleans())
    def person_goes_on(self, redo):
        resumes = self.bench.task.state.status.is_unfinished and not redo
        self.wait((controls.resume if resumes else controls.redo)(self.workspace, self.bench.todo, print))
        if self.bench.task.state.checkpoint.step is not Step.EXECUTE:
            self.bench.enter_execute()
            self.bench.approve(["**"])
            self.read = {}

    @rule(patterns=st.sampled_from([[], [], ["a.md"], ["sub"]]))
    def person_undoes(self, patterns):
        with suppress(FabrError):
            self.wait(self.bench.undo(*patterns))
        self.in_trash = {line for line in self.in_trash if line not in self.all_text()}

    @rule()
    def person_restores(self):
        before = self.all_text()
        self.wait(self.bench.restore())
        self.in_trash |= self.gone_since(before) & self.ever_trashed

    @invariant()
    def no_human_byte_is_lost(self):
        text, record = self.all_text(), self.wait(self.bench.task.record()).text
        assert not [line for line in self.in_files - self.in_trash if line not in text]
        assert not [line for line in self.in_record if record.count(line) != 1]
        blobs = self.workspace.home.blobs
        kept = b"".join(self.wait(blobs.read(digest)) for digest in blobs.sizes()).decode()
        assert not [line for line in self.in_trash if line not in kept]


def test_no_human_byte_is_lost(temporal, monkeypatch):
    monkeypatch.setenv("TEMPORAL_ADDRESS", temporal)
    # Shrinking would take minutes, and the steps of a failure are printed anyway.
    examples = int(os.environ.get("EXAMPLES", 40))
    run_state_machine_as_test(
        Laptop, settings=settings(max_examples=examples, stateful_step_count=30, phases=[Phase.generate])
    )
