"""A real server and a real Chromium. A console error or an outside request fails the test."""

import shutil
import subprocess
import sys
from contextlib import ExitStack
from functools import cache
from pathlib import Path

import pytest
from browser.helpers import Devices
from browser.static_host import shared_site
from playwright.sync_api import expect, sync_playwright
from server.running import Server

expect.set_options(timeout=20_000)


# The headless shell is the same engine without the browser's own windows, at half the cost.
CHROMIUMS = "chromium-headless-shell", "chromium", "chromium-browser"
STARTED = ExitStack()


@cache
def one_chromium():
    playwright = STARTED.enter_context(sync_playwright())
    path = next(filter(None, map(shutil.which, CHROMIUMS)), None)
    if not path and not Path(playwright.chromium.executable_path).exists():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
    browser = playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])
    STARTED.callback(one_chromium.cache_clear)
    return STARTED.enter_context(browser)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(item, nextitem):
    """Playwright holds the thread's event loop, so it must be gone before other tests start one."""
    try:
        return (yield)
    finally:
        if nextitem is None or nextitem.path.parent != item.path.parent:
            STARTED.close()


@pytest.fixture(scope="module")
def chromium():
    return one_chromium()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared by the tests: each device has a token of its own, so they do not see each other."""
    with Server(tmp_path_factory.mktemp("data")) as running:
        yield running


@pytest.fixture
def devices(chromium, server):
    opened = Devices(chromium, server)
    yield opened
    opened.close()
    assert opened.problems == []


@pytest.fixture
def page(devices):
    return devices.open()


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    """The offline app's folder. All the workers of a run share one build."""
    own = tmp_path_factory.getbasetemp()
    return shared_site(own if worker_id == "master" else own.parent)
