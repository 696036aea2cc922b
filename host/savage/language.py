"""Which of the game's two languages the user reads."""

import ctypes
import functools
import os
import re
import subprocess
import sys
from typing import Literal

Language = Literal["es", "en"]

_VARIABLES = ("SAVAGE_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
_WINDOWS_SPANISH = 0x0A


def user_language() -> Language:
    """Spanish if SAVAGE_LANG, the locale or the desktop asks for it; otherwise English."""
    chosen = next((os.environ[name] for name in _VARIABLES if os.environ.get(name)), None)
    code = re.split(r"[^a-z]", (chosen or _desktop_language()).lower())[0]
    return "es" if code in ("es", "spanish") else "en"


def say(*, es: str, en: str) -> str:
    """The one of two wordings that is in the user's language."""
    return es if user_language() == "es" else en


@functools.cache
def _desktop_language() -> str:
    """Windows and macOS start programs with no locale variables, so ask the system."""
    language = "en"
    if sys.platform == "win32":
        if ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0x3FF == _WINDOWS_SPANISH:
            language = "es"
    elif sys.platform == "darwin":
        query = ["/usr/bin/defaults", "read", "-g", "AppleLanguages"]
        answer = subprocess.run(query, capture_output=True, text=True, check=False).stdout
        language = answer.strip('(\n\t "')
    return language
