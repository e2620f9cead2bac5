"""Many rooms at once on loopback, beside a bare WebSocket echo on the same stack.

    python benchmarks/load.py [--rooms 500 50] [--seconds 30]

A room has two people on sockets of their own, and makes a move a second: all who are awaited tap or
answer. The time is from the last of these messages until both have the update. Every fourth room
plays a game with sealed choices. The server runs on one core, and these clients on another.
"""

import argparse
import asyncio
import gc
import json
import random
import secrets
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import httpx
import psutil
from fastapi import FastAPI, WebSocket
from websockets.asyncio.client import ClientConnection, connect

from warcards.server import network, running

GAMES = ("classic", "classic", "classic", "steal")
WARM_UP = 3.0
Json = dict[str, Any]


class Player:
    socket: ClientConnection
    update: Json

    def __init__(self) -> None:
        self.token = secrets.token_hex(16)

    async def enter(self, url: str) -> None:
        self.socket = await connect(url, proxy=None, ping_interval=None, compression=None)
        await self.socket.send(json.dumps({"type": "hello", "token": self.token}))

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

    async def open(self, http: httpx.AsyncClient, number: int) -> None:
        host, guest = self.players
        set_up = {"game": GAMES[number % len(GAMES)], "seats": [{}, {"open": True}]}
        headers = {"authorization": f"Bearer {host.token}"}
        made = await http.post("/api/rooms", json=set_up, headers=headers)
        code = made.raise_for_status().json()["code"]
        for player in self.players:
            await player.enter(f"ws://{http.base_url.netloc.decode()}/api/rooms/{code}/socket")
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
def started(command: list[str], cores: list[int]) -> Iterator[tuple[psutil.Process, str]]:
    with subprocess.Popen([sys.executable, *command], stdout=subprocess.PIPE, text=True) as child:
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
    cpu = sum(server.cpu_times()[:2])
    await asyncio.wait_for(moving, 3 * seconds + 30)
    cpu = sum(server.cpu_times()[:2]) - cpu
    busy = cpu / (time.perf_counter() - start)
    megabytes = sum(each.memory_info().rss for each in [server, *server.children()]) / 1e6
    await asyncio.gather(*(player.socket.close() for table in tables for player in table.players))
    percentiles = statistics.quantiles(times, n=100, method="inclusive")
    return (
        f"{rooms:5} {len(times):7} {1000 * percentiles[49]:9.1f} {1000 * percentiles[98]:9.1f} "
        f"{1000 * max(times):9.1f} {busy:6.0%} {megabytes:6.0f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rooms", type=int, nargs="+", default=[500, 50])
    parser.add_argument("--seconds", type=float, default=30)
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
    print("server   rooms   moves median ms    p99 ms  worst ms    CPU     MB")
    for rooms in asked.rooms:
        with tempfile.TemporaryDirectory() as data:
            app = ["-m", "warcards", "serve", "--port", "0", "--data", data]
            for name, kind, command in [
                ("warcards", Table, app),
                ("echo", EchoTable, [__file__, "--echo"]),
            ]:
                with started(command, cores[:1]) as (server, url):
                    row = asyncio.run(measure(kind, server, url, rooms, asked.seconds))
                print(f"{name:8} {row}", flush=True)


if __name__ == "__main__":
    main()
