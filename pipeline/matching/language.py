"""One language's patterns, assembled from its YAML files."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from decimal import Decimal

from ..text.numbers import NumberGrammar
from .classifiers import Classifier
from .index_cache import IndexCache
from .kinds import Kind
from .lexicon import Lexicon, read_entries
from .prefilter import Gates, Prefilter
from .profile import Profile
from .rules import RULE_KEYS, Cue, DateForm, Rule, Secret, Subject, Tests, read_gap, read_rule
from .schema import Fields, Node
from .slots import TYPE_KEYS, SlotType
from .template import Compiler, Pattern, Template
from .tokens import TokenPattern
from .vocabulary import Vocabulary

LANGUAGE_KEYS = (
    *("numbers", "macros", "lexicons", "types", "sentence_breaks", "clause_breaks", "no_break"),
    *("subjects", "subject_gap", "cues", "classifiers", "secrets", "dates", "signals", "rules"),
)
_NUMBER_KEYS = ("decimal_mark", "words", "scales", "joiners", "articles", "implied", "currencies")


class Language:
    """Later files add to lists and lexicons, and replace whatever has a name: macros, rules and so on."""

    def __init__(
        self,
        code: str,
        profile: Profile,
        files: Sequence[Fields],
        kinds: Mapping[str, Kind],
        custom_files: Collection[str],
        cache: IndexCache | None = None,
    ) -> None:
        self.code, self.profile, self._files = code, profile, files
        vocabulary = self._vocabulary()
        self.lexicons, self.numbers = vocabulary.lexicons, vocabulary.numbers
        self._compiler = compiler = Compiler(vocabulary, custom_files, cache)
        self.types = {name: SlotType(Fields(), compiler, lexicon) for name, lexicon in self.lexicons.items()}
        self.types |= {name: SlotType(fields, compiler) for name, fields in vocabulary.types.items()}
        self.sentence_breaks = compiler.templates(self._all("sentence_breaks"), compiler.for_every_message)
        self.clause_breaks = compiler.templates(self._all("clause_breaks"), compiler.for_every_message)
        self.no_break = compiler.templates(self._all("no_break"), compiler.for_every_message)
        self.subjects = [Subject.read(node, compiler) for node in self._all("subjects")]
        gaps = [file["subject_gap"] for file in files if "subject_gap" in file]
        self.subject_gap: Template | None = read_gap(gaps[-1], compiler) if gaps else None
        self.cues = [Cue.read(node, kinds, compiler) for node in self._all("cues")]
        spaced = profile.spelling.spaced
        self.classifiers = [Classifier(node, kinds, spaced) for node in self._named("classifiers").values()]
        self.secrets = [Secret.read(node, compiler) for node in self._all("secrets")]
        self.dates = [DateForm.read(node, compiler) for node in self._all("dates")]
        self.signals = {name: Tests.read(node, compiler) for name, node in self._named("signals").items()}
        """Named templates that the code asks for, such as `yes` and `no`."""
        self.rules = list(self._rules(kinds))
        self.statements = Gates(compiler.for_every_message, compiler.anchors.rarity)
        """The rules by what they need of the user's message."""
        self.answers = Gates(compiler.for_details, compiler.anchors.rarity)
        """The rules for answers, by what they need of the assistant's question."""
        for index, rule in enumerate(self.rules):
            for pattern in rule.asked:
                self.answers.add(index, [pattern])
            for pattern in () if rule.asked else rule.tests.match:
                self.statements.add(index, [pattern, *rule.frame])
        self.secret_gates = Gates(compiler.for_every_message, compiler.anchors.rarity)
        for index, secret in enumerate(self.secrets):
            for pattern in () if secret.previous else secret.match:
                self.secret_gates.add(index, [pattern])
        compiler.for_every_message.scan("")

    def compile(self, files: Collection[str] | None = None) -> None:
        """Compiles all that is lazy, or only what the given files hold, which finds any fault that is left."""
        vocabulary = self._compiler.vocabulary
        parts = [
            *vocabulary.macros.values(),
            *(kind["pattern"] for kind in vocabulary.types.values() if "pattern" in kind),
        ]
        for node in parts:
            if files is not None and node.file in files:
                Template(self._compiler, node, "{}").compile()
        for pattern in self._compiler.patterns:
            if files is None or pattern.node.file in files:
                pattern.compile()
        for rule in self.rules:
            if files is not None and rule.node.file not in files:
                continue
            tests = (rule.tests, *rule.contexts.values())
            patterns = [*rule.frame, *(pattern for test in tests for pattern in (*test.match, *test.optional))]
            captured = {slot for pattern in patterns for slot in pattern.compile() if not slot.startswith("_")}
            if unknown := captured - set(rule.kind.slots):
                rule.node.fail(f"{rule.kind.name} has no slot {min(unknown)!r}; it has {', '.join(rule.kind.slots)}")
        for classifier in self.classifiers:
            classifier.objection("", ())  # Reads its weights.
        self._compiler.for_details.scan("")
        self._compiler.anchors.forget()

    def _all(self, key: str) -> tuple[Node, ...]:
        return tuple(node for file in self._files for node in file.list(key))

    def _named(self, key: str) -> dict[str, Node]:
        return {name: node for file in self._files for name, node in file.mapping(key).items()}

    def _vocabulary(self) -> Vocabulary:
        vocabulary = Vocabulary(self.profile.spelling, self._numbers(), self.profile.common_words)
        vocabulary.macros = self._named("macros")
        for file in self._files:
            for name, node in file.mapping("lexicons").items():
                vocabulary.lexicons.setdefault(name, Lexicon(self.profile.spelling)).extend(node)
        types = self._named("types")
        for name, node in types.items():
            fields, seen = node.mapping(TYPE_KEYS), {name}
            while like := fields.pop("like", None):
                if like.choice(types, "type") in seen:
                    like.fail("the type is like itself")
                seen.add(like.text())
                fields = Fields(types[like.text()].mapping(TYPE_KEYS) | fields)
            vocabulary.types[name] = fields
        return vocabulary

    def _numbers(self) -> NumberGrammar:
        def values(fields: Fields, key: str) -> dict[str, Decimal]:
            return {word.lower(): node.number() for word, node in fields.mapping(key).items()}

        numbers = NumberGrammar(spaced=self.profile.spelling.spaced)
        for file in self._files:
            fields = file.mapping("numbers", _NUMBER_KEYS)
            numbers.decimal_mark = fields.choice("decimal_mark", (".", ","), numbers.decimal_mark)
            numbers.words |= values(fields, "words")
            numbers.scales |= values(fields, "scales")
            numbers.articles += fields.texts("articles")
            numbers.joiners += fields.texts("joiners")
            for scale, unit in fields.mapping("implied", numbers.scales).items():
                numbers.implied[numbers.scales[scale]] = numbers.scales[unit.choice(numbers.scales, "scale")]
            for code, forms in fields.mapping("currencies").items():
                numbers.currencies |= {form.lower(): "" if code == "none" else code for form in read_entries(forms)}
        return numbers

    def _rules(self, kinds: Mapping[str, Kind]) -> Iterator[Rule]:
        def tokens(node: Node, prefilter: Prefilter) -> Pattern:
            return TokenPattern(self._compiler, prefilter, node, self.code, self.profile.token_regex)

        latest: dict[str, tuple[Node, Fields, bool]] = {}
        for file in self._files:
            for node in file.list("rules"):
                fields = node.mapping(RULE_KEYS, required=["id"])
                if (earlier := latest.get(fields.text("id"))) and earlier[0].file == node.file:
                    node.fail(f"the id {fields.text('id')!r} is already used on {earlier[0].where}")
                latest[fields.text("id")] = node, fields, "language" not in file
        for node, fields, shared in latest.values():
            if fields.flag("enabled", True):
                yield read_rule(node, kinds, self._compiler, tokens, shared)
