"""The web application, put together."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI, Request, Response, WebSocket
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.staticfiles import StaticFiles

from ..engine.errors import WarError
from .errors import GoneError
from .guard import Guard, refusal
from .inputs import malformed
from .routes import catalogue, classes, house_rules, practice, rooms, socket, studies
from .site import Settings, Site
from .workers import stop_workers

WEB = Path(__file__).parent.parent / "web"
# Windows takes these from its registry, where other programs leave wrong ones.
_MEDIA_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


def create_app(settings: Settings) -> FastAPI:
    site = Site(settings)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        await site.purge()
        tidying = asyncio.create_task(site.keep_tidy())
        yield
        tidying.cancel()
        stop_workers(site.rooms.thinkers, site.chores, site.lab)
        site.store.close()

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.state.site = site
    for routes in (socket, catalogue, house_rules, rooms, practice, classes, studies):
        app.include_router(routes.router, prefix="/api")
    app.add_api_websocket_route("/{path:path}", _no_such_socket)
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    app.mount("/", StaticFiles(directory=WEB, html=True))
    for kind in (WarError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _explain)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(Guard, site=site)
    return app


async def _no_such_socket(websocket: WebSocket) -> None:
    await websocket.close()


async def _explain(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException) and error.status_code in (404, 405):
        error = GoneError("There is nothing at this address. Check the link.")
    elif isinstance(error, HTTPException):
        error = malformed([{"loc": (), "msg": error.detail}])
    elif isinstance(error, RequestValidationError):
        error = malformed(error.errors())
    assert isinstance(error, WarError)
    return refusal(request, error)
