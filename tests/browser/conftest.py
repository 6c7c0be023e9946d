"""Every test here runs in Chromium and in Firefox, with the real extension and a real server."""

import pytest

from support.browsers.chromium import Chromium
from support.browsers.firefox import Firefox
from support.browsers.web import Web
from support.server import Server


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """One worker drives the browsers, while the other runs the rest."""
    for item in items:
        if "shared_browser" in item.fixturenames:
            item.add_marker(pytest.mark.xdist_group("browsers"))


@pytest.fixture(scope="session")
def web():
    with Web() as web:
        yield web


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("home")) as server:
        yield server


@pytest.fixture(scope="session", params=[Chromium, Firefox], ids=lambda kind: kind.name)
def shared_browser(request, web):
    browser = request.param(web.server_port)
    yield browser
    browser.driver.quit()


@pytest.fixture
def server(shared_server):
    """A running server with no flags. A test may stop it."""
    yield shared_server
    if shared_server.process.poll() is not None:
        shared_server.start()
    for flag in shared_server.call("GET", "flags", paired=True).json()["flags"]:
        shared_server.call("PATCH", f"flags/{flag['id']}", paired=True, json={"deleted": True})


@pytest.fixture
def browser(shared_browser, server):
    """A browser whose extension is unpaired, and set to the server's port."""
    shared_browser.reset(server.port)
    return shared_browser
