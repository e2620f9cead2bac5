"""How the kernel is compiled and cached, and how its records are declared."""

import contextlib
import functools
import hashlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, Protocol, TypeVar, cast, get_type_hints, overload

import numba
import numpy as np
from numba.core import types

from warcards.lab.kernel.caching import Cache
from warcards.lab.kernel.lowering import in_a_hurry, pipeline

Function = TypeVar("Function", bound=Callable[..., Any])
Returned = TypeVar("Returned")
Record = TypeVar("Record", covariant=True)

_NO_VECTORS = "noimplicitfloat"  # but those that the code asks for
_PAGE, _SPREAD = 4096, 25 * 64  # bytes: a page has a line in each set, and 25 steps evenly round 64


def _jit(function: Callable[..., Any], *attributes: str, **options: Any) -> Any:
    # Compiled code allocates nothing, so it can do without Numba's reference counts (`_nrt`).
    options |= {"error_model": "numpy", "no_cfunc_wrapper": True, "_nrt": False}
    options["forceinline"] = "alwaysinline" in attributes  # else it is handed down to callees
    dispatcher: Any = numba.njit(pipeline_class=pipeline(_NO_VECTORS, *attributes), **options)(
        function
    )
    template_for = dispatcher.get_call_template
    dispatcher.get_call_template = lambda kinds, named: template_for([*map(_widest, kinds)], named)
    return dispatcher


def _widest(kind: Any) -> Any:
    """Numba would compile a function anew for each constant and size of number passed to it."""
    kind = types.unliteral(kind)  # type: ignore[no-untyped-call]
    return types.int64 if isinstance(kind, types.Integer) and kind != types.uint64 else kind


def compiled(function: Function) -> Function:
    """Compile a function that only the functions of these decorators call."""
    return cast(Function, _jit(function, "noinline", "optsize", no_cpython_wrapper=True))


def unrolled(function: Function) -> Function:
    """As `compiled`, for a function whose loops are worth unrolling."""
    return cast(Function, _jit(function, "noinline", no_cpython_wrapper=True))


def inlined(function: Function) -> Function:
    """As `compiled`, for a function so small or so hot that a call would show."""
    return cast(Function, _jit(function, "alwaysinline", "optsize", no_cpython_wrapper=True))


def entry(function: Callable[..., Returned]) -> Callable[..., Returned]:
    """Compile a function that Python calls. It frees the GIL and is cached on disk."""
    # Numba notices edits only in the function's own file. Its name is the name of its cache.
    function.__qualname__ += "_" + _source_digest()
    dispatcher = _jit(function, nogil=True)
    # Numba tries beside the source, then the user's cache folder. With neither, go without.
    with contextlib.suppress(RuntimeError):
        dispatcher._cache = Cache(function)
    dispatcher.compile = in_a_hurry()(dispatcher.compile)
    return cast(Callable[..., Returned], dispatcher)


@functools.cache
def _source_digest() -> str:
    sources = sorted(Path(__file__).parent.glob("*.py"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:12]


class Numbers(Protocol):
    """An array of whole numbers, as compiled code sees it."""

    def __len__(self) -> int: ...
    def __iter__(self) -> Iterator[int]: ...
    @overload
    def __getitem__(self, index: int | tuple[int, int], /) -> int: ...
    @overload
    def __getitem__(self, index: slice, /) -> "Numbers": ...
    def __setitem__(self, index: int | tuple[int, int], value: int, /) -> None: ...


class Rows(Protocol[Record]):
    """An array of records, as compiled code sees it."""

    def __len__(self) -> int: ...
    def __getitem__(self, index: int, /) -> Record: ...


def records(kind: type, count: int, align: int = 4, spread: bool = False) -> Any:
    """Zeroed NumPy records, laid out as the `Annotated[type, format]` fields of a class say.

    Each begins at a multiple of `align` bytes: a vector is slow if it straddles two cache lines.
    Large records that are used together should be `spread`, lest they share the cache's sets.
    """
    layout = _layout(kind, align, spread)
    memory = np.zeros(count * layout.itemsize + align, np.uint8)
    return np.frombuffer(memory, layout, count, offset=-memory.ctypes.data % align)


@functools.cache
def _layout(kind: type, align: int, spread: bool) -> np.dtype[np.void]:
    hints = get_type_hints(kind, include_extras=True)
    fields = np.dtype([(name, *hint.__metadata__) for name, hint in hints.items()], align=True)
    padding = (_SPREAD - fields.itemsize) % _PAGE if spread else -fields.itemsize % align
    padded: Any = {
        "names": list(hints),
        "formats": [fields[name] for name in hints],
        "itemsize": fields.itemsize + padding,
    }
    return cast(np.dtype[np.void], np.dtype(padded, align=True))
