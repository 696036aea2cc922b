import pytest

from pack_samples import opened
from savage.bake import bake_pack
from savage.decks import read_collection
from savage.resources import ROOT


@pytest.fixture(scope="session")
def pack():
    return bake_pack(read_collection(ROOT / "barajas.xml"))


@pytest.fixture(scope="session")
def media(pack):
    return opened(pack)
