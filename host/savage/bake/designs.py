"""From a deck's faces and colours to what decides each card's look."""

from collections.abc import Mapping

from savage.bake import logo
from savage.bake.canvas import INK, Rgb, mix, rgb_of
from savage.bake.courts import RANKS
from savage.bake.faces import Design
from savage.bake.lettering import Lettering
from savage.bake.marks import monograms
from savage.bake.symbols import Symbol
from savage.decks.model import BACK
from savage.decks.spelling import fold
from savage.engine.cards import WILD, Deck, Kind, color_of, face_of, is_two_sided, side_colors
from savage.engine.faces import steps_in_order
from savage.engine.steps import Step
from savage.formats.pack_deck import deck_cards

_PLAIN_HUE = (120, 110, 170)
_HUES = {
    Step.REVERSE: logo.GREEN,
    Step.SWAP: logo.TEAL,
    Step.ROTATE: logo.TEAL,
    Step.MIX: logo.PURPLE,
    Step.ALL_DRAW: logo.PINK,
    Step.AIM: logo.PINK,
    Step.PENALTY: logo.RED,
    Step.SKIP: logo.BLUE,
    Step.AGAIN: logo.YELLOW,
    Step.DUEL: logo.ORANGE,
}


def _hues(steps: tuple[tuple[Step, int], ...]) -> tuple[Rgb, ...]:
    """With no colours to show, a wild takes those of what it does, to stand out in the hand."""
    hues = [_HUES.get(step, _PLAIN_HUE) for step, _ in steps] or [_PLAIN_HUE]
    large = any(n > (1 if step == Step.SKIP else 2) for step, n in steps)
    return (*hues, logo.YELLOW if large else mix(hues[0], INK, 0.4))


def card_designs(
    deck: Deck, style: str, lettering: Lettering, symbols: Mapping[int, Symbol]
) -> dict[int, Design]:
    """BACK first, then the cards in rising order. `symbols` replace those of some colours."""
    designs = {BACK: Design(style, Lettering(()))}
    letters = monograms(face.label for face in deck.faces if face.label)
    numbers = {face.amount for face in deck.faces if face.kind == Kind.NUMBER}
    for card in deck_cards(deck):
        face, color = deck.faces[face_of(card)], color_of(card)
        steps = tuple((step, n) for step, n in steps_in_order(face) if step != Step.NOTHING)
        palette = tuple(rgb_of(deck.colors[n].rgb) for n in side_colors(deck, face.side))
        symbol = None if color == WILD else symbols.get(color, deck.colors[color].symbol)
        rank = RANKS.get(fold(face.label), 0) if isinstance(symbol, str) else 0
        names_color = color == WILD or any(step == Step.CHOOSE for step, _ in steps)
        designs[card] = Design(
            style,
            lettering,
            face.kind,
            rank or face.amount,
            tuple(face.defences),
            (palette or _hues(steps)) if color == WILD else (rgb_of(deck.colors[color].rgb),),
            symbol,
            steps,
            face.label,
            () if rank and rank not in numbers else letters.get(face.label, ()),
            palette if names_color else (),
            face.side if is_two_sided(deck) else None,
        )
    return designs
