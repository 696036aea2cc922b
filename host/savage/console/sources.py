"""Where the portable C is."""

from pathlib import Path

from savage.resources import ROOT

WII = ROOT / "wii"
BACK_END = WII / "platform" / "standalone"
# wii/Makefile has the same list.
LAYERS = ("base", "engine", "formats", "ports", "session", "party", "ui")


def layer_sources(*layers: str) -> list[Path]:
    """The C files in and under these folders, or all of LAYERS."""
    return [path for layer in layers or LAYERS for path in sorted((WII / layer).rglob("*.c"))]
