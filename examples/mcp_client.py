"""Starts `noteret mcp` and calls it as a model would. Needs the mcp extra."""

import asyncio
import json
import sys
from tempfile import TemporaryDirectory

from mcp import Client, StdioServerParameters


async def main(store):
    arguments = ["-m", "noteret", "mcp", "--store", store, "--user", "anna"]
    async with Client(StdioServerParameters(command=sys.executable, args=arguments)) as client:
        print("Tools:", ", ".join(tool.name for tool in (await client.list_tools()).tools))
        result = await client.call_tool("process_message", {"text": "I'm allergic to shellfish"})
        print(json.loads(result.content[0].text)["reply"])
        result = await client.call_tool("get_context", {"query": "What should I cook tonight?"})
        print(result.content[0].text)


if __name__ == "__main__":
    with TemporaryDirectory() as store:
        asyncio.run(main(store))
