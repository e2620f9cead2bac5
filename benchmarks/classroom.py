"""A class at play on a real server, as its year fills and at ten times that.

    python benchmarks/classroom.py [--seconds 5] [--only year]

Every child answers an adaptive lesson, once a second (every third second with ten classes). The
time is from sending an answer until the reply, so it includes the save. Meanwhile the teacher does
nothing, then loads the progress and the facts page without a pause, then exports every answer.
Then the CPU time of each page is taken, and the longest step for which a teacher's request keeps
the host to itself; those hold on a busy machine too. The largest sizes need 1 GB of disk.
"""

import argparse
import asyncio
import gc
import json
import random
import re
import secrets
import statistics
import subprocess
import sys
import tempfile
import time
import types
from collections.abc import Awaitable, Callable, Generator
from contextlib import suppress
from pathlib import Path
from typing import Any

from warcards.classroom.all_routes import full_host
from warcards.classroom.facts.lesson import Lesson
from warcards.classroom.facts.practice import Practice
from warcards.host.jobs import SlicedJobs
from warcards.host.requests import Caller
from warcards.host.site import Settings
from warcards.host.storage.database import FILE_NAME, Database

CHILDREN, WEEKS, ANSWERS_A_ROUND = 35, 40, 40
# Classes, and answers for each child.
SIZES = {"day": (1, 200), "year": (1, 20_000), "long": (1, 200_000), "wide": (10, 20_000)}
LESSON = {"game": "multiplication", "questions": 20, "adaptive": True}
TEACHER = secrets.token_hex(16)
Json = dict[str, Any]

# Every second answer names the winner. A tenth of the others are wrong.
FIRST_CHILD = """
    WITH RECURSIVE counted(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM counted LIMIT :count),
    drawn AS MATERIALIZED (
        SELECT n, 1 + abs(random() % 10) AS a, 1 + abs(random() % 10) AS b FROM counted)
    INSERT INTO answers SELECT :child, :start + n * :step, printf('%016x', n / 40), n % 40, 0,
        'multiplication', iif(n % 2, 'winner', 'result'), min(a, b) || ',' || max(a, b),
        a || ' × ' || b, iif(n % 2, 'mine', a * b), n % 20 > 0, 1 - n % 2,
        1000 + abs(random() % 7000)
    FROM drawn"""
SAME_ANSWERS = """INSERT INTO answers SELECT ?, at, practice, number, utc_offset, game, stage, fact,
    question, given, is_right, is_try, ms FROM first_child"""


