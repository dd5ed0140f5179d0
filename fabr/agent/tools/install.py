"""The tool that installs a project's packages. It has the network, so each use is an outside call."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, Field

from fabr.agent import outside_grants, shell
from fabr.agent.outside_grants import Prepared
from fabr.agent.prompt import first_few, prompt
from fabr.agent.tools import command
from fabr.agent.tools.base import Call, PathText, WritingTool
from fabr.connectors.connector import Declined, Reply
from fabr.core import hosts, privacy
from fabr.core.errors import FabrError, Refused, explain_os_error
from fabr.core.grants import GrantState, Request, exactly
from fabr.core.hosts import Host
from fabr.core.protocol import Activity
from fabr.core.text import one_line, paragraphs
from fabr.files.boundary import Boundary
from fabr.files.folder import Kind
from fabr.files.local import LocalFolder
from fabr.files.threads import in_own_thread
from fabr.ledger.conversations import Result
from fabr.ledger.events import EventKind
from fabr.ledger.tasks import COMMAND_NOTE
from fabr.sandbox.changes import CACHES, Changed
from fabr.sandbox.copies import Tree
from fabr.sandbox.packages.indexes import Indexes, indexes_for
from fabr.sandbox.packages.installer import Installer
from fabr.sandbox.packages.manifests import Install, is_manifest, is_prose
from fabr.sandbox.proxy import Proxy
from fabr.workspace import capabilities, mirrors, scratch

HostName = Annotated[str, AfterValidator(hosts.checked)]

_LISTED = 10


class InstallPackages(WritingTool):
    """Install a Node or Python project's packages for later commands and checks, once the person grants it. The plan
    must require `install`, with any manifest or lock file that changes in `writes`. It sees only those files."""

    name = "install_packages"
    activity = Activity.CALL_SERVICE
    command: str = Field(
        min_length=1, max_length=2_000, pattern=r"^[^\x00]*$", description="Such as `npm ci`. pip gets a .venv."
    )
    folder: PathText = "."
    hosts: list[HostName] = Field([], max_length=20, description="Only those besides the person's package index.")

    def subject(self) -> str:
        return shell.program_of(self.command)

    async def run(self, call: Call) -> Result:
        if not (call.contract and capabilities.INSTALL in call.contract.plan.requires):
            raise Refused("The approved plan does not require `install`, so nothing can be installed.")
        grant = await outside_grants.send_once(call, partial(self._prepare, call))
        if grant.state is GrantState.DENIED:
            raise Refused(prompt("grant-denied"))
        if grant.state is GrantState.REFUSED:
            raise Refused(grant.reply)
        if not (ran := call.task.ledger.tasks.noted(call.task.at, COMMAND_NOTE + call.id)):
            raise Refused("The install was cut short. If it is still needed, ask for it again.")
        return await command.bring_back(call, ran)

    async def _prepare(self, call: Call) -> Prepared:
        """Refuses what could not be carried out, before the person is troubled with it."""
        workspace, root = call.task.workspace, call.boundary.root
        declared = await capabilities.declared(workspace.home, workspace)
        if not (declared.machine and declared.can_install):
            raise Refused("Nothing can be installed on this machine.")
        start = await call.boundary.locate(self.folder)
        entry = await call.boundary.stat(start)
        if not (start.within(root) and entry and entry.kind is Kind.FOLDER) or set(start.parts) & set(CACHES):
            raise Refused(f"{self.folder} is not a project's folder in the task's folder.")
        seen = await mirrors.mirrored(workspace, call.boundary)
        install = Install(self.command, start.seen_from(root), await _manifests(call, seen))
        if not (install.is_for_node or install.is_for_python):
            raise Refused("The command must use a package manager for Node or Python, such as npm or pip.")
        folder = seen.folder_of(root)
        assert isinstance(folder, LocalFolder), "a remote folder is read from its mirror"
        real, machine = folder.root / root.path, declared.machine
        indexes = await in_own_thread(lambda _: indexes_for(install, machine, real / install.folder))
        allowed = list(dict.fromkeys([*indexes.hosts, *install.hosts, *map(Host.of, self.hosts)]))
        if not allowed:
            raise Refused("Fabr found no package index. Name its host in `hosts`.")
        effect = (
            "downloads packages and runs their install scripts, in the sandbox and for this task only; "
            f"it sees the installed packages and {_names(install)}, and can reach no other host"
        )
        arguments = exactly(self.model_dump(include={"command", "folder"}, exclude_defaults=True))
        request = Request(self.name, hosts.listed(allowed), effect, arguments)
        proxy = Proxy(allowed, workspace.home.settings.private_hosts)
        return Prepared(request, partial(_send, call, install, real, indexes, proxy))


async def _send(call: Call, install: Install, real: Path, indexes: Indexes, proxy: Proxy) -> Reply:
    task, workspace = call.task, call.task.workspace
    declared, tree = (
        await capabilities.declared(workspace.home, workspace),
        Tree(real, list(install.manifests), lambda _: True),
    )
    try:
        async with shell.with_python(task, declared, {"": tree}) as (machine, notes):
            installer = Installer(machine, scratch.sandbox_of(workspace, task.ref) / "work", real, install)
            ran = await installer.run(indexes, proxy, partial(shell.copy_packages, task, call.boundary))
    except OSError as error:
        raise Declined(str(explain_os_error(error))) from None
    except (FabrError, Refused) as error:
        raise Declined(str(error)) from None
    finally:
        task.tell(EventKind.STORY, task.mask(f"The install's traffic: {proxy.report()}"))
    ran.notes.extend([*map(task.mask, notes), *proxy.refusals()])
    if ran.stopped or ran.exit_code:
        ran.notes.append(f"Nothing was kept. The install has no login, and sees no source, only {_names(install)}.")
        if install.is_for_python:
            ran.notes.append(prompt("python-install-failed"))
    unplanned = [change for change in ran.changes if _is_unplanned(call, change)]
    ran.notes.extend(f"The new {one_line(one.path)} was left out, as it is not under `Writes:`." for one in unplanned)
    kept = [change for change in ran.changes if change not in unplanned]
    ran = replace(ran, output=task.mask(privacy.without_private_keys(ran.output)), changes=kept)
    outcome = await command.outcome_of(call, ran, {"": call.boundary.root})
    task.ledger.tasks.note(task.at, COMMAND_NOTE + call.id, outcome)
    return Reply(paragraphs(proxy.report(), outcome["report"]))


def _is_unplanned(call: Call, change: Changed) -> bool:
    """A package manager makes a lock file unasked, which must not cost the person another grant."""
    try:
        call.writer.permit(call.boundary.root / change.path)
    except Refused:
        return change.before is None
    return False


async def _manifests(call: Call, seen: Boundary) -> dict[str, bytes]:
    """A lock file counts even if git ignores it. One that holds a key is left out, as it is for a command."""
    found, folders = {}, [seen.root]
    for folder in folders:
        with suppress(PermissionError):
            for entry in (await seen.entries(folder))[0]:
                path = entry.location.seen_from(seen.root)
                if entry.kind is Kind.FOLDER:
                    if entry.location.name not in CACHES and not await seen.is_left_out(entry.location, True):
                        folders.append(entry.location)
                elif entry.kind is Kind.FILE and is_manifest(path):
                    with suppress(Refused):
                        data = await seen.read(entry.location, entry=entry) or b""
                        if not is_prose(path, data):
                            found[path] = data
    return {path: data for path, data in found.items() if not privacy.holds_secret(data, call.task.mask.spellings)}


def _names(install: Install) -> str:
    return one_line(", ".join(first_few(sorted(install.manifests), _LISTED))) or "no file"
