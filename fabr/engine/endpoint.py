"""Where a Temporal server is."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Endpoint:
    address: str
    ui: str | None
    embedded: bool
