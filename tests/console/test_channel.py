"""The Homebrew Channel's limits: each check passes what is right and catches what is not."""

import io

import pytest
from lxml import etree
from PIL import Image

from savage.console.channel import dol_faults, icon_faults, meta_faults, meta_xml
from savage.console.dol import Dol, Section, read_dol, write_dol

START = 0x80004000
CODE = b"\x48\0\0\x20_arg".ljust(64, b"\0")


def dol(code=CODE, data=None, entry=START, bss=0):
    return write_dol(Dol(entry, [Section(START, code)], [data] if data else [], 0x80100000, bss))


def test_a_dol_has_the_layout_that_loaders_read():
    content = dol(data=Section(0x80005000, b"d" * 32), bss=0x60)
    words = {at: int.from_bytes(content[at : at + 4]) for at in range(0, 0x100, 4)}
    assert {at: word for at, word in words.items() if word} == {
        0x00: 0x100,
        0x1C: 0x140,
        0x48: START,
        0x64: 0x80005000,
        0x90: 64,
        0xAC: 32,
        0xD8: 0x80100000,
        0xDC: 0x60,
        0xE0: START,
    }
    assert write_dol(read_dol(content)) == content
    assert list(dol_faults(content)) == []


@pytest.mark.parametrize(
    ("make", "fault"),
    [
        (lambda: dol()[:100], "shorter"),
        (lambda: dol()[:-1], "outside the file"),
        (lambda: dol() + bytes(20_105_216), "the most is"),
        (lambda: dol(data=Section(0x800033E0, bytes(32))), "not within"),
        (lambda: dol(data=Section(0x8132FBE0, bytes(64))), "not within"),
        (lambda: dol(data=Section(0x80005000, bytes(33))), "not aligned"),
        (lambda: dol(data=Section(START + 32, bytes(32))), "overlaps"),
        (lambda: dol(bss=24 << 20), "MEM1"),
        (lambda: dol(entry=START + 64), "entry point"),
        (lambda: dol(bytes(64)), "arguments"),
        (lambda: dol(CODE[:32] + b"\x41" * 32), "rewrite"),
    ],
)
def test_a_bad_dol_is_caught(make, fault):
    (found,) = dol_faults(make())
    assert fault in found


def test_deck_names_stay_text_in_meta_xml():
    name = 'Añil <b>&amp; "]]>'
    content = meta_xml([name])
    assert name in etree.fromstring(content).findtext("long_description")
    assert list(meta_faults(content)) == []


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        (b"Juego", b"Ju\xe9go", "UTF-8"),
        (b"</app>", b"", "XML"),
        (b"name>", b"title>", "no <name>"),
        (b"<coder>", b"<coder>" + "ñ".encode() * 21, "cut"),
        (b"<release_date>", b"<release_date>1", "YYYY"),
    ],
)
def test_a_bad_meta_xml_is_caught(old, new, fault):
    (found,) = meta_faults(meta_xml(["A"]).replace(old, new))
    assert fault in found


@pytest.mark.parametrize(
    ("mode", "size", "kind", "faults"),
    [
        ("RGB", (128, 48), "PNG", 0),
        ("RGBA", (128, 48), "PNG", 0),
        ("RGB", (128, 47), "PNG", 1),
        ("P", (128, 48), "PNG", 1),
        ("RGB", (128, 48), "JPEG", 1),
    ],
)
def test_the_icon_is_checked(mode, size, kind, faults):
    picture = io.BytesIO()
    Image.new(mode, size).save(picture, kind)
    assert len(list(icon_faults(picture.getvalue()))) == faults
