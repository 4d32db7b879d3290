"""The shape of the package."""

import graphlib

import grimp


def test_no_files_import_each_other_in_a_circle():
    """Imports inside functions, and those for type checking only, count too."""
    graph = grimp.build_graph("platformer", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    order = list(graphlib.TopologicalSorter(imports).static_order())  # its CycleError names a circle
    assert order.index("platformer.errors") < order.index("platformer.cli")
