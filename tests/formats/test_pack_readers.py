"""The Python and C readers, on good packs and on damaged ones."""

import random
import subprocess
from dataclasses import astuple, replace
from pathlib import Path
from unittest import mock

import pytest

from pack_samples import (
    Card,
    baked,
    fixture,
    invented_decks,
    library_sources,
    opened,
    tiny_contents,
    tiny_deck,
    tiny_font,
    with_unknown_sections,
)
from savage.bake import bake_pack, writer
from savage.bake.writer import write_pack
from savage.base.checksum import checksum
from savage.decks import read_collection
from savage.engine.cards import Color, Deck, Face, Kind
from savage.engine.notation import face_name
from savage.engine.steps import Step
from savage.formats.ids import Cue, Font
from savage.formats.keys import cards_key
from savage.formats.pack import PACK_CARD_BYTES, PACK_CARDS, PACK_SYMBOL_BYTES, PackStatus, PackTag
from savage.formats.pack_deck import deck_cards
from savage.formats.pack_screens import SCREEN_SPRITES
from savage.formats.sections import put_field
from savage.oracle.native import can_sanitize, compile_program
from savage.ports.media import BACK_SPRITE, FIRST_CARD_SPRITE, find_sound, find_sprite
from savage.ports.platform import FileStatus
from savage.resources import ROOT
from savage.session.library import deck_name, find_glyph, kerning, load_deck

TESTS = Path(__file__).parent.parent
BUILTIN = write_pack(tiny_contents(baked(tiny_deck("De serie"))))
V1, V2 = (fixture(version, "unosavage.pak") for version in (1, 2))
each_version = pytest.mark.parametrize("pack", [V1, V2], ids=["v1", "v2"])


def sprite_facts(library, sprite, with_texels=True):
    texture, *box = find_sprite(library, sprite)
    return [*box, texture.format, texture.width, checksum(texture.data) if with_texels else 0]


def loaded_facts(library):
    deck, letters = library.deck, [ord(letter) for letter in "AV. ñ…一A"]
    facts = [library.status, library.stale, library.deck_count, library.deck_index, deck.name]
    facts += [deck.call, cards_key(deck)]
    facts += [*astuple(deck.rules), *(fact for color in deck.colors for fact in astuple(color))]
    for value in (value for face in deck.faces for value in astuple(face)):
        facts += value if isinstance(value, list) else [value]
    for sprite in (BACK_SPRITE, *(FIRST_CARD_SPRITE + card for card in deck_cards(deck))):
        facts += sprite_facts(library, sprite)
    for font in Font:
        for n, code in enumerate(letters[:-1]):
            glyph = find_glyph(library, font, code)
            facts += [*glyph, kerning(library, font, code, letters[n + 1])]
            facts += sprite_facts(library, glyph.sprite, n == 0)
    return facts


def python_report(builtin, card):
    """What pack_report.c prints, and the status in the end."""
    library = opened(builtin, card)
    facts = [fact for sprite in range(SCREEN_SPRITES + 1) for fact in sprite_facts(library, sprite)]
    for sound in [*(find_sound(library, cue) for cue in Cue), *library.instruments]:
        facts += [sound.rate, sound.takes, checksum(sound.data)]
    for tune in library.tunes:
        facts += [tune.piece, tune.tick_samples, tune.ticks, checksum(tune.notes)]
    facts += loaded_facts(library)
    for index in reversed(range(library.deck_count)):
        facts += [index, deck_name(library, index), load_deck(library, index)]
        facts += loaded_facts(library)
    return "".join(f"{f if isinstance(f, str) else int(f)} " for f in facts), library.status


@pytest.fixture(scope="module")
def program():
    own = [TESTS / "formats" / "pack_report.c", TESTS / "fuzz" / "pack_harness.c"]
    return compile_program([*own, *library_sources()], sanitize=can_sanitize())


