"""What mypy is told of the lazy modules is what is loaded."""

import ast
from pathlib import Path

from gazetteer import lazy


def test_each_name_loads_the_module_that_it_is_declared_as():
    tree = ast.parse(Path(lazy.__file__).read_bytes())
    declared = next(node for node in tree.body if isinstance(node, ast.If))
    imports = [node for node in declared.body if isinstance(node, ast.ImportFrom)]
    modules = {name.asname or name.name: f"{node.module}.{name.name}" for node in imports for name in node.names}
    assert "api" in modules
    assert {name: getattr(lazy, name).__name__ for name in modules} == modules
