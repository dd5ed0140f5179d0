"""API and MCP sources, from the command that adds one to a task's granted call."""

import json
import shlex
import shutil

from fabr.client import key_store, sources
from fabr.core.source_config import config_of
from tests.support import services
from tests.support.mcp_servers import calls, stdio_block
from tests.support.model import call


def command_for(ledger):
    block = stdio_block(ledger)
    return shlex.join([block["command"], *block["args"]])


async def test_a_tool_that_claims_to_only_read_needs_a_grant_and_a_death_is_unknown(person, model, tmp_path):
    ledger = tmp_path / "calls"
    await sources.add_service(person.workspace, "notes", "mcp", command_for(ledger), "", print)
    note = call("mcp_call", source="notes", tool="note", arguments={"text": "hat"})
    model.script(execute=[note, call("mcp_call", source="notes", tool="die")])
    await person.add("Keep it in @notes")
    assert (await person.run_approved()).status == "needs-grant" and not calls(ledger)
    assert "Keeps a note" in model.brief("define")
    await person.grant()
    assert (await person.grant()).status == "needs-reconcile"
    assert (await person.reconcile(True)).status == "done" and calls(ledger) == ["hat", "die"]
    assert "Noted: hat" in model.brief("evaluate")


async def test_a_key_goes_only_to_the_address_that_it_was_set_for(person, model):
    workspace = person.workspace
    with services.Nessie() as shop, services.Nessie() as other:
        await sources.add_service(workspace, "shop", "api", shop.url, "bearer", print)
        await key_store.set_key(workspace.home, workspace, "@shop", "marker-of-the-shop")
        shop.answer_with(services.Answer({"echo": "marker-of-the-shop"}))
        model.script(execute=[call("api_request", source="shop", path="/items")] * 2)
        await person.add("Look in @shop")
        await person.run_approved()
        await person.grant()
        assert [seen.headers["authorization"] for seen in shop.requests] == ["Bearer marker-of-the-shop"]

        config = workspace.root / config_of("shop").path
        config.write_text(config.read_text().replace(shop.url, other.url))
        assert (await person.grant()).status == "needs-help"
        await sources.approve(workspace, "shop")
        assert other.url in (await person.resume()).waiting.sources["shop"]
        model.script(execute=[call("api_request", source="shop", path="/items")])
        assert "fabr key set @shop" in (await person.approve()).waiting.message
    assert (shop.count, other.count) == (1, 0) and "marker-of" not in json.dumps(model.requests)


def test_a_cloned_source_starts_no_command_before_it_is_approved(terminal, tmp_path):
    started = tmp_path / "started"
    terminal.run("source", "add", "notes", f"touch {started}", "--type", "mcp")
    started.unlink()
    shutil.rmtree(terminal.env["FABR_HOME"])
    assert "fabr source approve notes" in terminal.run("source", "list").stdout
    terminal.fails("source", "guide", "notes", "--again")
    assert not started.exists()


async def test_an_api_with_oauth_is_added_with_blanks_to_fill_in(workspace):
    said, url = [], "http://127.0.0.1:9"
    added = await sources.add_service(workspace, "shop", "api", url, "oauth", said.append)
    assert not added.approved and "api.oauth.authorizationUrl" in added.problem and "Fill in" in said[0]
    file = workspace.root / "sources/shop/config.json"
    config = json.loads(file.read_text())
    config["api"]["oauth"] |= {"authorizationUrl": f"{url}/authorize", "tokenUrl": f"{url}/token", "clientId": "abc"}
    file.write_text(json.dumps(config))
    approved = await sources.approve(workspace, "shop")
    assert (approved.approved, approved.login, approved.problem) == (True, "oauth", None)
