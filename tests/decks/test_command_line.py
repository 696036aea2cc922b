"""`savage check`, and what every command shares."""

import json
import os
import subprocess
import sys

import pytest

from deck_files import SHIPPED, heir, run_savage, write_decks
from savage.commands import COMMANDS
from savage.language import user_language
from savage.resources import ROOT


def names(result):
    assert result.exit_code == 0, result.output
    return [deck["name"] for deck in json.loads(result.stdout)["decks"]]


def test_check_prints_json_alone_on_stdout(tmp_path):
    path = write_decks(tmp_path, heir('<comodin cara="ruleta" copias="0"/>', 'mano="5"'))
    result = run_savage("check", path, "--json")
    deck = json.loads(result.stdout)["decks"][1]
    assert deck.pop("faces")[-1] == {"tag": "comodin", "side": 0, "cara": "+4", "copias": 4}
    assert deck == {
        "name": "Mía",
        "cards": 48,
        "colors": ["rojo", "azul"],
        "call": None,
        "pictures": {},
        "rules": {
            "mano": 5,
            "robo": "una",
            "robo-libre": "si",
            "limite": 0,
            "siete-cero": "no",
            "combos": "no",
            "cadenas": "no",
            "bumeran": "no",
            "desvio": "no",
            "cortar": "no",
            "reto": "si",
            "puntos": 0,
            "apilar": "cualquiera",
            "multa": 2,
            "final": "libre",
            "premio": 0,
            "equipos": 0,
            "recuento": "ganador",
            "inicio": "numero",
        },
    }
    assert "warning" in result.stderr
    assert "48 cards, 2 colours, reglas=clasicas mano=5" in run_savage("check", path).stdout


def test_which_file_is_read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert names(run_savage("check", "--json")) == SHIPPED
    write_decks(tmp_path)
    assert names(run_savage("check", "--json")) == ["Base"]
    other = write_decks(tmp_path / "other", heir())
    assert names(run_savage("--barajas", other, "check", "--json")) == ["Base", "Mía"]
    assert names(run_savage("check", "--json", "--barajas", other)) == ["Base", "Mía"]
    assert names(run_savage("check", "--json", other.parent)) == ["Base", "Mía"]


def test_exit_statuses(tmp_path):
    result = run_savage("check", write_decks(tmp_path, heir(attributes='x="1"')), "--json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "barajas.xml:8: " in result.stderr
    assert run_savage("check", tmp_path / "none.xml").exit_code == 1
    assert run_savage("check", "--nonsense").exit_code == 2
    typo = run_savage("chek")
    assert typo.exit_code == 2
    assert "'check'" in typo.stderr


def test_every_command_is_listed_and_has_help():
    modules = {path.stem for path in (ROOT / "host" / "savage" / "commands").glob("[a-z]*.py")}
    assert modules - {"options"} == set(COMMANDS)
    for name in COMMANDS:
        assert f"Usage: savage {name}" in run_savage(name, "--help").stdout


def test_output_is_utf_8_whatever_the_code_page(tmp_path):
    path = write_decks(tmp_path, '<baraja nombre="Ωmega" base="Base"/>')
    environment = os.environ | {"PYTHONIOENCODING": "cp1252", "PYTHONPATH": str(ROOT / "host")}
    output = subprocess.check_output(
        [sys.executable, "-m", "savage", "check", path], env=environment
    )
    assert "Ωmega" in output.decode()


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "es_MX.UTF-8"}, "es"),
        ({"LANG": "es_ES", "LC_ALL": "en_GB"}, "en"),
        ({"LANG": "en_US", "LANGUAGE": "es:en"}, "es"),
        ({"LANG": "es_ES", "SAVAGE_LANG": "EN"}, "en"),
        ({"LANG": "et_EE"}, "en"),
        ({"LANG": "C.UTF-8"}, "en"),
    ],
)
def test_the_users_language(monkeypatch, variables, language):
    for name in ("SAVAGE_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert user_language() == language
