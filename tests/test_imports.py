from graphlib import TopologicalSorter

import grimp


def test_no_package_and_its_own_module_import_each_other():
    """import-linter forbids circles among siblings, and so misses those through an `__init__`."""
    graph = grimp.build_graph("warcards", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(imports) > 100