@pytest.fixture
def c_reports(program, tmp_path):
    def run(packs, builtin=BUILTIN, decks=None, reads=-1):
        files = {"builtin": builtin, "decks": decks, **{f"{n}.pak": p for n, p in enumerate(packs)}}
        for name, data in files.items():
            if data is not None:
                (tmp_path / name).write_bytes(data)
        command = [program, "builtin", "decks", str(reads), *list(files)[2:]]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, check=False)
        assert done.returncode == 0, done.stderr.decode()
        return done.stdout.decode().split("\n")[:-1]

    return run


@pytest.fixture
def statuses(c_reports):
    """Checks that both readers make the same of each pack, and gives its status."""

    def compare(packs, builtin=BUILTIN, decks=None):
        reports = [python_report(builtin, Card(pack, decks)) for pack in packs]
        for line, (report, _) in zip(c_reports(packs, builtin, decks), reports, strict=True):
            assert line.split() == report.split()
        return [status for _, status in reports]

    return compare


def test_the_default_pack_reads_the_same_built_in_and_beside(statuses):
    pack = bake_pack(read_collection(ROOT / "barajas.xml"))
    assert statuses([None, pack], builtin=pack) == [PackStatus.MISSING, PackStatus.OK]


def test_a_supplied_symbol_reads_the_same(statuses):
    def pack(size):
        return write_pack(tiny_contents(baked(tiny_deck())._replace(symbols={1: b"s" * size})))

    sound, short = pack(PACK_SYMBOL_BYTES), pack(32)
    assert statuses([None], builtin=sound) == [PackStatus.MISSING]
    assert statuses([sound, short]) == [PackStatus.OK, PackStatus.CORRUPT]


@each_version
def test_a_released_pack_opens_whole(statuses, pack):
    assert statuses([pack]) == [PackStatus.OK]
    library = opened(BUILTIN, Card(pack, b"<barajas/>"))
    assert (library.deck, library.stale) == (tiny_deck("Mínima"), False)
    assert kerning(library, Font.HUGE, ord("A"), ord("V")) < 0
    assert bytes(find_sprite(library, FIRST_CARD_SPRITE).texture.data[:4]) == b"\0\1\0\1"
    assert load_deck(library, 1)
    second = tiny_deck("Señorial €", "savage")
    assert library.deck == replace(second, rules=replace(second.rules, points=500, combos=True))
    question = find_glyph(library, Font.BODY, ord("?"))
    assert find_glyph(library, Font.BODY, ord("ñ")) != question
    assert find_glyph(library, Font.BODY, ord("z")) == question


def test_a_version_2_pack_holds_invented_cards_and_the_pictures_of_both_sides():
    library = opened(BUILTIN, Card(V2))
    assert (library.deck_count, opened(BUILTIN, Card(V1)).deck_count) == (5, 2)
    for index, deck in enumerate(invented_decks(), 2):
        assert load_deck(library, index)
        assert library.deck == deck
        pictures = (find_sprite(library, FIRST_CARD_SPRITE + card) for card in deck_cards(deck))
        shades = [picture.texture.data[1] for picture in pictures]
        assert shades == [n % 3 for n in range(1, len(shades) + 1)]
    assert load_deck(library, 2) and load_deck(library, 0)
    assert library.deck == tiny_deck("Mínima")


def test_unknown_sections_are_skipped_at_every_depth(statuses):
    decks = (baked(tiny_deck()), baked(tiny_deck("€", "savage"), tiny_font("AV")))
    plain = write_pack(tiny_contents(*decks))
    with with_unknown_sections("savage.bake.writer"):
        contents = tiny_contents(*decks)
        grown = write_pack(contents._replace(screens=contents.screens + b"\xf0\0\0\4tune"))
    assert len(grown) > len(plain)
    assert statuses([grown, None], builtin=grown) == [PackStatus.OK, PackStatus.MISSING]
    assert python_report(grown, Card(grown)) == python_report(plain, Card(plain))


