import pytest

from savage.base.language import Language
from savage.oracle.sofa import Sofa
from savage.oracle.tour_decks import tour_pack
from savage.ports.platform import Console, Host


@pytest.fixture(scope="session")
def pack():
    return tour_pack()


@pytest.fixture
def sofa(pack):
    sofa = Sofa(pack, Console(Host.OGC, Language.ENGLISH, 7))
    sofa.start_over()
    return sofa
