"""The session, with no screen."""

import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

from savage.bake import bake_pack
from savage.base.bytes import Reader
from savage.base.numbers import NONE
from savage.decks import read_collection
from savage.engine.moves import Move, Refusal, Verb
from savage.engine.snapshot import state_hash
from savage.formats.settings import Source
from savage.oracle.memory_card import MemoryCard
from savage.ports.platform import Console
from savage.resources import ROOT
from savage.session.game import suggest_move
from savage.session.matches import begin_match, open_session, play_on, resume_match
from savage.session.session import Session
from savage.session.turns import Wait, pass_time, submit_move


@cache
def pack():
    return bake_pack(read_collection(ROOT / "barajas.xml"))


def opened(card):
    session = Session()
    open_session(session, Console(seed=5), pack(), card)
    return session


def begun(sources, points=0):
    session = opened(MemoryCard())
    lineup = session.settings.lineup
    lineup.seats, session.deck.rules.points = len(sources), points
    for player, source in zip(lineup.players, sources, strict=False):
        player.source = source
    begin_match(session, session.deck.rules, lineup)
    return session


def play_round(session):
    """Any human does as the hint says. Gives how many moves they handed in."""
    game, move, handed = session.game, Move(), 0
    for _ in range(10_000):
        if game.public.winner != NONE:
            return handed
        if pass_time(session, 1000) == Wait.HUMAN:
            assert suggest_move(game, game.public.turn, move)
            assert submit_move(session, move) == Refusal.OK
            handed += 1
    raise TimeoutError


def play_match():
    session = begun([Source.CONTROLLER, Source.COMPUTER, Source.COMPUTER], points=300)
    handed = play_round(session)
    while session.game.match.winner == NONE:
        session = opened(session.saves.file.files)  # a power cut between rounds
        assert resume_match(session)
        play_on(session)
        handed += play_round(session)
    match = session.game.match
    assert handed > 10 and match.round > 1
    assert [score >= 300 for score in match.scores] == [seat == match.winner for seat in range(3)]
    assert not resume_match(opened(session.saves.file.files))


def test_a_whole_match_is_played_with_no_screen_imported():
    script = (
        "import runpy, sys; runpy.run_path(sys.argv[1])['play_match']();"
        "print([name for name in sys.modules if name.startswith(('savage.ui', 'pygame'))])"
    )
    command = [sys.executable, "-c", script, Path(__file__)]
    assert subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout == "[]\n"


def test_scripted_seats_play_a_log_again():
    played = begun([Source.COMPUTER] * 4)
    play_round(played)
    again = begun([Source.SCRIPT] * 4)
    again.script = Reader(played.game.secret.log)
    play_round(again)
    assert again.game.moves == played.game.moves > 10
    assert state_hash(again.game.secret.state) == state_hash(played.game.secret.state)


def test_a_script_that_has_run_out_moves_nobody():
    session = begun([Source.SCRIPT] * 2)
    assert (pass_time(session, 10_000), session.game.moves) == (Wait.HOLDING, 0)


@pytest.mark.parametrize("source", [Source.COMPUTER, Source.SCRIPT])
def test_only_a_humans_move_can_be_handed_in(source):
    session = begun([source, Source.CONTROLLER])
    assert submit_move(session, Move(0, Verb.DRAW)) == Refusal.NOT_YOUR_TURN
    assert session.game.moves == 0
