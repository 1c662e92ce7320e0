"""Puts a lawn mower in the built-in shop's cart through the official Python MCP client.

Usage: mcp_client.py SHOP_URL PASSO_COMMAND...
"""

import asyncio
import os
import sys

from mcp import ClientSession, StdioServerParameters
from mcp.client.stdio import stdio_client


async def use(session: ClientSession, tool: str, **arguments: object) -> str:
    result = await session.call_tool(tool, arguments)
    text = str(result.content[0].text)
    if result.is_error:
        raise RuntimeError(text)
    return text


async def act(
    session: ClientSession, verb: str, label: str, near: str = "", **rest: object
) -> None:
    table = await use(session, "look", goal=f"{label} {near}")
    rows = [line.split("|") for line in table.splitlines()[2:]]
    row = next(row for row in rows if row[2].startswith(label) and near in row[6])
    print(await use(session, "act", verb=verb, id=int(row[0]), **rest))


async def main(shop: str, command: str, *args: str) -> None:
    server = StdioServerParameters(command=command, args=list(args), env=dict(os.environ))
    async with stdio_client(server) as streams, ClientSession(*streams) as session:
        await session.initialize()
        print(await use(session, "act", verb="open", value=shop))
        await act(session, "type", "Search products", value="lawn mower", submit=True)
        await act(session, "click", "Add to cart", "Meadow 42")
        print(await use(session, "act", verb="dismiss"))
        await act(session, "click", "View cart")


asyncio.run(main(*sys.argv[1:]))
