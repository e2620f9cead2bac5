"""Many rooms at once on loopback, beside a bare WebSocket echo with as many sockets.

    python benchmarks/load.py [--rooms 500] [--seconds 15] [--only rooms|skips]

A room has two people on sockets of their own, and makes a move a second: all who are awaited tap or
answer. The time is from the last of these messages until both have the update. Every fourth room
plays a game with sealed choices. The server runs on one core, and these clients on another.

Then six rooms skip games of eight decks, over and over, while another visitor opens new rooms and
taps in a long game.
"""

import argparse
import asyncio
import gc
import itertools
import json
import random
import secrets
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import httpx
import psutil
from fastapi import FastAPI, WebSocket
from websockets.asyncio.client import ClientConnection, connect

from warcards.server import network, running

GAMES = ("classic", "classic", "classic", "steal")
WARM_UP = 3.0
SKIPPERS = 6
BIG_GAME = {"game": "classic", "options": {"decks": 8}}
FLAGS = ["--no-warm", "--limit=messages_per_second=10000", "--limit=creations_per_minute=10000"]
Json = dict[str, Any]


class Player:
    socket: ClientConnection
    update: Json

    def __init__(self) -> None:
        self.token = secrets.token_hex(16)

    async def enter(self, url: str) -> None:
        self.socket = await connect(url, proxy=None, ping_interval=None, compression=None)
        await self.socket.send(json.dumps({"type": "hello", "token": self.token}))

    async def play_alone(self, http: httpx.AsyncClient, set_up: Json) -> None:
        await self.enter(await self.create(http, set_up))
        while (await self.read())["type"] != "update":
            pass

    async def create(self, http: httpx.AsyncClient, set_up: Json) -> str:
        """Returns the address of the new room's socket."""
        headers = {"authorization": f"Bearer {self.token}"}
        made = await http.post("/api/rooms", json=set_up, headers=headers)
        code = made.raise_for_status().json()["code"]
        return f"ws://{http.base_url.netloc.decode()}/api/rooms/{code}/socket"

    async def send(self, message: Json) -> None:
        await self.socket.send(json.dumps(message | {"id": 1}))

    async def read(self) -> Json:
        message: Json = json.loads(await self.socket.recv())
        if message["type"] == "error":
            raise RuntimeError(message["message"])
        if message["type"] == "update":
            self.update = message
        return message

    async def do(self, message: Json) -> None:
        await self.send(message)
        while (await self.read())["type"] != "ack":
            pass

    def move(self) -> Json | None:
        view, at = self.update["view"], self.update["at"]
        if self.update["end"]:
            return {"type": "vote", "for": "rematch"}
        if view["seat"] not in self.update["awaited"]:
            return None
        if view["question"]:
            return {"type": "answer", "at": at, "seat": view["seat"], "answer": 0}
        return {"type": "tap", "at": at}


class Table:
    def __init__(self) -> None:
        self.players = [Player(), Player()]
        self.moves = 0

    async def open(self, http: httpx.AsyncClient, number: int) -> None:
        host, guest = self.players
        set_up = {"game": GAMES[number % len(GAMES)], "seats": [{}, {"open": True}]}
        url = await host.create(http, set_up)
        for player in self.players:
            await player.enter(url)
        await guest.do({"type": "sit", "name": "Ben"})
        await host.do({"type": "start"})
        await guest.do({"type": "ping"})

    async def move(self) -> float:
        *firsts, (last, its_move) = [(p, move) for p in self.players if (move := p.move())]
        at = last.update["at"]
        for player, move in firsts:
            await player.do(move)
        began = time.perf_counter()
        await last.do(its_move)
        for player in self.players:
            while player.update["at"] == at:
                await player.read()
        return time.perf_counter() - began


class EchoTable(Table):
    async def open(self, http: httpx.AsyncClient, number: int) -> None:
        for player in self.players:
            await player.enter(f"ws://{http.base_url.netloc.decode()}/echo")
            await player.read()

    async def move(self) -> float:
        for player in self.players:
            began = time.perf_counter()
            await player.send({"type": "tap", "at": "1.1"})
            await player.read()
        return time.perf_counter() - began


def serve_echo() -> None:
    app = FastAPI()

    @app.websocket("/echo")
    async def echo(socket: WebSocket) -> None:
        await socket.accept()
        async for text in socket.iter_text():
            await socket.send_text(text)

    listener = network.listen("127.0.0.1", 0)
    url = network.url_of(*listener.getsockname())
    running.run(app, listener, "", lambda: print(url, flush=True))


@contextmanager
def started(name: str, cores: list[int]) -> Iterator[tuple[psutil.Process, str]]:
    with ExitStack() as stack:
        data = stack.enter_context(tempfile.TemporaryDirectory())
        app = ["-m", "warcards", "serve", "--port", "0", "--data", data, *FLAGS]
        command = [sys.executable, *([__file__, "--echo"] if name == "echo" else app)]
        child = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        try:
            assert child.stdout
            process = psutil.Process(child.pid)
            if cores:
                process.cpu_affinity(cores)
            words = child.stdout.readline().split()
            yield process, next(word for word in words if word.startswith("http"))
        finally:
            child.kill()


