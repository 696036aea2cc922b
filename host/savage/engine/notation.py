"""How faces, cards, moves and options are written in barajas.xml and in replay files."""

import re
import unicodedata
from dataclasses import replace

from savage.engine.cards import (
    NONE,
    WILD,
    Deck,
    color_of,
    copies_of,
    down_side,
    face_of,
    is_card_of,
    is_two_sided,
    make_card,
    pair_card,
    up_side,
)
from savage.engine.faces import (
    BUILT_IN,
    LABEL_LETTERS,
    Face,
    Kind,
    add_step,
    may_be_colored,
    may_be_wild,
)
from savage.engine.faces import MAX_DUEL as MAX_DUEL
from savage.engine.moves import Move, Verb
from savage.engine.rules import OPTIONS as _ROWS
from savage.engine.rules import OptionRow, Rules, option_value, set_option_value
from savage.engine.steps import COUNTED_STEPS, MAX_STEP_AMOUNT, STEP_SPELLINGS

MAX_DRAW = MAX_STEP_AMOUNT

# The numbers and the built-in faces.
SPELLINGS: dict[Kind, str] = {
    kind: row.spelling for kind, row in BUILT_IN.items() if kind != Kind.LABEL
}
AMOUNTS = {kind: row.amounts for kind, row in BUILT_IN.items() if row.amounts}
COLORED_KINDS = frozenset(kind for kind in SPELLINGS if may_be_colored(Face(kind)))
WILD_KINDS = frozenset(kind for kind in SPELLINGS if may_be_wild(Face(kind)))
DEFAULT_DEFENCES = {126: (2, 6, 10), 1000: (4, 8, 12)}

# By its spelling, each option's field of Rules, and its values: their words, or a range.
OPTIONS = {row.spelling: (row.field, row.words or range(row.least, row.most + 1)) for row in _ROWS}
PRESETS = {
    name: Rules(*(bool(row.presets[name]) if row.flag else row.presets[name] for row in _ROWS))
    for name in _ROWS[0].presets
}

_YES_NO = ("no", "si")
_NUMBER = re.compile(r"-?[0-9]{1,9}")
_PAIR = re.compile(r"(.+?:[^:/]+)/(.+)")
_RAW = re.compile(r"#(-[1-9]|[0-9]{1,7})")


class NotationError(ValueError):
    """Text that is not what it should be. The message says why."""


class NotInDeckError(NotationError):
    """A well-written card or colour that this deck does not have."""


