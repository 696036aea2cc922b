"""The generated C headers: ids, limits, options, layout numbers, texts and weights."""

import importlib
import inspect
import re
import sys
from collections.abc import Iterator
from enum import IntEnum
from pathlib import Path
from types import ModuleType

from savage.assets import TEXTS, L, T
from savage.engine.bots.network import Family, Net, hard_net, normal_net
from savage.engine.rules import OPTIONS

# Every enum and public integer constant that these modules define reaches C.
SHARED_MODULES = (
    "engine.rules",
    "engine.cards",
    "engine.moves",
    "engine.events",
    *("engine.scoring", "engine.playing", "engine.referee", "engine.choices"),
    *("engine.snapshot", "engine.soundness", "oracle.wire"),
    *(f"engine.bots.{name}" for name in ("levels", "memory", "counting", "plans", "outlook")),
    *("engine.bots.features", "engine.bots.network", "arena.rounds"),
    *("base.numbers", "base.language", "base.text", "base.bytes", "base.media"),
    *("formats.ids", "formats.pack", "formats.settings", "formats.move_log"),
    *("formats.sections", "formats.save", "formats.save_records"),
    *("ports.platform", "ports.frame", "ports.media", "session.slots"),
    "ui.ids",
    "oracle.screens_wire",
)
_PREFIXES = {"EventKind": "EVENT", "FileId": "FILE", "PadKind": "PAD_KIND"}


def c_string(text: str) -> str:
    """A C literal that holds `text` as UTF-8, whatever characters it has."""
    plain = (
        chr(b) if 32 <= b < 127 and chr(b) not in '"\\?' else f"\\{b:03o}" for b in text.encode()
    )
    return f'"{"".join(plain)}"'


def enum_prefix(name: str) -> str:
    """What the members of a Python enum start with in C."""
    return _PREFIXES.get(name) or re.sub(r"(?<!^)(?=[A-Z])", "_", name).upper()


def _enum(enum: type[IntEnum]) -> str:
    """With its docstring, and the comment beside each member."""
    name, prefix = enum.__name__, enum_prefix(enum.__name__)
    source = inspect.getsource(sys.modules[enum.__module__])
    body = source.partition(f"class {name}(")[2].partition("\n\n\n")[0]
    notes = dict(re.findall(r"(?m)^    (\w+) = .*?  #( .*)", body))
    lines = [f"// {line.strip()}" for line in (enum.__doc__ or "").strip().splitlines()]
    lines.append("typedef enum {")
    for member in enum:
        note = f" //{notes[member.name]}" if member.name in notes else ""
        lines.append(f"    {prefix}_{member.name} = {member.value},{note}")
    return "\n".join([*lines, f"}} {name};", f"enum {{ {prefix}_COUNT = {len(enum)} }};"])


def _definitions(module: ModuleType) -> Iterator[tuple[str, str]]:
    for name, value in vars(module).items():
        if isinstance(value, type) and issubclass(value, IntEnum) and len(value):
            yield name, _enum(value)
        elif name.isupper() and name[0] != "_" and type(value) is int:
            yield name, f"enum {{ {name} = {value} }};"


def _ids() -> list[str]:
    found: dict[str, str] = {}
    for module in SHARED_MODULES:
        for name, text in _definitions(importlib.import_module(f"savage.{module}")):
            if found.setdefault(name, text) != text:
                raise ValueError(f"{name} has two meanings among the modules shared with C")
    return list(found.values())


def _assets() -> list[str]:
    lines = [f"#define L_{name} {value}" for name, value in vars(L).items()]
    lines += [f"#define T_{name} {value}" for name, value in vars(T).items()]
    rows = "".join(f"    {{{c_string(es)}, {c_string(en)}}}, \\\n" for es, en in TEXTS)
    return [*lines, f"#define TEXT_ROWS \\\n{rows}"]


def _options() -> list[str]:
    rows = (f"{{{row.least}, {row.most}, {row.flag:d}}}" for row in OPTIONS)
    return [
        f"#define OPTION_FIELDS int {', '.join(row.field for row in OPTIONS)};",
        f"#define OPTION_ROWS {', '.join(rows)}",
        f"#define OPTION_DEFAULTS {', '.join(str(row.default) for row in OPTIONS)}",
    ]


def _weights() -> list[str]:
    def initialiser(net: Net) -> str:
        fields = [len(net.output), net.direct, net.hidden or [[0]], net.output or [0]]
        return str(fields).replace("[", "{").replace("]", "}")

    hard = ", ".join(initialiser(hard_net(family)) for family in Family)
    return [f"#define NORMAL_NET {initialiser(normal_net())}", f"#define HARD_NETS {{{hard}}}"]


def write_headers(folder: Path) -> None:
    """Fill `folder`/generated, leaving alone what is up to date. Compile with `-I folder`."""
    headers = {"ids": _ids(), "options": _options(), "assets": _assets(), "weights": _weights()}
    for name, lines in headers.items():
        guard = f"GENERATED_{name.upper()}_H"
        body = "\n".join(lines)
        text = f"/* Generated: do not edit. */\n#ifndef {guard}\n#define {guard}\n{body}\n#endif\n"
        path = folder / "generated" / f"{name}.h"
        if not path.exists() or path.read_text(encoding="utf-8") != text:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8", newline="\n")
