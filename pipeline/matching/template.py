"""A template ready to run: its prefilter mask and, compiled at first need, its regex."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple, Protocol

import regex

from ..model import Span
from .anchors import Anchors
from .prefilter import Need, Prefilter
from .regexes import RegexWriter
from .schema import Node
from .syntax import Tree
from .vocabulary import Vocabulary, blamed_on, read_tree

TIMEOUT_SECONDS = 0.5


class PatternTimeout(Exception):
    """A regex ran too long. The argument is its file and line."""


class RawMatch(NamedTuple):
    span: Span
    slots: list[tuple[str, str, Span]]
    """Name, type and span of each captured slot."""


class Pattern(Protocol):
    """What a rule needs of a template or of a spaCy token pattern."""

    node: Node
    mask: int
    needs: list[Need]

    def first(self, text: str, start: int) -> RawMatch | None: ...

    def compile(self) -> set[str]:
        """Does all that is lazy, and returns the names of the slots."""


class Compiler:
    """Makes one language's templates."""

    def __init__(self, vocabulary: Vocabulary, *, timed: bool) -> None:
        self.vocabulary = vocabulary
        self.anchors = Anchors(vocabulary)
        self.writer = RegexWriter(vocabulary)
        self.prefilter = Prefilter(vocabulary.spelling)
        self.timeout = TIMEOUT_SECONDS if timed else None
        self.patterns: list[Pattern] = []

    def template(self, node: Node, *, filtered: bool = True, shape: str = "{}") -> Template:
        """`shape` wraps the regex, for example to anchor it."""
        template = Template(self, node, shape)
        if filtered:
            with blamed_on(node):
                template.needs = self.anchors.needs(template.tree)
            template.mask = self.prefilter.register(template.needs)
        self.patterns.append(template)
        return template

    def templates(self, nodes: tuple[Node, ...]) -> tuple[Template, ...]:
        return tuple(map(self.template, nodes))


@lru_cache(maxsize=8192)
def _compiled(source: str) -> regex.Pattern[str]:
    return regex.compile(source, regex.IGNORECASE | regex.DOTALL | regex.V0, cache_pattern=False)


class Template:
    def __init__(self, compiler: Compiler, node: Node, shape: str) -> None:
        self._compiler, self.node, self._shape = compiler, node, shape
        self._timeout = compiler.timeout
        self.needs: list[Need] = []
        self.mask = 0

    @property
    def tree(self) -> Tree:
        return read_tree(self.node)

    @cached_property
    def _regex(self) -> regex.Pattern[str]:
        with blamed_on(self.node):
            try:
                return _compiled(self._shape.format(self._compiler.writer.source(self.tree)))
            except Exception as error:  # The regex parser raises more than its own error on odd input.
                if isinstance(error, ValueError | RecursionError):
                    raise
                raise ValueError(f"bad regex: {getattr(error, 'msg', error)}") from None

    @cached_property
    def _groups(self) -> list[tuple[str, str, int]]:
        named = ((name.partition("__"), index) for name, index in self._regex.groupindex.items())
        return [(slot, type_name, index) for (slot, found, type_name), index in named if found]

    def compile(self) -> set[str]:
        return {slot for slot, _, _ in self._groups}

    def search(self, text: str, start: int = 0) -> regex.Match[str] | None:
        try:
            return self._regex.search(text, start, timeout=self._timeout)
        except TimeoutError:
            raise PatternTimeout(self.node.where) from None

    def spans(self, text: str) -> Iterator[Span]:
        try:
            for found in self._regex.finditer(text, timeout=self._timeout):
                yield found.span()
        except TimeoutError:
            raise PatternTimeout(self.node.where) from None

    def first(self, text: str, start: int) -> RawMatch | None:
        if (found := self.search(text, start)) is None:
            return None
        slots = [(slot, type_name, found.span(i)) for slot, type_name, i in self._groups if found.start(i) >= 0]
        return RawMatch(found.span(), slots)
