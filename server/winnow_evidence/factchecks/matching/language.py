"""Whether MiniLM can read a claim. It gives all texts in a script that it doesn't know nearly one vector."""

import re

from winnow.gates.language import ENOUGH_FOR_LANGUAGE, is_english

ENGLISH_HEAD_START = 8  # In log-odds. A few words with a name in them could be almost any language.

_ONLY_ENGLISH = re.compile(r"\b(?:the|that|with|from|have|been|were|would|this|their|shows)\b", re.IGNORECASE)
_OTHER_SCRIPT = re.compile("[\u0370-\u1dff\u3040-\ud7ff]")


def reads_as_english(text: str) -> bool:
    if len(text) > 4 * ENOUGH_FOR_LANGUAGE:
        return is_english(text)
    if len(_OTHER_SCRIPT.findall(text)) > len(text) / 5:
        return False
    if len(_ONLY_ENGLISH.findall(text)) > len(text) // 150:
        return True
    import py3langid

    scores = dict(py3langid.rank(text.lower().encode(errors="ignore")))
    # Pidgin is near enough for MiniLM, and is what headlines are often taken for.
    return bool(max(scores["en"], scores["pcm"]) + ENGLISH_HEAD_START >= max(scores.values()))
