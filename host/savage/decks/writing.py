"""From a deck back to the text of a `baraja`, and that text into somebody's deck file."""

import itertools
import re
from collections.abc import Iterator, Mapping
from xml.sax.saxutils import quoteattr

from savage.decks.messages import message
from savage.decks.model import SYMBOLS, USUAL_COLORS, Collection
from savage.decks.reader import read_collection
from savage.decks.report import DeckFileError
from savage.engine.cards import NONE, Deck, Kind, is_two_sided
from savage.engine.notation import PRESETS, effect_text, face_name, rules_to_options
from savage.engine.rules import Rules
from savage.errors import UserError

Attributes = Mapping[str, object]

_WIDE = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
_LAST_TAG = re.compile(r"^[ \t]*<\s*/\s*barajas|<\s*/\s*barajas", re.I | re.M)


def rule_attributes(rules: Rules) -> dict[str, int | str]:
    """The nearest preset, and what differs from it."""
    options = rules_to_options(rules)
    ways = (
        {"reglas": name}
        | {k: options[k] for k, v in rules_to_options(usual).items() if options[k] != v}
        for name, usual in PRESETS.items()
    )
    return min(ways, key=len)


def tag(name: str, attributes: Attributes, end: str = "/>") -> str:
    written = (f" {key}={quoteattr(str(value))}" for key, value in attributes.items())
    return f"<{name}{''.join(written)}{end}"


def card_tags(deck: Deck, side: int) -> Iterator[tuple[str, dict[str, object]]]:
    """The name and attributes of each `carta` of a side, and then of each `comodin`."""
    for wild in (False, True):
        for face in (face for face in deck.faces if face.side == side):
            names = [color.name for n, color in enumerate(deck.colors) if face.colors >> n & 1]
            points = face.wild_points if wild else face.points
            given = {
                "efecto": effect_text(face) or None,
                "puntos": None if points == NONE else points,
                "colores": ", ".join(names) if names and not wild else None,
                "retable": {0: "no", 1: "si"}.get(face.challenge) if wild else None,
                "ayuda": face.help or None,
            }
            if face.kind == Kind.DUEL:
                given["defensa"] = " ".join(f"+{amount}" for amount in face.defences)
            if copies := face.wild_copies if wild else face.copies:
                extra = {name: value for name, value in given.items() if value is not None}
                name = "comodin" if wild else "carta"
                yield name, {"cara": face_name(face), "copias": copies, **extra}


def _side_lines(deck: Deck, side: int, symbols: Mapping[int, str]) -> Iterator[str]:
    for n, color in enumerate(deck.colors):
        usual = USUAL_COLORS[color.symbol : color.symbol + 1] == (color.name,) and n not in symbols
        symbol = {} if usual else {"simbolo": symbols.get(n, SYMBOLS[color.symbol])}
        if color.side == side:
            yield tag("color", {"nombre": color.name, "valor": f"#{color.rgb:06x}", **symbol})
    yield from itertools.starmap(tag, card_tags(deck, side))


def deck_text(deck: Deck, look: Attributes, symbols: Mapping[int, str] = {}) -> str:
    """The whole deck, with no `base`. `symbols` are pictures and suits, by the colour's place."""
    lines = list(_side_lines(deck, 0, symbols))
    if is_two_sided(deck):
        lines += ["<reverso>", *(f"  {n}" for n in _side_lines(deck, 1, symbols)), "</reverso>"]
    call = {"grito": deck.call} if deck.call else {}
    head = tag("baraja", {"nombre": deck.name, **rule_attributes(deck.rules), **call, **look}, ">")
    inside = "".join(f"    {line}\n" for line in lines)
    return f"  {head}\n{inside}  </baraja>\n"


def with_deck(collection: Collection, text: str) -> bytes:
    """The file with `text` before its last tag, in its own encoding and line ends.

    Every other byte stays. That tag may also be in a comment, so each is tried with a stand-in.
    """
    source = collection.source
    wide = next((name for name in _WIDE if _is_in(source, name)), None)
    codec, errors = wide or "utf-8", "surrogatepass" if wide else "surrogateescape"
    old = source.decode(codec, errors)
    declared = re.search(r"""encoding\s*=\s*["'](?!utf-?8)""", old[:200], re.I)
    if not wide and (declared or re.search("[\udc80-\udcff]", old)):
        text = text.encode("ascii", "xmlcharrefreplace").decode()  # right in any code page
    text = text.replace("\n", found[0] if (found := re.search("\r\n|\r|\n", old)) else "\n")
    for last in reversed(list(_LAST_TAG.finditer(old))):
        before, after = old[: last.start()], old[last.start() :]
        try:
            read_collection(collection.path, f"{before}<x/>{after}".encode(codec, errors))
        except DeckFileError:  # so it is no comment
            return f"{before}{text}{after}".encode(codec, errors)
    raise UserError(f"{collection.path}: {message('open tag', tag='barajas')}")


def _is_in(source: bytes, codec: str) -> bool:
    unit = "<".encode(codec)
    places = (found.start() for found in re.finditer(re.escape(unit), source[:4096]))
    return len(source) % len(unit) == 0 and any(place % len(unit) == 0 for place in places)
