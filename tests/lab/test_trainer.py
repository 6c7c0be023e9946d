import random
from dataclasses import replace

import numpy as np
import pytest

from support import corpus
from winnow.article import Article
from winnow.errors import WinnowError
from winnow.model.verdict import decide
from winnow.text.document import analyse
from winnow_lab.evaluation.scoring import score
from winnow_lab.example import NOT_NEWS, Example
from winnow_lab.reports.training import scores_caveat
from winnow_lab.training.corpus import Corpus
from winnow_lab.training.excerpts import excerpts
from winnow_lab.training.headlines import even_headlines
from winnow_lab.training.jobs import Jobs
from winnow_lab.training.recipe import Recipe, load_recipe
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
    chosen = thresholds(probabilities, folds, RECIPE.caution)
    verdicts = [decide(dict(zip(folds.classes, row, strict=True)), chosen) for row in probabilities]
    found = rates(np.array(verdicts), folds)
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
    assert bundle.score([rows]).not_news[0] > bundle.manifest.scope.genre.skip


def test_a_misspelt_feature_is_named(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(
        '[inputs.a]\nkind = "linguistic"\nwithout = ["wrods"]\n'
        '[learners.a]\ninputs = ["a"]\nalgorithm = "logistic"'
    )
    with pytest.raises(WinnowError, match="wrods"):
        load_recipe(str(path))


def test_copies_of_a_text_and_its_excerpts_share_a_fold():
    examples = [replace(example, publisher=None) for example in corpus.examples(30)] * 3
    folds = Corpus.of(examples, 5, seed=0)
    assert len(set(folds.fold)) == 5 and (folds.fold.reshape(3, 30) == folds.fold[:30]).all()
    assert folds.with_copies([7, 2], 0.3).fold[90:].tolist() == folds.fold[[7, 2]].tolist()


def test_copies_of_unknown_origin_share_a_fold_among_known_publishers_too():
    copies = [replace(example, publisher=None) for example in corpus.examples(12, seed=1)] * 3
    folds = Corpus.of([*copies, *corpus.examples(90)], 5, seed=0)
    assert folds.grouped and (folds.fold[:36].reshape(3, 12) == folds.fold[:12]).all()


def test_an_excerpt_is_a_short_run_of_its_article():
    articles = [example.article for example in corpus.examples(30, sentences=60)]
    cut = excerpts([*articles, Article("Too short to cut. Really.")], seed=0)
    assert list(cut) == list(range(30))
    for row, excerpt in cut.items():
        assert (
            excerpt.text in articles[row].text.replace("\n", " ") and 100 <= len(excerpt.text.split()) < 260
        )
    assert {bool(excerpt.title) for excerpt in cut.values()} == {True, False}


@pytest.mark.parametrize("seed", range(3))
def test_labels_that_mean_nothing_give_a_warning_and_no_inverted_model(seed):
    draw = random.Random(seed)
    examples = [
        Example(each.article, draw.choice(("reliable", "unreliable")))
        for each in corpus.examples(80, seed=seed)
    ]
    training = train(examples, RECIPE, jobs=Jobs(workers=1))
    scored = score(training.bundle, [example.article for example in examples], Jobs(workers=1))
    assert "no better than chance" in scores_caveat(training)
    assert np.mean(scored.verdicts[training.corpus.labels == 0] == "unreliable") < 0.2


def test_selected_features_also_serve_rows_that_they_were_not_chosen_on():
    recipe = Recipe(
        name="selected",
        excerpts=True,
        inputs={"style": {"kind": "linguistic", "max_correlation": 0.7}},
        learners={"style": {"inputs": ["style"], "algorithm": "logistic"}},
    )
    training = train(corpus.examples(60), recipe, jobs=Jobs(workers=1))
    assert np.mean(training.probabilities.argmax(axis=1) == training.corpus.labels) > 0.9


def test_a_text_that_is_all_quotation_gets_neither_a_warning_nor_the_all_clear():
    examples = corpus.examples(30)
    bundle = train(examples, load_recipe("default")).bundle
    texts = [" ".join(example.article.text.replace('"', "").split()) for example in examples[:3]]
    assert score(bundle, list(map(Article, texts))).verdicts.tolist() == list(corpus.NEWS)
    assert set(score(bundle, [Article(f"He wrote:\n“{text}”") for text in texts]).verdicts) == {"unsure"}
