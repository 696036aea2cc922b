"""Random options and moves, leaning towards the corners of the rules."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from savage.engine.cards import CARD_IDS, MAX_COLORS, NONE, Deck, face_of, is_two_sided, up_side
from savage.engine.choices import Choice, choice_move
from savage.engine.deal import can_deal
from savage.engine.legal import needs_color
from savage.engine.moves import Move, Verb
from savage.engine.rules import (
    MAX_SEATS,
    MIN_LIMIT,
    MIN_SEATS,
    OPTIONS,
    Option,
    Rules,
    set_option_value,
)
from savage.engine.state import State, seen_hand
from savage.oracle.random_decks import random_deck


def random_rules(random: Random) -> Rules:
    rules = Rules()
    for row in OPTIONS:
        if row.number == Option.NUMBER_FINISH:
            value = int(random.random() < 0.2)  # it makes rounds long
        elif row.words:
            value = row.most - int(random.random() * len(row.words))
        elif row.number == Option.HAND:
            value = random.choice((1, 2, 3, 4, 5, 7, 7, 10, random.randint(1, 20)))
        elif row.number == Option.LIMIT:
            lowest = max(MIN_LIMIT, rules.hand + 1)
            value = lowest + random.choice((0, 1, 3, 8, 20)) if random.random() < 0.5 else 0
        elif row.number == Option.POINTS:
            value = random.choice((0, 0, 0, 30, 100, 500))
        elif row.number == Option.TEAMS:
            value = random.choice((0, 0, 0, 0, 2, 2, random.randint(2, row.most)))
        else:
            value = random.choice((row.default, row.least, random.randint(row.least, row.most)))
        set_option_value(rules, row.number, value)
    return rules


def random_variant(random: Random, known: Sequence[Deck] = ()) -> tuple[Deck, int]:
    """A deck with its rules, and a number of seats to which it can be dealt."""
    while True:
        deck = random.choice(known) if known and random.random() < 0.2 else random_deck(random)
        if deck.name == "Random" or random.random() < 0.5:
            deck = replace(deck, rules=random_rules(random))
        seats = random.choice((2, 3, 4, random.randint(MIN_SEATS, MAX_SEATS)))
        if deck.rules.teams:
            seats = deck.rules.teams * random.choice((2, 2, 3, 4, 5))
        if can_deal(deck, deck.rules, seats):
            return deck, seats


def random_move(random: Random, state: State, choices: list[list[Choice]]) -> Move:
    """A legal move by anyone, given each seat's choices. Plays are preferred, so rounds end."""
    seat = state.turn
    if random.random() < 0.5:
        seat = random.choice([other for other, listed in enumerate(choices) if listed])
    plays = [choice for choice in choices[seat] if choice.verb == Verb.PLAY]
    choice = random.choice(plays if plays and random.random() < 0.75 else choices[seat])
    move = Move()
    choice_move(move, seat, choice)
    if choice.followers and random.random() < 0.8:
        _extend_combo(random, state, move, choice.followers)
    if move.cards and is_two_sided(state.deck):
        _choose_sides(random, state, move)
    move.uno = choice.verb == Verb.PLAY and random.random() < 0.4
    return move


def _extend_combo(random: Random, state: State, move: Move, followers: int) -> None:
    rest = [card for card in seen_hand(state, move.seat) if face_of(card) == face_of(move.cards[0])]
    rest.remove(move.cards[0])
    move.cards += random.sample(rest, random.choice((followers, random.randint(1, followers))))
    if not needs_color(state, move):
        move.color = NONE
    elif move.color == NONE:
        move.color = random.choice(state.colors)


def _choose_sides(random: Random, state: State, move: Move) -> None:
    """Give some of a play's cards with both their sides."""
    hand = [state.drawn] if state.drawn != NONE else state.hands[move.seat]
    spare = random.sample(hand, len(hand))
    for place, card in enumerate(move.cards):
        if random.random() < 0.5:
            move.cards[place] = next(held for held in spare if up_side(held) == card)
            spare.remove(move.cards[place])


def spoil_move(random: Random, state: State, move: Move) -> Move:
    """A legal move with one or two things changed, which most often makes it illegal."""
    move = replace(move, cards=move.cards.copy())
    for _ in range(random.choice((1, 1, 2))):
        hand = state.hands[move.seat % state.seats] or [state.top]
        odd = random.choice((-2, state.seats, len(state.deck.colors), MAX_COLORS, CARD_IDS, 9999))
        match random.randrange(10):
            case 0:
                move.seat = random.choice((odd, *range(state.seats)))
            case 1:
                move.verb = random.choice(list(Verb))
            case 2 | 3:
                move = Move(move.seat, random.choice(list(Verb)))
            case 4 | 5:
                move = Move(move.seat, Verb.PLAY, [random.choice(hand)])
            case 6:
                extra = random.choice((odd, state.top, *random.choices(hand, k=4), *move.cards))
                move.cards.insert(random.randint(0, len(move.cards)), extra)
            case 7:
                move.color = random.choice((NONE, odd, 0, 1))
            case 8:
                move.target = random.choice((NONE, odd, *range(state.seats)))
            case _:
                move.uno = not move.uno
    return move
