"""Confetti, in the deck's colours."""

from savage.assets import L
from savage.formats.ids import Sprite
from savage.ports.platform import SCREEN_HEIGHT
from savage.ui.kit.canvas import Canvas, draw_sprite
from savage.ui.kit.easing import pulse
from savage.ui.kit.rects import Rect, centered


def draw_confetti(canvas: Canvas, age: int) -> None:
    """Each piece's path follows from its number alone, scattered by primes."""
    colors = canvas.library.deck.colors
    for piece in range(L.CONFETTI):
        y = min(age, L.CONFETTI_TIME) * (20 + piece * 7 % 17) // 100 - piece * 53 % 260
        if 0 < y < SCREEN_HEIGHT:
            sway = pulse(age + piece * 97, L.CONFETTI_SWAY_TIME, 0, L.CONFETTI_SWAY)
            across = piece * (piece * 37 + 211) % 997
            spot = Rect(across * canvas.screen.width // 997 + sway, y, 0, 0)
            width = pulse(age + piece * 61, L.CONFETTI_TURN_TIME, L.CONFETTI_EDGE, L.CONFETTI_SIZE)
            rgb = colors[piece % len(colors)].rgb if colors else L.GOLD
            draw_sprite(canvas, Sprite.WHITE, centered(spot, width, L.CONFETTI_SIZE), rgb)
