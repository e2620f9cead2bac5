"""The offline app stays on the device: its cache, its updates and the home screen."""

import json
import subprocess

import pytest
from browser.helpers import PHONE, assert_accessible, assert_fits_fingers, press
from browser.offline_faults import CACHED, DELETE_CACHES, without_python
from browser.static_host import StaticHost
from playwright.sync_api import expect

STORED = "War now works without the network."
NOT_STORED = "War could not be stored on this device"
COME_BACK = "document.dispatchEvent(new Event('visibilitychange'))"


@pytest.fixture(scope="module")
def versions(site, tmp_path_factory):
    folder = tmp_path_factory.mktemp("versions")
    return [without_python(site, folder / f"{number}", number) for number in (1, 2, 3)]


@pytest.fixture
def host(versions):
    with StaticHost(versions[0]) as running:
        yield running


@pytest.fixture
def page(chromium):
    with chromium.new_context(viewport=PHONE, locale="en-GB", reduced_motion="reduce") as context:
        yield context.new_page()


def says(page, text):
    expect(page.get_by_text(text).first).to_be_visible()


def shows(page, version):
    expect(page.locator(".tile").first).to_be_visible()
    assert json.loads(page.locator("#site").text_content())["app"] == folder_of(version)


def folder_of(version):
    return next(version.glob("app-*")).name


def holds_only(page, version):
    files = len([file for file in version.glob("*/**/*.*") if file.name != ".gitattributes"])
    for _ in range(200):
        if len(cached := page.evaluate(CACHED)) == files:
            break
        page.wait_for_timeout(100)
    assert len([url for url in cached if folder_of(version) in url]) == files - 1 == len(cached) - 1


def test_an_update_arrives_whole_and_no_reload_waits_for_it(page, host, versions):
    first, second, third = versions
    page.goto(f"{host.url}/")
    says(page, STORED)

    host.folder = second
    host.tamper = lambda name, content: content[::-1] if name.endswith("/me.js") else content
    look_for_update = """async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing;
      return new Promise((resolve) => (worker.onstatechange = () => resolve(worker.state)));
    }"""
    assert page.evaluate(look_for_update) == "redundant"
    host.tamper = lambda name, content: content
    assert page.evaluate(look_for_update) == "installed"
    assert len([name for name, _ in host.sent if "/python/" in name]) == 1

    host.stop()
    page.reload()  # with the update waiting
    shows(page, first)
    expect(page.get_by_text("A new version is ready.")).to_be_visible()
    page.get_by_role("button", name="Backup").click()  # the old version's screens still open
    says(page, "Download a backup")
    page.go_back()
    with page.expect_navigation():
        press(page, "Update")
    shows(page, second)
    holds_only(page, second)

    # The cache is lost, and the host no longer has this version's files.
    page.evaluate(DELETE_CACHES)
    page.reload()
    says(page, "War did not load whole.")
    host.folder = third
    host.start()
    page.reload()
    shows(page, third)
    holds_only(page, third)


def test_storing_is_tried_again_and_a_lost_cache_is_refilled(page, host, versions):
    host.tamper = lambda name, content: b"" if name.endswith("/me.js") else content
    page.goto(f"{host.url}/")
    says(page, NOT_STORED)
    host.tamper = lambda name, content: content
    page.evaluate("dispatchEvent(new Event('online'))")
    says(page, STORED)
    assert_accessible(page)

    page.evaluate(DELETE_CACHES)
    tools = page.context.new_cdp_session(page)
    origin = {"origin": f"http://127.0.0.1:{host.port}"}
    tools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    page.reload()
    shows(page, versions[0])
    says(page, NOT_STORED)
    tools.send("Storage.overrideQuotaForOrigin", origin)
    page.evaluate(COME_BACK)
    says(page, STORED)
    host.stop()
    page.reload()
    shows(page, versions[0])
    host.start()


def test_a_build_with_windows_line_ends_works_after_git_has_published_it(page, site, tmp_path):
    built = without_python(site, tmp_path / "built", line_end=b"\r\n")
    git = ["git", "-c", "core.autocrlf=true", "-C", built]
    for command in (["init"], ["add", "."], ["checkout-index", "-a", f"--prefix={tmp_path}/out/"]):
        subprocess.run([*git, *command], check=True, capture_output=True)
    with StaticHost(tmp_path / "out") as host:
        page.goto(f"{host.url}/")
        says(page, STORED)


@pytest.mark.parametrize(
    ("standalone", "words"),
    [("false", "Open the new icon once while you are online."), ("true", "games from Safari")],
)
def test_ios_is_led_to_the_home_screen_with_its_games(page, host, standalone, words):
    page.add_init_script(f"navigator.standalone = {standalone}")
    page.goto(f"{host.url}/")
    says(page, words)
    assert_fits_fingers(page)
    page.reload()  # it stays until it is closed
    page.locator("#offline-note").get_by_role("button", name="Backup").click()
    says(page, "Download a backup")
    page.go_back()
    press(page, "Close")
    assert page.evaluate("localStorage['war.1.home screen note read']") == "true"
