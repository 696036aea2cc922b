"""A round of each of the other decks, and one in teams, through the controls."""

from copy import deepcopy

import pytest

from deck_files import NEWER_ROUNDS
from dolphin.player import check_with_python, playing
from savage.decks import find_deck
from savage.ui.kit.ids import Control


@pytest.mark.parametrize(("name", "teams"), NEWER_ROUNDS)
def test_a_round_is_played_as_python_plays_it(dol, collection, name, teams):
    deck = deepcopy(collection.entries[find_deck(collection, name)].deck)
    deck.rules.teams = teams
    with playing(dol) as player:
        if teams:
            player.choose(Control.NEW_GAME)
            player.choose(Control.TEAMS)
            player.tap("B")
        player.start(name)
        player.play_round()
    (played,) = player.rounds
    assert played.result and any(text.startswith("0 ") for text, _ in played.moves)
    check_with_python(deck, player.rounds)
