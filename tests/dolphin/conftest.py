"""The builds under test. Any test that takes `toolchain` or `dol` runs on each of them."""

import pytest

from savage.bake import bake_pack
from savage.console import devkitppc
from savage.console.dolphin import find_dolphin
from savage.console.toolchain import Toolchain, compile_dol
from savage.decks import read_collection
from savage.resources import ROOT

TOOLCHAINS = [Toolchain.STANDALONE, *([Toolchain.DEVKITPPC] if devkitppc.available() else [])]
collect_ignore_glob = [] if devkitppc.available() else ["test_ogc*.py"]


@pytest.fixture(scope="session", autouse=True)
def needs_dolphin():
    if find_dolphin(gui=False) is None:
        pytest.skip("Dolphin is not installed (Debian: dolphin-emu)")


@pytest.fixture(scope="session", params=TOOLCHAINS)
def toolchain(request):
    return request.param


@pytest.fixture(scope="session")
def collection():
    return read_collection(ROOT / "barajas.xml")


@pytest.fixture(scope="session")
def pack(collection):
    return bake_pack(collection)


@pytest.fixture(scope="session")
def dol(toolchain, pack):
    return compile_dol(toolchain, pack)
