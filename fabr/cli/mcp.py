"""The command that serves Fabr to another agent."""

from functools import cache

import typer

from fabr.cli.common import workspace_here

commands = typer.Typer()


@commands.command()
def mcp() -> None:
    """Serve this workspace to another agent, by MCP on standard input and output. Every plan still waits for you."""
    from fabr.mcp_server.server import server_for  # The SDK is slow to import.

    # It starts even outside a workspace, because a client shows a tool's error but not why a server ended.
    server_for(cache(workspace_here)).run("stdio")
