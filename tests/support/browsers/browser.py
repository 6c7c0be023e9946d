"""What a user can do in a browser that has the extension. Subclasses add what WebDriver can't reach."""

import time
from abc import ABC, abstractmethod
from contextlib import contextmanager, suppress
from pathlib import Path

from selenium.common.exceptions import StaleElementReferenceException, WebDriverException

ROOT = Path(__file__).parents[3]
EXTENSION = ROOT / "extension" / "winnow_extension"
AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
WIDTH, HEIGHT = 1280, 900
FRAME_BORDERS = 2
DRAWN = "await new Promise(requestAnimationFrame); await new Promise(requestAnimationFrame);"


def eventually(condition, describe="", seconds=20):
    """The first true result of `condition`. `describe` is a message, or a function that gives one."""
    deadline = time.monotonic() + seconds
    while True:
        try:
            result = condition()
            if result:
                return result
        except WebDriverException as error:
            result = error.msg
        if time.monotonic() > deadline:
            raise AssertionError(f"{describe() if callable(describe) else describe} (last result: {result})")
        time.sleep(0.03)


class Browser(ABC):
    name: str
    origin: str  # The extension's.

    def __init__(self, driver):
        self.driver = driver
        driver.set_window_size(WIDTH, HEIGHT)
        self.first_tab = driver.current_window_handle
        self._panel_frame = None

    @abstractmethod
    def press(self):
        """Press the toolbar button, which grants activeTab. Gives the time of the press."""

    @abstractmethod
    def menu(self, item):
        """Choose a context-menu item by its id, on the page or its selection."""

    @abstractmethod
    def stop_background(self):
        """Stop the background script, as the browser does when it is idle."""

    @abstractmethod
    def will_allow(self, pattern):
        """Say yes in advance to the prompt for a site permission."""

    @abstractmethod
    def open_in_background(self, urls):
        """Open tabs without showing them, as restoring a session does."""

    @abstractmethod
    def private_window(self):
        """A context manager: work in a private window, in which the extension is allowed."""

    @abstractmethod
    def set_dark(self, dark):
        """Prefer the dark or the light colour scheme, in this tab."""

    @abstractmethod
    def download_to(self, folder):
        """Save downloads in this folder, without asking."""

    def reset(self, port):
        """One empty tab, and an extension as just installed but for its port."""
        for handle in set(self.driver.window_handles) - {self.first_tab}:
            self.driver.switch_to.window(handle)
            self.driver.close()
        self.driver.switch_to.window(self.first_tab)
        self.open_options()
        self.run(
            """const {origins} = await chrome.permissions.getAll();
            await chrome.permissions.remove({origins: origins.filter((o) => !o.includes("127.0.0.1"))});
            await chrome.storage.local.clear();
            await chrome.storage.local.set({port: arguments[0]});""",
            port,
        )

    def open(self, url):
        self.driver.get(url)

    def open_options(self):
        self.open(f"{self.origin}/options/options.html")
        self.filled("#connection", "#checked-status, #checked-sites")

    def open_home(self, url):
        self.open("about:blank")
        self.open(url)
        self.filled("#folder", "#datasets .chip", "#load.done")

    def filled(self, *selectors):
        """Wait for the parts of a page that arrive late, and would move a button from under the pointer."""
        script = "return [...document.querySelectorAll(arguments[0])].some((e) => e.textContent)"
        for css in selectors:
            eventually(lambda css=css: self.run(script, css), f"{css} stayed empty")

    def use_port(self, port):
        self.open_options()
        self.type("Port", str(port))
        self.click("Save port")
        self.stores("port", port)

    def stores(self, setting, value):
        """Wait until the options page has stored a setting, which leaving the page could prevent."""
        eventually(lambda: self.run("return chrome.storage.local.get()").get(setting) == value, setting)

    def pair(self, server):
        self.open_home(server.pairing_url())
        self.click("Pair the extension")
        self.see("This browser is paired")

    def run(self, script, *arguments):
        """Run a script in the current page or frame. It may use `await`."""
        return self.driver.execute_script(f"return (async () => {{ {script} }})()", *arguments)

    def select(self, css):
        script = "getSelection().selectAllChildren(arguments[0]); arguments[0].scrollIntoView()"
        self.run(script, self.find(css))

    def find(self, css):
        return eventually(lambda: self.driver.find_element("css selector", css), css)

    def text(self):
        return self.run("return document.body.innerText")

    def see(self, text):
        """Wait until the page or frame shows the text, in any letter case."""
        eventually(lambda: text.lower() in self.text().lower(), lambda: f"{text!r} not in {self.text()!r}")

    def click(self, text):
        """Click the visible button, link or summary with this text or label."""
        script = """return [...document.querySelectorAll("button, a, summary, label")].find((e) =>
            e.checkVisibility() && [e.textContent, e.ariaLabel].some((text) =>
                text?.trim().replace(/\\s+/g, " ").toLowerCase() === arguments[0]))"""
        self._click(lambda: eventually(lambda: self.run(script, text.lower()), f"Nothing says {text!r}"))

    def click_on(self, css):
        self._click(lambda: self.find(css))

    def _click(self, find):
        """The driver refuses an element that was redrawn since it was found, so its successor is taken."""
        while True:
            element = find()
            self._panel_at_rest()
            with suppress(StaleElementReferenceException):
                self.run("arguments[0].scrollIntoView({block: 'center'})", element)
                return element.click()

    def _panel_at_rest(self):
        """A click would miss until the page has given the panel's frame its height, and both have drawn."""

        def fits():
            wanted = "Math.ceil(document.querySelector('#panel').getBoundingClientRect().height)"
            wanted, inner = self.run(f"{DRAWN} return [{wanted}, innerHeight]")
            self.driver.switch_to.default_content()
            try:
                script = f"{DRAWN} return [parseInt(arguments[0].style.height), arguments[0].clientHeight]"
                given, outer = self.run(script, self._panel_frame)
            finally:
                self.driver.switch_to.frame(self._panel_frame)
            return given == wanted + FRAME_BORDERS and abs(inner - outer) <= 1

        if self._panel_frame:
            eventually(fits, "The panel never came to rest")

    def open_line(self, label):
        """Open one of the panel's lines, such as "This site", if it is closed."""
        script = """return [...document.querySelectorAll(".line")].find((line) =>
            line.querySelector(".label").textContent === arguments[0])?.toggleAttribute("open", true)"""
        eventually(lambda: self.run(script, label), f"The panel has no line {label!r}")

    def highlighted(self, name):
        """The pieces of the page's text that are marked as `bad`, `good`, `chosen` or `pointed`."""
        return self.run("return [...(CSS.highlights.get(arguments[0]) ?? [])].map(String)", f"winnow-{name}")

    def field(self, label):
        script = """return [...document.querySelectorAll("label")].find((label) =>
            label.checkVisibility() && label.textContent.trim().startsWith(arguments[0]))?.control"""
        return eventually(lambda: self.run(script, label), f"No field is labelled {label!r}")

    def type(self, label, text):
        field = self.field(label)
        field.clear()
        field.send_keys(text)

    def in_badge(self, css):
        """Elements in the badge's closed shadow root, which WebDriver alone can enter."""
        hosts = self.driver.find_elements("css selector", "winnow-badge")
        return [element for host in hosts for element in host.shadow_root.find_elements("css selector", css)]

    def badge_text(self):
        """The badge's words now, or None without a badge."""
        try:
            return next((button.get_property("textContent") for button in self.in_badge(".verdict")), None)
        except WebDriverException:  # It went while being read.
            return None

    def badge(self, text):
        """Wait until the badge shows the text."""
        eventually(lambda: text in (self.badge_text() or ""), self._describe)

    def _describe(self):
        return f"The badge says {self.badge_text()!r}, with {len(self.driver.window_handles)} tabs open"

    def no_badge(self):
        eventually(lambda: self.badge_text() is None, self._describe)

    @contextmanager
    def panel(self):
        """Work inside the panel, opening it if it is closed."""
        if not self.in_badge("iframe"):
            eventually(lambda: self.in_badge(".verdict"), "No badge")[0].click()
        self._panel_frame = eventually(lambda: self.in_badge("iframe[style]"), "The panel did not open")[0]
        try:
            self.driver.switch_to.frame(self._panel_frame)
            self._panel_at_rest()
            yield
        finally:
            self._panel_frame = None
            self.driver.switch_to.default_content()

    @contextmanager
    def popup(self):
        """Work inside the window that the extension has just opened."""
        tab = self.driver.current_window_handle

        def enter():
            for handle in reversed([other for other in self.driver.window_handles if other != tab]):
                self.driver.switch_to.window(handle)
                if self.driver.current_url.startswith(self.origin) and "#" in self.driver.current_url:
                    return handle
            return None

        popup = eventually(enter, "No window opened")
        try:
            yield popup
        finally:
            self.driver.switch_to.window(tab)

    def closes(self, handle):
        eventually(lambda: handle not in self.driver.window_handles, "The window stayed open")

    def axe(self):
        """The accessibility violations in the current page or frame."""
        check = """const {violations} = await window.axe.run(document, {iframes: false, preload: false});
            return violations.map(({id, nodes}) => [id, nodes.map((n) => n.html + n.failureSummary)]);"""
        return self.run(f"{AXE.read_text(encoding='utf-8')};\n{check}")
