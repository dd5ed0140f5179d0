"""Settings, from the environment or else from `settings.env` in the home."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, SettingsConfigDict

from fabr.core.errors import FabrError

Dollars = Annotated[float, Field(ge=0, lt=1_000_000, allow_inf_nan=False)]
Port = Annotated[int, Field(gt=0, lt=65_536)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="FABR_",
        env_ignore_empty=True,
        env_file_encoding="utf-8-sig",
        extra="ignore",
        frozen=True,
        str_strip_whitespace=True,
    )

    api_key: SecretStr | None = Field(None, validation_alias="ANTHROPIC_API_KEY")
    base_url: str = Field("https://api.anthropic.com", validation_alias="ANTHROPIC_BASE_URL", pattern="^https?://.")
    model: str = "claude-opus-5-6"
    effort: Literal["low", "medium", "high", "xhigh", "max"] | None = None
    context_tokens: int = Field(200_000, ge=2_000)
    input_usd_per_mtok: Dollars | None = None
    output_usd_per_mtok: Dollars | None = None

    task_budget_usd: Dollars = 5
    daily_budget_usd: Dollars = 25

    capabilities: str = ""
    ssh_config: Path | None = None
    notify: bool = True
    browser: str = ""

    temporal_address: str | None = Field(None, validation_alias="TEMPORAL_ADDRESS")
    temporal_ui: str | None = None
    temporal_port: Port | None = None
    temporal_ui_port: Port | None = None
    web_port: Port | None = None


def load(file: Path, stored_key: Callable[[str], str | None]) -> Settings:
    try:
        settings = Settings(_env_file=file)
        key = None if settings.api_key else stored_key("ANTHROPIC_API_KEY")
        return settings.model_copy(update={"api_key": SecretStr(key)}) if key else settings
    except ValidationError as error:
        problem = error.errors()[0]
        name = str(problem["loc"][0])
        variable = name if name.isupper() else f"FABR_{name.upper()}"
        cause = f"{variable} is not valid: {problem['msg'].lower()}"
        raise FabrError(cause, f"Correct it in your environment or in {file}.") from None
    except UnicodeDecodeError:
        raise FabrError(f"{file} is not UTF-8 text", "Save it as UTF-8.") from None
