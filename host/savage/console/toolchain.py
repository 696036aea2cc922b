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
        return say(
            es="Compilador: devkitPPC. Se juega con mandos de Wii, clásicos o de GameCube, "
            "desde SD o USB.",
            en="Toolchain: devkitPPC. It plays with Wii Remotes, Classic or GameCube "
            "controllers, from SD or USB.",
        )
    return say(
        es="Compilador: standalone (sin SDK). Se juega solo con mandos de GameCube y desde SD. "
        "Los mandos de Wii necesitan devkitPPC: instálalo y define DEVKITPPC.",
        en="Toolchain: standalone (no SDK). It plays with GameCube controllers only, from SD. "
        "Wii Remotes need the devkitPPC build: install devkitPPC and set DEVKITPPC.",
    )
