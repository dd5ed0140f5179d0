"""Fabr's reading of an SSH config, against OpenSSH's own."""

import subprocess
from pathlib import Path

import pytest

from fabr.ssh.config import HostConfig
from tests.support.sshd import client_program

CONFIG = """\
# A comment, and a blank line.

Include {folder}/conf.d/*.conf {folder}/missing
Host Box *.lan !old.lan  # printer
  HostName=%h.example
  port = 2200
  ProxyJump gate,me@inner:2222
  UserKnownHostsFile "/keys/two words" /keys/%h-%n-%k-%p-%r#1
Host piped
  ProxyCommand nc '%h' %p
Match originalhost piped,old.lan !user root
  ProxyJump gate
  HostKeyAlias other
Match host nas.lan.example exec "test %n = nas.lan"
  User keeper
  IdentityFile /keys/nas
Match exec false
  Port 1
Match final host real.example
  Port 2300
Host *
  User me
  IdentityFile /keys/all
  UserKnownHostsFile /keys/usual
"""


@pytest.mark.parametrize("name", ["Box", "nas.lan", "old.lan", "piped", "alias", "printer"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_config_is_read_as_ssh_reads_it(tmp_path, name, newline):
    (tmp_path / "conf.d").mkdir()
    (tmp_path / "conf.d/a.conf").write_text("Host alias\n  HostName real.example\n  ProxyJump none\n")
    file = tmp_path / "config"
    file.write_text(CONFIG.format(folder=tmp_path), newline=newline)
    printed = subprocess.check_output([client_program("ssh"), "-G", "-F", file, name], text=True)
    pairs = [line.split(" ", 1) for line in printed.splitlines()]
    theirs, ours = dict(pairs), HostConfig(file, name)

    assert (ours.hostname, ours.port, ours.user) == (theirs["hostname"], int(theirs["port"]), theirs["user"])
    assert ",".join(ours.jump_hosts) == theirs.get("proxyjump", "")
    assert ours.value("hostkeyalias") == theirs.get("hostkeyalias", "")
    assert " ".join(map(str, ours.files("userknownhostsfile"))) == theirs["userknownhostsfile"]
    assert ours.identity_files == [Path(value) for keyword, value in pairs if keyword == "identityfile"]


@pytest.mark.parametrize(
    ("text", "name", "cause"),
    [
        ("Include {file}", "box", "in a circle"),
        ("Match host", "box", "needs a value"),
        ("Match moon full", "box", "not supported"),
        ('Match exec "test %h"', "a;b", "cannot be put into a command"),
    ],
)
def test_what_cannot_be_used_is_named(tmp_path, text, name, cause):
    file = tmp_path / "config"
    file.write_text(text.format(file=file))
    with pytest.raises(ValueError, match=cause):
        HostConfig(file, name)
