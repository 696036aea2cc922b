"""How the settings and a match are laid out in a save. docs/saves.md has the tables."""

from savage.base.bytes import (
    BUFFER_BYTES,
    Buffer,
    buffer_checksum,
    clear_buffer,
    get_buffer,
    get_bytes,
    get_number,
    get_text,
    put_buffer,
    put_bytes,
    put_number,
    put_text,
    rewind_buffer,
)
from savage.base.language import Language
from savage.base.media import MAX_VOLUME
from savage.engine.bots import Level, start_minds
from savage.engine.cards import NAME_BYTES, Deck
from savage.engine.deal import can_deal
from savage.engine.match import start_match
from savage.engine.moves import Refusal
from savage.engine.rules import (
    MAX_SEATS,
    MIN_SEATS,
    V1_OPTIONS,
    Rules,
    set_option_value,
    sound_rules,
)
from savage.engine.snapshot import read_state, state_hash, write_state
from savage.engine.state import State
from savage.formats.move_log import get_move
from savage.formats.settings import (
    MAX_HOUSE_RULES,
    MAX_HUMANS,
    PLAYER_NAME_BYTES,
    SPEEDS,
    WINDOWS,
    Lineup,
    Settings,
    human_count,
    put_rules,
    remember_house_rules,
)
from savage.ui.game import Game, apply_and_observe, deal_again

_ANY = 0x7FFFFFFF
_MOST_POINTS = 100_000_000


def _get_flag(buffer: Buffer) -> bool:
    return get_number(buffer, 1, 0, 1) == 1


def _get_rules(buffer: Buffer, rules: Rules) -> None:
    for option in range(V1_OPTIONS):
        set_option_value(rules, option, get_number(buffer, 4, 0, _MOST_POINTS))
    if not sound_rules(rules):
        buffer.broken = True


def put_state(buffer: Buffer, state: State) -> None:
    snapshot = write_state(state)
    put_number(buffer, len(snapshot), 2)
    put_bytes(buffer, snapshot)


def get_state(buffer: Buffer, state: State, deck: Deck) -> None:
    snapshot = get_bytes(buffer, get_number(buffer, 2, 0, BUFFER_BYTES))
    if buffer.broken or not read_state(state, deck, snapshot):
        buffer.broken = True


def _put_lineup(buffer: Buffer, lineup: Lineup) -> None:
    put_number(buffer, lineup.seats, 1)
    put_number(buffer, int(lineup.own_pads), 1)
    put_number(buffer, int(lineup.open_hands), 1)
    for player in lineup.players:
        put_number(buffer, int(player.human), 1)
        put_number(buffer, player.level, 1)
        put_text(buffer, player.name)


def _get_lineup(buffer: Buffer, lineup: Lineup) -> None:
    lineup.seats = get_number(buffer, 1, MIN_SEATS, MAX_SEATS)
    lineup.own_pads = _get_flag(buffer)
    lineup.open_hands = _get_flag(buffer)
    for player in lineup.players:
        player.human = _get_flag(buffer)
        player.level = Level(get_number(buffer, 1, Level.EASY, Level.HARD))
        player.name = get_text(buffer, PLAYER_NAME_BYTES)
    if human_count(lineup) > MAX_HUMANS:
        buffer.broken = True


def put_settings(buffer: Buffer, settings: Settings) -> None:
    put_number(buffer, settings.language + 1, 1)
    put_number(buffer, settings.speed, 1)
    put_number(buffer, settings.window, 1)
    put_number(buffer, settings.volume, 1)
    put_text(buffer, settings.deck)
    _put_lineup(buffer, settings.lineup)
    put_number(buffer, len(settings.house_rules), 1)
    for house in settings.house_rules:
        put_number(buffer, house.deck, 4)
        put_rules(buffer, house.rules)


