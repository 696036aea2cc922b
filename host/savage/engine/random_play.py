"""A legal move drawn by lot: how `random`, the fixed yardstick, plays. It weighs nothing.

It picks evenly among its playable single cards, colours and targets, draws only when it must, plays
a drawn card that fits, always calls UNO, and never makes a combo, cuts, catches or challenges.
"""

from savage.engine.cards import NONE, up_side
from savage.engine.legal import check_answer, names_color, names_target
from savage.engine.moves import Move, Verb, reset_move
from savage.engine.outcome import cards_left
from savage.engine.rng import Rng, rng_below
from savage.engine.state import State, card_fits, is_barred, seen_hand


def random_move(state: State, luck: Rng, move: Move) -> None:
    """The move of the seat on turn. Of the cards, only that seat's and the top one are read."""
    seat = state.turn
    hand = seen_hand(state, seat)
    if state.roulette or state.naming:
        reset_move(move, seat, Verb.COLOR)
        move.color = state.colors[rng_below(luck, len(state.colors))]
        return
    if state.searching:
        playable = []
    elif state.pending:
        playable = [card for card in hand if not check_answer(state, card)]
    elif state.drawn != NONE:
        playable = [up_side(state.drawn)]
    else:
        playable = [card for card in hand if card_fits(state, card)]
    if state.rules.number_finish:
        playable = [card for card in playable if not is_barred(state, seat, card)]
    if not playable:
        reset_move(move, seat, Verb.DRAW)
        return
    card = playable[rng_below(luck, len(playable))]
    reset_move(move, seat, Verb.PLAY)
    move.cards.append(card)
    move.uno = cards_left(state.deck, hand, card) == 1
    if names_color(state, card):
        move.color = state.colors[rng_below(luck, len(state.colors))]
    if names_target(state, seat, card):
        rivals = [
            other for other in range(state.seats) if other != seat and not state.eliminated[other]
        ]
        move.target = rivals[rng_below(luck, len(rivals))]
