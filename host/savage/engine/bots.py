"""The computer players.

A bot counts the cards (bot_guess), lists its plans (bot_plans), works out how each would leave the
table (bot_outlook), puts that in numbers (bot_features) and takes the best score (bot_weights).
"""

from dataclasses import dataclass, field
from enum import IntEnum

from savage.engine.bot_features import describe_plan
from savage.engine.bot_guess import Reckoning, reckon
from savage.engine.bot_memory import Memory, remember_move, start_memory
from savage.engine.bot_plans import Plan, list_plans, spell_out
from savage.engine.bot_random import random_move
from savage.engine.bot_view import Recall, SeatView, recollect
from savage.engine.bot_weights import Net, family_of, hard_net, normal_net, score_row
from savage.engine.cards import MAX_CARDS, NONE
from savage.engine.events import Event
from savage.engine.legal import check_verb
from savage.engine.moves import Move, Refusal, Verb, reset_move
from savage.engine.rng import Rng, rng_below, scramble
from savage.engine.state import State
from savage.engine.view import look_around

# How often `easy` slips, in percent.
EASY_FORGETS_UNO = 25
EASY_MISSES_CHANCE = 65  # to catch, to cut in or to make a late call
EASY_PLAYS_CARELESSLY = 50


class Level(IntEnum):
    RANDOM = 0
    EASY = 1
    NORMAL = 2
    HARD = 3


@dataclass(slots=True)
class Minds:
    """What every seat remembers, and the bots' own luck."""

    seed: int = 0
    moves: int = 0
    attentive: bool = True  # only `hard` reads the memory: clear this to save keeping it
    memory: Memory = field(default_factory=Memory)


@dataclass(slots=True)
class Thought:
    """All that a seat has to go on, and what it might do."""

    view: SeatView = field(default_factory=SeatView)
    recall: Recall = field(default_factory=Recall)
    reckoning: Reckoning = field(default_factory=Reckoning)
    plans: list[Plan] = field(default_factory=list)


def start_minds(minds: Minds, state: State, seed: int) -> None:
    """Call at each deal. In mid-round it works too, and the bots remember nothing earlier."""
    minds.seed = seed
    minds.moves = 0
    minds.attentive = True
    start_memory(minds.memory, state)


def observe_move(minds: Minds, state: State, move: Move, events: list[Event]) -> None:
    """Call after every move that was applied, anyone's."""
    minds.moves += 1
    if minds.attentive:
        remember_move(minds.memory, state, move, events)


def choose_move(minds: Minds, state: State, seat: int, level: Level, move: Move) -> bool:
    """Fill `move` with what `seat` would do now, changing nothing else.

    The seat on turn always has a move; another only if it wants to cut in, call or catch.
    """
    if state.winner != NONE or state.eliminated[seat]:
        return False
    luck = Rng(scramble((minds.seed + (minds.moves * 16 + seat + 1) * 0x9E3779B1) & 0xFFFFFFFF))
    if level == Level.RANDOM:
        if seat == state.turn:
            random_move(state, luck, move)
        return seat == state.turn
    alert = level != Level.EASY or not _slips(luck, EASY_MISSES_CHANCE)
    verb = Verb.UNO if state.exposed == seat else Verb.CATCH
    if alert and state.exposed != NONE and check_verb(state, seat, verb) == Refusal.OK:
        reset_move(move, seat, verb)
        return True
    if seat != state.turn and not (alert and state.rules.cut_in):
        return False
    thought = Thought()
    if not think_over(thought, minds, state, seat, level):
        return False
    plan = _careless_plan(thought, luck) if level == Level.EASY else None
    if plan is None:
        plan = _best_plan(
            thought, hard_net(family_of(state.rules)) if level == Level.HARD else normal_net()
        )
    if not act_on(thought, plan, move):
        return False
    if level == Level.EASY and _slips(luck, EASY_FORGETS_UNO):
        move.uno = False
    return True


def think_over(thought: Thought, minds: Minds, state: State, seat: int, level: Level) -> bool:
    """Take in what the seat can see, and list its plans. False if it has no say now."""
    look_around(thought.view, state, seat)
    if seat != state.turn and not thought.view.playable:
        return False
    thought.view.pending = min(thought.view.pending, MAX_CARDS)  # nobody can draw more
    thought.recall = Recall()
    if level == Level.HARD and minds.attentive:
        recollect(thought.recall, minds.memory, seat, state.seats)
    reckon(thought.reckoning, thought.view, thought.recall)
    list_plans(thought.plans, thought.view, thought.reckoning)
    return True


def act_on(thought: Thought, plan: Plan, move: Move) -> bool:
    """Fill `move`, unless the plan is to let the seat on turn go ahead."""
    if plan.verb == Verb.PASS and thought.view.turn != thought.view.seat:
        return False
    spell_out(thought.view, plan, move)
    return True


def _slips(luck: Rng, percent: int) -> bool:
    return rng_below(luck, 100) < percent


def _careless_plan(thought: Thought, luck: Rng) -> Plan | None:
    """Now and then, whichever play comes to hand."""
    plays = [plan for plan in thought.plans if plan.verb == Verb.PLAY]
    if plays and _slips(luck, EASY_PLAYS_CARELESSLY):
        return plays[rng_below(luck, len(plays))]
    return None


def _best_plan(thought: Thought, net: Net) -> Plan:
    """The first of the plans with the highest score."""
    if len(thought.plans) == 1:
        return thought.plans[0]
    row: list[int] = []

    def score(plan: Plan) -> int:
        describe_plan(row, thought.view, thought.recall, thought.reckoning, plan)
        return score_row(net, row)

    return max(thought.plans, key=score)
