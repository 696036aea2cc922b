"""What a correct deck file comes to."""

from dataclasses import replace
from pathlib import Path

import pytest
from lxml import etree

from deck_files import heir, read_decks
from savage.decks import find_deck, read_collection
from savage.engine.cards import WILD, Kind, deck_size
from savage.engine.notation import PRESETS, face_name, parse_card, rules_to_options
from savage.engine.rules import V1_OPTIONS
from savage.errors import UserError
from savage.resources import ROOT

FIXTURE = Path(__file__).parents[1] / "fixtures" / "v1" / "barajas.xml"


def counts(deck):
    colored = {face_name(face): face.copies for face in deck.faces if face.copies}
    return colored, {face_name(face): face.wild_copies for face in deck.faces if face.wild_copies}


def last_deck(folder, decks):
    return read_decks(folder, decks).entries[-1].deck


def test_the_built_in_decks():
    collection = read_collection(ROOT / "barajas.xml")
    classic, advanced, savage = (entry.deck for entry in collection.entries[:3])
    assert [(d.name, deck_size(d), d.rules) for d in (classic, advanced, savage)] == [
        ("Clásica", 108, PRESETS["clasicas"]),
        ("Avanzada", 108, PRESETS["avanzadas"]),
        ("Savage", 336, PRESETS["savage"]),
    ]
    twice = dict.fromkeys([*"123456789", "salto", "reversa", "+2"], 2)
    assert counts(classic) == counts(advanced) == ({"0": 1, **twice}, {"color": 4, "+4": 4})
    actions = {"salto": 4, "reversa": 4, "+2": 3, "+4": 3, "salto-todos": 2}
    assert counts(savage)[0] == dict.fromkeys("0123456789", 2) | actions
    assert counts(savage)[1] == {
        "reversa+4": 8,
        "+6": 6,
        "+10": 4,
        "+12": 4,
        "todos+2": 8,
        "todos+4": 6,
        "ruleta": 8,
        "desafio+126": 2,
        "desafio+1000": 2,
    }
    assert [f.defences for f in savage.faces if f.kind == Kind.DUEL] == [[2, 6, 10], [4, 8, 12]]
    assert [color.symbol for color in savage.colors] == [0, 4, 1, 2, 5, 3, 6, 7]
    assert collection.warnings == []


def test_a_version_1_file_opens_whole():
    collection = read_collection(FIXTURE)
    small, full = collection.entries
    assert [(c.name, c.rgb, c.symbol) for c in small.deck.colors] == [
        ("rojo", 0xD72600, 0),
        ("oro viejo", 0xCC9900, 1),
        ("azul", 0x0956BF, 3),
    ]
    assert (deck_size(small.deck), deck_size(full.deck)) == (3 * 23 + 7, 2 * 23 + 6)
    assert small.deck.rules == PRESETS["avanzadas"]
    assert full.deck.faces[-1].defences == [3, 8]
    assert list(rules_to_options(full.deck.rules).values())[:V1_OPTIONS] == [
        *(4, "hasta-jugar", "no", 12, "si", "no", "no", "no", "no", "no", "si", 300)
    ]
    art = FIXTURE.parent / "arte"
    assert full.look.pictures == {parse_card(full.deck, "rojo:7"): art / "cartas" / "rojo_7.png"}
    assert (full.look.sheet, full.look.back) == (art / "hoja.png", art / "dorso.png")
    assert (full.look.style, full.look.font.name) == ("neon", "ComicNeue-Bold.ttf")
    assert collection.warnings == []
    assert etree.XMLSchema(file=ROOT / "barajas.xsd").validate(etree.parse(FIXTURE))


def test_a_card_replaces_adds_or_removes_and_leaves_the_base_alone(tmp_path):
    lines = '<carta cara="+2" copias="5"/><comodin cara="+2"/><carta cara="1-9" copias="0"/>'
    base, mine = (entry.deck for entry in read_decks(tmp_path, heir(lines)).entries)
    assert counts(mine) == ({"0": 2, "+2": 5}, {"+2": 1, "+4": 4})
    assert deck_size(base) == 48
    assert parse_card(mine, "*:+2") >> 6 == WILD


def test_a_later_line_amends_a_range(tmp_path):
    deck = last_deck(tmp_path, heir('<carta cara="1-3"/><carta cara="2" copias="7"/>'))
    assert [face.copies for face in deck.faces[:5]] == [2, 1, 7, 1, 2]


def test_a_colour_replaces_adds_or_removes(tmp_path):
    lines = """<color nombre="oro" valor="FC0"/><color nombre="AZUL" valor="#000080"/>
        <color nombre="rojo" copias="0"/><color nombre="Amarillo" valor="#ffff00"/>"""
    assert [(c.name, c.rgb, c.symbol) for c in last_deck(tmp_path, heir(lines)).colors] == [
        ("azul", 0x000080, 3),
        ("oro", 0xFFCC00, 0),
        ("amarillo", 0xFFFF00, 1),
    ]


def test_reglas_resets_the_options_before_the_decks_own(tmp_path):
    decks = """<baraja nombre="C" base="b" cortar="si" reglas="savage"/>
        <baraja nombre="B" base="A" puntos="200"/>
        <baraja nombre="A" base="Base" mano="5" combos="si"/>"""
    _, c, b, _ = (entry.deck.rules for entry in read_decks(tmp_path, decks).entries)
    assert b == replace(PRESETS["clasicas"], hand=5, combos=True, points=200)
    assert c == replace(PRESETS["savage"], cut_in=True)


def test_a_duel_keeps_its_defence_unless_given_another(tmp_path):
    decks = (
        heir('<comodin cara="desafio+9" defensa="+4, +2"/><comodin cara="desafio+126"/>')
        + '<baraja nombre="B" base="Mía"><comodin cara="desafio+9" copias="3"/>'
        + '<comodin cara="desafio+126" defensa="+4"/></baraja>'
    )
    _, mine, other = (entry.deck.faces[-2:] for entry in read_decks(tmp_path, decks).entries)
    assert [face.defences for face in mine] == [[2, 4], [2, 6, 10]]
    assert [face.defences for face in other] == [[2, 4], [4]]


def test_everything_may_stand_at_its_limit(tmp_path):
    colors = "".join(f'<color nombre="c{n}" valor="#123456"/>' for n in range(10))
    wilds = "".join(f'<comodin cara="+{n}"/>' for n in range(65, 100))
    largest = heir(f'{colors}{wilds}<comodin cara="desafio+9999" copias="697"/>', 'mano="499"')
    chain = "".join(f'<baraja nombre="{n}" base="{n + 1}"/>' for n in range(46))
    last = f'<baraja nombre="46" base="Mía"/>{largest}'
    entries = read_decks(tmp_path, chain + last).entries
    deck = entries[1].deck
    assert (len(entries), len(deck.colors), len(deck.faces), deck_size(deck)) == (49, 12, 48, 1000)
    assert sorted(color.symbol for color in deck.colors) == list(range(12))


def test_a_name_stays_text(tmp_path):
    deck = last_deck(tmp_path, '<baraja nombre="&lt;b> &amp; &quot;%s{0}\\" base="Base"/>')
    assert deck.name == '<b> & "%s{0}\\'


def test_a_deck_is_found_however_its_name_is_typed(tmp_path):
    collection = read_decks(tmp_path, heir())
    assert find_deck(collection, " MIA") == 1
    with pytest.raises(UserError, match='Did you mean "Base"'):
        find_deck(collection, "Bases")
