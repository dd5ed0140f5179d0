"""Fabr as an MCP server, through which another agent hands it work."""
