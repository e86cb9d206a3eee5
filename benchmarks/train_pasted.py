"""Trains each language's classifier for pasted text, and writes it to `patterns/<language>/pasted.yaml`.

    pip install scikit-learn
    python benchmarks/train_pasted.py

It learns from `benchmarks/pasted/`, the bundled corpus and the rules' examples. The threshold comes from
cross-validation, in which each file is scored by a model that has not seen it.
"""

from __future__ import annotations

import json
import math
import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold

from noteret.evaluation.examples import examples_of
from noteret.matching.classifiers import features, score, size_of
from noteret.matching.hits import statement_spans
from noteret.matching.library import load_library
from noteret.stages.detect import detect
from noteret.turn import Options, Turn

BENCHMARKS = Path(__file__).parent
SHARE_OF_MEMORIES_TO_LOSE = 0.004
SPARED_KINDS = ("forget", "workflow")
LEAST_MESSAGES = 3
LEAST_WEIGHT = 0.35
HEADER = """\
# Written by benchmarks/train_pasted.py. Do not edit.
language: {language}
classifiers:
  pasted:
    means: quoted
    except_kinds: [{spared}]
    above: {threshold:.2f}
    weights: |
"""


class Example(NamedTuple):
    features: set[str]
    pasted: bool
    memories: int
    """How many the corpus expects of it."""
    file: Path

    @property
    def label(self) -> str:
        return "pasted messages" if self.pasted else "messages with a memory" if self.memories else "own look-alikes"

    @property
    def cost_of_error(self) -> int:
        """Users who say much about themselves are the likeliest to be taken for pasted text, and lose the most."""
        return 3 if self.pasted else 1 if self.memories == 1 else 5


def read_cases(language: str) -> Iterator[tuple[Path, dict[str, Any]]]:
    for folder in ("corpus", "pasted"):
        for file in sorted(BENCHMARKS.glob(f"{folder}/{language}*.jsonl")):
            yield from ((file, json.loads(line)) for line in file.read_text("utf-8").splitlines())
    for rule in load_library().language(language).rules:
        texts = [example.text for example in examples_of(rule) if not example.counter]
        yield from ((Path(rule.node.file), {"text": text, "expect": [rule.kind]}) for text in texts)


def read_examples(language: str, spaced: bool) -> Iterator[Example]:
    """Messages that hold nothing and are not pasted are left out, since refusing them would do no harm."""
    for file, case in read_cases(language):
        memories = len(case.get("expect", ()))
        pasted = case.get("pasted", "quoted" in case.get("tags", ()) and not memories)
        if pasted or memories or "pasted" in case:
            detect(turn := Turn(Options(load_library()), case["text"], datetime.now(UTC), case.get("previous")))
            hits = [item.hit for item in turn.items if item.hit and item.candidate.kind not in SPARED_KINDS]
            yield Example(features(turn.text, statement_spans(hits), spaced), pasted, memories, file)


def train(examples: list[Example]) -> dict[str, float]:
    """Logistic regression, with each feature scaled by how much commoner it is in one class than in the other."""
    pasted, own = (Counter(n for e in examples if e.pasted is side for n in e.features) for side in (True, False))
    common = [name for name, count in (pasted + own).items() if count >= LEAST_MESSAGES]
    prior = sum(own[name] + 1 for name in common) / sum(pasted[name] + 1 for name in common)
    scale = {name: abs(math.log(prior * (pasted[name] + 1) / (own[name] + 1))) for name in common}
    rows = [{name: scale[name] / size_of(e.features) for name in e.features if name in scale} for e in examples]
    vectorizer, model = DictVectorizer(), LogisticRegression(C=10, max_iter=1000)
    model.fit(vectorizer.fit_transform(rows), [e.pasted for e in examples], [e.cost_of_error for e in examples])
    weights = {name: scale[name] * float(w) for name, w in zip(vectorizer.feature_names_, model.coef_[0], strict=True)}
    return {name: round(weight, 1) for name, weight in weights.items() if abs(weight) >= LEAST_WEIGHT}


def unseen_scores(examples: list[Example]) -> list[tuple[float, Example]]:
    scores = []
    for seen, unseen in GroupKFold(10).split(examples, groups=[str(example.file) for example in examples]):
        weights = train([examples[index] for index in seen])
        scores += [(score(weights, examples[index].features), examples[index]) for index in unseen]
    return scores


def as_yaml(language: str, threshold: float, weights: dict[str, float]) -> str:
    by_weight = defaultdict(list)
    for name, weight in sorted(weights.items()):
        by_weight[weight].append(name)
    lines = [
        f"      {weight} {line}\n"
        for weight, names in sorted(by_weight.items(), reverse=True)
        for line in textwrap.wrap(" ".join(names), 108, break_long_words=False, break_on_hyphens=False)
    ]
    return HEADER.format(language=language, spared=", ".join(SPARED_KINDS), threshold=threshold) + "".join(lines)


def main() -> None:
    for language, profile in load_library().profiles.items():
        examples = list(read_examples(language, profile.spelling.spaced))
        scores = unseen_scores(examples)
        own = sorted(value for value, example in scores for _ in range(example.memories))
        threshold = own[-1 - int(len(own) * SHARE_OF_MEMORIES_TO_LOSE)]
        refused = Counter(example.label for value, example in scores if value > threshold)
        file = BENCHMARKS.parent / "patterns" / language / "pasted.yaml"
        file.write_text(as_yaml(language, threshold, train(examples)), "utf-8")
        for label, count in sorted(Counter(example.label for example in examples).items()):
            print(f"{language}: refuses {refused[label]} of {count} unseen {label}")


if __name__ == "__main__":
    main()
