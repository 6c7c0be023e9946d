from dataclasses import replace

import numpy as np
import pytest

from support import corpus
from winnow.article import Article
from winnow.errors import WinnowError
from winnow.text.document import analyse
from winnow_lab.example import NOT_NEWS, Example
from winnow_lab.training.corpus import Corpus
from winnow_lab.training.headlines import even_headlines
from winnow_lab.training.jobs import Jobs
from winnow_lab.training.recipe import load_recipe
from winnow_lab.training.thresholds import rates, thresholds
from winnow_lab.training.trainer import train

RECIPE = load_recipe("default")


def test_no_publisher_is_in_two_folds():
    examples = corpus.examples(180)
    folds = Corpus.of(examples, 5, seed=0).fold
    assert len({(each.publisher, fold) for each, fold in zip(examples, folds, strict=True)}) == 18


def test_a_model_that_can_only_learn_publishers_scores_no_better_than_chance():
    """Each site has its own catchphrase and nothing else tells the labels apart."""
    examples = []
    for row, example in enumerate(corpus.examples(240, labels=("reliable",))):
        site = row % 24
        text = f"{example.article.text} " + f"zorb{chr(97 + site)} " * 30
        examples.append(Example(Article(text), ("reliable", "unreliable")[site % 2], f"site{site}.example"))

    def accuracy(examples):
        training = train(examples, RECIPE, jobs=Jobs(workers=1))
        return np.mean(training.learners["words"].argmax(axis=1) == training.corpus.labels)

    assert accuracy(examples) < 0.65
    assert accuracy([replace(example, publisher=None) for example in examples]) > 0.9


def test_thresholds_keep_the_errors_that_the_recipe_allows():
    labels = ("reliable", "unreliable") * 2000
    folds = Corpus.of([Example(Article(""), label) for label in labels], 5, seed=0)
    doubt = 1 / (1 + np.exp(-np.random.default_rng(0).normal(2 * folds.labels - 1, 1.5)))
    probabilities = np.column_stack([1 - doubt, doubt])
    found = rates(probabilities, folds, thresholds(probabilities, folds, RECIPE.caution))
    assert found["reliable"]["unreliable"] == pytest.approx(RECIPE.caution.false_alarms, abs=1e-3)
    assert found["unreliable"]["reliable"] == pytest.approx(RECIPE.caution.missed, abs=1e-3)


def test_every_class_comes_to_lack_as_many_headlines():
    articles = [Article("text", "" if row < 300 else "title") for row in range(2000)]
    evened = even_headlines(articles, np.arange(2000) // 1000, seed=0)
    assert evened[:1000] == articles[:1000]
    assert sum(not each.title for each in evened[1000:]) == pytest.approx(300, abs=50)


def test_rows_labelled_not_news_teach_a_gate_instead_of_a_class():
    news = corpus.examples(90)
    shuffled = [" ".join(sorted(example.article.text.split())) for example in news[:30]]
    others = [Example(Article(text), NOT_NEWS) for text in shuffled]
    bundle = train(news + others, RECIPE, jobs=Jobs(workers=1)).bundle
    assert bundle.manifest.classes == corpus.NEWS
    rows = bundle.encode(bundle.measure(analyse(others[0].article)))
    assert bundle.score([rows]).not_news[0] > bundle.manifest.gates.genre.skip


def test_a_misspelt_feature_is_named(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(
        '[inputs.a]\nkind = "linguistic"\nwithout = ["wrods"]\n'
        '[learners.a]\ninputs = ["a"]\nalgorithm = "logistic"'
    )
    with pytest.raises(WinnowError, match="wrods"):
        load_recipe(str(path))
