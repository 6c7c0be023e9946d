"""MiniLM, which places English texts that mean the same near one another."""

import hashlib
import os
import threading
import time
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np

from winnow.errors import WinnowError
from winnow.model.sessions import open_session
from winnow.terminal import command_name
from winnow_evidence.factchecks.libraries import limitation
from winnow_evidence.factchecks.matching.index import Floats
from winnow_evidence.factchecks.matching.words import terms
from winnow_evidence.updates import Progress

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
NETWORK, VOCABULARY = "onnx/model_quantized.onnx", "tokenizer.json"
SHA256 = {
    NETWORK: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
    VOCABULARY: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
}
DOWNLOAD_SECONDS = 600
MAX_TOKENS = 128
STORED_TOKENS = 32  # A stored vector only has to bring its check among the candidates.
BATCH = 8
REMEMBERED = 16  # One lookup asks for the same texts many times.
VECTOR_SCALE = 256  # Stored vectors are bytes. No component comes near a half.
_FIRST_WORD = 1996  # The vocabulary lists marks and letters, then words from the commonest to the rarest.


class Encoded(NamedTuple):
    """Unit vectors for a text and for each of its tokens. Rare tokens have more `weights`, which sum to 1."""

    vector: Floats
    tokens: Floats
    weights: Floats
    ids: list[int]


def require_libraries() -> None:
    if message := limitation():
        raise WinnowError("libraries-missing", message)


def missing_files(folder: Path) -> list[str]:
    return [name for name, digest in SHA256.items() if _digest(folder / name) != digest]


def download_encoder(folder: Path, progress: Progress) -> None:
    """Only adding fact-checks may call this: looking them up never uses the network."""
    require_libraries()
    if not (names := missing_files(folder)):
        return
    # The hub's client can't be interrupted, so it gets a thread that can be left behind.
    faults: list[Exception] = []
    client = threading.Thread(target=_ask_hub, args=[folder, names, faults], daemon=True)
    client.start()
    deadline = time.monotonic() + DOWNLOAD_SECONDS
    while client.is_alive() and time.monotonic() < deadline:
        progress("Fetching the model", 0, None)
        client.join(0.1)
    if missing_files(folder):
        cause = f" ({type(faults[0]).__name__})" if faults else ""
        raise WinnowError(
            "download-failed",
            f"Matching by meaning needs the model {REPOSITORY} (23 MB), which can't be downloaded from "
            f"huggingface.co{cause}. Check your connection, or put its {' and '.join(SHA256)} in {folder}.",
        )


def _ask_hub(folder: Path, names: list[str], faults: list[Exception]) -> None:
    os.environ.update(HF_HUB_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_PROGRESS_BARS="1")  # Read on import.
    try:
        from huggingface_hub import constants, hf_hub_download

        # People set this to years to mean "no limit", which overflows a socket's timer.
        constants.HF_HUB_ETAG_TIMEOUT = min(constants.HF_HUB_ETAG_TIMEOUT, DOWNLOAD_SECONDS)
        for name in names:
            (folder / name).unlink(missing_ok=True)
            hf_hub_download(REPOSITORY, name, revision=REVISION, local_dir=folder, token=False)
    except Exception as fault:  # The client passes on the faults of several libraries.
        faults.append(fault)


class Encoder:
    """Safe to share between threads."""

    def __init__(self, folder: Path) -> None:
        require_libraries()
        if missing_files(folder):
            raise WinnowError(
                "encoder-missing",
                f"Claims are matched by address and words only, because the model in {folder} is missing or "
                f"damaged. `{command_name()} factchecks update` downloads it.",
            )
        from tokenizers import Tokenizer, Truncation

        tokenizer = Tokenizer.from_file(str(folder / VOCABULARY))
        tokenizer.padding, tokenizer.truncation = None, Truncation(max_length=MAX_TOKENS)
        self._tokenizer = tokenizer.compile()
        self._session = open_session(folder / NETWORK)
        self.encode = lru_cache(REMEMBERED)(self._encode)

    def _encode(self, text: str) -> Encoded:
        """One text at a time: the network quantises a batch as a whole, so neighbours would change it."""
        ids = self._ids(text)
        tokens = self._run([ids])[0]
        rarity = np.log(np.maximum(np.array(ids) - _FIRST_WORD, 0) + 2, dtype=np.float32)
        return Encoded(_unit(tokens.mean(axis=0)), _unit(tokens), rarity / rarity.sum(), ids)

    def word_vectors(self, text: str) -> dict[int, Floats]:
        """A unit vector for each term of the text, as it is used there."""
        encoded = self.encode(text)
        pieces = [self._tokenizer.id_to_token(number) or "" for number in encoded.ids]
        starts = [place for place, piece in enumerate(pieces) if not piece.startswith("##")]
        vectors = _unit(np.add.reduceat(encoded.tokens, starts))
        words = " ".join(pieces).replace(" ##", "").split(" ")
        inner = zip(words[1:-1], vectors[1:-1], strict=True)  # The first and last mark the text's ends.
        return {term: vector for word, vector in inner for term in terms(word)}

    def packed_vectors(self, texts: Sequence[str]) -> list[bytes]:
        """For storing. Texts of one length go through together, which is quicker and a little less exact."""
        ids = [self._ids(text) for text in texts]
        ids = [some[:-1][: STORED_TOKENS - 1] + some[-1:] for some in ids]
        packed = [b""] * len(texts)
        for _, group in groupby(sorted(range(len(ids)), key=lambda n: len(ids[n])), lambda n: len(ids[n])):
            alike = list(group)
            for batch in (alike[start : start + BATCH] for start in range(0, len(alike), BATCH)):
                vectors = _unit(self._run([ids[n] for n in batch]).mean(axis=1))
                for n, vector in zip(batch, np.rint(vectors * VECTOR_SCALE).clip(-127, 127), strict=True):
                    packed[n] = vector.astype(np.int8).tobytes()
        return packed

    def _ids(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text[: 20 * MAX_TOKENS]).ids)

    def _run(self, batch: list[list[int]]) -> Floats:
        ids = np.array(batch, dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        tokens: Floats = self._session.run(None, inputs)[0]
        return tokens


def _digest(path: Path) -> str | None:
    if not path.is_file():
        return None
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _unit(vectors: Floats) -> Floats:
    unit: Floats = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)
    return unit
