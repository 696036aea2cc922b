"""Any face gets a picture of its own from its label and its steps, in every style."""

import itertools
from dataclasses import replace

import numpy as np
import pytest

from deck_files import heir, read_decks
from pack_samples import opened
from savage.bake import Studio, bake_pack
from savage.bake.marks import label_lines, monograms
from savage.base.texels import decode_picture
from savage.decks import read_collection
from savage.decks.model import BACK, STYLES, SUITS, DeckEntry, Look
from savage.engine.cards import WILD, Color, Deck, Face, Kind, color_of, face_of, make_card
from savage.engine.faces import BUILT_IN, add_step, face_order, may_be_colored, may_be_wild
from savage.engine.notation import card_name, parse_effect
from savage.engine.steps import WRITTEN_STEPS, Step
from savage.formats.ids import Sprite
from savage.ports.media import find_sprite
from savage.resources import ROOT
from savage.session.library import load_deck

SHIPPED = read_collection(ROOT / "barajas.xml")
GREY = 0x707070


def face(name, effect="", side=0):
    made = Face(Kind.LABEL, label=name) if isinstance(name, str) else Face(Kind.NUMBER, name)
    if effect:
        parse_effect(made, effect)
    return everywhere(replace(made, side=side))


def everywhere(made):
    return replace(made, copies=int(may_be_colored(made)), wild_copies=int(may_be_wild(made)))


def built_in_faces(side=0):
    kinds = (kind for kind in Kind if kind not in (Kind.NUMBER, Kind.LABEL))
    return [everywhere(Face(kind, 2 * bool(BUILT_IN[kind].amounts), side=side)) for kind in kinds]


def deck_of(faces, colors=(GREY, GREY)):
    sides = sorted({each.side for each in faces})
    pairs = enumerate(itertools.product(sides, colors))
    named = [Color(f"c{n}", rgb, n, side) for n, (side, rgb) in pairs]
    return Deck("Prueba", named, sorted(faces, key=face_order))


def drawn(deck, style=STYLES[0], suits=None, size=(64, 96)):
    """Each card in grey."""
    entry = DeckEntry(deck, Look(style, suits=suits or {}))
    studio = Studio(replace(SHIPPED, entries=[entry]))
    cards = (card for card in studio.recipes(0) if card != BACK)
    return {c: np.asarray(studio.card(0, c, *size).convert("L"), np.int16) for c in cards}


def alike(deck, cards, area, least=12):
    """The pairs that differ in fewer pixels of the area. Two sides are never in one hand."""
    return [
        (card_name(deck, a), card_name(deck, b))
        for a, b in itertools.combinations(cards, 2)
        if deck.faces[face_of(a)].side == deck.faces[face_of(b)].side
        and (np.abs(cards[a][area] - cards[b][area]) > 60).sum() < least
    ]


CORNER, SLIVER, BODY = np.s_[:40, :26], np.s_[:40, :14], np.s_[:70, 26:]
INVENTED = [
    face("bomba", "invierte, todos 3, castiga 2"),
    face("bombas", "rota"),
    face("bola", "nada"),
    face("B", "salta 3"),
    face("camaleón", "elige"),
    face("WWWWWWWWWWWW", "invierte, mezcla, todos 99, castiga 99"),
    face("炸弹", "repite"),
    face("rey", "nada"),
    face(5, "elige, descarta, todos 2, salta 3"),
    *map(face, (8, 66, 99)),
]


@pytest.mark.parametrize("style", STYLES)
def test_the_corner_tells_every_shipped_card_apart_without_colour(style):
    for entry in SHIPPED.entries:
        deck = replace(entry.deck, colors=[replace(c, rgb=GREY) for c in entry.deck.colors])
        assert alike(deck, drawn(deck, style, entry.look.suits), CORNER) == []


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("suits", [{}, {0: "espadas", 1: "bastos"}], ids=["plain", "suits"])
def test_the_corner_tells_any_face_apart_coloured_or_wild(style, suits):
    deck = deck_of([*built_in_faces(), *INVENTED, face(10), face("sota", "elige")])
    assert alike(deck, drawn(deck, style, suits), CORNER) == []


@pytest.mark.parametrize("style", STYLES)
def test_invented_cards_differ_in_the_narrowest_sliver(style):
    deck = deck_of(INVENTED[:8])
    cards = {card: grey for card, grey in drawn(deck, style).items() if color_of(card) == 0}
    assert alike(deck, cards, SLIVER, 6) == []


@pytest.mark.parametrize("name", ["bomba", 7])
def test_every_step_and_its_number_show(name):
    pictures = []
    steps = [(step, 1) for step in Step if WRITTEN_STEPS >> step & 1]
    for step, amount in (*steps, (Step.SKIP, 2), (Step.AIM, 2), (Step.PENALTY, 2)):
        made = face(name)
        add_step(made, step, amount)
        pictures.append(drawn(deck_of([made]))[make_card(0, 0)][BODY])
    assert min((np.abs(a - b) > 60).sum() for a, b in itertools.combinations(pictures, 2)) >= 20


@pytest.mark.parametrize("style", STYLES)
def test_the_light_side_is_lighter_than_the_dark_at_a_third_of_the_size(style):
    faces = [each for side in (0, 1) for each in (*built_in_faces(side), face(8, side=side))]
    deck = deck_of(faces, (0x0956BF, 0xF2C500))
    levels = [[], []]
    for card, grey in drawn(deck, style, size=(21, 32)).items():
        levels[deck.faces[face_of(card)].side].append(grey.mean())
    assert min(levels[0]) > max(levels[1]) + 15


@pytest.mark.parametrize("style", STYLES)
def test_wilds_need_no_colours(style):
    faces = [replace(each, copies=0) for each in built_in_faces() if each.wild_copies]
    deck = deck_of([each for each in faces if each.kind not in (Kind.ROULETTE, Kind.SEARCH)], ())
    cards = drawn(deck, style)
    assert {color_of(card) for card in cards} == {WILD}
    assert alike(deck, cards, CORNER) == []


def test_each_spanish_card_has_its_own_painting():
    deck = deck_of([*map(face, range(1, 13))], [GREY] * 4)
    cards = drawn(deck, suits=dict(enumerate(SUITS)))
    assert alike(deck, cards, np.s_[6:90, 24:58], 40) == []


def test_a_suit_is_asked_for_by_name_and_reaches_the_screens(tmp_path):
    collection = read_decks(tmp_path, heir('<color nombre="rojo" simbolo="Copas"/>'))
    library = opened(bake_pack(collection))
    shown = []
    for index in (0, 1):
        assert load_deck(library, index)
        sprite = Sprite.SYMBOL + library.deck.colors[0].symbol
        shown.append(np.asarray(decode_picture(find_sprite(library, sprite)), float)[..., 3])
    sharp = np.asarray(Studio(collection).sprite(library, sprite, 32, 32), float)[..., 3]
    assert np.abs(shown[1] - sharp).mean() < 1
    assert np.abs(shown[1] - shown[0]).mean() > 30


def test_labels_are_broken_between_syllables_and_abbreviated_apart():
    assert label_lines("camaleón") == ["CAMALEÓN"]
    assert label_lines("terremoto") == ["TERRE", "MOTO"]
    assert label_lines("xxxxxxxxxxxx") == ["XXXXXX", "XXXXXX"]
    assert monograms(["rayo", "bomba", "bola", "bo"]) == {
        "rayo": ("Ra",),
        "bomba": ("B", "O"),
        "bola": ("B", "L"),
        "bo": ("B", "2"),
    }
