"""What the benchmark runs on: invented pages and articles, or real ones."""

import json
import random
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import cycle, islice
from pathlib import Path

from winnow.article import Article
from winnow.errors import WinnowError
from winnow.files.tables import read_table
from winnow_lab.bench.invented import invented_examples, invented_page
from winnow_lab.example import Example
from winnow_lab.release.pages.saved import SavedPage, read_pages

_QUICK = 20


@dataclass
class Material:
    data: Path | None
    scratch: Path
    quick: bool = False

    def count(self, usual: int) -> int:
        return max(usual // _QUICK, 1) if self.quick else usual

    def examples(self, count: int) -> list[Example]:
        """Labelled articles, repeated if there are too few."""
        return list(islice(cycle(self._examples), count))

    def unseen(self, count: int) -> list[Article]:
        """Articles from the far end, which the peers are not trained on."""
        return [example.article for example in self._examples[-count:]]

    @cached_property
    def pages(self) -> list[SavedPage]:
        if self.data:
            return read_pages(self.data / "pages" / "articles")[:: _QUICK if self.quick else 1]
        return [
            SavedPage(invented_page(article), f"https://daily.example/news/{n}", "", "news", article.text)
            for n, article in enumerate(self.unseen(self.count(200)))
        ]

    def table(self, name: str, rows: Iterable[object]) -> Path:
        path = self.scratch / f"{name}.jsonl"
        with path.open("w", encoding="utf-8") as file:
            file.writelines(json.dumps(row) + "\n" for row in rows)
        return path

    @cached_property
    def _examples(self) -> list[Example]:
        if not self.data:
            return invented_examples(self.count(10_000))
        table = self.data / "articles" / "train.jsonl.gz"
        examples = [
            Example(Article(row.text("text"), row.text("title")), row.text("label"), row.text("publisher"))
            for row in read_table(table)
            if row.text("text") and row.text("label")
        ]
        if not examples:
            raise WinnowError(
                "bad-data", f"{table} has no row with a text and a label. Give a table of articles."
            )
        random.Random(0).shuffle(examples)
        return examples
