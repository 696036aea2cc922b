"""The manuals say what the engine does."""

import json
import re

import pytest
from click.testing import CliRunner

from savage.cli import savage
from savage.engine.notation import PRESETS, rules_to_options
from savage.formats.replay_values import deck_json, read_deck
from savage.resources import ROOT

DOCS = ROOT / "docs"


def page(name):
    return (DOCS / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["rules.md", "rules.es.md"])
def test_the_table_of_options_gives_the_presets(name):
    rows = re.findall(r"^\| `(\S+)` \|.*\| (\S+) \| (\S+) \| (\S+) \| (\S+) \|$", page(name), re.M)
    for column, rules in enumerate(PRESETS.values(), 1):
        written = {option: str(value) for option, value in rules_to_options(rules).items()}
        assert {row[0]: row[column] for row in rows} == written


def test_both_languages_have_the_same_rulings_and_pictures():
    english, spanish = page("rules.md").split("\n## "), page("rules.es.md").split("\n## ")
    assert [s.count("**Ruling:**") for s in english] == [s.count("**Criterio:**") for s in spanish]
    drawn = {path.name for path in (DOCS / "cards").glob("*.png")}
    for sections in (english, spanish):
        assert set(re.findall(r"cards/([\w-]+\.png)", "".join(sections))) == drawn


def test_the_examples_of_replays(tmp_path):
    replay, printed, *decks = re.findall(r"```json\n(.*?)```", page("replays.md"), re.DOTALL)
    (tmp_path / "game.json").write_text(replay, encoding="utf-8")
    result = CliRunner().invoke(savage, ["replay", str(tmp_path / "game.json"), "--json"])
    assert result.stdout == printed
    for deck in map(json.loads, decks):
        assert deck_json(read_deck(deck)) == deck
