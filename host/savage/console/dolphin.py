"""Finding Dolphin, and setting up a user folder of our own so that the player's is left alone."""

import configparser
import contextlib
import os
import shutil
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from savage.errors import UserError
from savage.language import Language, say

Ini = dict[str, dict[str, object]]

WEBSITE = "https://dolphin-emu.org/download/"
OLDEST_VERSION = "5.0-17995"  # that is known to work

_GAMECUBE_CONTROLLER = 6
_REGION_USA, _REGION_EUROPE = 1, 2
_LANGUAGE_CODES = {"en": 1, "es": 4}


class Video(StrEnum):
    NTSC = "ntsc"
    PAL50 = "pal50"
    PAL60 = "pal60"
    PROGRESSIVE = "480p"


@dataclass(frozen=True)
class Wii:
    """The emulated console: its settings and what is plugged into it."""

    video: Video = Video.NTSC
    wide: bool = False
    language: Language = "en"
    card: Path | None = None  # an SD image
    read_only: bool = False
    pads: int = 1  # GameCube controllers
    remotes: int = 0


def find_dolphin(*, gui: bool) -> Path | None:
    """$DOLPHIN, else an installed copy. Without `gui`, only the command-line program will do."""
    if chosen := os.environ.get("DOLPHIN"):
        found = shutil.which(chosen)
        if found is None:
            raise UserError.saying(
                es=f"DOLPHIN vale {chosen}, que no es un programa.",
                en=f"DOLPHIN is set to {chosen}, which is not a program.",
            )
        return Path(found)
    folders = [*os.get_exec_path()]
    if sys.platform == "win32":
        names = ["Dolphin.exe"] if gui else []
        roots = filter(None, map(os.environ.get, ("ProgramFiles", "LOCALAPPDATA")))
        folders += [f"{root}\\{name}" for root in roots for name in ("Dolphin", "Dolphin-x64")]
    elif sys.platform == "darwin":
        names = ["Dolphin"] if gui else []
        folders += [f"{root}/Applications/Dolphin.app/Contents/MacOS" for root in ("", Path.home())]
    else:
        names = ["dolphin-emu", "org.DolphinEmu.dolphin-emu"] if gui else []
        flatpaks = ("/var/lib/flatpak", Path.home() / ".local/share/flatpak")
        folders += ["/usr/games", *(f"{root}/exports/bin" for root in flatpaks)]
    path = os.pathsep.join(folders)
    programs = (shutil.which(name, path=path) for name in (*names, "dolphin-emu-nogui"))
    return next((Path(program) for program in programs if program), None)


def require_dolphin(*, gui: bool) -> Path:
    if program := find_dolphin(gui=gui):
        return program
    # Not winget: its Dolphin is 5.0, of 2016, which lacks options that we use.
    commands = {"darwin": "brew install --cask dolphin", "linux": "sudo apt install dolphin-emu"}
    command = commands.get(sys.platform)
    either = say(es=f" o ejecuta `{command}`", en=f" or run `{command}`") if command else ""
    raise UserError.saying(
        es=f"No se encuentra el emulador Dolphin. Descárgalo de {WEBSITE}"
        f"{either}. {version_advice()} Si ya lo tienes, pon su ruta en la variable "
        "DOLPHIN. Para jugar sin emulador: `savage play`.",
        en=f"The Dolphin emulator was not found. Download it from {WEBSITE}"
        f"{either}. {version_advice()} If you have it, set DOLPHIN to its path. "
        "To play without an emulator: `savage play`.",
    )


def version_advice() -> str:
    return say(
        es=f"Usa la versión {OLDEST_VERSION} o una posterior; la 5.0 a secas no sirve.",
        en=f"Use version {OLDEST_VERSION} or a later one; plain 5.0 will not do.",
    )


class _Settings(configparser.RawConfigParser):
    def optionxform(self, optionstr: str) -> str:
        return optionstr


def write_ini(user: Path, name: str, sections: Ini) -> None:
    """Set these values, and keep any others that Dolphin has saved."""
    path = user / "Config" / f"{name}.ini"
    settings = _Settings(delimiters=["="], strict=False)
    with contextlib.suppress(configparser.Error, UnicodeError):
        settings.read(path, encoding="utf-8")
    settings.read_dict(sections)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", encoding="utf-8") as file:
        settings.write(file)


def prepare(user: Path, wii: Wii, dol: Path, extra: Mapping[str, object]) -> list[str]:
    """Write the settings that must hold from Dolphin's first instant; return its arguments."""
    ports = {f"SIDevice{n}": _GAMECUBE_CONTROLLER if n < wii.pads else 0 for n in range(4)}
    european = wii.video in (Video.PAL50, Video.PAL60)
    main: Ini = {
        "Analytics": {"Enabled": False, "PermissionAsked": True},
        "AutoUpdate": {"UpdateTrack": ""},
        "General": {"UseDiscordPresence": False, "WiiSDCardPath": wii.card or user / "none.raw"},
        "Interface": {"UsePanicHandlers": False, "ConfirmStop": False},
        "Core": {
            **ports,
            "MMU": True,
            "FallbackRegion": _REGION_EUROPE if european else _REGION_USA,
            "WiiSDCard": wii.card is not None,
            "WiiSDCardAllowWrites": not wii.read_only,
            "WiimoteContinuousScanning": False,
            "EnableWiiLink": False,
        },
    }
    write_ini(user, "Dolphin", main)
    if wii.card is None:
        (user / "none.raw").write_bytes(b"")  # or Dolphin makes a 128 MB image for the empty slot
    settings = {
        "SYSCONF.IPL.AR": wii.wide,
        "SYSCONF.IPL.LNG": _LANGUAGE_CODES[wii.language],
        "SYSCONF.IPL.E60": wii.video is Video.PAL60,
        "SYSCONF.IPL.PGS": wii.video is Video.PROGRESSIVE,
        **extra,
    }
    options = [part for key, value in settings.items() for part in ("-C", f"{key}={value}")]
    return ["-u", str(user), *options, "-e", str(dol)]
