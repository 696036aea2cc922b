"""What the Homebrew Channel reads from an app's folder, and the limits that it sets."""

import io
import re
from collections.abc import Iterator, Sequence

from lxml import etree
from PIL import Image

from savage import __version__
from savage.console.dol import ALIGNMENT, read_dol

LARGEST_DOL = 20_105_215
LOWEST_ADDRESS = 0x80003400
HIGHEST_ADDRESS = 0x8132FBFF
MEM1_END = 0x81800000
ICON_SIZE = (128, 48)
LINE_BYTES = 63
RELEASE_DATE = "20261225000000"  # not the time of the build, so that builds can be compared
_META_TAGS = ("name", "coder", "version", "release_date", "short_description", "long_description")
_DECKS_LISTED = 12


def meta_xml(deck_names: Sequence[str]) -> bytes:
    more = ", ..." if len(deck_names) > _DECKS_LISTED else "."
    decks = ", ".join(deck_names[:_DECKS_LISTED]) + more
    description = (
        "El juego de cartas, de 2 a 10 jugadores. Mando de Wii, clásico o de GameCube.\n"
        "Proyecto gratuito de aficionados, sin relación con Mattel.\n\n"
        "The card game, for 2 to 10 players. Wii Remote, Classic or GameCube controller.\n"
        "A free fan project with no tie to Mattel.\n\n"
        f"Barajas / Decks: {decks}"
    )
    summary = "Juego de cartas / Card game"
    texts = (
        "UNO Savage",
        "The UNO Savage project",
        __version__,
        RELEASE_DATE,
        summary,
        description,
    )
    app = etree.Element("app", version="1")
    for tag, text in zip(_META_TAGS, texts, strict=True):
        etree.SubElement(app, tag).text = text
    return etree.tostring(app, encoding="UTF-8", xml_declaration=True, pretty_print=True)


def dol_faults(content: bytes) -> Iterator[str]:
    if len(content) > LARGEST_DOL:
        yield f"it has {len(content):,} bytes, and the most is {LARGEST_DOL:,}"
    try:
        dol = read_dol(content)
    except ValueError as error:
        yield str(error)
        return
    reached = 0
    for section in sorted(dol.text + dol.data, key=lambda section: section.address):
        where = f"the section at {section.address:#x}"
        if section.address < LOWEST_ADDRESS or section.end - 1 > HIGHEST_ADDRESS:
            yield f"{where} is not within {LOWEST_ADDRESS:#x}-{HIGHEST_ADDRESS:#x}"
        if section.address % ALIGNMENT or section.end % ALIGNMENT:
            yield f"{where} is not aligned to {ALIGNMENT} bytes"
        if section.address < reached:
            yield f"{where} overlaps another"
        reached = section.end
    if dol.bss_address < MEM1_END < dol.bss_address + dol.bss_size:
        yield "its static data does not fit in MEM1"
    start = next((s for s in dol.text if s.address <= dol.entry < s.end), None)
    if start is None:
        yield "its entry point is not in a text section"
        return
    code = start.content[dol.entry - start.address :]
    if code[4:8] != b"_arg":
        yield "it does not ask for its arguments, so it cannot find a renamed folder"
    if code[0x20:0x21] == b"\x41":
        yield "the loader would rewrite the byte 0x20 past its entry point"


def meta_faults(content: bytes) -> Iterator[str]:
    try:
        content.decode("utf-8")
        app = etree.fromstring(content, etree.XMLParser(resolve_entities=False))
    except (UnicodeDecodeError, etree.XMLSyntaxError) as error:
        yield f"it is not UTF-8 XML: {error}"
        return
    if app.tag != "app":
        yield "its root is not <app>"
    yield from (f"it has no <{tag}>" for tag in _META_TAGS if not app.findtext(tag))
    for tag in ("coder", "version"):
        if len(app.findtext(tag, "").encode()) > LINE_BYTES:
            yield f"<{tag}> would be cut at {LINE_BYTES} bytes"
    if not re.fullmatch(r"\d{14}", app.findtext("release_date", "")):
        yield "<release_date> is not YYYYMMDDhhmmss"


def icon_faults(content: bytes) -> Iterator[str]:
    try:
        with Image.open(io.BytesIO(content), formats=["PNG"]) as icon:
            icon.load()
    except OSError:
        yield "it is not a whole PNG"
        return
    if icon.size != ICON_SIZE:
        yield "it is {}x{}, not {}x{}".format(*icon.size, *ICON_SIZE)
    bit_depth = content[24]  # Pillow reads 16-bit colour as 8-bit
    if icon.mode not in ("RGB", "RGBA") or bit_depth != 8:
        yield "it is not 8-bit RGB or RGBA"
