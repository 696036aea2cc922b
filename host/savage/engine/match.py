"""Rounds played one after another until someone reaches the target."""

from dataclasses import dataclass, field

from savage.engine.cards import NONE
from savage.engine.scoring import round_gain
from savage.engine.state import State


@dataclass(slots=True)
class Match:
    seats: int = 0
    target: int = 0  # the points that win; 0 for a single round
    round: int = 0  # how many rounds have been scored
    scores: list[int] = field(default_factory=list)  # by seat; partners have the same
    winner: int = NONE  # with teams, one seat of the team


def start_match(match: Match, seats: int, target: int) -> None:
    match.seats = seats
    match.target = target
    match.round = 0
    match.scores = [0] * seats
    match.winner = NONE


def round_starter(match: Match) -> int:
    """Seat 0 starts the first round, and the deal moves on one seat each round."""
    return match.round % match.seats


def score_round(match: Match, state: State) -> None:
    """Add a round that has been won. The first to reach the target wins, or else the lowest."""
    match.round += 1
    for seat in range(match.seats):
        match.scores[seat] += round_gain(state, seat)
    if state.rules.lowest_tally and match.target:
        if max(match.scores) >= match.target:
            match.winner = match.scores.index(min(match.scores))
    elif match.scores[state.winner] >= match.target:
        match.winner = state.winner
