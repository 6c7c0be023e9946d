"""Saved pages and texts, as strings."""

import email
from pathlib import Path

from w3lib.encoding import html_encoding, html_to_unicode

from winnow.errors import WinnowError
from winnow.files.streams import open_bytes, suffix
from winnow.limits import MAX_ARCHIVE_BYTES, MAX_PAGE_BYTES, refuse_above

ARCHIVE_SUFFIXES = (".mhtml", ".mht")
PAGE_SUFFIXES = (".html", ".htm", ".xhtml", ".shtml", *ARCHIVE_SUFFIXES)
TEXT_SUFFIXES = (".txt", ".text", ".md", ".markdown")

# A browser weighs its guess by the page's country. English is saved in the Western European code page.
_WESTERN = "https://example.uk"
_NOT_TEXT = {
    b"%PDF-": "a PDF",
    b"PK\x03\x04": "a document, a workbook or an archive",
    b"\xd0\xcf\x11\xe0": "a document or a workbook",
    b"{\\rtf": "a document in rich text",
}


def is_page(path: Path) -> bool:
    return suffix(path) in PAGE_SUFFIXES


def is_text(path: Path) -> bool:
    return suffix(path) in TEXT_SUFFIXES


def read_page(path: Path) -> str:
    """The HTML of a page that a browser saved, in the encoding it declares."""
    if suffix(path) in ARCHIVE_SUFFIXES:
        return _read_archive(path)
    data = read_bytes(path)
    refuse_unless_text(str(path), data)
    return decode_page(data)


def read_text(path: Path) -> str:
    return decode_text(read_bytes(path))


def refuse_unless_text(name: str, data: bytes) -> None:
    """A file's name may hide what it is."""
    start = data[:1024].lstrip()
    kind = next((kind for mark, kind in _NOT_TEXT.items() if start.startswith(mark)), None)
    if kind or decode_text(start).count("\0") > 1:
        what = f"{kind}, which Winnow can't read" if kind else "neither a page nor a text"
        raise WinnowError("bad-file", f"{name} is {what}. Copy the article's text into a .txt file.")


def decode_page(data: bytes, content_type: str | None = None) -> str:
    """Decode as a browser does."""
    return html_to_unicode(content_type, data, url=_WESTERN)[1]


def decode_text(data: bytes) -> str:
    text = data.decode(text_encoding(data), "replace").removeprefix("\ufeff")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def text_encoding(data: bytes) -> str:
    """The encoding that a browser would find. Markup quoted in plain text declares nothing."""
    return html_encoding(None, data.replace(b"<", b" ") + b"\n", url=_WESTERN)


def read_bytes(path: Path, limit: int = MAX_PAGE_BYTES) -> bytes:
    with open_bytes(path) as stream:
        data = stream.read(limit + 1)
    refuse_above(limit, len(data), str(path), "bytes")
    return data


def _read_archive(path: Path) -> str:
    """The page is the archive's first HTML part; later ones are its frames."""
    try:
        parts = list(email.message_from_bytes(read_bytes(path, MAX_ARCHIVE_BYTES)).walk())
    except RecursionError:
        parts = []
    for part in parts:
        if part.get_content_type() == "text/html" and isinstance(
            html := part.get_payload(decode=True), bytes
        ):
            return decode_page(html, str(part["Content-Type"]))
    raise WinnowError("bad-file", f"{path} holds no web page. Save the page again, as HTML.")
