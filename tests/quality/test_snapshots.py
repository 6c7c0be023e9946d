"""The extension's snapshot of a real page must serve the model as well as the page itself."""

import json

from support.browsers.browser import eventually
from support.browsers.chromium import Chromium
from support.browsers.web import Web
from winnow.checker import Checker
from winnow_lab.release.pages.overlap import shingle_f1
from winnow_lab.release.pages.saved import read_pages


def snapshot(browser, web, html):
    # Some saved pages have scripts that would leave for their old address.
    browser.open(web.page(html, headers={"Content-Security-Policy": "script-src 'none'"}))
    web.requests.clear()
    browser.press()
    sent = eventually(lambda: [body for _, path, body in web.requests if path == "/api/v1/check"])
    return json.loads(sent[0])["html"]


def test_snapshots_keep_the_article_and_its_verdict(data):
    pages = read_pages(data / "pages" / "articles")[::2]
    with Web() as web:
        web.page(json.dumps({"api": 1}), "/api/v1/health")
        browser = Chromium(web.server_port)
        try:
            browser.reset(web.server_port)
            snapshots = [snapshot(browser, web, page.html) for page in pages]
        finally:
            browser.driver.quit()

    check = Checker.load().check
    answers = [check(html=html, include_text=True) for html in snapshots]
    pairs = list(zip(pages, answers, strict=True))
    f1 = shingle_f1((page.body, answer["text"]) for page, answer in pairs)
    same = sum(check(html=page.html)["verdict"] == answer["verdict"] for page, answer in pairs)
    size = sum(map(len, snapshots)) / sum(len(page.html) for page in pages)
    print(f"F1 {f1:.3f}; the same verdict for {same} of {len(pages)} pages; {size:.0%} of their size")
    assert f1 >= 0.97
    assert same >= len(pages) - 2
