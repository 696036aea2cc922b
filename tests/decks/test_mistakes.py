"""Each mistake is reported once, on its line, with its cause and what may have been meant."""

import re
import tracemalloc

import pytest

from deck_files import HEAD, heir, mistakes_in, read_decks, write_decks
from savage.decks import DeckFileError, read_collection
from savage.decks.messages import MESSAGES
from savage.decks.report import MOST_NOTES
from savage.resources import ROOT

ELEVEN_COLORS = "".join(f'<color nombre="c{n}" valor="#123"/>' for n in range(11))
X = '<carta cara="x" efecto='
BACK = '<reverso><comodin cara="color" copias="{}"/></reverso>'
MISTAKES = [
    (heir(attributes='cadena="si"'), 'no attribute "cadena". Did you mean "cadenas"?'),
    (heir(attributes='combos="yes"'), 'Did you mean "si"?'),
    (heir(attributes='combos="quizá"'), "It can be: si, no."),
    (heir(attributes='reglas="avansadas"'), 'Did you mean "avanzadas"?'),
    (heir(attributes='estilo="neom"'), 'Did you mean "neon"?'),
    (heir(attributes='mano="0"'), 'from 1 to 499, not "0"'),
    (heir(attributes='puntos="1.000"'), 'not "1.000"'),
    (heir(attributes=f'puntos="{"9" * 5000}"'), "whole number"),
    (heir(attributes='mano="5" Mano="6"'), '"mano" is given twice'),
    (heir(attributes='mano="5" mano="6"'), '"mano" is given twice'),
    (heir(attributes='limite="7"'), '"limite" (7) must be above "mano" (7)'),
    (heir(attributes='mano="2" limite="4"'), "at least 5"),
    (heir(attributes='mano="24"'), "cannot be dealt: it has 48 cards"),
    (heir('<carta cara="0-9" copias="0"/>', 'mano="2" final="numero"'), "nobody could win"),
    (heir('<carta cara="revresa"/>'), 'Did you mean "reversa"?'),
    (heir('<carta cara="toma 3"/>'), 'Did you mean "+3"?'),
    (heir('<carta cara="100"/>'), "from 0 to 99"),
    (heir('<carta cara="xyz"/>'), "It can be: 0-99, salto, salto-todos, reversa, +N, reversa+N, "),
    (heir('<comodin cara="desafo+50"/>'), 'Did you mean "desafio+50"?'),
    (heir('<comodin cara="todos"/>'), 'Did you mean "todos+N"?'),
    (heir('<carta cara="ruleta"/>'), "Did you mean <comodin>?"),
    (heir('<comodin cara="7"/>'), "Did you mean <carta>?"),
    (heir('<carta cara="+0"/>'), "from 1 to 99"),
    (heir('<comodin cara="todos+100"/>'), "from 1 to 99"),
    (heir('<comodin cara="desafio+10000"/>'), "from 1 to 9999"),
    (heir('<comodin cara="desafio+5" defensa="salto"/>'), 'not "salto"'),
    (heir('<comodin cara="+6" defensa="+2"/>'), "Only a desafio+N"),
    (heir('<carta cara="1" copias="-1"/>'), "from 0 to 1000"),
    (heir('<carta copias="1"/>'), '<carta> needs "cara"'),
    (heir('<carta face="1"/>'), 'Did you mean "cara"?'),
    (heir('<carta cara="7"/><carta cara="1-9"/>'), '"1-9" is repeated'),
    (heir('<cartas cara="7"/>'), 'Did you mean "carta"?'),
    (heir('<carta cara="7"><carta cara="8"/></carta>'), "cannot go inside <carta>"),
    (heir('carta cara="7"/>'), "does not belong here"),
    (heir('<color nombre="oro"/>'), '<color> needs "valor"'),
    (heir('<color nombre="oro" valor="dorado"/>'), "written like #d72600"),
    (heir('<color nombre="a:b" valor="#123"/>'), 'cannot be called "a:b"'),
    (heir('<color nombre="Comodín" valor="#123"/>'), "cannot be called"),
    (heir('<color nombre="oro" valor="#123"/>' * 2), '"oro" is repeated'),
    (heir('<color nombre="rojo" copias="0"/>'), 'at least 2 colours, and "Mía" has 1'),
    (heir(ELEVEN_COLORS), '"Mía" has 13'),
    (heir('<comodin cara="color" copias="953"/>'), "1001 cards; the limit is 1000"),
    (heir("".join(f'<comodin cara="+{n}"/>' for n in range(1, 40))), "49 different faces"),
    ('<baraja nombre="BASE " base="Base"/>', "repeated: line 2 already uses it"),
    ('<baraja base="Base"/>', '<baraja> needs "nombre"'),
    (f'<baraja nombre="{"ñ" * 32}" base="Base"/>', "too long"),
    ('<baraja nombre="A" base="Bsae"/>', 'no deck called "Bsae". Did you mean "Base"?'),
    ('<baraja nombre="A" bas="Base"/>', 'Did you mean "base"?'),
    ('<baraja nombre="A" base="A"/>', "A → A"),
    ('<baraja nombre="A" base="B"/><baraja nombre="B" base="A"/>', "B → A → B"),
    ('<carta cara="7"/>', "<carta> cannot go inside <barajas>"),
    ('<baraja nombre="A" base="Base">\n\n', "<baraja> is never closed"),
    (heir('<carta cara="7">\n\n'), "<carta> is never closed"),
    ('<baraja nombre="A" base="Base"/></baraja>', "</baraja> closes nothing"),
    ('<baraja nombre="A" base="Base"></barja>', "write </baraja>"),
    (heir(attributes="mano=5"), "between two quotes"),
    ('<baraja nombre="A base="Base"/>', "between two quotes"),
    ('<baraja nombre="A" base="Base/>\n\n', "between two quotes"),
    ('<baraja nombre="A" base="Base"\n\n', 'lacks its closing ">"'),
    ("<!-- no end\n\n", 'has no "-->"'),
    ('<baraja nombre="&aacute;" base="Base"/>', "are not expanded"),
    ('</barajas><baraja nombre="A"/>', "after </barajas>"),
    (heir('<carta cara="bomba"/>'), 'give it an "efecto"'),
    (heir('<carta cara="bomba" efetco="rota"/>'), 'Did you mean "efecto"?'),
    (heir('<carta cara="bomba" efecto=" "/>'), 'write "nada"'),
    (heir('<carta cara="la bomba" efecto="rota"/>'), "up to 12 letters and digits"),
    (heir('<carta cara="requetebombazo" efecto="rota"/>'), "up to 12 letters and digits"),
    (heir('<carta cara="salto" efecto="rota"/>'), '"salto" has its own effect'),
    (heir(f'{X}"rota"/><comodin cara="X" efecto="mezcla"/>'), 'another "efecto" on line 8'),
    (heir(f'{X}"roba 2"/>'), 'no step "roba". Did you mean "castiga"?'),
    (heir(f'{X}"+2"/>'), 'as in "castiga 2"'),
    (heir(f'{X}"salta"/>'), 'from 1 to 99, as in "salta 2"'),
    (heir(f'{X}"castiga 100"/>'), "from 1 to 99"),
    (heir(f'{X}"castiga 0"/>'), "from 1 to 99"),
    (heir(f'{X}"castiga -2"/>'), "from 1 to 99"),
    (heir(f'{X}"castiga 2.5"/>'), "from 1 to 99"),
    (heir(f'{X}"rota 2"/>'), '"rota" takes no number'),
    (heir(f'{X}"salta 1, salta 2"/>'), '"salta" is given twice'),
    (heir(f'{X}"elige, rota, invierte, salta 1, todos 1"/>'), "at most 4 steps"),
    (heir(f'{X}"nada, rota"/>'), "with no other: nada."),
    (heir(f'{X}"apunta 2, elige, rota"/>'), "only one of these steps: rota, apunta."),
    (heir(f'{X}"repite, castiga 1"/>'), '"repite" cannot go with'),
    (heir('<carta cara="1-3" efecto="busca"/>'), '"busca" is only for a <comodin>'),
    (heir('<comodin cara="x" efecto="rota, elige"/>'), '"elige" is only for a <carta>'),
    (heir('<comodin cara="giro"/>'), "Did you mean <carta>?"),
    (heir('<comodin cara="color" retable="si"/>'), '"color" cannot be "retable"'),
    (heir('<comodin cara="+4" retable="quizá"/>'), "It can be: si, no."),
    (heir('<carta cara="7" puntos="1000"/>'), "from 0 to 999"),
    (heir(f'<carta cara="7" ayuda="{"a" * 256}"/>'), "room for 255"),
    (heir('<carta cara="7" colores="rojo asul"/>'), 'Did you mean "azul"?'),
    (heir('<carta cara="7" color="rojo"/>'), 'Did you mean "colores"?'),
    (heir('<carta cara="7" colores="rojo"/><carta cara="7" colores="azul"/>'), 'in one "colores"'),
    (heir('<carta cara="giro"/>'), '"Mía" has no <reverso>'),
    (heir(BACK.format(47)), "48 cards and its <reverso> 47"),
    (heir("<reverso/>"), "48 cards and its <reverso> 0"),
    (heir(BACK.format(48).replace("reverso", "revreso") + '<carta cara="giro"/>'), "no tag"),
    (heir('<reverso><carta cara="1"/></reverso>'), 'the <reverso> of "Mía" has 0'),
    (heir(BACK.format(48) + '<reverso><color nombre="Rojo" valor="#123"/></reverso>'), "both"),
    (heir(BACK.format(48).replace("color", "ruleta")), "has only wilds"),
    (heir("<reverso><reverso/></reverso>" + BACK.format(48)), "cannot go inside <reverso>"),
    (heir("<reverso>"), "<reverso> is never closed"),
    (heir("<reverso/></reverso>"), "</reverso> closes nothing"),
    (heir('<reverso><carta cara="1"></reverso>'), "<carta> is never closed"),
    ('<baraja nombre="A"/>', '"A" has no cards'),
    (heir(attributes=f'grito="{"a" * 49}"'), "room for 48"),
    (heir(attributes='equipos="1"'), "from 2 to 5, or 0"),
    (heir(attributes='equipos="4"'), "8 hands of 7 plus the opening card make 57"),
    (heir(attributes='limite="8" multa="7"'), '"multa" (7) would eliminate'),
]


