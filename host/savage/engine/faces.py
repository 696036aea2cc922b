"""A face is a label and its steps. The built-in faces are rows of the same steps."""

from dataclasses import dataclass, field
from enum import IntEnum

from savage.base.numbers import NONE
from savage.engine.rules import Rules, SevenZero
from savage.engine.steps import (
    COLORED_STEPS,
    COUNTED_STEPS,
    MAX_STEP_AMOUNT,
    SINGLE_STEPS,
    WILD_STEPS,
    Step,
    step_set,
)

MAX_FACE_NUMBER = 99
MAX_DUEL = 9999
MAX_DEFENCES = 99
MAX_CARD_POINTS = 999
LABEL_LETTERS = 12
LABEL_BYTES = 4 * LABEL_LETTERS + 1  # in UTF-8, with its terminator
HELP_BYTES = 256
CHALLENGED_DRAW = 4  # the N of the one wild +N that can be challenged unless its deck says so


class Kind(IntEnum):
    """Which built-in face it is. Each comment is its spelling in barajas.xml."""

    NUMBER = 0  # 0-99
    SKIP = 1  # salto
    SKIP_ALL = 2  # salto-todos
    REVERSE = 3  # reversa
    DRAW = 4  # +N
    COLOR = 5  # color
    REVERSE_DRAW = 6  # reversa+N
    ALL_DRAW = 7  # todos+N
    ROULETTE = 8  # ruleta
    DUEL = 9  # desafio+N
    DISCARD = 10  # descarte
    SWAP = 11  # trueque
    MIX = 12  # mezcla
    AIM = 13  # apunta+N
    SKIP_TWO = 14  # salto2
    SEARCH = 15  # busca
    FLIP = 16  # giro
    LABEL = 17  # none of them: the deck gives its label and its steps


@dataclass(frozen=True, slots=True)
class BuiltIn:
    spelling: str
    steps: int = 0
    amounts: range = range(0)  # what may follow the spelling, which is then the steps' N
    fixed: int = 0  # their N otherwise


_DRAWS = range(1, MAX_STEP_AMOUNT + 1)
BUILT_IN = {
    Kind.NUMBER: BuiltIn("", amounts=range(MAX_FACE_NUMBER + 1)),
    Kind.SKIP: BuiltIn("salto", step_set(Step.SKIP), fixed=1),
    Kind.SKIP_ALL: BuiltIn("salto-todos", step_set(Step.AGAIN)),
    Kind.REVERSE: BuiltIn("reversa", step_set(Step.REVERSE)),
    Kind.DRAW: BuiltIn("+", step_set(Step.PENALTY), _DRAWS),
    Kind.COLOR: BuiltIn("color"),
    Kind.REVERSE_DRAW: BuiltIn("reversa+", step_set(Step.REVERSE, Step.PENALTY), _DRAWS),
    Kind.ALL_DRAW: BuiltIn("todos+", step_set(Step.ALL_DRAW), _DRAWS),
    Kind.ROULETTE: BuiltIn("ruleta", step_set(Step.ROULETTE)),
    Kind.DUEL: BuiltIn("desafio+", step_set(Step.DUEL), range(1, MAX_DUEL + 1)),
    Kind.DISCARD: BuiltIn("descarte", step_set(Step.DISCARD)),
    Kind.SWAP: BuiltIn("trueque", step_set(Step.SWAP)),
    Kind.MIX: BuiltIn("mezcla", step_set(Step.MIX)),
    Kind.AIM: BuiltIn("apunta+", step_set(Step.AIM), _DRAWS),
    Kind.SKIP_TWO: BuiltIn("salto2", step_set(Step.SKIP), fixed=2),
    Kind.SEARCH: BuiltIn("busca", step_set(Step.SEARCH)),
    Kind.FLIP: BuiltIn("giro", step_set(Step.FLIP)),
    Kind.LABEL: BuiltIn(""),
}


