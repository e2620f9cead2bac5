"""An event loop for Windows whose listener outlives a connection that is reset as it is accepted.

Python's own closes the listener for good then: https://github.com/python/cpython/issues/93821.
Its other loop there has no such fault, but takes only 512 sockets.
"""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

T = TypeVar("T")
_PAUSE = 0.01  # seconds, so that an error that lasts does not take the whole processor


async def accept_despite_resets(
    accept: Callable[[socket.socket], Awaitable[T]], listener: socket.socket
) -> T:
    while True:
        try:
            return await accept(listener)
        except OSError:
            if listener.fileno() == -1:
                raise
        await asyncio.sleep(_PAUSE)


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            return asyncio.ensure_future(accept_despite_resets(super().accept, listener))

    def event_loop() -> asyncio.AbstractEventLoop:
        return asyncio.ProactorEventLoop(_Proactor())
