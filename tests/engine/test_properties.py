"""What must hold in every round of every variant."""

from collections import Counter
from dataclasses import replace
from itertools import chain, islice, product
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from engine.games import dealt, named_deck, play_out, shipped_decks
from savage.engine.cards import (
    CARD_IDS,
    NONE,
    WILD,
    card_matches,
    color_of,
    copies_of,
    deck_size,
    down_side,
    has_plain_number,
    pair_card,
    turned_over,
    up_side,
)
from savage.engine.choices import list_choices
from savage.engine.deal import can_deal
from savage.engine.events import EventKind
from savage.engine.faces import is_plain_number, steps_of
from savage.engine.legal import check_move
from savage.engine.moves import Move, Verb
from savage.engine.notation import move_text, parse_move
from savage.engine.scoring import MAX_RESHUFFLES
from savage.engine.snapshot import read_state, write_state
from savage.engine.state import State, card_face, card_fits, next_seat, nothing_to_draw, seen_hand
from savage.engine.steps import DRAWING_STEPS
from savage.oracle.chance import random_variant

SEEDS = st.integers(0, 2**32 - 1)


@st.composite
def rounds(draw):
    """A round just dealt, and chance to play it with. Often the deal leaves hardly any pile."""
    random = Random(draw(SEEDS))
    deck, seats = random_variant(random, shipped_decks())
    drained = replace(deck.rules, hand=min((deck_size(deck) - 1) // seats, 12))
    if draw(st.booleans()) and can_deal(deck, drained, seats):
        deck = replace(deck, rules=drained)
    return dealt(deck, seats, draw(SEEDS)), random


def all_cards(state):
    """Both sides of each."""
    cards = [state.top, *state.pile, *state.discards, *chain(*state.hands)]
    return Counter(side for card in cards for side in sides_of(card) if side != NONE)


def sides_of(card):
    return up_side(card), down_side(card)


def whole_deck(deck):
    return +Counter({card: copies_of(deck, card) for card in range(CARD_IDS)})


@given(rounds())
def test_the_deal_turns_up_the_first_card_that_may_open(round_):
    state, _ = round_
    assert [len(hand) for hand in state.hands] == [state.rules.hand] * state.seats
    top = card_face(state, state.top)
    if has_plain_number(state.deck) and state.rules.official_start:
        assert not state.discards and not (
            color_of(state.top) == WILD and steps_of(top) & DRAWING_STEPS
        )
        return
    assert is_plain_number(top) if has_plain_number(state.deck) else not state.discards
    assert not any(is_plain_number(card_face(state, card)) for card in state.discards)
    assert (state.direction, state.pending, state.naming) == (1, 0, False)


def test_two_sides_are_paired_afresh_at_each_deal():
    deck = named_deck("Dos caras")
    deals = [dealt(deck, 2, seed) for seed in (1, 2)]
    pairs = [sorted([s.top, *s.pile, *s.discards, *chain(*s.hands)]) for s in deals]
    assert pairs[0] != pairs[1] and all_cards(deals[0]) == all_cards(deals[1]) == whole_deck(deck)


@given(rounds())
def test_no_card_is_made_or_lost(round_):
    state, random = round_
    deck = whole_deck(state.deck)
    for _ in play_out(random, state, spoiled=0.1):
        assert all_cards(state) == deck


@given(rounds())
def test_an_illegal_move_changes_nothing(round_):
    state, random = round_
    for _, refusal, events, before in play_out(random, state, spoiled=0.5):
        assert (state == before) == bool(refusal) == (not events)


@given(rounds())
def test_the_turn_rests_on_a_seat_that_is_in_and_can_move(round_):
    state, random = round_
    choices = []
    for _ in play_out(random, state):
        assert not state.eliminated[state.turn]
        list_choices(state, state.turn, choices)
        moves_on = [choice for choice in choices if choice.verb not in (Verb.UNO, Verb.CATCH)]
        assert bool(moves_on) == (state.winner == NONE)


@given(rounds())
def test_every_round_ends(round_):
    state, random = round_
    # Between reshuffles a card is drawn and played once at most, with a few moves around each.
    most = (MAX_RESHUFFLES + 1) * deck_size(state.deck) * (state.seats + 5)
    played = list(islice(play_out(random, state), most))
    assert state.winner != NONE
    assert played[-1][2][-1].kind == EventKind.WON


@settings(max_examples=40)
@given(rounds())
def test_the_choices_are_exactly_the_legal_single_moves(round_):
    state, random = round_
    choices = []
    for _ in islice(play_out(random, state), 25):
        seat = random.choice((state.turn, random.randrange(state.seats)))
        list_choices(state, seat, choices)
        cards = [NONE, *set(seen_hand(state, seat))]
        colors, targets = range(NONE, len(state.deck.colors)), range(NONE, state.seats)
        tried = [
            *product([Verb.PLAY], cards, colors, targets),
            *product(Verb, [NONE], colors, [NONE]),
        ]
        legal = {
            (verb, card, color, target)
            for verb, card, color, target in tried
            if not check_move(state, Move(seat, verb, [card][: card != NONE], color, target))
        }
        assert sorted((c.verb, c.card, c.color, c.target) for c in choices) == sorted(legal)


def animate(shown, event):
    """What a screen does with an event."""
    hands, card = shown.hands, pair_card(event.card, event.back)
    match event.kind:
        case EventKind.PLAYED:
            hands[event.seat].remove(card)
            shown.top = card
            shown.color = shown.color if color_of(event.card) == WILD else color_of(event.card)
        case EventKind.DREW:
            hands[event.seat] = sorted([*hands[event.seat], card])
        case EventKind.COLOR_NAMED:
            shown.color = event.amount
        case EventKind.REVERSED:
            shown.direction = event.amount
        case EventKind.PENALTY:
            shown.pending = event.amount
        case EventKind.PENALTY_TAKEN | EventKind.WON:
            shown.pending = 0
        case EventKind.SWAPPED:
            hands[event.seat], hands[event.other] = hands[event.other], hands[event.seat]
        case EventKind.HANDS_PASSED:
            assert event.amount == shown.direction
            for seat, hand in enumerate(hands.copy()):
                hands[seat if shown.eliminated[seat] else next_seat(shown, seat)] = hand
        case EventKind.ELIMINATED:
            shown.eliminated[event.seat] = True
        case EventKind.DISCARDED:
            hands[event.seat].remove(card)
        case EventKind.HAND_RETURNED:
            hands[event.seat] = []
        case EventKind.FLIPPED:
            shown.hands = [sorted(map(turned_over, hand)) for hand in hands]
            shown.top, shown.side = card, event.amount
            shown.color = NONE if color_of(card) == WILD else color_of(card)


@given(rounds())
def test_the_events_alone_tell_what_changed(round_):
    state, random = round_
    for _, _, events, shown in play_out(random, state):
        for event in events:
            animate(shown, event)
        if any(event.kind == EventKind.MIXED for event in events):  # who got what is not told
            assert sorted(chain(*shown.hands)) == sorted(chain(*state.hands)) or state.rules.bounty
            shown.hands = state.hands
        for name in ("hands", "top", "color", "direction", "pending", "eliminated", "side"):
            assert getattr(shown, name) == getattr(state, name)


@settings(max_examples=50)
@given(rounds())
def test_states_and_moves_survive_being_written(round_):
    state, random = round_
    loaded = State()
    for move, _, _, before in play_out(random, state, spoiled=0.2):
        assert read_state(loaded, state.deck, write_state(state))
        assert loaded == state
        assert parse_move(state.deck, move_text(state.deck, move), before.side) == move
        for card in state.hands[state.turn]:
            assert card_fits(state, card) == card_matches(state.deck, card, state.top, state.color)


def test_small_decks_do_run_dry_under_a_penalty_and_under_a_roulette():
    dry = Counter()

    @given(rounds())
    def play(round_):
        state, random = round_
        deck = whole_deck(state.deck)
        for move, _, events, before in play_out(random, state):
            drawn = [event.card for event in events if event.kind == EventKind.DREW]
            if state.eliminated[move.seat] or state.winner != NONE:
                continue
            short_penalty = move.verb == Verb.DRAW and len(drawn) < before.pending
            spun = before.roulette and move.verb == Verb.COLOR
            short_roulette = spun and move.color not in map(color_of, drawn)
            if short_penalty or short_roulette:
                dry[move.verb] += 1
                assert nothing_to_draw(state) and all_cards(state) == deck
                assert not state.pending and not state.roulette
                assert state.turn == next_seat(state, move.seat)

    play()
    assert dry[Verb.DRAW] and dry[Verb.COLOR]
