from .common import ExcludeOption, LanguageOption, PatternsOption, StoreOption, TimezoneOption, UserOption, open_memory


def mcp(
    store: StoreOption = None,
    user: UserOption = None,
    patterns: PatternsOption = None,
    language: LanguageOption = "en",
    timezone: TimezoneOption = "UTC",
    exclude: ExcludeOption = None,
) -> None:
    """Serve one user's memory to an MCP client over standard input and output.

    Example: noteret mcp --store data --user anna
    """
    from ..adapters.mcp import serve

    with open_memory(store, patterns, language, timezone, exclude) as memory:
        serve(memory, user)
