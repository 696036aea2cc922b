"""A few cards that show what a deck is like."""

from savage.assets import L, T
from savage.base.text import digits
from savage.engine.cards import NONE, WILD, Deck, deck_size, make_card
from savage.formats.ids import CARD_HEIGHT, CARD_WIDTH
from savage.ui.canvas import draw_card, draw_halo
from savage.ui.model import App
from savage.ui.motion import Rect, between, centered, ease
from savage.ui.typeset import say


def _sample(deck: Deck, place: int, count: int) -> int:
    """The back, then faces from all through the deck, each in another colour."""
    if place == 0:
        return NONE
    last = len(deck.faces) - 1
    first = min(last, L.SHOWCASE_FIRST_FACE)
    face = first + (last - first) * (place - 1) // (count - 2)
    wild = deck.faces[face].copies == 0 or (place == count - 1 and deck.faces[face].wild_copies > 0)
    return make_card(WILD if wild else (place - 1) % len(deck.colors), face)


def draw_showcase(app: App, box: Rect, count: int) -> None:
    """An arch of cards, which spreads out when the deck changes."""
    stack = centered(box, CARD_WIDTH, CARD_HEIGHT)
    spread = ease(app.deck_age, L.SHOWCASE_TIME)
    span = count - 1
    for place in range(count):
        off_center = 2 * place - span
        x = box.x + (box.width - CARD_WIDTH) * place // span
        y = box.y + (box.height - CARD_HEIGHT) * off_center * off_center // (span * span)
        spot = between(stack, Rect(x, y, CARD_WIDTH, CARD_HEIGHT), spread)
        draw_halo(app.canvas, spot, L.INK, 90)
        draw_card(app.canvas, _sample(app.library.deck, place, count), spot)


def deck_summary(app: App) -> str:
    deck = app.library.deck
    return say(app.canvas, T.DECK_SUMMARY, digits(deck_size(deck)), digits(len(deck.colors)))
