"""Each `baraja` as it is written, before it inherits anything."""

from dataclasses import dataclass, field

from savage.decks import values
from savage.decks.choices import FINISH, FONT_STYLE
from savage.decks.document import Attribute, Tag
from savage.decks.model import STYLES
from savage.decks.report import Report, guess, guess_or_list
from savage.decks.spelling import find_word, nearest, squash, tidy
from savage.engine.cards import MAX_CARDS, Face, Kind
from savage.engine.notation import PRESETS, offered_words
from savage.engine.rules import OPTIONS

_LOOKS = ("imagenes", "hoja", "cuadricula", "dorso", "fuente", *FONT_STYLE, *FINISH)
_OPTIONS = {row.spelling: row for row in OPTIONS}
#: The whole grammar; a test holds barajas.xsd to it.
ATTRIBUTES = {
    "barajas": ("fuente", *FONT_STYLE),
    "baraja": ("nombre", "base", "reglas", "estilo", *_LOOKS, *_OPTIONS),
    "color": ("nombre", "valor", "copias", "simbolo"),
    "carta": ("cara", "copias", "imagen", "color"),
    "comodin": ("cara", "copias", "defensa", "imagen"),
    "fila": ("color", "caras", "desde"),
}
CHILDREN = {"barajas": ("baraja",), "baraja": ("color", "carta", "comodin", "fila")}
REQUIRED = {"baraja": "nombre", "color": "nombre", "carta": "cara", "comodin": "cara"}


@dataclass(slots=True)
class ColorLine:
    line: int
    name: str
    rgb: int | None  # None keeps the inherited value
    removes: bool
    symbol: Attribute | None


@dataclass(slots=True)
class CardLine:
    line: int
    text: str  # the face as it was written
    wild: bool
    faces: list[Face]
    copies: int | None  # None, on a line that only gives a picture, keeps those that there are
    defences: list[int] | None  # None keeps the inherited ones, or the usual ones
    picture: Attribute | None
    picture_color: Attribute | None


@dataclass(slots=True)
class Draft:
    line: int
    name: str
    attributes: dict[str, Attribute]
    preset: str | None = None
    style: str | None = None
    options: dict[str, int | str] = field(default_factory=dict)
    colors: list[ColorLine] = field(default_factory=list)
    cards: list[CardLine] = field(default_factory=list)
    rows: list[dict[str, Attribute]] = field(default_factory=list)  # each `fila`
    # What a mistake left unknown is not judged further, so that it is reported only once.
    cards_known: bool = True
    rules_known: bool = True


def known_attributes(tag: Tag, report: Report) -> dict[str, Attribute]:
    """The tag's attributes under their proper names; the others are reported."""
    known: dict[str, Attribute] = {}
    names, meant = ATTRIBUTES[tag.name], set()
    for attribute in tag.attributes:
        name = find_word(attribute.name, names)
        if name is None:
            hint = guess_or_list(attribute.name, names)
            meant.add(nearest(attribute.name, names))
            report.mistake(
                attribute.line, "unknown attribute", hint, tag=tag.name, name=attribute.name
            )
        elif name in known:
            report.mistake(attribute.line, "repeated attribute", name=name)
        else:
            known[name] = attribute
    required = REQUIRED.get(tag.name)
    if required and not (required in known and known[required].text.strip()):
        known.pop(required, None)
        if required not in meant:
            report.mistake(tag.line, "missing attribute", tag=tag.name, name=required)
    return known


def known_children(tag: Tag, report: Report) -> list[Tag]:
    """The tags that belong inside this one; the others are reported."""
    allowed = CHILDREN.get(tag.name, ())
    for child in tag.children:
        if child.name not in ATTRIBUTES:
            hint = guess_or_list(child.name, allowed) if allowed else ""
            report.mistake(child.line, "unknown tag", hint, tag=child.name)
        elif child.name not in allowed:
            hint = guess(child.name, allowed)
            report.mistake(child.line, "misplaced tag", hint, tag=child.name, parent=tag.name)
    return [child for child in tag.children if child.name in allowed]


