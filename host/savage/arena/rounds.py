"""Playing rounds between bots. wii/platform/headless/arena_rounds.c is the twin."""

from dataclasses import dataclass
from enum import IntEnum

from savage.engine.bots import Level, Minds, choose_move, observe_move, start_minds
from savage.engine.cards import MAX_FACES, NONE, Deck, face_of
from savage.engine.deal import deal_round
from savage.engine.events import Event
from savage.engine.moves import Move, Verb
from savage.engine.referee import apply_move
from savage.engine.rng import scramble
from savage.engine.scoring import last_standing
from savage.engine.state import State

# What eliminates a player is a face of the deck, or one of these.
BY_DRAWING = MAX_FACES
BY_CATCH = MAX_FACES + 1

MAX_ROUNDS = 1 << 30
MAX_BATCH = 50_000  # rounds in one run of the C program
_TUNING_DEALS = 1 << 31


class Ending(IntEnum):
    WENT_OUT = 0
    LAST_LEFT = 1
    BLOCKED = 2


class Mark(IntEnum):
    """What a line of the tuner's record of play is."""

    CHOSEN = 0  # a plan that was played; the others of that choice follow
    REJECTED = 1
    WON = 2  # the end of a round: in place of features, how well it went for each seat


@dataclass(frozen=True, slots=True)
class Contest:
    """Who plays what. Round N seats player P at (P + N) % seats, and is dealt by `deal` + N."""

    deck: Deck
    levels: tuple[Level, ...]
    deal: int


@dataclass(frozen=True, slots=True)
class Outcome:
    """One round. Players are numbered as in the contest, not by seat."""

    winner: int
    moves: int
    points: int
    ending: int
    eliminated_by: tuple[int, ...]  # NONE for a player who stayed in


def first_deal(seed: int, *, tuning: bool = False) -> int:
    """Where a seed's deals begin. No seed leads a measurement to a deal that tuning has used."""
    return scramble(seed & 0xFFFFFFFF) % MAX_ROUNDS + tuning * _TUNING_DEALS


def play_round(contest: Contest, number: int) -> Outcome:
    seats = len(contest.levels)
    players = [(seat - number) % seats for seat in range(seats)]
    levels = [contest.levels[player] for player in players]
    state, minds, move = State(), Minds(), Move()
    events: list[Event] = []
    deal_round(state, contest.deck, contest.deck.rules, seats, 0, contest.deal + number)
    start_minds(minds, state, contest.deal + number)
    minds.attentive = Level.HARD in levels
    eliminated_by = [NONE] * seats
    moves = 0
    while state.winner == NONE:
        next_move(minds, state, levels, move)
        owed, players_in = state.pending or state.searching, state.players_in
        if refusal := apply_move(state, move, events):
            raise AssertionError(f"a bot made an illegal move: {move} ({refusal.name})")
        observe_move(minds, state, move, events)
        moves += 1
        if state.players_in != players_in:
            for seat, player in enumerate(players):
                if state.eliminated[seat] and eliminated_by[player] == NONE:
                    eliminated_by[player] = _cause(state, move, owed)
    return Outcome(players[state.winner], moves, state.points, _ending(state), tuple(eliminated_by))


def next_move(minds: Minds, state: State, levels: list[Level], move: Move) -> None:
    """The other seats, in play order, get their chance to cut, call or catch before the turn."""
    if state.cuttable or state.exposed != NONE:
        for step in range(1, state.seats):
            seat = (state.turn + step * state.direction) % state.seats
            if choose_move(minds, state, seat, levels[seat], move):
                return
    choose_move(minds, state, state.turn, levels[state.turn], move)


def _cause(state: State, move: Move, owed: int) -> int:
    if move.verb == Verb.CATCH:
        return BY_CATCH
    return BY_DRAWING if move.verb == Verb.DRAW and not owed else face_of(state.top)


def _ending(state: State) -> Ending:
    if not state.hands[state.winner]:
        return Ending.WENT_OUT
    return Ending.LAST_LEFT if last_standing(state) != NONE else Ending.BLOCKED
