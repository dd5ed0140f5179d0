"""Telling when a conversation has stopped getting anywhere."""

from collections.abc import Sequence
from dataclasses import dataclass

_SILENT_TURNS = 3
_FAILED_TURNS = 8
_LONGEST_CYCLE = 6
_CYCLE_REPEATS = 4
WINDOW = _LONGEST_CYCLE * _CYCLE_REPEATS


@dataclass(frozen=True)
class Move:
    """One turn, reduced to what shows progress."""

    calls: tuple[str, ...]  # Each call's name and exact input.
    all_failed: bool


def why_stuck(moves: Sequence[Move]) -> str | None:
    if _ends_with(_SILENT_TURNS, [not move.calls for move in moves]):
        return f"The model replied {_SILENT_TURNS} times in a row without calling a tool"
    calls = [move.calls for move in moves]
    for length in range(1, _LONGEST_CYCLE + 1):
        if calls[-length * _CYCLE_REPEATS :] == calls[-length:] * _CYCLE_REPEATS and calls:
            return f"The model is in a loop: it made the same calls {_CYCLE_REPEATS} times over"
    if _ends_with(_FAILED_TURNS, [move.all_failed for move in moves]):
        return f"The model made no call that worked in {_FAILED_TURNS} turns"
    return None


def _ends_with(count: int, flags: list[bool]) -> bool:
    return flags[-count:] == [True] * count
