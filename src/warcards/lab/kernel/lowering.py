"""Changes to how Numba compiles the kernel, for a shorter compile and faster rounds.

Left alone, Numba optimises each function together with all that it calls and makes machine code of
it, at every level of calls. Here a function that Python does not call is only written as LLVM's IR.
An entry gathers the IR of all that it needs, and that is optimised once. This leans on Numba's
insides, and has been tried with its versions 0.61 and 0.68.

An index is never negative here, so it needs no test for counting from the end. And most loops are
over a few seats or cards, which the compiler would unroll and vectorise as if they were long.
"""

# mypy: allow-untyped-calls

import contextlib
import functools
import gc
from collections.abc import Iterator
from typing import Any

from numba.core import ir, types
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import CompilerBase, DefaultPassBuilder
from numba.core.compiler_lock import global_compiler_lock
from numba.core.compiler_machinery import FunctionPass, PassManager, register_pass
from numba.core.ir_utils import build_definitions
from numba.core.lowering import Lower
from numba.core.typed_passes import NativeLowering
from numba.core.untyped_passes import IRProcessing

# Numba's steps for what the kernel does not use: closures, `with`, array expressions and so on.
_UNUSED_STEPS = {
    *("WithLifting", "InlineClosureLikes", "MakeFunctionToJitFunction", "InlineInlinables"),
    *("FindLiterallyCalls", "LiteralUnroll", "LiteralPropagationSubPipelinePass"),
    *("RewriteSemanticConstants", "RewriteDynamicRaises", "InlineOverloads", "NopythonRewrites"),
}


_Function: Any = types.BaseFunction
_call_type = _Function.get_call_type
_call_types: dict[Any, Any] = {}


def _remembered_call_type(function: Any, context: Any, kinds: Any, named: Any) -> Any:
    if named:
        return _call_type(function, context, kinds, named)
    key = function, context, *kinds
    if key not in _call_types:
        _call_types[key] = _call_type(function, context, kinds, named)
    return _call_types[key]


@contextlib.contextmanager
def in_a_hurry() -> Iterator[None]:
    """Meanwhile, Numba looks each operator up only once, and Python collects no garbage."""
    with global_compiler_lock:
        collecting, before = gc.isenabled(), _Function.get_call_type
        _Function.get_call_type = _remembered_call_type
        gc.disable()
        try:
            yield
        finally:
            _Function.get_call_type = before
            if collecting:
                gc.enable()


class _Steps(PassManager):
    """Numba's own writes out the types of all arguments for each step, in case it is profiled."""

    def _runPass(self, index: int, step: Any, state: Any) -> None:  # noqa: N802
        step.analysis = self._analysis
        step.run_pass(state)


class _Part(JITCodeLibrary):
    """The IR of a function that only compiled code calls."""

    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout

    def finalize(self) -> None:
        self._finalized = True


class _Whole(_Part):
    """An entry, with all that it calls."""

    def finalize(self) -> None:
        module = self._final_module
        own = {function.name for function in module.functions if not function.is_declaration}
        linked, waiting = set(), list(self._linking_libraries)
        while waiting:
            if (library := waiting.pop()) not in linked:
                linked.add(library)
                if type(library) is _Part:
                    module.link_in(library._final_module, preserve=True)
                    waiting += library._linking_libraries
                else:  # Numba's own functions come with all that they call.
                    module.link_in(library._get_module_for_linking(), preserve=True)
        for function in module.functions:
            if not function.is_declaration and function.name not in own:
                function.linkage = "internal"  # so that its arguments may be optimised too
        optimiser = self._codegen._module_pass_manager()  # Numba 0.61's comes without a builder
        passes, *builder = optimiser if isinstance(optimiser, tuple) else [optimiser]
        passes.run(module, *builder)
        self._finalize_final_module()


@register_pass(mutates_CFG=False, analysis_only=False)
class _MissingFieldsAreFalse(FunctionPass):
    """Of a record that is an argument. Numba then drops the branches that cannot be taken.

    The field `is_full` is true wherever it is not missing.
    """

    _name = "warcards missing fields"

    def __init__(self) -> None:
        super().__init__()

    def run_pass(self, state: Any) -> bool:
        arguments = dict(zip(state.func_ir.arg_names, state.args, strict=True))
        for block in state.func_ir.blocks.values():
            for statement in block.find_insts(ir.Assign):
                read = statement.value
                if isinstance(read, ir.Expr) and read.op == "getattr":
                    kind = arguments.get(read.value.name)
                    if isinstance(kind, types.Record):
                        is_there = read.attr in kind.fields
                        if not is_there or read.attr == "is_full":
                            statement.value = ir.Const(is_there, read.loc)
        state.func_ir._definitions = build_definitions(state.func_ir.blocks)
        return True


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

        def run_pass(self, state: Any) -> bool:
            is_part = state.flags.no_compile = state.flags.no_cpython_wrapper
            kind = _Part if is_part else _Whole
            state.library = kind(state.targetctx.codegen(), state.func_id.func_qualname)
            state.library.enable_object_caching()
            super().run_pass(state)
            if is_part:
                # Numba knows a callee by a built-in function for its machine code. Any will do.
                key = state.library.__sizeof__
                state.cr = state.cr._replace(cfunc=key)
                state.targetctx.insert_user_function(key, state.cr.fndesc, [state.library])
            return True

    class Compiler(CompilerBase):
        def define_pipelines(self) -> list[Any]:
            manager = _Steps("warcards")
            manager.passes = [
                (Lowering if step is NativeLowering else step, about)
                for step, about in DefaultPassBuilder.define_nopython_pipeline(self.state).passes
                if step.__name__ not in _UNUSED_STEPS
            ]
            manager.add_pass_after(_MissingFieldsAreFalse, IRProcessing)
            manager.finalize()
            return [manager]

    return Compiler
