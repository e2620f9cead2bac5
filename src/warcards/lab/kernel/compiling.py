"""How the kernel is compiled and cached, and how its records are declared."""

import contextlib
import functools
import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, Protocol, TypeVar, cast, get_type_hints, overload

import numba
import numpy as np

Function = TypeVar("Function", bound=Callable[..., Any])
Returned = TypeVar("Returned")
Record = TypeVar("Record", covariant=True)


def _jit(function: Callable[..., Any], **options: Any) -> Any:
    # Compiled code allocates nothing, so it can do without Numba's reference counts (`_nrt`).
    options |= {"error_model": "numpy", "no_cfunc_wrapper": True, "_nrt": False}
    return numba.njit(**options)(function)


def compiled(function: Function) -> Function:
    """Compile a function that only other compiled functions call."""
    return cast(Function, _jit(function, no_cpython_wrapper=True))


def inlined(function: Function) -> Function:
    """As `compiled`, for a function so small or so hot that a call would show."""
    return cast(Function, _jit(function, no_cpython_wrapper=True, forceinline=True))


def entry(function: Callable[..., Returned]) -> Callable[..., Returned]:
    """Compile a function that Python calls. It frees the GIL and is cached on disk."""
    # Numba notices edits only in the function's own file. Its name is the name of its cache.
    function.__qualname__ += "_" + _source_digest()
    dispatcher = _jit(function, nogil=True)
    # Numba tries beside the source, then the user's cache folder. With neither, go without.
    with contextlib.suppress(RuntimeError):
        dispatcher.enable_caching()
    return cast(Callable[..., Returned], dispatcher)


@functools.cache
def _source_digest() -> str:
    sources = sorted(Path(__file__).parent.glob("*.py"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:12]


class Numbers(Protocol):
    """An array of whole numbers, as compiled code sees it."""

    def __len__(self) -> int: ...
    @overload
    def __getitem__(self, index: int | tuple[int, int], /) -> int: ...
    @overload
    def __getitem__(self, index: slice, /) -> "Numbers": ...
    def __setitem__(self, index: int | tuple[int, int], value: int, /) -> None: ...


class Rows(Protocol[Record]):
    """An array of records, as compiled code sees it."""

    def __len__(self) -> int: ...
    def __getitem__(self, index: int, /) -> Record: ...


def records(kind: type, count: int) -> Any:
    """Zeroed NumPy records, laid out as the `Annotated[type, format]` fields of a class say."""
    return np.zeros(count, _layout(kind))


@functools.cache
def _layout(kind: type) -> np.dtype[np.void]:
    fields = get_type_hints(kind, include_extras=True)
    return np.dtype([(name, *hint.__metadata__) for name, hint in fields.items()], align=True)
