"""The screens show only what the viewer may know, and drawing them changes nothing."""

import pickle
import re
from random import Random

import pytest

from hidden_cards import redealt, redrawn
from savage.oracle.sofa import Sofa
from savage.oracle.tour import tour
from savage.ports.platform import Button, Console, Host
from savage.resources import ROOT
from savage.session import game
from savage.ui.app import draw_app
from savage.ui.screens import Screen


def frames_of_a_round(pack, deck, monkeypatch, random=None):
    """With `random`, all that the screens are told comes from hidden cards that were dealt anew."""
    sofa = Sofa(pack, Console(Host.OGC, seed=deck))
    look_around, event_for, frames = game.look_around, game.event_for, []

    def fake_view(view, state, seat):
        look_around(view, redealt(state, seat, random), seat)

    def fake_event(event, seat):
        return event_for(redrawn([event], sofa.game.secret.state, seat, random)[0], seat)

    if random:
        monkeypatch.setattr(game, "look_around", fake_view)
        monkeypatch.setattr(game, "event_for", fake_event)
    for _ in range(deck):
        sofa.press(Button.B)
    sofa.app.session.settings.speed, sofa.input.elapsed = 3, 100
    sofa.on_frame = lambda app: frames.append(hash(tuple(app.frame.quads + app.frame.cues)))
    sofa.until(lambda: sofa.screen == Screen.ROUND_SCORES, lambda: sofa.press(Button.A), 5000)
    return frames


@pytest.mark.parametrize("deck", range(9))
def test_other_hidden_cards_give_the_same_frames(pack, deck, monkeypatch):
    real = frames_of_a_round(pack, deck, monkeypatch)
    assert frames_of_a_round(pack, deck, monkeypatch, Random(deck)) == real


def test_no_screen_reaches_round_the_view():
    paths = [*(ROOT / "host/savage/ui").rglob("*.py"), *(ROOT / "wii/ui").rglob("*.[ch]")]
    reaching = re.compile(r"(\.|->)secret\b")
    assert len(paths) > 50
    assert [path for path in paths if reaching.search(path.read_text(encoding="utf-8"))] == []


def test_drawing_changes_nothing(sofa):
    def everything():
        ui, session = sofa.app.ui, sofa.app.session
        lasting = (session.settings, session.deck, session.game, session.notices, session.unsaved)
        return pickle.dumps((sofa.app.states, ui.focus, ui.controls, ui.visits, ui.age, lasting))

    for scene in tour(sofa):
        before, pictures = everything(), []
        for _ in range(2):
            sofa.app.frame.quads.clear()
            draw_app(sofa.app)
            pictures.append(sofa.app.frame.quads.copy())
        assert pickle.loads(everything()) == pickle.loads(before), scene
        assert pictures[0] == pictures[1], scene
