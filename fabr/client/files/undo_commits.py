"""A task's branches follow its undo: each stands at its last commit of which some change is not undone."""

from collections.abc import Collection
from functools import partial

from fabr.core.errors import FabrError
from fabr.core.text import code_span
from fabr.files.threads import in_thread
from fabr.git.repository import Repository
from fabr.ledger.events import EventKind
from fabr.ledger.journal import Cause
from fabr.tasks import commits, transitions
from fabr.tasks.commits import Commit
from fabr.tasks.task import Task
from fabr.workspace.person import person


async def follow(
    task: Task, cause: Cause, chosen: Collection[int], dry_run: bool
) -> tuple[dict[str, str | None], dict[str, str]]:
    """`chosen` are the task's entries that were to be undone or restored, even if their files were left alone.

    Returns each moved branch's new tip, and why each other was left alone. The caller holds the applier's turn.
    """
    made, done, left = commits.of(task), {}, {}
    counting = {entry.seq for entry in commits.file_changes(task)} if made else set()
    counting = counting.difference(chosen) if cause is Cause.UNDO else counting.union(chosen)
    for branch in dict.fromkeys(commit.branch for commit in made):
        own = [commit for commit in made if commit.branch == branch]
        name, repository = f"the branch {code_span(branch)}", commits.repository_with(task, own[-1])
        try:
            if not repository:
                raise FabrError("its repository is gone", "")
            if cause is Cause.UNDO:
                old, new = await in_thread(partial(_step_back, repository, own, counting, chosen))
            else:
                old, new = await in_thread(partial(_step_forward, repository, own, counting))
            if old != new:
                if not dry_run:
                    await _move(task, repository, made, branch, old, new)
                done[name] = new
        except FabrError as error:
            left[name] = error.cause
    if (done or left) and not dry_run:
        for text in told(done):
            task.tell(EventKind.STORY, f"{person()} {text}.")
        for name, why in left.items():
            task.tell(EventKind.STORY, f"The {cause} left {name} alone, because {why}.")
        await transitions.publish(task, even_without_record=True)
    return done, left


def told(tips: dict[str, str | None]) -> list[str]:
    return [f"put {name} at {tip[:10]}" if tip else f"removed {name}" for name, tip in tips.items()]


def _step_back(
    repository: Repository, own: list[Commit], counting: set[int], chosen: Collection[int]
) -> tuple[str | None, str | None]:
    """Where the branch is, and where it belongs."""
    tip = repository.tip(own[0].branch)
    standing = [commit for commit in own if not commit.is_undone or commit.id == tip]
    if not tip or not standing:
        return None, None
    wanted = _last_counting(standing, counting)
    if wanted != standing[-1].id:
        _require_unchanged(repository, own[0].branch, tip, standing[-1].id)
        return tip, wanted
    if any(number in chosen for commit in standing for number in commit.entries):
        raise FabrError("its last commit holds changes that are not undone", "")
    return None, None


def _step_forward(repository: Repository, own: list[Commit], counting: set[int]) -> tuple[str | None, str | None]:
    standing = [commit for commit in own if not commit.is_undone]
    undone = own[own.index(standing[-1]) + 1 :] if standing else own
    if not (wanted := _last_counting(undone, counting)):
        return None, None
    if not repository.commit_of(wanted):
        raise FabrError("git has pruned its commit", "")
    tip = repository.tip(own[0].branch)
    if tip and tip != wanted:
        _require_unchanged(repository, own[0].branch, tip, standing[-1].id if standing else None)
    return None if tip == wanted else tip, wanted


def _last_counting(own: list[Commit], counting: set[int]) -> str | None:
    return next((commit.id for commit in reversed(own) if not counting.isdisjoint(commit.entries)), None)


def _require_unchanged(repository: Repository, branch: str, tip: str, expected: str | None) -> None:
    if tip != expected:
        raise FabrError("it has moved", "")
    if branch in repository.checked_out():
        raise FabrError("it is checked out", "")


async def _move(
    task: Task, repository: Repository, made: list[Commit], branch: str, old: str | None, new: str | None
) -> None:
    """After a crash, a commit may be on its branch and noted as undone, but never the reverse. Repeating mends that."""

    def move() -> None:
        if repository.tip(branch) != new:
            repository.move_branch(branch, old, new)

    own = [commit for commit in made if commit.branch == branch]
    kept = await in_thread(lambda: [commit for commit in own if new and repository.is_ancestor(commit.id, new)])
    before = commits.of(task)
    for commit in own:
        commit.is_undone = commit.is_undone or commit not in kept
    commits.store(task, made)
    try:
        await in_thread(move)
    except FabrError:
        made[:] = before
        raise
    else:
        for commit in kept:
            commit.is_undone = False
    finally:
        commits.store(task, made)