def read_draft(tag: Tag, report: Report) -> Draft:
    attributes = known_attributes(tag, report)
    draft = Draft(tag.line, "", attributes)
    if "nombre" in attributes:
        values.read_name(attributes["nombre"], report)
        draft.name = tidy(attributes["nombre"].text)
    if "estilo" in attributes:
        draft.style = values.read_word(attributes["estilo"], STYLES, report)
    _read_rules(draft, report)
    meant = {nearest(written.name, ATTRIBUTES["baraja"]) for written in tag.attributes}
    misspelt = meant - attributes.keys()
    draft.rules_known &= misspelt.isdisjoint(("base", "reglas", "mano", "limite"))
    draft.cards_known = "base" not in misspelt

    mistakes = len(report.mistakes)
    for child in known_children(tag, report):
        known_children(child, report)
        {"color": _read_color, "fila": _read_row}.get(child.name, _read_card)(child, draft, report)
    _refuse_repeats(draft, report)
    draft.cards_known &= len(report.mistakes) == mistakes
    return draft


def _read_rules(draft: Draft, report: Report) -> None:
    if "reglas" in draft.attributes:
        draft.preset = values.read_word(draft.attributes["reglas"], PRESETS, report)
        draft.rules_known = draft.preset is not None
    for name, row in _OPTIONS.items():
        if name not in draft.attributes:
            continue
        value: int | str | None
        if row.words:
            value = values.read_word(draft.attributes[name], offered_words(row), report)
        else:
            allowed = range(row.least, row.most + 1)
            value = values.read_number(draft.attributes[name], allowed, report)
        if value is not None:
            draft.options[name] = value
        elif name in ("mano", "limite"):
            draft.rules_known = False


def _read_copies(attributes: dict[str, Attribute], most: int, report: Report) -> int | None:
    if "copias" not in attributes:
        return 1
    return values.read_number(attributes["copias"], range(most + 1), report)


def _read_color(tag: Tag, draft: Draft, report: Report) -> None:
    attributes = known_attributes(tag, report)
    name = values.read_color_name(attributes["nombre"], report) if "nombre" in attributes else None
    rgb = values.read_rgb(attributes["valor"], report) if "valor" in attributes else None
    copies = _read_copies(attributes, 1, report)
    misread = len(attributes) < len(tag.attributes) or ("valor" in attributes and rgb is None)
    if name is not None and copies is not None:
        rgb, symbol = 0 if misread else rgb, attributes.get("simbolo")
        draft.colors.append(ColorLine(tag.line, name, rgb, copies == 0, symbol))


def _read_row(tag: Tag, draft: Draft, report: Report) -> None:
    draft.rows.append(known_attributes(tag, report))


def _read_card(tag: Tag, draft: Draft, report: Report) -> None:
    attributes = known_attributes(tag, report)
    face, defence = attributes.get("cara"), attributes.get("defensa")
    faces = values.read_faces(face, tag.name, report) if face else None
    copies = _read_copies(attributes, MAX_CARDS, report)
    defences = values.read_defences(defence, report) if defence else None
    if defence and faces and faces[0].kind != Kind.DUEL:
        report.mistake(defence.line, "needless defence")
    picture, color = attributes.get("imagen"), attributes.get("color")
    if color and not picture:
        report.mistake(color.line, "needless color")
    if face and faces and copies is not None:
        wild, text = tag.name == "comodin", tidy(face.text)
        copies = None if picture and "copias" not in attributes else copies
        draft.cards.append(CardLine(tag.line, text, wild, faces, copies, defences, picture, color))


def _refuse_repeats(draft: Draft, report: Report) -> None:
    """A line may amend part of an earlier range, but not leave an earlier line with no effect."""
    seen: dict[str, int] = {}
    for color in draft.colors:
        if squash(color.name) in seen:
            first = seen[squash(color.name)]
            report.mistake(color.line, "repeated line", text=color.name, first=first)
        seen[squash(color.name)] = color.line
    later: dict[tuple[bool, Kind, int], CardLine] = {}
    for card in (card for card in reversed(draft.cards) if card.copies is not None):
        keys = [(card.wild, face.kind, face.amount) for face in card.faces]
        if all(key in later for key in keys):
            undoing = later[keys[-1]]
            report.mistake(undoing.line, "repeated line", text=undoing.text, first=card.line)
        later.update(dict.fromkeys(keys, card))
