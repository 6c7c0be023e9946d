"""Fitting the pitch models: invented pitches, against real writing and honest texts that resemble them."""

import json
import random
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression

from winnow.files.tables import read_table
from winnow.notices.pitches import NEEDS, PitchModel, confirmed, could_be
from winnow.notices.pitches.counting import SIGNALS, signals_of
from winnow.notices.telltales import SearchableText

HONEST, REAL = "honest", "real"
FALSE_ALARMS = {HONEST: 0.05, REAL: 0.0005}  # the most of each that may be called pitches

_FOLDS = 4
_HOPELESS = -6  # a score that no calls can raise to the threshold
_INVENTED_WEIGHT = 20
_PADDING = 500  # characters of real news, put after a copy of each pitch


@dataclass(frozen=True, slots=True)
class Specimen:
    kind: str
    text: str
    fold: int
    signals: NDArray[np.float64]


def refit(data: Path, out: Path) -> Iterator[str]:
    """Write the models to the file `out`, and report them out of fold."""
    real = list(_real(data))
    invented = list(_invented())
    specimens = [*real, *invented, *_padded(invented, real)]
    scores = np.zeros(len(specimens))
    for fold in range(_FOLDS):
        models = _fit([specimen for specimen in specimens if specimen.fold != fold])
        for place, specimen in enumerate(specimens):
            if specimen.fold == fold:
                score = max(model.score(specimen.signals) for model in models)
                scores[place] = (
                    confirmed(score, SearchableText(specimen.text)) if score > _HOPELESS else -np.inf
                )
    kinds = np.array([specimen.kind for specimen in (*real, *invented)])
    unpadded = scores[: len(kinds)]
    threshold = max(
        float(np.quantile(unpadded[kinds == kind], 1 - share, method="higher"))
        for kind, share in FALSE_ALARMS.items()
    )
    for kind in (*NEEDS, HONEST, REAL):
        called = unpadded[kinds == kind] > threshold
        yield f"{kind:<8}{called.sum():>5} of {len(called):>6,} called a pitch"
    models = [replace(model, bias=round(model.bias - threshold, 2)) for model in _fit(specimens)]
    out.write_text(json.dumps([asdict(model) for model in models], indent=2) + "\n", encoding="utf-8")


def _fit(specimens: Sequence[Specimen]) -> list[PitchModel]:
    return [
        _fit_kind(kind, [each for each in specimens if each.kind in (kind, HONEST, REAL)]) for kind in NEEDS
    ]


def _fit_kind(kind: str, specimens: Sequence[Specimen]) -> PitchModel:
    # An invented text is one passage: its last row, which is its longest.
    passages = [
        specimen.signals if specimen.kind == REAL else specimen.signals[-1:] for specimen in specimens
    ]
    rows = np.vstack(passages)
    kinds = np.repeat([specimen.kind for specimen in specimens], list(map(len, passages)))
    usable = could_be(kind, rows)
    model = LogisticRegression(alpha=1 / 0.3, solver="newton-cholesky").fit(
        rows[usable],
        kinds[usable] == kind,
        sample_weight=np.where(kinds[usable] == REAL, 1, _INVENTED_WEIGHT),
    )
    weights = {name: round(float(weight), 2) for name, weight in zip(SIGNALS, model.coef_[0], strict=True)}
    return PitchModel(kind, float(model.intercept_[0]), weights)


def _specimen(kind: str, text: str, fold: int) -> Specimen:
    return Specimen(kind, text, fold % _FOLDS, signals_of(text))


def _real(data: Path) -> Iterator[Specimen]:
    """Real articles, and other real writing such as shops' pages. Each site's share a fold."""
    tables = [data / "articles" / "train.jsonl.gz", data / "spare" / "fakehealth.jsonl.gz"]
    for table in [*tables, *sorted(data.glob("spare/news-*")), *sorted(data.glob("not-news/*.jsonl.gz"))]:
        for row in read_table(table):
            if row.text("label") not in ("unreliable", "satire", "HealthRelease"):
                site = zlib.crc32(row.text("publisher").encode())
                yield _specimen(REAL, f"{row.text('title')}\n{row.text('text')}", site)


def _invented() -> Iterator[Specimen]:
    for kind in (*NEEDS, HONEST):
        texts = Path(__file__).with_name(f"{kind}.txt").read_text("utf-8").splitlines()
        yield from (_specimen(kind, text, number) for number, text in enumerate(texts))


def _padded(invented: Sequence[Specimen], real: Sequence[Specimen]) -> Iterator[Specimen]:
    """Pitches that pass for reports have their signs among ordinary sentences."""
    chance = random.Random(0)
    for specimen in invented:
        yield _specimen(
            specimen.kind, f"{specimen.text} {chance.choice(real).text[:_PADDING]}", specimen.fold
        )
