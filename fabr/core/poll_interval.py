"""Polling that costs little however much there is to look at."""


class Pace:
    def __init__(self, longest_rest: float) -> None:
        self._longest_rest = longest_rest
        self._quickest = 0.0

    def rest_after(self, took: float, times: float) -> float:
        """So many times as long as a round takes. One that had work to do, or met a busy machine, counts for little."""
        self._quickest = min(took, 1.2 * self._quickest or took)
        return min(times * self._quickest, self._longest_rest)
