"""From text to a tree of tags that know their lines. Nothing is ever expanded or fetched."""

import bisect
import html
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NoReturn

from lxml import etree

from savage.decks.report import Report
from savage.decks.spelling import fold, tidy

_MOST_TAGS = 10_000  # 49 decks that spell out every colour and face have half as many
_MOST_ATTRIBUTES = 100
_SCHEMA_HINTS = "{http://www.w3.org/2001/XMLSchema-instance}"
_HOLDERS = {"baraja": ("barajas",), "reverso": ("baraja", "barajas")}  # and what holds them
_ASIDES = {"<!--": "-->", "<?": "?>", "<![CDATA[": "]]>"}
_ASIDE_START = re.compile("|".join(map(re.escape, _ASIDES)))
_TAG_NAME = re.compile(r"<[ \t]*+(/?)[ \t]*+([^\s<>/!\"'=]++)")
_START_TAG = re.compile(r"<[^/][^<]*+")  # with the text after it
_ATTRIBUTE = re.compile(r"""\s([^\s="']++)\s*+=\s*+("[^"]*+"|'[^']*+')""")
_CURLY_VALUE = re.compile(
    r"""=(\s*+)(?:("[^"<]*+"(?=[\s/>])|'[^'<]*+')|["“”„«]([^"“”»<]*+)["“”»]|[‘’]([^"‘’<]*+)[‘’])"""
)


@dataclass(slots=True)
class Attribute:
    name: str  # as it was written
    text: str
    line: int


@dataclass(slots=True)
class Tag:
    name: str  # folded
    line: int
    attributes: list[Attribute] = field(default_factory=list)
    children: list["Tag"] = field(default_factory=list)


def parse(text: str, report: Report) -> Tag:
    """The root tag. Reading stops at a slip in the XML itself, as nothing after it is certain."""
    if not text.strip():
        report.give_up(0, "empty file")
    if "<" not in text or "\0" in text or text.startswith("{\\rtf"):
        report.give_up(0, "not text")
    text = _forgive(_without_asides(text, report))
    breaks = [found.start() for found in re.finditer("\n", text)]
    if doctype := re.search("<!(?:doctype|entity)", text, re.I):
        report.give_up(_line_at(breaks, doctype.start()), "doctype")
    for count, start in enumerate(_START_TAG.finditer(text)):
        if count == _MOST_TAGS:
            report.give_up(_line_at(breaks, start.start()), "too many tags", most=_MOST_TAGS)
        if start[0].count("=") > _MOST_ATTRIBUTES:
            report.give_up(_line_at(breaks, start.start()), "too many attributes")
    parser = etree.XMLParser(resolve_entities=False, load_dtd=False, no_network=True)
    try:
        root = etree.fromstring(text.encode("utf-8", "replace"), parser)
    except etree.XMLSyntaxError as error:
        _explain(error, text, report)
    return _convert(root, _START_TAG.finditer(text), breaks, report)


def _line_at(breaks: list[int], position: int) -> int:
    return bisect.bisect_left(breaks, position) + 1


def _without_asides(text: str, report: Report) -> str:
    """Blank out comments and the declaration, which may then hold anything and be anywhere."""
    kept, position = [], 0
    while found := _ASIDE_START.search(text, position):
        start, end = found[0], _ASIDES[found[0]]
        stop = text.find(end, found.end())
        if stop < 0:
            line = text.count("\n", 0, found.start()) + 1
            report.give_up(line, "open comment", start=start, end=end)
        inside = text[found.end() : stop]
        kept.append(text[position : found.start()])
        kept.append(html.escape(inside) if end == "]]>" else "\n" * inside.count("\n"))
        position = stop + len(end)
    return "".join([*kept, text[position:]])


def _forgive(text: str) -> str:
    """Mend what XML forbids but can mean only one thing. Every line keeps its number."""
    text = re.sub(r"<!doctype[ \t]+barajas[ \t]*>", "", text, flags=re.I)
    text = _TAG_NAME.sub(lambda tag: f"<{tag[1]}{fold(tag[2])}", text)
    text = _CURLY_VALUE.sub(_straighten, text)
    text = re.sub(r"""(?<=["'])([ \t]*+)/[ \t]++>""", r"\1/>", text)
    return re.sub(r"&(?!#?\w++;)", "&amp;", text)


def _straighten(value: re.Match[str]) -> str:
    """Word processors curl the quotes round a value."""
    return value[0] if value[2] else f'={value[1]}"{value[3] or value[4] or ""}"'


def _explain(error: etree.XMLSyntaxError, text: str, report: Report) -> NoReturn:
    """Put the parser's complaint in the user's words, on the line that needs the change."""
    kinds, line = etree.ErrorTypes, error.lineno or 1
    if error.code == kinds.ERR_TAG_NAME_MISMATCH and (
        found := re.search(r"(\S+) line (\d+) and ([^\s,]+)", error.msg)
    ):
        inner, opened, closing = found[1], int(found[2]), found[3]
        if closing not in ("barajas", "baraja", "color", "carta", "comodin", "fila", "reverso"):
            report.give_up(line, "wrong end", tag=closing, open=inner, opened=opened)
        if inner == "barajas" or (inner in _HOLDERS and closing not in _HOLDERS[inner]):
            report.give_up(line, "stray end", tag=closing)
        report.give_up(opened, "open tag", tag=inner)
    if error.code == kinds.ERR_TAG_NOT_FINISHED and (
        found := re.search(r"tag (\S+) line (\d+)", error.msg)
    ):
        report.give_up(int(found[2]), "open tag", tag=found[1])
    if error.code == kinds.ERR_ATTRIBUTE_REDEFINED and (
        found := re.search(r"Attribute (\S+) redefined", error.msg)
    ):
        report.give_up(line, "repeated attribute", name=found[1])
    if error.code in (kinds.ERR_UNDECLARED_ENTITY, kinds.WAR_UNDECLARED_ENTITY):
        report.give_up(line, "entity")
    if error.code == kinds.ERR_DOCUMENT_END:
        report.give_up(line, "after the end")
    for start in _START_TAG.finditer(text):
        # The parser notices a missing quote or bracket only when it meets the next tag.
        rest = _ATTRIBUTE.sub("", start[0]).partition(">")
        if re.search("[=\"']", rest[0]) or not rest[1]:
            key = "quotes" if re.search("[=\"']", rest[0]) else "unfinished tag"
            report.give_up(min(line, text.count("\n", 0, start.start()) + 1), key)
    report.give_up(line, "syntax", cause=re.sub(r", line \d+, column \d+", "", error.msg))


def _convert(
    element: etree._Element, starts: Iterator[re.Match[str]], breaks: list[int], report: Report
) -> Tag:
    """`starts` are the start tags in the text: lxml knows only the line on which a tag ends."""
    start = next(starts)
    tag = Tag(str(element.tag).rpartition("}")[2], _line_at(breaks, start.start()))
    places = {found[1]: start.start() + found.start(1) for found in _ATTRIBUTE.finditer(start[0])}
    for name, value in element.attrib.items():
        if not name.startswith(_SCHEMA_HINTS):
            line = _line_at(breaks, places.get(name, start.start()))
            tag.attributes.append(Attribute(name, value, line))
    tag.children = [_convert(child, starts, breaks, report) for child in element]
    for stray in (element.text, element.tail):
        if stray and stray.strip():
            place = start.string.find(re.split("[\n&]", stray.strip())[0] or "&", start.start())
            line = _line_at(breaks, max(place, start.start()))
            report.mistake(line, "stray text", text=tidy(stray))
    return tag
