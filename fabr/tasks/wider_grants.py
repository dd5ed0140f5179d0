"""Whether the person has granted a reading call already: as a search's hit, with the plan, or for a routine."""

from fabr.core.grants import Basis, Cover, Grant, GrantState, Reading, Request
from fabr.ledger.routines import StandingCall
from fabr.tasks import own_addresses
from fabr.tasks.task import Task, routine_of


def cover_for(task: Task, request: Request, reading: Reading | None) -> Cover | None:
    """To use the cover, store the call in the same transaction, because stored calls are what is counted."""
    if not reading:
        return None
    # Whatever voids an approval begins a new epoch.
    decided = [grant for grant in task.ledger.grants.in_epoch(task.at) if grant.state is not GrantState.ASKED]
    if reading.address and any(grant.reading and grant.reading.address == reading.address for grant in decided):
        return None  # It has had its one attempt, or was denied.
    for call in standing_calls_left(task):
        if call.request == request:
            return Cover(Basis.ROUTINE, call.who, Reading(reading.address, call.most_hits))
    if who := own_addresses.granted(task).get(reading.address):
        return Cover(Basis.ADDRESS, who, reading)
    for search in decided:
        if reading.address in search.hits and _hits_left(search, decided) and still_holds(task, search):
            return Cover(Basis.HIT, search.who, reading, search.seq)
    return None


def still_holds(task: Task, grant: Grant) -> bool:
    """False if it came of a wider grant that has ended since."""
    if grant.basis is Basis.ROUTINE:
        return any(call.request == grant.request for call in _standing_calls(task))
    if grant.basis is Basis.ADDRESS:
        return bool(grant.reading and grant.reading.address in own_addresses.granted(task))
    if grant.basis is Basis.HIT:
        return any(one.seq == grant.search and still_holds(task, one) for one in task.ledger.grants.in_epoch(task.at))
    return True


def standing_calls_left(task: Task) -> list[StandingCall]:
    """Those of the task's routine that this occurrence has not made yet, in any of its rounds."""
    made = {grant.request for grant in task.ledger.grants.of_task(task.ref) if grant.state is not GrantState.ASKED}
    return [call for call in _standing_calls(task) if call.request not in made]


def _standing_calls(task: Task) -> list[StandingCall]:
    return task.ledger.routines.standing_calls(routine_of(task).ref)


def _hits_left(search: Grant, decided: list[Grant]) -> bool:
    return sum(grant.search == search.seq for grant in decided) < (search.most_hits or 0)
