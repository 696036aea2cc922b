"""What a player can ask to do, and the reasons for which it can be refused."""

from dataclasses import dataclass, field
from enum import IntEnum

from savage.engine.cards import NONE


class Verb(IntEnum):
    PLAY = 0
    DRAW = 1
    PASS = 2
    COLOR = 3  # naming the colour of a roulette, or of a wild that nobody threw
    CHALLENGE = 4
    UNO = 5
    CATCH = 6


@dataclass(slots=True)
class Move:
    seat: int = 0
    verb: Verb = Verb.DRAW
    cards: list[int] = field(default_factory=list)  # in the order in which they are laid
    color: int = NONE
    target: int = NONE  # whom the card swaps with or aims at
    uno: bool = False


def reset_move(move: Move, seat: int, verb: Verb) -> None:
    """Start a move with no cards, colour, target or call."""
    move.seat = seat
    move.verb = verb
    move.cards = []
    move.color = move.target = NONE
    move.uno = False


class Refusal(IntEnum):
    """Why a move is illegal; OK if it is legal."""

    OK = 0
    MALFORMED = 1  # no such seat, or words that the verb does not take
    ROUND_OVER = 2
    ELIMINATED = 3
    NOT_YOUR_TURN = 4
    NOT_IN_HAND = 5
    DOES_NOT_FIT = 6
    ONLY_DRAWN_CARD = 7
    MUST_NAME_COLOR = 8  # a roulette, or a wild that nobody threw, is waiting
    UNANSWERABLE = 9  # the penalty can only be taken
    NOT_AN_ANSWER = 10
    COMBOS_OFF = 11
    MIXED_FACES = 12
    NO_COMBO_OF_THIS = 13
    SINGLE_CARD_ONLY = 14  # an answer, a cut or a card just drawn
    COLOR_NEEDED = 15
    BAD_COLOR = 16
    TARGET_NEEDED = 17
    BAD_TARGET = 18
    MUST_PLAY = 19  # holding a card that fits, so no draw and no pass
    ALREADY_DREW = 20
    MUST_DRAW_FIRST = 21
    NO_ROULETTE = 22
    NO_CHALLENGE = 23
    NOT_EXPOSED = 24
    NOBODY_TO_CATCH = 25
    MUST_END_ON_NUMBER = 26  # the card would win, and `final` bars it
    MUST_SEARCH = 27  # a `busca` is waiting
