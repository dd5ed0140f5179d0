"""Polling that costs little however much there is to look at."""


class Pace:
    def __init__(self, longest_rest: float) -> None:
        self._longest_rest = longest_rest
        self._quickest = 0.0

    def rest_after(self, took: float, times: float) -> float:
        """How long to sleep: `times` as long as a quick round takes. One slow round barely lengthens it."""
        self._quickest = min(took, 1.2 * self._quickest or took)
        return min(times * self._quickest, self._longest_rest)
