"""Labels, steps and two sides: what they come to, and how they are inherited."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree

from deck_files import HEAD, SHIPPED, draw_picture, heir, mistakes_in, read_decks, write_decks
from savage.decks import DeckFileError, read_collection
from savage.decks.writing import card_tags, deck_text
from savage.engine.cards import deck_size
from savage.engine.deal import can_deal
from savage.engine.flaws import deck_flaw
from savage.engine.notation import PRESETS, SPELLINGS, parse_card, rules_to_options
from savage.engine.steps import STEP_SPELLINGS
from savage.formats.keys import cards_key
from savage.formats.pack_deck import least_seats
from savage.resources import ROOT

FIXTURE = ROOT / "tests" / "fixtures" / "v2" / "barajas.xml"


def cards(deck, side=0):
    """Each line's attributes in a row, by its face; a wild's has a `*`."""
    return {
        "*" * (name == "comodin") + given.pop("cara"): " | ".join(map(str, given.values()))
        for name, given in card_tags(deck, side)
    }


def twice(*faces):
    return dict.fromkeys(faces, "2")


def decks_of(path, source=None):
    collection = read_collection(path, source)
    return [entry.deck for entry in collection.entries]


def last_deck(folder, decks):
    return read_decks(folder, decks).entries[-1].deck


def test_the_five_later_decks_that_ship():
    decks = decks_of(ROOT / "barajas.xml")
    classic, _, savage, merciless, official, flip, wild, pumba = decks
    assert [deck.name for deck in decks] == SHIPPED
    assert list(map(deck_size, decks[3:])) == [168, 110, 112, 112, 40]
    assert merciless.colors == official.colors == flip.colors[:4] == classic.colors
    assert cards(merciless) == {
        **twice(*"0123456789", "+4", "salto-todos"),
        **dict.fromkeys(("+2", "salto", "reversa", "descarte"), "3"),
        "*reversa+4": "8",
        "*ruleta": "8",
        "*+6": "4",
        "*+10": "4",
    }
    assert merciless.rules == replace(savage.rules, limit=25, chains=True, stacking=2, bounty=250)
    assert cards(official) == cards(classic) | {"*trueque": "1 | 40", "*mezcla": "1 | 40"}
    assert official.rules == flip.rules == replace(classic.rules, official_start=True)
    both = twice(*"123456789", "reversa", "giro") | {"*color": "4 | 40"}
    assert cards(flip) == both | {"salto": "2", "+1": "2 | 10", "*+2": "4 | si"}
    assert cards(flip, 1) == both | {"+5": "2", "salto-todos": "2 | 30", "*busca": "4 | 60 | si"}
    assert (wild.colors, wild.rules) == ([], replace(classic.rules, challenge=False))
    assert cards(wild) == {
        "*color": "54 | 20",
        "*reversa": "14",
        "*salto": "14",
        "*salto2": "6",
        "*+2": "10",
        "*+4": "6",
        "*apunta+2": "4",
        "*trueque": "4",
    }
    assert cards(pumba) == {
        **dict.fromkeys("3456", "1"),
        "1": "1 | repite",
        "2": "1 | castiga 2 | 10",
        "7": "1 | invierte",
        "sota": "1 | elige | 10",
        "caballo": "1 | salta 1 | 9",
        "rey": "1 | nada | 10",
    }
    assert pumba.rules == replace(wild.rules, hand=5, chains=True, stacking=1, lowest_tally=True)


def test_a_version_2_file_opens_whole():
    workshop, amended, wilds = decks_of(FIXTURE)
    kept = {
        **dict.fromkeys(("9", "10", "11", "reversa+2", "descarte", "*salto2"), "1"),
        "99": "2 | oro viejo, azul",
        "dragón": "1 | elige, apunta 3, salta 2 | Quema a quien elijas.",
        "*+4": "1 | 999 | no",
    }
    bomb = "invierte, todos 3, castiga 2"
    own = {"12": "1 | repite | 0", "giro": "1 | 25", "*bomba": f"2 | {bomb}"}
    assert cards(workshop) == kept | own
    assert cards(workshop, 1) == {
        "9": "10",
        "giro": "2",
        "rey": "1 | nada | niebla",
        "*bomba": f"3 | {bomb}",
        "*busca": "2 | si",
        "*trueque": "1",
        "*mezcla": "1",
    }
    assert [color.side for color in workshop.colors] == [0, 0, 0, 1, 1]
    assert list(rules_to_options(workshop.rules).values())[12:] == [
        *("igual", 3, "numero", 100, 2, "menor", "oficial")
    ]
    assert (workshop.call, amended.call) == ("¡Última!", "")
    assert (cards(amended), cards(amended, 1)) == (kept | {"12": "1", "*bomba": "2 | rota"}, {})
    assert [color.name for color in amended.colors] == ["oro viejo", "azul"]
    assert (wilds.colors, cards(wilds)) == ([], {"*color": "5 | 1", "*apunta+2": "3"})
    assert read_collection(FIXTURE).warnings == []
    etree.XMLSchema(file=ROOT / "barajas.xsd").assertValid(etree.parse(FIXTURE))


def test_a_save_knows_the_first_decks_by_the_keys_that_version_1_gave_them():
    assert list(map(cards_key, decks_of(ROOT / "barajas.xml")[:3])) == [
        1723094308,
        1723094308,
        1429318742,
    ]


@pytest.mark.parametrize(
    "effect",
    [
        "Castiga 2;INVIERTE",
        "invierte y castiga +2",
        " invierte castiga2 ",
        "invierte + castiga: 2.",
        "invierte,,castiga\xa0２,",
    ],
)
def test_steps_are_spelled_as_forgivingly_as_the_rest(tmp_path, effect):
    deck = last_deck(tmp_path, heir(f'<comodin cara=" RAYO " Efecto="{effect}" />'))
    assert cards(deck)["*rayo"] == "1 | invierte, castiga 2"


@pytest.mark.parametrize(
    ("lines", "face", "expected"),
    [
        ('<carta cara="7" efecto="trueca"/>', "7", "2 | trueca"),
        ('<carta cara="7"/>', "7", "1"),
        ('<comodin cara="+4" puntos="5"/>', "*+4", "4 | 5"),
        ('<carta cara="7" colores="AZUL"/>', "7", "2 | azul"),
        ('<carta cara="7" colores="azul" copias="0"/>', "7", "2 | rojo"),
        ('<carta cara="7" colores="azul y rojo" copias="0"/>', "7", None),
        ('<carta cara="1-9" efecto="rota"/><carta cara="7" efecto=""/>', "7", "2"),
        ('<comodin cara="año"/><carta cara="Año" efecto="rota"/>', "*año", "1 | rota"),
        ('<carta cara="+4" puntos="1"/>', "*+4", "4"),
    ],
)
def test_a_line_changes_only_what_it_names(tmp_path, lines, face, expected):
    assert cards(last_deck(tmp_path, heir(lines))).get(face) == expected


def test_a_card_follows_its_colours_as_an_heir_changes_them(tmp_path):
    decks = heir('<carta cara="1" colores="rojo"/><carta cara="2" colores="azul"/>')
    decks += """<baraja nombre="B" base="Mía">
        <color nombre="rojo" copias="0"/><color nombre="oro" valor="#fc0"/></baraja>"""
    found = cards(last_deck(tmp_path, decks))
    assert (found.get("1"), found["2"], found["3"]) == (None, "2 | azul", "2")


def with_heir(lines):
    deck = f'<baraja nombre="B" base="Taller">{lines}</baraja></barajas>'
    return FIXTURE.read_bytes().replace(b"</barajas>", deck.encode())


def test_an_heir_amends_the_other_side_and_a_label_changes_on_both(tmp_path):
    lines = """<color nombre="oro" valor="#fc0"/><comodin cara="bomba" efecto="mezcla"/>
        <reverso><carta cara="9" copias="14"/><comodin cara="busca" imagen="a.png"/>
        <comodin cara="bomba" imagen="a.png"/></reverso>"""
    draw_picture(tmp_path / "a.png")
    entry = read_collection(tmp_path / "barajas.xml", with_heir(lines)).entries[-1]
    back = cards(entry.deck, 1)
    assert (deck_size(entry.deck), entry.deck.call) == (40, "¡Última!")
    assert (back["9"], back["rey"], back["*bomba"]) == ("14", "1 | nada | niebla", "3 | mezcla")
    assert set(entry.look.pictures) == {
        parse_card(entry.deck, n, 1) for n in ("*:busca", "*:bomba")
    }


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ('<reverso copias="0"/>', '"B" has no <reverso>'),
        ('<carta cara="9" copias="2"/>', "35 cards and its <reverso> 32"),
        ('<carta cara="dragn"/>', 'Did you mean "dragón"?'),
        ('<reverso><carta cara="9" colores="rojo"/></reverso>', "It can be: noche, niebla."),
        ('<reverso><comodin cara="rey" copias="0" efecto="busca"/></reverso>', "<comodin>"),
        ('<comodin cara="rey" copias="0" efecto="busca"/>', "on the other side"),
    ],
)
def test_an_heir_that_spoils_what_it_inherits(tmp_path, lines, expected):
    (tmp_path / "barajas.xml").write_bytes(with_heir(lines))
    [(line, text)] = mistakes_in(tmp_path / "barajas.xml")
    assert expected in text
    assert line == len(FIXTURE.read_bytes().splitlines())


def test_the_preset_without_mercy(tmp_path):
    path = write_decks(tmp_path, heir(attributes='reglas="Sin Piedad"'))
    assert decks_of(path)[1].rules == PRESETS["sin-piedad"]


def maybe(name, *values):
    return st.sampled_from(["", "", "", *(f' {name}="{value}"' for value in values)])


def joined(*parts):
    return st.tuples(*(st.just(p) if isinstance(p, str) else p for p in parts)).map("".join)


def some(part, most, between=""):
    return st.lists(part, max_size=most).map(between.join)


STEPS = some(st.sampled_from([*STEP_SPELLINGS.values(), "salta 2", "castiga 9"]), 2, ", ")
DETAILS = joined(maybe("copias", 0, 0, 2), maybe("puntos", "", 7), maybe("ayuda", "¿Qué?"))
FACE = st.one_of(
    joined(' cara="', st.sampled_from([*SPELLINGS.values(), "+4", "0-99", "9", "rey"]), '"'),
    joined(' cara="', st.sampled_from(["rey", "bomba", "12", "x"]), '" efecto="', STEPS, '"'),
)
LINE = st.one_of(
    joined("<carta", FACE, DETAILS, maybe("colores", "", "azul", "niebla"), "/>"),
    joined("<comodin", FACE, DETAILS, maybe("retable", "si", "no"), "/>"),
    joined('<color nombre="', st.sampled_from(["rojo", "azul", "niebla"]), '" copias="0"/>'),
)
DECK = joined(
    '<baraja nombre="B"',
    st.sampled_from([f' base="{name}"' for name in ("Taller", "Heredera", "Comodines")]),
    ">",
    some(LINE, 2),
    some(joined("<reverso>", some(LINE, 1), "</reverso>"), 1),
    "</baraja></barajas>",
)


@settings(max_examples=200)
@given(DECK)
def test_what_is_accepted_is_sound_and_can_be_written_again(text):
    try:
        deck = decks_of(FIXTURE, FIXTURE.read_bytes().replace(b"</barajas>", text.encode()))[-1]
    except DeckFileError as error:
        assert error.mistakes
        return
    assert not deck_flaw(deck)
    assert can_deal(deck, deck.rules, least_seats(deck.rules))
    assert decks_of(FIXTURE, f"{HEAD}{deck_text(deck, {})}</barajas>".encode())[-1] == deck
