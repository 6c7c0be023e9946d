"""Chromium, whose toolbar and background worker are reached through the DevTools protocol."""

import json
import shutil
import time
from contextlib import closing, contextmanager

import urllib3
import websocket
from selenium import webdriver

from support.browsers.browser import EXTENSION, Browser, eventually


class Chromium(Browser):
    name = "chromium"

    def __init__(self, proxy_port):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium") or shutil.which("chromium-browser")
        options.add_experimental_option("enableExtensionTargets", True)
        options.arguments.extend(
            [
                "--headless",
                "--no-sandbox",
                "--disable-dev-shm-usage",
                "--enable-unsafe-extension-debugging",
                "--disable-features=HttpsUpgrades,HttpsFirstBalancedModeAutoEnable",
                f"--proxy-server=127.0.0.1:{proxy_port}",
            ]
        )
        super().__init__(webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver"))))
        self.id = self._devtools("Extensions.loadUnpacked", path=str(EXTENSION), enableInIncognito=True)["id"]
        self.origin = f"chrome-extension://{self.id}"
        self._worker()

    def _devtools(self, method, target=None, **parameters):
        port = self.driver.capabilities["goog:chromeOptions"]["debuggerAddress"].rpartition(":")[2]
        about = urllib3.request("GET", f"http://127.0.0.1:{port}/json/version").json()
        address = f"ws://127.0.0.1:{port}/devtools/page/{target}" if target else about["webSocketDebuggerUrl"]
        connection = websocket.create_connection(address, 30, suppress_origin=True, http_no_proxy=["*"])
        with closing(connection):
            self._sent_at = time.time()
            connection.send(json.dumps({"id": 1, "method": method, "params": parameters}))
            while "id" not in (reply := json.loads(connection.recv())):
                pass
        assert "error" not in reply and "exceptionDetails" not in reply["result"], reply
        return reply["result"]

    def _targets(self, kind):
        return self._devtools("Target.getTargets", filter=[{"type": kind}])["targetInfos"]

    def _workers(self):
        return [w["targetId"] for w in self._targets("service_worker") if w["url"].startswith(self.origin)]

    def _worker(self):
        return eventually(self._workers, "The background worker is not running")[0]

    def _in_worker(self, script):
        self._devtools("Runtime.evaluate", self._worker(), expression=script, awaitPromise=True)

    def press(self):
        url = self.driver.current_url
        tabs = [tab for tab in self._targets("tab") if tab["embedderData"]["tabActive"]]
        tab = max(tabs, key=lambda tab: tab["url"] == url)
        self._devtools("Extensions.triggerAction", id=self.id, targetId=tab["targetId"])
        return self._sent_at

    def menu(self, item):
        """No tool can open Chromium's menus: the button grants activeTab, then the menu's event is fired."""
        click = {"menuItemId": item, "selectionText": self.run("return getSelection().toString()")}
        if self.badge_text() is None:
            self.press()
            eventually(lambda: self.badge_text() not in (None, "Checking…"))
        self._in_worker(
            f"""chrome.tabs.query({{active: true, windowType: "normal"}})
            .then(([tab]) => chrome.contextMenus.onClicked.dispatch({json.dumps(click)}, tab))"""
        )

    def stop_background(self):
        self.driver.execute_cdp_cmd("ServiceWorker.enable", {})
        self.driver.execute_cdp_cmd("ServiceWorker.stopAllWorkers", {})
        eventually(lambda: not self._workers(), "The background worker did not stop")

    def will_allow(self, pattern):
        self.open("chrome://extensions")
        self.run("await chrome.developerPrivate.addHostPermission(...arguments)", self.id, pattern)

    def open_in_background(self, urls):
        for url in urls:
            self._devtools("Target.createTarget", url=url, background=True)

    @contextmanager
    def private_window(self):
        before = set(self.driver.window_handles)
        self._in_worker(
            "chrome.windows.create({incognito: true, url: 'about:blank', width: 1280, height: 900})"
        )
        self.driver.switch_to.window(eventually(lambda: set(self.driver.window_handles) - before).pop())
        yield
        self.driver.close()
        self.driver.switch_to.window(self.first_tab)

    def download_to(self, folder):
        self.driver.execute_cdp_cmd(
            "Browser.setDownloadBehavior", {"behavior": "allow", "downloadPath": str(folder)}
        )

    def set_dark(self, dark):
        feature = {"name": "prefers-color-scheme", "value": "dark" if dark else "light"}
        self.driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": [feature]})
