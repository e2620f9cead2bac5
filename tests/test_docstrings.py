"""The examples in docstrings run."""

import doctest
import importlib
import inspect
from pathlib import Path

import pytest

import warcards

SOURCE = Path(warcards.__file__).parent
WITH_EXAMPLES = [
    ".".join(path.relative_to(SOURCE.parent).with_suffix("").parts).removesuffix(".__init__")
    for path in sorted(SOURCE.rglob("*.py"))
    if ">>> " in path.read_text(encoding="utf-8")
]


@pytest.mark.parametrize("module", WITH_EXAMPLES)
def test_examples(module):
    failed, tried = doctest.testmod(importlib.import_module(module))
    assert tried
    assert not failed


@pytest.mark.parametrize("module", ["warcards", "warcards.kit", "warcards.testing", "warcards.rl"])
def test_every_public_class_and_function_has_an_example(module):
    offered = importlib.import_module(module)
    public = {name: getattr(offered, name) for name in offered.__all__}
    own = {
        name: one for name, one in public.items() if inspect.isclass(one) or inspect.isfunction(one)
    }
    assert own
    assert [name for name, one in own.items() if ">>> " not in (one.__doc__ or "")] == []
