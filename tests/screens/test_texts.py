"""assets/texts.toml and assets/layout.toml."""

import re
import tomllib
from collections import Counter

import pytest

from savage.assets import TEXTS, L, T
from savage.engine.cards import Kind
from savage.engine.events import EventKind
from savage.engine.moves import Refusal, Verb
from savage.formats.ids import Font
from savage.resources import ROOT
from savage.session.library import find_glyph
from savage.ui.ids import HelpTab


@pytest.mark.parametrize("file", ["texts.toml", "layout.toml"])
def test_no_name_is_given_twice(file):
    tables = tomllib.loads((ROOT / "assets" / file).read_text(encoding="utf-8"))
    counts = Counter(key for table in tables.values() for key in table)
    assert [key for key, count in counts.items() if count > 1] == []


def test_both_languages_take_the_same_fillers():
    for spanish, english in TEXTS:
        assert set(re.findall(r"\{.*?\}", spanish)) == set(re.findall(r"\{.*?\}", english)), english
        assert not re.search(r"[{}]", re.sub(r"\{[012]\}", "", spanish + english)), english


@pytest.mark.parametrize(
    ("prefix", "kinds"),
    [
        ("FACE", Kind),
        ("HELP", Kind),
        ("NEWS", EventKind),
        ("REFUSED", Refusal),
        ("HINT", Verb),
        ("TAB", HelpTab),
    ],
)
def test_runs_of_texts_are_in_the_order_of_their_enums(prefix, kinds):
    places = [getattr(T, f"{prefix}_{member.name}") for member in kinds]
    assert places == [places[0] + member for member in kinds]


def test_the_font_has_every_letter(sofa):
    library = sofa.app.library
    unknown = find_glyph(library, Font.BODY, 0x4E2D)
    letters = {letter for pair in TEXTS for text in pair for letter in text} - {"\n"}
    assert {c for c in letters if find_glyph(library, Font.BODY, ord(c)) == unknown} == {"?"}


def test_every_layout_number_is_used():
    sources = (ROOT / "host" / "savage" / "ui").glob("*.py")
    used = {n for p in sources for n in re.findall(r"\bL\.(\w+)", p.read_text(encoding="utf-8"))}
    assert used == set(vars(L))