@pytest.mark.parametrize(("decks", "expected"), MISTAKES, ids=[text for _, text in MISTAKES])
def test_one_mistake(tmp_path, decks, expected):
    [(line, text)] = mistakes_in(write_decks(tmp_path, decks))
    assert expected in text
    assert line == 8


def test_all_mistakes_come_in_one_run_and_heirs_do_not_repeat_them(tmp_path):
    decks = """<baraja nombre="A" base="Base" cobmos="si" limite="6">
          <carta cara="slato"/>
        </baraja>
        <baraja nombre="B" base="A"/>
        <baraja nombre="C" base="Nada"
                dorso="nada.png"
                robo="dos"/>
        <baraja nombre="b" base="Base"/>"""
    assert [line for line, _ in mistakes_in(write_decks(tmp_path, decks))] == [
        *(8, 8, 9, 12, 13, 14, 15)
    ]


def test_every_impossible_card_of_a_deck_comes_in_one_run(tmp_path):
    lines = """<carta cara="slato"/>
        <carta cara="bomba"/>
        <carta cara="giro"/>
        <comodin cara="rayo" puntos="x"
                 efecto="invirte, salta"/>
        <comodin cara="nube" efecto="descarta"/>
        <carta cara="3" colores="verde"/>"""
    decks = heir(lines) + '<baraja nombre="B" base="Mía"><comodin cara="rayo" copias="0"/></baraja>'
    assert [line for line, _ in mistakes_in(write_decks(tmp_path, decks))] == [
        *(8, 9, 10, 11, 12, 12, 13, 14)
    ]