def fold(text: str) -> str:
    """Text with its case, accents and outer spaces taken off, for comparing."""
    letters = unicodedata.normalize("NFD", text.strip().casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def preset(name: str) -> Rules:
    """A copy of a preset, free to change."""
    return replace(PRESETS[name])


def rules_to_options(rules: Rules) -> dict[str, int | str]:
    """Every option by name, such as {"mano": 7, "robo": "una", "combos": "no", ...}."""
    values = ((row, option_value(rules, row.number)) for row in _ROWS)
    return {row.spelling: row.words[value] if row.words else value for row, value in values}


def offered_words(row: OptionRow) -> tuple[str, ...]:
    """An option's words in the order in which a message lists them: yes before no."""
    return row.words[::-1] if row.flag else row.words


def set_option(rules: Rules, name: str, value: object) -> None:
    """Set one option from its written value. Whether the options agree is `sound_rules`' job."""
    row = next((row for row in _ROWS if row.spelling == fold(name)), None)
    if row is None:
        raise NotationError(f"{name!r} is not an option; they are {', '.join(OPTIONS)}")
    word = _YES_NO[value] if isinstance(value, bool) else fold(str(value))
    if word in row.words:
        set_option_value(rules, row.number, row.words.index(word))
    elif not row.words and _NUMBER.fullmatch(word) and row.least <= int(word) <= row.most:
        set_option_value(rules, row.number, int(word))
    else:
        takes = " or ".join(offered_words(row)) or f"{row.least} to {row.most}"
        raise NotationError(f"{name} takes {takes}, not {value!r}")


def face_name(face: Face) -> str:
    return face.label or SPELLINGS[face.kind] + (str(face.amount) if face.kind in AMOUNTS else "")


def parse_face(text: str) -> Face:
    """A number or a built-in face, with no copies yet. The published duels have their defences."""
    spelled = fold(text)
    word = spelled if spelled in SPELLINGS.values() else spelled.rstrip("0123456789")
    digits = spelled[len(word) :]
    kind = next((kind for kind, spelling in SPELLINGS.items() if spelling == word), None)
    if kind is None or bool(digits) != (kind in AMOUNTS):
        raise NotationError(f"{text!r} is not a face")
    if not digits:
        return Face(kind)
    amounts = AMOUNTS[kind]
    if not _NUMBER.fullmatch(digits) or int(digits) not in amounts:
        raise NotationError(f"the number in {text!r} must be {amounts[0]} to {amounts[-1]}")
    defences = DEFAULT_DEFENCES.get(int(digits), ()) if kind == Kind.DUEL else ()
    return Face(kind, int(digits), defences=list(defences))


def is_label(text: str) -> bool:
    """Up to 12 letters and digits that spell neither a number nor a built-in face."""
    taken = text.isdigit() or fold(text) in SPELLINGS.values()
    return text.isalnum() and len(text) <= LABEL_LETTERS and not taken


def effect_text(face: Face) -> str:
    """The steps written for a face, such as "invierte, todos 3"."""
    return ", ".join(
        f"{word} {face.amounts[step]}" if COUNTED_STEPS >> step & 1 else word
        for step, word in STEP_SPELLINGS.items()
        if face.effect >> step & 1
    )


def parse_effect(face: Face, text: str) -> None:
    """Give a face its steps. Whether they go together is `face_flaw`'s job."""
    steps = {word: step for step, word in STEP_SPELLINGS.items()}
    for part in text.split(","):
        word, _, digits = " ".join(fold(part).split()).partition(" ")
        if word not in steps:
            raise NotationError(f"{part.strip()!r} is not a step; they are {', '.join(steps)}")
        if face.effect >> steps[word] & 1:
            raise NotationError(f"{word} is given twice")
        if not COUNTED_STEPS >> steps[word] & 1:
            if digits:
                raise NotationError(f"{word} takes no number")
        elif not (_NUMBER.fullmatch(digits) and 1 <= int(digits) <= MAX_STEP_AMOUNT):
            raise NotationError(f"{word} takes a number from 1 to {MAX_STEP_AMOUNT}")
        add_step(face, steps[word], int(digits or 1))


def color_name(deck: Deck, color: int) -> str:
    """A colour as one word: `*` for wild, and `_` for each space in a name."""
    return "*" if color == WILD else deck.colors[color].name.replace(" ", "_")


def parse_color(deck: Deck, text: str) -> int:
    names = [color_name(deck, color) for color in range(len(deck.colors))]
    word = text.replace(" ", "_")
    if word in names:
        return names.index(word)
    folded = [fold(name) for name in names]
    if fold(word) not in folded:
        raise NotInDeckError(f"the deck has no colour {text!r}")
    return folded.index(fold(word))


def card_name(deck: Deck, card: int) -> str:
    """Of a pair, the side that is up comes first: rojo:5/rosa:3."""
    sides = (side for side in (up_side(card), down_side(card)) if side != NONE)
    return "/".join(
        f"{color_name(deck, color_of(side))}:{face_name(deck.faces[face_of(side)])}"
        for side in sides
    )


def parse_card(deck: Deck, text: str, side: int = 0) -> int:
    """A card, one side of one, or both. A wild that both sides have is taken to be of `side`."""
    both = _PAIR.fullmatch(text) if is_two_sided(deck) else None
    if not both:
        return _parse_side(deck, text, side)
    for first in (side, 1 - side):
        card = pair_card(_parse_side(deck, both[1], first), _parse_side(deck, both[2], 1 - first))
        if is_card_of(deck, card):
            return card
    raise NotInDeckError(f"{text!r} has two cards of one side")


def _parse_side(deck: Deck, text: str, side: int) -> int:
    color_text, _, face_text = text.rpartition(":")
    if not color_text:
        raise NotationError(f"{text!r} is not a card: write colour:face, such as rojo:7 or *:+4")
    names = [fold(face_name(face)) for face in deck.faces]
    wanted = fold(face_text) if fold(face_text) in names else face_name(parse_face(face_text))
    color = WILD if color_text == "*" else parse_color(deck, color_text)
    cards = (make_card(color, place) for place, name in enumerate(names) if name == wanted)
    found = {deck.faces[face_of(card)].side: card for card in cards if copies_of(deck, card)}
    if not found:
        raise NotInDeckError(f"the deck has no card {text!r}")
    return found[side if side in found else 1 - side]


def move_text(deck: Deck, move: Move) -> str:
    """A move as one line. A number that is no card or colour of the deck is written `#N`."""
    words = [str(move.seat), move.verb.name.lower()]
    known = 0 <= move.color < len(deck.colors)
    color = color_name(deck, move.color) if known else f"#{move.color}"
    if move.verb == Verb.COLOR:
        words.append(color)
    words += [
        card_name(deck, card) if is_card_of(deck, card) else f"#{card}" for card in move.cards
    ]
    if move.verb != Verb.COLOR and move.color != NONE:
        words.append(f"color={color}")
    if move.target != NONE:
        words.append(f"target={move.target}")
    if move.uno:
        words.append("uno")
    return " ".join(words)


def parse_move(deck: Deck, line: str, side: int = 0) -> Move:
    """Read a move. Whether it is legal, and whether its verb takes these words, is not asked."""
    words = line.split()
    if len(words) < 2 or not _NUMBER.fullmatch(words[0]):
        raise NotationError("a move starts with a seat and a verb, such as '1 draw'")
    if words[1].upper() not in Verb.__members__:
        verbs = ", ".join(verb.name.lower() for verb in Verb)
        raise NotationError(f"{words[1]!r} is not a verb; they are {verbs}")
    move = Move(int(words[0]), Verb[words[1].upper()])
    if (
        move.verb == Verb.COLOR
        and len(words) > 2
        and not words[2].startswith(("color=", "target="))
    ):
        words[2] = f"color={words[2]}"
    for word in words[2:]:
        _parse_word(deck, move, word, side)
    return move


def _parse_word(deck: Deck, move: Move, word: str, side: int) -> None:
    key, _, value = word.partition("=")
    given = {"uno": move.uno, "color": move.color != NONE, "target": move.target != NONE}
    if given.get(key):
        raise NotationError(f"{key} is given twice")
    if word == "uno":
        move.uno = True
    elif key == "color" and value:
        move.color = int(value[1:]) if _RAW.fullmatch(value) else parse_color(deck, value)
    elif key == "target":
        if not _NUMBER.fullmatch(value) or int(value) == NONE:
            raise NotationError(f"target takes a seat, not {value!r}")
        move.target = int(value)
    else:
        move.cards.append(int(word[1:]) if _RAW.fullmatch(word) else parse_card(deck, word, side))
