"""Thin adapters that put an Interceptor into an ASGI server, a LangChain agent or an MCP client."""
