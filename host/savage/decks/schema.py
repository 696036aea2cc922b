"""`python -m savage.decks.schema` writes the options, faces and steps into barajas.xsd."""

from collections.abc import Iterable
from xml.sax.saxutils import escape

from savage.engine.faces import LABEL_LETTERS, Kind
from savage.engine.notation import (
    AMOUNTS,
    COLORED_KINDS,
    PRESETS,
    SPELLINGS,
    WILD_KINDS,
    offered_words,
)
from savage.engine.rules import OPTIONS, OptionRow
from savage.engine.steps import COUNTED_STEPS, MAX_STEP_AMOUNT, MAX_STEPS, STEP_SPELLINGS
from savage.resources import ROOT

SCHEMA = ROOT / "barajas.xsd"
_START = "    <!-- From here on, written from assets/options.toml. -->\n"
_END = "  </xs:complexType>\n"
_FACES = "  <!-- From here on, written from the tables of faces and steps. -->\n"
_ATTRIBUTE = """\
    <xs:attribute name="{name}">
      <xs:annotation><xs:documentation>{hint}</xs:documentation></xs:annotation>
      <xs:simpleType><xs:restriction base="xs:{base}">{facets}</xs:restriction></xs:simpleType>
    </xs:attribute>
"""
_OPEN_LIST = """\
  <xs:simpleType name="{name}">
    <xs:union>
      <xs:simpleType><xs:restriction base="xs:token">{offered}</xs:restriction></xs:simpleType>
      <xs:simpleType><xs:restriction base="xs:token">{patterns}</xs:restriction></xs:simpleType>
    </xs:union>
  </xs:simpleType>
"""


def _facets(name: str, values: Iterable[str]) -> str:
    return "".join(f'<xs:{name} value="{value}"/>' for value in values)


def _words(name: str, hint: str, words: tuple[str, ...]) -> str:
    facets = _facets("enumeration", words)
    return _ATTRIBUTE.format(name=name, hint=hint, base="token", facets=facets)


def _option(row: OptionRow) -> str:
    hint = escape(row.written["hint"])
    if row.words:
        return _words(row.spelling, hint, offered_words(row))
    facets = f'<xs:minInclusive value="{row.least}"/><xs:maxInclusive value="{row.most}"/>'
    return _ATTRIBUTE.format(name=row.spelling, hint=hint, base="integer", facets=facets)


def _open_list(name: str, offered: list[str], patterns: list[str]) -> str:
    """An editor offers the list, and the patterns admit the rest."""
    return _OPEN_LIST.format(
        name=name, offered=_facets("enumeration", offered), patterns=_facets("pattern", patterns)
    )


def _up_to(nines: int) -> str:
    return f"[1-9][0-9]{{0,{len(str(nines)) - 1}}}"


def _faces(name: str, kinds: frozenset[Kind]) -> str:
    """Whether a label has its `efecto` is for `savage check` to say."""
    offered = []
    patterns = [rf"\p{{N}}*\p{{L}}[\p{{L}}\p{{N}}]{{0,{LABEL_LETTERS - 1}}}"]
    for kind in sorted(kinds):
        if kind == Kind.NUMBER:
            offered += ["0", "1-9", "0-9"]
            patterns.append("[0-9]{1,2}(-[0-9]{1,2})?")
        elif kind in AMOUNTS:
            offered.append(SPELLINGS[kind] + ("126" if kind == Kind.DUEL else "2"))
            patterns.append(SPELLINGS[kind].replace("+", r"\+") + _up_to(AMOUNTS[kind][-1]))
        else:
            offered.append(SPELLINGS[kind])
    return _open_list(name, offered, patterns)


def _effects() -> str:
    offered = [word + " 2" * (COUNTED_STEPS >> step & 1) for step, word in STEP_SPELLINGS.items()]
    step = "|".join(offered).replace("2", _up_to(MAX_STEP_AMOUNT))
    return _open_list("efecto", offered, [f"(({step})(, ?({step})){{0,{MAX_STEPS - 1}}})?"])


def current_schema() -> str:
    """barajas.xsd as it should be. The rest of it is written by hand."""
    before, rest = SCHEMA.read_text(encoding="utf-8").split(_START)
    presets = _words("reglas", "Reinicia las opciones · Resets the options", tuple(PRESETS))
    options = [_START, presets, *map(_option, OPTIONS)]
    faces = [_faces("cara-de-carta", COLORED_KINDS), _faces("cara-de-comodin", WILD_KINDS)]
    between = rest[rest.index(_END) : rest.index(_FACES)]
    return "".join([before, *options, between, _FACES, *faces, _effects(), "</xs:schema>\n"])


if __name__ == "__main__":
    SCHEMA.write_text(current_schema(), encoding="utf-8", newline="\n")
