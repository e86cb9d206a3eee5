"""A template ready to run: its prefilter mask and, compiled at first need, its regex."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple, Protocol

from ..model import Span
from .anchors import Anchors
from .engines import Found, PcreEngine, RegexEngine, Unsupported
from .prefilter import Need, Prefilter
from .regexes import RegexWriter
from .schema import Node
from .syntax import Tree
from .vocabulary import Vocabulary, blamed_on, read_tree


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

    def __init__(self, vocabulary: Vocabulary, custom_files: Collection[str]) -> None:
        self.vocabulary = vocabulary
        self.anchors = Anchors(vocabulary)
        self.writer, self.compact_writer = RegexWriter(vocabulary), RegexWriter(vocabulary, compact=True)
        self.prefilter = Prefilter(vocabulary.spelling)
        self.custom_files = custom_files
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


class Template:
    def __init__(self, compiler: Compiler, node: Node, shape: str) -> None:
        self._compiler, self.node, self._shape = compiler, node, shape
        self.needs: list[Need] = []
        self.mask = 0

    @property
    def tree(self) -> Tree:
        return read_tree(self.node)

    @cached_property
    def on_regex(self) -> RegexEngine:
        with blamed_on(self.node):
            return RegexEngine(self._compiler.writer.source(self.tree, self._shape))

    @cached_property
    def engine(self) -> RegexEngine | PcreEngine:
        if self.node.file not in self._compiler.custom_files:
            with blamed_on(self.node), suppress(Unsupported):
                return PcreEngine(self._compiler.compact_writer.source(self.tree, self._shape))
        return self.on_regex

    def compile(self) -> set[str]:
        return {name.partition("__")[0] for name, _ in self.engine.groups}

    def search(self, text: str, start: int = 0) -> Found | None:
        try:
            try:
                return self.engine.search(text, start)
            except Unsupported:
                return self.on_regex.search(text, start)
        except TimeoutError:
            raise PatternTimeout(self.node.where) from None

    def spans(self, text: str) -> Iterator[Span]:
        position = 0
        while position < len(text) and (found := self.search(text, position)):
            yield found.span
            position = max(found.span[1], found.span[0] + 1)

    def first(self, text: str, start: int) -> RawMatch | None:
        if (found := self.search(text, start)) is None:
            return None
        named = ((name.split("__"), span) for name, span in found.groups)
        return RawMatch(found.span, [(parts[0], parts[1], span) for parts, span in named])
