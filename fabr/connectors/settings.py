"""The keys and settings of the built-in connectors. Masking a text needs their names, and none of their code."""

from typing import NamedTuple


class Setting(NamedTuple):
    name: str  # The environment variable, such as BRIGHTDATA_API_KEY.
    default: str | None = None  # With no default, the connector is offered only once this is set.
    secret: bool = False


APIFY = (Setting("APIFY_TOKEN", secret=True), Setting("APIFY_BASE_URL", default="https://api.apify.com/v2"))
BRIGHTDATA = (
    Setting("BRIGHTDATA_API_KEY", secret=True),
    Setting("BRIGHTDATA_ZONE"),
    Setting("BRIGHTDATA_PAGE_ZONE", default=""),
    Setting("BRIGHTDATA_BASE_URL", default="https://api.brightdata.com"),
)
CARTESIA = (
    Setting("CARTESIA_API_KEY", secret=True),
    Setting("CARTESIA_VOICE", default="e07c00bc-4134-4eae-9ea4-1a55fb45746b"),
    Setting("CARTESIA_MODEL", default="sonic-3.5"),
    Setting("CARTESIA_BASE_URL", default="https://api.cartesia.ai"),
)
MOSS = (
    Setting("MOSS_PROJECT_ID"),
    Setting("MOSS_PROJECT_KEY", secret=True),
    Setting("MOSS_BASE_URL", default="https://service.usemoss.dev"),
)
NESSIE = (
    Setting("NESSIE_API_KEY", secret=True),
    Setting("NESSIE_BASE_URL", default="https://prod-api.nessieisreal.com"),
)

SETTINGS = (*APIFY, *BRIGHTDATA, *CARTESIA, *MOSS, *NESSIE)
