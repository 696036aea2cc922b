"""Which moves are legal, and why the others are not. Nothing here changes the state."""

from savage.engine.cards import MAX_CARDS, NONE, card_names_color, count_alike, face_of, up_side
from savage.engine.faces import makes_combos, steps_under
from savage.engine.moves import Move, Refusal, Verb
from savage.engine.outcome import card_answers, would_win
from savage.engine.state import State, card_face, card_fits, holds_fit, is_barred, nothing_to_draw
from savage.engine.steps import TARGET_STEPS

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
    answers = card_answers(state.deck, rules, card, state.top, state.color, state.last_draw)
    return OK if answers else Refusal.NOT_AN_ANSWER


def _check_moment(state: State, seat: int, card: int) -> Refusal:
    if state.cuttable and up_side(card) == up_side(state.top):
        return OK  # cutting in: open to everyone, under any penalty
    if seat != state.turn:
        return Refusal.NOT_YOUR_TURN
    if state.roulette or state.naming:
        return Refusal.MUST_NAME_COLOR
    if state.searching:
        return Refusal.MUST_SEARCH
    if state.pending:
        return check_answer(state, card)
    if state.drawn != NONE:
        return OK if card in (state.drawn, up_side(state.drawn)) else Refusal.ONLY_DRAWN_CARD
    return OK if card_fits(state, card) else Refusal.DOES_NOT_FIT


def check_held_card(state: State, seat: int, card: int) -> Refusal:
    """`check_card` for a card known to be in the hand of a player who is still in the round."""
    if refusal := _check_moment(state, seat, card):
        return refusal
    return Refusal.MUST_END_ON_NUMBER if is_barred(state, seat, card) else OK


def check_card(state: State, seat: int, card: int) -> Refusal:
    """May `card` be, or start, a play by `seat` now, colour and target aside?"""
    if refusal := _check_seat(state, seat):
        return refusal
    if card not in state.hands[seat] and not count_alike(state.hands[seat], card):
        return Refusal.NOT_IN_HAND
    return check_held_card(state, seat, card)


def _check_combo_start(state: State, seat: int, card: int) -> Refusal:
    """A cut, an answer and a card just drawn go alone. Ruling: so do some faces."""
    if not state.rules.combos:
        return Refusal.COMBOS_OFF
    if seat != state.turn or state.pending or state.drawn != NONE:
        return Refusal.SINGLE_CARD_ONLY
    if not makes_combos(card_face(state, card)):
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
        if count_alike(move.cards, card) > count_alike(state.hands[move.seat], card) or card < 0:
            return Refusal.NOT_IN_HAND
        if face_of(card) != face_of(move.cards[0]):
            return Refusal.MIXED_FACES
    return OK


def names_color(state: State, card: int) -> bool:
    """Even for the thrower's last card."""
    return card_names_color(state.deck, card)


def names_target(state: State, seat: int, card: int) -> bool:
    """The thrower names whom to swap with or to aim at. Ruling: not for a play that wins."""
    aims = steps_under(state.rules, card_face(state, card)) & TARGET_STEPS != 0
    return aims and not would_win(state.deck, state.hands[seat], card)


def needs_color(state: State, move: Move) -> bool:
    """For a play whose cards are filled in. In a combo the last card decides."""
    return bool(move.cards) and names_color(state, move.cards[-1])


def needs_target(state: State, move: Move) -> bool:
    return bool(move.cards) and names_target(state, move.seat, move.cards[-1])


def _check_color(state: State, color: int, needed: bool) -> Refusal:
    if color == NONE:
        return Refusal.COLOR_NEEDED if needed else OK
    return OK if needed and color in state.colors else Refusal.BAD_COLOR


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
    if state.pending or state.searching:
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
        return OK if state.roulette or state.naming else Refusal.NO_ROULETTE
    if state.roulette or state.naming:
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
