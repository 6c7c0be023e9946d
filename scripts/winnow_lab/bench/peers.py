"""Two detectors built the usual way, to time Winnow against. Only their speed matters here."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import nltk
import numpy as np
import textstat
import trafilatura
from sklearn.ensemble import RandomForestClassifier
from sklearn.feature_extraction.text import CountVectorizer, TfidfTransformer, TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.neighbors import KNeighborsClassifier
from sklearn.svm import LinearSVC
from sklearn.tree import DecisionTreeClassifier
from textblob import TextBlob
from textblob.taggers import PatternTagger
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from winnow_lab.example import Example

_TERMS = 50_000
_READABILITY = (
    *("flesch_reading_ease", "flesch_kincaid_grade", "gunning_fog", "smog_index", "coleman_liau_index"),
    *("automated_readability_index", "dale_chall_readability_score", "linsear_write_formula"),
)


class Minimal:
    """trafilatura's defaults, TF-IDF and logistic regression. It gives no breakdown."""

    def __init__(self, examples: Sequence[Example]) -> None:
        self._terms = TfidfVectorizer(max_features=_TERMS)
        rows = self._terms.fit_transform(example.article.text for example in examples)
        self._model = LogisticRegression().fit(rows, [example.label for example in examples])

    def check_page(self, html: str) -> object:
        return self.check_text(trafilatura.extract(html) or "")

    def check_text(self, text: str) -> object:
        return self._model.predict_proba(self._terms.transform([text]))


class Papers:
    """The papers' libraries, each handed the whole article, and Jiang's classical learners under a forest."""

    def __init__(self, examples: Sequence[Example], scratch: Path) -> None:
        _keep_textstat_offline(scratch)
        self._tagger, self._vader = PatternTagger(), SentimentIntensityAnalyzer()
        self._counts, self._tfidf = CountVectorizer(max_features=_TERMS), TfidfTransformer()
        labels = [example.label for example in examples]
        counts = self._counts.fit_transform(example.article.text for example in examples)
        weighted = self._tfidf.fit_transform(counts)
        on_tfidf = (
            LinearSVC(),
            LogisticRegression(),
            DecisionTreeClassifier(),
            KNeighborsClassifier(),
            _forest(),
        )
        self._on_tfidf = [learner.fit(weighted, labels) for learner in on_tfidf]
        self._on_counts = _forest().fit(counts, labels)
        self._meta = _forest().fit(self._votes(counts), labels)

    def check_page(self, html: str) -> object:
        found = trafilatura.extract_with_metadata(html)
        return self.check_text((found and found.text) or "")

    def check_text(self, text: str) -> object:
        blob = TextBlob(text)
        readability = [getattr(textstat, score)(text) for score in _READABILITY]
        features = readability, self._tagger.tag(text), blob.sentiment, self._vader.polarity_scores(text)
        return features, self._meta.predict_proba(self._votes(self._counts.transform([text])))

    def _votes(self, counts: Any) -> Any:
        weighted = self._tfidf.transform(counts)
        votes = [*(learner.predict(weighted) for learner in self._on_tfidf), self._on_counts.predict(counts)]
        return np.searchsorted(self._on_counts.classes_, np.column_stack(votes))


def _forest() -> RandomForestClassifier:
    return RandomForestClassifier(max_depth=40, random_state=0)


def _keep_textstat_offline(folder: Path) -> None:
    """With an empty pronouncing dictionary in sight, textstat counts syllables without downloading one."""
    dictionary = folder / "corpora" / "cmudict" / "cmudict"
    dictionary.parent.mkdir(parents=True, exist_ok=True)
    dictionary.touch()
    nltk.data.path.insert(0, str(folder))
