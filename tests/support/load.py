"""Mixed requests from many clients at once."""

import json
import random
from base64 import b64encode
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from itertools import chain
from typing import NamedTuple
from uuid import UUID

URL = "https://news.example/a"
FLAG = UUID(int=1)


class Outcome(NamedTuple):
    statuses: Counter
    different: list  # Each answer unlike the one that a single client got, beside that one.


def _steady(pages, texts):
    """Requests whose answers no other request changes."""
    return [
        *(("POST", "check", {"html": html, "url": URL, "include_claims": True}) for html in pages),
        *(("POST", "check", {"text": text, "title": "A headline"}) for text in texts),
        *(("POST", "evidence", {"html": html, "url": URL}) for html in pages[::2]),
        *(("POST", "claims", {"text": text}) for text in texts[::4]),
        *(("POST", "sites/check", {"url": URL, "html": html}) for html in pages[::4]),
        *(("POST", "factchecks/search", {"text": text[:200]}) for text in texts[::8]),
        *(
            ("GET", route, None)
            for route in ("health", "nothing", "installation", "updates", "sites", "factchecks")
        ),
        ("POST", "check", {"text": 7}),
    ]


def _stored(text):
    """All other routes, but for those that download or that write outside the data folder."""
    upload = {"name": "a.txt", "body": b64encode(text.encode()).decode()}
    views = "flags flags/counts flags/team flags/export/preview identity inbox inbox/claims sites/checks"
    return [
        ("POST", "flags", {"id": str(FLAG), "claim": "The ferry sank.", "rating": "false", "status": "done"}),
        *(("PATCH", f"flags/{FLAG}", {"note": note}) for note in ("Ring the clerk", "")),
        *(("GET", f"flags/{FLAG}{part}", None) for part in ("", "/page")),
        *(("GET", route, None) for route in (*views.split(), "flags/export?format=csv", "openapi.json")),
        ("POST", "flags/import?name=a.jsonl", {"url": "https://other.example/a", "rating": "true"}),
        ("DELETE", f"flags/{UUID(int=2)}", None),
        ("POST", "flags/seen", {}),
        ("POST", "flags/team/sync", None),
        ("PUT", "identity", {"name": "Ada Quill"}),
        ("POST", "inbox", {"files": [upload]}),
        *(("PUT", "inbox/claims/1", {"state": state}) for state in ("dismissed", "flagged")),
        *(
            ("DELETE", route, None)
            for route in ("inbox/job", "inbox/claims", "inbox/feeds?url=a", "sites/checks")
        ),
        ("POST", "pair/code", None),
        ("POST", "pair", {"code": "wrong"}),
    ]


def run_load(server, pages, texts, requests, clients, *, paired=False):
    """Unless `paired`, the requests for stored data are refused, and so nothing is stored."""
    steady = _steady(pages, texts[1:])  # The first text gets flagged, which changes its answer.
    mix = [
        (method, f"/api/v1/{route}", None if body is None else json.dumps(body).encode())
        for method, route, body in steady + _stored(texts[0])
    ]
    headers = {"X-Winnow": "1"} | ({"Authorization": f"Bearer {server.token}"} if paired else {})

    def send(numbers):
        with closing(HTTPConnection("127.0.0.1", server.port, timeout=120)) as connection:
            for number in numbers:
                connection.request(*mix[number], headers=headers)
                response = connection.getresponse()
                yield number, (response.status, response.read())

    alone = dict(send(range(len(mix))))

    def client(seed):
        statuses, different = Counter(), []
        for number, answer in send(random.Random(seed).choices(range(len(mix)), k=requests // clients)):
            statuses[answer[0]] += 1
            if number < len(steady) and answer != alone[number]:
                different.append((answer, alone[number]))
        return statuses, different

    with ThreadPoolExecutor(clients) as pool:
        statuses, different = zip(*pool.map(client, range(clients)), strict=True)
    return Outcome(sum(statuses, Counter()), list(chain.from_iterable(different)))
