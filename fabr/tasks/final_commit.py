"""The commit in which a plan may end: whether it can be made, and making it."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from fabr.core.changes import Action, Change
from fabr.core.errors import Blocked, FabrError
from fabr.core.location import Location
from fabr.core.text import code_span
from fabr.files.threads import in_thread, to_the_end
from fabr.git.own_changes import CannotCommit, Entangled, OwnChanges, needs_filter
from fabr.git.repository import Repository
from fabr.ledger.events import EventKind
from fabr.ledger.journal import JournalEntry
from fabr.records.plan import Plan, PlannedCommit
from fabr.tasks import commits
from fabr.tasks.commits import Commit
from fabr.tasks.task import Task

_NAMED_PATHS = 10


async def lack(task: Task, plan: Plan) -> FabrError | None:
    """Why the plan's commit could never be made."""
    try:
        if not (planned := plan.commit):
            return None
        repository, folder = _repository(task), task.state.location.parent
        paths = {_path_in(task, repository, place): one for one in plan.writes if (place := folder.beside(one))}
        if task.mask(planned.line) != planned.line:
            raise FabrError("its message or branch holds a key or a bank value", "")
        if not await asyncio.to_thread(repository.is_branch_name, planned.branch):
            raise FabrError(f"git allows no branch named {code_span(planned.branch)}", "")
        await asyncio.to_thread(repository.commit_of, "HEAD")
        for path, name in (await asyncio.to_thread(repository.attribute, "filter", filter(None, paths))).items():
            raise FabrError(f"{code_span(paths[path])} {needs_filter(name)}", "")
    except FabrError as error:
        edit = f"{error.fix} To go on, correct or delete the plan's `Commit:` line, or"
        cause = f"The plan's commit cannot be made: {error.cause}"
        return Blocked(cause, f'{edit} run `fabr reject {task.ref.task} --why "…"`.', in_app=f"{edit} press Reject.")
    return None


async def branch_for(task: Task, wanted: str) -> str:
    """The name to show in a plan: one that is free, unless the branch is the task's own."""
    repository = commits.repository_of(task)
    if repository and all(commit.branch != wanted for commit in commits.in_effect(task)):
        with suppress(FabrError):  # The check of the plan says what is wrong.
            return await asyncio.to_thread(repository.free_name, wanted)
    return wanted


async def make(task: Task, planned: PlannedCommit) -> None:
    """It is safe to repeat. It holds the lock that an undo takes, and once begun it is seen through."""
    async with task.workspace.applier.turn():
        task.require_current()
        try:
            await to_the_end(_make(task, planned))
        except FabrError as error:
            fix, task_id = error.fix.rstrip("."), task.ref.task
            if isinstance(error, CannotCommit) and not isinstance(error, Entangled):
                fixes = f"{fix}, and end the task with `fabr complete {task_id}`.", f"{fix}, and mark the task done."
            else:
                fixes = (
                    f"{fix} and run `fabr resume {task_id}`, or end without a commit with `fabr complete {task_id}`.",
                    f"{fix} and press Resume, or mark the task done to end without a commit.",
                )
            raise Blocked(error.cause, fixes[0], in_app=fixes[1]) from None


async def _make(task: Task, planned: PlannedCommit) -> None:
    """The commit is in the ledger before it is on its branch, so that a second attempt knows the branch for its own."""
    repository, made = _repository(task), commits.of(task)
    if made and not made[-1].is_told:
        is_on_branch = await in_thread(lambda: _has_reached_branch(repository, made[-1]))
        if is_on_branch:
            _tell(task, made)
        else:
            made.pop()
            commits.store(task, made)
    if made and made[-1].visit == task.at.visit:
        return
    builder = _Builder(task, repository, planned, [commit for commit in made if not commit.is_undone])
    commit, old_tip = await in_thread(builder.build)
    if not commit:
        task.tell(EventKind.STORY, f"No commit was made, because nothing is new to git.{builder.left_out}")
        return
    commits.store(task, [*made, commit])
    await in_thread(lambda: repository.move_branch(commit.branch, old_tip, commit.id))
    _tell(task, [*made, commit])


def _has_reached_branch(repository: Repository, commit: Commit) -> bool:
    tip = repository.tip(commit.branch)
    return bool(tip and repository.is_ancestor(commit.id, tip))


