"""What trafilatura takes for a page's article. It is asked only when Winnow's own choice is doubtful."""

from lxml import etree
from trafilatura import bare_extraction
from trafilatura.settings import Extractor
from trafilatura.utils import trim

from winnow.extraction.lines import Line, length_of, prose_in
from winnow.extraction.parsing import Element

# With a text format, trafilatura returns its tree without also rendering it.
_OPTIONS = Extractor(output_format="txt", fast=True, comments=False)
# Its time grows faster than a page does.
_UNWIELDY = etree.XPath("descendant::*[20000]", regexp=False)
_OPENING = 40


class SecondOpinion:
    def __init__(self, root: Element) -> None:
        self._text = ""
        if not _UNWIELDY(root):
            markup = etree.tostring(root, encoding=str, method="html", with_tail=False)
            found = bare_extraction(f"<html>{markup}</html>", options=_OPTIONS)
            trim.cache_clear()  # Its cache would keep what the user read.
            if found is not None and not isinstance(found, dict):
                self._text = "".join("".join(found.body.itertext()).split())

    def has_more_than(self, lines: list[Line]) -> bool:
        """Its text is kept without spaces, so this means a sixth more or so."""
        return len(self._text) > length_of(lines)

    def keeps(self, lines: list[Line]) -> bool:
        """Whether most of the prose of these lines is in its article."""
        kept = (line for line in lines if line.text.replace(" ", "")[:_OPENING] in self._text)
        return prose_in(kept) > prose_in(lines) / 2
