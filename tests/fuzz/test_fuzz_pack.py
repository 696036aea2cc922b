"""The C pack reader on mutated packs."""

from unittest import mock

from fuzz.fuzzing import HERE, Target, fuzz
from pack_samples import baked, library_sources, tiny_contents, tiny_deck, tiny_font
from savage.bake.writer import write_pack


def seeds():
    plain = baked(tiny_deck())
    fancy = baked(tiny_deck("€ 𝄞", "savage"), tiny_font(".…"))
    with mock.patch("savage.bake.writer.checksum", return_value=0):
        return {
            "builtin": write_pack(tiny_contents(plain)),
            "two-decks": write_pack(tiny_contents(fancy, plain, screens=False)),
            "two-pictures": write_pack(tiny_contents(baked(tiny_deck(), shades=2), screens=False)),
        }


TARGET = Target(
    sources=[*HERE.glob("pack_*.c"), *library_sources(checksum=False)],
    seeds=seeds,
    max_bytes=40000,
)


def test_mutated_packs_are_refused_or_safe_to_play(tmp_path):
    outcome = fuzz(TARGET, tmp_path, runs=5000)
    assert outcome.runs == 5000
    assert {"read_deck", "read_typeface", "read_screen_assets", "apply_move"} <= outcome.reached
