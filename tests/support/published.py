"""Invented fact-checks and site ratings, and a local server that publishes them."""

import json
import shutil
import tempfile
import threading
from contextlib import contextmanager
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from winnow_evidence.factchecks import FactChecks
from winnow_evidence.factchecks.matching import encoder
from winnow_evidence.sites import SiteRatings
from winnow_evidence.updates import no_progress

CHECKED_URL = "https://daily-alarm.example/2026/03/tap-water"
WATER = "The Marrowby water board is adding a sedative to tap water to keep residents calm."
BRIDGE = "Mayor Odile Farrant sold the Kestrel Bridge to a foreign casino company for one pound."
TURBINES = "Wind turbines on Sallow Moor killed 40,000 swallows in a single night."
LIBRARY = "Children in Tollgate schools must now pay a fee to borrow library books."

CRED_1 = """domain,category,credibility_score,sources,score_iffy
daily-alarm.example,conspiracy,0.09,2,0.1
harbour-times.example/humour,satire,0.27,1,
"""
LIN = """domain,pc1,afm
daily-alarm.example,0.71,0.5
harbour-times.example,0.93,0.9
"""


def review(claim, rating="False", appearance=None, **more):
    cited = {"appearance": [{"@type": "CreativeWork", "url": appearance}]} if appearance else {}
    return {
        "@type": "ClaimReview",
        "claimReviewed": claim,
        "url": "https://plumbline.example/checks/" + "-".join(claim.lower().split()[:4]),
        "author": {"@type": "Organization", "name": "Plumbline"},
        "datePublished": "2026-03-14",
        "reviewRating": {"@type": "Rating", "alternateName": rating},
        "itemReviewed": {"@type": "Claim", "author": {"@type": "Person", "name": "Viral post"}} | cited,
    } | more


REVIEWS = [
    review(WATER, "Pure invention", CHECKED_URL),
    review(BRIDGE),
    review(TURBINES, "Exaggerated"),
    review(LIBRARY, "Mostly true"),
]


def feed(reviews=REVIEWS):
    elements = [{"@type": "DataFeedItem", "item": [one]} for one in reviews]
    return json.dumps({"@type": "DataFeed", "dataFeedElement": elements}).encode()


@cache
def _downloaded_encoder():
    folder = tempfile.TemporaryDirectory()  # It lasts as long as the cache.
    encoder.download_encoder(Path(folder.name), no_progress)
    return folder


def add_encoder(home):
    """The real model, downloaded once for all tests."""
    for name in encoder.SHA256:
        target = Path(home, "encoder", name)
        target.parent.mkdir(parents=True, exist_ok=True)
        if not target.exists():
            shutil.copyfile(Path(_downloaded_encoder().name, name), target)


def add_factchecks(home, reviews=REVIEWS):
    add_encoder(home)
    checks = FactChecks(Path(home))
    with _saved("feed.json", feed(reviews)) as path:
        checks.import_files([path])
    return checks


def add_site_ratings(home):
    """Two lists that disagree about daily-alarm.example."""
    ratings = SiteRatings(Path(home))
    with _saved("cred-2026-02.csv", CRED_1.encode()) as cred, _saved("lin.csv", LIN.encode()) as lin:
        ratings.import_files([cred, lin])
    return ratings


@contextmanager
def _saved(name, content):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, name).write_bytes(content)
        yield Path(folder, name)


class Publisher(ThreadingHTTPServer):
    """Serves `body` at `url`. Clearing `flowing` holds back its second half; `cut_short` drops it."""

    def __init__(self, body=b""):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/data"
        self.body, self.status, self.headers, self.cut_short, self.requests = body, 200, {}, False, 0
        self.flowing = threading.Event()
        self.flowing.set()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.flowing.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server, half = self.server, len(self.server.body) // 2
        server.requests += 1
        server.asked = self.headers
        if "If-None-Match" in self.headers and self.headers["If-None-Match"] == server.headers.get("ETag"):
            self.send_response(304)
            self.end_headers()
            return
        self.send_response(server.status)
        for name, value in ({"Content-Length": len(server.body)} | server.headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(server.body[:half])
        server.flowing.wait()
        if not server.cut_short:
            self.wfile.write(server.body[half:])

    def log_message(self, *_):
        pass
