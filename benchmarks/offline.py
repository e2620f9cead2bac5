"""The offline app in Chromium: its size, its start against bare Pyodide's, and its answers.

python benchmarks/offline.py [--site DIR] [--runs 3]
"""

import argparse
import gzip
import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

ROOT = Path(__file__).resolve().parent.parent
sys.path.append(str(ROOT / "tests"))
from browser.static_host import PATH, StaticHost, build_site  # noqa: E402

BARE_WORKER = """
import { loadPyodide } from "./pyodide.mjs";
loadPyodide().then((pyodide) => postMessage(pyodide.runPython("1 + 1")));
"""
BARE_PAGE = """<script>
new Worker("worker.js", { type: "module" }).onmessage = () => (window.done = performance.now());
</script>"""
# Taps Play as soon as it is there, and notes when the first card is.
TO_THE_FIRST_CARD = """
new MutationObserver(() => {
  const play = document.querySelector(".play");
  if (play && !window.painted) (window.painted = performance.now()), play.click();
  if (document.querySelector(".board .card")) window.done ??= performance.now();
}).observe(document, { childList: true, subtree: true });
"""
# Through the page's own transport: the times from a message to its acknowledgement.
TIME_MOVES = """async ({ setUp, moves, beside }) => {
  const main = document.querySelector('script[src$="web/main.js"]').src;
  const { post, token } = await import(new URL("shell/api.js", main));
  const { Connection } = await import(new URL("table/connection.js", main));
  const heard = (line, wanted) => new Promise((resolve) => {
    if (wanted()) resolve();
    line.listen(() => wanted() && resolve());
  });
  async function enter(setUp) {
    const line = new Connection((await post("rooms", { seed: "1", ...setUp })).code, token());
    await heard(line, () => line.latest.update);
    return line;
  }
  function move({ at, next, view: { question, seat, turning }, awaited }) {
    if (next) return { type: "next", at };
    if (!question) return awaited.length && turning.length && { type: "tap", at };
    const { kind, sets, cards, low } = question;
    const answers = { one: 0, some: sets?.at(-1), order: cards?.map((_, i) => i), amount: low };
    return { type: "answer", at, seat, answer: answers[kind] };
  }
  const line = await enter(setUp);
  const other = beside && (await enter(beside));
  other?.send({ type: "vote", for: "skip" });
  const times = [];
  while (times.length < moves && !line.latest.update.end && !other?.latest.update.end) {
    const began = performance.now();
    await line.send(move(line.latest.update) || { type: "ping" });
    await heard(line, () => line.latest.update.end || move(line.latest.update));
    times.push(performance.now() - began);
  }
  if (other) await heard(other, () => other.latest.update.end);
  line.close(), other?.close();
  return times;
}"""
GAMES_OF_SKILL = """async () => {
  const main = document.querySelector('script[src$="web/main.js"]').src;
  return (await (await import(new URL("shell/api.js", main))).get("games")).games
    .filter((entry) => entry.skill).map((entry) => entry.id);
}"""
LONG_GAME = {"game": "classic", "options": {"decks": 8, "hostages": 0, "pickup": "random"}}


def started(browser: Browser, url: str) -> Page:
    """In a new profile, so that nothing is cached."""
    page = browser.new_context(reduced_motion="reduce").new_page()
    page.add_init_script(TO_THE_FIRST_CARD)
    page.goto(url)
    page.wait_for_function("() => window.done", timeout=300_000, polling=200)
    return page


def bare_pyodide(folder: Path) -> Path:
    shutil.copytree(ROOT / "node_modules" / "pyodide", folder)
    (folder / "worker.js").write_text(BARE_WORKER)
    (folder / "index.html").write_text(BARE_PAGE)
    return folder


def report_size(browser: Browser, host: StaticHost) -> None:
    def sent() -> tuple[int, int]:
        names = [path.removeprefix(f"{PATH}/") or "index.html" for path, _ in host.sent]
        files = [(host.folder / name).read_bytes() for name in names]
        return sum(map(len, files)), sum(min(len(gzip.compress(f)), len(f)) for f in files)

    with browser.new_context() as context:
        host.sends_python.clear()
        page = context.new_page()
        page.goto(f"{host.url}/")
        page.wait_for_selector(".tile")
        print("Home: {:,} bytes, or {:,} compressed".format(*sent()))
    host.sends_python.set()
    time.sleep(1)  # the download that was held back ends
    host.sent.clear()
    page = started(browser, f"{host.url}/")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    print("A first visit: {:,} bytes, or {:,} compressed".format(*sent()))
    page.context.close()


def report_start(browser: Browser, ours: str, bare: str, runs: int) -> None:
    times: dict[str, list[float]] = {ours: [], bare: []}
    for _ in range(runs):
        for url, taken in times.items():
            page = started(browser, url)
            taken.append(page.evaluate("done") / 1000)
            page.context.close()
    card, python = (statistics.median(times[url]) for url in (ours, bare))
    print(f"To the first card: {card:.2f} s. Bare Pyodide: {python:.2f} s.", end=" ")
    print(f"Ratio: {card / python:.2f} (medians of {runs}, in turns)")


def report_moves(page: Page, label: str, set_up: object, moves: int, beside: object = None) -> None:
    times = page.evaluate(TIME_MOVES, {"setUp": set_up, "moves": moves, "beside": beside})
    median, longest = statistics.median(times), max(times)
    print(f"{label:<40} median {median:4.0f} ms, longest {longest:4.0f} ms, of {len(times)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--site", type=Path, help="one that is built already")
    parser.add_argument("--runs", type=int, default=3)
    chosen = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = chosen.site or build_site(Path(scratch, "site"))
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-gpu"]
        )
        with StaticHost(site) as host, StaticHost(bare_pyodide(Path(scratch, "bare"))) as bare:
            report_size(browser, host)
            report_start(browser, f"{host.url}/", f"{bare.url}/", chosen.runs)
            page = started(browser, f"{host.url}/")
            page.wait_for_function("() => navigator.serviceWorker.controller")
            report_moves(page, "A tap", LONG_GAME, 200)
            report_moves(page, "A tap while another game skips", LONG_GAME, 50, LONG_GAME)
            for game in page.evaluate(GAMES_OF_SKILL):
                set_up = {"game": game, "seats": [{"name": "Ana"}, {"bot": "expert"}]}
                report_moves(page, f"A move and expert's, {game}", set_up, 6)


if __name__ == "__main__":
    main()
