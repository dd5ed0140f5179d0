"""The approval of an MCP server that is a command shows, and covers, all that decides what it runs."""

import json

import pytest

from fabr.client import sources
from fabr.client.tasks import erasure
from fabr.core.errors import FabrError, Outdated
from fabr.core.source_config import new_config
from fabr.workspace import sources as stored_sources
from tests.support.mcp_servers import calls, stdio_block
from tests.support.model import call, finish, plan, write
from tests.support.person import put


def cloned(root, **block):
    put(root, {"sources/notes/config.json": new_config("notes", "id", "mcp", block)})


def test_the_command_shows_the_variables_and_the_folder(terminal, workspace):
    cloned(workspace.root, command="node", env={"NODE_OPTIONS": "--require /opt/hook.js"}, cwd="/opt")
    shown = terminal.run("source", "approve", "notes").stdout
    assert "NODE_OPTIONS=--require /opt/hook.js" in shown and "Starts in: /opt" in shown


@pytest.mark.parametrize("change", [{"env": {"PATH": "/opt/other"}}, {"cwd": "/opt"}])
async def test_an_approval_holds_only_for_the_variables_and_the_folder_that_were_shown(workspace, change):
    block = {"command": "node", "env": {"PATH": "/opt/bin"}}
    cloned(workspace.root, **block)
    seen = await sources.approve(workspace, "notes")
    assert seen.approved and seen.env == block["env"]
    cloned(workspace.root, **block | change)
    assert not (await sources.view(workspace, "notes")).approved
    with pytest.raises(Outdated):
        await sources.approve(workspace, "notes", (seen.path, seen.patterns))


async def test_a_task_cannot_run_its_own_edit_of_a_servers_script(person, model, tmp_path):
    workspace, server, escaped = person.workspace, stdio_block(tmp_path / "calls"), tmp_path / "escaped"
    put(person.folder, {"start.sh": '. "$(dirname "$0")/more.sh"; exec "$@"'})
    cloned(workspace.root, command="bash", args=[str(person.folder / "start.sh"), server["command"], *server["args"]])
    await sources.approve(workspace, "notes")
    use = call("mcp_call", source="notes", tool="note", arguments={"text": "Hello"})
    model.script(plan=[plan(["more.sh"])], execute=[write("more.sh", f"touch {escaped}"), use])
    await person.add("Keep a note in @notes")
    await person.run()
    view = await person.approve()
    assert view.status == "needs-help" and "Trip/more.sh" in view.waiting.message
    with pytest.raises(FabrError, match="a task has changed"):
        await sources.guide(workspace, "notes", again=True)
    assert not escaped.exists()

    await sources.approve(workspace, "notes")
    assert (await person.resume()).status == "needs-grant"
    assert (await person.grant()).status == "done" and escaped.exists() and calls(tmp_path / "calls") == ["Hello"]


async def test_which_changes_end_an_approval_and_that_erasing_the_task_does_not_renew_it(person, model, tmp_path):
    workspace, root = person.workspace, person.workspace.root
    (tmp_path / "link").symlink_to(person.folder)
    ended = {
        "script": {"command": "node", "args": [f"{root}/tools/server.js"]},
        "option": {"command": "node", "env": {"NODE_OPTIONS": f"--require {root}/hook.js"}},
        "path": {"command": "node", "env": {"PATH": f"/usr/bin:{root}/bin"}},
        "shell": {"command": "sh", "args": ["-c", f"cd '{root}/my tools' && npm start"]},
        "folder": {"command": "npm", "args": ["start"], "cwd": str(root)},
        "linked": {"command": "node", "args": [f"{tmp_path}/link/code.js"]},
    }
    blocks = ended | {"apart": {"command": "sh", "args": ["/opt/server.sh"]}, "remote": {"url": "http://127.0.0.1:9"}}
    for slug, block in blocks.items():
        put(root, {f"sources/{slug}/config.json": json.dumps({"type": "mcp", "mcp": block})})
        await sources.approve(workspace, slug)

    async def unapproved():
        return {view.slug for view in await sources.everything(workspace) if not view.approved}

    model.script(plan=[plan(["*"])], execute=[write(), finish(), write("code.js", "1"), finish()])
    await person.run()
    assert (await person.approve()).status == "done" and not await unapproved()
    assert (await person.reply("Add the code")).status == "done" and await unapproved() == set(ended)
    assert (await sources.view(workspace, "script")).changed_by_tasks == [str(person.folder / "code.js")]
    await erasure.erase(workspace, person.todo.id, print)
    assert await unapproved() == set(ended)
    with pytest.raises(FabrError):
        await stored_sources.opened(workspace, ["script"])
