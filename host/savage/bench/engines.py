"""The speed of the two engines."""

import importlib.metadata
import random
import statistics
import time
from collections.abc import Callable, Iterator
from typing import Any

from savage.arena.rounds import Contest, first_deal
from savage.arena.tally import play_contest
from savage.bench.figure import Figure
from savage.decks import read_collection
from savage.engine.bots import Level
from savage.errors import UserError
from savage.resources import ROOT

_SEATS = 4
_TURNS = 5  # the engines take turns, so that a busy moment does not fall on one alone


def measure(quick: bool) -> Iterator[Figure]:
    """Moves a second on one thread, Clásica with four `random`, beside RLCard's UNO."""
    deck = read_collection(ROOT / "barajas.xml").entries[0].deck
    contest = Contest(deck, (Level.RANDOM,) * _SEATS, first_deal(0))
    games = 10 if quick else 500

    def ours(engine: str, rounds: int) -> float:
        tally = play_contest(contest, rounds, engine)
        return tally.moves / tally.seconds

    runners: dict[str, Callable[[], float]] = {
        "C engine": lambda: ours("c", 200 * games),
        "Python engine": lambda: ours("python", games),
    }
    rlcard = _rlcard_name()
    if rlcard:
        runners[f"{rlcard}, environment"] = lambda: _rlcard_speed(games, bare=False)
        runners[f"{rlcard}, bare game"] = lambda: _rlcard_speed(games, bare=True)
    turns = [[run() for run in runners.values()] for _ in range(1 if quick else _TURNS)]
    speeds = [statistics.median(each) for each in zip(*turns, strict=True)]
    for name, speed in zip(runners, speeds, strict=True):
        yield Figure(name, speed, "moves/s")
    if not rlcard:
        raise UserError("The comparison needs RLCard: pip install rlcard==1.2.0")
    c, python, environment, bare = speeds
    yield Figure("C engine to RLCard's environment", c / environment, "times", at_least=100)
    yield Figure("Python engine to RLCard's environment", python / environment, "times", at_least=1)
    yield Figure("C engine to RLCard's bare game", c / bare, "times")
    yield Figure("Python engine to RLCard's bare game", python / bare, "times")


def _rlcard_name() -> str | None:
    try:
        return f"RLCard {importlib.metadata.version('rlcard')}"
    except importlib.metadata.PackageNotFoundError:
        return None


def _rlcard_speed(games: int, *, bare: bool) -> float:
    """Through `rlcard.make`, as it is meant to be used, or without its encoding of observations."""
    import rlcard

    environment = rlcard.make("uno", config={"seed": 0})
    environment.game.configure({"game_num_players": _SEATS})  # `make` would ignore this for UNO
    table: Any = environment.game if bare else environment
    luck, moves = random.Random(0), 0
    start = time.process_time()
    for _ in range(games):
        seen, _ = table.init_game() if bare else table.reset()
        while not table.is_over():
            seen, _ = table.step(luck.choice(list(seen["legal_actions"])))
            moves += 1
    return moves / (time.process_time() - start)
