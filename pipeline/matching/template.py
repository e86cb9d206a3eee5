"""A template ready to run: its prefilter mask and, compiled at first need, its regex."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from functools import cached_property, partial
from typing import NamedTuple, Protocol

from ..model import Span
from .anchors import Anchors
from .engines import Found, PcreEngine, RegexEngine, Unsupported
from .index_cache import IndexCache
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
    prefilter: Prefilter
    mask: int

    @property
    def needs(self) -> list[Need]: ...

    def first(self, text: str, start: int) -> RawMatch | None: ...

    def compile(self) -> set[str]:
        """Does all that is lazy, and returns the names of the slots."""


class Compiler:
    """Makes one language's templates."""

    def __init__(self, vocabulary: Vocabulary, custom_files: Collection[str], cache: IndexCache | None = None) -> None:
        self.vocabulary = vocabulary
        self.anchors = Anchors(vocabulary)
        self.writer, self.compact_writer = RegexWriter(vocabulary), RegexWriter(vocabulary, compact=True)
        self.for_every_message = Prefilter(vocabulary.spelling, partial(cache.get, "rules") if cache else None)
        self.for_details = Prefilter(vocabulary.spelling, partial(cache.get, "details") if cache else None)
        """For the patterns that run only once a rule has matched or a question was asked. Most processes start
        with a message that needs none of them, so they are indexed apart."""
        self.custom_files = custom_files
        self.patterns: list[Pattern] = []

    def template(self, node: Node, shape: str = "{}") -> Template:
        """A template that is run as it is, unfiltered. `shape` wraps the regex, for example to anchor it."""
        self.patterns.append(template := Template(self, node, shape))
        return template

    def templates(self, nodes: Iterable[Node], prefilter: Prefilter | None = None) -> tuple[Template, ...]:
        made = tuple(map(self.template, nodes))
        for template in made:
            template.prefilter = prefilter or self.for_details
            template.prefilter.patterns.append(template)
        return made


class Template:
    def __init__(self, compiler: Compiler, node: Node, shape: str) -> None:
        self._compiler, self.node, self._shape = compiler, node, shape
        self.prefilter, self.mask = compiler.for_details, 0

    @property
    def needs(self) -> list[Need]:
        with blamed_on(self.node):
            return self._compiler.anchors.needs(self.tree)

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
                return PcreEngine(lambda: self._compiler.compact_writer.source(self.tree, self._shape))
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