async def keep_moving(table: Table, start: float, end: float, times: list[float]) -> None:
    """Lateness counts, so a server that falls behind cannot slow its own test down."""
    due = start - WARM_UP + random.random()
    while due < end:
        late = max(0.0, time.perf_counter() - due)
        await asyncio.sleep(due - time.perf_counter())
        took = await table.move()
        table.moves += 1
        if due >= start:
            times.append(took + late)
        due += 1


async def measure(
    kind: type[Table], server: psutil.Process, url: str, rooms: int, seconds: float
) -> str:
    tables = [kind() for _ in range(rooms)]
    async with httpx.AsyncClient(base_url=url, trust_env=False, timeout=60) as http:
        for number, table in enumerate(tables):
            await table.open(http, number)
    gc.collect()
    gc.freeze()
    times: list[float] = []
    start = time.perf_counter() + WARM_UP
    moving = asyncio.gather(*(keep_moving(t, start, start + seconds, times) for t in tables))
    await asyncio.sleep(WARM_UP)
    # A server that is behind makes moves of the warm-up later, so the moves are counted too.
    cpu, moves = sum(server.cpu_times()[:2]), sum(table.moves for table in tables)
    await asyncio.wait_for(moving, 3 * seconds + 30)
    cpu = sum(server.cpu_times()[:2]) - cpu
    busy = cpu / (time.perf_counter() - start)
    megabytes = sum(each.memory_info().rss for each in [server, *server.children()]) / 1e6
    await asyncio.gather(*(player.socket.close() for table in tables for player in table.players))
    per_move = 1000 * cpu / (sum(table.moves for table in tables) - moves)
    percentiles = statistics.quantiles(times, n=100, method="inclusive")
    return (
        f"{rooms:5} {len(times):7} {1000 * percentiles[49]:9.1f} {1000 * percentiles[98]:9.1f} "
        f"{1000 * max(times):9.1f} {busy:6.0%} {per_move:11.2f} {megabytes:6.0f}"
    )


async def keep_skipping(http: httpx.AsyncClient, number: int) -> None:
    for game in itertools.count(1000 * number):
        player = Player()
        await player.play_alone(http, BIG_GAME | {"seed": game})
        await player.do({"type": "vote", "for": "skip"})
        await player.socket.close()


async def measure_beside_skips(url: str, skippers: int, seconds: float) -> str:
    opens, taps, player = [], [], Player()
    async with httpx.AsyncClient(base_url=url, trust_env=False, timeout=120) as http:
        await player.play_alone(http, BIG_GAME | {"seed": 1})
        while player.update["view"]["rounds"] < 100:
            await player.do({"type": "tap", "at": player.update["at"]})
        skipping = [asyncio.create_task(keep_skipping(http, n)) for n in range(skippers)]
        await asyncio.sleep(0.5)
        end = time.perf_counter() + seconds
        while (began := time.perf_counter()) < end:
            newcomer = Player()
            await newcomer.play_alone(http, {"game": "classic"})
            opens.append((opened := time.perf_counter()) - began)
            await player.do({"type": "tap", "at": player.update["at"]})
            taps.append(time.perf_counter() - opened)
            await newcomer.socket.close()
            await asyncio.sleep(0.1)
        for task in skipping:
            if not task.cancel():
                task.result()  # it failed
    figures = [1000 * find(times) for times in (opens, taps) for find in (statistics.median, max)]
    return f"{skippers:5} {len(taps):7} " + " ".join(f"{ms:9.1f}" for ms in figures)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rooms", type=int, nargs="+", default=[500])
    parser.add_argument("--seconds", type=float, default=15)
    parser.add_argument("--only", choices=["rooms", "skips"])
    parser.add_argument("--echo", action="store_true", help=argparse.SUPPRESS)
    asked = parser.parse_args()
    if asked.echo:
        serve_echo()
        return
    running.allow_many_sockets()
    me = psutil.Process()
    cores = me.cpu_affinity() if hasattr(me, "cpu_affinity") else []
    if len(cores) > 1:
        me.cpu_affinity(cores[1:])
    if asked.only != "skips":
        print("server   rooms   moves median ms    p99 ms  worst ms    CPU CPU ms/move     MB")
        for rooms, name in itertools.product(asked.rooms, ["warcards", "echo"]):
            with started(name, cores[:1]) as (server, url):
                kind = EchoTable if name == "echo" else Table
                row = asyncio.run(measure(kind, server, url, rooms, asked.seconds))
            print(f"{name:8} {row}", flush=True)
    if asked.only != "rooms":
        print("server   skips   tries   open ms  worst ms    tap ms  worst ms")
        for skippers in (0, SKIPPERS):
            with started("warcards", cores[:1]) as (_, url):
                seconds = asked.seconds / (1.5 if skippers else 5)
                row = asyncio.run(measure_beside_skips(url, skippers, seconds))
            print(f"warcards {row}", flush=True)


if __name__ == "__main__":
    main()
