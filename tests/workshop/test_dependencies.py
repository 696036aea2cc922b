"""pyproject.toml and the lock hold what the code imports."""

import ast
import sys
import tomllib
from importlib.metadata import packages_distributions

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from savage.resources import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
EXTRAS = PROJECT["optional-dependencies"]


def imported_distributions():
    modules = set()
    for path in (ROOT / "host" / "savage").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                modules |= {alias.name.partition(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and node.level == 0:
                modules.add(node.module.partition(".")[0])
    owners = packages_distributions()
    third_party = modules - sys.stdlib_module_names - {"savage"}
    return {canonicalize_name(owners.get(module, [module])[0]) for module in third_party}


def names(requirements):
    return {canonicalize_name(Requirement(line).name) for line in requirements}


def test_what_is_imported_is_declared_and_the_other_way_round():
    imported = imported_distributions() | {"ziglang"}  # which is run, not imported
    assert imported - names(EXTRAS["bench"] + EXTRAS["freeze"]) == names(PROJECT["dependencies"])


def test_the_lock_holds_what_is_declared():
    lines = (ROOT / "requirements.lock").read_text().splitlines()
    pins = [line.split()[0].split("==") for line in lines if line[0].isalnum()]
    for wanted in map(Requirement, PROJECT["dependencies"] + EXTRAS["test"] + EXTRAS["freeze"]):
        versions = [version for name, version in pins if name == canonicalize_name(wanted.name)]
        assert versions, wanted
        assert all(version in wanted.specifier for version in versions), wanted
