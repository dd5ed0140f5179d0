"""Files whose content is in a cloud drive or in Git LFS."""

import errno
import os
from types import SimpleNamespace

import pytest

from fabr.agent import carried_files
from fabr.core.location import Location
from fabr.core.mask import Mask
from fabr.files import local
from fabr.files.boundary import Boundary
from tests.support.bench import Bench
from tests.support.person import put

POINTER = f"version https://git-lfs.github.com/spec/v1\noid sha256:{'5e' * 32}\nsize 48213\n"
STAND_INS = [
    (".rent.csv.icloud", b"bplist00", "iCloud placeholder"),
    ("rent.csv.nextcloud", " ", "Nextcloud"),
    ("rent.gsheet", '{"doc_id": "1a"}', "link to a file in Google Drive"),
    ("rent.csv", POINTER, "Git LFS pointer"),
    ("rent.xlsx", "", "probably not downloaded"),
    ("rent.JPG", "", "probably not downloaded"),
]


@pytest.fixture
async def bench(workspace):
    return await Bench.make(workspace)


@pytest.mark.parametrize(("name", "content", "what"), STAND_INS, ids=[name for name, _, _ in STAND_INS])
async def test_each_tool_says_what_a_placeholder_is_and_what_to_do(bench, name, content, what):
    put(bench.folder, {name: content})
    bench.approve([name])
    for told in (
        await bench.is_refused("read_file", path=name),
        await bench.is_refused("query", paths=[name]),
        await bench.does("search", pattern="March"),
        await bench.does("list_dir", path="."),
    ):
        assert what in told and "Ask the person" in told
    refusal = await bench.is_refused("write_file", path=name, content="x")
    assert ("cannot make a .jpg" if name.endswith(".JPG") else what) in refusal


@pytest.mark.parametrize("name", [".rent.csv.icloud", "rent.csv.nextcloud"])
async def test_a_file_that_has_another_name_until_it_is_downloaded_is_not_missing(bench, name):
    put(bench.folder, {name: " "})
    assert "not downloaded" in await bench.is_refused("read_file", path="rent.csv")
    assert "not downloaded" in await bench.is_refused("write_file", path="rent.csv", content="x")


async def test_placeholders_are_not_duplicates_and_lookalikes_are_read(bench):
    put(bench.folder, {"a.pdf.nextcloud": " ", "b.pdf.nextcloud": " "})
    assert "No two files" in await bench.does("list_dir", path=".", hashes=True)
    put(bench.folder, {"new.md": "", "lfs.md": POINTER + "is a pointer", "nginx.nextcloud": "listen 80"})
    assert "not downloaded" not in await bench.does("read_file", paths=["new.md", "lfs.md", "nginx.nextcloud"])


async def test_only_a_file_that_is_asked_for_is_downloaded(bench, monkeypatch):
    """Linux has no dataless files, so this sets macOS's flag on what `stat` returns."""
    put(bench.folder, {"far.txt": "March", "far.jpg": "x" * 130, "far.gone": "March"})
    make_entry, open_file, opened = local._entry, os.open, []

    def flagged(location, status):
        fields = {name: getattr(status, name) for name in dir(status) if name.startswith("st_")}
        flags = 0x4000_0000 if location.name.startswith("far.") else 0
        return make_entry(location, SimpleNamespace(**fields | {"st_flags": flags}))

    def download(path, *rest, **options):
        if (name := os.fsdecode(path).rpartition("/")[2]).startswith("far."):
            opened.append(name)
        if name == "far.gone":
            raise OSError(errno.ETIMEDOUT, "timed out")
        return open_file(path, *rest, **options)

    monkeypatch.setattr(local, "_entry", flagged)
    monkeypatch.setattr(os, "open", download)
    boundary = Boundary(bench.task.workspace.folder_of, Location("tax"))
    await carried_files.for_request(boundary, Mask({}), "far.txt", (await boundary.entries(boundary.root))[0], True)
    assert "3 files (far.gone, far.jpg, far.txt): it is in the cloud" in await bench.does("search", pattern="March")
    assert "in the cloud" in await bench.does("list_dir", path=".", hashes=True)
    assert not opened
    assert "March" in await bench.does("read_file", path="far.txt") and opened == ["far.txt"]
    assert "could not be downloaded" in await bench.is_refused("read_file", path="far.gone")
