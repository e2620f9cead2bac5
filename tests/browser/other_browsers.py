"""WebKit and Firefox, through Selenium. `scripts/test --full` installs them on Debian."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE = 180
WATCH_FOR_ERRORS = """
window.errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(`${event.reason}`));
"""


def _program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.skip(f"{names[0]} is not installed.")


@contextmanager
def firefox(home):
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.set_preference("ui.prefersReducedMotion", 1)
    service = webdriver.FirefoxService(_program("geckodriver"), env=_environment(home))
    with webdriver.Firefox(options, service) as driver:
        yield Browser(driver)


@contextmanager
def webkit(home):
    web_driver = _program("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    command = [
        _program("Xvfb"),
        "-displayfd",
        "1",
        "-nolisten",
        "tcp",
        "-screen",
        "0",
        "1280x900x24",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            display = {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(web_driver, env=_environment(home) | display)
            with webdriver.WebKitGTK(options, service) as driver:
                yield Browser(driver)
        finally:
            screen.terminate()


def _environment(home):
    kept = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    return kept | {"HOME": str(home), "LANGUAGE": "en"}


class Browser:
    def __init__(self, driver):
        self.driver = driver
        driver.set_window_size(500, 850)

    def open(self, url):
        self.driver.get(url)
        self.run(WATCH_FOR_ERRORS)

    def reload(self):
        self.assert_no_errors()
        self.run("location.reload()")  # the driver's own goes round the service worker
        self.until(lambda: self.run("return !window.errors"))
        self.run(WATCH_FOR_ERRORS)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def until(self, condition):
        waiting = WebDriverWait(self.driver, PATIENCE, 0.1, [WebDriverException])
        try:
            return waiting.until(lambda _: condition())
        except WebDriverException:
            pytest.fail(f"It did not happen. The page says: {self.text()[-500:]}")

    def text(self):
        return self.run("return document.body.innerText")

    def says(self, text):
        self.until(lambda: text in self.text())

    def find(self, selector):
        return self.until(lambda: self.driver.find_element("css selector", selector))

    def button(self, name):
        path = f'//button[normalize-space()="{name}" or @aria-label="{name}"]'
        found = self.driver.find_elements("xpath", path)
        return next((button for button in found if button.is_displayed()), None)

    def press(self, name):
        self.until(lambda: (button := self.button(name)) and not button.click())

    def click(self, selector):
        self.until(lambda: not self.driver.find_element("css selector", selector).click())

    def table_wants(self, state):
        self.find(f'.card-table[data-state="{state}"]')

    def assert_no_errors(self):
        assert self.run("return errors") == []
        assert "That did not work" not in self.text()
