"""An invented news site on this machine, which notes what is asked of it."""

import threading
from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from support import corpus

WALL = (
    "<title>Members only</title><article><h1>The harbour board has met again</h1><p>It met on Monday.</p>"
    "<p>Subscribe to continue reading. Already a subscriber? Sign in.</p></article>"
)


def articles(label, count=8):
    return [row for row in corpus.rows(3 * count) if row["label"] == label]


def article_page(row):
    body = "".join(f"<p>{escape(line)}</p>" for line in row["text"].splitlines())
    title = escape(row["title"])
    head = f'<title>{title}</title><meta property="og:type" content="article">'
    return f"<head>{head}</head><article><h1>{title}</h1>{body}</article>"


def front_page(links, head=""):
    teasers = "".join(f'<h2><a href="{link}">One more story from the coast</a></h2>' for link in links)
    return f"<head><title>The Coast</title>{head}</head><main>{teasers}</main>"


def feed(links):
    items = "".join(f"<item><title>A story</title><link>{link}</link></item>" for link in links)
    return f'<?xml version="1.0"?><rss version="2.0"><channel><title>The Coast</title>{items}</channel></rss>'


def site_pages(label, count=8):
    pages = {f"/news/{row['id']}": article_page(row) for row in articles(label, count)}
    return {"/": front_page(pages), **pages}


class NewsSite(ThreadingHTTPServer):
    """`pages` maps a path to its HTML, to a status, or to `(302, address)`."""

    def __init__(self, pages):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.pages, self.asked, self.cookies = pages, [], []
        self.url = f"http://127.0.0.1:{self.server_port}"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        self.server.cookies += self.headers.get_all("Cookie", [])
        page = self.server.pages.get(self.path, 404)
        self.send_response(200 if isinstance(page, str) else page if isinstance(page, int) else page[0])
        if isinstance(page, tuple):
            self.send_header("Location", page[1])
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.send_header("Set-Cookie", "visitor=1")
        self.end_headers()
        self.wfile.write(page.encode() if isinstance(page, str) else b"")

    def log_message(self, *_):
        pass
