"""Which moves are legal, and why the others are not. Nothing here changes the state."""

from savage.engine.cards import MAX_CARDS, NONE, WILD, Kind, color_of, face_of
from savage.engine.moves import Move, Refusal, Verb
from savage.engine.state import State, card_face, card_fits, holds_fit, nothing_to_draw

OK = Refusal.OK


def _check_seat(state: State, seat: int) -> Refusal:
    if not 0 <= seat < state.seats:
        return Refusal.MALFORMED
    if state.winner != NONE:
        return Refusal.ROUND_OVER
    return Refusal.ELIMINATED if state.eliminated[seat] else OK


def check_answer(state: State, card: int) -> Refusal:
    """May `card` answer the pending penalty?"""
    rules = state.rules
    if not state.answerable or not (rules.chains or rules.boomerang or rules.deflect):
        return Refusal.UNANSWERABLE
    match card_face(state, card).kind:
        case Kind.DRAW | Kind.REVERSE_DRAW:
            answers = rules.chains and card_fits(state, card)
        case Kind.REVERSE:
            answers = rules.boomerang and color_of(card) == state.color
        case Kind.SKIP:
            answers = rules.deflect and color_of(card) == state.color
        case _:
            answers = False
    return OK if answers else Refusal.NOT_AN_ANSWER


def check_held_card(state: State, seat: int, card: int) -> Refusal:
    """`check_card` for a card known to be in the hand of a player who is still in the round."""
    if state.cuttable and card == state.top:
        return OK  # cutting in: open to everyone, under any penalty
    if seat != state.turn:
        return Refusal.NOT_YOUR_TURN
    if state.roulette:
        return Refusal.MUST_NAME_COLOR
    if state.pending:
        return check_answer(state, card)
    if state.drawn != NONE:
        return OK if card == state.drawn else Refusal.ONLY_DRAWN_CARD
    return OK if card_fits(state, card) else Refusal.DOES_NOT_FIT


def check_card(state: State, seat: int, card: int) -> Refusal:
    """May `card` be, or start, a play by `seat` now, colour and target aside?"""
    if refusal := _check_seat(state, seat):
        return refusal
    if card not in state.hands[seat]:
        return Refusal.NOT_IN_HAND
    return check_held_card(state, seat, card)


def _check_combo_start(state: State, seat: int, card: int) -> Refusal:
    """A cut, an answer and a card just drawn go alone. Ruling: so do roulettes and duels."""
    if not state.rules.combos:
        return Refusal.COMBOS_OFF
    if seat != state.turn or state.pending or state.drawn != NONE:
        return Refusal.SINGLE_CARD_ONLY
    if card_face(state, card).kind in (Kind.ROULETTE, Kind.DUEL):
        return Refusal.NO_COMBO_OF_THIS
    return OK


def may_combo(state: State, seat: int, card: int) -> bool:
    """Whether a play that starts with `card` may go on with more cards of its face."""
    return not check_card(state, seat, card) and not _check_combo_start(state, seat, card)


def _check_combo(state: State, move: Move) -> Refusal:
    """The cards after the first: all in the hand, and all of its face, in any colours."""
    if refusal := _check_combo_start(state, move.seat, move.cards[0]):
        return refusal
    for card in move.cards:
        if move.cards.count(card) > state.hands[move.seat].count(card):
            return Refusal.NOT_IN_HAND
        if face_of(card) != face_of(move.cards[0]):
            return Refusal.MIXED_FACES
    return OK


def names_color(state: State, card: int) -> bool:
    """The thrower names the colour for every wild but the roulette, even as their last card."""
    return color_of(card) == WILD and card_face(state, card).kind != Kind.ROULETTE


def names_target(state: State, seat: int, card: int) -> bool:
    """The thrower of a seven names whom to swap with. Ruling: not for their last card."""
    if not state.rules.seven_zero:
        return False
    face = card_face(state, card)
    return face.kind == Kind.NUMBER and face.amount == 7 and len(state.hands[seat]) > 1


def needs_color(state: State, move: Move) -> bool:
    """For a play whose cards are filled in. In a combo the last card decides."""
    return bool(move.cards) and names_color(state, move.cards[-1])


def needs_target(state: State, move: Move) -> bool:
    return bool(move.cards) and names_target(state, move.seat, move.cards[-1])


def _check_color(state: State, color: int, needed: bool) -> Refusal:
    if color == NONE:
        return Refusal.COLOR_NEEDED if needed else OK
    return OK if needed and 0 <= color < len(state.deck.colors) else Refusal.BAD_COLOR


def _check_target(state: State, move: Move) -> Refusal:
    needed = needs_target(state, move)
    if move.target == NONE:
        return Refusal.TARGET_NEEDED if needed else OK
    if not needed or move.target == move.seat or _check_seat(state, move.target):
        return Refusal.BAD_TARGET
    return OK


def _check_play(state: State, move: Move) -> Refusal:
    if not 0 < len(move.cards) <= MAX_CARDS:
        return Refusal.MALFORMED
    if refusal := check_card(state, move.seat, move.cards[0]):
        return refusal
    if len(move.cards) > 1 and (refusal := _check_combo(state, move)):
        return refusal
    return _check_color(state, move.color, needs_color(state, move)) or _check_target(state, move)


def _check_draw(state: State) -> Refusal:
    """Taking a penalty is always allowed. Ruling: with nothing to draw, a card that fits is due."""
    if state.pending:
        return OK
    if state.drawn != NONE:
        return Refusal.ALREADY_DREW
    if (not state.rules.free_draw or nothing_to_draw(state)) and holds_fit(state, state.turn):
        return Refusal.MUST_PLAY
    return OK


def _check_pass(state: State) -> Refusal:
    if state.drawn == NONE:
        return Refusal.MUST_DRAW_FIRST
    return Refusal.MUST_PLAY if state.rules.draw_until_fit else OK


def check_verb(state: State, seat: int, verb: Verb) -> Refusal:
    """May `seat` make this move, which is not a play, now? The colour of `color` is not asked."""
    if refusal := _check_seat(state, seat):
        return refusal
    if verb == Verb.UNO:
        return OK if state.exposed == seat else Refusal.NOT_EXPOSED
    if verb == Verb.CATCH:
        return Refusal.NOBODY_TO_CATCH if state.exposed in (NONE, seat) else OK
    if seat != state.turn:
        return Refusal.NOT_YOUR_TURN
    if verb == Verb.COLOR:
        return OK if state.roulette else Refusal.NO_ROULETTE
    if state.roulette:
        return Refusal.MUST_NAME_COLOR
    if verb == Verb.DRAW:
        return _check_draw(state)
    if verb == Verb.PASS:
        return _check_pass(state)
    if verb == Verb.CHALLENGE:
        return Refusal.NO_CHALLENGE if state.challengeable == NONE else OK
    return Refusal.MALFORMED


def check_move(state: State, move: Move) -> Refusal:
    """Why `move` is illegal, or OK. It may hold any numbers at all."""
    if move.verb == Verb.PLAY:
        return _check_play(state, move)
    if move.cards or move.target != NONE or move.uno:
        return Refusal.MALFORMED
    if move.verb == Verb.COLOR:
        return check_verb(state, move.seat, move.verb) or _check_color(state, move.color, True)
    return check_verb(state, move.seat, move.verb) if move.color == NONE else Refusal.MALFORMED
