"""Which connector searches the web, and which fetches its pages. Where Bright Data is set up, it does both."""

from contextlib import suppress
from dataclasses import replace

from fabr.connectors import anthropic_search, brightdata, direct, download
from fabr.connectors.connector import Access, Connector
from fabr.core.errors import Refused
from fabr.home.home import Home
from fabr.system.routes import Router

BRIGHT_DATA_SEARCH = replace(brightdata.CONNECTOR, acts=(brightdata.WebSearch,))
BRIGHT_DATA_PAGES = replace(brightdata.CONNECTOR, capability=direct.CONNECTOR.capability, acts=(brightdata.FetchPage,))


def chosen(home: Home) -> list[Connector]:
    """One that a setting names is listed even if it lacks its keys, because no other may stand in for it."""
    settings, found = home.settings, []
    has_bright_data = not brightdata.CONNECTOR.missing(home.credentials)
    if settings.search_model and (settings.web_search == "anthropic" or not (settings.web_search or has_bright_data)):
        found.append(anthropic_search.CONNECTOR)
    elif settings.web_search in (None, "brightdata"):
        found.append(BRIGHT_DATA_SEARCH)
    fetcher = settings.fetch_page or ("brightdata" if has_bright_data else "direct")
    return [*found, BRIGHT_DATA_PAGES if fetcher == "brightdata" else direct.CONNECTOR]


def is_named_private(url: object, access: Access) -> bool:
    with suppress(Refused):
        return Router(access.private_hosts).may_be_private(download.parsed(str(url))[1])
    return False
