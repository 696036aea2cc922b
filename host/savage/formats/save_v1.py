"""Reads a version 1 save. Its layout, in docs/saves.md, is frozen."""

from savage.base.bytes import (
    MAX_NUMBER,
    Buffer,
    Reader,
    get_bytes,
    get_number,
    get_part,
    more_to_read,
    require,
)
from savage.base.text import printable
from savage.engine.bots import Level
from savage.engine.cards import NAME_BYTES
from savage.engine.snapshot import STATE_BYTES
from savage.formats.pack_v1 import get_rules_v1
from savage.formats.save_records import MAX_ROUND, Save, SavedMatch
from savage.formats.settings import (
    PLAYER_NAME_BYTES,
    Lineup,
    Settings,
    Source,
    human_count,
    remember_house_rules,
    usual_music,
)


def _get_letters(reader: Reader, capacity: int) -> str:
    codes = [get_number(reader, 3, 1, 0x10FFFF) for _ in range(get_number(reader, 1, 0, 255))]
    text = "".join(map(chr, codes))
    require(reader, all(map(printable, codes)) and len(text.encode()) < capacity)
    return "" if reader.broken else text


def _get_lineup(reader: Reader, lineup: Lineup) -> None:
    lineup.seats = get_number(reader, 1, 2, 10)
    lineup.own_pads = get_number(reader, 1, 0, 1) == 1
    lineup.open_hands = get_number(reader, 1, 0, 1) == 1
    for player in lineup.players[:10]:
        player.source = Source(get_number(reader, 1, 0, 1))
        player.level = Level(get_number(reader, 1, Level.EASY, Level.HARD))
        player.name = _get_letters(reader, PLAYER_NAME_BYTES)
    require(reader, human_count(lineup) <= 4)


def _get_match(reader: Reader, match: SavedMatch) -> None:
    match.deck = _get_letters(reader, NAME_BYTES)
    match.cards_key = get_number(reader, 4, 0, MAX_NUMBER)
    match.rules = get_rules_v1(reader)
    _get_lineup(reader, match.lineup)
    match.round = get_number(reader, 4, 0, MAX_ROUND)
    for seat in range(match.lineup.seats):
        match.scores[seat] = get_number(reader, 4, 0, match.rules.points)
    match.seed = get_number(reader, 4, 0, MAX_NUMBER)
    match.starter = get_number(reader, 1, 0, match.lineup.seats - 1)
    match.logged = get_number(reader, 1, 0, 1) == 1
    match.log = Buffer(get_bytes(reader, get_number(reader, 2, 0, MAX_NUMBER)))
    match.snapshot = bytes(get_bytes(reader, get_number(reader, 2, 0, STATE_BYTES)))


def _get_settings(reader: Reader, settings: Settings) -> None:
    settings.language = get_number(reader, 1, 0, 2) - 1
    settings.speed = get_number(reader, 1, 0, 3)
    settings.window = get_number(reader, 1, 0, 2)
    settings.volume = get_number(reader, 1, 0, 10)
    settings.music = usual_music(settings)
    settings.deck = _get_letters(reader, NAME_BYTES)
    _get_lineup(reader, settings.lineup)
    for _ in range(get_number(reader, 1, 0, 49)):
        key = get_number(reader, 4, 0, MAX_NUMBER)
        remember_house_rules(settings, key, get_rules_v1(reader))


def get_save_v1(reader: Reader, save: Save) -> None:
    """`save` starts with the defaults, which stay for whatever is newer."""
    save.kept = get_number(reader, 1, 0, 255)
    part = get_part(reader, get_number(reader, 2, 0, MAX_NUMBER))
    if more_to_read(part):
        part.whole = None
        _get_match(part, save.match)
        save.match.present, save.match.damaged = True, part.broken
    _get_settings(reader, save.settings)
