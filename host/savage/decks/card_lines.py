"""Each `carta` and `comodin` as it is written."""

from dataclasses import dataclass, field

from savage.decks import values
from savage.decks.document import Attribute, Tag
from savage.decks.faces import read_effect, read_faces
from savage.decks.messages import message
from savage.decks.report import Report
from savage.decks.spelling import fold, tidy
from savage.engine.cards import MAX_CARDS, NONE
from savage.engine.faces import HELP_BYTES, MAX_CARD_POINTS, Face, Kind

FaceKey = tuple[int, Kind, int, str]
#: A line with one of these and no `copias` amends a card, and keeps the copies that there are.
_AMENDMENTS = ("efecto", "puntos", "colores", "ayuda", "retable", "imagen")


@dataclass(slots=True)
class CardLine:
    """What is None, or not in `changes`, stays as it is inherited, or takes its default."""

    line: int
    text: str  # the face as it was written
    wild: bool
    side: int
    faces: list[Face]
    attributes: dict[str, Attribute]
    copies: int | None = None
    effect: Face | None = None  # one with just those steps
    changes: dict[str, object] = field(default_factory=dict)  # to other fields of its faces
    misread: bool = False  # its `efecto` may be other than it seems


def face_key(face: Face) -> FaceKey:
    """The same for a face however it is spelled."""
    return face.side, face.kind, face.amount, fold(face.label)


def read_card_line(
    tag: Tag, attributes: dict[str, Attribute], side: int, report: Report
) -> tuple[CardLine | None, bool]:
    """The line, if its face is one, and whether it is known how many cards it comes to."""
    wild, face = tag.name == "comodin", attributes.get("cara")
    faces = read_faces(face, wild, "efecto" in attributes, report) if face else None
    card = CardLine(tag.line, tidy(face.text) if face else "", wild, side, faces or [], attributes)
    for each in card.faces:
        each.side = side
    if copies := attributes.get("copias"):
        card.copies = values.read_number(copies, range(MAX_CARDS + 1), report)
    elif attributes.keys().isdisjoint(_AMENDMENTS):
        card.copies = 1
    card.misread = len(attributes) < len(tag.attributes)
    _read_effect(card, report)
    _read_changes(card, report)
    if "color" in attributes and "imagen" not in attributes:
        report.mistake(attributes["color"].line, "needless color")
    return card if faces else None, bool(faces) and (not copies or card.copies is not None)


def _read_effect(card: CardLine, report: Report) -> None:
    effect, kind = card.attributes.get("efecto"), card.faces[0].kind if card.faces else Kind.NUMBER
    if effect is None:
        return
    steps = read_effect(effect, report)
    if steps and not steps.effect and kind == Kind.LABEL:
        report.mistake(effect.line, "empty effect", text=card.text)
        steps = None
    card.misread |= steps is None
    if kind in (Kind.NUMBER, Kind.LABEL):
        card.effect = steps
    elif effect.text.strip():
        report.mistake(effect.line, "built-in effect", text=card.text)


def _read_changes(card: CardLine, report: Report) -> None:
    """An empty attribute undoes the inherited one."""
    changes: dict[str, object] = {}
    if defence := card.attributes.get("defensa"):
        changes["defences"] = values.read_defences(defence, report)
        if card.faces and card.faces[0].kind != Kind.DUEL:
            report.mistake(defence.line, "needless defence")
            changes.clear()
    if points := card.attributes.get("puntos"):
        changes["wild_points" if card.wild else "points"] = (
            values.read_number(points, range(MAX_CARD_POINTS + 1), report)
            if points.text.strip()
            else NONE
        )
    if challenge := card.attributes.get("retable"):
        word = values.read_word(challenge, ("si", "no"), report) if challenge.text.strip() else ""
        changes["challenge"] = {"si": 1, "no": 0}.get(word or "", NONE)
    if text := card.attributes.get("ayuda"):
        changes["help"] = values.read_text(text, HELP_BYTES, report)
    card.changes = {name: value for name, value in changes.items() if value is not None}


def refuse_repeated_cards(cards: list[CardLine], report: Report) -> None:
    """A line may amend part of an earlier range, but not leave an earlier line with no effect."""
    later: dict[tuple[tuple[bool, FaceKey], str], CardLine] = {}
    for card in reversed(cards):
        if card.copies == 0 and "colores" in card.attributes:
            continue  # it only takes colours away
        given = {*card.attributes, "copias"} if card.copies is not None else {*card.attributes}
        given -= {"cara", "imagen", "color"}
        faces = [(card.wild, face_key(face)) for face in card.faces]
        names = ["copias"] if card.copies is not None else sorted(given)
        keys = [(face, name) for face in faces for name in names]
        if keys and all(key in later for key in keys):
            undoing = later[keys[-1]]
            hint = message("one line of colors") if "colores" in given else ""
            report.mistake(undoing.line, "repeated line", hint, text=undoing.text, first=card.line)
        later.update({(face, name): card for face in faces for name in given})
