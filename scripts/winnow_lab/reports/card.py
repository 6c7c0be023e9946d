"""The model card that travels in a bundle. It holds no date or path, so that one seed gives one bundle."""

import re
from collections.abc import Sequence
from importlib.metadata import version

from winnow.model.manifest import UNSURE
from winnow.terminal import plain
from winnow_lab.audit.flaw import Flaw
from winnow_lab.datasets.dataset import Dataset
from winnow_lab.reports.training import data_table, folds_sentence, scores_caveat, scores_table
from winnow_lab.reports.wording import FIGURES, TextTable, rates_table
from winnow_lab.training.recipe import Recipe
from winnow_lab.training.trainer import Training


def model_card(training: Training, recipe: Recipe, *more: str) -> str:
    """`more` is further Markdown, such as the audit, or credit for the data."""
    return joined(description(training, recipe), _scores(training), *more)


def joined(*blocks: str) -> str:
    return "\n\n".join(filter(None, map(str.strip, blocks))) + "\n"


def description(training: Training, recipe: Recipe) -> str:
    manifest = training.bundle.manifest
    scope = manifest.scope
    learners = [[name, each.algorithm, ", ".join(each.inputs)] for name, each in recipe.learners.items()]
    return joined(
        f"# Model card: {_text(manifest.name)}",
        f"A Winnow model that sorts texts into {_text(', '.join(manifest.classes))} by how they are written. "
        "It does not check facts: a falsehood in sober prose passes, and an unusual honest text may not. Use "
        "it to decide what to look at more closely, never as the ground for removing a text or accusing its "
        "writer.",
        "## Training data",
        markdown_table(data_table(training.examples)),
        "## Method",
        f"Trained by Winnow {version('winnow-news')} with seed {manifest.provenance['seed']}, on text "
        f"analysis {manifest.analysis}. These learners stand under a meta-learner ({recipe.meta.algorithm}); "
        "`manifest.json` has their settings.",
        markdown_table(TextTable(["Learner", "Algorithm", "Reads"], learners)),
        f"The fewest words that it judges is {scope.min_words}."
        + (" Of an article with a headline, it judges only that." if scope.headlines else "")
        + (" It skips texts that are not in English." if scope.english else "")
        + (" It skips texts that do not read like news." if scope.genre else ""),
    )


def _scores(training: Training) -> str:
    manifest, scores = training.bundle.manifest, scores_table(training)
    meanings = [f"- {each.name}: {each.meaning}" for each in FIGURES.values() if each.name in scores.header]
    return joined(
        "## Scores",
        f"{folds_sentence(training)}." + (f" **{caveat}**" if (caveat := scores_caveat(training)) else ""),
        markdown_table(scores),
        "\n".join(meanings),
        "The share of each label that got each verdict, in the same folds, which also set the thresholds"
        + (". Large publishers are weighed down:" if manifest.grouped else ":"),
        markdown_table(rates_table(manifest.rates, (*manifest.classes, UNSURE))),
    )


def audit_section(dataset: Dataset, flaws: Sequence[Flaw]) -> str:
    return joined(
        "## Audit of the data",
        "\n".join(f"- {_text(flaw.message)}" for flaw in flaws if _shareable(flaw))
        or "It found no giveaway terms, repeated articles or other shortcuts.",
        "\n".join(f"- {count:,} skipped: {_text(reason)}" for reason, count in dataset.skipped.most_common()),
    )


def _shareable(flaw: Flaw) -> bool:
    """This kind may name a site that someone flagged, and the table of data says as much."""
    return flaw.kind != "few-publishers"


def markdown_table(table: TextTable) -> str:
    header, *rows = ([_text(cell) for cell in row] for row in (table.header, *table.rows))
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows))


def _text(text: str) -> str:
    return re.sub(r"[\\`*\[\]<>|&]|\b_|_\b", r"\\\g<0>", plain(text))
