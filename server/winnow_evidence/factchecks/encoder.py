"""MiniLM, which places texts that mean the same near one another."""

import hashlib
import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer, Truncation

from winnow.errors import WinnowError
from winnow.model.sessions import open_session

Floats = NDArray[np.float32]

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
NETWORK, VOCABULARY = "onnx/model_quantized.onnx", "tokenizer.json"
SHA256 = {
    NETWORK: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
    VOCABULARY: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
}
MAX_TOKENS = 128
_FIRST_WORD = 1996  # The vocabulary lists marks and letters, then words from the commonest to the rarest.


class Encoded(NamedTuple):
    """Unit vectors for a text and for each of its tokens. Rare tokens have more `weights`, which sum to 1."""

    vector: Floats
    tokens: Floats
    weights: Floats


def missing_files(folder: Path) -> list[str]:
    return [
        name
        for name, digest in SHA256.items()
        if not (folder / name).is_file() or hashlib.sha256((folder / name).read_bytes()).hexdigest() != digest
    ]


def download_encoder(folder: Path) -> None:
    """Only adding fact-checks may call this: looking them up never uses the network."""
    for name in missing_files(folder):
        os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"  # Read once, when the client is imported.
        from huggingface_hub import hf_hub_download

        try:
            (folder / name).unlink(missing_ok=True)
            hf_hub_download(REPOSITORY, name, revision=REVISION, local_dir=folder, token=False)
        except Exception as error:  # The client passes on the faults of several libraries.
            raise WinnowError(
                "download-failed",
                f"Matching claims needs the model {REPOSITORY} (23 MB), which can't be downloaded from "
                f"huggingface.co. Check your connection, or put its {' and '.join(SHA256)} in {folder}.",
            ) from error


class Encoder:
    """Safe to share between threads."""

    def __init__(self, folder: Path) -> None:
        if missing_files(folder):
            raise WinnowError(
                "encoder-missing",
                f"The model in {folder}, which matches claims, is missing or damaged. "
                "Update or import fact-checks to download it again.",
            )
        tokenizer = Tokenizer.from_file(str(folder / VOCABULARY))
        tokenizer.padding, tokenizer.truncation = None, Truncation(max_length=MAX_TOKENS)
        self._tokenizer = tokenizer.compile()
        self._session = open_session((folder / NETWORK).read_bytes())

    def encode(self, text: str) -> Encoded:
        """One text at a time: the network quantises a batch as a whole, so neighbours would change it."""
        ids = np.array([self._tokenizer.encode(text[: 20 * MAX_TOKENS]).ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        tokens = self._session.run(None, inputs)[0][0]
        rarity = np.log(np.maximum(ids[0] - _FIRST_WORD, 0) + 2, dtype=np.float32)
        return Encoded(_unit(tokens.mean(axis=0)), _unit(tokens), rarity / rarity.sum())

    def vectors(self, texts: Sequence[str]) -> Iterator[Floats]:
        """For many texts, on all cores, in slices so that an interrupt takes effect at once."""
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            slices = (texts[start : start + 256] for start in range(0, len(texts), 256))
            yield from chain.from_iterable(
                pool.map(lambda text: self.encode(text).vector, part) for part in slices
            )


def _unit(vectors: Floats) -> Floats:
    unit: Floats = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)
    return unit
