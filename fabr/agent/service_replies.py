"""What outside services returned to a task, for the steps that come after."""

from fabr.agent.prompt import clipped, prompt, tagged
from fabr.core.text import paragraphs
from fabr.tasks.task import Task

_CHARS = 120_000


def service_replies(task: Task) -> str:
    grants = [grant for grant in task.ledger.grants.of_task(task.ref) if not grant.state.pending]
    room, told = _CHARS // max(len(grants), 1), []
    for grant in grants:
        reply = clipped(grant.reply, room, "\n(Cut here.)")
        call = f"{grant.request.tool} {grant.request.arguments}\nOutcome: {grant.state}\n{reply}"
        told.append(tagged("outside_call", call.rstrip()))
    return paragraphs(prompt("evidence"), *told) if told else ""
