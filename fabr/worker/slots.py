"""How many workflow tasks a worker takes at once."""

import asyncio
import math
import time

from temporalio.worker import (
    CustomSlotSupplier,
    FixedSizeSlotSupplier,
    SlotMarkUsedContext,
    SlotPermit,
    SlotReleaseContext,
    SlotReserveContext,
    WorkerTuner,
)

_BUSY = 24  # With more, they slow each other until they time out, and are taken again.
_IN_ALL = 100
_WAITING_AFTER_SECONDS = 4


def tuner() -> WorkerTuner:
    fixed = FixedSizeSlotSupplier(_IN_ALL)
    return WorkerTuner.create_composite(
        workflow_supplier=_Slots(), activity_supplier=fixed, local_activity_supplier=fixed, nexus_supplier=fixed
    )


class _Slots(CustomSlotSupplier):
    """A workflow task keeps its slot while a local tool runs. A slow search must not shut others out."""

    def __init__(self) -> None:
        self._busy_until: dict[SlotPermit, float] = {}

    async def reserve_slot(self, ctx: SlotReserveContext) -> SlotPermit:
        while not (permit := self.try_reserve_slot(ctx)):
            await asyncio.sleep(0.02)
        return permit

    def try_reserve_slot(self, ctx: SlotReserveContext) -> SlotPermit | None:
        now, ends = time.monotonic(), list(self._busy_until.values())  # The SDK's own threads change it.
        if len(ends) >= _IN_ALL or sum(end > now for end in ends) >= _BUSY:
            return None
        self._busy_until[permit := SlotPermit()] = math.inf
        return permit

    def mark_slot_used(self, ctx: SlotMarkUsedContext) -> None:
        self._busy_until[ctx.permit] = time.monotonic() + _WAITING_AFTER_SECONDS

    def release_slot(self, ctx: SlotReleaseContext) -> None:
        del self._busy_until[ctx.permit]