def test_the_fiftieth_deck(tmp_path):
    decks = "\n".join(f'<baraja nombre="D{n}" base="Base"/>' for n in range(2, 60))
    assert mistakes_in(write_decks(tmp_path, decks)) == [
        (56, 'The limit is 49 decks, and "D50" is number 50.')
    ]


@pytest.mark.parametrize(
    ("decks", "expected"),
    [
        (heir('<comodin cara="ruleta" copias="0"/>'), '"ruleta" is not in "Base"'),
        (heir('<color nombre="asul" copias="0"/>'), 'Did you mean "azul"?'),
        (heir('<comodin cara="desafio+5"/>'), "defends against desafio+5"),
        (heir('<comodin cara="desafio+5" defensa="+8"/>'), "defends against desafio+5"),
    ],
)
def test_a_line_that_does_nothing_gets_a_warning(tmp_path, decks, expected):
    [warning] = read_decks(tmp_path, decks).warnings
    assert "barajas.xml:8: warning: " in warning
    assert expected in warning


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (b" \n", "empty"),
        (b"{\\rtf1 <barajas/>}", "plain text"),
        (b"PK\3\4\0\0<", "plain text"),
        (b"<barajas/>", "no <baraja>"),
        (b"<decks/>", "must start with <barajas>"),
        (HEAD.encode(), "<barajas> is never closed"),
    ],
)
def test_a_file_that_is_no_deck_file(tmp_path, source, expected):
    with pytest.raises(DeckFileError, match=expected):
        read_collection(tmp_path / "barajas.xml", source)


