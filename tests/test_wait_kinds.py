"""The table of waits: each gate is read as its own kind, and one that matches no row takes no decision."""

import pytest

from fabr.client.tasks import choices, decisions, views
from fabr.client.tasks.choices import Choice
from fabr.core.errors import FabrError
from fabr.core.protocol import Wait
from fabr.core.status import ALLOWED, Command, Form, Holds, Status, WaitKind
from fabr.tasks import transitions
from fabr.telegram import actions
from tests.support.waits import bring_to

GATED = [kind for kind in WaitKind if kind.status and kind.status.is_waiting]
# The main button that the app draws for each form.
CONSENTS = {
    Form.QUESTIONS: {Command.ANSWER},
    Form.CONTRACT: {Command.APPROVE},
    Form.REQUEST: {Command.GRANT, Command.APPROVE},
    Form.LOST_CALL: {Command.RECONCILE},
    Form.RESULT: {Command.APPROVE},
    Form.PROBLEM: {Command.RESUME},
}


def test_each_waiting_status_has_a_kind_and_no_row_hides_another():
    assert {kind.status for kind in GATED} == {status for status in Status if status.is_waiting}
    for kind in GATED:
        assert WaitKind.of(kind.status, kind.holds or Holds.MESSAGE) is kind
        assert kind.commands[0] in CONSENTS[kind.form]
        assert set(kind.commands) <= set(ALLOWED[kind.status])


@pytest.mark.parametrize("kind", GATED, ids=lambda kind: kind.name)
def test_the_chat_offers_every_decision_of_a_kind(kind):
    waiting = views.Waiting("gate", "digest", "", kind.commands, kind.form, kind.title)
    assert {action.choice.command for action in actions.offered(waiting, is_whole=True)} == set(kind.commands)


async def test_an_unknown_kind_is_not_taken_for_an_approval(person, model, workspace):
    await bring_to("needs-approval", person, model)
    task = views.delegated(workspace, person.todo)
    await transitions.wait_for(task, Wait(Status.NEEDS_APPROVAL, "new", "May I book this?"), diff="+ a flight")
    waiting = (await person.view()).waiting
    assert waiting.title == WaitKind.UNKNOWN.title and not waiting.plan and not choices.offered(waiting)
    with pytest.raises(FabrError, match="does not apply"):
        await decisions.approve(workspace, person.todo, None, print)
    with pytest.raises(FabrError, match="does not apply"):
        await choices.make(workspace, person.todo, waiting, Choice.APPROVE, "", print)
    assert not task.approved and not task.open_gate.decided
