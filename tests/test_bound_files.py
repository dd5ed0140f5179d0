"""Ordinary jobs on files and trees that are bound."""

import pytest

from fabr.sandbox.layout import Bind
from fabr.sandbox.places import Places
from fabr.tasks import shown_files
from tests.support.bench import Bench
from tests.support.person import put
from tests.test_big_folders import KEY, bench_with_tree, sparse, with_shell  # noqa: F401


@pytest.mark.parametrize("name", ["2020.mov", "older.mov"])
async def test_an_unread_file_that_is_moved_and_dated_keeps_its_content(workspace, name):
    bench = await Bench.make(workspace, requires=["shell"])
    sparse(bench.folder / "clip.mov")
    if name == "older.mov":
        sparse(bench.folder / name, 251_000_000, b"other")
    inode = (bench.folder / "clip.mov").stat().st_ino
    await bench.does("run_command", command=f"mv -f clip.mov {name}; touch -d 2020-05-01 {name}")
    assert (bench.folder / name).stat().st_ino == inode


@pytest.mark.parametrize("command", ["mkdir sorted; mv new/*.mov sorted", "mv new sorted"])
async def test_large_files_that_a_command_sorts_are_copied_for_it(workspace, monkeypatch, command):
    monkeypatch.setattr(shown_files, "_ALL_LARGE_COPIES", 0)
    bench = await Bench.make(workspace, requires=["shell"])
    sparse(clip := bench.folder / "new/clip.mov", 21_000_000)
    put(bench.folder, {"new/short.mov": "short"})
    inode = clip.stat().st_ino
    await bench.does("run_command", command=command)
    assert (bench.folder / "sorted/clip.mov").stat().st_ino == inode and (bench.folder / "sorted/short.mov").exists()
    await bench.undo()
    assert clip.stat().st_ino == inode


async def test_a_listing_lacks_the_names_of_what_is_hidden(workspace):
    bench = await bench_with_tree(workspace)
    put(bench.folder, {".fabrignore": "*lawyer*\n"})
    put(bench.folder / "vendor", {"lib/lawyer.txt": "x", "lawyers/a.txt": "x", "lib/.env": "x", "lib/old.txt": KEY})
    sparse(bench.folder / "vendor/lib/photo.raw", 6_000_000)
    sparse(bench.folder / "vendor/lib/film.raw")
    told = await bench.does("run_command", command="cd vendor; find . ! -path '*bulk*' | sort; head -n 1 lib/p*")
    assert "\n.\n./lib\n./lib/code.js\n./lib/film.raw\n./lib/photo.raw\nfirst frame\n<" in told


async def test_a_long_listing_loses_no_other_name(workspace):
    bench = await bench_with_tree(workspace, count=3_000)
    put(bench.folder, {"vendor/bulk/.env": "x"})
    told = await bench.does("run_command", command="ls vendor/bulk | wc -l; cat vendor/bulk/* | wc -l")
    assert "\n3000\n3000\n" in told


async def test_node_finds_a_workspaces_own_package_and_can_make_its_caches(workspace):
    bench = await bench_with_tree(workspace, "node_modules")
    packages = bench.folder / "node_modules"
    put(bench.folder, {"libs/own/index.js": "module.exports = require('vite')"})
    put(packages, {"vite/index.js": "module.exports = 'bundled'", "@us/.keep": "", ".vite/old": "", "vite/.env": "x"})
    (packages / "@us/own").symlink_to("../../libs/own")
    before = set(packages.rglob("*"))
    caches = "cd node_modules; mkdir -p .vite-temp .cache/a && touch .vite-temp/a .vite/a"
    told = await bench.does("run_command", command=f"node -p \"require('@us/own')\" && {caches} && ! cat vite/.env")
    assert "bundled\n" in told
    await bench.is_refused("run_command", command="echo x > node_modules/vite/index.js")
    assert set(packages.rglob("*")) == before


async def test_the_model_is_told_if_find_would_pass_over_a_large_file(workspace):
    bench = await Bench.make(workspace, writes=["list.md"], requires=["shell"])
    sparse(bench.folder / "talk.wav", 21_000_000)
    told = await bench.does("run_command", command="find . -type f -size +1M")
    assert ("./talk.wav" in told) != ("`find -L`" in told)


async def test_gits_system_settings_are_absent_or_as_long_as_their_size_says(workspace):
    bench = await Bench.make(workspace, requires=["shell"])
    same = '[ "$(cat /etc/gitconfig | wc -c)" = "$(stat -c %s /etc/gitconfig)" ] && ! grep . /etc/gitconfig'
    await bench.does("run_command", command=f"[ ! -e /etc/gitconfig ] || {{ {same}; }}")


def test_without_mounts_a_folder_that_is_really_at_its_inside_path_gets_its_links(tmp_path):
    copy, real, temporary = (tmp_path / name for name in ("copy", "real", "temporary"))
    put(tmp_path, {"copy/talk.wav": "", "real/talk.wav": "sound", "temporary/.keep": ""})
    binds = [Bind(copy, str(real), writable=True), Bind(real / "talk.wav", str(real / "talk.wav"))]
    with Places(binds, temporary).linked():
        assert (copy / "talk.wav").read_text() == "sound"
