"""The two ways to compile for the Wii, behind one call."""

from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path

from savage.console import devkitppc, standalone
from savage.language import say


class Toolchain(StrEnum):
    DEVKITPPC = "devkitppc"
    STANDALONE = "standalone"


def default_toolchain() -> Toolchain:
    return Toolchain.DEVKITPPC if devkitppc.available() else Toolchain.STANDALONE


def compile_dol(
    toolchain: Toolchain,
    pack: bytes,
    main: Sequence[Path] | None = None,
    defines: Sequence[str] = (),
) -> bytes:
    """The game as a DOL with `pack` inside, or another program if `main` replaces wii/main.c."""
    if toolchain is Toolchain.DEVKITPPC:
        return devkitppc.compile_dol(pack, main, defines)
    return standalone.compile_dol(pack, main, defines)


def explain(toolchain: Toolchain) -> str:
    """Which toolchain this is, and what that means for the player."""
    if toolchain is Toolchain.DEVKITPPC:
        build = say(
            es="Compilador: devkitPPC, el recomendado. Se juega desde SD o USB.",
            en="Toolchain: devkitPPC, the recommended one. It plays from SD or USB.",
        )
    else:
        build = say(
            es="Compilador: standalone (sin SDK). Se juega solo desde SD. "
            "El recomendado es devkitPPC: instálalo y define DEVKITPPC.",
            en="Toolchain: standalone (no SDK). It plays from SD only. "
            "devkitPPC is the recommended one: install it and set DEVKITPPC.",
        )
    both = say(
        es="Admite mandos de Wii, clásicos y de GameCube. Se ha probado en Dolphin, no en consola.",
        en="It takes Wii Remotes, Classic and GameCube controllers. "
        "It has been tested in Dolphin, not on a console.",
    )
    return f"{build}\n{both}"
