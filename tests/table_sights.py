"""What someone on the sofa sees at the table, written as in a replay."""

from savage.engine.notation import card_name, move_text
from savage.ports.media import BACK_SPRITE, FIRST_CARD_SPRITE, FIRST_GLYPH_SPRITE


def last_move(sofa):
    return move_text(sofa.app.library.deck, sofa.game.move)


def faces_shown(sofa):
    sprites = (quad.sprite for quad in sofa.app.frame.quads)
    cards = (s - FIRST_CARD_SPRITE for s in sprites if BACK_SPRITE < s < FIRST_GLYPH_SPRITE)
    return {card_name(sofa.app.library.deck, card) for card in cards}
