"""Matching by meaning needs libraries that some installations can't have."""

from importlib.util import find_spec

LIBRARIES = ("onnxruntime", "tokenizers", "huggingface_hub")


def limitation() -> str | None:
    """What to tell the user, if any is missing."""
    if not (missing := [name for name in LIBRARIES if not find_spec(name)]):
        return None
    return (
        "Claims are matched by address and words only, so a reworded one can be missed. The rest needs "
        f"{' and '.join(missing)}, which Python 3.15 and older Macs lack. Try Python 3.14."
    )
