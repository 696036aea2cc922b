"""The examples in the workshop's pages work. The English guide is followed in test_frozen.py."""

import json
import re

from deck_files import run_savage
from savage.decks.drafts import ATTRIBUTES
from savage.decks.model import STYLES
from savage.engine.notation import PRESETS, rules_to_options
from savage.resources import ROOT
from workshop_guide import examples, follow


def test_the_spanish_guide(tmp_path, monkeypatch):
    def savage(*words):
        result = run_savage(*words)
        return result.exit_code, result.output

    (tmp_path / "taller").mkdir()
    monkeypatch.chdir(tmp_path / "taller")
    monkeypatch.setenv("SAVAGE_LANG", "es")
    for driver in ("SDL_VIDEODRIVER", "SDL_AUDIODRIVER"):
        monkeypatch.setenv(driver, "dummy")
    follow("workshop.es.md", tmp_path / "taller", savage)


def test_the_references_example_gives_its_json(tmp_path):
    shown = dict(reversed(examples("barajas.md")))  # the first of each kind
    (tmp_path / "decks.xml").write_text(shown["xml"], encoding="utf-8")
    printed = json.loads(run_savage("check", tmp_path / "decks.xml", "--json").stdout)
    deck = printed["decks"][0]
    deck |= {"faces": deck["faces"][:1], "rules": dict(list(deck["rules"].items())[:4])}
    assert [deck] == json.loads(shown["json"])["decks"]


def test_the_reference_has_every_word_and_the_true_presets():
    text = (ROOT / "docs" / "barajas.md").read_text(encoding="utf-8")
    for word in (*ATTRIBUTES, *STYLES, *(name for tag in ATTRIBUTES.values() for name in tag)):
        assert f"`{word}`" in text
    presets = [rules_to_options(rules) for rules in PRESETS.values()]
    for name in presets[0]:
        row = re.search(rf"^\| `{name}` \|.*", text, re.M)[0]
        assert row.endswith(" | ".join(str(options[name]) for options in presets) + " |")
