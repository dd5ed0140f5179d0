"""Several tasks, with tools and commands, undone and restored in any order."""

import asyncio
import os
import tempfile
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, precondition, rule, run_state_machine_as_test

from fabr.client.tasks import controls
from fabr.core.status import Command
from fabr.home.home import Home
from fabr.ledger.journal import Cause
from fabr.workspace.workspace import Workspace
from tests.support.bench import Bench, moves
from tests.support.person import files_in, put, tree_of

START = {"a": "x\ny\nx\n", "b": "y\n", "d/a": "x\nz\n", "d/c": "z\nz\n"}
files = st.sampled_from(["a", "b", "c", "d/a", "d/c", "e/a"])
folders = st.sampled_from(["d", "e", "d/e"])
choices = st.integers(0, 11)


class Tasks(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.scratch, self.runner = tempfile.TemporaryDirectory(), asyncio.Runner()
        (root := Path(self.scratch.name, "laptop")).mkdir()
        self.workspace = Workspace.create(root, Home(Path(self.scratch.name, "home")))
        self.folder, self.ended, self.bench = root / "tax", [], None
        put(self.folder, START)
        self.start = tree_of(self.folder)

    def wait(self, coroutine):
        return self.runner.run(coroutine)

    def calls(self, name, **input):
        if not self.bench:
            self.bench = self.wait(Bench.make(self.workspace, title=f"Task {len(self.ended)}", requires=["shell"]))
        self.bench.store_call(name, **input)
        self.wait(self.bench.use())

    def pick(self, choice):
        present = sorted(files_in(self.folder)) or ["a"]
        return present[choice % len(present)]

    @rule(choice=choices, position=choices, line=st.sampled_from(["x\n", "y\n", ""]), ends=st.booleans())
    def edits(self, choice, position, line, ends):
        path = self.pick(choice)
        lines = files_in(self.folder).get(path, b"").decode().splitlines(keepends=True)
        position %= len(lines) + 1
        lines[position : position + (not line)] = [line]
        self.calls("read_file", path=path)
        self.calls("write_file", path=path, content="".join(lines))
        self.ends_if(ends)

    @rule(path=files, ends=st.booleans())
    def creates(self, path, ends):
        self.calls("write_file", path=path, content="y\n")
        self.ends_if(ends)

    @rule(choice=choices, destination=files, ends=st.booleans())
    def moves_a_file(self, choice, destination, ends):
        self.calls("move", **moves((self.pick(choice), destination)))
        self.ends_if(ends)

    @rule(origin=folders, destination=folders, ends=st.booleans())
    def moves_a_folder(self, origin, destination, ends):
        self.calls("move", **moves((origin, destination)))
        self.ends_if(ends)

    @rule(choice=choices, folder=st.none() | folders, ends=st.booleans())
    def trashes(self, choice, folder, ends):
        self.calls("trash", paths=[folder or self.pick(choice)])
        self.ends_if(ends)

    @rule(
        choice=choices,
        other=files,
        command=st.sampled_from(["mv {} {}", "cat {0} >> {1} && rm {0}", "cp {} {}", "mv {1} t; mv {0} {1}; mv d e"]),
        ends=st.booleans(),
    )
    def runs(self, choice, other, command, ends):
        if self.pick(choice) != other:
            self.calls("run_command", command=command.format(self.pick(choice), other))
            self.ends_if(ends)

    def ends_if(self, ends):
        if ends and self.bench:
            self.wait(controls.stop(self.workspace, self.bench.todo, Command.COMPLETE))
            self.ended.append(self.bench)
            self.bench = None

    @precondition(lambda self: self.ended)
    @rule(choice=choices, restores=st.booleans())
    def undoes(self, choice, restores):
        self.ends_if(True)
        bench, before = self.ended[choice % len(self.ended)], Counter(files_in(self.folder).values())
        was_whole = not bench.task.ledger.journal.in_effect(bench.task.ref, Cause.UNDO)
        self.wait(bench.undo())
        if restores and not self.wait(bench.restore()).left and was_whole:
            assert Counter(files_in(self.folder).values()) == before

    @precondition(lambda self: self.ended)
    @rule(choice=choices)
    def restores(self, choice):
        self.ends_if(True)
        self.wait(self.ended[choice % len(self.ended)].restore())

    @precondition(lambda self: len(self.ended) > 1)
    @rule(order=st.randoms(use_true_random=False))
    def undoes_all(self, order):
        self.ends_if(True)
        tasks = order.sample(self.ended, len(self.ended))
        refusals = [left for bench in tasks for left in self.wait(bench.undo()).left]
        assert all(left.why for left in refusals)
        if refusals:  # Nothing is missing: undoing again, the latest task first, brings all back.
            for _ in self.ended:
                for bench in reversed(self.ended):
                    self.wait(bench.undo())
        assert tree_of(self.folder) == self.start
        assert not any(bench.task.effects for bench in self.ended)

    def teardown(self):
        self.runner.close()
        self.scratch.cleanup()


@pytest.mark.slow
@pytest.mark.timeout(3_000)
def test_when_all_tasks_are_undone_the_folder_is_as_it_began(monkeypatch):
    monkeypatch.delenv("FABR_CAPABILITIES")
    examples = int(os.environ.get("EXAMPLES", 40))
    run_state_machine_as_test(
        Tasks, settings=settings(max_examples=examples, stateful_step_count=16, phases=[Phase.generate])
    )
