"""A file as people really save it reads the same as a clean one."""

import re
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deck_files import heir, mistakes_in, write_decks
from savage.decks import DeckFileError, read_collection
from savage.resources import ROOT

PATH = ROOT / "barajas.xml"
TEXT = PATH.read_text(encoding="utf-8").replace("Avanzada", "L’Avançada – 5€")
BARE = TEXT.partition("\n")[2]
PLAIN = re.sub("<!--.*?-->", "", BARE, flags=re.S).replace("xsi:noNamespaceSchemaLocation", "xmlns")


def decks(source):
    return [entry.deck for entry in read_collection(PATH, source).entries]


def shout(text):
    text = re.sub(r"(</?)(\w+)", lambda found: found[1] + found[2].upper(), text)
    return re.sub(r'(cara|copias|reglas|valor|base)="[^"]*"', lambda found: found[0].upper(), text)


FORMS = {
    "BOM": TEXT.encode("utf-8-sig"),
    "CRLF": TEXT.replace("\n", "\r\n").encode(),
    "CR": TEXT.replace("\n", "\r").encode(),
    "UTF-16 declared as UTF-8": TEXT.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 BE": ("\ufeff" + TEXT).encode("utf-16-be"),
    "UTF-16 with no mark": TEXT.encode("utf-16-le"),
    "UTF-32": TEXT.encode("utf-32"),
    "Windows-1252": BARE.encode("cp1252"),
    "Windows-1252 declared as UTF-8": TEXT.encode("cp1252"),
    "Windows-1252 declared as Latin-1": TEXT.replace("UTF-8", "ISO-8859-1").encode("cp1252"),
    "UTF-8 declared as Latin-1": TEXT.replace("UTF-8", "ISO-8859-1").encode(),
    "a declared code page": TEXT.replace("UTF-8", "macintosh").encode("mac-roman"),
    "one line in Windows-1252": TEXT.encode().replace('se="Clá'.encode(), b'se="Cl\xe1'),
    "blank lines first": f"\r\n \n{TEXT}".encode(),
    "a comment first": f"<!-- mine -- all mine -->\n{TEXT}".encode(),
    "a bare doctype": f"<!DOCTYPE barajas>{BARE}".encode(),
    "a default namespace": PLAIN.encode(),
    "capitals": shout(TEXT).encode(),
    "tags that close in another case": TEXT.replace("</baraja", "</Baraja").encode(),
    "accents": (
        TEXT.replace("<comodin", "<comodín").replace('"clasicas', '"Clásicas')
        .replace('"desafio', '"Desafío').replace('"savage"', '"savage" LÍMITE="30" siete_cero="Sí"')
    ).encode(),
    "no accent in base": TEXT.replace('base="Clásica', 'base="clasica').encode(),
    "decomposed accents": unicodedata.normalize("NFD", TEXT).encode(),
    "stray spaces": re.sub(r'(nombre|cara|copias|valor|base)="([^"]*)"', r'\1 = " \2 "', TEXT)
    .replace("/>", " / >").replace("<carta", "< carta").replace("1-9", "1 – 9")
    .replace("sa+4", "sa + 4").replace("salto-todos", "salto todos").encode(),
    "no-break spaces": TEXT.replace(" ", "\xa0").encode(),
    "single quotes": TEXT.replace('"', "'").encode(),
    "curly quotes": re.sub(r'(nombre|cara)="([^"]*)"', r"\1=“\2”", TEXT).encode(),
    "backslashes": TEXT.replace("fonts/Comic", ".\\Fonts\\comic").encode(),
    "an end-of-file mark": TEXT.encode() + b"\x1a",
}  # fmt: skip


@pytest.mark.parametrize("form", FORMS)
def test_it_reads_the_same(form):
    assert FORMS[form] != TEXT.encode()
    assert decks(FORMS[form]) == decks(TEXT.encode())


@pytest.mark.parametrize("name", ["Tom & Jerry", "La “buena”", "a=“b”", "¡AQUÍ» «SÍ»!"])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_forgiving_leaves_names_as_they_are(name, encoding):
    assert decks(TEXT.replace('"Savage"', f'"{name}"').encode(encoding))[2].name == name


@pytest.mark.parametrize("end", ["\r\n", "\r"])
def test_lines_keep_their_numbers(tmp_path, end):
    path = write_decks(tmp_path, heir(attributes='\n mnao="3"\n combos="si"\n'))
    text = f'\n<?xml version="1.0"?>\n<!--\n-->\n{path.read_text(encoding="utf-8")}'
    path.write_bytes(text.replace("\n", end).encode("utf-16"))
    assert [line for line, _ in mistakes_in(path)] == [4 + 9]


PIECES = [*"<>/\"'=& \n\0é“-+09", "<!--", "-->", "<![CDATA[", "]]>", "<?", "&#0;", "<baraja>", "a:"]


@settings(max_examples=300)
@given(
    st.lists(
        st.tuples(st.integers(0, len(PLAIN)), st.integers(0, 9), st.sampled_from(PIECES)),
        max_size=3,
    )
)
def test_a_mangled_file_is_read_or_explained(edits):
    text = PLAIN
    for place, length, piece in edits:
        text = text[:place] + piece + text[place + length :]
    try:
        assert decks(text.encode())
    except DeckFileError as error:
        assert error.mistakes
        assert all(note.line <= text.count("\n") + 1 for note in error.mistakes)
