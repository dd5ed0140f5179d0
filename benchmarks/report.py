"""Printing figures beside their targets. A benchmark exits with 1 if it misses one."""

import asyncio
import sys
from collections.abc import Callable, Coroutine
from dataclasses import dataclass, field


@dataclass
class Report:
    missed: list[str] = field(default_factory=list)

    def figure(self, name: str, value: float, unit: str, at_most: float | None = None) -> None:
        target = "" if at_most is None else f"(at most {at_most:g})"
        if at_most is not None and value > at_most:
            target = f"(at most {at_most:g}, MISSED)"
            self.missed.append(name)
        print(f"{name:72} {value:9,.{0 if value >= 20 or value == int(value) else 2}f} {unit} {target}", flush=True)


def run(main: Callable[[Report], Coroutine[None, None, None]]) -> None:
    asyncio.run(main(report := Report()))
    sys.exit(f"Missed: {'; '.join(report.missed)}" if report.missed else 0)
