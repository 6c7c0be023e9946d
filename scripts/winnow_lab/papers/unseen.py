"""What a paper's model does on articles from publishers that it has never seen."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from winnow.model.bundle import Bundle
from winnow.model.manifest import RELIABLE, UNRELIABLE
from winnow_lab.datasets.duplicates import repeats
from winnow_lab.datasets.loading import read_dataset
from winnow_lab.evaluation.metrics import news_ranking, share
from winnow_lab.evaluation.scoring import score
from winnow_lab.example import Example
from winnow_lab.papers.run import Run
from winnow_lab.papers.table import PaperTable, percent


def on_unseen_publishers(
    run: Run, models: Mapping[str, tuple[Bundle, float]], trained_on: Sequence[Example]
) -> Iterator[PaperTable]:
    """`models` come with their accuracy on their own data."""
    if not (run.unseen and models):
        return
    examples = run.sample(read_dataset([run.unseen], classes=(RELIABLE, UNRELIABLE)).examples)
    repeated = repeats([each.article.text for each in examples], [each.article.text for each in trained_on])
    examples = [example for example, repeat in zip(examples, repeated, strict=True) if not repeat]
    labels = np.array([example.label for example in examples])
    rows = []
    models = {**models, "The shipped model": (Bundle.load(), np.nan)} if examples else {}
    for name, (bundle, own) in models.items():
        scored = score(bundle, [example.article for example in examples], run.jobs)
        ranking = news_ranking(labels, scored.probabilities, scored.classes)
        accused = (share(scored.verdicts == UNRELIABLE, labels == label) for label in (UNRELIABLE, RELIABLE))
        rows.append([name, percent(own), f"{ranking.auc():.3f}", *map(percent, (ranking.caught(), *accused))])
    yield PaperTable(
        "On unseen publishers",
        ["Model", "Own accuracy", "AUC", "Caught at 2%", "Unreliable flagged", "Reliable flagged"],
        rows,
        f"{len(examples):,} reliable and unreliable articles of {run.unseen.name}, after dropping "
        f"{repeated.sum():,} that nearly repeat a training row. “Caught at 2%” is the share of unreliable "
        "articles flagged when 2% of reliable ones are; the last two columns use each model's own "
        "thresholds.",
    )
