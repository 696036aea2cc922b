"""Builds the one-file executable, for people who have no Python."""

import importlib.util
import subprocess
import sys
import tempfile
from pathlib import Path

from savage import __file__ as package_file
from savage.commands import FROZEN_COMMANDS
from savage.errors import UserError
from savage.resources import ROOT
from savage.workshop.atomic import replace_files

EXECUTABLE = "savage.exe" if sys.platform == "win32" else "savage"
_ENTRY = "from savage.cli import main\nmain()\n"
_DATA = {"barajas.xml": ".", "barajas.xsd": ".", "assets": "assets", "fonts": "fonts"}
#: Large, within reach of some optional import, and never used by the executable's commands.
_LEFT_OUT = (
    *("IPython", "matplotlib", "pandas", "pkg_resources", "setuptools", "tkinter", "ziglang"),
    *("PIL._avif", "PIL.AvifImagePlugin", "hypothesis", "mypy", "pygments", "pytest"),
)


def freeze(folder: Path) -> Path:
    """Write the executable for this system into `folder`."""
    if importlib.util.find_spec("PyInstaller") is None:
        raise UserError(
            "This needs PyInstaller. Install it with: python -m pip install pyinstaller"
        )
    with tempfile.TemporaryDirectory(prefix="savage-freeze-") as scratch:
        work = Path(scratch)
        (work / "start.py").write_text(_ENTRY)
        command = [sys.executable, "-m", "PyInstaller", *_options(), "start.py"]
        run = subprocess.run(command, cwd=work, capture_output=True, text=True, errors="replace")
        if run.returncode != 0:
            raise UserError(f"PyInstaller failed:\n{run.stderr[-4000:]}")
        replace_files({folder / EXECUTABLE: work / "dist" / EXECUTABLE})
    (folder / EXECUTABLE).chmod(0o755)
    return folder / EXECUTABLE


def _options() -> list[str]:
    return [
        *("--onefile", "--name=savage", "--noconfirm", "--noupx", "--log-level=WARN"),
        # On Windows a double click then shows only the game, and a terminal still gets output.
        *(["--hide-console=hide-early"] if sys.platform == "win32" else []),
        f"--paths={Path(package_file).parent.parent}",
        *(f"--hidden-import=savage.commands.{name}" for name in FROZEN_COMMANDS),
        "--hidden-import=_cffi_backend",  # webp's extension imports it
        "--collect-submodules=savage.ui",  # the table of screens imports them by name
        *(f"--exclude-module={name}" for name in _LEFT_OUT),
        *(f"--add-data={ROOT / name}:savage/data/{place}" for name, place in _DATA.items()),
    ]
