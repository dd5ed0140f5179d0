"""What every Folder promises, on this machine and over SSH."""

import asyncio
import errno
import hashlib
import os
import threading
from io import BytesIO

import pytest

from fabr.core.location import Location
from fabr.files.folder import ChangedMeanwhile, Kind
from fabr.files.local import LocalFolder
from fabr.ssh.folder import SshFolder
from fabr.ssh.hosts import host_named
from tests.support.sshd import sshd

DRAFT = ".fabr-draft-1"
ODD_NAMES = ["two words", 'it\'s "so" $(id) `id` *', "line\nbreak", "-rf", "café", "back\\slash", "\udcff\udcfe"]


@pytest.fixture(scope="module")
def server():
    with sshd() as running:
        yield running


@pytest.fixture
def root(tmp_path):
    root = tmp_path.resolve() / "it's a\nroot"
    (root / "sub").mkdir(parents=True)
    (root / "a.txt").write_bytes(b"old")
    (root / "sub/b.txt").write_bytes(b"b")
    (root / "link").symlink_to("a.txt")
    (root / "dangling").symlink_to("nowhere")
    return root


@pytest.fixture(params=["local", "ssh"])
def folder(request, root, tmp_path):
    if request.param == "local":
        (tmp_path / "private").mkdir()
        return LocalFolder(root, tmp_path / "private", "box")
    return SshFolder(host_named("box", request.getfixturevalue("server").config), str(root), "box")


def at(path=""):
    return Location(path, "box")


def digest(data):
    return hashlib.sha256(data).hexdigest()


def drafts(root):
    return list(root.rglob(".fabr-draft-*"))


class Meanwhile(BytesIO):
    """Content that lets something happen while it is being saved."""

    def __init__(self, data, happening):
        super().__init__(data)
        self._happenings = [happening]

    def read(self, size=-1):
        while self._happenings:
            self._happenings.pop()()
        return super().read(size)


async def test_entries_and_stat_describe_without_following_links(folder, root):
    os.mkfifo(root / "Pipe")
    (root / "a.txt").chmod(0o640)
    os.utime(root / "a.txt", (1e9, 1e9))
    entries = await folder.entries(at())
    kinds = {"a.txt": Kind.FILE, "dangling": Kind.LINK, "link": Kind.LINK, "Pipe": Kind.OTHER, "sub": Kind.FOLDER}
    assert [(entry.location.path, entry.kind) for entry in entries] == list(kinds.items())
    assert (entries[0].size, entries[0].mode, entries[0].modified) == (3, 0o640, 1e9)
    assert await folder.stat(at("link")) == entries[2]
    assert await folder.stat(at("a.txt/below")) is None
    assert await folder.stat_many([at("a.txt"), at("gone"), at("x" * 300)]) == [entries[0], None, None]
    assert await folder.read(at("Pipe"), 10) == b""


@pytest.mark.parametrize(
    ("asked", "real"),
    [
        ("", ""),
        ("sub/new/deeper", "sub/new/deeper"),
        ("link", "a.txt"),
        ("dangling", "nowhere"),
        ("absolute/b.txt", "sub/b.txt"),
        ("sub/up", ""),
        ("out/x", None),
        ("../x", None),
        ("caf\u00e9/new", "cafe\u0301/new"),
    ],
)
async def test_resolve_follows_links_and_stays_inside(folder, root, asked, real):
    (root / "absolute").symlink_to(root / "sub")
    (root / "sub/up").symlink_to("..")
    (root / "out").symlink_to(root.parent)
    (root / "cafe\u0301").mkdir()
    assert await folder.resolve(at(asked)) == (None if real is None else at(real))


