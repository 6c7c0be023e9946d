"""Every figure of the shipped model, by section of its card."""

from pathlib import Path

from winnow.model.bundle import Bundle
from winnow_lab.evaluation.scoring import score
from winnow_lab.example import Example
from winnow_lab.release import held_out, out_of_fold, sites
from winnow_lab.release.figure import Figure
from winnow_lab.release.passages import faithfulness
from winnow_lab.release.sources import articles, read
from winnow_lab.release.stability import stability
from winnow_lab.training.jobs import Jobs
from winnow_lab.training.trainer import Training

Sections = dict[str, list[Figure]]


def of_bundle(bundle: Bundle, data: Path, jobs: Jobs) -> Sections:
    """The figures that need no training."""
    test = read(data, "articles/test")
    scored = score(bundle, articles(test), jobs)
    return {
        "On publishers that it never saw (`articles/test`)": list(held_out.unseen_publishers(test, scored)),
        "Whole sites of those, with five articles or more, by up to eight": list(
            sites.unseen_sites(bundle, test)
        ),
        "When those articles are altered": [
            *stability(bundle, test, scored.verdicts, jobs),
            faithfulness(bundle, test),
        ],
        "On other corpora (`transfer`, `not-news`)": [
            *held_out.other_corpora(bundle, data, jobs),
            held_out.other_languages(bundle, data, jobs),
        ],
    }


def of_training(training: Training, corpus: list[Example], jobs: Jobs) -> Sections:
    return {
        "Out of fold, grouped by publisher": [
            *out_of_fold.ordinary_news(training),
            *out_of_fold.argument(training),
            *out_of_fold.matched_collections(training),
            out_of_fold.other_writing(training, corpus, jobs),
        ],
        "Whole sites, out of fold, by six articles": list(
            sites.out_of_fold(*out_of_fold.own_rows(training), training.corpus.classes)
        ),
    }


def markdown(sections: Sections) -> str:
    lines = [
        "## Figures",
        "",
        "From `winnow-lab refit model`. Intervals come from 1,000 bootstrap draws of whole publishers.",
        "",
    ]
    for title, figures in sections.items():
        rows = [["Measure", "Value", "95% interval"], ["---"] * 3, *(figure.row() for figure in figures)]
        lines += [f"### {title}", "", *(f"| {' | '.join(row)} |" for row in rows), ""]
    return "\n".join(lines) + "\n"
