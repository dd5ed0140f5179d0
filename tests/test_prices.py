"""What tokens count as, for listed, local and unknown models."""

import pytest

from fabr.home.settings import Settings
from fabr.llm.model import Format, Model
from fabr.llm.prices import price_of
from fabr.llm.reply import Usage
from tests.support.model import Reply, definition

LOCAL, ELSEWHERE = "http://localhost:11434", "https://models.example.org/v1"


def rates(model):
    price = price_of(model)
    return tuple(round(price.of(usage) * 1_000, 3) for usage in (Usage(input_tokens=1_000), Usage(output_tokens=1_000)))


@pytest.mark.parametrize(
    ("name", "address", "expected"),
    [
        ("claude-fable-5-1", "https://api.anthropic.com", (10, 50)),
        ("claude-haiku-5-5", "https://api.anthropic.com", (0.1, 0.5)),
        ("claude-haiku-4-5", ELSEWHERE, (1, 5)),
        ("anthropic/claude-opus-5.6", "https://openrouter.ai/api/v1", (4, 20)),
        ("anthropic/claude-opus-5-6", ELSEWHERE, (4, 20)),
        ("anthropic.claude-opus-5-6", ELSEWHERE, (4.4, 22)),
        ("gpt-5", "https://api.openai.com/v1", (1.25, 10)),
        ("claude-opus-5-6", LOCAL, (4, 20)),
        ("openai/gpt-5", LOCAL, (1.25, 10)),
        *((name, LOCAL, (0, 0)) for name in ("qwen3:8b", "deepseek-r1", "gpt-oss-20b", "openai/gpt-oss-20b", "olmo2")),
        ("smol", "http://[::1]:8080", (0, 0)),
        ("nonesuch", ELSEWHERE, (150, 600)),
        ("nonesuch", "http://localhost.example.org", (150, 600)),
        ("claude-nonesuch", "https://api.anthropic.com", (15, 75)),
    ],
)
def test_the_price_of_a_million_tokens(name, address, expected):
    model = Model(Format.OPENAI, name, address)
    assert rates(model) == expected and price_of(model).is_a_guess == ("nonesuch" in name)


def test_prices_in_the_settings_are_for_the_main_model_alone(monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", "https://api.openai.com/v1")
    settings = Settings(model="local", evaluator_model="openai:gpt-5", input_usd_per_mtok=1, output_usd_per_mtok=2)
    assert (rates(settings.main_model), rates(settings.own_evaluator)) == ((1, 2), (1.25, 10))


def test_a_price_in_the_settings_keeps_the_discount_for_the_cache():
    model = Settings(input_usd_per_mtok=2).main_model
    assert price_of(model).of(Usage(cache_read_input_tokens=100_000)) == pytest.approx(0.01)


async def test_the_budget_holds_at_the_higher_price_of_a_long_request(use, person, model):
    def as_dear_as_allowed(request):
        return Reply(
            [definition(questions=["?"])], usage={"input_tokens": 150_000, "output_tokens": request["max_tokens"]}
        )

    use("claude-haiku-5-5", FABR_TASK_BUDGET_USD=0.19)
    model.script(define=[Reply([definition(assertions=[])], usage={"input_tokens": 150_000, "output_tokens": 9})])
    model.script(define=[as_dear_as_allowed])
    view = await person.run()
    assert len(model.requests["define"]) == 2 and 0.15 < view.spent_usd <= 0.19


async def test_the_person_is_told_once_that_a_price_is_a_guess(use, person, model):
    use("claude-nonesuch")
    assert (await person.run_approved()).status == "done"
    assert person.record.read_text().count("price is unknown, so a million tokens count as $15.00 in") == 1
