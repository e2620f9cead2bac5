"""The offline app, as plain files under a path of a host that compresses nothing."""

import gzip
import json
import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import urljoin

import pytest
from browser.helpers import PHONE, assert_accessible, assert_fits_fingers, downloaded, press
from browser.offline_faults import CAUSE, with_faults
from browser.practising import answer_question, enter, read_sum, verdicts
from browser.static_host import PATH, SCRIPT, StaticHost
from browser.table_play import IMPATIENT, button, count, from_menu, move, state, table_in_words
from playwright.sync_api import expect

STARTING = 120_000  # ms, for Python on a busy machine
SPY_ON_PERSIST = "(navigator.storage ?? {}).persist = async () => (window.askedToPersist = true)"


@pytest.fixture(scope="module")
def faulty(site, tmp_path_factory):
    return with_faults(site, tmp_path_factory.mktemp("faulty") / "site")


@pytest.fixture
def host(faulty):
    with StaticHost(faulty) as running:
        yield running


@pytest.fixture
def browser(chromium, host):
    """One browser's profile. An error in a page, or a request outside the site, fails the test."""
    problems = []
    phone = {"viewport": PHONE, "locale": "en-GB", "reduced_motion": "reduce"}
    with chromium.new_context(user_agent="Like iOS", **phone) as context:
        context.add_init_script('Object.defineProperty(navigator, "vendor", {value: "Apple"})')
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


def test_it_plays_on_with_no_server_a_cut_connection_and_a_full_device(browser, host):
    browser.add_init_script(SPY_ON_PERSIST)
    host.sends_python.clear()
    page = visit(browser, host)

    expect(page.locator(".tile")).to_have_count(36)  # one is a plug-in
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
    page.evaluate(CAUSE, "cut")
    assert play(page, 1) != before
    emptied = {"origin": f"http://127.0.0.1:{host.port}", "storageTypes": "indexeddb"}
    browser.new_cdp_session(page).send("Storage.clearDataForOrigin", emptied)
    before = play(page, 1)

    page.evaluate(CAUSE, "full")
    page.reload()
    assert play(page, 0) == before
    move(page)
    says(page, "This device's storage is full.")
    assert play(page, 0) == before
    table = page.url
    page.goto(f"{host.url}/#/me")
    assert len(json.loads(downloaded(page, "Download a backup"))["unfinished"]) == 1
    page.evaluate(CAUSE, "room")
    page.goto(table)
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
    second.goto(f"{host.url}/#/setup/beggar-my-neighbour")
    second.locator(".start-bar .primary").click()
    assert play(second, 0) != play(second, 1)
    host.start()


def test_it_can_be_put_on_a_home_screen(browser, host):
    host.sends_python.clear()
    page = visit(browser, host)
    read = browser.new_cdp_session(page).send("Page.getAppManifest")
    assert read["errors"] == [] and read["manifest"]["startUrl"] == f"{host.url}/"
    address, manifest = read["url"], json.loads(read["data"])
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


def test_the_build_packs_plug_ins_with_their_translations_or_says_why_not(site):
    printed = Path(f"{site}.log").read_text(encoding="utf-8")
    assert "beggar-my-neighbour is in the site" in printed
    assert "quick is left out: quick-core has compiled code" in printed
    assert re.search("windowed is left out: .*tkinter", printed)
    english, czech = (
        json.loads(next(site.glob(f"app-*/offline/answers/games.{code}.json")).read_bytes())
        for code in ("en", "cs")
    )
    assert english["games"][-1]["id"] == "beggar-my-neighbour"
    assert english["games"][-1]["summary"] != czech["games"][-1]["summary"]


@pytest.mark.full
def test_a_whole_evening_needs_no_server(browser, host, tmp_path):
    page = visit(browser, host)
    wait_until_stored(page)
    host.stop()

    press(page, "Maths practice")
    press(page, "Get a link")
    expect(page.get_by_alt_text("QR code of the link")).not_to_have_js_property("naturalWidth", 0)
    assert page.get_by_label("Link", exact=True).input_value().startswith(f"{host.url}/#/lesson?")
    page.goto(f"{host.url}/#/lesson?game=addition&largest=5&questions=1&adaptive=true")
    button(page, "Start").wait_for()
    page.get_by_role("textbox").fill("Mia")
    press(page, "Start")
    answer_question(page, 1, slip=True)
    press(page, "Facts known so far")
    page.reload()
    says(page, "Learning: 1")
    press(page, "Maths practice")
    expect(button(page, "Mia")).to_be_visible()
    expect(button(page, "Open a class")).to_have_count(0)
    press(page, "Practise now")  # the path
    press(page, "Play")
    enter(page, read_sum(page)[1])
    press(page, verdicts(page)[0])
    expect(page.locator(".dealt .practice-side.answering")).to_be_visible()

    page.goto(f"{host.url}/#/setup/classic")
    press(page, "Add a player")
    says(page, "never end")
    page.goto(f"{host.url}/#/setup/psycho")
    page.locator(".start-bar .primary").click()
    assert state(page) == "question"
    press(page, "Hint")
    says(page, "Hint:")
    says(page, re.compile(r"Chance to win: about \d+%"))
    from_menu(page, "Finish now")
    press(page, "Yes")
    press(page, "Review")
    says(page, "Luck and choices")
    press(page, "Replay")
    page.wait_for_selector('.card-table[data-state="replay"]')

    page.goto(f"{host.url}/#/history")
    says(page, "Psycho War")
    page.goto(f"{host.url}/#/me")
    backup = tmp_path / "backup.json"
    backup.write_text(downloaded(page, "Download a backup"), encoding="utf-8")
    page.keyboard.press("Escape")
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
