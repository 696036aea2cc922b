"""The match being played: the engine's state, the bots' minds and the log of this round's moves."""

from copy import deepcopy
from dataclasses import dataclass, field

from savage.base.bytes import Buffer, Reader, more_to_read
from savage.engine.bots import Minds, observe_move, start_minds
from savage.engine.cards import NONE, Deck
from savage.engine.deal import can_deal, deal_round
from savage.engine.events import Event
from savage.engine.match import Match, round_starter, score_round, start_match
from savage.engine.moves import Move, Refusal
from savage.engine.referee import apply_move
from savage.engine.rng import Rng, rng_below, seed_rng
from savage.engine.rules import Rules
from savage.engine.snapshot import read_state, state_hash, write_state
from savage.engine.state import State
from savage.formats.move_log import LOG_BYTES, get_move, put_move
from savage.formats.replay import round_replay
from savage.formats.replay_values import Json
from savage.formats.save_records import SavedMatch
from savage.formats.settings import Lineup, Source


@dataclass(slots=True)
class Game:
    lineup: Lineup = field(default_factory=Lineup)
    rules: Rules = field(default_factory=Rules)
    match: Match = field(default_factory=Match)
    state: State = field(default_factory=State)
    minds: Minds = field(default_factory=Minds)
    seed: int = 0  # of this round
    starter: int = 0
    move: Move = field(default_factory=Move)  # the last one made, or the one about to be
    events: list[Event] = field(default_factory=list)  # of the last move
    moves: int = 0  # made in this round
    log: Buffer = field(default_factory=Buffer)
    logged: bool = False  # the log has every move of the round


def next_seed(seed: int) -> int:
    rng = Rng()
    seed_rng(rng, seed)
    return rng_below(rng, 0x7FFFFFFF)


def deal_again(game: Game, deck: Deck) -> None:
    """Go to the start of this round."""
    deal_round(game.state, deck, game.rules, game.lineup.seats, game.starter, game.seed)
    start_minds(game.minds, game.state, game.seed)
    game.moves = 0


def start_round(game: Game, deck: Deck, seed: int) -> None:
    game.seed = seed
    game.starter = round_starter(game.match)
    deal_again(game, deck)
    game.log.clear()
    game.logged = True


def start_game(game: Game, deck: Deck, rules: Rules, lineup: Lineup, seed: int) -> None:
    game.rules = deepcopy(rules)
    game.lineup = deepcopy(lineup)
    start_match(game.match, lineup.seats, rules.points)
    start_round(game, deck, seed)


def apply_and_observe(game: Game) -> Refusal:
    """Apply `game.move`, and let the bots see it."""
    refusal = apply_move(game.state, game.move, game.events)
    if refusal == Refusal.OK:
        observe_move(game.minds, game.state, game.move, game.events)
        game.moves += 1
    return refusal


def make_move(game: Game) -> Refusal:
    """Make `game.move`: apply it, log it and, if it wins the round, score it."""
    refusal = apply_and_observe(game)
    if refusal != Refusal.OK:
        return refusal
    if game.logged:
        put_move(game.log, game.move)
    if len(game.log) > LOG_BYTES:
        game.log.clear()
        game.logged = False
    if game.state.winner != NONE:
        score_round(game.match, game.state)
    return Refusal.OK


def is_human(game: Game, seat: int) -> bool:
    return game.lineup.players[seat].source == Source.CONTROLLER


def game_replay(game: Game) -> Json:
    """The round on the table. Only while `game.logged`."""
    seats, log = game.lineup.seats, game.log
    return round_replay(game.state.deck, game.rules, seats, game.seed, game.starter, log)


def store_game(saved: SavedMatch, game: Game, deck: str, key: int) -> None:
    saved.present, saved.damaged = game.match.winner == NONE, False
    saved.deck, saved.cards_key = deck, key
    saved.rules, saved.lineup = deepcopy(game.rules), deepcopy(game.lineup)
    saved.round, saved.scores = game.match.round, list(game.match.scores)
    saved.seed, saved.starter = game.seed, game.starter
    saved.logged, saved.log = game.logged, Buffer(game.log)
    saved.snapshot = write_state(game.state)


def _replay_log(game: Game, deck: Deck) -> bool:
    deal_again(game, deck)
    log = Reader(game.log)
    while more_to_read(log):
        get_move(log, game.move)
        if log.broken or apply_and_observe(game) != Refusal.OK:
            return False
    return True


def restore_game(game: Game, saved: SavedMatch, deck: Deck) -> bool:
    """False if it is damaged.

    The position comes from the snapshot. Replaying the log gives the bots their memories back;
    if it does not lead to that position, they start afresh and the round has no replay.
    """
    seats = saved.lineup.seats
    if not can_deal(deck, saved.rules, seats):
        return False
    game.rules, game.lineup = deepcopy(saved.rules), deepcopy(saved.lineup)
    start_match(game.match, seats, game.rules.points)
    game.match.round, game.match.scores[:seats] = saved.round, saved.scores[:seats]
    game.seed, game.starter = saved.seed, saved.starter
    game.logged, game.log = saved.logged, Buffer(saved.log)
    replayed = _replay_log(game, deck)
    reached = state_hash(game.state)
    if not read_state(game.state, deck, saved.snapshot) or game.state.seats != seats:
        return False
    if not game.logged or not replayed or state_hash(game.state) != reached:
        start_minds(game.minds, game.state, game.seed)
        game.log.clear()
        game.logged = False
        game.moves = 0
    return True
