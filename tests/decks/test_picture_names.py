"""Pictures by the names that people give them."""

import json

import pytest

from deck_files import draw_picture, heir, read_decks, run_savage, write_decks
from savage.decks import find_deck, read_collection
from savage.decks.model import BACK
from savage.decks.picture_names import Vocabulary, picture_name
from savage.decks.sheets import cell_name
from savage.formats.pack_deck import deck_cards
from savage.resources import ROOT

SHIPPED = read_collection(ROOT / "barajas.xml")
CLASSIC, _, SAVAGE = (entry.deck for entry in SHIPPED.entries[:3])
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 3"><path d="M0 0h2v3z"/></svg>'


def cards(deck, name):
    found = Vocabulary(deck).cards(name)
    return sorted("back" if card == BACK else cell_name(deck, card) for card in found)


@pytest.mark.parametrize(
    ("card", "names"),
    [
        ("rojo:7", "Red_7_Card|7R|r_7|r7|07-ROJAS|siete rojo|RedSeven|UNO red 007@2x|carta roja 7"),
        ("rojo:1", "uno_rojo|uno-red-1|one red"),
        ("azul:2", "2_azul|azules 2|B2|dos de azul"),
        ("azul:+2", "Blue_Draw_Two_Card|D2B|b_draw|azul +2|bluePlus2|roba dos azul|2 más azul|BD"),
        ("azul:salto", "skipB|blue block|Azul-Bloqueo|BS|saltos azules|blueskip"),
        ("rojo:reversa", "r_reverse|RR|reverso rojo|rojo cambio de sentido|Red Reverses"),
        ("*:color", "W|wild|colorchooser|Comodín|cambio de color|change-color black|wild_card"),
        ("*:+4", "D4W|draw_four|wild4|Wild Draw 4|+4|más cuatro|buy-4 black|wild_draw"),
        ("back", "reverso|card-back|Dorso|back_side"),
    ],
)
def test_the_classic_deck(card, names):
    assert {name: cards(CLASSIC, name) for name in names.split("|")} == {
        name: [card] for name in names.split("|")
    }


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        ("Wild_Draw_10_Card", ["*:+10"]),
        ("Red_Skip_Everyone_Card", ["rojo:salto-todos"]),
        ("Wild Reverse Draw 4", ["*:reversa+4"]),
        ("Wild Color Roulette", ["*:ruleta"]),
        ("everyone draws 2", ["*:todos+2"]),
        ("purple_draw4", ["morado:+4"]),
        ("duelo 1000", ["*:desafio+1000"]),
        ("a_7", ["amarillo:7", "azul:7"]),
        ("p7", ["morado:7", "rosa:7"]),
        ("blue draw", ["azul:+2", "azul:+4"]),
        *((name, []) for name in ("7", "red", "draw", "red 17", "red 1 7", "Red Discard All", "")),
    ],
)
def test_a_name_is_every_card_that_it_could_be(name, meant):
    assert cards(SAVAGE, name) == meant


def pictures_of(folder, *names, attributes='imagenes="arte"', more=""):
    for name in names:
        if name.endswith(".svg"):
            draw_picture(folder / "arte" / f"{name}.png").unlink()
            (folder / "arte" / name).write_text(SVG)
        else:
            draw_picture(folder / "arte" / name)
    result = run_savage("check", write_decks(folder, heir(attributes=attributes) + more), "--json")
    assert result.exit_code == 0
    warnings = [line.partition("warning: ")[2] for line in result.stderr.splitlines()]
    return json.loads(result.stdout)["decks"][1]["pictures"], warnings


def test_folders_are_part_of_the_name(tmp_path):
    names = {
        "rojo:7": "7/red.svg",
        "rojo:+2": "buy-2/red.svg",
        "azul:1": "azul/azul_1.png",
        "azul:2": "Nueva carpeta/Azules/02.png",
        "azul:3": "svg/b_3.svg",
        "azul:4": "azul_4 (1).png",
        "*:+4": "buy-4/black.svg",
    }
    found, warnings = pictures_of(tmp_path, *names.values())
    assert (found, warnings) == ({card: f"arte/{name}" for card, name in names.items()}, [])


def test_a_word_that_all_the_names_have_is_passed_over(tmp_path):
    found, _ = pictures_of(tmp_path, "dragón-rojo-+2.png", "dragón-azul-+2.png")
    assert list(found) == ["rojo:+2", "azul:+2"]


def test_a_name_that_could_be_two_cards_is_reported(tmp_path):
    more = '<baraja nombre="B" base="Mía"><color nombre="amarillo" valor="#ff0"/></baraja>'
    found, _ = pictures_of(tmp_path, "a_7.png", more=more)
    assert list(found) == ["azul:7"]
    collection = read_decks(tmp_path, heir() + more.replace(">", ' imagenes="arte">', 1))
    assert collection.entries[2].look.pictures == {}
    assert "more than one card (azul_7, amarillo_7)" in collection.warnings[0]


