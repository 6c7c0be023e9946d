"""Firefox, whose toolbar and menus are reached from its own privileged window."""

import shutil
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver import ActionChains

from support.browsers.browser import EXTENSION, Browser, eventually


class Firefox(Browser):
    name = "firefox"

    def __init__(self, proxy_port):
        options = webdriver.FirefoxOptions()
        options.binary_location = shutil.which("firefox") or shutil.which("firefox-esr")
        options.add_argument("-headless")
        options.preferences.update(
            {
                "network.proxy.type": 1,
                "network.proxy.http": "127.0.0.1",
                "network.proxy.http_port": proxy_port,
                "network.proxy.ssl": "127.0.0.1",
                "network.proxy.ssl_port": proxy_port,
                "network.proxy.failover_direct": False,
                "network.proxy.allow_bypass": False,
                "dom.security.https_first": False,
                "browser.download.folderList": 2,
                "browser.download.alwaysOpenPanel": False,
                "extensions.webextOptionalPermissionPrompts": False,
            }
        )
        service = webdriver.FirefoxService(
            shutil.which("geckodriver"), service_args=["--allow-system-access"]
        )
        super().__init__(webdriver.Firefox(options, service))
        addon = {"path": str(EXTENSION), "temporary": True, "allowPrivateBrowsing": True}
        self.id = self.driver.execute("INSTALL_ADDON", addon)["value"]
        self.origin = self._privileged("return extension.baseURL").rstrip("/")

    def _privileged(self, script, *arguments):
        with self.driver.context("chrome"):
            return self.run(
                f"const {{extension}} = WebExtensionPolicy.getByID({self.id!r}); {script}", *arguments
            )

    def press(self):
        return self._privileged(
            """const module = ChromeUtils.importESModule("resource://gre/modules/ExtensionParent.sys.mjs");
            const pressed = Date.now() / 1000;
            module.ExtensionParent.apiManager.global.browserActionFor(extension).triggerAction(window);
            return pressed;"""
        )

    def menu(self, item):
        target = self.run(
            """const {anchorNode, isCollapsed} = getSelection();
            return isCollapsed ? document.querySelector("h1") : anchorNode"""
        )
        ActionChains(self.driver, duration=0).context_click(target).perform()
        choose = """const menu = document.getElementById("contentAreaContextMenu");
            const item = menu.state === "open" && menu.querySelector(`[id$="${arguments[0]}"]`);
            if (!item) return false;
            item.doCommand();
            menu.hidePopup();
            return true;"""
        eventually(lambda: self._privileged(choose, item), f"The menu has no {item}")

    def stop_background(self):
        self._privileged("await extension.terminateBackground({disableResetIdleForTest: true})")
        eventually(lambda: self._privileged("return extension.backgroundState") == "stopped")

    def will_allow(self, pattern):
        """The profile grants permissions without asking."""

    def open_in_background(self, urls):
        self._privileged("for (const url of arguments[0]) gBrowser.addTrustedTab(url)", urls)

    @contextmanager
    def private_window(self):
        before = set(self.driver.window_handles)
        self._privileged("OpenBrowserWindow({private: true})")
        self.driver.switch_to.window(eventually(lambda: set(self.driver.window_handles) - before).pop())
        # The window has a handle before it loads its own first page, which would replace the test's.
        started = "return document.URL === 'about:privatebrowsing' && document.readyState === 'complete'"
        eventually(lambda: self.run(started), "The private window did not start")
        yield
        self.driver.close()
        self.driver.switch_to.window(self.first_tab)

    def download_to(self, folder):
        self._privileged("Services.prefs.setStringPref('browser.download.dir', arguments[0])", str(folder))

    def set_dark(self, dark):
        preference = "layout.css.prefers-color-scheme.content-override"
        self._privileged("Services.prefs.setIntPref(...arguments)", preference, 0 if dark else 1)
