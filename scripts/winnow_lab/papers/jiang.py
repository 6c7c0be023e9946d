"""Jiang, Li, Haq, Saboor and Ali (2021): nine learners under a random forest."""

from collections.abc import Iterator

import numpy as np

from winnow.model.manifest import RELIABLE
from winnow_lab.evaluation.significance import mcnemar
from winnow_lab.papers.leaks import REUTERS, without_reuters
from winnow_lab.papers.run import STACK, Run, Trial, labels_of
from winnow_lab.papers.sources import ISOT, MCINTIRE, PaperData, present, read_articles
from winnow_lab.papers.table import MEASURES, PaperTable, measures, percent, published
from winnow_lab.papers.unseen import on_unseen_publishers
from winnow_lab.training.recipe import Recipe

DEPARTURES = (
    "The meta-learner is fitted on out-of-fold scores (3 folds). The paper fits it on its learners' "
    "predictions for their own training rows.",
    "The grids are our own, as the paper gives only the winners. They are searched on the training folds. "
    "The forests take the paper's winning settings.",
    "The networks have the paper's layers but read the first 100 content words, not 300. They train for 3 "
    "epochs (the paper gives no number), and the LSTM and GRU read backwards, ending on the headline.",
    "Embeddings are learned from the training rows. With --vectors they start from GloVe or fastText and go "
    "on learning; the paper uses GloVe.",
    "TF is the raw count, and the vocabulary is the 20,000 commonest terms. Stop words are Winnow's, and "
    "each number becomes a placeholder. Rows without text are dropped.",
)
_LEARNERS = ("svm", "logistic", "tree", "neighbours", "forest_tfidf", "forest_tf", "lstm", "cnn", "gru")
_PUBLISHED = {  # Tables 6, 8 and 10. McIntire is the paper's "KDnugget".
    ISOT: (99.63, 99.63, 99.60, 68.65, 99.87, 99.84, 99.74, 99.52, 99.69, 99.94),
    MCINTIRE: (92.42, 92.82, 79.87, 82.56, 91.63, 91.48, 88.95, 89.50, 91.32, 96.05),
}


def reproduce(run: Run) -> Iterator[PaperTable]:
    recipe = run.recipe("jiang")
    trials: dict[str, Trial] = {}
    for source in present(run.data, list(_PUBLISHED)):
        examples = run.sample(read_articles(run.data, source))
        trial = trials[f"Trained on {source.name}"] = run.hold_out(examples, recipe)
        if len(trials) == 1:
            run.save(trial.training, recipe, DEPARTURES)
        yield _learners(source, recipe, trial)
        if source is ISOT:
            mended = run.hold_out(list(map(without_reuters, examples)), recipe)
            trials["Trained on ISOT without “Reuters”"] = mended
            yield _leak(recipe, trial, mended)
    models = {name: (trial.training.bundle, trial.right(STACK).mean()) for name, trial in trials.items()}
    yield from on_unseen_publishers(
        run, models, [row for trial in trials.values() for row in trial.training.examples]
    )


def _learners(source: PaperData, recipe: Recipe, trial: Trial) -> PaperTable:
    labels, paper = labels_of(recipe), dict(zip((*_LEARNERS, STACK), _PUBLISHED[source], strict=True))
    best = max(recipe.learners, key=lambda name: trial.right(name).sum())
    chosen = trial.training.bundle.manifest.provenance["params"]
    rows = []
    for name, label in labels.items():
        grid = recipe.learners[name].grid if name != STACK else {}
        test = mcnemar(trial.right(best), trial.right(name))
        rows.append(
            [
                label + "".join(f", {setting} = {chosen[name][setting]}" for setting in grid),
                published(paper[name], 2),
                *measures(trial.truth, trial.predicted[name], RELIABLE, 2),
                *(("–", "–") if name == best else (f"{test.statistic:.2f}", f"{test.p_value:.3f}")),
            ]
        )
    return PaperTable(
        f"{source.name}, split 80:20",
        ["Learner", "Paper", *MEASURES, "χ²", "p"],
        rows,
        f"{len(trial.training.examples):,} training and {len(trial.truth):,} test rows. “Paper” is its "
        "accuracy. Real news is the positive class. χ² and p are McNemar's test, with continuity "
        f"correction, against the best learner ({labels[best]}).",
    )


def _leak(recipe: Recipe, leaky: Trial, mended: Trial) -> PaperTable:
    def rule(trial: Trial) -> float:
        named = np.array([REUTERS in example.article.text for example in trial.tested_on])
        return float(np.mean(named == (trial.truth == RELIABLE)))

    rows = [
        [label, *(percent(trial.right(name).mean(), 2) for trial in (leaky, mended))]
        for name, label in labels_of(recipe).items()
    ]
    return PaperTable(
        "ISOT with and without its leak",
        ["Accuracy", "With", "Without"],
        [[f"The rule “contains {REUTERS}”", percent(rule(leaky), 2), percent(rule(mended), 2)], *rows],
        "The same split, trained again without the datelines and the word “Reuters”. Every real article is "
        "still from that one agency.",
    )
