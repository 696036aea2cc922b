"""The artist's choices, as attributes: how pictures are finished, and how a font is set."""

from collections.abc import Mapping
from dataclasses import replace

from savage.decks import values
from savage.decks.document import Attribute
from savage.decks.model import FITS, FONT_SIZES, FONT_WEIGHTS, Finish, FontStyle
from savage.decks.report import Report

_YES_NO = ("si", "no")
#: Each attribute's field, and its values.
FINISH = {"esquina": ("corner", _YES_NO), "ajuste": ("fit", FITS), "pixelado": ("crisp", _YES_NO)}
FONT_STYLE = {"fuente-tamano": ("size", FONT_SIZES), "fuente-peso": ("weight", FONT_WEIGHTS)}


def read_finish(attributes: Mapping[str, Attribute], finish: Finish, report: Report) -> Finish:
    for name, (field, words) in FINISH.items():
        if name in attributes and (word := values.read_word(attributes[name], words, report)):
            finish = replace(finish, **{field: word})
    return finish


def read_font_style(
    attributes: Mapping[str, Attribute], style: FontStyle, report: Report
) -> FontStyle:
    for name, (field, allowed) in FONT_STYLE.items():
        if name in attributes and (n := values.read_number(attributes[name], allowed, report)):
            style = replace(style, **{field: n})
    return style


def choice_attributes(finish: Finish, style: FontStyle) -> dict[str, object]:
    """Those that differ from the default."""
    return {
        name: getattr(chosen, field)
        for chosen, table in ((finish, FINISH), (style, FONT_STYLE))
        for name, (field, _) in table.items()
        if getattr(chosen, field) != getattr(type(chosen)(), field)
    }
