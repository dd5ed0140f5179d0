"""The web addresses in the person's own words, which they may grant with the plan."""

from collections.abc import Sequence

from fabr.core import addresses, clients, limits
from fabr.core.mask import PLACEHOLDER
from fabr.core.status import Command
from fabr.ledger.ledger import Ledger
from fabr.tasks import agent_words
from fabr.tasks.task import Task, routine_of
from fabr.workspace import git
from fabr.workspace.person import person

_GRANTED = "granted addresses"


async def offered(task: Task) -> list[str]:
    own = [made for made in task.ledger.decisions.made(task.at) if not clients.is_client(made.who)]
    said = [
        agent_words.persons_answer(task, made.text) if made.command is Command.ANSWER else made.text for made in own
    ]
    found = dict.fromkeys([*await _in_record(task), *addresses.in_text("\n".join(said))])
    plain = [address for address in found if task.mask(address) == address and not PLACEHOLDER.search(address)]
    return plain[: limits.OWN_ADDRESSES]


def grant(task: Task, chosen: Sequence[str]) -> None:
    """Call it in the transaction that approves the plan. It replaces what was granted with an earlier plan."""
    _store(task, dict.fromkeys(chosen, person()))


def granted(task: Task) -> dict[str, str]:
    """Who granted each address."""
    noted = task.ledger.tasks.noted(task.at, _GRANTED)
    return noted["by"] if noted and noted["epoch"] == task.at.epoch else {}


def end_all(ledger: Ledger) -> None:
    ledger.tasks.drop_notes(_GRANTED)


async def end_those_removed(task: Task) -> None:
    """To take an address out of the record takes its grant back."""
    if before := granted(task):
        present = await offered(task)
        _store(task, {address: who for address, who in before.items() if address in present})


def _store(task: Task, by: dict[str, str]) -> None:
    task.ledger.tasks.note(task.at, _GRANTED, {"epoch": task.at.epoch, "by": by})


async def _in_record(task: Task) -> list[str]:
    """Those in the title and the notes, unless the record may have come from somebody else."""
    location = task.state.location
    found = addresses.in_text("\n".join(agent_words.persons_part(task, await task.record())))
    if not found or location.source or routine_of(task).lines.has_inherited:
        return []
    committed = await git.committed_in_records(task.workspace.root / location.path, "://")
    return [] if committed is None else [address for address in found if address not in committed]
