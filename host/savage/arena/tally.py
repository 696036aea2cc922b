"""Playing a contest on either engine and adding up what happened."""

import math
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from savage.arena import native
from savage.arena.rounds import MAX_BATCH, Contest, Ending, Outcome, play_round
from savage.engine.cards import NONE

_Z95 = 1.959964
_BATCH_SECONDS = 0.25


@dataclass(slots=True)
class Tally:
    contest: Contest
    games: int = 0
    points: int = 0
    seconds: float = 0.0  # of CPU, in play alone
    wins: Counter[int] = field(default_factory=Counter)  # by player
    seat_wins: Counter[int] = field(default_factory=Counter)  # seat 0 starts
    lengths: Counter[int] = field(default_factory=Counter)  # rounds, by their number of moves
    endings: Counter[Ending] = field(default_factory=Counter)
    eliminations: Counter[int] = field(default_factory=Counter)  # by cause

    def add(self, outcome: Outcome) -> None:
        self.wins[outcome.winner] += 1
        self.seat_wins[(outcome.winner + self.games) % len(self.contest.levels)] += 1
        self.games += 1
        self.points += outcome.points
        self.lengths[outcome.moves] += 1
        self.endings[Ending(outcome.ending)] += 1
        for cause in outcome.eliminated_by:
            if cause != NONE:
                self.eliminations[cause] += 1

    @property
    def moves(self) -> int:
        return sum(length * rounds for length, rounds in self.lengths.items())

    @property
    def team_wins(self) -> list[int]:
        """By team, or by player without teams. Partners stay together as the seats rotate."""
        players = len(self.contest.levels)
        teams = self.contest.deck.rules.teams or players
        return [
            sum(self.wins[player] for player in range(team, players, teams))
            for team in range(teams)
        ]

    def length_at(self, percent: int) -> int:
        """The number of moves within which so many of the rounds were over."""
        over = 0
        for length, rounds in sorted(self.lengths.items()):
            over += rounds
            if over * 100 >= self.games * percent:
                return length
        return 0


def interval(hits: int, tries: int) -> tuple[float, float]:
    """Wilson's 95% interval for a rate."""
    square = _Z95 * _Z95
    centre = (hits + square / 2) / (tries + square)
    spread = _Z95 * math.sqrt(hits * (tries - hits) / tries + square / 4) / (tries + square)
    return max(0.0, centre - spread), min(1.0, centre + spread)


def play_contest(
    contest: Contest, games: int, engine: str, progress: Callable[[int], object] = lambda _: None
) -> Tally:
    """Play rounds 0 to `games` - 1 on the engine "python" or "c", in batches of a moment each."""
    play = native.play_rounds if engine == "c" else _play_rounds
    tally = Tally(contest)
    batch = 1
    while tally.games < games:
        outcomes, seconds = play(contest, tally.games, min(batch, games - tally.games))
        for outcome in outcomes:
            tally.add(outcome)
        tally.seconds += seconds
        progress(len(outcomes))
        if seconds < _BATCH_SECONDS / 2:
            batch = min(batch * 4, MAX_BATCH)
    return tally


def _play_rounds(contest: Contest, first: int, count: int) -> tuple[list[Outcome], float]:
    start = time.process_time()
    outcomes = [play_round(contest, number) for number in range(first, first + count)]
    return outcomes, time.process_time() - start
