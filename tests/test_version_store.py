"""The store that undo rests on: small, checked, and whole after a kill or beside another process."""

import asyncio
import random
import shutil
from pathlib import Path

import pytest

from fabr.core.digests import digest_of
from fabr.home import deltas
from fabr.home.blobs import LONGEST_CHAIN, Blobs, DamagedVersion
from tests.support.bench import Bench
from tests.support.person import put


def edits(count, size=30_000, seed=1):
    """Versions of bytes that do not compress, each a little different from the last."""
    dice = random.Random(seed)
    versions = [dice.randbytes(size)]
    while len(versions) < count:
        at = dice.randrange(size)
        versions.append(versions[-1][:at] + dice.randbytes(20) + versions[-1][at + 5 :])
    return versions


async def stored(blobs, versions):
    digests = [await blobs.keep(version) for version in versions]
    await blobs.compress(digests)
    return digests


def chain_length(folder, digest):
    base = deltas.header_of(folder / f"{digest}.zst").base
    return 1 + (chain_length(folder, base) if base else 0)


async def test_edits_by_tasks_and_by_hand_take_one_copy_and_undo_exactly(workspace, home):
    dice = random.Random(2)
    text = "".join(f"row {number}: {dice.randbytes(40).hex()}\n" for number in range(4_000))
    put(workspace.root, {"log/rows.txt": text})
    file, benches = workspace.root / "log/rows.txt", []
    for number in range(5):
        benches.append(bench := await Bench.make(workspace, "log", title=f"Edit {number}"))
        await bench.does("read_file", path="rows.txt")
        await bench.does("edit_file", path="rows.txt", old=f"row {number}:", new=f"ROW {number}:")
        file.write_text(file.read_text() + "mine\n")
    assert sum(home.blobs.sizes().values()) < 0.6 * len(text)
    for bench in benches:
        await bench.undo()
    assert file.read_text() == text + 5 * "mine\n"


async def test_a_damaged_version_is_never_written_to_a_file(workspace, home):
    put(workspace.root, {"log/a.txt": "first", "log/b.txt": "one"})
    bench = await Bench.make(workspace, "log")
    await bench.rewrites("a.txt", "second")
    await bench.rewrites("b.txt", "two")
    (home.folder("blobs") / digest_of(b"first")).write_text("fir5t")
    assert "damaged" in str((await bench.undo()).left)
    assert [(bench.folder / name).read_text() for name in ("a.txt", "b.txt")] == ["second", "one"]


@pytest.mark.parametrize("spoil", [lambda data: data[:10], lambda data: data[:-900] + bytes(900), lambda _: b""])
async def test_damage_is_noticed_down_the_chain_and_mended_by_storing_the_bytes_again(home, spoil):
    first, second = await stored(home.blobs, versions := edits(2))
    file = home.folder("blobs") / f"{first}.zst"
    file.write_bytes(spoil(file.read_bytes()))
    with pytest.raises(DamagedVersion):
        await home.blobs.read(second)
    await home.blobs.keep(versions[0])
    await home.blobs.compress([second, first])
    assert [await home.blobs.read(digest) for digest in (first, second)] == versions


@pytest.mark.parametrize("seed", range(4))
async def test_dropping_any_versions_keeps_the_rest_small_whole_and_in_short_chains(home, seed):
    blobs, dice = home.blobs, random.Random(seed)
    kept = dict(zip(await stored(blobs, versions := edits(40, seed=seed)), versions, strict=True))
    while kept:
        assert {digest: await blobs.read(digest) for digest in blobs.sizes()} == kept
        assert [blobs.size(digest) for digest in kept] == [len(version) for version in kept.values()]
        assert max(chain_length(home.folder("blobs"), digest) for digest in kept) <= LONGEST_CHAIN
        assert sum(blobs.sizes().values()) < 1.5 * len(versions[0])
        dropped = dice.sample(list(kept), min(len(kept), 9))
        await blobs.drop(dropped)
        kept = {digest: version for digest, version in kept.items() if digest not in dropped}
    assert not blobs.sizes()


async def test_nothing_of_a_dropped_base_stays(home):
    secret, rest = random.Random(3).randbytes(200), edits(1)[0]
    private, public = await stored(home.blobs, [secret + rest, rest])
    assert any(secret in file.read_bytes() for file in home.folder("blobs").iterdir())
    await home.blobs.drop([private])
    assert not any(secret in file.read_bytes() for file in home.folder("blobs").iterdir())
    assert await home.blobs.read(public) == rest


async def test_a_kill_before_any_change_to_the_folder_loses_nothing(tmp_path, monkeypatch):
    versions, folder, moments = edits(6), tmp_path / "blobs", []
    folder.mkdir()
    digests = [await Blobs(folder).keep(version) for version in versions]

    def after_a_copy(change):
        def changed(*arguments, **options):
            moments.append(shutil.copytree(folder, tmp_path / str(len(moments))))
            return change(*arguments, **options)

        return changed

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", after_a_copy(Path.replace))
        patch.setattr(Path, "unlink", after_a_copy(Path.unlink))
        await Blobs(folder).compress(digests)
        await Blobs(folder).drop(dropped := [digests[0], digests[1], digests[3]])
    assert len(moments) > 15
    for blobs in map(Blobs, moments):
        for _ in ("as it was left", "when the work has been done again"):
            for digest, version in zip(digests, versions, strict=True):
                if digest not in dropped or blobs.has(digest):
                    assert await blobs.read(digest) == version
            await blobs.compress(digests[::-1])
            await blobs.drop(dropped)


async def test_reads_and_copies_are_whole_while_others_compress_and_drop(home, tmp_path):
    versions, folder = edits(30), home.folder("blobs")
    digests = [await home.blobs.keep(version) for version in versions]
    changing = asyncio.gather(Blobs(folder).compress(digests), Blobs(folder).compress(digests[::-1]))
    await home.blobs.copy_to(tmp_path / "copy")
    await changing
    dropping = asyncio.gather(*(Blobs(folder).drop([digest]) for digest in digests[:-1]))
    while not dropping.done():
        assert await home.blobs.read(digests[-1]) == versions[-1]
    await dropping
    assert [await Blobs(tmp_path / "copy").read(digest) for digest in digests] == versions


async def test_a_version_too_large_for_memory_stays_plain(home):
    with (file := home.folder("blobs") / ("0" * 64)).open("wb") as content:
        content.truncate(deltas.MOST_BYTES + 1)
    assert not home.blobs.can_shrink(file.name)
