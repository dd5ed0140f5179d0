"""The server: which tools it has, whom each call acts for, and how a failure reaches the caller."""

from collections.abc import Awaitable, Callable
from importlib.metadata import version
from typing import Any

from mcp.server.mcpserver import Context, MCPServer
from mcp.server.mcpserver.exceptions import UnexpectedToolError
from mcp.types import CallToolResult, InputRequiredResult, TextContent, ToolAnnotations

from fabr.client import engine_control
from fabr.mcp_server.tools import Tools
from fabr.system.failures import explanation
from fabr.workspace.workspace import Workspace

_INSTRUCTIONS = (
    "Fabr plans, does and checks todos on the person's files, with undo. Use `add`, then `run`. Every plan waits for "
    "the person, so tell them what a result's `next` says. Never approve or grant for them, by any means."
)
_READS = ToolAnnotations(read_only_hint=True, open_world_hint=False)
_ADDS = ToolAnnotations(read_only_hint=False, destructive_hint=False, idempotent_hint=False, open_world_hint=False)
# These send files to the person's model, and cost money.
_USES_MODEL = _ADDS.model_copy(update={"open_world_hint": True})
_ENDS_APPROVAL = _USES_MODEL.model_copy(update={"destructive_hint": True})


class _Server(MCPServer):
    async def call_tool(
        self, name: str, arguments: dict[str, Any], context: Context[Any, Any] | None = None
    ) -> CallToolResult | InputRequiredResult:
        """Every call passes here, so no tool can act as the person."""
        known = context.session.client_params if context else None
        engine_control.act_for_client(known.client_info.name if known else "")
        try:
            return await super().call_tool(name, arguments, context)
        except UnexpectedToolError as wrapped:
            if not (error := explanation(wrapped.__cause__)):
                raise
        return CallToolResult(content=[TextContent(type="text", text=str(error))], is_error=True)


def server_for(open_workspace: Callable[[], Workspace]) -> MCPServer:
    server = _Server("fabr", instructions=_INSTRUCTIONS, version=version("fabr"), log_level="WARNING")
    tools = Tools(open_workspace)
    offered: dict[str, tuple[Callable[..., Awaitable[object]], ToolAnnotations]] = {
        "add": (tools.add, _ADDS),
        "list": (tools.list_todos, _READS),
        "run": (tools.run, _USES_MODEL),
        "show": (tools.show, _READS),
        "ask": (tools.ask, _USES_MODEL),
        "reply": (tools.reply, _ENDS_APPROVAL),
        "diff": (tools.diff, _READS),
    }
    for name, (tool, annotations) in offered.items():
        server.add_tool(tool, name, annotations=annotations)
    return server
