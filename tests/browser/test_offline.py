"""The offline app, as plain files under a path of a host that compresses nothing."""

import gzip
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import urljoin

import pytest
from browser.helpers import PHONE, assert_accessible, assert_fits_fingers, downloaded, press
from browser.practising import answer_question
from browser.static_host import PATH, SCRIPT, StaticHost
from browser.table_play import IMPATIENT, button, count, from_menu, move, state, table_in_words
from playwright.sync_api import expect

STARTING = 120_000  # ms, for Python on a busy machine
SPY_ON_PERSIST = "(navigator.storage ?? {}).persist = async () => (window.askedToPersist = true)"


@pytest.fixture
def host(site):
    with StaticHost(site) as running:
        yield running


@pytest.fixture
def browser(chromium, host):
    """One browser's profile. An error in a page, or a request outside the site, fails the test."""
    problems = []
    with chromium.new_context(viewport=PHONE, locale="en-GB", reduced_motion="reduce") as context:
        context.set_default_timeout(STARTING)
        context.add_init_script(IMPATIENT.replace("ms / 100", "ms < 5000 ? ms / 10 : ms"))
        context.on("weberror", lambda error: problems.append(error.error))
        inside = (f"{host.url}/", "blob:", "data:")
        context.on("request", lambda r: r.url.startswith(inside) or problems.append(r.url))
        yield context
    assert problems == []


def visit(browser, host, path=""):
    page = browser.new_page()
    page.goto(f"{host.url}/{path}")
    return page


def says(page, text):
    expect(page.get_by_text(text).first).to_be_visible(timeout=STARTING)


def play(page, moves):
    """Returns the table as it then lies."""
    for _ in range(moves):
        assert move(page) == "turn"
    state(page)
    return table_in_words(page)


def wait_until_stored(page):
    page.wait_for_function("() => navigator.serviceWorker.controller", timeout=300_000)


def test_it_plays_and_then_plays_on_with_no_server(browser, host):
    browser.add_init_script(SPY_ON_PERSIST)
    host.sends_python.clear()
    page = visit(browser, host)

    expect(page.locator(".tile")).to_have_count(35)
    expect(page.get_by_role("progressbar")).to_be_visible()
    assert sum(size for _, size in host.sent) < 200_000
    for needs_a_server in ("Join by code", "What are the odds?"):
        expect(button(page, needs_a_server)).to_have_count(0)
    assert_accessible(page)
    press(page, "Play")
    host.sends_python.set()
    before = play(page, 3)
    assert page.evaluate("askedToPersist")
    wait_until_stored(page)
    sent = [host.folder / (path.removeprefix(f"{PATH}/") or "index.html") for path, _ in host.sent]
    assert sum(len(gzip.compress(file.read_bytes(), 1)) for file in sent) < 10_000_000

    host.stop()
    page.reload()
    assert play(page, 0) == before
    later = play(page, 1)  # after two rounds, the piles may be as large as before
    assert later != before

    second = visit(browser, host)
    says(second, "War is open in another tab.")
    assert_accessible(second)
    assert_fits_fingers(second)
    second.evaluate("localStorage.clear()")
    press(second, "Play here")
    says(page, "War is open in another tab.")
    second.get_by_role("link", name="rounds played").click()
    assert play(second, 0) == later
    host.start()


def test_it_can_be_put_on_a_home_screen(browser, host):
    host.sends_python.clear()
    page = visit(browser, host)
    address = page.locator("link[rel=manifest]").evaluate("link => link.href")
    manifest = page.request.get(address).json()
    assert urljoin(address, manifest["start_url"]) == f"{host.url}/"
    assert manifest["display"] == "standalone"
    icons = manifest["icons"]
    measure = """async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return `${image.width}x${image.height}`;
    }"""
    sizes = [page.evaluate(measure, urljoin(address, icon["src"])) for icon in icons]
    assert sizes == [icon["sizes"] for icon in icons]
    assert {"192x192", "512x512"} <= set(sizes)


