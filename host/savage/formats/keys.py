"""Checksums by which a save knows a deck. Saves hold them, so no deck's may ever change."""

from savage.base.bytes import MAX_NUMBER, Buffer, put_number
from savage.base.checksum import checksum
from savage.engine.cards import Deck
from savage.engine.faces import Face
from savage.engine.rules import rule_numbers


def _put_letters(buffer: Buffer, text: str) -> None:
    put_number(buffer, len(text), 1)
    for letter in text:
        put_number(buffer, ord(letter), 3)


def deck_key(deck: Deck) -> int:
    """Stands for a deck's name and own rules, so that new rules in barajas.xml take effect."""
    buffer = Buffer()
    _put_letters(buffer, deck.name)
    for number in rule_numbers(deck.rules):
        put_number(buffer, number, 4)
    return checksum(buffer) & MAX_NUMBER


def _put_inventions(buffer: Buffer, face: Face) -> None:
    """Nothing, for a face that version 1 could have."""
    numbers = (face.points + 1, face.wild_points + 1, face.challenge + 1, face.colors, face.side)
    if face.effect or any(numbers):
        _put_letters(buffer, face.label)
        buffer += bytes(face.amounts)
        for number in numbers:
            put_number(buffer, number, 2)


def cards_key(deck: Deck) -> int:
    """Stands for a deck's cards. New art, help or rules leave it as it is."""
    buffer = Buffer()
    for color in deck.colors:
        _put_letters(buffer, color.name)
    for face in deck.faces:
        put_number(buffer, face.kind, 1)
        put_number(buffer, face.amount, 2)
        put_number(buffer, face.copies, 2)
        put_number(buffer, face.wild_copies, 2)
        buffer += bytes([len(face.defences), *face.defences])
        _put_inventions(buffer, face)
    return checksum(buffer) & MAX_NUMBER
