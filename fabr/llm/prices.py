"""What a model's tokens cost, and how many its context holds. The list comes with `genai-prices`, and is offline."""

from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

import genai_prices
from genai_prices.types import ModelInfo, Provider

from fabr.core.text import dollars
from fabr.llm.model import Model
from fabr.llm.reply import Usage

_SAMPLE = genai_prices.Usage(input_tokens=10_000, output_tokens=10_000)


@dataclass(frozen=True)
class Price:
    provider: Provider
    listed: ModelInfo
    is_listed: bool  # If not, `listed` is the dearest model that this one could be.
    input_usd_per_mtok: float | None  # These two replace the listed prices.
    output_usd_per_mtok: float | None

    @property
    def window(self) -> int | None:
        return self.listed.context_window if self.is_listed else None

    @property
    def is_a_guess(self) -> bool:
        return not self.is_listed and None in (self.input_usd_per_mtok, self.output_usd_per_mtok)

    def of(self, usage: Usage) -> float:
        sent, written = self._listed_costs(usage)
        if self.input_usd_per_mtok is not None:
            uncached, _ = self._listed_costs(Usage(input_tokens=usage.sent))
            cache_factor = sent / uncached if uncached else 1
            sent = usage.sent * self.input_usd_per_mtok / 1e6 * cache_factor
        if self.output_usd_per_mtok is not None:
            written = usage.output_tokens * self.output_usd_per_mtok / 1e6
        return sent + written

    def __str__(self) -> str:
        # Priced by the thousand, because some models charge more for a long request.
        sent, written = (self.of(usage) * 1_000 for usage in (Usage(input_tokens=1_000), Usage(output_tokens=1_000)))
        rates = f"a million tokens count as {dollars(sent)} in and {dollars(written)} out"
        if self.is_a_guess:
            fix = "FABR_INPUT_USD_PER_MTOK and FABR_OUTPUT_USD_PER_MTOK set the true prices of FABR_MODEL"
            return f"the model's price is unknown, so {rates}, as for the dearest known one ({fix})"
        return rates if sent or written else "its tokens count as free"

    def _listed_costs(self, usage: Usage) -> tuple[float, float]:
        counts = genai_prices.Usage(
            input_tokens=usage.sent,
            cache_write_tokens=usage.cache_creation_input_tokens,
            cache_read_tokens=usage.cache_read_input_tokens,
            output_tokens=usage.output_tokens,
        )
        cost = self.listed.calc_price(counts, self.provider)
        return float(cost.input_price), float(cost.total_price - cost.input_price)


@lru_cache(maxsize=8)
def price_of(model: Model) -> Price:
    if model.runs_here:  # The list's price and window for it would be those of someone else's server.
        return Price(*_dearest(model), False, model.input_usd_per_mtok or 0, model.output_usd_per_mtok or 0)
    found = _listed(model)
    return Price(*(found or _dearest(model)), bool(found), model.input_usd_per_mtok, model.output_usd_per_mtok)


def _listed(model: Model) -> tuple[Provider, ModelInfo] | None:
    """Looks under the server's address, and then under each way in which gateways spell a model's name."""
    with suppress(LookupError):
        found = genai_prices.calc_price(_SAMPLE, model.name.removeprefix("models/"), provider_api_url=model.base_url)
        return found.provider, found.model
    for spelling in (None, "openrouter", "litellm", "aws"):
        with suppress(LookupError):
            found = genai_prices.calc_price(_SAMPLE, model.name, provider_id=spelling)
            if found.total_price:  # What is free there may not be free here.
                return found.provider, found.model
    return None


def _dearest(model: Model) -> tuple[Provider, ModelInfo]:
    providers = genai_prices.data_snapshot.get_snapshot().providers
    if model.is_claude:
        providers = [provider for provider in providers if provider.id == "anthropic"]
    costs = (listed.calc_price(_SAMPLE, provider) for provider in providers for listed in provider.models)
    dearest = max(costs, key=lambda cost: cost.total_price)
    return dearest.provider, dearest.model
