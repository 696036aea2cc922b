"""What must hold in every round of every variant."""

from collections import Counter
from dataclasses import replace
from itertools import islice, product
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from engine.games import dealt, default_decks, play_out
from savage.engine.cards import (
    CARD_IDS,
    NONE,
    WILD,
    Color,
    Deck,
    Face,
    Kind,
    color_of,
    copies_of,
    deck_size,
)
from savage.engine.choices import list_choices
from savage.engine.events import EventKind
from savage.engine.legal import check_move
from savage.engine.moves import Move, Verb
from savage.engine.notation import COLORED_KINDS, WILD_KINDS, move_text, parse_face, parse_move
from savage.engine.rules import MAX_SEATS, MIN_LIMIT, OPTIONS, Rules
from savage.engine.scoring import MAX_RESHUFFLES
from savage.engine.snapshot import read_state, write_state
from savage.engine.state import State, card_face, next_seat, nothing_to_draw

FACES = "0 5 7 salto salto-todos reversa +2 +4 +12 color reversa+4 todos+2 ruleta desafio+126"
SEEDS = st.integers(0, 2**32 - 1)


@st.composite
def tiny_decks(draw):
    names = draw(st.sets(st.sampled_from(FACES.split()), min_size=1))
    faces = [Face(Kind.NUMBER, 1, copies=draw(st.integers(2, 3)))]
    for face in map(parse_face, sorted(names)):
        face.copies = draw(st.integers(1, 3)) if face.kind in COLORED_KINDS else 0
        face.wild_copies = draw(st.integers(1, 4)) if face.kind in WILD_KINDS else 0
        faces.append(face)
    faces.sort(key=lambda face: (face.kind, face.amount))
    return Deck("Tiny", [Color(name) for name in "abcd"[: draw(st.integers(2, 4))]], faces)


@st.composite
def rounds(draw):
    """A round just dealt, and chance to play it with. Often the deal leaves hardly any pile."""
    deck = draw(tiny_decks() | tiny_decks() | st.sampled_from(default_decks()))
    spare = deck_size(deck) - 1
    seats = draw(st.integers(2, min(MAX_SEATS, spare)))
    most = min(spare // seats, 12)
    hand = draw(st.just(most) | st.integers(1, most))
    limit = draw(st.just(0) | st.integers(max(MIN_LIMIT, hand + 1), 30))
    flags = {row.field: draw(st.integers(0, row.most)) for row in OPTIONS if row.words}
    rules = Rules(**flags, hand=hand, limit=limit)
    return dealt(replace(deck, rules=rules), seats, draw(SEEDS)), Random(draw(SEEDS))


def all_cards(state):
    return Counter([state.top, *state.pile, *state.discards, *sum(state.hands, [])])  # noqa: RUF017


def whole_deck(deck):
    return +Counter({card: copies_of(deck, card) for card in range(CARD_IDS)})


@given(rounds())
def test_the_deal_turns_up_a_number_over_whatever_came_first(round_):
    state, _ = round_
    assert [len(hand) for hand in state.hands] == [state.rules.hand] * state.seats
    assert card_face(state, state.top).kind == Kind.NUMBER
    assert all(card_face(state, card).kind != Kind.NUMBER for card in state.discards)
    assert (state.color, state.direction, state.pending) == (color_of(state.top), 1, 0)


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
        cards = [NONE, *set(state.hands[seat])]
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
    hands = shown.hands
    match event.kind:
        case EventKind.PLAYED:
            hands[event.seat].remove(event.card)
            shown.top = event.card
            shown.color = shown.color if color_of(event.card) == WILD else color_of(event.card)
        case EventKind.DREW:
            hands[event.seat] = sorted([*hands[event.seat], event.card])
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


@given(rounds())
def test_the_events_alone_tell_what_changed(round_):
    state, random = round_
    for _, _, events, shown in play_out(random, state):
        for event in events:
            animate(shown, event)
        for name in ("hands", "top", "color", "direction", "pending", "eliminated"):
            assert getattr(shown, name) == getattr(state, name)


@settings(max_examples=50)
@given(rounds())
def test_states_and_moves_survive_being_written(round_):
    state, random = round_
    loaded = State()
    for move, *_ in play_out(random, state, spoiled=0.2):
        assert read_state(loaded, state.deck, write_state(state))
        assert loaded == state
        assert parse_move(state.deck, move_text(state.deck, move)) == move


def test_tiny_decks_do_run_dry_under_a_penalty_and_under_a_roulette():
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
            short_roulette = move.verb == Verb.COLOR and move.color not in map(color_of, drawn)
            if short_penalty or short_roulette:
                dry[move.verb] += 1
                assert nothing_to_draw(state) and all_cards(state) == deck
                assert not state.pending and not state.roulette
                assert state.turn == next_seat(state, move.seat)

    play()
    assert dry[Verb.DRAW] and dry[Verb.COLOR]
