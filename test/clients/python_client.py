"""Drives a server with the Python SDK, and prints what it saw. Arguments: transport, mode, then a URL or a command."""

import asyncio
import json
import os
import sys

from mcp import Client, StdioServerParameters, types
from mcp.client.sse import sse_client


async def main(over, mode, target, *arguments):
    if over == "stdio":
        target = StdioServerParameters(command=target, args=list(arguments), env=dict(os.environ))
    elif over == "sse":
        target = sse_client(target)

    async def allow(context, params):
        return types.ElicitResult(action="accept", content={"answer": "once"})

    async with Client(target, mode=mode, elicitation_callback=allow) as client:
        tools = [tool.name for tool in (await client.list_tools()).tools]
        await client.call_tool("file_edit", {"path": "a.txt", "old_string": "old", "new_string": "nieuw é"})
        secret = await client.call_tool("file_read", {"path": ".env"})
        missing = await client.call_tool("file_read", {"path": "none"})
        seen = {"revision": client.protocol_version, "tools": tools, "secret": secret.structured_content["content"]}
        print(json.dumps({**seen, "failed": missing.is_error}))


asyncio.run(main(*sys.argv[1:]))
