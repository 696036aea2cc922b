"""Each `baraja` as it is written, before it inherits anything."""

from dataclasses import dataclass, field

from savage.decks import values
from savage.decks.card_lines import CardLine, read_card_line, refuse_repeated_cards
from savage.decks.choices import FINISH, FONT_STYLE
from savage.decks.document import Attribute, Tag
from savage.decks.model import STYLES
from savage.decks.report import Report, guess, guess_or_list
from savage.decks.spelling import find_word, nearest, squash, tidy
from savage.engine.cards import CALL_BYTES, NAME_BYTES
from savage.engine.notation import PRESETS, offered_words
from savage.engine.rules import OPTIONS

_LOOKS = ("imagenes", "hoja", "cuadricula", "dorso", "fuente", *FONT_STYLE, *FINISH)
_CARD = ("cara", "copias", "efecto", "puntos", "ayuda", "imagen")
_SIZING = ("mano", "limite", "multa", "equipos")  # the options that are held to other things
_OPTIONS = {row.spelling: row for row in OPTIONS}
#: The whole grammar; a test holds barajas.xsd to it.
ATTRIBUTES = {
    "barajas": ("fuente", *FONT_STYLE),
    "baraja": ("nombre", "base", "reglas", "grito", "estilo", *_LOOKS, *_OPTIONS),
    "color": ("nombre", "valor", "copias", "simbolo"),
    "carta": (*_CARD, "colores", "color"),
    "comodin": (*_CARD, "defensa", "retable"),
    "reverso": ("copias",),
    "fila": ("color", "caras", "desde"),
}
CHILDREN = {
    "barajas": ("baraja",),
    "baraja": ("color", "carta", "comodin", "reverso", "fila"),
    "reverso": ("color", "carta", "comodin"),
}
REQUIRED = {"baraja": "nombre", "color": "nombre", "carta": "cara", "comodin": "cara"}


@dataclass(slots=True)
class ColorLine:
    line: int
    name: str
    rgb: int | None  # None keeps the inherited value
    removes: bool
    symbol: Attribute | None
    side: int


@dataclass(slots=True)
class Draft:
    line: int
    name: str
    attributes: dict[str, Attribute]
    preset: str | None = None
    style: str | None = None
    call: str | None = None
    options: dict[str, int | str] = field(default_factory=dict)
    colors: list[ColorLine] = field(default_factory=list)
    cards: list[CardLine] = field(default_factory=list)
    rows: list[dict[str, Attribute]] = field(default_factory=list)  # each `fila`
    back_line: int = 0  # of its own `reverso`
    drops_back: bool = False  # the inherited one
    # What a mistake left unknown is not judged further, so that it is reported only once.
    cards_known: bool = True
    rules_known: bool = True
    base_known: bool = True  # and that deck's, and so on
    mentions_back: bool = False  # it or a base has a `reverso`, or a tag that may be one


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
        values.read_text(attributes["nombre"], NAME_BYTES, report)
        draft.name = tidy(attributes["nombre"].text)
    if "estilo" in attributes:
        draft.style = values.read_word(attributes["estilo"], STYLES, report)
    if "grito" in attributes:
        draft.call = values.read_text(attributes["grito"], CALL_BYTES, report)
    _read_rules(draft, report)
    meant = {nearest(written.name, ATTRIBUTES["baraja"]) for written in tag.attributes}
    misspelt = meant - attributes.keys()
    draft.rules_known &= misspelt.isdisjoint(("base", "reglas", *_SIZING))
    draft.cards_known = draft.base_known = "base" not in misspelt
    draft.mentions_back = any(nearest(c.name, ATTRIBUTES) == "reverso" for c in tag.children)
    _read_side(tag, 0, draft, report)
    mistakes = len(report.mistakes)
    _refuse_repeated_colors(draft.colors, report)
    refuse_repeated_cards(draft.cards, report)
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
        elif name in _SIZING:
            draft.rules_known = False


def _read_side(tag: Tag, side: int, draft: Draft, report: Report) -> None:
    """What is inside a `baraja`, or its `reverso`."""
    children = known_children(tag, report)
    draft.cards_known &= len(children) == len(tag.children)
    for child in children:
        attributes = known_attributes(child, report)
        known = len(attributes) == len(child.attributes)
        if child.name == "fila":
            draft.rows.append(attributes)
        elif child.name == "color":
            known &= _read_color(child, attributes, side, draft, report)
        elif child.name == "reverso":
            copies = _read_presence(attributes, report)
            known &= copies is not None
            draft.drops_back |= copies == 0
            draft.back_line = draft.back_line if copies == 0 else child.line
        else:
            card, counted = read_card_line(child, attributes, side, report)
            draft.cards += [card] if card else []
            known &= counted
        draft.cards_known &= known
        _read_side(child, 1, draft, report)  # in any tag but `reverso`, all is out of place


def _read_presence(attributes: dict[str, Attribute], report: Report) -> int | None:
    """`copias`, of something that is either there or not."""
    if "copias" not in attributes:
        return 1
    return values.read_number(attributes["copias"], range(2), report)


def _read_color(
    tag: Tag, attributes: dict[str, Attribute], side: int, draft: Draft, report: Report
) -> bool:
    """Whether it could be added to the draft."""
    name = values.read_color_name(attributes["nombre"], report) if "nombre" in attributes else None
    rgb = values.read_rgb(attributes["valor"], report) if "valor" in attributes else None
    copies = _read_presence(attributes, report)
    if name is None or copies is None:
        return False
    if len(attributes) < len(tag.attributes) or ("valor" in attributes and rgb is None):
        rgb = 0  # so that it is not missed too
    draft.colors.append(
        ColorLine(tag.line, name, rgb, copies == 0, attributes.get("simbolo"), side)
    )
    return True


def _refuse_repeated_colors(colors: list[ColorLine], report: Report) -> None:
    seen: dict[tuple[int, str], int] = {}
    for color in colors:
        key = (color.side, squash(color.name))
        if key in seen:
            report.mistake(color.line, "repeated line", text=color.name, first=seen[key])
        seen[key] = color.line
