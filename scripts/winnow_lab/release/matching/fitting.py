"""From the examples to weights.json and usual_words.npz, with figures out of fold."""

import json
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np

from winnow.article import Article
from winnow_evidence.factchecks.factcheck import FactCheck
from winnow_evidence.factchecks.matching import ranking, sameness
from winnow_evidence.factchecks.matching.finder import Finder
from winnow_evidence.factchecks.matching.index import USUAL_WORDS, Index, rarity
from winnow_evidence.factchecks.matching.shelves import Own
from winnow_evidence.factchecks.matching.signals import CandidateCheck, Crowd
from winnow_evidence.factchecks.matching.stance import stance_of
from winnow_evidence.factchecks.matching.subject import LookupText
from winnow_evidence.factchecks.matching.weights import Models, SignalWeights
from winnow_evidence.factchecks.matching.words import as_prose
from winnow_evidence.factchecks.ratings import truth_of
from winnow_lab.release.matching import material
from winnow_lab.release.matching.material import LabelledText
from winnow_lab.release.matching.models import line, logistic, passing, ranker

FOLDS = 5
FEWEST_USES = 5  # Of a word, for it to count as usual.
PAGES_ENCODED = 0.15  # The share of ordinary articles that go on to the encoder.
POSTS_ENCODED = 0.97  # The share of posts with a check that do.
PAGES_MISMATCHED = 0.0017  # Claims that are quoted word for word come on top.
POSTS_MISMATCHED = 0.033
OTHERS_TAKEN_FOR_SAME = 0.08  # Of the invented pairs, which are as close as two claims get.
POLITICS = "American politics"


class Case(NamedTuple):
    """An example's candidates: its own check if that is among them, and others."""

    group: str
    right: list[CandidateCheck]
    wrong: list[CandidateCheck]

    @property
    def fold(self) -> int:
        return zlib.crc32(self.group.encode()) % FOLDS


Cases = dict[str, list[Case]]


def refit(data: Path, out: Path) -> Iterable[str]:
    """Writes the weights to the file `out`, and the usual words beside it. It takes some minutes."""
    with TemporaryDirectory(prefix="winnow-") as folder:
        yield from refit_in(Path(folder), data, out)


def refit_in(folder: Path, data: Path, out: Path) -> Iterator[str]:
    """Checks that `folder` already has are not imported again."""
    published = material.collection(folder / "published", material.published_files(data))
    clef = material.collection(folder / "clef", material.clef_files(data))
    with published.finder() as for_pages, clef.finder() as for_posts:
        _save_usual_words(for_pages.shelves[0].index, out.with_name(USUAL_WORDS.name))
        articles = {"cited": material.cited(data), **material.ordinary(data)}
        cases = {name: [_page_case(one, for_pages) for one in some] for name, some in articles.items()}
        fixed, cases["posts"] = _post_cases(
            material.posts(data, "train") + material.posts(data, "dev"), for_posts
        )
        fixed |= _usual_crowd(cases["cited"] + cases["posts"])
        cases["pairs"] = [_pair_case(pair, for_pages) for pair in material.pairs()]

        models = fixed | _fit(cases)
        written = json.dumps({name: model._asdict() for name, model in models.items()}, indent=2)
        out.write_text(written + "\n", encoding="utf-8")
        yield from _out_of_fold(cases)


def _fit(cases: Cases) -> dict[str, SignalWeights]:
    news = [case for name in cases.keys() - {"cited", "posts", "pairs", POLITICS} for case in cases[name]]
    ordinary, cited, posts = news + cases[POLITICS], cases["cited"], cases["posts"]
    models = {"same": _logistic(cases["pairs"], cases["pairs"], lambda one: [one.difference])}
    others = [models["same"].score(one.difference) for case in cases["pairs"] for one in case.wrong]
    models["same"] = passing(models["same"], others, OTHERS_TAKEN_FOR_SAME)

    for kind, right, wrong in (("page", cited, ordinary), ("post", posts, posts)):
        gate = _logistic(right, wrong, lambda one: [one.wording])
        counted = (
            [case.wrong for case in ordinary]
            if kind == "page"
            else [case.right for case in posts if case.right]
        )
        best = [max((gate.score(one.wording) for one in some), default=-99) for some in counted]
        gate = models[f"{kind}_wording"] = passing(
            gate, best, PAGES_ENCODED if kind == "page" else POSTS_ENCODED
        )
        models[kind] = _logistic(right, wrong, lambda one: [one.wording, one.meaning], gate)

    for kind, wrong, share in (("page", news, PAGES_MISMATCHED), ("post", posts, POSTS_MISMATCHED)):
        lenient = models[kind]._replace(threshold=models[kind].threshold - 10)
        best = [
            max(_scores(case.wrong, models | {kind: lenient}, kind == "page"), default=0) for case in wrong
        ]
        models[kind] = passing(lenient, best, share)
    return models


