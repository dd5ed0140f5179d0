"""Locks between processes."""

import asyncio
import os

from fabr.system.locks import locked, try_lock


async def test_a_waiter_that_is_suspended_does_not_block_a_free_lock(tmp_path):
    suspended = try_lock(tmp_path / "lock.next")
    async with asyncio.timeout(30), locked(tmp_path / "lock"):
        assert try_lock(tmp_path / "lock") is None
    os.close(suspended)
