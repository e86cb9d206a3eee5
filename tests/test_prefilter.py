"""The prefilter may let too much through, but must never hold back a template that would match."""

import pytest

from noteret.evaluation.examples import examples_of
from noteret.matching.library import load_library
from noteret.matching.prefilter import digits_in_a_row
from noteret.matching.reading import Reading
from noteret.matching.regex_needs import regex_needs
from noteret.matching.template import Template

LIBRARY = load_library()


@pytest.mark.parametrize("code", LIBRARY.profiles)
def test_no_template_that_matches_is_held_back(code):
    language = LIBRARY.language(code)
    templates = [pattern for rule in language.rules for pattern in rule.tests.match if isinstance(pattern, Template)]
    templates += [template for cue in language.cues for template in cue.match]
    matched = 0
    for example in [example for rule in language.rules for example in examples_of(rule)][::4]:
        reading = Reading(example.text, language)
        for template in templates:
            if next(reading.each_match(template, reading.whole, 1), None):
                assert reading.possible([template], reading.whole), f"{template.node.where}: {example.text}"
                matched += 1
    assert matched > 50


@pytest.mark.parametrize(
    ("source", "needs"),
    [
        (r"\d{4}x", [{digits_in_a_row(4)}]),
        (r"[,:]\s*\?", [{",", ":"}, {"?"}]),
        (r"(?:,|;)+", [{",", ";"}]),
        (r",?\d*(?:;)?(?!-)(?<!=)[^,].[a,][!-~]", []),
        (r",|a", []),
        (r"(?x) a # b", []),
    ],
)
def test_what_a_raw_regex_plainly_needs(source, needs):
    either = LIBRARY.language("en")._compiler.anchors.either
    assert regex_needs(source, either) == needs
