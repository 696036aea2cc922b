"""The round on the table as a replay file."""

from dataclasses import replace
from typing import Any

from savage.engine.moves import Move
from savage.oracle.replays import script_json
from savage.oracle.wire import Round, Script
from savage.ui.buffer import Buffer
from savage.ui.game import get_move
from savage.ui.model import App


def round_replay(app: App) -> dict[str, Any]:
    """Its moves so far, with the deck and the rules in force. Only while `app.game.logged`."""
    game = app.game
    log = Buffer(game.log.data)
    moves = []
    while log.at < len(log.data):
        moves.append(Move())
        get_move(log, moves[-1])
    deck = replace(app.library.deck, rules=replace(game.rules, points=0))
    return script_json(Script(deck, game.lineup.seats, [Round(game.seed, moves)], game.starter))
