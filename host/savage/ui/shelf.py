"""Taking a deck from the library."""

from copy import deepcopy

from savage.engine.cards import CARD_IDS, NONE, copies_of
from savage.formats.keys import cards_key, deck_key
from savage.formats.settings import find_house_rules
from savage.session.library import deck_name, load_deck
from savage.ui.model import App
from savage.ui.screens import pack_warning, show_notice
from savage.ui.typeset import say


def study_deck(app: App) -> None:
    """Work out what the screens need to know of the deck that the library has loaded."""
    deck = app.library.deck
    app.kinds.clear()
    for card in range(CARD_IDS):
        if copies_of(deck, card) > 0:
            app.kinds.append(card)
    app.deck_age = 0
    app.deck_key = deck_key(deck)
    app.cards_key = cards_key(deck)
    house = find_house_rules(app.settings, app.deck_key)
    app.rules = deepcopy(deck.rules if house == NONE else app.settings.house_rules[house].rules)


def take_deck(app: App, index: int) -> bool:
    """If the deck cannot be read, say so: the library is then back on the built-in decks."""
    loaded = index == app.library.deck_index or load_deck(app.library, index)
    if not loaded and pack_warning(app) != NONE:
        show_notice(app, say(app.canvas, pack_warning(app)))
    study_deck(app)
    return loaded


def take_deck_named(app: App, name: str) -> bool:
    for index in range(app.library.deck_count):
        if deck_name(app.library, index) == name:
            return take_deck(app, index) or app.library.deck.name == name
    return False


def choose_deck(app: App, index: int) -> None:
    """Take a deck, and remember it as the players' choice."""
    take_deck(app, index)
    app.settings.deck = app.library.deck.name
    app.unsaved = True
