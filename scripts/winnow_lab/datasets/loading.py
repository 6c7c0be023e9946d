"""The one reader of training and test data."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from winnow.errors import WinnowError
from winnow.files.rows import Row, column_key
from winnow.files.tables import is_table, read_table
from winnow.limits import MAX_ARTICLE_CHARS, MAX_TITLE_CHARS
from winnow_lab.datasets import flags, folders
from winnow_lab.datasets.columns import wanted
from winnow_lab.datasets.dataset import FILE, DataFormat, Dataset, place_of
from winnow_lab.datasets.labels import MISSING, SKIP, classes_of, label_in_name, spelt
from winnow_lab.datasets.tables import table_examples
from winnow_lab.example import Example
from winnow_lab.training.jobs import Jobs


def read_dataset(
    paths: Sequence[Path],
    form: DataFormat | None = None,
    *,
    classes: Collection[str] = (),
    jobs: Jobs | None = None,
) -> Dataset:
    """Tables, folders and flag exports. With a model's `classes`, rows of any other class are skipped."""
    form, jobs, dataset = form or DataFormat(), jobs or Jobs(), Dataset()
    examples: list[Example] = []
    flag_rows: list[tuple[Path, Row]] = []
    for given, files in _sources(paths):
        tables = [path for path in files if is_table(path) or path == given]
        for path in tables:
            rows = list(_readable_rows(path, form, dataset, jobs))
            if rows and flags.is_export(path, rows[0]):
                flag_rows += [(path, row) for row in rows]
            elif rows:
                label = label_in_name(path, form.meanings_in(path)) or folders.label_folder(given, path, form)
                examples += table_examples(path, rows, label, form, dataset)
        examples += folders.folder_examples(given, sorted(set(files) - set(tables)), form, dataset, jobs)
    _refuse_unused_names(form, dataset)

    examples, flagged = (
        _with_text(examples, dataset),
        _with_text(flags.flag_examples(flag_rows, dataset), dataset),
    )
    had_texts = bool(examples or flagged)
    if form.labelled:
        examples, flagged = (
            _classed(examples, form, classes, dataset),
            _classed(flagged, form, classes, dataset),
        )
    dataset.examples = flags.corrected(examples, flagged, dataset) if flagged else examples
    if not dataset.examples:
        remedy = "Give a table with `text` and `label` columns, or a folder with a folder for each label."
        if had_texts:
            remedy = (
                "Label or rate the rows, and say what your own labels mean: --labels NAME=real,OTHER=fake."
            )
        raise WinnowError("no-data", "\n".join(["The data has no usable rows.", *dataset.account(), remedy]))
    return dataset


def _sources(paths: Sequence[Path]) -> Iterator[tuple[Path, list[Path]]]:
    """Each path with the files that it stands for, none of them twice."""
    seen: set[Path] = set()
    for given in paths:
        if not given.resolve().exists():
            raise WinnowError("missing-file", f"There is no file or folder {given}. Check its name.")
        files = folders.files_in(given) if given.is_dir() else [given]
        yield given, [path for path in files if path.resolve() not in seen]
        seen.update(path.resolve() for path in files)


def _readable_rows(path: Path, form: DataFormat, dataset: Dataset, jobs: Jobs) -> Iterator[Row]:
    try:
        for row in jobs.show(read_table(path, wanted(form.columns)), f"Reading {path.name}"):
            if row.error:
                dataset.skip("unreadable", f"{path.name}: {row.error}")
            else:
                yield row
    except WinnowError as error:
        if error.code != "missing-column":
            raise
        raise WinnowError(
            error.code,
            f"{path} has no header row with a `text` or `label` column. Add one, or name its columns with "
            "--text-column and --label-column.",
        ) from error


def _refuse_unused_names(form: DataFormat, dataset: Dataset) -> None:
    for role, name in form.columns.items():
        if column_key(name) not in {column_key(used.get(role, "")) for used in dataset.columns_used.values()}:
            raise WinnowError("missing-column", f"No table has a column named {name}. Check --{role}-column.")


def _with_text(examples: list[Example], dataset: Dataset) -> list[Example]:
    kept = []
    for example in examples:
        if not example.article.text or example.article.text.isspace():
            dataset.skip("no text", place_of(example))
        elif len(example.article.text) > MAX_ARTICLE_CHARS:
            dataset.skip(f"a text of over {MAX_ARTICLE_CHARS:,} characters", place_of(example))
        elif len(example.article.title) > MAX_TITLE_CHARS:
            dataset.skip(f"a title of over {MAX_TITLE_CHARS:,} characters", place_of(example))
        else:
            kept.append(example)
    return kept


def _classed(
    examples: list[Example], form: DataFormat, classes: Collection[str], dataset: Dataset
) -> list[Example]:
    meant = {
        (file, label): form.meanings_in(Path(file)).get(spelt(label), spelt(label))
        for file, label in {(example.columns[FILE], example.label) for example in examples}
    }
    class_of = classes_of(set(meant.values()) - MISSING - {SKIP}, classes)
    kept = []
    for example in examples:
        label = meant[example.columns[FILE], example.label]
        if label in MISSING:
            dataset.skip("no label", place_of(example))
        elif label == SKIP:
            dataset.skip(f"the label {spelt(example.label)}, as asked", place_of(example))
        elif classes and class_of[label] not in classes:
            dataset.skip(
                f"a label other than the model's {', '.join(classes)}", f"{label:.40} at {place_of(example)}"
            )
        else:
            kept.append(replace(example, label=class_of[label]))
    return kept
