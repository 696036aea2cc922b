"""The dependency rule of `lint` can fail, in both languages, and for folders not yet made."""

import importlib.util
import shutil
import subprocess
import sys

import pytest

from savage.resources import ROOT

# A new file, and what it must not use.
FAULTS = [
    ("base/fault", "engine/cards"),
    ("engine/fault", "engine/bots/plans"),
    ("engine/bots/fault", "engine/state"),
    ("ports/fault", "engine/cards"),
    ("party/fault", "ui/app"),
    ("ui/kit/fault", "engine/referee"),
    ("ui/kit/other_fault", "ui/menus/fault"),
    ("ui/menus/fault", "engine/bots/minds"),
    ("ui/table/fault", "engine/state"),
    ("ui/table/other_fault", "ui/menus/fault"),
]
PYTHON_FAULTS = [
    ("desktop/fault", "engine/cards"),
    ("bake/fault", "ui/app"),
    ("session/fault", "oracle/wire"),
    ("ui/menus/other_fault", "engine/bots"),
]
C_FAULTS = {
    ("platform/ogc/fault", "engine/cards"): "savage.desktop.wii.ogc.fault -> savage.engine.cards",
    ("session/fault", "platform/headless/wire"): "savage.session.fault -> savage.oracle.wire",
}


def link(user, used):
    return f"savage.{user} -> savage.{used}".replace("/", ".")


def plant(path, text):
    path.parent.mkdir(exist_ok=True)
    (path.parent / "__init__.py").touch()
    path.write_text(text, encoding="utf-8")


@pytest.mark.skipif(not importlib.util.find_spec("importlinter"), reason="needs `build.py lint`")
@pytest.mark.parametrize("language", ["Python imports", "C includes"])
def test_each_fault_is_reported(tmp_path, language):
    for folder in ("host", "wii"):
        unwanted = shutil.ignore_patterns("build", "__pycache__")
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=unwanted)
    expected = {fault: link(*fault) for fault in FAULTS}
    if language == "C includes":
        expected |= C_FAULTS
        for user, used in expected:
            plant(tmp_path / "wii" / f"{user}.h", f'#include "{used}.h"\n')
    else:
        expected |= {fault: link(*fault) for fault in PYTHON_FAULTS}
        for user, used in expected:
            module = used.replace("/", ".")
            plant(tmp_path / "host" / "savage" / f"{user}.py", f"import savage.{module}\n")

    command = [sys.executable, ROOT / ".ci" / "layers.py", tmp_path]
    result = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert result.returncode == 1 and result.stdout.count("break .ci/layers.toml") == 1
    said = " ".join(result.stdout.split())
    assert [each for each in expected.values() if f"{each} (" not in said] == []
    assert f"The {language} break" in said