@pytest.mark.parametrize(
    ("file", "damage", "message"),
    [
        ("python/loader", lambda content: content[:-99] + bytes(99), "did not arrive whole"),
        ("python/warcards", lambda content: content[:1000], "did not arrive whole"),
        ("answers/games", lambda content: content[:1000], "did not arrive whole"),
        ("shell/router.js", lambda content: content[:1000], "War did not load whole"),
        ("home/gallery.js", lambda content: content[:1000], "Part of the app did not arrive"),
    ],
)
def test_a_broken_download_is_named(browser, host, file, damage, message):
    host.tamper = lambda name, content: damage(content) if file in name else content
    says(visit(browser, host), message)


@pytest.mark.parametrize("lacking", ["DecompressionStream", "WebAssembly", "structuredClone"])
def test_an_old_browser_is_told_which_will_do(browser, host, lacking):
    browser.add_init_script(f"delete window.{lacking}")
    page = visit(browser, host)
    says(page, "This browser is too old for War.")
    says(page, "Safari (iOS, iPadOS) 16.4+")
    assert not [name for name, _ in host.sent if "/python/" in name]


def test_blocked_storage_is_named_in_the_browsers_language(chromium, host):
    refusal = b'indexedDB.open = () => { throw new DOMException("", "SecurityError"); };'
    with chromium.new_context(locale="cs") as context:
        source = next(host.folder.glob("app-*/offline/page/blocks.js")).read_bytes()
        script = {"body": refusal + source, "content_type": "text/javascript"}
        context.route("**/blocks.js", lambda route: route.fulfill(**script))
        says(visit(context, host), "Tento prohlížeč nedovoluje Válce ukládat hry.")


def test_the_build_replaces_nobodys_files(tmp_path):
    (tmp_path / "index.html").write_text("Our family's page")
    done = subprocess.run([sys.executable, SCRIPT, tmp_path], capture_output=True, text=True)
    assert done.returncode == 1 and "has files that the site would replace" in done.stderr
    assert (tmp_path / "index.html").read_text() == "Our family's page"


def test_the_site_holds_its_licences(site):
    licences = (site / "LICENCES.txt").read_text(encoding="utf-8")
    for name in ("Mozilla Public License Version 2.0", "PYTHON SOFTWARE FOUNDATION", "segno-"):
        assert name in licences


@pytest.mark.full
def test_a_move_that_cannot_be_stored_is_refused_and_can_be_made_again(browser, host):
    page = visit(browser, host)
    press(page, "Play")
    before = play(page, 2)
    # Chromium looks at a changed quota only now and then, so the refusal is played here.
    page.workers[0].evaluate(
        """() => {
          self.put = IDBObjectStore.prototype.put;
          IDBObjectStore.prototype.put = function (...given) {
            put.apply(this, given);
            throw new DOMException("", "QuotaExceededError");
          };
        }"""
    )
    move(page)
    says(page, "This device's storage is full.")
    assert play(page, 0) == before
    page.workers[0].evaluate("() => void (IDBObjectStore.prototype.put = put)")
    later = play(page, 1)
    assert later != before
    address = page.url
    page.close()
    assert play(visit(browser, host, address.removeprefix(f"{host.url}/")), 0) == later


