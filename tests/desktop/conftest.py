"""What the desktop's tests share: SDL with no devices, and the built-in decks."""

from contextlib import ExitStack, closing

import pytest

from savage.bake import bake_pack
from savage.decks import read_collection
from savage.desktop.files import SaveFile
from savage.desktop.game import Desktop, Options
from savage.desktop.settings import Settings
from savage.resources import ROOT
from savage.session.library import Library, open_library


@pytest.fixture(autouse=True)
def no_devices(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    for name in ("XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(tmp_path / "data"))


@pytest.fixture(scope="session")
def collection():
    return read_collection(ROOT / "barajas.xml")


@pytest.fixture(scope="session")
def pack(collection):
    return bake_pack(collection)


@pytest.fixture
def library(pack, tmp_path):
    library, files = Library(), SaveFile(tmp_path / "unused.sav")
    open_library(library, pack, files)
    yield library
    files.close()


@pytest.fixture
def open_game(tmp_path):
    """Starts the game in this process, after closing the one before."""
    with ExitStack() as running:

        def open_game(settings=None, barajas=ROOT / "barajas.xml", **options):
            running.close()
            options = Options(barajas, tmp_path / "unosavage.sav", **{"seed": 5, **options})
            desktop = running.enter_context(
                closing(Desktop(options, settings or Settings(640, 480)))
            )
            assert desktop.start()
            return desktop

        yield open_game