async def test_find_enters_only_what_it_may_and_no_link(folder, root):
    for name in ("node_modules", "skipped", "venv"):
        (root / name).mkdir()
        (root / name / "c.txt").touch()
    (root / "linked").symlink_to("sub")
    (root / "other.md").touch()
    found = await folder.find(lambda name: name.endswith(".txt"), lambda name: name not in ("node_modules", "skipped"))
    assert found == [at("a.txt"), at("sub/b.txt"), at("venv/c.txt")]


async def test_a_part_of_a_file_is_read(folder):
    location = (await folder.entries(Location()))[0].location
    assert [await folder.read(location, limit, 1) for limit in (1, 9)] == [b"l", b"ld"]


async def test_a_large_file_is_saved_and_read_whole(folder):
    data = os.urandom(2_500_000)
    await folder.create(at("big"), BytesIO(data), DRAFT)
    assert b"".join([chunk async for chunk in folder.chunks(at("big"))]) == data
    assert await folder.digest(at("big")) == digest(data)
    assert await folder.read(at("big"), 1_100_000) == data[:1_100_000]
    start, missing = await folder.read_many([at("big"), at("gone")], 5)
    assert start == data[:5] and isinstance(missing, FileNotFoundError)


@pytest.mark.parametrize(
    ("method", "arguments", "code"),
    [
        ("read", [at("gone"), 9], errno.ENOENT),
        ("read", [at("a.txt/x/y"), 9], errno.ENOTDIR),
        ("read", [at("sub"), 9], errno.EISDIR),
        ("read", [at("link"), 9], errno.ELOOP),
        ("stat", [at("x" * 300)], errno.ENAMETOOLONG),
        ("entries", [at("gone")], errno.ENOENT),
        ("entries", [at("a.txt")], errno.ENOTDIR),
        ("create", [at("a.txt"), BytesIO(), DRAFT], errno.EEXIST),
        ("create", [at("dangling"), BytesIO(), DRAFT], errno.EEXIST),
        ("create", [at("gone/x"), BytesIO(), DRAFT], errno.ENOENT),
        ("create", [at("a.txt/x"), BytesIO(), DRAFT], errno.ENOTDIR),
        ("replace", [at("link"), BytesIO(), DRAFT, digest(b"old")], errno.ELOOP),
        ("swap", [at("gone"), BytesIO(), DRAFT], errno.ENOENT),
        ("swap", [at("link"), BytesIO(), "a.txt"], errno.EEXIST),
        ("append_line", [at("link"), b"x\n"], errno.ELOOP),
        ("append_line", [at("sub"), b"x\n"], errno.EISDIR),
        ("make_folder", [at("sub")], errno.EEXIST),
        ("make_folder", [at("gone/x")], errno.ENOENT),
        ("move", [at("a.txt"), at("sub/b.txt")], errno.EEXIST),
        ("move", [at("link"), at("dangling")], errno.EEXIST),
        ("move", [at("gone"), at("new")], errno.ENOENT),
        ("move", [at("sub"), at("sub/inside")], errno.EINVAL),
        ("remove_folder", [at("sub")], errno.ENOTEMPTY),
        ("remove_folder", [at("a.txt")], errno.ENOTDIR),
    ],
)
async def test_a_failure_has_its_errno_and_changes_nothing(folder, root, method, arguments, code):
    before = sorted(root.rglob("*"))
    with pytest.raises(OSError) as failure:
        await getattr(folder, method)(*arguments)
    assert failure.value.errno == code
    assert sorted(root.rglob("*")) == before and (root / "a.txt").read_bytes() == b"old"


@pytest.mark.parametrize("name", ODD_NAMES, ids=ascii)
async def test_an_odd_name_stays_a_name(folder, root, name):
    await folder.make_folder(at(name), 0o775)
    await folder.create(at(name) / name, BytesIO(b"one"), DRAFT, 0o666, 1e9)
    status = (root / name / name).stat()
    assert (status.st_mode & 0o777, status.st_mtime, (root / name).stat().st_mode & 0o777) == (0o666, 1e9, 0o775)
    assert await folder.find(lambda found: found == name, lambda _: True) == [at(name) / name]
    assert [entry.location for entry in await folder.entries(at(name))] == [await folder.resolve(at(name) / name)]
    await folder.move(at(name) / name, at("sub") / name)
    await folder.remove_folder(at(name))
    assert (root / "sub" / name).read_bytes() == b"one" and not (root / name).exists()


