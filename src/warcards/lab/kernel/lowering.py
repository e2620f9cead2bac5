"""Two changes to the code that Numba makes, for a shorter compile and faster rounds.

An index is never negative here, so it needs no test for counting from the end. And most loops are
over a few seats or cards, which the compiler would unroll and vectorise as if they were long.
"""

# mypy: allow-untyped-calls

import functools
from typing import Any

from numba.core import types
from numba.core.compiler import CompilerBase, DefaultPassBuilder
from numba.core.compiler_machinery import register_pass
from numba.core.lowering import Lower
from numba.core.typed_passes import NativeLowering


def _unsigned(signature: Any) -> Any:
    array, index, *value = signature.args
    if isinstance(array, types.Array) and isinstance(index, types.Integer):
        index = types.uintp
    elif isinstance(array, types.Array) and isinstance(index, types.BaseTuple):
        index = types.UniTuple(types.uintp, len(index))
    return signature.replace(args=(array, index, *value))


@functools.cache
def pipeline(*attributes: str) -> type:
    """A compiler that gives each function these LLVM attributes."""

    class Writer(Lower):
        def setup_function(self, description: Any) -> None:
            super().setup_function(description)
            for attribute in attributes:
                self.function.attributes.add(attribute)

        def lower_getitem(self, kind: Any, expr: Any, array: Any, index: Any, sig: Any) -> Any:
            return super().lower_getitem(kind, expr, array, index, _unsigned(sig))

        def lower_setitem(self, array: Any, index: Any, value: Any, sig: Any) -> Any:
            return super().lower_setitem(array, index, value, _unsigned(sig))

    @register_pass(mutates_CFG=True, analysis_only=False)
    class Lowering(NativeLowering):
        _name = " ".join(("warcards lowering", *attributes))
        lowering_class = Writer

    class Compiler(CompilerBase):
        def define_pipelines(self) -> list[Any]:
            manager = DefaultPassBuilder.define_nopython_pipeline(self.state)
            manager.passes = [
                (Lowering if step is NativeLowering else step, about)
                for step, about in manager.passes
            ]
            return [manager]

    return Compiler
