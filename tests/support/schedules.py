"""Waiting for a real Schedule to change."""

import asyncio

from temporalio.service import RPCError


async def described_when(schedule, condition):
    """`condition` gets None while there is no such Schedule."""
    async with asyncio.timeout(60):
        while True:
            try:
                described = await schedule.describe()
            except RPCError:
                described = None
            if condition(described):
                return described
            await asyncio.sleep(0.1)
