"""A source that is on for a folder."""

import json

import pytest

from fabr.client import sources
from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.workspace import approved_folders, folder_sources
from tests.support.model import call
from tests.support.person import put

TRIP = Location("Trip")


@pytest.fixture
async def vault(workspace, tmp_path):
    put(tmp_path, {"vault/a.md": "Porto", "other/b.md": ""})
    put(workspace.root, {"Trip/Days/a.md": "", "Trip-old/a.md": ""})
    await sources.add(workspace, "vault", tmp_path / "vault")
    return workspace.root / "sources/vault/config.json"


async def test_a_plan_lists_it_and_neither_an_earlier_look_nor_an_approval_in_advance_covers_it(person, model, vault):
    workspace = person.workspace
    model.script(execute=[call("read_file", path="@vault/a.md")])
    await person.add()
    earlier = (await person.run()).waiting
    await sources.switch(workspace, "vault", Location(), on=True)
    with pytest.raises(FabrError, match="changed"):
        await person.approve(earlier.digest)
    assert not earlier.sources and list((await person.view()).waiting.sources) == ["vault"]
    await person.approve()
    assert "Porto" in json.dumps(model.requests)

    approved_folders.switch(workspace, Location(), on=True)
    await person.add("Make another list")
    assert (await person.run()).status == "needs-approval" and "it uses the source @vault" in person.record.read_text()


async def test_a_plan_that_is_approved_already_does_not_get_it(person, model, vault):
    model.script(execute=[call("write_file", path="list.md", content="hat")])
    await person.add()
    await person.run(ask=True)
    assert (await person.approve()).status == "needs-grant"
    await sources.switch(person.workspace, "vault", Location(), on=True)
    assert person.task.approved and not await person.task.open_sources()


async def test_it_holds_below_the_folder_for_the_place_that_was_approved(workspace, vault, tmp_path):
    async def is_on(path="Trip/Days"):
        return await folder_sources.on_for(workspace, Location(path)) == ["vault"]

    assert (await sources.switch(workspace, "@Vault", TRIP, on=True)).on_for == ["Trip"]
    assert await is_on() and not await is_on("Trip-old") and not await is_on("")
    with pytest.raises(FabrError, match="still on for Trip/"):
        await sources.switch(workspace, "vault", TRIP / "Days", on=False)

    config = vault.read_text()
    vault.write_text(config.replace("true", "false"))
    assert not await is_on()
    vault.write_text(config.replace(str(tmp_path / "vault"), str(tmp_path / "other")))
    with pytest.raises(FabrError, match="not approved"):
        await sources.switch(workspace, "vault", Location(), on=True)
    await sources.approve(workspace, "vault")
    assert not await is_on()

    await sources.switch(workspace, "vault", TRIP, on=True)
    await sources.remove(workspace, "vault")
    await sources.add(workspace, "vault", tmp_path / "other")
    assert not await is_on()


def test_the_commands_turn_it_on_and_off(terminal, tmp_path):
    put(tmp_path, {"vault/a.md": ""})
    put(terminal.folder, {"Trip/a.md": ""})
    terminal.run("source", "add", "vault", tmp_path / "vault")
    assert "On for Trip/" in terminal.run("source", "on", "vault", "--in", "Trip").stdout
    assert "not a folder" in terminal.fails("source", "on", "vault", "--in", "Typo")
    assert terminal.json("source", "off", "vault", "--in", "Trip")["on_for"] == []
