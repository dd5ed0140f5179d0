"""The built-in connectors."""

from fabr.connectors import apify, brightdata, cartesia, moss, nessie

CONNECTORS = (apify.CONNECTOR, brightdata.CONNECTOR, cartesia.CONNECTOR, moss.CONNECTOR, nessie.CONNECTOR)
