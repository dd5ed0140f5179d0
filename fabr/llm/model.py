"""Which model to call, and where."""

import re
from dataclasses import dataclass, field
from enum import StrEnum
from urllib.parse import urlsplit

_THIS_MACHINE = re.compile(r"localhost|127(\.\d+){3}|::1|0\.0\.0\.0|host\.docker\.internal")
# Nobody can run these models themselves, so a local server that offers one is a gateway to its maker.
_HOSTED_ONLY = re.compile(r"(^|[/.])(claude-|gpt-\d|o\d|gemini-|grok-)")


class Format(StrEnum):
    ANTHROPIC = "anthropic"  # The Messages API.
    OPENAI = "openai"  # Chat completions.

    @property
    def key_variable(self) -> str:
        return f"{self.name}_API_KEY"

    @property
    def address_variable(self) -> str:
        return f"{self.name}_BASE_URL"

    def spelled(self, name: str) -> str:
        """The model's name as the settings spell it."""
        return name if self is Format.ANTHROPIC else f"{self}:{name}"


def parse_name(spelled: str) -> tuple[Format, str]:
    prefix, _, rest = spelled.partition(":")
    if prefix.lower() in list(Format) and rest.strip():
        return Format(prefix.lower()), rest.strip()
    return Format.ANTHROPIC, spelled  # Any other colon is part of the name, as in `qwen3:8b`.


@dataclass(frozen=True)
class Model:
    format: Format
    name: str
    base_url: str
    key: str = field(default="", repr=False)
    workspace_id: str | None = None
    effort: str | None = None
    input_usd_per_mtok: float | None = None
    output_usd_per_mtok: float | None = None
    chosen_by: str = "FABR_MODEL"  # Where the person can choose another, for the advice in errors.

    def __str__(self) -> str:
        return f"{self.format.spelled(self.name)} at {self.host}"

    @property
    def host(self) -> str:
        return urlsplit(self.base_url).netloc.rpartition("@")[2]

    @property
    def is_claude(self) -> bool:
        return "claude" in self.name.lower()

    @property
    def runs_here(self) -> bool:
        is_local = _THIS_MACHINE.fullmatch(urlsplit(self.base_url).hostname or "")
        return bool(is_local) and not _HOSTED_ONLY.search(self.name.lower())

    @property
    def is_hosted(self) -> bool:
        """Whether a company runs it. If not, it is on a server of the person's own, here or on their network."""
        return bool(_HOSTED_ONLY.search(self.name.lower())) or (
            self.base_url.startswith("https:") and not self.runs_here
        )

    @property
    def lacks_key(self) -> bool:
        return not self.key and not self.runs_here

    @property
    def silence_seconds(self) -> int:
        """How long a stream may be silent. A server of one's own can be slow, and may send a call only when whole."""
        return 600 if self.is_hosted and self.base_url.startswith("https:") else 3_600
