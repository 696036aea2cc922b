"""The values of a replay file, checked one by one, and a deck written out inside it."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from difflib import get_close_matches
from typing import Any

from savage.engine.cards import (
    MAX_CARDS,
    MAX_COLORS,
    MAX_FACES,
    MIN_COLORS,
    NAME_BYTES,
    NONE,
    Color,
    Deck,
    is_two_sided,
)
from savage.engine.faces import MAX_CARD_POINTS, Face, Kind, face_order
from savage.engine.flaws import Flaw, deck_flaw, face_flaw, place_flaw
from savage.engine.notation import (
    MAX_DRAW,
    NotationError,
    effect_text,
    face_name,
    is_label,
    parse_effect,
    parse_face,
)
from savage.errors import UserError

Json = dict[str, Any]

_SIDE_KEYS = ("colors", "cards", "wilds", "defences", "faces")
_POINTS_KEYS = ("points", "wild_points")
_FACE_KEYS = ("effect", *_POINTS_KEYS, "colors", "challengeable")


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
    """A deck from its side, or its two. Its rules are the classic ones."""
    data = as_object("deck", value, ("name", *_SIDE_KEYS, "back"))
    deck = Deck(as_text("deck.name", data.get("name", "")))
    faces = _read_side("deck", data, deck, 0)
    if "back" in data:
        faces += _read_side("deck.back", as_object("deck.back", data["back"], _SIDE_KEYS), deck, 1)
    deck.faces = sorted((face for _, face in faces), key=face_order)
    for key, face in faces:
        if flaw := face_flaw(face) or place_flaw(deck, face):
            raise ReplayError(key, f"this face cannot be here: {_flaw_words(flaw)}")
    flaw = deck_flaw(deck)
    if flaw in (Flaw.TOO_MANY_FACES, Flaw.TOO_MANY_CARDS):
        raise ReplayError("deck", f"has more than {MAX_FACES} faces or {MAX_CARDS} cards")
    if flaw:
        raise ReplayError("deck", f"is impossible: {_flaw_words(flaw)}")
    return deck


def _flaw_words(flaw: Flaw) -> str:
    return flaw.name.lower().replace("_", " ")


def _read_side(prefix: str, data: Json, deck: Deck, side: int) -> list[tuple[str, Face]]:
    """Add a side's colours to the deck, and return its faces, each with the key that brought it."""
    details = as_object(f"{prefix}.faces", data.get("faces", {}))
    faces: dict[str, Face] = {}
    keys: dict[str, str] = {}
    for group, counted in (("cards", "copies"), ("wilds", "wild_copies")):
        for name, copies in as_object(f"{prefix}.{group}", data.get(group, {})).items():
            key = f"{prefix}.{group}.{name}"
            with blame(key):
                labelled = name in details and is_label(name)
                face = Face(Kind.LABEL, label=name) if labelled else parse_face(name)
            face = faces.setdefault(face_name(face), replace(face, side=side))
            setattr(face, counted, as_number(key, copies, 1, MAX_CARDS))
            keys[face_name(face)] = key
    if "colors" in data or data.get("cards"):
        deck.colors += _read_colors(f"{prefix}.colors", data.get("colors"), side)
    _read_defences(f"{prefix}.defences", data.get("defences", {}), faces)
    for name, detail in details.items():
        key = f"{prefix}.faces.{name}"
        if name not in faces:
            raise ReplayError(key, "is not among the cards or the wilds")
        _read_details(key, as_object(key, detail, _FACE_KEYS), deck, faces[name])
    return [(keys[name], face) for name, face in faces.items()]


def _read_colors(key: str, value: object, side: int) -> list[Color]:
    colors: list[Color] = []
    for item in as_list(key, value, range(MIN_COLORS, MAX_COLORS + 1)):
        name = as_text(key, item)
        written = name.isprintable() and 0 < len(name.encode()) < NAME_BYTES and name[0] not in "*#"
        if not written or any(color.name == name for color in colors):
            raise ReplayError(key, f"{name!r:.70} is repeated or cannot be a name")
        colors.append(Color(name, side=side))
    return colors


def _read_defences(prefix: str, value: object, faces: dict[str, Face]) -> None:
    for name, amounts in as_object(prefix, value).items():
        key = f"{prefix}.{name}"
        if name not in faces or faces[name].kind != Kind.DUEL:
            raise ReplayError(key, "is not a duel among the deck's wilds")
        numbers = {as_number(key, amount, 1, MAX_DRAW) for amount in as_list(key, amounts)}
        faces[name].defences = sorted(numbers)


def _read_details(key: str, data: Json, deck: Deck, face: Face) -> None:
    if "effect" in data:
        with blame(f"{key}.effect"):
            parse_effect(face, as_text(f"{key}.effect", data["effect"]))
    for name in _POINTS_KEYS:
        if name in data:
            setattr(face, name, as_number(f"{key}.{name}", data[name], 0, MAX_CARD_POINTS))
    names = [color.name for color in deck.colors]
    for name in as_list(f"{key}.colors", data.get("colors", [])):
        if name not in names:
            raise ReplayError(f"{key}.colors", f"{name!r:.70} is not one of the deck's")
        face.colors |= 1 << names.index(name)
    if "challengeable" in data:
        if not isinstance(data["challengeable"], bool):
            raise ReplayError(f"{key}.challengeable", "must be true or false")
        face.challenge = int(data["challengeable"])


def deck_json(deck: Deck) -> Json:
    """All of a deck that matters to the rules."""
    back = _side_json(deck, 1) if is_two_sided(deck) else {}
    return _filled({"name": deck.name, **_side_json(deck, 0), "back": back})


def _filled(data: Json) -> Json:
    return {key: value for key, value in data.items() if value}


def _side_json(deck: Deck, side: int) -> Json:
    faces = {face_name(face): face for face in deck.faces if face.side == side}
    return _filled(
        {
            "colors": [color.name for color in deck.colors if color.side == side],
            "cards": _filled({name: face.copies for name, face in faces.items()}),
            "wilds": _filled({name: face.wild_copies for name, face in faces.items()}),
            "defences": {name: f.defences for name, f in faces.items() if f.kind == Kind.DUEL},
            "faces": _filled({name: _details_json(deck, face) for name, face in faces.items()}),
        }
    )


def _details_json(deck: Deck, face: Face) -> Json:
    colors = [color.name for place, color in enumerate(deck.colors) if face.colors >> place & 1]
    data = _filled({"effect": effect_text(face), "colors": colors})
    data |= {name: getattr(face, name) for name in _POINTS_KEYS if getattr(face, name) != NONE}
    return data if face.challenge == NONE else data | {"challengeable": bool(face.challenge)}
