"""Every connector."""

from fabr.connectors.connector import Connector

CONNECTORS: tuple[Connector, ...] = ()