@dataclass(slots=True)
class Face:
    """One face of one side of a deck. It may be there both in colour and wild."""

    kind: Kind = Kind.NUMBER
    amount: int = 0  # the number shown, or N
    copies: int = 0  # in each of its colours
    wild_copies: int = 0
    defences: list[int] = field(default_factory=list)  # a duel is stopped by +N for these N
    label: str = ""
    effect: int = 0  # the steps written for a label or a number, by `add_step`
    amounts: list[int] = field(default_factory=lambda: [0] * len(Step))  # their N, by step
    points: int = NONE  # in colour; NONE for the usual ones
    wild_points: int = NONE
    colors: int = 0  # a mask of places among the deck's colours; 0 for all those of its side
    challenge: int = NONE  # whether its wilds can be challenged; NONE for as usual
    help: str = ""  # empty for one written from its steps
    side: int = 0  # 1 for the other side of a two-sided deck


def face_order(face: Face) -> tuple[int, Kind, int, str]:
    """What a deck's faces are sorted by. No two of them have the same."""
    return face.side, face.kind, face.amount, face.label


def add_step(face: Face, step: Step, amount: int = 1) -> None:
    face.effect |= 1 << step
    face.amounts[step] = amount


def steps_of(face: Face) -> int:
    return face.effect | BUILT_IN[face.kind].steps


def has_step(face: Face, step: Step) -> bool:
    return steps_of(face) >> step & 1 == 1


def step_amount(face: Face, step: Step) -> int:
    """A step's N: 1 if it takes none, and 0 if the face lacks it."""
    row = BUILT_IN[face.kind]
    if not row.steps >> step & 1:
        return face.amounts[step]
    return (row.fixed or face.amount) if COUNTED_STEPS >> step & 1 else 1


def steps_in_order(face: Face) -> list[tuple[Step, int]]:
    return [(step, step_amount(face, step)) for step in Step if has_step(face, step)]


def is_plain_number(face: Face) -> bool:
    return face.kind == Kind.NUMBER and not face.effect


def steps_under(rules: Rules, face: Face) -> int:
    """Its own steps, or the one that `siete-cero` gives a plain number."""
    if rules.seven_zero and is_plain_number(face):
        if face.amount == 7 and rules.seven_zero != SevenZero.ZERO:
            return 1 << Step.SWAP
        if face.amount == 0 and rules.seven_zero != SevenZero.SEVEN:
            return 1 << Step.ROTATE
    return steps_of(face)


def is_draw_card(face: Face) -> bool:
    """It has `castiga`, and at most `invierte` and `elige` besides."""
    return steps_of(face) & ~(1 << Step.REVERSE | 1 << Step.CHOOSE) == 1 << Step.PENALTY


def is_boomerang(face: Face) -> bool:
    return steps_of(face) == 1 << Step.REVERSE


def is_deflection(face: Face) -> bool:
    return steps_of(face) == 1 << Step.SKIP and step_amount(face, Step.SKIP) == 1


def defends(face: Face, duel: Face) -> bool:
    """Ruling: only a face whose one step is a penalty does."""
    return steps_of(face) == 1 << Step.PENALTY and step_amount(face, Step.PENALTY) in duel.defences


def may_be_challengeable(face: Face) -> bool:
    return steps_of(face) in (1 << Step.PENALTY, 1 << Step.SEARCH)


def is_challengeable(face: Face) -> bool:
    """Whether its wilds are, under `reto`."""
    if face.challenge == NONE:
        return face.kind == Kind.DRAW and face.amount == CHALLENGED_DRAW
    return face.challenge == 1


def makes_combos(face: Face) -> bool:
    return not steps_of(face) & SINGLE_STEPS


def may_be_colored(face: Face) -> bool:
    return face.kind != Kind.COLOR and not steps_of(face) & WILD_STEPS


def may_be_wild(face: Face) -> bool:
    return face.kind != Kind.NUMBER and not steps_of(face) & COLORED_STEPS