async def fill(folder: Path, classes: int, answers: int) -> list[tuple[str, Json]]:
    """Each child's class and card. All get the same past, which the host sums up for the first."""
    database = Database(folder / FILE_NAME)
    host, db = full_host(Settings("benchmark"), database, SlicedJobs()), database.connection
    db.executescript("PRAGMA journal_mode=OFF; PRAGMA synchronous=OFF; PRAGMA foreign_keys=OFF")

    async def ask(method: str, path: str, body: object = None) -> Any:
        reply = await host.answer(method, path, json.dumps(body).encode(), TEACHER, Caller())
        assert reply.status == 200, reply.body
        return json.loads(reply.body)

    children = []
    for _ in range(classes):
        code = (await ask("POST", "/classes", LESSON))["code"]
        await ask(
            "POST", f"/classes/{code}/children", {"names": [f"Child {n}" for n in range(CHILDREN)]}
        )
        children += [(code, c) for c in (await ask("POST", f"/classes/{code}/cards", {}))["cards"]]
    first, span = children[0][1]["id"], min(answers / 20_000, 1) * WEEKS * 7 * 86_400
    past = {"child": first, "count": answers, "start": time.time() - span, "step": span / answers}
    db.execute(FIRST_CHILD, past)
    db.execute("INSERT INTO mastery VALUES (?, 'multiplication', 0, NULL)", (first,))
    await ask("GET", f"/children/{first}/mastery")
    db.execute("CREATE TEMP TABLE first_child AS SELECT * FROM answers")
    lesson = Lesson.model_validate(LESSON)
    over = Practice(lesson=lesson, seed=0, work=[[]], done=20).model_dump_json()
    asked, long_ago = lesson.model_dump_json(), time.time() - 2 * 86_400
    db.execute("BEGIN")
    for code, card in children:
        id = card["id"]
        if id != first:
            db.execute(SAME_ANSWERS, (id,))
            db.execute("INSERT INTO mastery SELECT ?, game, 0, summary FROM mastery LIMIT 1", (id,))
        rounds = [(f"{id}{n:06}", long_ago + n) for n in range(answers // ANSWERS_A_ROUND)]
        practices = [(practice, code, at, over) for practice, at in rounds]
        db.executemany("INSERT INTO practices VALUES (?, '', ?, ?, ?)", practices)
        db.executemany(
            "INSERT INTO rounds VALUES (?, 0, ?, ?, ?, ?, 1)",
            [(p, id, code, asked, at) for p, at in rounds],
        )
    db.execute("COMMIT")
    assert db.execute("SELECT count(*) FROM answers").fetchone()[0] == len(children) * answers
    database.close()
    return children


class Device:
    """One connection. A full HTTP client for each of 350 would measure itself."""

    def __init__(self, port: int, token: str) -> None:
        self.port, self.token = port, token
        self.times: list[float] = []

    async def connect(self) -> None:
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", self.port)

    async def ask(self, path: str, body: object = None) -> bytes:
        began, data = time.perf_counter(), b"" if body is None else json.dumps(body).encode()
        head = (
            f"{'POST' if data else 'GET'} /api{path} HTTP/1.1\r\nhost: 127.0.0.1\r\n"
            f"authorization: Bearer {self.token}\r\ncontent-length: {len(data)}\r\n\r\n"
        )
        self.writer.write(head.encode() + data)
        reply = await self.reader.readuntil(b"\r\n\r\n")
        assert reply.startswith(b"HTTP/1.1 200"), reply
        length, content = re.search(rb"content-length: (\d+)", reply), b""
        if length:
            content = await self.reader.readexactly(int(length[1]))
        else:  # a long export comes in chunks, which nobody here reads
            while size := int(await self.reader.readline(), 16):
                await self.reader.readexactly(size + 2)
            await self.reader.readline()
        self.times.append(1000 * (time.perf_counter() - began))
        return content


async def play(tablet: Device, code: str, card: Json, pace: float) -> None:
    await asyncio.sleep(random.uniform(0, pace))
    await tablet.connect()
    who = {"class": code, "lesson_id": code, "cards": [card["card"]]}
    practice = json.loads(await tablet.ask("/practice", who))
    while True:
        route = f"/practice/{practice['id']}"
        if question := practice["question"]:
            mine, theirs = (a * b for a, b in (question[s]["numbers"] for s in ("mine", "theirs")))
            winner = "tie" if mine == theirs else "mine" if mine > theirs else "theirs"
            answer = mine if question["stage"] == "result" else winner
            await asyncio.sleep(pace)
            practice = json.loads(await tablet.ask(route, {"at": question["at"], "answer": answer}))
        else:
            practice = json.loads(await tablet.ask(f"{route}/again", {}))


async def measure(port: int, children: list[tuple[str, Json]], seconds: float) -> list[str]:
    pace, route = 1 if len(children) == CHILDREN else 3, f"/classes/{children[0][0]}"
    tablets = [Device(port, secrets.token_hex(16)) for _ in children]
    playing = [
        asyncio.create_task(play(tablet, code, card, pace))
        for tablet, (code, card) in zip(tablets, children, strict=True)
    ]
    teacher = Device(port, TEACHER)

    async def read() -> None:
        await teacher.ask(f"{route}/report?lesson={children[0][0]}")
        await teacher.ask(f"{route}/mastery")

    async def while_teacher(does: Callable[[], Awaitable[object]]) -> str:
        await teacher.connect()
        for tablet in tablets:
            tablet.times.clear()
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while True:
                    await does()
        teacher.writer.close()
        cuts = statistics.quantiles([ms for tablet in tablets for ms in tablet.times], n=100)
        return f"{cuts[49]:.0f} / {cuts[94]:.0f}"

    await asyncio.sleep(pace + 1)
    cells = [await while_teacher(lambda: asyncio.sleep(1)), await while_teacher(read)]
    cells.append(await while_teacher(lambda: teacher.ask(f"{route}/csv/answers")))
    for task in playing:
        if task.done():
            task.result()  # a child has failed
        task.cancel()
    return cells


async def cpu_times(folder: Path, code: str, child: str) -> list[str]:
    database = Database(folder / FILE_NAME)
    host = full_host(Settings("benchmark"), database, SlicedJobs())

    @types.coroutine
    def steps(path: str) -> Generator[Any, None, list[float]]:
        """The request, as the event loop runs it: from one wait to the next."""
        request = host.answer("GET", path, b"", TEACHER, Caller())
        times: list[float] = []
        while True:
            began = time.thread_time()
            try:
                wait = request.send(None)
            except StopIteration as end:
                assert end.value.status == 200, end.value.body
                return times
            finally:
                times.append(1000 * (time.thread_time() - began))
            yield wait

    gc.freeze()
    routes = f"/classes/{code}/report?lesson={code}", f"/classes/{code}/mastery"
    pages = [[await steps(route) for _ in range(9)] for route in routes]
    totals = [statistics.median(map(sum, runs)) for runs in pages]
    longest = max(statistics.median(map(max, runs)) for runs in pages)
    export = await steps(f"/children/{child}/csv/answers")
    database.close()
    return [f"{ms:.1f}" for ms in (*totals, max(longest, *export))]


def run(classes: int, answers: int, seconds: float) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        children = asyncio.run(fill(Path(folder), classes, answers))
        serve = [sys.executable, "-m", "warcards", "serve", "--port", "0", "--data", folder]
        limits = ["--limit=requests_per_minute=1000000", "--limit=creations_per_minute=10000"]
        with subprocess.Popen(serve + limits, stdout=subprocess.PIPE, text=True) as server:
            try:
                port = server.stdout and re.search(r":(\d+)", server.stdout.readline())
                assert port
                cells = asyncio.run(measure(int(port[1]), children, seconds))
            finally:
                server.kill()
        code, card = children[0]
        return cells + asyncio.run(cpu_times(Path(folder), code, card["id"]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=5, help="for each of the three parts")
    parser.add_argument("--only", choices=SIZES)
    arguments = parser.parse_args()
    print("Milliseconds. For an answer: the median / the 95th percentile.\n")
    waits = "answer | while the teacher reads | exports"
    print(f"| children × answers | {waits} | CPU: Progress | Facts | longest step |")
    print("|---|" + "--:|" * 6)
    for classes, answers in [SIZES[arguments.only]] if arguments.only else SIZES.values():
        cells = run(classes, answers, arguments.seconds)
        print(f"| {classes * CHILDREN} × {answers:,} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
