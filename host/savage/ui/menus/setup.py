"""Setting up a match."""

from savage.assets import L, T
from savage.engine.cards import deck_size
from savage.engine.deal import can_deal
from savage.engine.rules import Option, Rules, teams_fit
from savage.formats.ids import Sprite
from savage.formats.settings import Lineup, human_count, is_human
from savage.session.decks import step_deck
from savage.session.matches import begin_match
from savage.session.saves import can_resume
from savage.session.session import post_notice
from savage.session.setting_up import changed_options, step_option, step_seats
from savage.ui.kit.canvas import Canvas, draw_sprite
from savage.ui.kit.ids import Control
from savage.ui.kit.layout import B
from savage.ui.kit.rects import cell, centered, place, place_nth
from savage.ui.kit.typeset import draw_label, say
from savage.ui.kit.widgets import draw_button, draw_nth_button, draw_stepper, draw_title
from savage.ui.menus.option_words import OPTION_TITLES, option_value_text
from savage.ui.navigation import Ui, close_on_back, go_to, open_screen
from savage.ui.screens import Screen
from savage.ui.teams import team_color


def _start(ui: Ui) -> None:
    session = ui.session
    deck, rules, lineup = session.library.deck, session.deck.rules, session.settings.lineup
    if not teams_fit(rules, lineup.seats):
        post_notice(session, T.VERBATIM, say(ui.canvas, T.CANNOT_TEAM, rules.teams, lineup.seats))
    elif not can_deal(deck, rules, lineup.seats):
        text = say(ui.canvas, T.CANNOT_DEAL, deck_size(deck), rules.hand, lineup.seats)
        post_notice(session, T.VERBATIM, text)
    elif can_resume(session):
        open_screen(ui, Screen.QUESTION, T.ASK_NEW_GAME)
    else:
        begin_match(session, rules, lineup)
        go_to(ui, Screen.TABLE)


def update_setup(ui: Ui) -> None:
    if close_on_back(ui):
        return
    match ui.focus.chosen:
        case Control.DECK:
            step_deck(ui.session, ui.focus.step)
        case Control.LENGTH:
            step_option(ui.session, Option.POINTS, ui.focus.step)
        case Control.SEATS:
            step_seats(ui.session, ui.focus.step)
        case Control.TEAMS:
            step_option(ui.session, Option.TEAMS, ui.focus.step)
        case Control.PLAYERS:
            open_screen(ui, Screen.PLAYERS)
        case Control.HOUSE_RULES:
            open_screen(ui, Screen.HOUSE_RULES)
        case Control.ACCEPT:
            _start(ui)


def _draw_lineup(canvas: Canvas, lineup: Lineup, rules: Rules) -> None:
    """A figure for each seat, and what they add up to."""
    row = place(canvas.screen, B.SETUP_FIGURES)
    row = centered(row, L.FIGURE_ROOM * lineup.seats, row.height)
    for seat in range(lineup.seats):
        spot = place(cell(row, seat, lineup.seats, 0), B.SETUP_FIGURE)
        human = is_human(lineup, seat)
        draw_sprite(
            canvas,
            Sprite.HUMAN if human else Sprite.ROBOT,
            spot,
            team_color(rules, seat, L.GOLD if human else L.PALE),
        )
    text = say(canvas, T.LINEUP, human_count(lineup), lineup.seats - human_count(lineup))
    draw_label(canvas, canvas.screen, B.SETUP_LINEUP, text, L.PALE)


def _draw_choice(canvas: Canvas, row: int, control: Control, label: int, value: str) -> None:
    area = place_nth(canvas.screen, B.SETUP_ROW, row)
    draw_stepper(canvas, area, control, 0, say(canvas, label), value)


def draw_setup(ui: Ui) -> None:
    canvas, session = ui.canvas, ui.session
    draw_title(canvas, say(canvas, T.NEW_GAME))
    _draw_choice(canvas, 0, Control.DECK, T.DECK, session.library.deck.name)
    length = option_value_text(canvas, session.deck.rules, Option.POINTS)
    _draw_choice(canvas, 1, Control.LENGTH, OPTION_TITLES[Option.POINTS], length)
    _draw_choice(canvas, 2, Control.SEATS, T.SEATS, str(session.settings.lineup.seats))
    teams = option_value_text(canvas, session.deck.rules, Option.TEAMS)
    _draw_choice(canvas, 3, Control.TEAMS, OPTION_TITLES[Option.TEAMS], teams)
    _draw_lineup(canvas, session.settings.lineup, session.deck.rules)
    draw_nth_button(canvas, B.SETUP_ROW, 6, Control.PLAYERS, T.PLAYERS)
    changed = changed_options(session)
    label = say(canvas, T.HOUSE_RULES_CHANGED if changed else T.HOUSE_RULES, changed)
    draw_button(canvas, place_nth(canvas.screen, B.SETUP_ROW, 7), Control.HOUSE_RULES, 0, label)
    draw_nth_button(canvas, B.FORM_FOOTER, 0, Control.BACK, T.BACK)
    draw_nth_button(canvas, B.FORM_FOOTER, 1, Control.ACCEPT, T.START)
