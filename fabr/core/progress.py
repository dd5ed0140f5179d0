"""How far `for_each` has come with its files."""

from dataclasses import dataclass

from fabr.core.text import dollars

_BAR_CELLS = 20


@dataclass(frozen=True)
class FileProgress:
    files: int
    done: int
    failed: int
    spent_usd: float
    estimated_usd: float  # For all of the files.

    @property
    def finished(self) -> int:
        return self.done + self.failed

    @property
    def tenths(self) -> int:
        return 10 * self.finished // self.files

    @property
    def line(self) -> str:
        bar = ("█" * (_BAR_CELLS * self.finished // self.files)).ljust(_BAR_CELLS, "░")
        failed = f", {self.failed:,} failed" if self.failed else ""
        cost = f"{dollars(self.spent_usd)} of about {dollars(self.estimated_usd)}"
        return f"{bar} {self.finished:,} of {self.files:,} files{failed} · {cost}"
