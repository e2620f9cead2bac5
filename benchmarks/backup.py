"""A large backup, made and restored through the page in Chromium: on a server, and offline.

python benchmarks/backup.py [--children 35] [--answers 20000] [--games 10000] [--site DIR]

It prints how far the host's memory rose meanwhile, and checks that the backup of the restored
copy has the same lines as the first.
"""

import argparse
import hashlib
import json
import random
import shutil
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import psutil
from playwright.sync_api import Page, sync_playwright

import warcards
from warcards.host.inputs import device_of
from warcards.host.storage.history import Finished

sys.path.append(str(Path(__file__).resolve().parent.parent / "tests"))
from browser.static_host import StaticHost, build_site
from classes.helpers import School
from server.running import Server

TOKEN = "teacher" * 5
ANSWERS_IN_A_PRACTICE = 40
WATCH_PROGRESS = """window.steps = new Set();
new MutationObserver(() => steps.add(document.querySelector("dialog progress")?.value))
  .observe(document, { attributeFilter: ["value"], subtree: true });"""


def fill(folder: Path, children: int, answers: int, games: int) -> None:
    """Each child plays one practice, and a few games are played. The rest are copies of those."""
    with closing(School(folder)) as school:
        teacher, db = school.device(TOKEN), school.database.connection
        route, cards = teacher.open_class(*(f"Child {number}" for number in range(children)))
        for card in cards.values():
            tablet = school.device()
            tablet.play(tablet.begin(route, card))
        db.executescript(f"""BEGIN;
            CREATE TEMP TABLE copies AS WITH RECURSIVE n(n) AS (
                SELECT 1 UNION ALL SELECT n + 1 FROM n LIMIT {answers // ANSWERS_IN_A_PRACTICE - 1})
            SELECT id AS old, lower(hex(randomblob(8))) AS new, n * 3600 AS ago FROM practices, n;
            INSERT INTO practices (id, visitor, class, updated, progress) SELECT
                new, visitor, class, updated - ago, progress FROM copies JOIN practices ON id = old;
            INSERT INTO rounds SELECT new, seat, child, lesson, asked, answered - ago, finished
                FROM copies JOIN rounds ON practice = old;
            INSERT INTO answers SELECT child, at - ago, new, number, utc_offset, game, stage, fact,
                question, given, is_right, is_try, ms FROM copies JOIN answers ON practice = old;
        """)
        played = [_played(game) for game in ("classic", "steal", "psycho", "casino")]
        for number in range(games):
            game = Finished(f"{number:016x}", time.time(), None, [1], *played[number % len(played)])
            db.execute(*school.host.site.store.history.add(device_of(TOKEN), game))
        db.execute("COMMIT")


def _played(game: str) -> tuple[dict[str, object], str]:
    match, chance = warcards.Match(game, seed=1), random.Random(1)
    match.play_out({seat: lambda question, _: question.random(chance) for seat in (1, 2)})
    return match.result.to_dict(), json.dumps(match.record())


@contextmanager
def measured(label: str, page: Page, processes: list[psutil.Process]) -> Iterator[None]:
    """Of the processes that hold the host, and those that they start."""

    def family() -> list[psutil.Process]:
        return [one for process in processes for one in (process, *process.children())]

    def memory() -> int:
        return sum(one.memory_info().rss for one in family())

    def seconds() -> float:
        return sum(sum(one.cpu_times()[:2]) for one in family())

    def watch() -> None:
        while not done.wait(0.2):
            sizes.append(memory())

    done, sizes, began = threading.Event(), [memory()], seconds()
    page.evaluate("steps.clear()")
    threading.Thread(target=watch, daemon=True).start()
    yield
    done.set()
    steps = page.evaluate("steps.size")
    print(
        f"{label:<18} {seconds() - began:5.0f} s of CPU, memory {sizes[0] / 1e6:4.0f} MB "
        f"+ {(max(sizes) - sizes[0]) / 1e6:3.0f} MB, {steps} steps of progress",
        flush=True,
    )
    page.keyboard.press("Escape")


def download(page: Page, file: Path) -> Path:
    with page.expect_download() as saved:
        page.get_by_role("button", name="Download a backup").click()
    saved.value.save_as(file)
    return file


def restore(page: Page, file: Path) -> None:
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Restore a backup").click()
    chooser.value.set_files(file)
    page.locator("dialog progress").wait_for()
    page.locator("dialog progress").wait_for(state="detached")
    assert not page.locator("dialog .problem").count(), page.locator("dialog").inner_text()


def digest(file: Path) -> str:
    with file.open("rb") as lines:
        return hashlib.file_digest(lines, "sha256").hexdigest()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--children", type=int, default=35)
    parser.add_argument("--answers", type=int, default=20_000, help="of each child")
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--site", type=Path, help="one that is built already")
    chosen = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as stack:
        folder = Path(scratch)
        fill(folder, chosen.children, chosen.answers, chosen.games)
        playwright = stack.enter_context(sync_playwright())
        program = shutil.which("chromium-headless-shell") or shutil.which("chromium")

        def opened(url: str) -> Page:
            profile = tempfile.mkdtemp(dir=folder)  # a private window would store in memory
            page = playwright.chromium.launch_persistent_context(
                profile, executable_path=program, args=["--disable-gpu"], locale="en"
            ).new_page()
            page.set_default_timeout(3_600_000)
            page.add_init_script(f"localStorage['war.1.token'] = '\"{TOKEN}\"'; {WATCH_PROGRESS}")
            page.goto(f"{url}/#/me")
            return page

        with Server(folder, "--no-warm") as server:
            page = opened(server.url)
            with measured("server, backup", page, [psutil.Process(server.process.pid)]):
                file = download(page, folder / "first.json")
            page.context.close()
        with file.open() as lines:
            print(f"{file.stat().st_size / 1e6:.0f} MB: {lines.readline()}", end="")

        def restore_and_compare(where: str, page: Page, processes: list[psutil.Process]) -> None:
            with measured(f"{where}, restore", page, processes):
                restore(page, file)
            with measured(f"{where}, backup", page, processes):
                assert digest(download(page, folder / "again.json")) == digest(file)
            page.context.close()

        with Server(folder / "empty", "--no-warm") as server:
            restore_and_compare("server", opened(server.url), [psutil.Process(server.process.pid)])
        with StaticHost(chosen.site or build_site(folder / "site")) as host:
            page = opened(host.url)
            download(page, folder / "empty.json")  # it starts Python
            page.keyboard.press("Escape")
            pages = [p for p in psutil.Process().children(True) if "=renderer" in str(p.cmdline())]
            restore_and_compare("offline", page, pages)


if __name__ == "__main__":
    main()
