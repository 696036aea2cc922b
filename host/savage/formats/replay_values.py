"""The values of a replay file, checked one by one, and a deck written out inside it."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Any

from savage.engine.cards import (
    MAX_CARDS,
    MAX_COLORS,
    MAX_FACES,
    NAME_BYTES,
    Color,
    Deck,
    Face,
    Kind,
    deck_size,
)
from savage.engine.notation import (
    COLORED_KINDS,
    MAX_DRAW,
    WILD_KINDS,
    NotationError,
    face_name,
    parse_face,
)
from savage.errors import UserError

Json = dict[str, Any]
MIN_COLORS = 2


class ReplayError(UserError):
    """A malformed replay. The message starts with the key at fault."""

    def __init__(self, key: str, problem: str) -> None:
        super().__init__(f"{key}: {problem}")


@contextmanager
def blame(key: str) -> Iterator[None]:
    """Turn a mistake in the notation into one that names its key."""
    try:
        yield
    except NotationError as error:
        raise ReplayError(key, str(error)) from None


def _shown(value: object) -> str:
    return "but is missing" if value is None else f"not {value!r:.60}"


def as_object(key: str, value: object, keys: Collection[str] | None = None) -> Json:
    if not isinstance(value, dict):
        raise ReplayError(key, f"must be an object, {_shown(value)}")
    for name in value:
        if keys is not None and name not in keys:
            close = get_close_matches(name, keys, 1)
            hint = f"did you mean {close[0]!r}?" if close else f"they are {', '.join(keys)}"
            raise ReplayError(name, f"not one of the keys of {key}; {hint}")
    return value


def as_list(key: str, value: object, sizes: range | None = None) -> list[Any]:
    if not isinstance(value, list):
        raise ReplayError(key, f"must be a list, {_shown(value)}")
    if sizes is not None and len(value) not in sizes:
        wanted = f"{sizes[0]} to {sizes[-1]}" if len(sizes) > 1 else sizes[0]
        raise ReplayError(key, f"must have {wanted} items, not {len(value)}")
    return value


def as_text(key: str, value: object) -> str:
    if not isinstance(value, str):
        raise ReplayError(key, f"must be text, {_shown(value)}")
    return value


def as_number(key: str, value: object, low: int, high: int) -> int:
    if type(value) is not int or not low <= value <= high:
        raise ReplayError(key, f"must be a whole number from {low} to {high}, {_shown(value)}")
    return value


def read_deck(value: object) -> Deck:
    """A deck from `colors`, `cards`, `wilds` and `defences`. Its rules are the classic ones."""
    data = as_object("deck", value, ("name", "colors", "cards", "wilds", "defences"))
    faces: dict[str, Face] = {}
    for group, kinds in (("cards", COLORED_KINDS), ("wilds", WILD_KINDS)):
        for name, copies in as_object(f"deck.{group}", data.get(group, {})).items():
            key = f"deck.{group}.{name}"
            with blame(key):
                face = parse_face(name)
            if face.kind not in kinds:
                raise ReplayError(key, f"this face cannot be among the {group}")
            face = faces.setdefault(face_name(face), face)
            count = as_number(key, copies, 1, MAX_CARDS)
            setattr(face, "copies" if group == "cards" else "wild_copies", count)
    _read_defences(data, faces)
    ordered = sorted(faces.values(), key=lambda face: (face.kind, face.amount))
    deck = Deck(as_text("deck.name", data.get("name", "")), _read_colors(data), ordered)
    if len(faces) > MAX_FACES or deck_size(deck) > MAX_CARDS:
        raise ReplayError("deck", f"has more than {MAX_FACES} faces or {MAX_CARDS} cards")
    return deck


def _read_colors(data: Json) -> list[Color]:
    colors: list[Color] = []
    for value in as_list("deck.colors", data.get("colors"), range(MIN_COLORS, MAX_COLORS + 1)):
        name = as_text("deck.colors", value)
        written = name.isprintable() and 0 < len(name.encode()) < NAME_BYTES and name[0] not in "*#"
        if not written or any(color.name == name for color in colors):
            raise ReplayError("deck.colors", f"{name!r:.70} is repeated or cannot be a name")
        colors.append(Color(name))
    return colors


def _read_defences(data: Json, faces: dict[str, Face]) -> None:
    for name, amounts in as_object("deck.defences", data.get("defences", {})).items():
        key = f"deck.defences.{name}"
        if name not in faces or faces[name].kind != Kind.DUEL:
            raise ReplayError(key, "is not a duel among the deck's wilds")
        numbers = {as_number(key, amount, 1, MAX_DRAW) for amount in as_list(key, amounts)}
        faces[name].defences = sorted(numbers)


def deck_json(deck: Deck) -> Json:
    data = {
        "name": deck.name,
        "colors": [color.name for color in deck.colors],
        "cards": {face_name(face): face.copies for face in deck.faces if face.copies},
        "wilds": {face_name(face): face.wild_copies for face in deck.faces if face.wild_copies},
        "defences": {face_name(f): f.defences for f in deck.faces if f.kind == Kind.DUEL},
    }
    return {key: value for key, value in data.items() if value}
