"""A folder with a folder of pages or texts for each label: fake/story.html, real/site.example/story.txt."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path

from winnow.errors import WinnowError
from winnow.files.pages import is_page, is_text, read_page, read_text
from winnow.files.texts import written_article
from winnow.page import Page
from winnow_lab.datasets.dataset import DATE, FILE, ID, URL, DataFormat, Dataset
from winnow_lab.datasets.labels import NEWS, label_in_name, refuse_ambiguous, spelt
from winnow_lab.datasets.publishers import publisher_of
from winnow_lab.example import Example
from winnow_lab.training.jobs import Jobs

BATCH = 200


def files_in(folder: Path) -> list[Path]:
    """Without hidden files, and what archivers and Excel leave behind."""
    return sorted(
        path
        for path in folder.rglob("*")
        if path.is_file()
        and not any(part.startswith((".", "__MACOSX", "~$")) for part in path.relative_to(folder).parts)
    )


def label_folder(folder: Path, path: Path, form: DataFormat) -> str:
    """The name of the folder, from `folder` down, that gives `path` its label; empty if there is none."""
    names = [name for name in path.relative_to(folder).parts[:-1] if not publisher_of("", name)]
    usual = [name for name in names if spelt(name) in NEWS]
    return next(filter(None, (*usual, label_in_name(folder, form.meanings_in(folder)), *names)), "")


def folder_examples(
    folder: Path, paths: list[Path], form: DataFormat, dataset: Dataset, jobs: Jobs
) -> list[Example]:
    # A browser saves a page's frames and pictures in a folder named after it.
    assets = {path.with_name(f"{path.stem}_files") for path in paths if is_page(path)}
    paths = [path for path in paths if assets.isdisjoint(path.parents)]
    for path in paths:
        if not (is_page(path) or is_text(path)):
            dataset.skip("not a page, a text or a table", str(path))
    labels = {path: label_folder(folder, path, form) for path in paths if is_page(path) or is_text(path)}
    if not any(labels.values()):
        labels = dict.fromkeys(labels, folder.resolve().name)
    if form.labelled:
        refuse_ambiguous(folder, "", set(map(spelt, labels.values())), form.meanings_in(folder))

    files = list(labels)
    batches = [(files[start : start + BATCH],) for start in range(0, len(files), BATCH)]
    local = replace(jobs, cache=None, dask=False)  # The files may change, and only this machine has them.
    pages = chain.from_iterable(local.map(_read, batches, "Reading files"))
    examples = []
    for path, page in zip(files, pages, strict=True):
        if isinstance(page, WinnowError):
            dataset.skip("unreadable", f"{path.name}: {page}")
            continue
        url = page.canonical or ""
        sites = (publisher_of("", name) for name in (*path.relative_to(folder).parts[:-1], url))
        place = {FILE: str(folder), ID: path.relative_to(folder).as_posix(), URL: url, DATE: page.date or ""}
        examples.append(Example(page.article, labels[path], next(filter(None, sites), None), place))
    return examples


def _read(paths: Sequence[Path]) -> list[Page | WinnowError]:
    from winnow.extraction import extract

    pages: list[Page | WinnowError] = []
    for path in paths:
        try:
            if is_page(path):
                pages.append(extract(read_page(path)))
            else:
                pages.append(Page(written_article(read_text(path), path.suffix.lower() == ".md")))
        except WinnowError as error:
            pages.append(error)
    return pages
