"""Working the desk in a browser."""

from selenium.webdriver import ActionChains

from support.browsers.browser import eventually


def open_desk(browser, server, place=""):
    browser.open("about:blank")
    browser.open(server.pairing_url().replace("/#", f"/desk{place}#"))
    eventually(lambda: browser.find("#total").text)


def keys(browser, *pressed):
    ActionChains(browser.driver, duration=0).send_keys(*pressed).perform()


def lists(browser, *titles):
    """Wait until the list shows just these flags."""

    def shown():
        return browser.run("return [...document.querySelectorAll('#rows strong')].map((e) => e.textContent)")

    eventually(lambda: shown() == list(titles), shown)


def export(browser, folder, *choices):
    """Click these choices in the export dialog, and give the file that the browser saves."""
    folder.mkdir()
    browser.download_to(folder)
    browser.click("Export")
    for choice in choices:
        browser.find(f"#export input[value={choice}], #export input[name={choice}]").click()
    browser.click("Download")

    def finished():
        files = list(folder.iterdir())
        return len(files) == 1 and files[0].match("winnow-flags-*") and files[0].stat().st_size and files[0]

    return eventually(lambda: (file := finished()) and file.suffix in (".jsonl", ".csv", ".json") and file)


def upload(browser, path):
    browser.find("#file").send_keys(str(path))
    browser.see("already here")
