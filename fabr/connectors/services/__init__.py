"""The MCP servers and HTTP APIs that the person has added as sources."""
