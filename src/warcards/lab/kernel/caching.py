"""Numba's disk cache, such that a damaged file or a full disk costs only a compile."""

# mypy: allow-untyped-calls

import contextlib
import pickle
import zlib
from collections.abc import Callable
from typing import Any

from numba.core.caching import FunctionCache, IndexDataCacheFile


class Cache(FunctionCache):
    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        naming = self._cache_path, self._impl.filename_base, self._impl.locator.get_source_stamp()
        self._cache_file = _CheckedFiles(*naming)

    def save_overload(self, sig: Any, data: Any) -> None:
        with contextlib.suppress(OSError):
            super().save_overload(sig, data)


class _CheckedFiles(IndexDataCacheFile):
    """Damaged machine code would crash the process, so it is kept with zlib's checksum.

    It is kept with its key too: processes that compile at the same time may choose one file name.
    """

    def save(self, key: Any, data: Any) -> None:
        super().save(key, (key, data))

    def load(self, key: Any) -> Any:
        saved_as, data = super().load(key) or (None, None)
        return data if saved_as == key else None

    def _load_index(self) -> Any:
        try:
            return super()._load_index()
        except Exception:  # A damaged pickle can raise anything.
            return {}

    def _save_data(self, name: str, data: Any) -> None:
        super()._save_data(name, zlib.compress(self._dump(data), 1))

    def _load_data(self, name: str) -> Any:
        try:
            return pickle.loads(zlib.decompress(super()._load_data(name)))
        except Exception:
            return None
