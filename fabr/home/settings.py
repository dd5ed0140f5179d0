"""Settings, from the environment or else from `settings.env` in the home."""

import os
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from fabr.core import limits, validation, wording
from fabr.core.errors import FabrError
from fabr.core.hosts import Host
from fabr.llm.model import Format, Model, parse_name
from fabr.llm.variables import MODEL_KEYS

_DEFAULT_MODEL = "claude-opus-5-6"

Dollars = Annotated[float, Field(ge=0, lt=1_000_000, allow_inf_nan=False)]
Url = Annotated[str, Field(pattern=r"^https?://[^\s/]\S*$")]
WorkspaceId = Annotated[str, Field(pattern="^[A-Za-z0-9_-]+$")]
Port = Annotated[int, Field(gt=0, lt=65_536)]
Hosts = Annotated[
    list[Host], NoDecode, BeforeValidator(lambda text: list(map(Host.of, text.replace(",", " ").split())))
]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="FABR_",
        env_ignore_empty=True,
        env_file_encoding="utf-8-sig",
        extra="ignore",
        frozen=True,
        str_strip_whitespace=True,
    )

    anthropic_api_key: SecretStr | None = Field(None, validation_alias="ANTHROPIC_API_KEY")
    anthropic_auth_token: SecretStr | None = Field(None, validation_alias="ANTHROPIC_AUTH_TOKEN")
    anthropic_workspace_id: WorkspaceId | None = Field(None, validation_alias="ANTHROPIC_WORKSPACE_ID")
    anthropic_base_url: Url = Field("https://api.anthropic.com", validation_alias="ANTHROPIC_BASE_URL")
    openai_api_key: SecretStr | None = Field(None, validation_alias="OPENAI_API_KEY")
    openai_base_url: Url = Field("https://api.openai.com/v1", validation_alias="OPENAI_BASE_URL")

    model: str = _DEFAULT_MODEL
    evaluator_model: str | None = None
    reader_model: str | None = None
    effort: Literal["low", "medium", "high", "xhigh", "max"] | None = None
    context_tokens: int | None = Field(None, ge=2_000)
    reply_tokens: int = Field(128_000, ge=1_000)
    input_usd_per_mtok: Dollars | None = None
    output_usd_per_mtok: Dollars | None = None

    task_budget_usd: Dollars = 5
    daily_budget_usd: Dollars = 25

    transcript_days: int = Field(limits.TRANSCRIPT_DAYS, ge=1, le=100_000)

    capabilities: str = ""
    private_hosts: Hosts = Field(default_factory=list, validate_default=False)
    web_search: Literal["anthropic", "brightdata", "off"] | None = None
    fetch_page: Literal["direct", "brightdata"] | None = None
    ssh_config: Path | None = None
    notify: bool = True
    browser: str = ""
    recall_model: str = ""

    temporal_address: str | None = Field(None, validation_alias="TEMPORAL_ADDRESS")
    temporal_ui: str | None = None
    temporal_port: Port | None = None
    temporal_ui_port: Port | None = None
    web_port: Port | None = None

    @property
    def main_model(self) -> Model:
        return self.model_named(self.model, "FABR_MODEL")

    @property
    def own_evaluator(self) -> Model | None:
        return self.model_named(self.evaluator_model, "FABR_EVALUATOR_MODEL") if self.evaluator_model else None

    @property
    def search_model(self) -> Model | None:
        """The model for Anthropic's web search. Unless the person asks for that search, it is one that they use."""
        models = [self.main_model, self.own_evaluator]
        if self.web_search == "anthropic":
            models.append(self.model_named(_DEFAULT_MODEL, "FABR_MODEL"))
        with_key = (one for one in models if one and one.key)
        return next((one for one in with_key if one.format is Format.ANTHROPIC and one.is_claude), None)

    @property
    def own_reader(self) -> Model | None:
        return self.model_named(self.reader_model, "FABR_READER_MODEL") if self.reader_model else None

    def key_for(self, format: Format) -> str:
        key = self.openai_api_key if format is Format.OPENAI else self.anthropic_api_key or self.anthropic_auth_token
        return key.get_secret_value() if key else ""

    def model_named(self, spelled: str, chosen_by: str) -> Model:
        format, name = parse_name(spelled)
        url = self.openai_base_url if format is Format.OPENAI else self.anthropic_base_url
        model = Model(
            format, name, url, self.key_for(format), self.anthropic_workspace_id, self.effort, chosen_by=chosen_by
        )
        if (format, name) != parse_name(self.model):  # The prices in the settings are those of the main model.
            return model
        return replace(model, input_usd_per_mtok=self.input_usd_per_mtok, output_usd_per_mtok=self.output_usd_per_mtok)


def load(file: Path, stored_key: Callable[[str], str | None], environ: Mapping[str, str]) -> Settings:
    try:
        settings = (Settings if environ is os.environ else _reading(environ))(_env_file=file)
        # A stored key never wins over one that is set, because the one that is set may be for another server.
        unset = [format for format in Format if not settings.key_for(format)]
        stored = {name.lower(): stored_key(name) for name in MODEL_KEYS if name.lower().startswith(tuple(unset))}
        return settings.model_copy(update={name: SecretStr(key) for name, key in stored.items() if key})
    except ValidationError as error:
        problem = error.errors()[0]
        name = str(problem["loc"][0])
        variable = name if name.isupper() else f"FABR_{name.upper()}"
        cause, fix = (
            f"{variable} is not valid: {validation.why(problem)}",
            f"Correct it in your environment or in {file}.",
        )
        in_app = f"Correct {variable} in the environment, and start Fabr again." if environ.get(variable) else None
        if not in_app and variable in wording.LABELS:
            in_app = "Correct it in Settings."
        raise FabrError(cause, fix, in_app=in_app) from None
    except UnicodeDecodeError:
        raise FabrError(f"{file} is not UTF-8 text", "Save it as UTF-8.") from None


def _reading(environ: Mapping[str, str]) -> type[Settings]:
    class OtherSettings(Settings):
        @classmethod
        def settings_customise_sources(cls, *_: Any, **sources: Any) -> tuple[Any, ...]:
            sources["env_settings"].env_vars = {name.lower(): value for name, value in environ.items() if value}
            return sources["env_settings"], sources["dotenv_settings"]

    return OtherSettings
