"""The list of what a seat may do."""

from dataclasses import dataclass

from savage.engine.cards import MAX_COLORS, MAX_FACES, NONE, face_of
from savage.engine.legal import check_held_card, check_verb, may_combo, names_color, names_target
from savage.engine.moves import Move, Verb, reset_move
from savage.engine.rules import MAX_SEATS
from savage.engine.state import State, seen_hand

# Every card with every colour and seat: those of its own thrower leave room for the other verbs.
MAX_CHOICES = MAX_FACES * (MAX_COLORS + 1) * MAX_COLORS * MAX_SEATS

_WORDLESS_VERBS = (Verb.DRAW, Verb.PASS, Verb.CHALLENGE, Verb.UNO, Verb.CATCH)


@dataclass(slots=True)
class Choice:
    """A legal move. A play may always carry the UNO call, so that is not listed."""

    verb: Verb = Verb.DRAW
    card: int = NONE
    color: int = NONE
    target: int = NONE
    followers: int = 0  # how many other cards of the hand may follow `card` in a combo


def _list_plays(state: State, seat: int, card: int, choices: list[Choice]) -> None:
    followers = 0
    if state.rules.combos and may_combo(state, seat, card):
        followers = sum(face_of(other) == face_of(card) for other in state.hands[seat]) - 1
    targets = [NONE]
    if names_target(state, seat, card):
        targets = [t for t in range(state.seats) if t != seat and not state.eliminated[t]]
    for color in state.colors if names_color(state, card) else (NONE,):
        choices += (Choice(Verb.PLAY, card, color, target, followers) for target in targets)


def list_choices(state: State, seat: int, choices: list[Choice]) -> None:
    """Fill `choices` with every legal move of `seat`. Combos, far too many, show as `followers`."""
    choices.clear()
    if state.winner != NONE or state.eliminated[seat]:
        return
    if seat != state.turn and not state.cuttable and state.exposed == NONE:
        return
    previous = NONE
    for card in seen_hand(state, seat):
        if card != previous and not check_held_card(state, seat, card):
            _list_plays(state, seat, card, choices)
        previous = card
    if (state.roulette or state.naming) and seat == state.turn:
        for color in state.colors:
            choices.append(Choice(Verb.COLOR, NONE, color))
    for verb in _WORDLESS_VERBS:
        if not check_verb(state, seat, verb):
            choices.append(Choice(verb))


def choice_move(move: Move, seat: int, choice: Choice) -> None:
    """Fill `move` with a choice, without the UNO call."""
    reset_move(move, seat, choice.verb)
    if choice.card != NONE:
        move.cards.append(choice.card)
    move.color = choice.color
    move.target = choice.target
