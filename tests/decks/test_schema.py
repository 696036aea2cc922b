"""barajas.xsd says what the reader does."""

import pytest
from lxml import etree

from deck_files import HEAD, heir
from savage.decks import DeckFileError, read_collection
from savage.decks.choices import FINISH, FONT_STYLE
from savage.decks.drafts import ATTRIBUTES, CHILDREN, REQUIRED
from savage.decks.model import MAX_DECKS, STYLES
from savage.decks.schema import current_schema
from savage.engine.cards import CALL_BYTES, MAX_CARDS, NAME_BYTES
from savage.engine.faces import HELP_BYTES, LABEL_LETTERS
from savage.engine.notation import OPTIONS, PRESETS, SPELLINGS
from savage.resources import ROOT
from savage.workshop.atomic import content_bytes
from savage.workshop.editable_files import starter_files

XSD = etree.parse(ROOT / "barajas.xsd")
SCHEMA = etree.XMLSchema(XSD)


def ask(query):
    return XSD.xpath(query, namespaces={"xs": "http://www.w3.org/2001/XMLSchema"})


def facet(tag, attribute, name):
    own = f"//xs:complexType[@name='{tag}']/xs:attribute[@name='{attribute}']"
    return ask(f"({own} | //xs:simpleType[@name={own}/@type])//xs:{name}/@value")


def test_it_has_been_written_since_the_options_last_changed():
    assert (ROOT / "barajas.xsd").read_text(encoding="utf-8") == current_schema()


def test_the_same_tags_and_attributes():
    assert set(ask("//xs:complexType/@name")) == set(ATTRIBUTES)
    for tag, names in ATTRIBUTES.items():
        own = f"//xs:complexType[@name='{tag}']"
        assert sorted(ask(f"{own}/xs:attribute[xs:annotation]/@name")) == sorted(names)
        assert tuple(ask(f"{own}//xs:element/@name")) == CHILDREN.get(tag, ())
        assert "".join(ask(f"{own}/xs:attribute[@use='required']/@name")) == REQUIRED.get(tag, "")


def test_the_same_words_and_limits():
    allowed = {name: values for name, (_, values) in OPTIONS.items()}
    choices = {name: values for name, (_, values) in (FINISH | FONT_STYLE).items()}
    for name, values in (allowed | choices | {"reglas": PRESETS, "estilo": STYLES}).items():
        if isinstance(values, range):
            limits = facet("baraja", name, "minInclusive") + facet("baraja", name, "maxInclusive")
            assert limits == [str(values[0]), str(values[-1])]
        else:
            assert set(facet("baraja", name, "enumeration")) == set(values)
    assert facet("carta", "copias", "maxInclusive") == [str(MAX_CARDS)]
    assert facet("baraja", "nombre", "maxLength") == [str(NAME_BYTES - 1)]
    assert facet("baraja", "grito", "maxLength") == [str(CALL_BYTES - 1)]
    assert facet("carta", "ayuda", "maxLength") == [str(HELP_BYTES - 1)]
    assert ask("//xs:element[@name='baraja']/@maxOccurs") == [str(MAX_DECKS)]


@pytest.mark.parametrize("tag", ["carta", "comodin"])
@pytest.mark.parametrize("word", SPELLINGS.values())
def test_the_same_faces(tmp_path, tag, word):
    for amount in ("", "0", "1", "3-5", "99", "100", "9999", "10000"):
        deck = f'<baraja nombre="B" base="Base"><{tag} cara="{word}{amount}"/></baraja>'
        source = f"{HEAD}{deck}</barajas>".encode()
        try:
            accepted = bool(read_collection(tmp_path / "barajas.xml", source))
        except DeckFileError:
            accepted = False
        label = (word + amount).isalnum() and word and len(word + amount) <= LABEL_LETTERS
        assert SCHEMA.validate(etree.fromstring(source)) == bool(accepted or label), word + amount


@pytest.mark.parametrize(
    ("effect", "valid"),
    [("invierte, todos 99,castiga 2", True), ("nada", True), ("salta", False), ("rota 2", False)],
)
def test_steps_in_their_tidy_spelling(effect, valid):
    deck = heir(f'<carta cara="dragón2" efecto="{effect}"/>')
    assert SCHEMA.validate(etree.fromstring(f"{HEAD}{deck}</barajas>")) == valid


@pytest.mark.parametrize("name", ["barajas.xml", "ejemplos.xml"])
def test_the_files_that_ship_are_valid(name):
    SCHEMA.assertValid(etree.fromstring(content_bytes(starter_files()[name])))
