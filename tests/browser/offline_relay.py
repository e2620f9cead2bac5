"""A stand-in for a server, which passes all that it is sent to the offline app's transport.

So the protocol's tests, which know only an address, reach the real worker in a real browser.
"""

import asyncio
import itertools
import socket
import threading
from contextlib import contextmanager, suppress
from types import SimpleNamespace

import uvicorn
from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocketDisconnect

IN_THE_PAGE = """async (address) => {
  const main = document.querySelector('script[src$="web/main.js"]').src;
  const { send, openSocket } = await import(new URL("shell/transport.js", main));
  const relay = new WebSocket(address);
  const tell = (message) => relay.send(JSON.stringify(message));
  const sockets = new Map();
  relay.onmessage = async ({ data }) => {
    const { id, type, path, method, headers, body, text } = JSON.parse(data);
    if (type === "request") {
      const asking = { method, headers: new Headers(headers), body: new Blob([bytesOf(body)]) };
      const reply = await send(path, asking);
      const bytes = await reply.arrayBuffer();
      const content = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
      tell({ id, status: reply.status, headers: Object.fromEntries(reply.headers), content });
    } else if (type === "open") {
      const socket = openSocket(path);
      sockets.set(id, socket);
      socket.onopen = () => tell({ id });
      socket.onmessage = ({ data }) => tell({ id, text: data });
      socket.onclose = ({ code }) => tell({ id, code });
    } else if (type === "text") sockets.get(id).send(text);
    else sockets.get(id).close();
  };
  const bytesOf = (latin) => Uint8Array.from(latin, (letter) => letter.charCodeAt(0));
  await new Promise((resolve) => (relay.onopen = resolve));
}"""


class _Relay:
    def __init__(self):
        self.page = None
        self.ids = itertools.count(1)
        self.inboxes = {}

    async def hear_page(self, page):
        self.page = page
        await page.accept()
        async for message in page.iter_json():
            self.inboxes[message["id"]].put_nowait(message)

    async def begin(self, connection, **message):
        id = next(self.ids)
        self.inboxes[id] = asyncio.Queue()
        path = connection.scope["raw_path"].decode().removeprefix("/api/")
        await self.page.send_json({"id": id, "path": f"{path}?{connection.url.query}", **message})
        return id, await self.inboxes[id].get()

    async def request(self, request):
        asked = {"method": request.method, "headers": dict(request.headers)}
        body = (await request.body()).decode("latin-1")
        _, reply = await self.begin(request, type="request", body=body, **asked)
        return Response(reply["content"], reply["status"], reply["headers"])

    async def socket(self, client):
        id, _ = await self.begin(client, type="open")
        await client.accept()

        async def pass_back():
            with suppress(WebSocketDisconnect, RuntimeError):
                while "text" in (message := await self.inboxes[id].get()):
                    await client.send_text(message["text"])
                await client.close(message["code"])

        passing = asyncio.create_task(pass_back())
        while (message := await client.receive())["type"] != "websocket.disconnect":
            text = message.get("text") or (message.get("bytes") or b"").decode("latin-1")
            await self.page.send_json({"id": id, "type": "text", "text": text})
        await self.page.send_json({"id": id, "type": "close"})
        passing.cancel()


@contextmanager
def relay_to(page):
    """Its `url` takes what a server's does. The page must ignore its content security policy."""
    relay = _Relay()
    methods = ["GET", "POST", "PUT", "PATCH", "DELETE"]
    routes = [
        WebSocketRoute("/page", relay.hear_page),
        WebSocketRoute("/api/{path:path}", relay.socket),
        Route("/api/{path:path}", relay.request, methods=methods),
    ]
    listener = socket.create_server(("127.0.0.1", 0))
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    how = {"ws": "websockets-sansio", "ws_per_message_deflate": False, "log_config": None}
    config = uvicorn.Config(Starlette(routes=routes), timeout_graceful_shutdown=1, **how)
    server = uvicorn.Server(config)
    thread = threading.Thread(target=server.run, args=[[listener]])
    thread.start()
    try:
        port = listener.getsockname()[1]
        page.evaluate(IN_THE_PAGE, f"ws://127.0.0.1:{port}/page")
        yield SimpleNamespace(url=f"http://127.0.0.1:{port}")
    finally:
        server.should_exit = True
        thread.join()
