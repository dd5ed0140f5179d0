"""Names and digests that are in users' ledgers, Temporal histories and installed services. None may change."""

import hashlib
import importlib.util
from dataclasses import fields
from pathlib import Path

import pytest

from fabr.agent.command_changes import Wanted
from fabr.core import protocol
from fabr.core.changes import Action, Change
from fabr.core.location import Location
from fabr.core.source_config import Target
from fabr.core.status import Command, Status
from fabr.core.verdicts import CheckResult, Finding
from fabr.records.contract import Contract
from fabr.records.definition import Definition
from fabr.records.plan import Plan


def names_in(kind):
    return " ".join(field.name for field in fields(kind))


def test_the_names_in_temporal():
    assert protocol.DECISION_SIGNAL == "decide"
    assert protocol.NEEDS_HELP == "NeedsHelp"
    assert protocol.OCCURRENCE_WORKFLOW == "Occurrence"
    assert protocol.REFRESH_ACTIVITY == "refresh_page"
    assert protocol.REFRESH_WORKFLOW == "PageRefresh"
    assert protocol.SUPERSEDED == "Superseded"
    assert protocol.TASK_WORKFLOW == "Task"
    assert set(protocol.Activity) >= {
        "ask_model",
        "ask_questions",
        "begin_occurrence",
        "check_requirements",
        "close",
        "enter_step",
        "gather",
        "load_checkpoint",
        "open_gate",
        "start_conversation",
        "take_decision",
        "take_snapshots",
        "tally_verdicts",
        "use_tool",
    }


def test_the_words_in_the_ledger():
    assert set(Status) >= {
        "todo",
        "queued",
        "working",
        "needs-answer",
        "needs-harness",
        "needs-approval",
        "needs-grant",
        "needs-reconcile",
        "needs-review",
        "needs-help",
        "paused",
        "suspended",
        "scheduled",
        "done",
        "failed",
        "cancelled",
    }
    assert set(Command) >= {
        "run",
        "answer",
        "approve",
        "reject",
        "grant",
        "deny",
        "reconcile",
        "revoke",
        "pause",
        "resume",
        "suspend",
        "redo",
        "complete",
        "cancel",
    }
    assert set(Action) >= {"write", "make-folder", "move", "trash", "trash-folder", "nothing"}
    assert set(protocol.Step) >= {
        "gather",
        "define",
        "clarify",
        "plan",
        "check",
        "approve",
        "execute",
        "evaluate",
        "close",
    }


@pytest.mark.parametrize(
    ("kind", "names"),
    [
        (Wanted, "source path is_folder gone before after mode origin modified"),
        (Finding, "assertion verdict evidence quotes"),
        (CheckResult, "command outcome output"),
        (protocol.TaskRef, "workspace task"),
        (protocol.PageRef, "workspace slug"),
        (protocol.Checkpoint, "ref epoch visit step repairs"),
        (protocol.Wait, "status key message"),
        (protocol.Outcome, "ends_step gate"),
        (protocol.WorkflowState, "status checkpoint help_gate"),
    ],
)
def test_the_keys_of_stored_json(kind, names):
    assert names_in(kind).startswith(names)


def test_the_text_that_grants_and_snapshots_are_named_after():
    change = Change(Action.MOVE, Location("a", "s"), "1", "2", 3, Location("b"), 4.0, 5)
    assert hashlib.sha256(repr([change]).encode()).hexdigest()[:16] == "831e40fa65a44715"
    assert repr(Target(Path("/notes"), "host")) == "Target(path=PosixPath('/notes'), host='host', service='')"


def test_a_contracts_digest():
    contract = Contract(
        Definition("- [ ] x"), Plan("1. Do it\n\nWrites: `a.md`\nBudget: $5.00"), Location("tax"), {"vault": "~/vault"}
    )
    assert contract.digest == "fd4dfa78385a9e83"


@pytest.mark.parametrize("module", ["fabr", "fabr.worker", "fabr.web"])
def test_the_programs_that_a_running_engine_starts_by_name(module):
    assert importlib.util.find_spec(f"{module}.__main__")
