"""Confetti, in the deck's colours."""

from savage.assets import L
from savage.formats.ids import Sprite
from savage.ports.platform import SCREEN_HEIGHT
from savage.ui.canvas import Canvas, draw_sprite
from savage.ui.motion import around, pulse


def draw_confetti(canvas: Canvas, age: int) -> None:
    """Each piece's path follows from its number alone, so there is nothing to remember."""
    deck = canvas.library.deck
    for piece in range(L.CONFETTI):
        fallen = min(age, L.CONFETTI_TIME) * (20 + piece * 7 % 17) // 100 - piece * 53 % 260
        if 0 < fallen < SCREEN_HEIGHT:
            x = piece * 211 % canvas.frame.width + pulse(age + piece * 97, 900, 0, 24)
            width = pulse(age + piece * 61, 360, 2, 10)
            rgb = deck.colors[piece % len(deck.colors)].rgb
            draw_sprite(canvas, Sprite.WHITE, around(x, fallen, width, 10), rgb)
