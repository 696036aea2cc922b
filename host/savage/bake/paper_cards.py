"""A deck as pieces of card, each with a front and a back."""

import random

from savage.decks.model import BACK
from savage.engine.cards import Deck, copies_of, face_of
from savage.formats.pack_deck import deck_cards


def paper_cards(deck: Deck) -> list[tuple[int, int]]:
    """Every copy. Paper cannot pair two sides afresh, so they get one shuffle, always the same."""
    fronts, backs = (
        [
            card
            for card in deck_cards(deck)
            if deck.faces[face_of(card)].side == side
            for _ in range(copies_of(deck, card))
        ]
        for side in (0, 1)
    )
    random.Random(0).shuffle(backs)
    return list(zip(fronts, backs or [BACK] * len(fronts), strict=True))