async def test_replace_keeps_the_mode_and_discard_removes(folder, root):
    (root / "a.txt").chmod(0o773)
    await folder.replace(at("a.txt"), BytesIO(b"new"), DRAFT, digest(b"old"))
    assert ((root / "a.txt").read_bytes(), (root / "a.txt").stat().st_mode & 0o777) == (b"new", 0o773)
    with pytest.raises(ChangedMeanwhile):
        await folder.discard(at("a.txt"), DRAFT, digest(b"old"))
    await folder.discard(at("a.txt"), DRAFT, digest(b"new"))
    assert not (root / "a.txt").exists() and not drafts(root)


async def test_a_read_only_file_is_refused(folder, root):
    (root / "a.txt").chmod(0o444)
    with pytest.raises(PermissionError):
        await folder.replace(at("a.txt"), BytesIO(b"new"), DRAFT, digest(b"old"))
    assert (root / "a.txt").read_bytes() == b"old"


@pytest.mark.parametrize("by_rename", [False, True])
async def test_an_editors_save_during_a_replace_wins(folder, root, by_rename):
    def save():
        saved = root / ("saved" if by_rename else "a.txt")
        saved.write_bytes(b"theirs")
        saved.replace(root / "a.txt")

    with pytest.raises(ChangedMeanwhile):
        await folder.replace(at("a.txt"), Meanwhile(b"ours", save), DRAFT, digest(b"old"))
    assert (root / "a.txt").read_bytes() == b"theirs" and not drafts(root)


async def test_a_file_that_is_deleted_during_a_replace_stays_deleted(folder, root):
    with pytest.raises(FileNotFoundError):
        await folder.replace(at("a.txt"), Meanwhile(b"ours", (root / "a.txt").unlink), DRAFT, digest(b"old"))
    assert not (root / "a.txt").exists() and not drafts(root)


async def test_a_late_write_to_a_swapped_file_is_found(folder, root):
    with (root / "a.txt").open("ab") as editor:
        await folder.swap(at("a.txt"), BytesIO(b"new"), DRAFT)
        assert not (await folder.backup_copy(at(), DRAFT, 99)).final
        editor.write(b" and late")
    while not (found := await folder.backup_copy(at(), DRAFT, 99)).final:
        await asyncio.sleep(0.05)
    assert (found.data, found.in_use, (root / "a.txt").read_bytes()) == (b"old and late", False, b"new")
    await folder.forget_backup_copy(at(), DRAFT)
    assert await folder.backup_copy(at(), DRAFT, 99) is None and not drafts(root)


async def test_append_line_ends_a_line_that_was_cut_short(folder, root):
    for name in ("a.txt", "a.txt", "log"):
        await folder.append_line(at(name), b"line\n")
    assert ((root / "a.txt").read_bytes(), (root / "log").read_bytes()) == (b"old\nline\nline\n", b"line\n")


async def test_a_cancelled_caller_waits_for_its_change(folder, root):
    begun, go_on = threading.Event(), threading.Event()
    content = Meanwhile(b"new", lambda: (begun.set(), go_on.wait(30)))
    saving = asyncio.create_task(folder.replace(at("a.txt"), content, DRAFT, digest(b"old")))
    await asyncio.to_thread(begun.wait, 30)
    saving.cancel()
    _, waiting = await asyncio.wait([saving], timeout=0.05)
    go_on.set()
    with pytest.raises(asyncio.CancelledError):
        await saving
    assert waiting and (root / "a.txt").read_bytes() == b"new" and not drafts(root)
