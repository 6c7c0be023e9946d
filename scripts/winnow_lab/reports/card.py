"""The model card that travels in a bundle. It holds no date or path, so that one seed gives one bundle."""

import re
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from winnow.model.manifest import UNSURE
from winnow.terminal import plain
from winnow_lab.audit.flaw import Flaw
from winnow_lab.datasets.dataset import FILE, Dataset
from winnow_lab.reports.training import data_table, folds_sentence, scores_caveat, scores_table
from winnow_lab.reports.wording import FIGURES, Table, rates_table
from winnow_lab.training.recipe import Recipe
from winnow_lab.training.trainer import Training


def model_card(
    training: Training, recipe: Recipe, dataset: Dataset, flaws: Sequence[Flaw], notes: str = ""
) -> str:
    """`notes` is Markdown from the model's maker: credit for the data, and limits that they know of."""
    manifest = training.bundle.manifest
    scope, scores = manifest.scope, scores_table(training)
    files = dict.fromkeys(Path(example.columns.get(FILE, "")).resolve().name for example in dataset.examples)
    learners = [[name, each.algorithm, ", ".join(each.inputs)] for name, each in recipe.learners.items()]
    meanings = [f"- {each.name}: {each.meaning}" for each in FIGURES.values() if each.name in scores.header]
    blocks = [
        f"# Model card: {_text(manifest.name)}",
        f"A Winnow model that sorts texts into {_text(', '.join(manifest.classes))} by how they are written. "
        "It does not check facts: a falsehood in sober prose passes, and an unusual honest text may not. Use "
        "it to decide what to look at more closely, never as the ground for removing a text or accusing its "
        "writer.",
        "## Training data",
        f"From {_text(', '.join(files))}.",
        _table(data_table(dataset.examples)),
        "\n".join(f"- {count:,} skipped: {_text(reason)}" for reason, count in dataset.skipped.most_common()),
        "## Method",
        f"Trained by Winnow {version('winnow-news')} with seed {manifest.provenance['seed']}. "
        f"These learners stand under a meta-learner ({recipe.meta.algorithm}); `manifest.json` has their "
        "settings.",
        _table(Table(["Learner", "Algorithm", "Reads"], learners)),
        f"The fewest words that it judges is {scope.min_words}."
        + (" Of an article with a headline, it judges only that." if scope.headlines else "")
        + (" It skips texts that are not in English." if scope.english else "")
        + (" It skips texts that do not read like news." if scope.genre else ""),
        "## Scores",
        f"{folds_sentence(training)}." + (f" **{caveat}**" if (caveat := scores_caveat(training)) else ""),
        _table(scores),
        "\n".join(meanings),
        "The share of each label that got each verdict, in the same folds, which also set the thresholds"
        + (". Large publishers are weighed down:" if manifest.grouped else ":"),
        _table(rates_table(manifest.rates, (*manifest.classes, UNSURE))),
        "## Audit of the data",
        "\n".join(f"- {_text(flaw.message)}" for flaw in flaws if _shareable(flaw))
        or "It found no giveaway terms, repeated articles or other shortcuts.",
        notes.strip(),
    ]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _shareable(flaw: Flaw) -> bool:
    """This kind may name a site that someone flagged, and the table of data says as much."""
    return flaw.kind != "few-publishers"


def _table(table: Table) -> str:
    header, *rows = ([_text(cell) for cell in row] for row in (table.header, *table.rows))
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows))


def _text(text: str) -> str:
    return re.sub(r"[\\`*\[\]<>|&]|\b_|_\b", r"\\\g<0>", plain(text))
