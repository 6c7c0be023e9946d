"""What leaves the tab, and where it goes."""

import json
from urllib.parse import urlsplit

from support.browsers.articles import RANT
from support.browsers.browser import eventually

HEAD = """<link rel="canonical" href="http://news.example/kept-canonical">
<meta name="author" content="kept-author"><meta name="csrf-token" content="SECRET">
<script type="application/ld+json">{"headline": "kept-linked-data"}</script>
<script>window.session = "SECRET"</script><style>.closed { display: none } /* SECRET */</style>"""
BODY = """<form class="kept-class" action="/SECRET"><input name="q" value="SECRET"><input id="typed">
<input type="hidden" value="SECRET"><textarea>SECRET</textarea><select><option>SECRET</select>
<output>SECRET</output><button value="SECRET">kept-button</button></form>
<div contenteditable><p>SECRET</p></div><p hidden>SECRET</p><p class="closed">SECRET</p>
<p style="visibility: hidden">SECRET <b style="visibility: visible">kept-visible</b></p>
<p hidden="until-found">SECRET</p><details><summary>kept-summary</summary>SECRET</details>
<dialog>SECRET</dialog><template>SECRET</template><noscript>SECRET</noscript><!-- SECRET -->
<iframe srcdoc="SECRET"></iframe><p data-user="SECRET" onclick="'SECRET'"><a href="/kept-link">more</a></p>
<x-box><template shadowrootmode="open">kept-shadow <input value="SECRET"></template>SECRET</x-box>"""


def test_only_what_is_shown_is_sent(browser, web):
    web.page(json.dumps({"api": 1}), "/api/v1/health")
    web.pages.pop("/api/v1/check", None)
    browser.use_port(web.server_port)
    web.requests.clear()
    browser.open(web.page(RANT.page(HEAD, BODY)))
    browser.find("#typed").send_keys("SECRET")
    browser.press()
    sent = eventually(lambda: [body for _, path, body in web.requests if path == "/api/v1/check"])[0]
    assert "SECRET" not in sent
    html = json.loads(sent)["html"]
    kept = "canonical author linked-data class button visible summary link shadow"
    assert [part for part in kept.split() if f"kept-{part}" not in html] == []
    assert 'lang="en"' in html and f"<title>{RANT.title}</title>" in html and RANT.paragraphs[0] in html


def test_checking_a_page_sends_nothing_beyond_loopback(browser, web, server):
    """All but loopback traffic goes to the proxy. What remains there is the browser's own, to its makers."""
    browser.pair(server)
    url = web.page(
        RANT.page('<link rel="icon" href="data:,">', '<img src="http://ads.example/a.png" alt="">')
    )
    browser.open(url)
    assert ("GET", "http://ads.example/a.png", "") in web.requests
    web.requests.clear()
    browser.press()
    browser.badge(RANT.badge)
    with browser.panel():
        browser.open_line("This page")
        browser.click("Flag this page")
    with browser.popup() as window:
        browser.click("False")
    browser.closes(window)
    browser.badge("Rated false")

    makers = (
        "google.com",
        "googleapis.com",
        "gstatic.com",
        "gvt1.com",
        "mozilla.com",
        "mozilla.net",
        "mozilla.org",
    )
    hosts = {urlsplit(path if "//" in path else f"//{path}").hostname for _, path, _ in web.requests}
    assert [host for host in hosts if not host.endswith(makers)] == []
    assert "news.example" not in str(web.requests) and "Marrowby" not in str(web.requests)


def test_the_extension_is_unable_to_call_another_host(browser, web):
    url = web.page("hello", headers={"Access-Control-Allow-Origin": "*"})
    browser.open_options()
    assert browser.run("return fetch(arguments[0]).then(() => 'sent', () => 'refused')", url) == "refused"
    assert url not in str(web.requests)


def test_a_page_is_sent_once_and_its_script_gets_no_note(browser, web, server):
    """The stand-in server replays a real answer, so that its requests can be counted."""
    url = web.page(RANT.page())
    assert server.call("POST", "flags", paired=True, json={"url": url, "note": "SECRET"}).ok
    request = {"url": url, "html": RANT.page(), "include_text": True}
    web.page(server.call("GET", "health").text, "/api/v1/health")
    web.page(server.call("POST", "check", paired=True, json=request).text, "/api/v1/check")
    browser.use_port(web.server_port)
    web.requests.clear()
    browser.open(url)
    browser.press()
    browser.badge("1 flag")
    browser.stop_background()
    browser.press()
    eventually(lambda: browser.in_badge("iframe[style]"))
    with browser.panel():
        browser.open_line("What people found")
        browser.see("SECRET")
        held = browser.run("return chrome.runtime.sendMessage({type: 'relay', message: {type: 'held'}})")
    assert len(web.asked_for("/api/v1/check")) == 1 and not web.asked_for("/api/v1/evidence")
    assert held["checked"]["sealed"]["bytes"] and "SECRET" not in json.dumps(held)