def test_notepads_extra_suffix_is_pointed_out(tmp_path):
    (tmp_path / "barajas.xml.txt").touch()
    assert 'Did you mean "barajas.xml.txt"?' in mistakes_in(tmp_path / "barajas.xml")[0][1]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize(
    "doctype",
    [
        '<!DOCTYPE barajas [<!ENTITY e "hidden">]>',
        '<!DOCTYPE barajas [<!ENTITY e SYSTEM "private.txt">]>',
        '<!DOCTYPE barajas SYSTEM "private.txt">',
    ],
)
def test_entities_and_external_references_are_refused(tmp_path, doctype, encoding):
    (tmp_path / "private.txt").write_text("hidden")
    path = tmp_path / "barajas.xml"
    path.write_text(f'{doctype}{HEAD}<baraja nombre="&e;" base="Base"/></barajas>', encoding)
    assert mistakes_in(path) == [(1, MESSAGES["doctype"][1])]


def test_an_include_is_not_followed(tmp_path):
    include = '<i:include xmlns:i="http://www.w3.org/2001/XInclude" href="barajas.xml"/>'
    assert "no tag <include>" in mistakes_in(write_decks(tmp_path, include))[0][1]


def test_a_huge_file_is_refused_unread(tmp_path):
    path = write_decks(tmp_path)
    with path.open("ab") as file:
        file.truncate(100 << 20)
    tracemalloc.start()
    mistakes = mistakes_in(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert mistakes == [(0, "The file is over the 1 MB limit.")]
    assert peak < 4 << 20


@pytest.mark.parametrize(
    "flood",
    [
        "<x/>\n" * 5000,
        "<x/>" * 20_000,
        "<baraja>" * 5000,
        heir(attributes=" ".join(f'a{n}=""' for n in range(20_000))),
        heir('<carta cara="1"/>\n' * 5000),
    ],
    ids=["tags", "more tags", "depth", "attributes", "cards"],
)
def test_a_flood_of_mistakes_is_cut_short(tmp_path, flood):
    assert 0 < len(mistakes_in(write_decks(tmp_path, flood))) <= MOST_NOTES


def test_mistakes_are_in_the_users_language(tmp_path, monkeypatch):
    monkeypatch.setenv("SAVAGE_LANG", "es")
    assert mistakes_in(write_decks(tmp_path, heir('<carta cara="slato"/>'))) == [
        (8, "La cara «slato» no existe. ¿Querías decir «salto»? " + MESSAGES["needs effect"][0])
    ]


def test_every_message_is_used_and_says_the_same_things_in_both_languages():
    modules = (ROOT / "host" / "savage" / "decks").glob("*.py")
    code = "".join(p.read_text(encoding="utf-8") for p in modules if "messages" not in p.name)
    for key, (spanish, english) in MESSAGES.items():
        assert re.search(f"[\"']{key}[\"']", code)
        assert set(re.findall("{.*?}", spanish)) == set(re.findall("{.*?}", english))
