"""Workers on other machines, through a Dask scheduler."""

import contextlib
import functools
import hashlib
import re
import socket
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor, Future
from pathlib import Path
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
        _require_same_source(client)
        client.run(warm, on_error="return")  # what fails here fails again, as a chunk
        try:
            yield _SameSource(client.get_executor(pure=False)), sum(client.nthreads().values())
        except CancelledError:
            raise Failure(
                "The scheduler at {address} was lost. Start it again, and repeat the command.",
                address=quoted(address),
            ) from None


def _require_same_source(client: Any) -> None:
    for worker, answer in client.run(source_digest, on_error="return").items():
        if isinstance(answer, ImportError):
            raise WarError(
                "A worker cannot play ({reason}). Install warcards on every worker.",
                reason=quoted(answer, 200),
            )
        if answer != source_digest():
            raise _other_source(worker)


def _other_source(worker: str) -> WarError:
    return WarError(
        "The worker {worker} has other warcards code than this computer, and could give other "
        "totals. Install the same warcards on every worker, and restart them.",
        worker=quoted(worker),
    )


class _SameSource(Executor):
    """An executor whose every task checks its worker's code, as workers may join at any time."""

    def __init__(self, executor: Executor) -> None:
        self._executor = executor

    def submit(self, task: Callable[..., Any], /, *_: Any, **__: Any) -> Future[Any]:
        return self._executor.submit(_do_if_same, source_digest(), task)


def _do_if_same(digest: str, task: Callable[[], Any]) -> Any:
    if digest != source_digest():
        raise _other_source(socket.gethostname())
    return task()


@functools.cache
def source_digest() -> str:
    """A checksum of this installation's Python files, whatever their line ends."""
    package = Path(__file__).parents[2]
    files = sorted(package.rglob("*.py"), key=lambda path: path.parts)
    return hashlib.sha256("".join(path.read_text("utf-8") for path in files).encode()).hexdigest()


def _client(address: str) -> Any:
    try:
        import distributed
    except ImportError:
        raise missing_extra("cluster") from None
    dask: Any = distributed  # which has few type annotations
    if address.strip().startswith(("tls:", "wss:")) and not dask.Security().tls_ca_file:
        raise WarError(
            "The address {address} needs certificates. Name them in Dask's configuration, "
            "under distributed.comm.tls.",
            address=quoted(address),
        )
    try:
        if not _ADDRESS.fullmatch(address.strip()):
            raise ValueError(address)  # Dask would hang, or start a cluster of its own.
        return dask.Client(address.strip(), timeout=PATIENCE, set_as_default=False)
    except (OSError, ValueError):
        raise WarError(
            "No Dask scheduler answers at {address}. "
            "Give the address that 'dask scheduler' prints, such as tcp://127.0.0.1:8786.",
            address=quoted(address),
        ) from None
