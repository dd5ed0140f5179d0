"""Connections to a real sshd: keys, logins, limits, and links that fail."""

import asyncio
import getpass
import hashlib
import shutil
import subprocess
import sys
from io import BytesIO

import platformdirs
import pytest

from fabr.core.errors import FabrError
from fabr.core.location import Location
from fabr.ssh import hosts, login
from fabr.ssh.folder import SshFolder
from fabr.ssh.hosts import Offline, host_named
from tests.support.sshd import client_program, new_key, sshd

ROOT, FILE = Location("", "box"), Location("a.txt", "box")
DRAFT, OLD = ".fabr-draft-1", hashlib.sha256(b"old").hexdigest()


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(platformdirs.user_cache_path()))  # Or sshd is installed for each test.
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("SSH_AUTH_SOCK", raising=False)


@pytest.fixture
def server():
    with sshd() as running:
        yield running


def folder_on(server, *settings, name="box"):
    """`settings` go first in the client's config, and so win."""
    server.config.write_text("\n".join([*settings, "Host *", server.config.read_text()]))
    (server.home / "work").mkdir(exist_ok=True)
    (server.home / "work/a.txt").write_bytes(b"old")
    return SshFolder(host_named(name, server.config), "~/work", "box")


def test_the_modules_do_not_import_asyncssh():
    code = "import sys, fabr.ssh.hosts, fabr.ssh.folder, fabr.ssh.snapshots; sys.exit('asyncssh' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_one_connection_serves_several_event_loops(server):
    folder = folder_on(server, "IdentityFile ~/missing", "RequestTTY force", name=f"{getpass.getuser()}@box")
    assert asyncio.run(folder.read(FILE, 9)) == b"old"
    assert asyncio.run(folder.find(bool, bool)) == [FILE]
    assert server.cable.connections == 1


@pytest.mark.parametrize("channels", [10, 2])
async def test_fifteen_calls_at_once_all_succeed(channels):
    with sshd(f"MaxSessions {channels}") as server:
        folder = folder_on(server)
        calls = [call for _ in range(15) for call in (folder.read(FILE, 9), folder.find(bool, bool))]
        assert await asyncio.gather(*calls) == [b"old", [FILE]] * 15
        assert server.cable.connections == 1


@pytest.mark.parametrize("file", ["~/hosts", "none", "/dev/null"])
async def test_an_unknown_key_is_refused_until_trusted_whatever_the_config_says(server, tmp_path, file):
    (tmp_path / "hosts").write_text("damaged")
    folder = folder_on(server, "StrictHostKeyChecking no", f"UserKnownHostsFile {file}")
    with pytest.raises(FabrError, match="fabr source trust box"):
        await folder.check()
    key = await folder.host.untrusted_key()
    assert key.file == tmp_path / ("hosts" if file == "~/hosts" else ".ssh/known_hosts")
    assert key.fingerprint.startswith("SHA256:")
    await folder.host.trust(key)
    assert key.file.read_text().splitlines()[-1] == server.known_hosts.read_text().splitlines()[1]
    assert await folder.host.untrusted_key() is None


async def test_a_changed_key_is_never_offered_for_trust(server, tmp_path):
    server.known_hosts.write_text(f"[127.0.0.1]:{server.cable.port} {new_key(tmp_path / 'other')}\n")
    with pytest.raises(FabrError, match="has changed") as failure:
        await folder_on(server).host.untrusted_key()
    assert str(server.known_hosts) in failure.value.fix and "trust" not in failure.value.fix


async def test_a_jump_hosts_key_is_checked_first(server):
    folder = folder_on(server, "UserKnownHostsFile none", "Host inner", "ProxyJump box", name="inner")
    for port in (server.cable.port, server.port):
        key = await folder.host.untrusted_key()
        assert key.host == f"[127.0.0.1]:{port}"
        await folder.host.trust(key)
    assert await folder.read(FILE, 9) == b"old"
    server.cable.drop()
    with pytest.raises(Offline):
        await folder.read(FILE, 9)


async def test_a_refused_login_is_not_called_offline(server):
    with pytest.raises(FabrError, match="refused the login"):
        await folder_on(server, "User fabr-nobody").check()


async def test_the_agent_logs_in_and_is_not_forwarded(server):
    socket = server.home / "agent"
    with subprocess.Popen([client_program("ssh-agent"), "-D", "-a", socket], stdout=subprocess.PIPE) as agent:
        try:
            agent.stdout.readline()
            subprocess.run([client_program("ssh-add"), server.key], env={"SSH_AUTH_SOCK": str(socket)}, check=True)
            server.key.unlink()
            host = folder_on(server, f"IdentityAgent {socket}", "ForwardAgent yes").host
            assert await host.use(lambda link: link.run('echo "[$SSH_AUTH_SOCK]"')) == b"[]\n"
        finally:
            agent.terminate()


@pytest.mark.parametrize(
    ("setting", "cause"), [("Subsystem sftp /bin/false", "no SFTP"), ("MaxSessions 1", "refuses to run a command")]
)
async def test_what_the_server_lacks_is_named(setting, cause):
    with sshd(setting) as server, pytest.raises(FabrError, match=cause):
        await folder_on(server).find(bool, bool)


async def test_a_root_that_vanished_is_neither_empty_nor_missing_files(server):
    folder = folder_on(server)
    await folder.check()
    shutil.rmtree(server.home / "work")
    looks = [folder.stat(FILE), folder.stat_many([FILE]), folder.resolve(FILE), folder.entries(ROOT), folder.check()]
    reads = [folder.read(FILE, 9), folder.read_many([FILE], 9), folder.find(bool, bool)]
    for call in [*looks, *reads, folder.create(FILE, BytesIO(), DRAFT), folder.backup_copy(ROOT, DRAFT, 9)]:
        with pytest.raises(FabrError, match="box:~/work is missing"):
            await call
    (server.home / "work").touch()
    with pytest.raises(FabrError, match="is not a folder"):
        await folder.check()


async def test_a_dropped_link_is_offline_and_is_left_alone_before_it_is_tried_again(server, monkeypatch):
    monkeypatch.setattr(hosts, "RETRY_SECONDS", 600)
    folder = folder_on(server)
    await folder.check()
    server.cable.drop()
    for call in (folder.stat_many([FILE]), folder.read_many([FILE], 9), folder.find(bool, bool)):
        with pytest.raises(Offline):
            await call
    server.cable.restore()
    with pytest.raises(Offline):
        await folder.check()
    monkeypatch.setattr(hosts, "RETRY_SECONDS", 0)
    assert await folder.read(FILE, 9) == b"old"


async def test_a_host_that_never_answers_is_offline(server, monkeypatch):
    monkeypatch.setattr(login, "ANSWER_SECONDS", 0.2)
    server.cable.silence()
    with pytest.raises(Offline, match="no answer"):
        await folder_on(server).check()


async def test_silence_in_the_middle_of_a_save_leaves_the_file_whole(server, monkeypatch):
    monkeypatch.setattr(hosts, "RETRY_SECONDS", 0)
    folder = folder_on(server)
    await folder.check()
    server.cable.silence(after_bytes=300_000)
    with pytest.raises(Offline):
        await folder.replace(FILE, BytesIO(bytes(2_000_000)), DRAFT, OLD)
    server.cable.restore()
    assert (server.home / "work" / DRAFT).exists()
    assert await folder.read(FILE, 9) == b"old"
