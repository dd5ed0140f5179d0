"""A remembered rule belongs to its folder."""

import re

import pytest

from fabr.client import memory
from fabr.core.location import Location
from fabr.memory import stated_log
from tests.support.person import Terminal

RULE = "Never delete photos"


async def remember_in(workspace, *folders):
    for folder in folders:
        (workspace.root / folder).mkdir(parents=True, exist_ok=True)
    return [await memory.remember(workspace, Location(folder), RULE) for folder in folders]


async def folders_with_the_rule(workspace):
    return sorted(said.folder for said in await stated_log.read(workspace) if said.text == RULE)


async def test_forgetting_a_rule_by_its_id_leaves_the_same_words_for_another_folder(person):
    workspace = person.workspace
    home, *_ = await remember_in(workspace, "Home", "Home", "Trip")
    await person.run()
    assert await memory.forget(workspace, await memory.matching(workspace, home.id, by_text=False)) == []
    assert await folders_with_the_rule(workspace) == ["Trip"] and RULE in person.record.read_text()


async def test_forgetting_by_words_takes_this_folders_rule_and_otherwise_asks(terminal, workspace):
    await remember_in(workspace, "Home", "Trip", "Work")
    assert "3 entries hold those words" in terminal.fails("forget", RULE)
    Terminal(workspace.root / "Home", terminal.env).run("forget", RULE)
    assert await folders_with_the_rule(workspace) == ["Trip", "Work"]
    terminal.run("forget", RULE, "--all")
    assert await folders_with_the_rule(workspace) == []


@pytest.mark.parametrize("is_made_again", [False, True])
async def test_a_rule_goes_with_its_renamed_folder(person, model, is_made_again):
    workspace = person.workspace
    await remember_in(workspace, "Plans/Holiday")
    (workspace.root / "Plans/Holiday").replace(person.folder)
    if is_made_again:
        (workspace.root / "Plans/Holiday").mkdir()
    await person.run()
    assert re.search(rf"- Rule \([\d-]+\): {RULE}", model.brief("define"))
    assert await folders_with_the_rule(workspace) == (["Plans/Holiday", "Trip"] if is_made_again else ["Trip"])
    assert len({said.id for said in await stated_log.read(workspace)}) == len(await stated_log.read(workspace))


async def test_a_rule_whose_folder_cannot_be_found_is_not_crowded_out_of_a_large_log(person, model):
    workspace = person.workspace
    await remember_in(workspace, "Holiday")
    (workspace.root / "Holiday").rmdir()
    with (workspace.root / "System/stated.jsonl").open("a") as log:
        log.writelines(f'{{"text": "Make a list: a{n} b{n} c{n} d{n} e{n} f{n} g{n} h{n}"}}\n' for n in range(300))
    await person.run()
    assert f"may be this one: {RULE}" in model.brief("define")
