"""The moves of a round, as a save holds them."""

from savage.base.bytes import Buffer, Reader, get_number, put_number, require
from savage.engine.cards import CARD_IDS, MAX_CARDS, MAX_COLORS, NONE, down_side, pair_card, up_side
from savage.engine.moves import Move, Verb, reset_move
from savage.engine.rules import MAX_SEATS

LOG_BYTES = 24 * 1024
LOGGED_PAIR = 1 << 15  # added to a side that is followed by the other one


def _put_card(log: Buffer, card: int) -> None:
    if down_side(card) == NONE:
        put_number(log, card, 2)
    else:
        put_number(log, LOGGED_PAIR + up_side(card), 2)
        put_number(log, down_side(card), 2)


def _get_card(log: Reader) -> int:
    first = get_number(log, 2, 0, LOGGED_PAIR + CARD_IDS - 1)
    require(log, first % LOGGED_PAIR < CARD_IDS)
    down = get_number(log, 2, 0, CARD_IDS - 1) if first >= LOGGED_PAIR else NONE
    return pair_card(up_side(first), down)


def put_move(log: Buffer, move: Move) -> None:
    put_number(log, move.seat << 4 | move.verb << 1 | int(move.uno), 1)
    if move.verb in (Verb.PLAY, Verb.COLOR):
        put_number(log, (move.color + 1) << 4 | (move.target + 1), 1)
        put_number(log, len(move.cards), 2)
        for card in move.cards:
            _put_card(log, card)


def get_move(log: Reader, move: Move) -> None:
    """Read the next move of a log."""
    head = get_number(log, 1, 0, 16 * MAX_SEATS - 1)
    reset_move(move, head >> 4, Verb(min(head >> 1 & 7, Verb.CATCH)))
    move.uno = (head & 1) != 0
    if move.verb in (Verb.PLAY, Verb.COLOR):
        words = get_number(log, 1, 0, 16 * MAX_COLORS + MAX_SEATS)
        move.color = (words >> 4) - 1
        move.target = (words & 15) - 1
        count = get_number(log, 2, 0, MAX_CARDS)
        for _ in range(count):
            move.cards.append(_get_card(log))
