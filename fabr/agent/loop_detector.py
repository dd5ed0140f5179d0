"""Telling when a conversation has stopped getting anywhere."""

from collections.abc import Sequence
from dataclasses import dataclass

_SILENT_TURNS = 3
_FAILED_TURNS = 8
_LONGEST_CYCLE = 6
_CYCLE_REPEATS = 4
# Repeated calls are stopped in the end even if their results differ, because a result may just print the time.
_SAME_CALLS_TURNS = 60
WINDOW = _SAME_CALLS_TURNS


@dataclass(frozen=True)
class Move:
    """One turn, reduced to what shows progress."""

    calls: tuple[str, ...]  # Each call's name and exact input.
    results: tuple[object, ...]
    all_failed: bool


def why_stuck(moves: Sequence[Move]) -> str | None:
    if _ends_with(_SILENT_TURNS, [not move.calls for move in moves]):
        return f"The model replied {_SILENT_TURNS} times in a row without calling a tool"
    calls = [move.calls for move in moves]
    for length in range(1, _LONGEST_CYCLE + 1):
        if _repeats(moves, length, _CYCLE_REPEATS):
            return f"The model is in a loop: it made the same calls {_CYCLE_REPEATS} times over, with the same results"
        if _repeats(calls, length, times := _SAME_CALLS_TURNS // length):
            return f"The model is in a loop: it made the same calls {times} times over"
    if _ends_with(_FAILED_TURNS, [move.all_failed for move in moves]):
        return f"The model made no call that worked in {_FAILED_TURNS} turns"
    return None


def _repeats(turns: Sequence[object], length: int, times: int) -> bool:
    return bool(turns) and list(turns[-length * times :]) == list(turns[-length:]) * times


def _ends_with(count: int, flags: list[bool]) -> bool:
    return len(flags) >= count and all(flags[-count:])
