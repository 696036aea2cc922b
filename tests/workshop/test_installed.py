"""Installed outside the checkout, the package builds and plays in an empty folder."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path

import pytest

from savage.resources import ROOT

NOT_SOURCE = shutil.ignore_patterns(".git", ".venv", ".*_cache", "__pycache__", "build", "dist")
ENVIRONMENT = {
    name: value
    for name, value in os.environ.items()
    if name not in ("PYTHONPATH", "DEVKITPPC") and not name.startswith("GIT_")
} | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, env=ENVIRONMENT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def as_wheel(folder):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=ROOT)
    return next(folder.glob("uno_savage-*-py3-none-any.whl"))


def as_git_url(folder):
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    shutil.copytree(ROOT, folder, ignore=NOT_SOURCE)
    git = ("git", "-c", "user.name=test", "-c", "user.email=test@example.org")
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Everything"]):
        run(*git, *step, cwd=folder)
    return f"git+{folder.as_uri()}"


def install(source, home):
    """A new environment, which borrows this one's dependencies so as to need no network."""
    venv.create(home, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", {"base": str(home), "platbase": str(home)})
    Path(paths["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    python = shutil.which("python", path=paths["scripts"])
    offline = ("--no-index", "--no-deps", "--no-build-isolation", "--ignore-installed")
    run(python, "-m", "pip", "install", "--no-compile", *offline, source, cwd=home)
    found = run(python, "-c", "from savage.resources import ROOT; print(ROOT)", cwd=home)
    assert Path(found.strip()).is_relative_to(home.resolve())
    return shutil.which("savage", path=paths["scripts"])


@pytest.mark.parametrize("package", [as_wheel, as_git_url])
def test_build_and_play_in_an_empty_folder(tmp_path, package):
    savage = install(package(tmp_path / "source"), tmp_path / "environment")
    shutil.rmtree(tmp_path / "source", ignore_errors=True)
    empty = tmp_path / "empty"
    empty.mkdir()

    run(savage, "build", cwd=empty)
    with zipfile.ZipFile(empty / "dist" / "unosavage.zip") as archive:
        for name in ("boot.dol", "unosavage.pak", "ejemplo/barajas.xml", "ejemplo/fonts/OFL.txt"):
            built = empty / "dist" / "apps" / "unosavage" / name
            assert archive.read(f"apps/unosavage/{name}") == built.read_bytes()
    run(savage, "play", "--frames", "5", "--deck", "Savage", cwd=empty)
    assert os.listdir(empty) == ["dist"]
