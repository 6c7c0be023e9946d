"""What a model learns from: the examples, sorted, cut into excerpts and measured."""

from collections.abc import Sequence
from dataclasses import dataclass

from winnow_lab.example import NOT_NEWS, Example
from winnow_lab.training import excerpts
from winnow_lab.training.corpus import Corpus
from winnow_lab.training.headlines import even_headlines
from winnow_lab.training.jobs import Jobs
from winnow_lab.training.measuring import Measured, measure
from winnow_lab.training.recipe import Recipe


@dataclass(frozen=True)
class TrainingMaterial:
    news: list[Example]
    others: list[Example]  # labelled `not-news`
    corpus: Corpus  # a row for each of `news`
    lessons: Corpus  # the same, then a row for each excerpt
    measured_news: list[Measured]
    measured_excerpts: list[Measured]
    measured_others: list[Measured]


def prepare(examples: Sequence[Example], recipe: Recipe, seed: int, jobs: Jobs) -> TrainingMaterial:
    news = [example for example in examples if example.label != NOT_NEWS]
    others = [example for example in examples if example.label == NOT_NEWS and recipe.genre]
    corpus = Corpus.of(news, recipe.folds, seed)
    articles = [example.article for example in news]
    if recipe.even_headlines:
        articles = even_headlines(articles, corpus.labels, seed)
    cut = excerpts.excerpts(articles, seed) if recipe.excerpts else {}
    measured = measure(
        [*articles, *cut.values(), *(example.article for example in others)],
        recipe.inputs,
        jobs,
        clean=recipe.clean,
        analysis=recipe.analysis,
    )
    first_excerpt, first_other = len(news), len(news) + len(cut)
    return TrainingMaterial(
        news,
        others,
        corpus,
        lessons=corpus.with_copies(list(cut), excerpts.WEIGHT),
        measured_news=measured[:first_excerpt],
        measured_excerpts=measured[first_excerpt:first_other],
        measured_others=measured[first_other:],
    )
