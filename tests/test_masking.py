"""The spellings in which a bank value is kept from the model."""

import pytest

from fabr.client import key_store
from fabr.core.mask import Mask
from tests.support.bench import Bench
from tests.support.person import put


@pytest.mark.parametrize(
    ("value", "written"),
    [
        ("4111111111111111", "4111 1111 1111 1111"),
        ("4111 1111 1111 1111", "4111-1111-1111-1111"),
        ("123-45-6789", "123456789"),
        ("GB29NWBK60161331926819", "gb29 NWBK\u00a06016 1331\r\n  9268 19"),
    ],
)
def test_a_value_is_masked_however_it_is_spaced(value, written):
    mask = Mask({value: "[value]"})
    assert mask(f"It is {written}, thanks") == "It is [value], thanks"
    assert mask.around(f"a {written}", lambda text: text.replace("a", "b").replace("1", "2"), "") == f"b {written}"


def test_a_short_value_is_not_found_across_other_numbers_or_words():
    mask = Mask({"1203": "[pin]", "not-needed": "[a key]"})
    assert mask("2026-12-03 is not needed, but 1203 is") == "2026-12-03 is not needed, but [pin] is"


async def test_a_value_that_is_broken_across_lines_is_neither_read_nor_found(workspace, home):
    key_store.set_value(home, "card", "4111222233334444")
    bench = await Bench.make(workspace)
    put(bench.folder, {"card.txt": "Card 4111 2222\n3333 4444"})
    seen = await bench.does("read_file", path="card.txt") + await bench.does("search", pattern="Card")
    assert "bank value: card" in seen and "2222" not in seen


async def test_a_command_is_not_shown_a_file_with_a_value_in_groups(workspace, home, monkeypatch):
    monkeypatch.delenv("FABR_CAPABILITIES")
    key_store.set_value(home, "card", "4111222233334444")
    bench = await Bench.make(workspace, requires=["shell"])
    put(bench.folder, {"card.txt": "4111 2222 3333 4444", "open.txt": "OPEN"})
    seen = await bench.does("run_command", command="cut -c 1-9 *.txt")
    assert "OPEN" in seen and "4111" not in seen


async def test_a_removed_or_replaced_value_is_masked_until_it_is_erased(workspace, terminal, home):
    key_store.set_value(home, "passport", "X1111111")
    key_store.set_value(home, "passport", "X2222222")
    key_store.remove_value(home, "passport")
    put(workspace.root, {"tax/form.txt": "X1111111 X2222222"})
    assert (await (await Bench.make(workspace)).does("read_file", path="form.txt")).count("former bank value") == 2
    assert terminal.json("bank", "list") == []
    terminal.run("bank", "remove", "passport", "--unmask")
    assert "X1111111 X2222222" in await (await Bench.make(workspace)).does("read_file", path="form.txt")
