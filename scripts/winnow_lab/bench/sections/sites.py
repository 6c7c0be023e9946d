"""A site check of eight pages through the extension's steps, the network aside."""

import json
from base64 import b64encode
from collections.abc import Iterator
from time import perf_counter

import numpy as np

from winnow.model.sites import MOST_READ
from winnow_lab.bench.material import Material
from winnow_lab.bench.peers import Minimal
from winnow_lab.bench.processes import Server, encode, serve
from winnow_lab.bench.timing import Timing, seconds

_URL = "https://daily.example/"
_FRONT_PAGE = "".join(f'<a href="/news/{n}">One more story from the coast</a>' for n in range(MOST_READ))


def run(material: Material) -> Iterator[Timing]:
    minimal, pages = Minimal(material.examples(material.count(2000))), [page.html for page in material.pages]
    site_checks, ratios = [], []
    with serve(material.scratch / "sites") as server:
        for start in range(0, len(pages) - MOST_READ + 1, MOST_READ):
            own = pages[start : start + MOST_READ]
            site_checks.append(_site_check(server, own))
            ratios.append(site_checks[-1] / np.mean([seconds(minimal.check_page, html) for html in own]))
    yield Timing("site check, median", 1000 * float(np.median(site_checks)), "ms")
    yield Timing("site check, over one of its pages", float(np.median(ratios)), "× minimal", 5)


def _site_check(server: Server, pages: list[str]) -> float:
    bodies = iter([b64encode(html.encode()).decode() for html in pages])
    request, taken = encode(url=_URL, html=_FRONT_PAGE), 0.0
    while True:
        start = perf_counter()
        step = server.call("sites/check", request)
        taken += perf_counter() - start
        if step["result"]:
            return taken
        fetched = [{"url": url, "status": 200, "body": next(bodies, "")} for url in step["fetch"]]
        request = json.dumps({"url": _URL, "visit": step["visit"], "fetched": fetched}).encode()
