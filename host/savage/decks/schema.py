"""`python -m savage.decks.schema` writes the options of assets/options.toml into barajas.xsd."""

from xml.sax.saxutils import escape

from savage.engine.notation import PRESETS, offered_words
from savage.engine.rules import OPTIONS, OptionRow
from savage.resources import ROOT

SCHEMA = ROOT / "barajas.xsd"
_START = "    <!-- From here on, written from assets/options.toml. -->\n"
_END = "  </xs:complexType>\n"
_ATTRIBUTE = """\
    <xs:attribute name="{name}">
      <xs:annotation><xs:documentation>{hint}</xs:documentation></xs:annotation>
      <xs:simpleType><xs:restriction base="xs:{base}">{facets}</xs:restriction></xs:simpleType>
    </xs:attribute>
"""


def _words(name: str, hint: str, words: tuple[str, ...]) -> str:
    facets = "".join(f'<xs:enumeration value="{word}"/>' for word in words)
    return _ATTRIBUTE.format(name=name, hint=hint, base="token", facets=facets)


def _option(row: OptionRow) -> str:
    hint = escape(row.written["hint"])
    if row.words:
        return _words(row.spelling, hint, offered_words(row))
    facets = f'<xs:minInclusive value="{row.least}"/><xs:maxInclusive value="{row.most}"/>'
    return _ATTRIBUTE.format(name=row.spelling, hint=hint, base="integer", facets=facets)


def current_schema() -> str:
    """barajas.xsd as it should be. All but the options and presets is written by hand."""
    before, rest = SCHEMA.read_text(encoding="utf-8").split(_START)
    presets = _words("reglas", "Reinicia las opciones · Resets the options", tuple(PRESETS))
    return "".join([before, _START, presets, *map(_option, OPTIONS), rest[rest.index(_END) :]])


if __name__ == "__main__":
    SCHEMA.write_text(current_schema(), encoding="utf-8", newline="\n")
