"""Money. The most that a call can cost is reserved before it is made, and settled afterwards."""

import time
from datetime import date
from typing import NamedTuple

from fabr.core.protocol import TaskRef
from fabr.ledger.database import Database


class Lane(NamedTuple):
    """A big job makes many calls at a time, but only one in each of its lanes."""

    job: int
    number: int


class Spend:
    def __init__(self, db: Database) -> None:
        self.db = db

    def reserve(self, ref: TaskRef, most: float, floor: float, lane: Lane | None = None) -> int:
        job, number = lane or (None, None)
        row = {"task": ref.key, "day": str(date.today()), "at": time.time(), "job": job, "lane": number}
        return self.db.append("spend", **row, usd=most, floor=floor)

    def settle(self, reservation: int, usd: float) -> None:
        self.db.run("UPDATE spend SET usd = ?, settled = 1 WHERE seq = ? AND NOT settled", usd, reservation)

    def write_off(self, ref: TaskRef, older_than: float) -> None:
        """Settles today's calls that will never report back: this task's, and any from before `older_than`."""
        self._write_off("task = ?", ref.key)
        self._write_off("day = ? AND at < ?", str(date.today()), older_than)

    def write_off_lane(self, lane: Lane) -> None:
        self._write_off("job = ? AND lane = ?", *lane)

    def _write_off(self, where: str, *values: object) -> None:
        self.db.run(f"UPDATE spend SET usd = floor, settled = 1 WHERE settled = 0 AND {where}", *values)

    def reserved_by_task(self, ref: TaskRef) -> float:
        return self._total("task = ? AND settled = 0", ref.key)

    def by_task(self, ref: TaskRef) -> float:
        return self._total("task = ? AND settled = 1", ref.key)

    def last_call_at(self, ref: TaskRef) -> float:
        return float(self.db.value("SELECT max(at) FROM spend WHERE task = ?", ref.key) or time.time())

    def today(self) -> float:
        return self._total("day = ? AND settled = 1", str(date.today()))

    def reserved_today(self) -> float:
        return self._total("day = ? AND settled = 0", str(date.today()))

    def _total(self, where: str, value: str) -> float:
        return round(float(self.db.value(f"SELECT total(usd) FROM spend WHERE {where}", value)), 6)
