"""How much Winnow accepts. Each limit lies above what real pages and files need."""

from winnow.errors import WinnowError

MB = 1_000_000

MAX_PAGE_BYTES = 20 * MB  # News pages reach 10 MB.
MAX_PAGE_CHARS = MAX_PAGE_BYTES
MAX_PAGE_TAGS = 300_000
MAX_PAGE_DEPTH = 2_048  # The HTML parser's own limit.
MAX_TAG_ATTRIBUTES = 1_000
MAX_ARTICLE_CHARS = 1_000_000  # A live blog of 50,000 words has about 300,000.
MAX_TITLE_CHARS = 10_000
MAX_URL_CHARS = 32_000

MAX_ROW_CHARS = 32 * MB
MAX_COLUMNS = 16_384  # As in Excel.
MAX_ARCHIVE_BYTES = 128 * MB  # A page saved as one file carries its pictures.
MAX_COMPRESSION_RATIO = 500  # Text packs about 3 to 1, a bomb 1,000 to 1.

MAX_REQUEST_BYTES = 32 * MB  # The largest page, escaped as JSON.
MAX_CONCURRENT_REQUESTS = 64


def refuse_above(limit: int, size: int, what: str, unit: str, remedy: str = "Check a part of it.") -> None:
    """Raise the one `too-large` error if `size` is past `limit`."""
    if size > limit:
        raise WinnowError("too-large", f"{what} is over Winnow's limit of {limit:,} {unit}. {remedy}")
