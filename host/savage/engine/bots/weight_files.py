"""The computer players' weights in assets/bots/, which the Python and the C engine share."""

import json
import tomllib
from collections.abc import Sequence
from pathlib import Path

from savage.resources import ROOT

FOLDER = ROOT / "assets" / "bots"


def read_normal_weights(names: Sequence[str]) -> list[int]:
    """One weight for each input; 0 for those that the file leaves out."""
    weights = tomllib.loads((FOLDER / "normal.toml").read_text(encoding="utf-8"))
    if unknown := weights.keys() - set(names):
        raise ValueError(f"normal.toml weighs unknown features: {', '.join(sorted(unknown))}")
    return [weights.get(name, 0) for name in names]


def read_hard_weights(family: str, names: Sequence[str]) -> tuple[list[list[int]], list[int]]:
    """For each input, its direct weight and one for each neuron; then the neurons' own."""
    net = json.loads((FOLDER / f"hard-{family}.json").read_text(encoding="utf-8"))
    return [net["inputs"][name] for name in names], net["output"]


def write_hard_weights(
    folder: Path, family: str, names: Sequence[str], rows: list[list[int]], output: list[int]
) -> Path:
    """Write what `read_hard_weights` reads, an input to a line."""
    lines = ",\n".join(f'"{name}": {row}' for name, row in zip(names, rows, strict=True))
    path = folder / f"hard-{family}.json"
    partial = path.with_suffix(".tmp")
    text = f'{{"output": {output},\n"inputs": {{\n{lines}\n}}}}\n'
    partial.write_text(text, encoding="utf-8", newline="\n")
    return partial.replace(path)
