"""The options that, with a deck, make a variant. Each is a row of assets/options.toml."""

import tomllib
from dataclasses import dataclass, make_dataclass
from enum import IntEnum
from typing import TYPE_CHECKING, Any

from savage.resources import ROOT

MIN_SEATS = 2
MAX_SEATS = 10
MIN_LIMIT = 5
V1_OPTIONS = 12  # those numbered below this have a fixed place in snapshots and version 1 files


class SevenZero(IntEnum):
    NEITHER = 0
    BOTH = 1
    SEVEN = 2
    ZERO = 3


class Stacking(IntEnum):
    """What a draw card needs in order to answer."""

    ANY = 0  # to fit
    SAME = 1  # the face of the penalty's last draw card
    HIGHER = 2  # an N at least as high as that card's


@dataclass(frozen=True, slots=True)
class OptionRow:
    """A count, a flag or a choice. Every value is a number: for a word, its place in `words`."""

    number: int
    field: str
    spelling: str
    words: tuple[str, ...]  # empty for a count
    least: int
    most: int
    default: int
    presets: dict[str, int]
    written: dict[str, Any]  # the row as it is in the file, with the keys that only others read

    @property
    def flag(self) -> bool:
        return len(self.words) == 2


def read_options(text: str) -> tuple[OptionRow, ...]:
    """The rows of a table, each at the place that is its number."""
    table = tomllib.loads(text)
    rows = [_read_row(field, row, table["presets"]) for field, row in table["option"].items()]
    rows.sort(key=lambda row: row.number)
    if [row.number for row in rows] != list(range(len(rows))):
        raise ValueError("options.toml must number its options from 0, with no gap or repeat")
    return tuple(rows)


def _read_row(field: str, row: dict[str, Any], presets: list[str]) -> OptionRow:
    words = tuple(row.get("words", ()))
    least, most = (0, len(words) - 1) if words else row["range"]
    values = dict.fromkeys(("default", *presets), row["default"]) | row.get("presets", {})
    for name, value in values.items():
        if name not in ("default", *presets) or value not in (words or range(least, most + 1)):
            raise ValueError(f"options.toml cannot give {field} {name} = {value!r}")
        values[name] = words.index(value) if words else value
    default = values.pop("default")
    return OptionRow(
        row["number"], field, row["spelling"], words, least, most, default, values, row
    )


OPTIONS = read_options((ROOT / "assets" / "options.toml").read_text(encoding="utf-8"))

if TYPE_CHECKING:
    Option: Any

    @dataclass(init=False)
    class Rules:
        def __init__(self, *values: int, **named: int) -> None: ...
        def __getattr__(self, field: str) -> Any: ...
        def __setattr__(self, field: str, value: int) -> None: ...

else:
    Option = IntEnum("Option", {row.field.upper(): row.number for row in OPTIONS})
    Rules = make_dataclass(
        "Rules",
        [
            (r.field, bool, bool(r.default)) if r.flag else (r.field, int, r.default)
            for r in OPTIONS
        ],
        namespace={"__module__": __name__, "__doc__": "The defaults are the classic game."},
        slots=True,
    )

MAX_HAND: int = OPTIONS[Option.HAND].most
MAX_LIMIT: int = OPTIONS[Option.LIMIT].most
MAX_POINTS: int = OPTIONS[Option.POINTS].most


def option_value(rules: Rules, number: int) -> int:
    return int(getattr(rules, OPTIONS[number].field))


def set_option_value(rules: Rules, number: int, value: int) -> None:
    """A flag takes anything but 0 for yes. Whether the value is in range is `sound_rules`' job."""
    row = OPTIONS[number]
    setattr(rules, row.field, value != 0 if row.flag else value)


def rule_numbers(rules: Rules) -> list[int]:
    """The values of version 1's options, then the number and value of each later one that is set.

    So rules that leave a new option at its default give the same numbers as before it existed.
    """
    numbers = [option_value(rules, number) for number in range(V1_OPTIONS)]
    for row in OPTIONS[V1_OPTIONS:]:
        if (value := option_value(rules, row.number)) != row.default:
            numbers += (row.number, value)
    return numbers


def least_limit(rules: Rules) -> int:
    """`limite` is off, or so high that neither the deal nor being caught eliminates anyone."""
    return max(MIN_LIMIT, int(rules.hand) + 1, int(rules.fine) + 2)


def sound_rules(rules: Rules) -> bool:
    """Whether the numbers are in range, and agree. There is no game of one team."""
    if not all(row.least <= option_value(rules, row.number) <= row.most for row in OPTIONS):
        return False
    return not 0 < rules.limit < least_limit(rules) and rules.teams != 1


def teams_fit(rules: Rules, seats: int) -> bool:
    """Teams are of one size, and of two players at least."""
    return not rules.teams or (seats % rules.teams == 0 and seats >= 2 * rules.teams)


def team_of(rules: Rules, seat: int) -> int:
    """Without teams, each seat is its own."""
    return seat % int(rules.teams) if rules.teams else seat
