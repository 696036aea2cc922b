"""The steps of which every face is made. A set of them is a mask of `1 << step`."""

from enum import IntEnum

MAX_STEPS = 4  # of one face
MAX_STEP_AMOUNT = 99


class Step(IntEnum):
    """In the order in which they happen. Packs hold these numbers."""

    CHOOSE = 0  # it fits on anything, and the thrower names the colour
    DISCARD = 1  # the thrower's other cards of its colour go under it
    REVERSE = 2
    SWAP = 3  # the thrower swaps hands with the target
    ROTATE = 4  # every hand moves to the next player
    MIX = 5  # the hands are shuffled together and dealt again
    ALL_DRAW = 6  # everyone else draws N
    AIM = 7  # the target draws N
    PENALTY = 8  # a penalty of N
    SKIP = 9  # N players lose their turn
    AGAIN = 10  # the thrower plays again
    SEARCH = 11  # the next player draws until the colour named comes
    FLIP = 12  # every card is turned over
    NOTHING = 13  # written where a face has no other
    ROULETTE = 14  # only a built-in face has this
    DUEL = 15  # or this


STEP_SPELLINGS = {
    Step.CHOOSE: "elige",
    Step.DISCARD: "descarta",
    Step.REVERSE: "invierte",
    Step.SWAP: "trueca",
    Step.ROTATE: "rota",
    Step.MIX: "mezcla",
    Step.ALL_DRAW: "todos",
    Step.AIM: "apunta",
    Step.PENALTY: "castiga",
    Step.SKIP: "salta",
    Step.AGAIN: "repite",
    Step.SEARCH: "busca",
    Step.FLIP: "gira",
    Step.NOTHING: "nada",
}


def step_set(*steps: Step) -> int:
    return sum(1 << step for step in steps)


WRITTEN_STEPS = step_set(*STEP_SPELLINGS)
COUNTED_STEPS = step_set(Step.ALL_DRAW, Step.AIM, Step.PENALTY, Step.SKIP)  # those with an N
TARGET_STEPS = step_set(Step.SWAP, Step.AIM)
HAND_STEPS = step_set(Step.SWAP, Step.ROTATE, Step.MIX)  # they expose nobody
DRAWING_STEPS = step_set(Step.ALL_DRAW, Step.AIM, Step.PENALTY, Step.SEARCH, Step.ROULETTE)
WINNING_STEPS = step_set(  # all that a winning play carries out
    Step.DISCARD, Step.REVERSE, Step.ALL_DRAW, Step.PENALTY, Step.SKIP, Step.SEARCH
)
UNCUT_STEPS = step_set(Step.SEARCH, Step.FLIP, Step.ROULETTE)  # nobody cuts in after them
SINGLE_STEPS = UNCUT_STEPS | TARGET_STEPS | step_set(Step.DISCARD, Step.MIX, Step.DUEL)  # no combos

# What a face may be made of.
LONE_STEPS = UNCUT_STEPS | step_set(Step.NOTHING, Step.DUEL)  # they stand alone
EXCLUSIVE_STEPS = HAND_STEPS | TARGET_STEPS  # at most one of these
COLORED_STEPS = step_set(Step.CHOOSE, Step.DISCARD, Step.FLIP)  # never on a wild
WILD_STEPS = step_set(Step.SEARCH, Step.ROULETTE, Step.DUEL)  # only on a wild
