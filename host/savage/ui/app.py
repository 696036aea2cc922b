"""The whole game, one frame at a time: input in, a draw list and sound cues out."""

from savage.assets import L
from savage.base.numbers import clamp
from savage.base.text import digits
from savage.engine.cards import NONE
from savage.formats.ids import Cue, Font, Sprite
from savage.formats.settings import reset_settings
from savage.ports.platform import (
    MAX_PADS,
    NARROW_WIDTH,
    WIDE_WIDTH,
    Button,
    Console,
    Files,
    Input,
    Request,
)
from savage.session.library import open_library
from savage.ui.canvas import draw_sprite, play_cue
from savage.ui.controls import presser, read_controls
from savage.ui.deck_list import draw_deck_list, update_deck_list
from savage.ui.dialogs import draw_notice, draw_question, update_notice, update_question
from savage.ui.focus import navigate, settle_focus
from savage.ui.gallery import draw_gallery, update_gallery
from savage.ui.help import draw_help, list_topics, update_help
from savage.ui.house_rules import draw_house_rules, update_house_rules
from savage.ui.ids import Control, Screen
from savage.ui.menu import draw_menu, update_menu
from savage.ui.model import App as App
from savage.ui.motion import Rect
from savage.ui.naming import draw_naming, update_naming
from savage.ui.options import draw_options, update_options
from savage.ui.pause import draw_pause, open_pause, update_pause
from savage.ui.players import draw_players, update_players
from savage.ui.reactions import driver
from savage.ui.saves import bring_back_kept, load_game, read_saves, write_save
from savage.ui.scores import draw_match_scores, draw_round_scores, update_scores
from savage.ui.screens import go_to_menu, is_open, open_screen
from savage.ui.screens import show_notice as show_notice
from savage.ui.setup import draw_setup, update_setup
from savage.ui.shelf import study_deck, take_deck_named
from savage.ui.table import update_table
from savage.ui.table_view import draw_table
from savage.ui.typeset import draw_text
from savage.ui.widgets import draw_backdrop

_POINTER_COLORS = (L.POINTER_1, L.POINTER_2, L.POINTER_3, L.POINTER_4)
_CLOCK_WRAPS = 3_600_000


def _wake_up(app: App, console: Console) -> None:
    app.canvas.language = console.language
    app.host = console.host
    app.seed = console.seed
    app.frame.width = NARROW_WIDTH
    reset_settings(app.settings)
    read_saves(app)
    study_deck(app)
    load_game(app)
    bring_back_kept(app)
    take_deck_named(app, app.settings.deck)
    go_to_menu(app)


def start_app(app: App, console: Console, builtin: bytes, files: Files) -> None:
    """`app` must be new. `builtin` is the pack that the program carries."""
    app.canvas.frame = app.frame
    app.canvas.library = app.library
    app.saves.file.files = files
    open_library(app.library, builtin, files)
    _wake_up(app, console)


def _return_to_deck(app: App, name: str) -> None:
    key = app.cards_key
    study_deck(app)
    found = take_deck_named(app, name)
    if app.playing and not (found and app.cards_key == key):
        load_game(app)
        go_to_menu(app)
    elif not app.playing:
        bring_back_kept(app)
        take_deck_named(app, name)
    app.deck_age = L.SHOWCASE_TIME
    app.focus.targets.clear()
    list_topics(app)


def reload_decks(app: App, builtin: bytes) -> None:
    """Take a newly baked pack. A match goes on if its cards are still the same."""
    name = app.library.deck.name
    open_library(app.library, builtin, app.library.files)
    _return_to_deck(app, name)


def show_gallery(app: App) -> None:
    if not is_open(app, Screen.GALLERY) and app.screen != Screen.NOTICE:
        open_screen(app, Screen.GALLERY, Control.CARD)


