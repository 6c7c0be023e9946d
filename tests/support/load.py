"""Mixed requests from many clients at once."""

import json
import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from typing import NamedTuple


class Outcome(NamedTuple):
    statuses: Counter
    different: int  # Answers unlike those that a single client got.


def run_load(server, pages, texts, requests, clients):
    mix = [
        *(("POST", "check", {"html": html, "url": "https://news.example/a"}) for html in pages),
        *(("POST", "check", {"text": text, "title": "A headline"}) for text in texts),
        *(("POST", "evidence", {"html": html, "url": "https://news.example/a"}) for html in pages[::2]),
        *[
            ("GET", "health", None),
            ("GET", "flags", None),
            ("GET", "nothing", None),
            ("POST", "check", {"text": 7}),
        ]
        * (1 + len(pages) // 12),
    ]
    mix = [(method, f"/api/v1/{route}", body and json.dumps(body).encode()) for method, route, body in mix]

    def send(numbers):
        with closing(HTTPConnection("127.0.0.1", server.port, timeout=120)) as connection:
            for number in numbers:
                connection.request(*mix[number], headers={"X-Winnow": "1"})
                response = connection.getresponse()
                yield number, (response.status, hash(response.read()))

    alone = dict(send(range(len(mix))))

    def client(seed):
        return list(send(random.Random(seed).choices(range(len(mix)), k=requests // clients)))

    with ThreadPoolExecutor(clients) as pool:
        answers = [answer for answered in pool.map(client, range(clients)) for answer in answered]
    statuses = Counter(status for _, (status, _) in answers)
    return Outcome(statuses, sum(answer != alone[number] for number, answer in answers))
