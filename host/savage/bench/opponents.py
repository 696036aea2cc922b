"""How often the levels beat the yardstick and each other."""

from collections.abc import Iterator

from savage.arena.rounds import Contest, first_deal
from savage.arena.tally import interval, play_contest
from savage.bench.figure import Figure
from savage.decks import read_collection
from savage.engine.bots import Level
from savage.engine.cards import Deck
from savage.resources import ROOT

# For each built-in deck: how many rivals, and the percentage that `hard` must win against `random`.
_TARGETS = {"Clásica": (1, 66), "Avanzada": (1, 84), "Savage": (3, 48)}


def measure(quick: bool) -> Iterator[Figure]:
    """Rounds won of 20,000, seats rotating, on deals that tuning never uses."""
    games = 1000 if quick else 20_000
    decks = {entry.deck.name: entry.deck for entry in read_collection(ROOT / "barajas.xml").entries}
    for name, (rivals, target) in _TARGETS.items():
        for level in (Level.HARD, Level.NORMAL, Level.EASY):
            floor = target if level == Level.HARD else None
            yield _win_rate(decks[name], level, Level.RANDOM, rivals, games, floor)
        # An even share, and the margin within which a win could be luck.
        even = 100 * interval(games // (rivals + 1), games)[1]
        yield _win_rate(decks[name], Level.HARD, Level.NORMAL, rivals, games, even)
        yield _win_rate(decks[name], Level.NORMAL, Level.EASY, rivals, games, even)


def _win_rate(
    deck: Deck, level: Level, rival: Level, rivals: int, games: int, floor: float | None
) -> Figure:
    wins = play_contest(Contest(deck, (level, *[rival] * rivals), first_deal(0)), games, "c").wins[
        0
    ]
    low, high = interval(wins, games)
    name = f"{deck.name}: {level.name.lower()} against {rivals} {rival.name.lower()}"
    note = f"95% interval {low:.1%} to {high:.1%}"
    return Figure(name, 100 * wins / games, "%", at_least=floor, note=note)
