"""Putting a human's play together: its cards, then its colour, then whom it swaps with."""

from savage.engine.bots import Level, choose_move
from savage.engine.cards import NONE, face_of
from savage.engine.legal import check_card, may_combo, needs_color, needs_target
from savage.engine.moves import Refusal, Verb, reset_move
from savage.engine.state import next_seat
from savage.formats.ids import Cue
from savage.ports.platform import Button
from savage.ui.canvas import play_cue
from savage.ui.controls import pressed_by
from savage.ui.flights import place_in
from savage.ui.focus import set_focus
from savage.ui.ids import Control, Prompt
from savage.ui.model import App, Table
from savage.ui.reactions import driver
from savage.ui.turns import ask_color, drop_prompt, focus_card, offer_move, refuse, submit_move


def _finish_play(app: App) -> None:
    """Ask for what the play still lacks, or make it."""
    table = app.table
    state = app.game.state
    move = table.move
    if needs_color(state, move) and move.color == NONE:
        ask_color(app)
    elif needs_target(state, move) and move.target == NONE:
        table.prompt = Prompt.TARGET
        hinted = table.hinted and table.hint.target != NONE
        seat = table.hint.target if hinted else next_seat(state, move.seat)
        set_focus(app.focus, Control.SEAT, seat)
    else:
        move.uno = table.uno_ready and move.seat == table.viewer
        submit_move(app, move)


def play_single(app: App, seat: int, card: int) -> None:
    app.table.hinted = False
    reset_move(app.table.move, seat, Verb.PLAY)
    app.table.move.cards.append(card)
    _finish_play(app)


def pick_order(table: Table, place: int) -> int:
    """When a card of the hand is laid in the combo being built, from 0; NONE if it is not in it."""
    for order in range(len(table.picked)):
        if table.picked[order] == place:
            return order
    return NONE


def joins_combo(app: App, card: int) -> bool:
    return face_of(card) == face_of(app.table.move.cards[0])


def _pick_all(app: App) -> None:
    table = app.table
    for place, card in enumerate(app.game.state.hands[table.viewer]):
        if joins_combo(app, card) and pick_order(table, place) == NONE:
            table.picked.append(place)


def _pick_hinted(app: App) -> None:
    table = app.table
    table.picked.clear()
    for card in table.hint.cards:
        place = place_in(app.game.state.hands[table.viewer], card)
        while pick_order(table, place) != NONE:
            place += 1
        table.picked.append(place)


def choose_card(app: App, place: int) -> None:
    """Play a card of the viewer's or, if more could go with it, start a combo."""
    table = app.table
    state = app.game.state
    card = state.hands[table.viewer][place]
    refusal = check_card(state, table.viewer, card)
    if refusal != Refusal.OK:
        refuse(app, refusal)
        return
    table.hinted = table.hinted and table.hint.verb == Verb.PLAY and table.hint.cards[0] == card
    table.refusal_left = 0
    reset_move(table.move, table.viewer, Verb.PLAY)
    table.move.cards.append(card)
    if may_combo(state, table.viewer, card):
        _pick_all(app)
    several = len(table.picked) > 1
    table.picked.clear()
    if not several:
        _finish_play(app)
        return
    table.picked.append(place)
    if table.hinted:
        _pick_hinted(app)
    table.prompt = Prompt.COMBO
    set_focus(app.focus, Control.ACCEPT)


def _cancel(app: App) -> None:
    drop_prompt(app)
    offer_move(app)
    play_cue(app.canvas, Cue.BACK)


def _toggle_pick(app: App, place: int) -> None:
    table = app.table
    order = pick_order(table, place)
    if not joins_combo(app, app.game.state.hands[table.viewer][place]):
        refuse(app, Refusal.MIXED_FACES)
    elif order == NONE:
        table.picked.append(place)
        play_cue(app.canvas, Cue.DRAW)
    elif len(table.picked) > 1:
        table.picked.pop(order)
        play_cue(app.canvas, Cue.BACK)
    else:
        _cancel(app)


def _lay_combo(app: App) -> None:
    table = app.table
    hand = app.game.state.hands[table.viewer]
    refusal = check_card(app.game.state, table.viewer, hand[table.picked[0]])
    if refusal != Refusal.OK:
        refuse(app, refusal)
        return
    table.refusal_left = 0
    table.move.cards.clear()
    for place in table.picked:
        table.move.cards.append(hand[place])
    _finish_play(app)


def may_cancel(table: Table) -> bool:
    """The curtain and a roulette have to be answered."""
    return table.prompt != Prompt.CURTAIN and table.move.verb == Verb.PLAY


def update_prompt(app: App) -> None:
    table = app.table
    focus = app.focus
    back = focus.chosen == Control.BACK or pressed_by(app.controls, driver(app), Button.B)
    if back and may_cancel(table):
        _cancel(app)
    elif focus.chosen == Control.ACCEPT and table.prompt == Prompt.CURTAIN:
        table.revealed = True
        table.window = False
        drop_prompt(app)
        offer_move(app)
    elif focus.chosen == Control.ACCEPT:
        _lay_combo(app)
    elif focus.chosen == Control.CARD:
        _toggle_pick(app, focus.chosen_item)
    elif focus.chosen == Control.ALL_CARDS:
        _pick_all(app)
        set_focus(focus, Control.ACCEPT)
    elif focus.chosen == Control.COLOR and table.move.verb == Verb.COLOR:
        table.move.color = focus.chosen_item
        submit_move(app, table.move)
    elif focus.chosen == Control.COLOR:
        table.move.color = focus.chosen_item
        _finish_play(app)
    elif focus.chosen == Control.SEAT:
        table.move.target = focus.chosen_item
        _finish_play(app)


def give_hint(app: App) -> None:
    """Show what the hard computer would do in the viewer's place, and put the focus there."""
    table = app.table
    game = app.game
    hint = table.hint
    table.hinted = choose_move(game.minds, game.state, table.viewer, Level.HARD, hint)
    table.refusal_left = 0
    play_cue(app.canvas, Cue.COLOR)
    if hint.verb == Verb.COLOR:
        set_focus(app.focus, Control.COLOR, hint.color)
        return
    drop_prompt(app)
    match hint.verb:
        case Verb.PLAY:
            focus_card(app, place_in(game.state.hands[table.viewer], hint.cards[0]))
        case Verb.CHALLENGE:
            set_focus(app.focus, Control.CHALLENGE)
        case Verb.UNO:
            set_focus(app.focus, Control.UNO)
        case Verb.CATCH:
            set_focus(app.focus, Control.CATCH)
        case _:
            set_focus(app.focus, Control.DRAW)
