"""The row of numbers that describes a plan: each Feature, each Trait of the seat's hand, and a
Rival's worth for each player who is watched."""

from enum import IntEnum

from savage.engine.bots.habits import TRAITS, Trait
from savage.engine.bots.memory import WHOLE
from savage.engine.view import SeatView


class Feature(IntEnum):
    # The game, the same for every plan.
    ALWAYS = 0
    HEADS_UP = 1
    CROWD = 2
    CHAINS = 3
    STRICT_CHAINS = 4  # not every draw card that fits will answer
    COMBOS = 5
    CUTS = 6
    UNTIL_FIT = 7
    LIMITED = 8
    OTHER_SIDE = 9  # of a two-sided deck is up
    PARTNERED = 10
    OWING = 11
    JUST_DREW = 12
    SHARP_RIVAL = 13
    # The move.
    DRAWS = 14  # with no penalty to take
    PASSES = 15
    CHALLENGES = 16
    CHALLENGE_ODDS = 17
    COMBO = 18
    PLAYS_WILD = 19
    PLAYS_ROULETTE = 20
    BLUFFS = 21
    CHANGES_COLOR = 22
    TRADES_HAND = 23
    FLIPS = 24
    FLIP_TAKES = 25  # the wilds and draw cards that the opponents probably have now
    FLIP_GIVES = 26  # and those that their backs show
    DUEL_WON = 27
    ELIMINATED = 28  # the chance that it puts the seat itself out
    # What comes of it.
    HARM = 29
    SELF_HARM = 30
    KNOCKOUTS = 31
    PARTNER_HARM = 32
    PARTNER_OUT = 33
    PARTNER_MOVES = 34  # the more so, the nearer that partner is to going out
    ANSWER_RISK = 35
    BACKFIRE = 36  # the penalty at stake if it is answered and the seat has no reply
    CUT_RISK = 37
    AGAIN = 38
    AGAIN_FITS = 39
    WAIT = 40
    FEWEST = 41  # how near the leading opponent is to going out
    FEWEST_SOON = 42  # of those who move before the seat does
    TRAILING = 43  # opponents with fewer cards than the seat
    RIVAL_CARDS = 44
    COLOR_LEFT = 45
    FACE_LEFT = 46
    # The hand that the seat is left with.
    SIZE = 47
    FEW = 48
    DANGER = 49
    HAS_COLOR = 50
    IN_COLOR = 51
    COLOR_SHARE = 52
    HAS_FACE = 53
    COLORS = 54
    LONGEST = 55
    FACES = 56
    FEW_FACES = 57
    LONE_FACES = 58
    TRIPLES = 59
    COLOR_COVER = 60  # the chance that it follows an unseen card by colour
    FACE_COVER = 61
    STOPPERS = 62  # cards that fit and would keep the turn
    BRIDGES = 63  # cards of the active colour with their face in another
    TWINS = 64
    TWIN_ON_TOP = 65
    FEW_PLAIN = 66  # cards that end the turn
    RUN_READY = 67
    FINISHER = 68  # a card that would put the seat ahead over the limit
    SHEDS = 69  # the cards that a discard could take with it
    NO_FINISH = 70  # it holds nothing that it may go out on
    TALLY = 71  # its points, where the lowest tally wins
    TALLY_AT_RISK = 72
    WINS = 73  # for certain or nearly so


class Rival(IntEnum):
    """What is noted of each player who is watched."""

    SIZE = 0
    FEW = 1
    DANGER = 2
    HAS_COLOR = 3
    HAS_FACE = 4
    STUCK = 5
    STUCK_FEW = 6
    STUCK_DANGER = 7
    NAMED_COLOR = 8
    WILDS = 9
    PUNCH = 10
    DUELS = 11
    TRADES = 12
    DEFENCES = 13
    HOARD = 14  # the wilds that it may have been keeping
    LAST_CARD = 15


class Watched(IntEnum):
    """Four opponents, who may be the same one, and a partner."""

    NEXT = 0  # the first to move
    AHEAD = 1  # the nearest after the seat
    BEHIND = 2  # and before it
    SECOND = 3  # the second to move
    PARTNER = 4  # the first to move


FIRST_TRAIT = len(Feature)
FIRST_RIVAL = FIRST_TRAIT + TRAITS
RIVAL_INPUTS = len(Rival)
NET_INPUTS = FIRST_RIVAL + len(Watched) * RIVAL_INPUTS
MAX_FEATURE = 4 * WHOLE - 1

INPUT_NAMES = (
    *(feature.name.lower() for feature in Feature),
    *(f"my_{trait.name.lower()}" for trait in Trait),
    *(f"{who.name}_{each.name}".lower() for who in Watched for each in Rival),
)


def few(size: int) -> int:
    return WHOLE // max(1, size)


def danger(view: SeatView, size: int) -> int:
    """Grows with the square of a hand's size, up to WHOLE at the limit."""
    if not view.rules.limit:
        return 0
    part: int = min(size, view.rules.limit) * WHOLE // view.rules.limit
    return part * part // WHOLE
