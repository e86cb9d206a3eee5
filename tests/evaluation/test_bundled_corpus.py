"""The gate against regressions. The patterns were tuned on this corpus, so it says nothing of accuracy."""

from noteret.evaluation import evaluate


def test_every_language_holds_its_precision_and_recall():
    scores = evaluate().by["language"]
    assert scores.keys() >= {"da", "en", "ko"}
    rates = {language: (score.precision or 0, score.recall or 0) for language, score in scores.items()}
    assert all(precision >= 0.97 and recall >= 0.93 for precision, recall in rates.values()), rates
