"""Setting up a match."""

from savage.assets import L, T
from savage.base.numbers import cycle
from savage.base.text import digits
from savage.engine.cards import deck_size
from savage.engine.deal import can_deal
from savage.engine.rules import MAX_SEATS, MIN_SEATS, Option
from savage.formats.ids import Font, Sprite
from savage.formats.settings import MAX_HUMANS, Lineup, Source, human_count
from savage.ui.canvas import column, draw_sprite
from savage.ui.house_rules import changed_rules, rule_value, step_rule
from savage.ui.ids import Control, Screen
from savage.ui.menu import step_deck
from savage.ui.model import App
from savage.ui.motion import Rect, cell, centered, strip
from savage.ui.screens import ask, close_on_back, open_screen, show_notice
from savage.ui.turns import begin_match
from savage.ui.typeset import draw_text, say
from savage.ui.widgets import draw_button, draw_stepper, draw_title, footer


def _step_seats(lineup: Lineup, step: int) -> None:
    lineup.seats = MIN_SEATS + cycle(lineup.seats - MIN_SEATS, step, MAX_SEATS - MIN_SEATS + 1)
    for seat in range(lineup.seats):
        last = lineup.players[lineup.seats - 1 - seat]
        last.source = Source(last.source == Source.CONTROLLER and human_count(lineup) <= MAX_HUMANS)


def _start(app: App) -> None:
    deck = app.library.deck
    seats = app.settings.lineup.seats
    if not can_deal(deck, app.rules, seats):
        size = digits(deck_size(deck))
        text = say(app.canvas, T.CANNOT_DEAL, size, digits(app.rules.hand), digits(seats))
        show_notice(app, text)
    elif app.saves.match.present:
        ask(app, Control.NEW_GAME)
    else:
        begin_match(app, app.rules, app.settings.lineup)


def update_setup(app: App) -> None:
    if close_on_back(app):
        return
    match app.focus.chosen:
        case Control.DECK:
            step_deck(app, app.focus.step)
        case Control.LENGTH:
            step_rule(app, Option.POINTS, app.focus.step)
        case Control.SEATS:
            _step_seats(app.settings.lineup, app.focus.step)
            app.unsaved = True
        case Control.PLAYERS:
            open_screen(app, Screen.PLAYERS, Control.NAME)
        case Control.HOUSE_RULES:
            open_screen(app, Screen.HOUSE_RULES, Control.RULE)
        case Control.ACCEPT:
            _start(app)


def _draw_lineup(app: App, box: Rect) -> None:
    """A figure for each seat, and what they add up to."""
    lineup = app.settings.lineup
    figures = centered(strip(box, 0, 32), 40 * lineup.seats, 32)
    for seat in range(lineup.seats):
        spot = centered(cell(figures, seat, lineup.seats, 0), 32, 32)
        human = lineup.players[seat].source == Source.CONTROLLER
        icon = Sprite.HUMAN if human else Sprite.ROBOT
        draw_sprite(app.canvas, icon, spot, L.GOLD if human else L.PALE)
    humans = human_count(lineup)
    text = say(app.canvas, T.LINEUP, digits(humans), digits(lineup.seats - humans))
    draw_text(app.canvas, strip(box, 36, L.SMALL_LINE), text, Font.SMALL, L.PALE)


def draw_setup(app: App) -> None:
    canvas = app.canvas
    draw_title(app, say(canvas, T.NEW_GAME))
    page = column(canvas, L.FORM_WIDTH, L.BODY_TOP + 12, 0)
    tall = L.BUTTON_HEIGHT
    deck = app.library.deck.name
    draw_stepper(app, strip(page, 0, tall), Control.DECK, say(canvas, T.DECK), deck)
    length = rule_value(app, Option.POINTS)
    draw_stepper(app, strip(page, L.ROW, tall), Control.LENGTH, say(canvas, T.RULE_POINTS), length)
    seats = digits(app.settings.lineup.seats)
    draw_stepper(app, strip(page, 2 * L.ROW, tall), Control.SEATS, say(canvas, T.SEATS), seats)
    _draw_lineup(app, strip(page, 3 * L.ROW + 14, 0))
    draw_button(app, strip(page, 5 * L.ROW, tall), Control.PLAYERS, say(canvas, T.PLAYERS))
    changed = changed_rules(app)
    label = say(canvas, T.HOUSE_RULES_CHANGED if changed > 0 else T.HOUSE_RULES, digits(changed))
    draw_button(app, strip(page, 6 * L.ROW, tall), Control.HOUSE_RULES, label)
    buttons = footer(app, L.FORM_WIDTH)
    draw_button(app, cell(buttons, 0, 2, 12), Control.BACK, say(canvas, T.BACK))
    draw_button(app, cell(buttons, 1, 2, 12), Control.ACCEPT, say(canvas, T.START))