def _logistic(
    right: list[Case],
    wrong: list[Case],
    signals: Callable[[CandidateCheck], Sequence[NamedTuple]],
    gate: SignalWeights | None = None,
) -> SignalWeights:
    labelled = [(one, True) for case in right for one in case.right]
    labelled += [(one, False) for case in wrong for one in case.wrong]
    reached = [(one, label) for one, label in labelled if not gate or gate.score(one.wording) > 0]
    return logistic([signals(one) for one, _ in reached], [label for _, label in reached])


def _scores(candidates: list[CandidateCheck], models: Models, on_page: bool) -> list[float]:
    """Of those that are taken for the same claim."""
    judged = (sameness.judge(one, models, strict=on_page or one.subject.is_statement) for one in candidates)
    return [same.score for same in judged if same]


def _objects(candidates: list[CandidateCheck], models: Models) -> bool:
    """Whether a match would count against the page."""
    return any(
        (same := sameness.judge(one, models, strict=True))
        and same.sure
        and truth_of(one.check.rating) == "false"
        and stance_of(one.subject, same.sentence, one.check.claim) == "repeats"
        for one in candidates
    )


def _out_of_fold(cases: Cases) -> Iterator[str]:
    by_fold = [
        _fit({name: [case for case in some if case.fold != fold] for name, some in cases.items()})
        for fold in range(FOLDS)
    ]

    def share(name: str, side: str) -> str:
        some = [case for case in cases[name] if name != "pairs" or getattr(case, side)]
        count = sum(bool(_scores(getattr(case, side), by_fold[case.fold], name != "posts")) for case in some)
        return f"{count / len(some):.1%} ({count} of {len(some):,})"

    yield f"Cited articles that show their check: {share('cited', 'right')}"
    for name in cases:
        if name not in ("cited", "posts", "pairs"):
            yield f"Ordinary articles with any match, {name}: {share(name, 'wrong')}"
            count = sum(_objects(case.wrong, by_fold[case.fold]) for case in cases[name])
            yield f"  with one that counts against them: {count / len(cases[name]):.2%} ({count})"
    yield f"Posts that get their check as similar: {share('posts', 'right')}"
    yield f"Posts that get another check as similar: {share('posts', 'wrong')}"
    yield f"Invented pairs of the same claim that match: {share('pairs', 'right')}"
    yield f"Invented pairs of different claims that match: {share('pairs', 'wrong')}"


def _case(example: LabelledText, crowd: Crowd, places: Iterable[int]) -> Case:
    candidates = [CandidateCheck(crowd, place) for place in places]
    right = [one for one in candidates if one.check.id in example.right]
    return Case(example.group, right, [one for one in candidates if one not in right])


def _page_case(example: LabelledText, finder: Finder) -> Case:
    crowd = Crowd(LookupText(example.article), finder.shelves[0], finder.encoder)
    return _case(example, crowd, sameness.candidates(crowd))


def _post_cases(posts: list[LabelledText], finder: Finder) -> tuple[dict[str, SignalWeights], list[Case]]:
    """The ranking model, and each post with the candidates that it puts first, with its check and without."""
    shelf, encoder = finder.shelves[0], finder.encoder
    assert encoder
    every = np.ones(shelf.index.size, np.bool_)
    found = [ranking.closeness(as_prose(post.article.text), shelf, every, encoder) for post in posts]
    labels = [
        [shelf.check(place).id in post.right for place in some]
        for post, some in zip(posts, found, strict=True)
    ]
    model = ranker([list(some.values()) for some in found], labels)
    cases = []
    for post, some in zip(posts, found, strict=True):
        ordered = sorted(some, key=lambda place: -model.score(some[place]))
        crowd = Crowd(LookupText(post.article), shelf, encoder)
        with_it = _case(post, crowd, ordered[: sameness.CANDIDATES])
        others = [place for place in ordered if shelf.check(place).id not in post.right]
        cases.append(with_it._replace(wrong=_case(post, crowd, others[: sameness.CANDIDATES]).wrong))
    return {"ranking": model}, cases


def _pair_case(pair: material.Pair, finder: Finder) -> Case:
    crowd = Crowd(LookupText(Article(pair.text)), Own([FactCheck(pair.claim, id="it")]), finder.encoder)
    return _case(
        LabelledText(Article(pair.text), pair.claim, frozenset(["it"] if pair.stance else [])), crowd, [0]
    )


def _usual_crowd(cases: list[Case]) -> dict[str, SignalWeights]:
    """What a large collection is like around a text whose claim it has."""
    crowds = [case.right[0].crowd for case in cases if case.right]
    lengths = [crowd.length for crowd in crowds]
    cosines = [
        crowd.cosine(crowd.encoder.encode(crowd.subject.lead).vector) for crowd in crowds if crowd.encoder
    ]
    return {
        "usual_level": line(lengths, [crowd.level for crowd in crowds]),
        "usual_cosine": line(lengths, cosines),
    }


def _save_usual_words(index: Index, path: Path) -> None:
    terms, uses = np.unique(index.words.keys, return_counts=True)
    usual = uses >= FEWEST_USES
    np.savez_compressed(path, terms=terms[usual], weights=rarity(uses[usual], index.size))
