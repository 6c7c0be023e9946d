"""Fits token sequences, and finds their words in a GloVe or fastText text file."""

from collections.abc import Sequence
from hashlib import file_digest
from pathlib import Path

import numpy as np

from winnow.errors import WinnowError
from winnow.files.streams import open_bytes
from winnow.model.arrays import Array
from winnow.model.inputs.sequence import Tokens
from winnow.text.keys import Keys, key
from winnow_lab.training.inputs import FittedInput, encode, fit_input, most_used
from winnow_lab.training.recipe import Recipe

MAX_LINE_BYTES = 1 << 16


@fit_input.register
def _tokens(spec: Tokens, measurements: Sequence[Array], groups: Array) -> FittedInput:
    vocabulary = most_used(measurements.__getitem__, groups, 2, spec.max_terms)
    vectors = np.zeros((len(vocabulary), 0), np.float32)
    if spec.vectors:
        vectors = read_vectors(Path(spec.vectors), vocabulary)
        spec = spec.model_copy(update={"vectors": Path(spec.vectors).name})  # Bundles get passed around.
    arrays = {"vocabulary": vocabulary}
    hints = {"vectors": vectors, "length": np.array(spec.length)}
    return FittedInput(spec, arrays, encode(spec, arrays, measurements), hints)


def with_vectors(recipe: Recipe, path: Path) -> Recipe:
    """The recipe with its networks starting from the word vectors in a file."""
    with open_bytes(path) as file:
        vectors = {"vectors": str(path.resolve()), "vectors_sha256": file_digest(file, "sha256").hexdigest()}
    changed = {
        name: spec.model_copy(update=vectors)
        for name, spec in recipe.inputs.items()
        if isinstance(spec, Tokens)
    }
    if not changed:
        raise WinnowError(
            "bad-recipe", f"The recipe '{recipe.name}' has no network to use word vectors. Leave them out."
        )
    return recipe.model_copy(update={"inputs": recipe.inputs | changed})


def read_vectors(path: Path, vocabulary: Keys) -> Array:
    """A row for each key, of NaN where the file lacks it. A word's first, commonest spelling counts."""
    wanted = {each: place for place, each in enumerate(vocabulary.tolist())}
    found: dict[int, Array] = {}
    width = 0
    with open_bytes(path) as file:
        for number, line in enumerate(iter(lambda: file.readline(MAX_LINE_BYTES), b""), 1):
            word, *rest = line.split(maxsplit=1) or [b""]
            word_key = key(word.decode("utf-8-sig", "replace").lower())
            if not rest or (width and word_key not in wanted):
                continue
            numbers = rest[0].split()
            if number == 1 and len(numbers) == 1:  # fastText's header: how many words, and how wide
                continue
            width = width or len(numbers)
            if len(numbers) > width:  # One GloVe file has a few "words" with spaces in them.
                continue
            vector = _vector(numbers, width, f"Line {number} of {path}")
            if word_key in wanted:
                found[wanted.pop(word_key)] = vector
    if not found:
        raise WinnowError(
            "bad-vectors", f"{path} has none of the texts' words. Name a GloVe or fastText file."
        )
    vectors = np.full((len(vocabulary), width), np.nan, np.float32)
    vectors[list(found)] = list(found.values())
    return vectors


def _vector(numbers: list[bytes], width: int, place: str) -> Array:
    try:
        return np.asarray_chkfinite(numbers, np.float32).reshape(width)
    except ValueError as error:
        raise WinnowError(
            "bad-vectors",
            f"{place} is not a word followed by its numbers. Name a whole GloVe .txt or fastText .vec file, "
            "unzipped or gzipped.",
        ) from error
