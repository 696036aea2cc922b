"""build.py's set-up, on a one-module project whose lock needs no network."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from savage.resources import ROOT

PROJECT = """
[build-system]
requires = []
build-backend = "backend"
backend-path = ["."]
"""
BACKEND = """
import zipfile
from pathlib import Path

def build_editable(folder, config_settings=None, metadata_directory=None):
    with zipfile.ZipFile(Path(folder, "toy-1-py3-none-any.whl"), "w") as wheel:
        wheel.writestr("_uno_savage.pth", str(Path("host").resolve()).encode())
        wheel.writestr("toy-1.dist-info/METADATA", "Metadata-Version: 2.1\\nName: toy\\nVersion: 1")
        wheel.writestr("toy-1.dist-info/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true")
        wheel.writestr("toy-1.dist-info/RECORD", "")
    return "toy-1-py3-none-any.whl"
"""


@pytest.fixture
def checkout(tmp_path):
    folder = tmp_path / "carpeta de Álvaro"
    (folder / "host").mkdir(parents=True)
    (folder / "host/savage.py").write_text("import sys; print(*sys.argv[1:]); sys.exit(3)")
    shutil.copy(ROOT / "build.py", folder)
    (folder / "pyproject.toml").write_text(PROJECT)
    (folder / "backend.py").write_text(BACKEND)
    return folder


def build_py(checkout, *arguments):
    environment = os.environ | {"PIP_NO_INDEX": "1", "PYTHONPATH": ""}
    command = [sys.executable, checkout / "build.py", *arguments]
    return subprocess.run(command, env=environment, capture_output=True, text=True)


def test_a_failed_set_up_says_why_and_the_next_run_recovers(checkout):
    lock = checkout / "requirements.lock"
    lock.write_text("./no-such-wheel-1-py3-none-any.whl\n")
    failed = build_py(checkout)
    assert (failed.returncode, failed.stdout) == (1, "")
    assert "no-such-wheel" in failed.stderr
    assert "pip could not install the dependencies" in failed.stderr

    half_written = checkout / ".venv" / "half-written"
    half_written.touch()
    lock.write_text("")
    recovered = build_py(checkout)
    assert (recovered.returncode, recovered.stdout) == (3, "build\n")
    assert not half_written.exists()

    ready = build_py(checkout, "check", "--json")
    assert (ready.returncode, ready.stdout, ready.stderr) == (3, "check --json\n", "")

    lock.write_text("# changed\n")
    assert "installing requirements.lock" in build_py(checkout).stderr


def test_the_project_is_found_whatever_becomes_of_the_pth(checkout):
    (checkout / "requirements.lock").write_text("")
    assert build_py(checkout).returncode == 3
    (link,) = checkout.glob(".venv/**/_uno_savage.pth")
    not_utf8 = os.environ | {"LC_ALL": "C", "PYTHONPATH": ""}
    python = [checkout / ".venv/bin/python", "-m", "savage"]
    assert subprocess.run(python, env=not_utf8, capture_output=True).returncode == 3

    link.write_bytes(str(checkout / "host").encode())  # as an older set-up left it
    assert build_py(checkout).returncode == 3
    assert link.read_bytes().isascii()

    link.unlink()  # which is what Python makes of a hidden one
    assert build_py(checkout).returncode == 3


def test_the_real_install_has_the_pth_that_build_py_rewrites():
    links = list(ROOT.glob(".venv/[Ll]ib/*/site-packages/*savage*.pth"))
    if not links:
        pytest.skip("build.py has not set up this checkout")
    assert [Path(link.read_text()).is_absolute() for link in links] == [False]


def test_the_locks_pin_hashes_and_name_no_host():
    for name in ("requirements.lock", "requirements-lint.lock"):
        text = (ROOT / name).read_text()
        pins = re.findall(r"^\w.*\n.*", text, re.M)
        assert pins
        assert all("==" in pin and "--hash=sha256:" in pin for pin in pins)
        assert "://" not in text