def test_a_folder_that_version_1_accepted_keeps_its_pictures(tmp_path):
    (tmp_path / "arte").mkdir()
    (tmp_path / "arte" / "blue_1.png").write_text("damaged")
    spares = ("7R.png", "rojo_7.svg", "old/rojo_7.png", "old/r7.png", "otra/azul_2.png")
    more = '<baraja nombre="B" base="Base" imagenes="arte/otra"/>'
    found, warnings = pictures_of(
        tmp_path, "rojo_7.png", "monstruos/rojo_1.png", *spares, more=more
    )
    assert found == {"rojo:7": "arte/rojo_7.png"}
    assert len(warnings) == 3 and "damaged" in warnings[2]


def test_the_folders_back_is_used_unless_one_is_named(tmp_path):
    back = draw_picture(tmp_path / "arte" / "card-back.png")
    more = '<baraja nombre="B" base="Mía" dorso=""/>'
    entries = read_decks(tmp_path, heir(attributes='imagenes="arte"') + more).entries
    assert [entry.look.back for entry in entries] == [None, back, None]


def test_check_says_which_cards_have_no_picture(tmp_path):
    for number in range(10):
        draw_picture(tmp_path / "arte" / f"{number}r.png")
    listing = run_savage("check", write_decks(tmp_path, heir(attributes='imagenes="arte"'))).stdout
    assert "pictures: 10 of 23" in listing
    assert "with no picture: rojo:+2 azul:0" in listing and listing.count("with no") == 1


@pytest.mark.parametrize(
    ("deck", "told"),
    [
        ('<baraja nombre="Привет" base="Base"/>', "will show as '?'"),
        ('<baraja nombre="שלום" base="Base"/>', "left to right"),
        (heir('<color nombre="#1" valor="#123"/>'), "the number of a colour"),
        (
            '<baraja nombre="Z" puntos="500"><color nombre="a" valor="#123"/>'
            '<color nombre="b" valor="#456"/><carta cara="0" copias="9"/></baraja>',
            "would never end",
        ),
    ],
)
def test_check_warns_of_what_would_go_wrong_later(tmp_path, deck, told):
    result = run_savage("check", write_decks(tmp_path, deck))
    assert (result.exit_code, told in result.stderr) == (0, True)


@pytest.mark.parametrize(
    ("deck", "card", "names"),
    [
        ("Sin piedad", "rojo:descarte", "Red_Discard_All|descarte rojo"),
        ("Oficial", "*:trueque", "wild_swap_hands|intercambio de manos"),
        ("Oficial", "*:mezcla", "Wild Shuffle Hands|mezcla"),
        ("Todo comodín", "*:salto2", "wild_skip_two|salto doble|salto2"),
        ("Todo comodín", "*:salto", "wild_skip|salto"),
        ("Todo comodín", "*:apunta+2", "wild_targeted_draw_2|comodín diana"),
        ("Dos caras", "rojo:giro", "giro_rojo|red flip|light_red_flip"),
        ("Dos caras", "rosa:5", "pink 5|dark_pink_5"),
        ("Dos caras", "*:color", "wild|wild_light|comodín claro"),
        ("Dos caras", "oscuro*:color", "wild_dark|comodín oscuro"),
        ("Dos caras", "oscuro*:busca", "wild_draw_color|busca|dark wild draw colour"),
        ("Pumba", "oros:1", "as_de_oros|01-oros|ace of coins"),
        ("Pumba", "copas:rey", "12-copas|king_of_cups|Rey de Copas"),
        ("Pumba", "bastos:caballo", "bastos_11|caballo de bastos"),
    ],
)
def test_the_newer_decks(deck, card, names):
    deck = SHIPPED.entries[find_deck(SHIPPED, deck)].deck
    assert {name: cards(deck, name) for name in names.split("|")} == {
        name: [card] for name in names.split("|")
    }


def test_no_two_cards_of_a_deck_share_a_name():
    for deck in (entry.deck for entry in SHIPPED.entries):
        for naming in (picture_name, cell_name):
            assert len({naming(deck, card) for card in deck_cards(deck)}) == len(deck_cards(deck))


def test_an_invented_card_goes_by_its_label(tmp_path):
    lines = '<carta cara="Ñu2" efecto="rota"/><carta cara="stop" efecto="repite"/>'
    deck = read_decks(tmp_path, heir(lines + '<carta cara="salto"/>')).entries[-1].deck
    assert [cards(deck, name) for name in ("nu2-red", "stop azul", "skip azul")] == [
        ["rojo:nu2"],
        ["azul:stop"],
        ["azul:salto"],
    ]
