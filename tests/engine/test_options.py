"""A row of assets/options.toml is all that an option needs, and a new one disturbs nothing."""

import os
import shutil
import subprocess
import sys

import pytest

from savage.engine.rules import OPTIONS, read_options
from savage.resources import ROOT

TABLE = (ROOT / "assets" / "options.toml").read_text(encoding="utf-8")
WORDS = 'title = "yes"\nabout = "yes"\nhelp = ["nothing"]'
TRIALS = f"""
[option.trial_choice]
number = {len(OPTIONS) + 2}
spelling = "prueba-de-tres"
words = ["cualquiera", "igual", "mayor"]
default = "cualquiera"
hint = "<Tres> & three"
{WORDS}

[option.trial_count]
number = {len(OPTIONS) + 1}
spelling = "prueba-de-cuenta"
range = [0, 100_000]
default = 2
hint = "Cuenta"
{WORDS}

[option.trial_flag]
number = {len(OPTIONS)}
spelling = "prueba"
words = ["no", "si"]
default = "si"
hint = "Marca"
{WORDS}
"""


def test_the_order_of_the_file_does_not_matter():
    head, *rows = TABLE.split("\n[option.")
    assert read_options("\n[option.".join([head, *reversed(rows)])) == OPTIONS


@pytest.mark.parametrize(
    ("sound", "faulty", "cause"),
    [
        ("number = 3\n", "number = 2\n", "no gap or repeat"),
        ("default = 7\n", "default = 0\n", "hand default = 0"),
        ('default = "una"', 'default = "dos"', "draw_until_fit default = 'dos'"),
        ("savage = 30", "salvaje = 30", "limit salvaje = 30"),
    ],
)
def test_a_faulty_row_is_named(sound, faulty, cause):
    with pytest.raises(ValueError, match=cause):
        read_options(TABLE.replace(sound, faulty))


def test_new_rows_work_in_both_engines(tmp_path):
    """Run trial_options.py in a copy of the project that has three more options."""
    for folder in ("assets", "fonts", "host", "wii"):
        unwanted = shutil.ignore_patterns("build", "__pycache__")
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=unwanted)
    for name in ("barajas.xml", "barajas.xsd"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / "assets" / "options.toml").write_text(TABLE + TRIALS, encoding="utf-8")
    paths = os.pathsep.join([str(tmp_path / "host"), str(ROOT / "tests")])
    command = [sys.executable, "-m", "engine.trial_options"]
    result = subprocess.run(command, env=os.environ | {"PYTHONPATH": paths}, capture_output=True)
    assert result.returncode == 0, result.stderr.decode(errors="replace")
