"""Mixed requests from many clients at once."""

import json
import random
from base64 import b64encode
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from typing import NamedTuple
from uuid import UUID

URL = "https://news.example/a"
FLAG = UUID(int=1)


class Outcome(NamedTuple):
    statuses: Counter
    different: int  # Answers unlike those that a single client got.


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


def _stored(texts):
    """All other routes, but for those that download or that write outside the data folder."""
    upload = {"name": "a.txt", "body": b64encode(texts[0].encode()).decode()}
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
    steady = _steady(pages, texts)
    mix = [
        (method, f"/api/v1/{route}", None if body is None else json.dumps(body).encode())
        for method, route, body in steady + _stored(texts)
    ]
    headers = {"X-Winnow": "1"} | ({"Authorization": f"Bearer {server.token}"} if paired else {})

    def send(numbers):
        with closing(HTTPConnection("127.0.0.1", server.port, timeout=120)) as connection:
            for number in numbers:
                connection.request(*mix[number], headers=headers)
                response = connection.getresponse()
                yield number, (response.status, hash(response.read()))

    alone = dict(send(range(len(mix))))

    def client(seed):
        return list(send(random.Random(seed).choices(range(len(mix)), k=requests // clients)))

    with ThreadPoolExecutor(clients) as pool:
        answers = [answer for answered in pool.map(client, range(clients)) for answer in answered]
    statuses = Counter(status for _, (status, _) in answers)
    return Outcome(
        statuses, sum(answer != alone[number] for number, answer in answers if number < len(steady))
    )