def test_a_missing_field_takes_its_default(statuses):
    def leave_out(buffer, tag, *numbers):
        if tag not in (PackTag.SYMBOL, PackTag.SOURCE, PackTag.SCREENS):
            put_field(buffer, tag, *numbers)

    with mock.patch.object(writer, "put_field", leave_out):
        pack = write_pack(tiny_contents(baked(tiny_deck())))
    assert statuses([pack]) == [PackStatus.OK]
    assert [color.symbol for color in opened(BUILTIN, Card(pack)).deck.colors] == [0, 0]


def test_each_fault_has_its_status_and_leaves_the_built_in_decks(statuses):
    faults = [
        (None, PackStatus.MISSING),
        (b"", PackStatus.CUT_OFF),
        (V1[:31], PackStatus.CUT_OFF),
        (V1[:-1], PackStatus.CUT_OFF),
        (b"PK" + V1[2:], PackStatus.CORRUPT),
        (bytes(len(V1)), PackStatus.CORRUPT),
        (V1[:11] + b"\3" + V1[12:], PackStatus.NEWER),
    ]
    assert statuses([pack for pack, _ in faults]) == [status for _, status in faults]
    assert {opened(BUILTIN, Card(pack)).deck.name for pack, _ in faults} == {"De serie"}


@each_version
def test_a_flipped_bit_is_noticed_unless_it_is_in_padding(statuses, pack):
    chance, copies = random.Random(1), []
    for at in (*range(32), *chance.sample(range(len(pack)), 60), len(pack) - 100):
        copies.append(pack[:at] + bytes([pack[at] ^ 1 << chance.randrange(8)]) + pack[at + 1 :])
    whole = python_report(BUILTIN, Card(pack))
    unnoticed = [p for p, s in zip(copies, statuses(copies), strict=True) if s == PackStatus.OK]
    assert len(unnoticed) < 3
    assert all(python_report(BUILTIN, Card(copy)) == whole for copy in unnoticed)


def test_the_readers_agree_on_wrong_values_under_right_checksums(statuses):
    chance, add = random.Random(2), writer._Shelf.add
    contents = tiny_contents(
        baked(invented_decks()[0]), baked(tiny_deck("€", "savage"), tiny_font("AV")), screens=False
    )

    def spoil(shelf, data):
        if data and len(data) != PACK_CARD_BYTES and chance.random() < 0.3:
            at = (
                chance.randrange(min(len(data), chance.choice((500, 2500))))
                * chance.choice((1, -1))
                % len(data)
            )
            value = chance.choice((0, 1, 2, 13, 49, 0x80, 0xC3, 0xED, 0xFF))
            data = data[:at] + bytes([value]) + data[at + 1 :]
        return add(shelf, data)

    with mock.patch.object(writer._Shelf, "add", spoil):
        found = statuses([write_pack(contents) for _ in range(400)])
    assert min(found.count(PackStatus.OK), found.count(PackStatus.CORRUPT)) > 80


def test_a_deck_that_would_harm_the_engine_is_refused(statuses):
    good = tiny_deck()
    numbers, others = good.faces[:2], good.faces[2:]
    unsafe = [
        replace(good, colors=good.colors[:1]),
        replace(good, colors=[Color("rojo", 0, 12), Color("azul", 0, 1)]),
        replace(good, faces=others, rules=replace(good.rules, hand=1, number_finish=True)),
        replace(good, faces=numbers[::-1] + others),
        replace(good, faces=[Face(Kind.NUMBER, 100, 20)]),
        replace(good, faces=[Face(Kind.NUMBER, 1, 501)]),
        replace(good, faces=[Face(Kind.NUMBER, 1, 20, 1)]),
        replace(good, faces=[*numbers, Face(Kind.ROULETTE, 0, 1)]),
        replace(good, faces=[*numbers, Face(Kind.DRAW, 0, 1)]),
        replace(good, faces=[*numbers, Face(Kind.DUEL, 5, 0, 1, [100])]),
        replace(good, rules=replace(good.rules, hand=15)),
        replace(good, rules=replace(good.rules, limit=7)),
        replace(good, name=""),
        replace(good, name="ñ" * 32),
    ]
    found = statuses([write_pack(tiny_contents(baked(deck))) for deck in (good, *unsafe)])
    assert found == [PackStatus.OK] + [PackStatus.CORRUPT] * len(unsafe)