@pytest.mark.full
def test_a_whole_evening_needs_no_server(browser, host, tmp_path):
    page = visit(browser, host)
    wait_until_stored(page)
    says(page, "War now works without the network.")
    assert_accessible(page)
    host.stop()

    press(page, "Maths practice")
    press(page, "Get a link")
    expect(page.get_by_alt_text("QR code of the link")).not_to_have_js_property("naturalWidth", 0)
    assert page.get_by_label("Link", exact=True).input_value().startswith(f"{host.url}/#/lesson?")
    page.goto(f"{host.url}/#/lesson?game=addition&largest=5&questions=1&adaptive=true")
    button(page, "Start").wait_for()
    page.get_by_role("textbox").fill("Mia")
    press(page, "Start")
    answer_question(page, 1)
    press(page, "Facts known so far")
    says(page, "Mia")

    page.goto(f"{host.url}/#/setup/classic")
    press(page, "Add a player")
    says(page, "never end")
    page.goto(f"{host.url}/#/setup/psycho")
    page.locator(".start-bar .primary").click()
    assert state(page) == "question"
    press(page, "Hint")
    says(page, "Hint:")
    from_menu(page, "Finish now")
    press(page, "Yes")
    press(page, "Replay")
    page.wait_for_selector('.card-table[data-state="replay"]')

    page.goto(f"{host.url}/#/history")
    says(page, "Psycho War")
    page.goto(f"{host.url}/#/me")
    backup = tmp_path / "backup.json"
    backup.write_text(downloaded(page, "Download a backup"), encoding="utf-8")
    with page.expect_file_chooser() as chooser:
        press(page, "Restore a backup")
    chooser.value.set_files(backup)
    says(page, "There is nothing new in this backup.")

    page.goto(f"{host.url}/#/")
    page.get_by_role("button", name="Language and theme").click()
    page.get_by_label("Hrvatski").check()
    says(page, "Odaberite igru")
    host.start()


@pytest.mark.full
def test_released_storage_opens(browser, host):
    fixture = Path(__file__).parent.parent / "released" / "offline-storage-1.json.gz"
    released = json.loads(gzip.decompress(fixture.read_bytes()))
    page = visit(browser, host, "LICENCES.txt")
    page.evaluate(
        """([name, stores]) => new Promise((resolve) => {
          const opening = indexedDB.open(name, 1);
          opening.onupgradeneeded = () => Object.entries(stores).forEach(([store, entries]) => {
            const made = opening.result.createObjectStore(store);
            for (const [key, value] of entries) {
              made.put(Array.isArray(value) ? new Uint8Array(value) : value, key);
            }
          });
          opening.onsuccess = () => resolve(opening.result.close());
        })""",
        [f"warcards {PATH}/", released["stores"]],
    )
    page.goto(f"{host.url}/")
    page.get_by_role("link", name="played").click()
    state(page)
    assert [count(page, "pile:1"), count(page, "pile:2")] == released["held"]


def next_version(site, folder):
    """The site under another name and title, as a build of changed code would make it."""
    shutil.copytree(site, folder)
    app = next(folder.glob("app-*"))
    app.rename(folder / "app-next")
    for name in ("index.html", "service-worker.js", "app.webmanifest"):
        file = folder / name
        file.write_text(file.read_text("utf-8").replace(app.name, "app-next"), "utf-8")
    return folder


def version_of(page):
    return re.search(r"app-\w+", page.locator("script[src]").first.get_attribute("src"))[0]


@pytest.mark.full
def test_an_update_arrives_whole_waits_for_the_game_and_keeps_it(browser, host, site, tmp_path):
    look_for_update = """async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing;
      return new Promise((resolve) => (worker.onstatechange = () => resolve(worker.state)));
    }"""
    page = visit(browser, host)
    press(page, "Play")
    play(page, 1)
    wait_until_stored(page)
    first = version_of(page)

    host.folder = next_version(site, tmp_path / "next")
    host.tamper = lambda name, content: content[::-1] if name.endswith("table.js") else content
    assert page.evaluate(look_for_update) == "redundant"
    host.tamper = lambda name, content: content
    assert page.evaluate(look_for_update) == "installed"
    assert len([name for name, _ in host.sent if "/python/interpreter" in name]) == 1
    before = play(page, 2)
    assert version_of(page) == first
    expect(button(page, "Update")).to_be_hidden()

    host.stop()
    press(page, "Home")
    with page.expect_navigation():
        press(page, "Update")
    page.get_by_role("link", name="rounds played").click()
    assert (play(page, 0), version_of(page)) == (before, "app-next")
    kept = (
        "async () => (await (await caches.open((await caches.keys())[0])).keys()).map(r => r.url)"
    )
    assert not [url for url in page.evaluate(kept) if first in url]
    host.start()
