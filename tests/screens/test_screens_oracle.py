"""The C screens against the Python ones."""

import ast
import re

import pytest

from savage.oracle.frames import compare_screens
from savage.oracle.native import WII, can_sanitize, ui_sources
from savage.oracle.screens_twin import ScreensDifferError, build_screens
from savage.resources import ROOT

PYTHON = ROOT / "host" / "savage" / "ui"
sanitized = pytest.mark.skipif(not can_sanitize(), reason="The compiler has no sanitizers")


@sanitized
def test_every_frame_is_equal_and_everything_is_reached():
    reach = compare_screens(build_screens(sanitize=True), 5000, seed=0)
    assert reach.random >= 5000
    assert {kind.__name__: reach.missed(kind) for kind in reach.seen if reach.missed(kind)} == {}
    assert "15 of 15 screens" in reach.summary()


@sanitized
@pytest.mark.parametrize(
    ("file", "right", "wrong", "finding"),
    [
        ("showcase.c", "L_INK, 90", "L_INK, 91", "quad"),
        ("menu.c", "CUE_DRAW", "CUE_PLAY", "a cue"),
        ("game.c", "saved->seed = game->seed", "saved->seed = 0", "the save's checksum"),
        (
            "menu.c",
            "    choose_deck(",
            "    app->kinds.items[step + 2000] = 0; choose_deck(",
            "died",
        ),
    ],
)
def test_a_planted_fault_is_found(tmp_path, file, right, wrong, finding):
    source = (WII / "ui" / file).read_text(encoding="utf-8")
    assert right in source
    (tmp_path / file).write_text(source.replace(right, wrong), encoding="utf-8")
    sources = [tmp_path / file if path.name == file else path for path in ui_sources()]
    with pytest.raises(ScreensDifferError, match=finding):
        compare_screens(build_screens(sanitize=True, ui=sources), 0, seed=0)


def test_c_follows_file_for_file_and_name_for_name():
    missing = []
    for path in sorted(PYTHON.glob("*.py")):
        twins = list((WII / "ui").glob(f"{path.stem}.[ch]"))
        c_names = {
            n for twin in twins for n in re.findall(r"\w+", twin.read_text(encoding="utf-8"))
        }
        for node in ast.parse(path.read_text(encoding="utf-8")).body:
            if isinstance(node, ast.FunctionDef) and node.name.lstrip("_") not in c_names:
                missing.append(f"{path.stem}.{node.name}")
    assert missing == ["game.game_replay"]  # only the desktop writes replays
