"""Working the desk in a browser."""

from selenium.webdriver import ActionChains

from support.browsers.browser import eventually


def open_desk(browser, server, place=""):
    browser.open("about:blank")
    browser.open(server.pairing_url().replace("/#", f"/desk{place}#"))
    browser.filled("#total", "#views span", "#datasets > :nth-child(1) > p", "#datasets > :nth-child(2) > p")


def keys(browser, *pressed):
    ActionChains(browser.driver, duration=0).send_keys(*pressed).perform()


def lists(browser, *titles, within="#rows"):
    """Wait until the list shows just these flags."""
    script = "return [...document.querySelectorAll(arguments[0])].map((e) => e.textContent)"
    eventually(lambda: browser.run(script, f"{within} strong") == list(titles), browser.text)


def has_open(browser, title):
    eventually(lambda: browser.find("#editor h2").text == title, browser.text)


def downloaded(browser, folder, button):
    """Click the button, and give the file that the browser saves."""
    folder.mkdir()
    browser.download_to(folder)
    browser.click(button)

    def finished():
        files = list(folder.iterdir())
        whole = len(files) == 1 and files[0].suffix in (".jsonl", ".csv", ".json", ".html")
        return whole and files[0].stat().st_size and files[0]

    return eventually(finished, browser.text)


def export(browser, folder, *choices):
    """Click these choices in the export dialog, and give the file."""
    browser.click("Export")
    for choice in choices:
        browser.filled("#export-scope")
        browser.click_on(f"#export input[value={choice}], #export input[name={choice}]")
    eventually(lambda: browser.find("#download").is_enabled(), browser.text)
    return downloaded(browser, folder, "Download")


def upload(browser, path):
    browser.find("#file").send_keys(str(path))
    browser.see("already here")
