"""Every connector."""

from importlib import import_module

from fabr.connectors.connector import Connector

_MODULES = ("apify", "brightdata", "cartesia", "moss", "nessie")

CONNECTORS: tuple[Connector, ...] = tuple(import_module(f"fabr.connectors.{name}").CONNECTOR for name in _MODULES)
