"""Each way in which a face or a deck can be impossible is named."""

import pytest

from savage.engine.cards import Color, Deck
from savage.engine.faces import Face, Kind
from savage.engine.flaws import Flaw, deck_flaw, face_flaw
from savage.engine.notation import parse_effect
from savage.engine.rules import Rules


def face(effect="", kind=Kind.LABEL, **fields):
    made = Face(kind, **{"label": "x" if kind == Kind.LABEL else "", "copies": 1} | fields)
    if effect:
        parse_effect(made, effect)
    return made


def number(**fields):
    return face(kind=Kind.NUMBER, **fields)


def deck(*faces, front="ab", back="", **rules):
    colors = [Color(name) for name in front] + [Color(name, side=1) for name in back]
    return Deck("", colors, list(faces), Rules(**rules))


FACES = [
    (Flaw.NONE, face("elige, invierte, todos 99, castiga 2")),
    (Flaw.NONE, number(effect="repite", amount=99)),
    (Flaw.MALFORMED, number(amount=100)),
    (Flaw.MALFORMED, number(points=1000)),
    (Flaw.BAD_LABEL, face("nada", label="a b")),
    (Flaw.NEEDS_EFFECT, face()),
    (Flaw.BUILT_IN_EFFECT, face("rota", Kind.SKIP)),
    (Flaw.TOO_MANY_STEPS, face("elige, invierte, rota, todos 1, castiga 2")),
    (Flaw.NOT_ALONE, face("gira, invierte")),
    (Flaw.EXCLUSIVE_STEPS, face("rota, apunta 1")),
    (Flaw.AGAIN_WITH_VICTIM, face("repite, salta 1")),
    (Flaw.ONLY_WILD, face("busca")),
    (Flaw.ONLY_WILD, face(kind=Kind.COLOR)),
    (Flaw.ONLY_COLORED, face("descarta", wild_copies=1)),
    (Flaw.ONLY_COLORED, number(wild_copies=1)),
    (Flaw.NOT_CHALLENGEABLE, face("invierte, castiga 4", wild_copies=1, challenge=1)),
]
DECKS = [
    (Flaw.NONE, deck(face("nada", copies=0, wild_copies=9), front="")),
    (Flaw.NONE, deck(face("gira"), number(side=1), back="cd")),
    (Flaw.MALFORMED, deck(number(), number())),
    (Flaw.TOO_MANY_COLORS, deck(number(), front="abcdefghijklm")),
    (Flaw.TOO_MANY_FACES, deck(*(number(amount=n) for n in range(49)))),
    (Flaw.TOO_MANY_CARDS, deck(number(copies=501))),
    (Flaw.NO_CARDS, deck()),
    (Flaw.TOO_FEW_COLORS, deck(number(), front="a")),
    (Flaw.FOREIGN_COLOR, deck(number(colors=0b100), number(side=1), back="cd")),
    (Flaw.SHARED_COLOR, deck(number(), number(side=1), back="bc")),
    (Flaw.UNEVEN_SIDES, deck(number(), number(side=1), back="cde")),
    (Flaw.FLIP_NEEDS_BACK, deck(face("gira"))),
    (Flaw.NEEDS_COLORS, deck(face("busca", copies=0, wild_copies=9))),
    (Flaw.FINISH_NEEDS_NUMBER, deck(number(effect="nada"), number_finish=True)),
]


@pytest.mark.parametrize(("flaw", "made"), FACES)
def test_faces(flaw, made):
    assert face_flaw(made) == deck_flaw(deck(made)) == flaw


@pytest.mark.parametrize(("flaw", "made"), DECKS)
def test_decks(flaw, made):
    assert deck_flaw(made) == flaw


def test_every_flaw_is_tried():
    assert {flaw for flaw, _ in FACES + DECKS} == set(Flaw)
