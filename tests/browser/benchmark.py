"""Times the extension on saved pages: `PYTHONPATH=tests python tests/browser/benchmark.py FOLDER`."""

import tempfile
from pathlib import Path

import click
import numpy as np

from support.browsers.chromium import Chromium
from support.browsers.firefox import Firefox
from support.browsers.web import Web
from support.server import Server
from winnow.files.pages import read_page

# The pages' own scripts are kept from running, so that all the work measured is Winnow's.
NO_SCRIPTS = {"Content-Security-Policy": "script-src 'none'"}
SETTLE = "await new Promise(requestAnimationFrame); await new Promise((done) => setTimeout(done, 300));"
PAINTED = """window.measured = new Promise((resolve) => new MutationObserver(() => {
    if (!document.querySelector("winnow-badge")) return;
    requestAnimationFrame(() => scheduler.postTask(() => resolve(Date.now() / 1000)));
}).observe(document.documentElement, {childList: true}))"""
# A task that keeps posting itself is held up for as long as any other task runs.
LONGEST_TASK = """window.measured = new Promise((resolve) => {
    const {port1, port2} = new MessageChannel();
    let last = performance.now(), longest = 0, end;
    port1.onmessage = () => {
        const now = performance.now();
        [longest, last] = [Math.max(longest, now - last), now];
        if (document.querySelector("winnow-badge")) end ??= now + 100;
        now > end ? resolve(longest) : port2.postMessage(0);
    };
    port2.postMessage(0);
})"""


def measure(browser, url, probe, asleep=False):
    browser.open(url)
    if asleep:
        browser.stop_background()
    browser.run(SETTLE + probe)
    pressed = browser.press()
    return pressed, browser.run("return window.measured")


def time_to_badge(browser, url, asleep=False):
    pressed, painted = measure(browser, url, PAINTED, asleep)
    return 1000 * (painted - pressed)


@click.command()
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--pages", default=25, help="How many of the folder's pages to use.")
def main(folder, pages):
    with tempfile.TemporaryDirectory() as home, Server(home) as server, Web() as web:
        paths = sorted(folder.glob("*.html*"))[: 2 * pages]
        urls = [web.page(read_page(path), headers=NO_SCRIPTS) for path in paths]
        for kind, unseen in (Chromium, urls[::2]), (Firefox, urls[1::2]):
            browser = kind(web.server_port)
            try:
                browser.reset(server.port)
                figures = {
                    "press to painted badge": [time_to_badge(browser, url) for url in unseen],
                    "longest task": [measure(browser, url, LONGEST_TASK)[1] for url in unseen],
                    "press to badge, asleep": [time_to_badge(browser, url, asleep=True) for url in unseen],
                }
            finally:
                browser.driver.quit()
            for name, values in figures.items():
                median, high = np.percentile(values, [50, 95])
                click.echo(f"{kind.name}, {name}: median {median:.0f} ms, 95th percentile {high:.0f} ms")


if __name__ == "__main__":
    main()
