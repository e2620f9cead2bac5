"""Devices that visit the app, and checks that any screen must pass."""

import json
import re
import secrets

from axe_playwright_python.sync_playwright import Axe

PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1280, "height": 800}
# Chromium treats 127.0.0.1 as a secure context and a home network's address as not. So the
# tests take away what the app would not have there.
PLAIN_HTTP = """
for (const name of ["clipboard", "share", "wakeLock", "serviceWorker", "storage", "locks"]) {
  delete Navigator.prototype[name];
}
delete Crypto.prototype.randomUUID;
delete Crypto.prototype.subtle;
"""


class Devices:
    """Each device is a browser context of its own, watched for errors.

    A request to anywhere but the server is one, by the page's content security policy.
    """

    def __init__(self, chromium, server):
        self.chromium, self.server = chromium, server
        self.problems = []
        self.expected = []
        self.contexts = []

    def open(self, viewport=PHONE, **context_options):
        """A blank page, on which `page.goto("/#/…")` opens the app."""
        options = {"locale": "en-GB", "reduced_motion": "reduce", "base_url": self.server.url}
        context = self.chromium.new_context(viewport=viewport, **options | context_options)
        self.contexts.append(context)
        context.set_default_timeout(20_000)
        context.add_init_script(PLAIN_HTTP)
        page = context.new_page()
        page.token = secrets.token_hex(16)
        keep_token = f"localStorage.setItem('war.1.token', {json.dumps(json.dumps(page.token))})"
        context.add_init_script(f"if (location.host) {keep_token}")
        page.on("console", lambda line: line.type == "error" and self._report(line.text))
        page.on("pageerror", lambda error: self._report(error.stack or error.message))
        return page

    def allow(self, pattern):
        """Chromium logs refused requests and lost sockets: name those that a test brings about."""
        self.expected.append(pattern)

    def close(self):
        for context in self.contexts:
            context.close()

    def _report(self, problem):
        if not any(re.search(pattern, problem) for pattern in self.expected):
            self.problems.append(problem)


def api(page, path, body=None):
    """A GET, or a POST of `body`, with the token of this page's device."""
    response = page.request.fetch(
        f"/api/{path}",
        method="GET" if body is None else "POST",
        data=body,
        headers={"Authorization": f"Bearer {page.token}"},
    )
    assert response.ok, response.text()
    return response.json()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def downloaded(page, button):
    """The text of the file that this button saves."""
    with page.expect_download() as download:
        press(page, button)
    return download.value.path().read_text(encoding="utf-8-sig")


# axe takes SVG letters to have the CSS colour, not their fill, and misplaces upside-down ones.
WITHOUT_CARD_ART = {"exclude": [".playing-card text"]}
COLOUR_RULES = ["color-contrast", "link-in-text-block"]


def assert_accessible(page):
    """axe finds no violation in either theme."""
    before = page.evaluate("document.documentElement.dataset.theme")
    set_theme = "theme => { document.documentElement.dataset.theme = theme }"
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    run = "async ([context, options]) => (await axe.run(context, options)).violations"
    # Only colours differ between the themes.
    for theme, rules in {"light": {}, "dark": {"runOnly": COLOUR_RULES}}.items():
        page.evaluate(set_theme, theme)
        options = {"resultTypes": ["violations"], **rules}
        found = [
            (theme, violation["id"], node["html"][:160], node["failureSummary"])
            for violation in page.evaluate(run, [WITHOUT_CARD_ART, options])
            for node in violation["nodes"]
        ]
        assert not found, found
    page.evaluate(set_theme, before)


def assert_fits_fingers(page):
    """Every control is at least 44 px each way, and nothing scrolls sideways."""
    small = page.evaluate(
        """() => [...document.querySelectorAll("button, a, input, select, summary")]
          .filter((control) => control.checkVisibility())
          .map((control) => [control.getBoundingClientRect(), control.outerHTML.slice(0, 120)])
          .filter(([box]) => Math.min(box.width, box.height) < 43.5)
          .map(([box, html]) => `${box.width} x ${box.height}: ${html}`)"""
    )
    assert not small, small
    width = page.evaluate("document.documentElement.scrollWidth")
    assert width <= page.viewport_size["width"], f"{page.url} scrolls sideways"
