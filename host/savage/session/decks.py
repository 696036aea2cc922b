"""Taking a deck from the library."""

from copy import copy

from savage.assets import T, texts_named
from savage.base.numbers import NONE, cycle
from savage.formats.keys import deck_key
from savage.formats.pack import PackStatus
from savage.formats.settings import find_house_rules
from savage.ports.platform import Host
from savage.session.library import deck_name, load_deck
from savage.session.session import DeckChoice, Session, post_notice

PACK_WARNINGS = texts_named("PACK", PackStatus)


def pack_warning(session: Session) -> int:
    """The text that says what is wrong with the pack beside the program; it may be NOTHING."""
    if session.host == Host.DESKTOP:
        return T.NOTHING
    return T.PACK_STALE if session.library.stale else PACK_WARNINGS[session.library.status]


def study_deck(session: Session) -> None:
    """Take note of the deck that the library has loaded."""
    deck, settings = session.library.deck, session.settings
    key = deck_key(deck)
    house = find_house_rules(settings, key)
    session.deck = DeckChoice(
        key, copy((deck if house == NONE else settings.house_rules[house]).rules)
    )


def _take_deck(session: Session, index: int) -> bool:
    """If the deck cannot be read, say so: the library is then back on the built-in decks."""
    loaded = index == session.library.deck_index or load_deck(session.library, index)
    if not loaded:
        post_notice(session, pack_warning(session))
    study_deck(session)
    return loaded


def take_deck_named(session: Session, name: str) -> bool:
    for index in range(session.library.deck_count):
        if deck_name(session.library, index) == name:
            return _take_deck(session, index) or session.library.deck.name == name
    return False


def choose_deck(session: Session, index: int) -> None:
    """Take a deck, and remember it as the players' choice."""
    _take_deck(session, index)
    session.settings.deck = session.library.deck.name
    session.unsaved = True


def step_deck(session: Session, step: int) -> None:
    choose_deck(session, cycle(session.library.deck_index, step, session.library.deck_count))
