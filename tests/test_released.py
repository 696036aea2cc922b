"""A program written against a release keeps working: released.txt lists what it may use."""

import importlib
import inspect
import pkgutil
import re
from pathlib import Path

import pytest

from savage.resources import ROOT

LINES = Path(__file__).with_name("released.txt").read_text(encoding="utf-8").splitlines()
NAMES = [line for line in LINES if line.startswith("savage") and ":" in line]
COMMANDS = [line for line in LINES if line.startswith("savage ")]


def check_calls(function, released):
    """Every call that the released parameters allowed must reach the same parameters today."""
    signature = inspect.signature(function)
    every = {each.strip("*="): each for each in released}
    in_order = [name for name, each in every.items() if not each.startswith("*")]
    by_keyword = {name: name for name in every if name not in in_order}
    assert signature.bind(*in_order, **by_keyword).arguments == {name: name for name in every}
    signature.bind(**{name: name for name, each in every.items() if not each.endswith("=")})


def check_name(line):
    name, parameters, value = re.fullmatch(r"([\w.:]+)(?:\((.*)\)| = (\d+))?", line).groups()
    found = pkgutil.resolve_name(name)
    if value is not None:
        assert found == int(value)
    if parameters is not None:
        check_calls(found, re.findall(r"[^, ]+", parameters))


@pytest.mark.parametrize("line", NAMES)
def test_a_released_name_is_still_there(line):
    check_name(line)


@pytest.mark.parametrize(
    "line",
    [
        "savage.ui.app:no_such_name",
        "savage.ui.app:step_app(given, app)",
        "savage.ui.app:step_app(app, given=)",
        "savage.ui.app:step_app(app)",
        "savage.engine.bots:Level.HARD = 0",
    ],
)
def test_a_broken_promise_is_noticed(line):
    with pytest.raises((AssertionError, AttributeError, TypeError)):
        check_name(line)


@pytest.mark.parametrize("line", COMMANDS)
def test_a_released_command_keeps_its_flags(line):
    from savage.commands import COMMANDS as listed

    _, name, *flags = line.split()
    command = importlib.import_module(f"savage.commands.{name}").command
    assert name in listed
    assert set(flags) <= {flag for p in command.params for flag in p.opts + p.secondary_opts}


@pytest.mark.parametrize("name", ["MAIN", "DEFINES", "WARNINGS", "INPUTS", "PYTHON"])
def test_the_makefile_takes_a_released_variable(name):
    text = (ROOT / "wii" / "Makefile").read_text(encoding="utf-8")
    assert f"$({name})" in text
    assert not re.search(rf"(?m)^{name}\s*:?=", text), "this would override the environment"


def test_a_version_1_program_draws_the_menu():
    from savage.bake import bake_pack
    from savage.decks import read_collection
    from savage.desktop.pictures import WII_SIZE, wii_picture
    from savage.oracle.memory_card import MemoryCard
    from savage.ui.app import App, start_app, step_app
    from savage.ui.platform import Console, Host, Input, Language

    app, pack = App(), bake_pack(read_collection(ROOT / "barajas.xml"))
    start_app(app, Console(Host.DESKTOP, Language.ENGLISH, 1), pack, MemoryCard())
    step_app(app, Input(elapsed=16))
    picture = wii_picture(app.frame, app.library)
    assert picture.size == WII_SIZE
    assert len(picture.getcolors(1 << 24)) > 100