def _tell(task: Task, made: list[Commit]) -> None:
    made[-1].is_told = True
    with task.ledger.transaction():
        commits.store(task, made)
        task.tell(EventKind.STORY, f"Fabr committed {made[-1]}.{made[-1].story}")


class _Builder:
    """Writes a commit, but moves no branch. `build` does without the ledger, because it runs in a thread."""

    def __init__(self, task: Task, repository: Repository, planned: PlannedCommit, earlier: list[Commit]) -> None:
        self._repository, self._planned, self._earlier = repository, planned, earlier
        self._blobs, self._mask, self._visit = task.workspace.home.blobs, task.mask, task.at.visit
        self._changes: dict[int, Change] = {}
        self._outside: set[str] = set()
        self.left_out = ""
        for entry in commits.file_changes(task):
            if change := _from_top(task, repository, entry):
                self._changes[entry.seq] = change
            else:
                self._outside.add(str(entry.change.ends[-1]))

    def build(self) -> tuple[Commit | None, str | None]:
        """The commit, unless it would change nothing, and where its branch must still be."""
        repository, wanted = self._repository, self._planned.branch
        head, last = repository.commit_of("HEAD"), self._earlier[-1] if self._earlier else None
        if last and wanted in (last.branch, last.asked_for) and self._may_go_on(last):
            try:
                return self._commit(last.branch, last.base, last.id), last.id
            except Entangled:
                if head == last.base:  # Otherwise the person may have committed what was in the way.
                    raise
        return self._commit(repository.free_name(wanted), head, head), None

    def _may_go_on(self, last: Commit) -> bool:
        """To move a branch that is checked out would change HEAD."""
        return self._repository.tip(last.branch) == last.id and last.branch not in self._repository.checked_out()

    def _commit(self, branch: str, base: str | None, parent: str | None) -> Commit | None:
        """The tree is always worked out from `base`, so a further commit also takes out what was undone meanwhile."""
        repository, planned = self._repository, self._planned
        merged = [commit for commit in self._earlier if base and repository.is_ancestor(commit.id, base)]
        in_base = {number for commit in merged for number in commit.entries}
        changes = {number: change for number, change in self._changes.items() if number not in in_base}
        tree, left_out = OwnChanges(repository, base, self._blobs, self._mask).write_tree(list(changes.values()))
        self.left_out = _left_out(self._outside | {path for path in left_out if (repository.top / path).is_file()})
        if not (commit_id := repository.write_commit(tree, parent, planned.message)):
            return None
        on_branch = {number for commit in self._earlier if commit.branch == branch for number in commit.entries}
        story = "" if branch == planned.branch else f" The name {code_span(planned.branch)} was taken."
        if not repository.has_identity:
            story += " Its author is Fabr, because git has no user.name and user.email."
        entries = sorted(changes.keys() - on_branch if parent != base else changes)
        top = str(repository.top)
        return Commit(commit_id, branch, planned.branch, top, base, entries, self._visit, story + self.left_out)


def _left_out(paths: set[str]) -> str:
    named = ", ".join(map(code_span, sorted(paths)[:_NAMED_PATHS]))
    more = f" and {len(paths) - _NAMED_PATHS:,} more" if len(paths) > _NAMED_PATHS else ""
    return f" Left out, as ignored, untracked or outside the repository: {named}{more}." if paths else ""


def _repository(task: Task) -> Repository:
    if task.state.location.source:
        raise FabrError("The task's folder is on another machine", "Commit there by hand.")
    if not (repository := commits.repository_of(task)):
        raise FabrError("The task's folder is not in a git repository", "Make one with `git init`.")
    return repository


def _from_top(task: Task, repository: Repository, entry: JournalEntry) -> Change | None:
    """The change with paths from the repository's top, or None if it is not inside."""
    ends = [Location(_path_in(task, repository, end)) for end in entry.change.ends]
    is_gone = ends[0].path and not ends[-1].path and not (repository.top / ends[0].path).exists()
    if is_gone:  # To git, what was moved out of the repository is deleted.
        return Change(Action.TRASH, ends[0])
    if not all(end.path for end in ends):
        return None
    return replace(entry.change, location=ends[0], destination=ends[1] if entry.change.destination else None)


def _path_in(task: Task, repository: Repository, location: Location) -> str:
    """Empty for what is outside."""
    path = task.workspace.root.resolve() / location.path
    is_inside = not location.source and path.is_relative_to(repository.top)
    return path.relative_to(repository.top).as_posix() if is_inside else ""