def test_an_impossible_invention_is_refused(statuses):
    good, _, wilds = invented_decks()

    def changed(name, **changes):
        faces = [replace(f, **changes) if face_name(f) == name else f for f in good.faces]
        return replace(good, faces=faces)

    def steps(*present):
        return [int(step in present) for step in Step]

    unsafe = [
        changed("rey", amounts=steps()),
        changed("rey", amounts=[*steps(Step.NOTHING), 1]),
        changed("rey", amounts=steps(Step.DUEL)),
        changed("rey", amounts=steps(Step.SEARCH)),
        changed("rey", amounts=steps(Step.SWAP, Step.ROTATE)),
        changed("rey", amounts=[100 * n for n in steps(Step.SKIP)]),
        changed("rey", label="el rey"),
        changed("rey", label="ñ" * 13),
        changed("rey", help="a" * 256),
        changed("rey", points=1000),
        changed("rey", colors=1),
        changed("rey", copies=2),
        changed("rey", challenge=1),
        changed("rey", side=2),
        changed("salto2", amounts=steps(Step.REVERSE)),
        replace(good, call="a" * 49),
        replace(good, colors=good.colors[::-1]),
        replace(good, colors=good.colors[:3], faces=[f for f in good.faces if not f.side]),
        replace(good, rules=replace(good.rules, teams=5)),
        replace(wilds, faces=[*wilds.faces, Face(Kind.SEARCH, 0, 0, 1)]),
    ]
    found = statuses([write_pack(tiny_contents(baked(deck))) for deck in (good, wilds, *unsafe)])
    assert found == [PackStatus.OK] * 2 + [PackStatus.CORRUPT] * len(unsafe)


def test_the_deck_with_the_most_pictures_and_the_longest_texts_fits(statuses):
    faces = [Face(Kind.DRAW, n, 1, 1, help="€" * 85) for n in range(1, 49)]
    deck = Deck("Enorme", [Color(f"c{n}", n, n) for n in range(12)], faces)
    assert len(deck_cards(deck)) + 1 == PACK_CARDS
    pack = write_pack(tiny_contents(baked(deck, shades=PACK_CARDS)))
    assert statuses([pack]) == [PackStatus.OK]


@pytest.mark.parametrize(
    ("decks", "stale"),
    [(None, False), (b"<barajas/>", False), (b"<barajaS/>", True), (b"<barajas />", True)],
)
def test_an_edited_deck_file_makes_the_pack_stale(statuses, decks, stale):
    assert statuses([V1], decks=decks) == [PackStatus.OK]
    assert opened(BUILTIN, Card(V1, decks)).stale == stale


def test_a_card_pulled_out_in_play_leaves_the_built_in_decks(c_reports):
    card = Card(V1)
    library = opened(BUILTIN, card)
    deck, generation = library.deck, library.generation
    card.fault = FileStatus.FAILED
    assert not load_deck(library, 1)
    assert (library.status, deck.name) == (PackStatus.UNREADABLE, "De serie")
    assert library.generation != generation
    fallen_back = " ".join(str(f if isinstance(f, str) else int(f)) for f in loaded_facts(library))
    for reads in range(18):
        assert c_reports([V1], reads=reads)[0].endswith(fallen_back + " ")


def test_start_up_reads_only_the_first_deck():
    decks = [baked(tiny_deck(f"Baraja {n}")) for n in range(49)]
    card = Card(write_pack(tiny_contents(*decks)))
    assert opened(BUILTIN, card).deck_count == 49
    assert card.bytes_read < (len(decks[0].pictures) + 2) * PACK_CARD_BYTES
