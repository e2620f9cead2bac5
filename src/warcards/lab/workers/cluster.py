"""Workers on other machines, through a Dask scheduler."""

import contextlib
import re
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor
from typing import Any

from ...engine.errors import Failure, WarError, missing_extra, quoted

PATIENCE = 10  # seconds, for the scheduler and then for its first worker
_ADDRESS = re.compile(r"((tcp|tls|wss?)://)?([\w.-]+|\[[\da-fA-F:]+\]):\d{1,5}")


@contextlib.contextmanager
def connect(address: str, warm: Callable[[], None]) -> Iterator[tuple[Executor, int]]:
    """An executor and its number of threads. Dask gives a lost worker's chunks to the others."""
    with _client(str(address)) as client:
        try:
            client.wait_for_workers(1, timeout=PATIENCE)
        except TimeoutError:
            raise WarError(
                "The scheduler at {address} has no workers. Start some with: dask worker ADDRESS",
                address=quoted(address),
            ) from None
        for answer in client.run(warm, on_error="return").values():
            if isinstance(answer, ImportError):
                raise WarError(
                    "A worker cannot play ({reason}). Install warcards on every worker.",
                    reason=quoted(answer, 200),
                )
        try:
            yield client.get_executor(pure=False), sum(client.nthreads().values())
        except CancelledError:
            raise Failure(
                "The scheduler at {address} was lost. Start it again, and repeat the command.",
                address=quoted(address),
            ) from None


def _client(address: str) -> Any:
    try:
        import distributed
    except ImportError:
        raise missing_extra("cluster") from None
    client: Any = distributed.Client
    try:
        if not _ADDRESS.fullmatch(address.strip()):
            raise ValueError(address)  # Dask would hang, or start a cluster of its own.
        return client(address.strip(), timeout=PATIENCE, set_as_default=False)
    except (OSError, ValueError):
        raise WarError(
            "No Dask scheduler answers at {address}. "
            "Give the address that 'dask scheduler' prints, such as tcp://127.0.0.1:8786.",
            address=quoted(address),
        ) from None