def _update(app: App) -> None:
    if presser(app.controls, Button.HOME) != NONE and not is_open(app, Screen.PAUSE):
        open_pause(app)
        return
    match app.screen:
        case Screen.MENU:
            update_menu(app)
        case Screen.DECKS:
            update_deck_list(app)
        case Screen.GALLERY:
            update_gallery(app)
        case Screen.SETUP:
            update_setup(app)
        case Screen.PLAYERS:
            update_players(app)
        case Screen.NAMING:
            update_naming(app)
        case Screen.HOUSE_RULES:
            update_house_rules(app)
        case Screen.OPTIONS:
            update_options(app)
        case Screen.HELP:
            update_help(app)
        case Screen.TABLE:
            update_table(app)
        case Screen.PAUSE:
            update_pause(app)
        case Screen.ROUND_SCORES | Screen.MATCH_SCORES:
            update_scores(app)
        case Screen.QUESTION:
            update_question(app)
        case Screen.NOTICE:
            update_notice(app)


def _draw(app: App) -> None:
    draw_backdrop(app)
    match app.screen:
        case Screen.MENU:
            draw_menu(app)
        case Screen.DECKS:
            draw_deck_list(app)
        case Screen.GALLERY:
            draw_gallery(app)
        case Screen.SETUP:
            draw_setup(app)
        case Screen.PLAYERS:
            draw_players(app)
        case Screen.NAMING:
            draw_naming(app)
        case Screen.HOUSE_RULES:
            draw_house_rules(app)
        case Screen.OPTIONS:
            draw_options(app)
        case Screen.HELP:
            draw_help(app)
        case Screen.TABLE:
            draw_table(app)
        case Screen.PAUSE:
            draw_pause(app)
        case Screen.ROUND_SCORES:
            draw_round_scores(app)
        case Screen.MATCH_SCORES:
            draw_match_scores(app)
        case Screen.QUESTION:
            draw_question(app)
        case Screen.NOTICE:
            draw_notice(app)


def _draw_pointers(app: App) -> None:
    """Each has its own colour and, beyond the first, its number."""
    for number in range(MAX_PADS):
        pad = app.controls.pads[number]
        if pad.pointing:
            draw_sprite(
                app.canvas, Sprite.POINTER, Rect(pad.x, pad.y, 32, 32), _POINTER_COLORS[number]
            )
        if pad.pointing and number > 0:
            badge = Rect(pad.x + 18, pad.y + 18, 22, 22)
            draw_sprite(app.canvas, Sprite.DISC, badge, _POINTER_COLORS[number])
            draw_text(app.canvas, badge, digits(number + 1), Font.SMALL, L.INK)


def _begin_frame(app: App, given: Input) -> None:
    frame = app.frame
    frame.width = clamp(given.width, NARROW_WIDTH, WIDE_WIDTH)
    frame.quads.clear()
    frame.cues.clear()
    frame.rumble = 0
    frame.request = Request.NOTHING
    frame.typing = False
    read_controls(app.controls, given)
    elapsed = app.controls.elapsed
    app.canvas.clock = (app.canvas.clock + elapsed) % _CLOCK_WRAPS
    app.canvas.cramped = 0
    app.screen_age = min(app.screen_age + elapsed, _CLOCK_WRAPS)
    app.deck_age = min(app.deck_age + elapsed, L.SHOWCASE_TIME)


def _give_feedback(app: App) -> None:
    """A click for whatever made no sound of its own, and a tick when a pointer meets a control."""
    focus = app.focus
    if focus.chosen != Control.NOTHING and len(app.frame.cues) == 0:
        play_cue(app.canvas, Cue.CONFIRM)
    elif focus.moved:
        play_cue(app.canvas, Cue.FOCUS)
        if app.controls.pads[focus.mover].aiming:
            app.frame.rumble |= 1 << focus.mover


def step_app(app: App, given: Input) -> None:
    """Fill `app.frame`. The caller then acts on its request."""
    screen = app.screen
    _begin_frame(app, given)
    navigate(app.focus, app.controls, driver(app) if screen == Screen.TABLE else NONE)
    _update(app)
    _give_feedback(app)
    if given.request != Request.NOTHING:
        app.frame.request = given.request
    leaving = app.frame.request in (Request.LEAVE, Request.POWER_OFF)
    if app.unsaved and (leaving or app.screen != screen or app.controls.idle >= L.SAVE_REST):
        write_save(app)
    if len(app.notices) > 0 and not is_open(app, Screen.NOTICE):
        open_screen(app, Screen.NOTICE, Control.ACCEPT)
    app.focus.targets.clear()
    _draw(app)
    settle_focus(app.focus)
    _draw_pointers(app)
    app.frame.volume = app.settings.volume
