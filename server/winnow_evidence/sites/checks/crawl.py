"""A site check that fetches its own pages, as far as robots.txt allows."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache, partial
from urllib.parse import urljoin

from protego import Protego

from winnow.errors import WinnowError
from winnow.files.pages import decode_text
from winnow.limits import MAX_PAGE_BYTES, MB
from winnow.model.sites import MOST_READ
from winnow.model.stack import Stack
from winnow_evidence.download import fetch
from winnow_evidence.sites.checks.sample import Sample
from winnow_evidence.sites.checks.visit import AT_ONCE, Visit

AGENT = "Winnow"
SECONDS = 10
MAX_ROBOTS_BYTES = 5 * MB


def crawl(stack: Stack, urls: Sequence[str]) -> Sample:
    """`urls` are pages of one site. They are read first."""
    visit = Visit.start(urls[0], one_origin=False)
    visit.indexes[:0] = urls[:MOST_READ]

    def stay_on_site(address: str) -> None:
        if not visit.is_on_site(address):
            raise WinnowError("other-site", f"{address} is on another site.")

    @cache
    def rules_at(address: str) -> Protego | None:
        """As RFC 9309 has it: a missing file forbids nothing, and an unreachable one everything."""
        with suppress(WinnowError):
            found = fetch(address, limit=MAX_ROBOTS_BYTES, seconds=SECONDS, allow=stay_on_site)
            if found.status < 500:
                return Protego.parse(decode_text(found.body) if found.status == 200 else "")
        return None

    def allow(address: str) -> None:
        stay_on_site(address)
        rules = robots_reader.submit(rules_at, urljoin(address, "/robots.txt")).result()
        if rules is None or not rules.can_fetch(address, AGENT):
            raise WinnowError("robots" if rules else "fetch-failed", f"{address} may not be fetched.")

    # `allow` runs inside a fetch, which can't start another on its own thread.
    with ThreadPoolExecutor(1) as robots_reader, ThreadPoolExecutor(AT_ONCE) as page_readers:
        get = partial(fetch, limit=MAX_PAGE_BYTES, seconds=SECONDS, allow=allow)
        while addresses := visit.next_addresses():
            for pending in [page_readers.submit(get, address) for address in addresses]:
                try:
                    visit.take(stack, pending.result())
                except WinnowError as error:
                    visit.sample.note("robots" if error.code == "robots" else "unreachable")
    return visit.sample
