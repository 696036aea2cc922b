"""Where the files that ship with the program are: in a checkout, a wheel or a frozen executable."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

ROOT = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent.parent
"""The folder that holds barajas.xml, assets/, fonts/ and wii/."""
