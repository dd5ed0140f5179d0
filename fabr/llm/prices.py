"""What a model's tokens cost."""

from dataclasses import dataclass

from fabr.home.settings import Settings

_CACHE_WRITE = 1.25


@dataclass(frozen=True)
class Usage:
    input_tokens: int = 0
    output_tokens: int = 0
    cache_creation_input_tokens: int = 0
    cache_read_input_tokens: int = 0

    @property
    def total(self) -> int:
        return sum(vars(self).values())


@dataclass(frozen=True)
class Price:
    """Dollars for a million tokens."""

    input: float
    output: float
    cache_read: float = 0.1  # As a share of the input price.

    def of(self, usage: Usage) -> float:
        cached = usage.cache_creation_input_tokens * _CACHE_WRITE + usage.cache_read_input_tokens * self.cache_read
        return ((usage.input_tokens + cached) * self.input + usage.output_tokens * self.output) / 1e6


PRICES = {
    "claude-fable-5-2": Price(8, 40),
    "claude-opus-5-6": Price(4, 20, 0.05),
    "claude-opus-5-5": Price(4, 20, 0.05),
    "claude-sonnet-5-6": Price(2, 10, 0.05),
    "claude-sonnet-5-5": Price(2, 10),
}


def price_of(settings: Settings) -> Price:
    """A model that is not listed counts as the most expensive, so that a budget errs on the safe side."""
    listed = PRICES.get(settings.model) or max(PRICES.values(), key=lambda price: price.output)
    return Price(
        listed.input if settings.input_usd_per_mtok is None else settings.input_usd_per_mtok,
        listed.output if settings.output_usd_per_mtok is None else settings.output_usd_per_mtok,
        listed.cache_read,
    )
