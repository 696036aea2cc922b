"""The console check."""

from savage.assets import L
from savage.ports.platform import Button, PadKind
from savage.ui.kit.ids import Control
from savage.ui.screens import Screen


def test_it_comes_when_no_controller_answers_and_leaves_when_one_does(sofa):
    sofa.input.pads[0].kind = PadKind.ABSENT
    sofa.power_on()
    sofa.wait(L.ANSWER_TIME - 200)
    assert sofa.screen == Screen.MENU
    sofa.wait(300)
    assert sofa.screen == Screen.CHECK
    sofa.wait(20_000)
    assert (sofa.screen, len(sofa.app.ui.visits)) == (Screen.CHECK, 1)
    sofa.input.pads[2].kind = PadKind.REMOTE
    sofa.press(Button.A, pad=2)  # the press that wakes a remote chooses nothing
    assert sofa.screen == Screen.MENU


def test_a_controller_that_is_put_down_later_does_not_bring_it(sofa):
    sofa.input.pads[0].kind = PadKind.ABSENT
    sofa.wait(2 * L.ANSWER_TIME)
    assert sofa.screen == Screen.MENU


def test_from_the_settings_it_stays_until_it_is_closed(sofa):
    sofa.click(Control.OPTIONS)
    sofa.click(Control.CHECK)
    sofa.wait(1000)
    assert sofa.screen == Screen.CHECK
    sofa.press(Button.B)
    assert sofa.screen == Screen.OPTIONS