def get_settings(buffer: Buffer, settings: Settings) -> None:
    settings.language = get_number(buffer, 1, 0, len(Language)) - 1
    settings.speed = get_number(buffer, 1, 0, SPEEDS - 1)
    settings.window = get_number(buffer, 1, 0, WINDOWS - 1)
    settings.volume = get_number(buffer, 1, 0, MAX_VOLUME)
    settings.deck = get_text(buffer, NAME_BYTES)
    _get_lineup(buffer, settings.lineup)
    settings.house_rules.clear()
    count = get_number(buffer, 1, 0, MAX_HOUSE_RULES)
    rules = Rules()
    for _ in range(count):
        key = get_number(buffer, 4, 0, _ANY)
        _get_rules(buffer, rules)
        remember_house_rules(settings, key, rules)


def cards_key(deck: Deck, scratch: Buffer) -> int:
    """Stands for a deck's cards. New art or new rules leave it as it is."""
    clear_buffer(scratch)
    for color in deck.colors:
        put_text(scratch, color.name)
    for face in deck.faces:
        put_number(scratch, face.kind, 1)
        put_number(scratch, face.amount, 2)
        put_number(scratch, face.copies, 2)
        put_number(scratch, face.wild_copies, 2)
        put_number(scratch, len(face.defences), 1)
        for defence in face.defences:
            put_number(scratch, defence, 1)
    return buffer_checksum(scratch)


def put_game(buffer: Buffer, game: Game, deck: str, key: int) -> None:
    """A match that is still undecided, with the name and the `cards_key` of its deck."""
    clear_buffer(buffer)
    put_text(buffer, deck)
    put_number(buffer, key, 4)
    put_rules(buffer, game.rules)
    _put_lineup(buffer, game.lineup)
    put_number(buffer, game.match.round, 4)
    for seat in range(game.lineup.seats):
        put_number(buffer, game.match.scores[seat], 4)
    put_number(buffer, game.seed, 4)
    put_number(buffer, game.starter, 1)
    put_number(buffer, int(game.logged), 1)
    put_buffer(buffer, game.log)
    put_state(buffer, game.state)


def get_deck_name(buffer: Buffer) -> str:
    """The first step of reading a match; `get_cards_key` is the second and `get_game` the last."""
    rewind_buffer(buffer)
    return get_text(buffer, NAME_BYTES)


def get_cards_key(buffer: Buffer) -> int:
    return get_number(buffer, 4, 0, _ANY)


def _replay_log(game: Game, deck: Deck) -> bool:
    deal_again(game, deck)
    while game.log.at < len(game.log.data):
        get_move(game.log, game.move)
        if game.log.broken or apply_and_observe(game) != Refusal.OK:
            return False
    return True


def get_game(buffer: Buffer, game: Game, deck: Deck) -> bool:
    """False if it is damaged.

    The position comes from the snapshot. Replaying the log gives the bots their memories back;
    if it does not lead to that position, they start afresh and the round has no replay.
    """
    _get_rules(buffer, game.rules)
    _get_lineup(buffer, game.lineup)
    seats = game.lineup.seats
    start_match(game.match, seats, game.rules.points)
    game.match.round = get_number(buffer, 4, 0, _MOST_POINTS)
    for seat in range(seats):
        game.match.scores[seat] = get_number(buffer, 4, 0, game.rules.points)
    game.seed = get_number(buffer, 4, 0, _ANY)
    game.starter = get_number(buffer, 1, 0, seats - 1)
    game.logged = _get_flag(buffer)
    get_buffer(buffer, game.log)
    if buffer.broken or not can_deal(deck, game.rules, seats):
        return False
    replayed = _replay_log(game, deck)
    reached = state_hash(game.state)
    get_state(buffer, game.state, deck)
    if buffer.broken or game.state.seats != seats:
        return False
    if not game.logged or not replayed or state_hash(game.state) != reached:
        start_minds(game.minds, game.state, game.seed)
        clear_buffer(game.log)
        game.logged = False
        game.moves = 0
    return True
