"""What the threads of a worker or the web app share, and what they must not."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from subprocess import CompletedProcess

import pytest
from detect_secrets import settings as scanner_settings

from fabr.core.mask import Mask
from fabr.git import program
from fabr.git.repository import Repository
from fabr.llm import calls
from fabr.pages import secret_scanner


def test_each_of_many_workspaces_keeps_its_own_client_for_the_model(home):
    model, all_have_one = home.settings.main_model, threading.Barrier(12)

    async def turns():
        first = calls.client_for(model)
        all_have_one.wait(60)
        return first, calls.client_for(model)

    with ThreadPoolExecutor(12) as threads:
        clients = list(threads.map(lambda _: asyncio.run(turns()), range(12)))
    assert all(first is second for first, second in clients)
    assert len({id(first) for first, _ in clients}) == 12


@pytest.mark.parametrize("fact", ["trusts_modes", "has_identity", "_hashing", "_without_hooks"])
def test_git_that_hangs_in_one_repository_holds_up_no_other(fact, tmp_path, monkeypatch):
    hangs, answers = threading.Event(), threading.Event()

    def run(folder, *arguments, **_):
        if folder.name == "hanging":
            hangs.set()
            answers.wait()
        return CompletedProcess(arguments, 0, b"", b"")

    monkeypatch.setattr(program, "run", run)
    with ThreadPoolExecutor(2) as threads:
        try:
            threads.submit(getattr, Repository(tmp_path / "hanging"), fact)
            assert hangs.wait(10)
            assert threads.submit(getattr, Repository(tmp_path / "sound"), fact).result(10) is not None
        finally:
            answers.set()


def test_a_secret_is_found_while_another_scan_ends(monkeypatch):
    """A scan that changed the library's global settings would put them back in the middle of this one."""
    configure = scanner_settings.configure_settings_from_baseline

    def configure_and_lose(*arguments):
        configured = configure(*arguments)
        scanner_settings.cache_bust()
        return configured

    monkeypatch.setattr(scanner_settings, "configure_settings_from_baseline", configure_and_lose)
    text = "AKIA" + "IOSFODNN7EXAMPLE"
    assert secret_scanner.suspects(text, "The page", Mask({})) == ["The page, line 1: AWS Access Key"]
