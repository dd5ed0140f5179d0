"""The interface of a connector. It knows nothing of grants: the caller of `send` must hold one for that attempt."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import TYPE_CHECKING, ClassVar

from pydantic import BaseModel, ConfigDict, Field

from fabr.connectors.settings import Setting
from fabr.core import limits
from fabr.core.errors import FabrError
from fabr.core.grants import Reading
from fabr.core.hosts import Host
from fabr.core.source_config import Service
from fabr.home.credentials import Credentials
from fabr.llm.model import Model

if TYPE_CHECKING:
    from fabr.llm.prices import Price


class Declined(Exception):
    """The service certainly did not act: it said no, or was never reached. Or the call only reads, and gave nothing."""

    def __init__(self, message: str, usd: float = 0) -> None:
        super().__init__(message)
        self.usd = usd  # As in a Reply.


class LoggedOut(Declined):
    """The service needs a key or a login first."""


class Unknown(Exception):
    """The service may have acted."""


@dataclass(frozen=True)
class Access:
    credentials: Credentials
    services: Mapping[str, Service] = field(default_factory=dict)  # Those that the task names, by slug.
    private_hosts: Sequence[Host] = ()
    search_model: Model | None = None

    def __getitem__(self, setting: Setting) -> str:
        if (value := self.credentials.get(setting.name) or setting.default) is None:
            fix = f"Run `fabr key set {setting.name}`."
            raise FabrError(f"{setting.name} is not set", fix)
        return value


@dataclass(frozen=True)
class Reply:
    text: str  # The model and the evaluator read this as data.
    file: bytes | None = None  # To be saved at the act's `saves_to`.
    is_error: bool = False  # The service reported an error, but may have acted.
    hits: tuple[str, ...] = ()  # Of a search: the address field of each result, and never one found in a text.
    margins: str = ""  # The menus, sidebars and footers of a web page.
    usd: float = 0  # What an act that has a `cost` did cost.


@dataclass(frozen=True)
class Cost:
    """What to set aside from the task's budget for an act that calls a model."""

    price: "Price"
    input_tokens: int
    room: int
    fee: float


class Act(BaseModel):
    """One outside tool. Its fields are its input, and the model reads its docstring."""

    model_config = ConfigDict(extra="forbid", frozen=True)
    name: ClassVar[str]
    only_reads: ClassVar[bool] = False  # Fabr's own code must know it. What a service claims is no proof.

    def destination(self, access: Access) -> str:
        """Where the call goes, as shown to the person, with no key. Raises Refused if the model's address is wrong."""
        raise NotImplementedError

    @property
    def effect(self) -> str:
        """What it does and may cost, in a few words."""
        raise NotImplementedError

    @property
    def uploads(self) -> str | None:
        """The path of a file whose bytes it sends."""
        return None

    @property
    def saves_to(self) -> str | None:
        return None

    def cost(self, access: Access) -> Cost | None:
        return None

    @property
    def reading(self) -> Reading | None:
        """None for a call that only a grant of its own can cover."""
        return Reading() if self.only_reads and not self.uploads and not self.saves_to else None

    async def send(self, access: Access, upload: bytes) -> Reply:
        """Makes one request, and never a second. Raises Declined or Unknown."""
        raise NotImplementedError

    def require_key(self, access: Access) -> None:
        """Raises if the person must set a key first, so that a grant is not wasted on a call that must fail."""

    async def look_back(self, access: Access, sent_at: datetime) -> str:
        """Asks the service, by reading only, what became of an attempt whose outcome is unknown."""
        return ""


class Search(Act):
    """A search of the web. Its reply gives its `hits`."""

    only_reads = True
    query: str = Field(min_length=1, max_length=2_000)
    read_hits: int = Field(5, ge=0, le=limits.HITS, description="How many hits its grant lets you fetch.")

    @property
    def reading(self) -> Reading | None:
        return super().reading and Reading(most_hits=self.read_hits)


class PageRead(Act):
    """A read of one address. Any other field needs a default."""

    only_reads = True
    url: str = Field(max_length=4_000)

    @property
    def reading(self) -> Reading | None:
        is_address_alone = self.model_dump(exclude_defaults=True).keys() == {"url"}
        return super().reading and Reading(address=self.url if is_address_alone else "")


@dataclass(frozen=True)
class Connector:
    name: str
    capability: str
    settings: tuple[Setting, ...]
    acts: tuple[type[Act], ...]

    def missing(self, credentials: Credentials) -> list[str]:
        required = [setting.name for setting in self.settings if setting.default is None]
        return [name for name in required if not credentials.get(name)]
