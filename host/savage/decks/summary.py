"""Decks in a few words each, for the terminal."""

import textwrap
from collections import Counter
from collections.abc import Iterator

from savage.decks.looks import card_pictures
from savage.decks.model import DeckEntry
from savage.decks.sheets import side_name
from savage.decks.writing import rule_attributes
from savage.engine.cards import deck_size, is_two_sided
from savage.formats.pack_deck import deck_cards
from savage.language import say

_LINE = 100


def summary_lines(entries: list[DeckEntry]) -> Iterator[str]:
    """Each deck's size, its rules and, if it has any pictures, the cards that lack one."""
    width = max(len(entry.deck.name) for entry in entries)
    for entry in entries:
        deck, pictures, cards = entry.deck, card_pictures(entry), deck_cards(entry.deck)
        colors = Counter(color.side for color in deck.colors)
        count = f"{colors[0]}+{colors[1]}" if is_two_sided(deck) else colors[0]
        parts = [
            f"{deck_size(deck):>4} {say(es='cartas', en='cards')}",
            f"{count} {say(es='colores', en='colours')}",
            " ".join(f"{key}={value}" for key, value in rule_attributes(deck.rules).items()),
        ]
        if pictures:
            count, total = len(pictures), len(cards)
            parts.append(
                say(es=f"imágenes: {count} de {total}", en=f"pictures: {count} of {total}")
            )
        yield f"{deck.name:<{width}}  {', '.join(parts)}"
        if bare := [side_name(deck, card) for card in cards if pictures and card not in pictures]:
            text = " ".join([say(es="sin imagen:", en="with no picture:"), *bare])
            for line in textwrap.wrap(text, max(_LINE - width, 40), break_on_hyphens=False):
                yield " " * (width + 3) + line
