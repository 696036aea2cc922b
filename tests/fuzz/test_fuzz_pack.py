"""The C pack reader on mutated packs."""

import struct
from unittest import mock

from fuzz.fuzzing import HERE, Target, fuzz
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
)
from savage.bake.writer import write_pack
from savage.base.bytes import Reader
from savage.engine.cards import Deck
from savage.formats.pack_deck import read_deck


def without_checksums(pack):
    directory = opened(write_pack(tiny_contents(baked(tiny_deck()))), Card(pack)).directory
    blocks = [directory.own, directory.font, *directory.decks]
    for block in directory.decks:
        reader = Reader(pack[block.offset :][: block.size])
        art = read_deck(reader, directory.version, Deck())
        blocks += [art.font, *art.pictures]
    for block in blocks:
        pack = pack.replace(struct.pack(">3I", *block), struct.pack(">3I", *block[:2], 0))
    return pack[:28] + bytes(4) + pack[32:]


def seeds():
    plain = baked(tiny_deck())
    fancy = baked(tiny_deck("€ 𝄞", "savage"), tiny_font(".…"))
    first = without_checksums(fixture(1, "unosavage.pak"))
    with mock.patch("savage.bake.writer.checksum", return_value=0):
        return {
            "version-1": first,
            "builtin": write_pack(tiny_contents(plain)),
            "two-decks": write_pack(tiny_contents(fancy, plain, screens=False)),
            "invented": write_pack(tiny_contents(*map(baked, invented_decks()), screens=False)),
            "two-pictures": write_pack(tiny_contents(baked(tiny_deck(), shades=2), screens=False)),
        }


TARGET = Target(
    sources=[*HERE.glob("pack_*.c"), *library_sources(checksum=False)],
    seeds=seeds,
    max_bytes=60000,
)


def test_mutated_packs_are_refused_or_safe_to_play(tmp_path):
    outcome = fuzz(TARGET, tmp_path, runs=5000)
    assert outcome.runs == 5000
    assert {
        "read_deck_v1",
        "find_rules",
        "read_typeface",
        "read_screen_assets",
        "apply_move",
    } <= outcome.reached
