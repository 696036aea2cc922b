"""The twelve options, each with a line that explains it."""

from savage.assets import L, T
from savage.base.numbers import cycle
from savage.engine.cards import NONE, deck_size
from savage.engine.rules import MIN_LIMIT, MIN_SEATS, Option, Rules, option_value, set_option_value
from savage.formats.ids import Sprite
from savage.formats.settings import find_house_rules, remember_house_rules
from savage.ui.canvas import column, draw_sprite
from savage.ui.ids import Control
from savage.ui.model import App
from savage.ui.motion import Rect, cell, strip
from savage.ui.names import card_count, point_count, yes_or_no
from savage.ui.screens import close_on_back
from savage.ui.shelf import study_deck
from savage.ui.typeset import say
from savage.ui.widgets import draw_button, draw_caption, draw_stepper, draw_title, footer


def _lowest_limit(rules: Rules) -> int:
    return max(MIN_LIMIT, rules.hand + 1)


def _step_hand(app: App, step: int) -> None:
    """The limit is kept above the hand."""
    rules = app.rules
    deck = app.library.deck
    most = min(max(L.MOST_DEALT, deck.rules.hand), (deck_size(deck) - 1) // MIN_SEATS)
    rules.hand = 1 + cycle(rules.hand - 1, step, max(most, 1))
    if rules.limit != 0:
        rules.limit = max(rules.limit, _lowest_limit(rules))


def _step_limit(app: App, step: int) -> None:
    """No limit comes between the highest and the lowest."""
    rules = app.rules
    lowest = _lowest_limit(rules)
    highest = max(max(L.HIGHEST_LIMIT, app.library.deck.rules.limit), lowest)
    place = 0 if rules.limit == 0 else rules.limit - lowest + 1
    place = cycle(place, step, highest - lowest + 2)
    rules.limit = 0 if place == 0 else lowest + place - 1


def _step_points(app: App, step: int) -> None:
    """A single round, the usual match and, if the deck has another target, that one."""
    own = app.library.deck.rules.points
    place = 0 if app.rules.points == 0 else 1 if app.rules.points == L.MATCH_POINTS else 2
    place = cycle(place, step, 2 if own in (0, L.MATCH_POINTS) else 3)
    app.rules.points = 0 if place == 0 else L.MATCH_POINTS if place == 1 else own


def step_rule(app: App, option: int, step: int) -> None:
    match option:
        case Option.HAND:
            _step_hand(app, step)
        case Option.LIMIT:
            _step_limit(app, step)
        case Option.POINTS:
            _step_points(app, step)
        case _:
            set_option_value(app.rules, option, 1 - option_value(app.rules, option))
    remember_house_rules(app.settings, app.deck_key, app.rules)
    app.unsaved = True


def _is_changed(app: App, option: int) -> bool:
    return option_value(app.rules, option) != option_value(app.library.deck.rules, option)


def changed_rules(app: App) -> int:
    """How many options, the match's length aside, are not the deck's own."""
    count = 0
    for option in range(Option.POINTS):
        if _is_changed(app, option):
            count += 1
    return count


def rule_value(app: App, option: int) -> str:
    value = option_value(app.rules, option)
    match option:
        case Option.HAND:
            return card_count(app, value)
        case Option.DRAW_UNTIL_FIT:
            return say(app.canvas, T.DRAW_ONE + value)
        case Option.LIMIT:
            return yes_or_no(app, False) if value == 0 else card_count(app, value)
        case Option.POINTS:
            return say(app.canvas, T.SINGLE_ROUND) if value == 0 else point_count(app, value)
        case _:
            return yes_or_no(app, value != 0)


def update_house_rules(app: App) -> None:
    if close_on_back(app):
        return
    house = find_house_rules(app.settings, app.deck_key)
    if app.focus.chosen == Control.RULE:
        step_rule(app, app.focus.chosen_item, app.focus.step)
    elif app.focus.chosen == Control.RESET and house != NONE:
        app.settings.house_rules.pop(house)
        app.unsaved = True
        study_deck(app)


def draw_house_rules(app: App) -> None:
    canvas = app.canvas
    draw_title(app, say(canvas, T.HOUSE_RULES))
    page = column(canvas, L.FORM_WIDTH, L.BODY_TOP + 2, 0)
    for option in range(len(Option)):
        box = strip(page, option * L.RULE_ROW, L.RULE_ROW - 2)
        label = say(canvas, T.RULE_HAND + option)
        draw_stepper(app, box, Control.RULE, label, rule_value(app, option), option)
        if _is_changed(app, option):
            draw_sprite(canvas, Sprite.STAR, Rect(box.x - 24, box.y + 3, 20, 20), L.GOLD)
    about = T.ABOUT_HAND + app.focus.item if app.focus.control == Control.RULE else T.ABOUT_STAR
    draw_caption(app, say(canvas, about))
    buttons = footer(app, L.FORM_WIDTH)
    draw_button(app, cell(buttons, 0, 2, 12), Control.BACK, say(canvas, T.DONE))
    draw_button(app, cell(buttons, 1, 2, 12), Control.RESET, say(canvas, T.DECKS_OWN_RULES))
