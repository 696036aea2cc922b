import pytest

from engine.games import named_deck
from savage.engine.cards import Face, Kind
from savage.engine.notation import (
    PRESETS,
    NotationError,
    effect_text,
    face_name,
    is_label,
    move_text,
    parse_effect,
    parse_face,
    parse_move,
    preset,
    rules_to_options,
    set_option,
)


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("clasicas", "7 una si 0 no no no no no no si 0"),
        ("avanzadas", "10 una si 0 no si si si si si no 0"),
        ("savage", "7 hasta-jugar no 30 si no no no no no no 0"),
        ("sin-piedad", "7 hasta-jugar no 25 si no si no no no no 0"),
    ],
)
def test_presets(name, values):
    options = rules_to_options(PRESETS[name])
    names = (
        "mano robo robo-libre limite siete-cero combos cadenas bumeran desvio cortar reto puntos"
    )
    assert " ".join(options).startswith(names)
    assert " ".join(str(options[option]) for option in names.split()) == values

    rules = preset("clasicas")
    for option, value in options.items():
        set_option(rules, option, value)
    assert rules == PRESETS[name]


def test_every_kind_of_face_is_read_as_written():
    names = "0 salto salto-todos reversa +99 color reversa+4 todos+2 ruleta desafio+9999"
    names += " descarte trueque mezcla apunta+2 salto2 busca giro"
    faces = [parse_face(name) for name in names.split()]
    assert [face.kind for face in faces] == [kind for kind in Kind if kind != Kind.LABEL]
    assert " ".join(map(face_name, faces)) == names


def test_steps_are_put_in_their_order_however_they_are_written():
    face = Face(Kind.LABEL, label="bomba")
    parse_effect(face, " Castiga  2,invierte , todos 3")
    assert effect_text(face) == "invierte, todos 3, castiga 2"


@pytest.mark.parametrize(
    "text", ["", "salta", "salta 0", "salta 100", "rota 1", "rota, rota", "ruleta"]
)
def test_what_is_no_effect(text):
    with pytest.raises(NotationError):
        parse_effect(Face(), text)


def test_what_is_a_label():
    assert all(map(is_label, ["sota", "Ñandú", "x2", "salto3", "docecaracter"]))
    assert not any(map(is_label, ["", "7", "Salto", "a b", "a+1", "trececaracter"]))


def test_case_and_accents_do_not_matter():
    assert parse_face(" Desafío+126 ").defences == [2, 6, 10]


@pytest.mark.parametrize("text", ["", "100", "+", "+0", "+100", "salto3", "todos+0", "٣", "-1"])
def test_what_is_no_face(text):
    with pytest.raises(NotationError):
        parse_face(text)


@pytest.mark.parametrize(
    "line",
    [
        "0 play rojo:5 azul:5 verde:5",
        "0 play *:+6 color=azul uno",
        "0 play rojo:7 target=2",
        *("1 draw", "1 pass", "1 color verde", "1 challenge", "0 uno", "2 catch"),
    ],
)
def test_moves_are_read_as_written(line):
    deck = named_deck("Savage")
    assert move_text(deck, parse_move(deck, line)) == line
