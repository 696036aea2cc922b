"""How often the levels beat the yardstick and each other."""

from collections.abc import Iterator
from dataclasses import replace

from savage.arena.rounds import Contest, first_deal
from savage.arena.tally import interval, play_contest
from savage.bench.figure import Figure
from savage.decks import read_collection
from savage.engine.bots import Level
from savage.engine.cards import Deck
from savage.resources import ROOT

_ROUNDS = 20_000
# A deck, how many rivals, and the percentages that `hard` must win against `random` and `normal`.
_YARDSTICKS = (("Clásica", 1, 79.3, 64.8), ("Avanzada", 1, 92.5, 77.7), ("Savage", 3, 53.5, 39.8))
_AGAINST_THREE = 32  # and against three `normal` at Clásica


def measure(quick: bool) -> Iterator[Figure]:
    """Rounds won of 20,000, seats rotating, on deals that tuning never uses."""
    games = 1000 if quick else _ROUNDS
    decks = {entry.deck.name: entry.deck for entry in read_collection(ROOT / "barajas.xml").entries}
    classic = decks["Clásica"]
    for name, rivals, against_random, against_normal in _YARDSTICKS:
        deck = decks.pop(name)
        yield _win_rate(deck, Level.HARD, Level.RANDOM, rivals, games, against_random)
        yield _win_rate(deck, Level.NORMAL, Level.RANDOM, rivals, games)
        yield _win_rate(deck, Level.EASY, Level.RANDOM, rivals, games)
        yield from _ladder(deck, rivals, games, against_normal)
    yield from _ladder(classic, 3, games, _AGAINST_THREE)
    for deck in decks.values():
        for rivals in (1, 3):
            yield from _ladder(deck, rivals, games)
    pairs = replace(classic, name="Clásica in pairs", rules=replace(classic.rules))
    pairs.rules.teams = 2
    yield from _ladder(pairs, 2, games)


def _ladder(deck: Deck, rivals: int, games: int, target: float = 0) -> Iterator[Figure]:
    """Each level must beat the one below by more than luck could, in a run of full length."""
    even = 100 * interval(_ROUNDS // (deck.rules.teams or rivals + 1), _ROUNDS)[1]
    yield _win_rate(deck, Level.HARD, Level.NORMAL, rivals, games, max(even, target))
    yield _win_rate(deck, Level.NORMAL, Level.EASY, rivals, games, even)


def _win_rate(
    deck: Deck, level: Level, rival: Level, rivals: int, games: int, floor: float | None = None
) -> Figure:
    levels = (level, rival) * rivals if deck.rules.teams else (level, *[rival] * rivals)
    wins = play_contest(Contest(deck, levels, first_deal(0)), games, "c").team_wins[0]
    low, high = interval(wins, games)
    name = f"{deck.name}: {level.name.lower()} against {rivals} {rival.name.lower()}"
    note = f"95% interval {low:.1%} to {high:.1%}"
    return Figure(name, 100 * wins / games, "%", at_least=floor, note=note)
