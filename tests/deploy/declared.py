"""What pyproject.toml asks for, and what the server imports."""

import ast
import sys
import tomllib

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.deploy.installed import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())


def lowest_versions():
    needed = map(Requirement, PROJECT["project"]["dependencies"])
    floors = ((each.name, part.version) for each in needed for part in each.specifier if part.operator == ">=")
    return {canonicalize_name(name): version for name, version in floors}


def outside_imports():
    """Each module of another package that the server imports, even late, with a statement that does the same."""
    found = set()
    for source in (ROOT / "server").rglob("*.py"):
        for node in ast.walk(ast.parse(source.read_bytes())):
            match node:
                case ast.Import(names=names):
                    found |= {(each.name, f"import {each.name}") for each in names}
                case ast.ImportFrom(module=module, level=0):
                    found.add((module, ast.unparse(node)))
                case (
                    ast.Call(func=ast.Name(id="import_module"), args=[ast.Constant(value=module)])
                    | ast.Call(args=[ast.Name(id="import_module"), ast.Constant(value=module)])
                ):
                    found.add((module, f"import {module}"))
    return {each for each in found if each[0].partition(".")[0] not in {"upcard", *sys.stdlib_module_names}}
