"""The start of a round."""

from dataclasses import replace

from savage.engine.cards import MAX_CARDS, NONE, WILD, Deck, Kind, color_of, deck_size, make_card
from savage.engine.rng import seed_rng, shuffle_cards
from savage.engine.rules import MAX_SEATS, MIN_SEATS, Rules, sound_rules
from savage.engine.state import State, card_face


def can_deal(deck: Deck, rules: Rules, seats: int) -> bool:
    """Whether the rules are sound and there are cards for every hand and a number to turn up."""
    return (
        MIN_SEATS <= seats <= MAX_SEATS
        and sound_rules(rules)
        and seats * rules.hand < deck_size(deck) <= MAX_CARDS
        and any(face.kind == Kind.NUMBER and face.copies for face in deck.faces)
    )


def clear_table(
    state: State, deck: Deck, rules: Rules, seats: int, starter: int, seed: int
) -> None:
    """Begin a round with everyone in and no cards anywhere."""
    state.deck = deck
    state.rules = replace(rules)
    seed_rng(state.rng, seed)
    state.seats = state.players_in = seats
    state.hands = [[] for _ in range(seats)]
    state.eliminated = [False] * seats
    state.pile = []
    state.discards = []
    state.turn = starter
    state.direction = 1
    state.top = state.color = state.winner = NONE
    state.challengeable = state.drawn = state.exposed = NONE
    state.answerable = state.bluffed = state.roulette = state.cuttable = False
    state.pending = state.stalls = state.reshuffles = state.points = 0


def deal_round(state: State, deck: Deck, rules: Rules, seats: int, starter: int, seed: int) -> None:
    """Shuffle the whole deck and deal, if `can_deal`. Ruling: with no number left, deal again."""
    clear_table(state, deck, rules, seats, starter, seed)
    while True:
        _gather_deck(state)
        shuffle_cards(state.rng, state.pile)
        for seat in range(seats):
            state.hands[seat] = sorted(state.pile[-rules.hand :])
            del state.pile[-rules.hand :]
        if _turn_up_number(state):
            return


def _gather_deck(state: State) -> None:
    state.pile = []
    state.discards = []
    colors = range(len(state.deck.colors))
    for place, face in enumerate(state.deck.faces):
        state.pile += [make_card(color, place) for color in colors] * face.copies
        state.pile += [make_card(WILD, place)] * face.wild_copies


def _turn_up_number(state: State) -> bool:
    """Turn cards up until a number shows. None has any effect; the others stay under it."""
    while state.pile:
        card = state.pile.pop()
        if card_face(state, card).kind == Kind.NUMBER:
            state.top = card
            state.color = color_of(card)
            return True
        state.discards.append(card)
    return False
