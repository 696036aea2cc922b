"""Going from one screen to another, and back."""

from savage.assets import T
from savage.engine.cards import NONE
from savage.formats.ids import Cue
from savage.formats.pack import PackStatus
from savage.ports.platform import Button, FileStatus, Host
from savage.ui.canvas import play_cue
from savage.ui.controls import presser
from savage.ui.focus import set_focus
from savage.ui.ids import MAX_NOTICES, MAX_SCREENS, Control, Screen
from savage.ui.model import App, Notice, Visit


def _enter(app: App, screen: Screen, control: Control, item: int) -> None:
    app.screen = screen
    app.screen_age = 0
    app.page = 0
    app.focus.targets.clear()
    set_focus(app.focus, control, item)


def go_to(app: App, screen: Screen, control: Control) -> None:
    """Show a screen from which there is no way back."""
    app.visits.clear()
    _enter(app, screen, control, 0)


def open_screen(app: App, screen: Screen, control: Control, item: int = 0) -> None:
    """Show a screen on top of this one."""
    if len(app.visits) < MAX_SCREENS:
        app.visits.append(Visit(app.screen, app.focus.control, app.focus.item, app.page))
    _enter(app, screen, control, item)


def close_screen(app: App) -> None:
    visit = app.visits[len(app.visits) - 1]
    app.visits.pop(len(app.visits) - 1)
    _enter(app, visit.screen, visit.control, visit.item)
    app.page = visit.page


def is_open(app: App, screen: Screen) -> bool:
    """Whether a screen is showing, or under the one that is."""
    found = app.screen == screen
    for visit in app.visits:
        found = found or visit.screen == screen
    return found


def close_on_back(app: App) -> bool:
    """Go back if B or the screen's own button says so."""
    if app.focus.chosen != Control.BACK and presser(app.controls, Button.B) == NONE:
        return False
    app.focus.chosen = Control.NOTHING
    play_cue(app.canvas, Cue.BACK)
    close_screen(app)
    return True


def go_to_menu(app: App) -> None:
    app.playing = False
    go_to(app, Screen.MENU, Control.RESUME if app.saves.match.present else Control.NEW_GAME)


def ask(app: App, question: Control) -> None:
    """Ask before doing what cannot be undone."""
    app.question = question
    open_screen(app, Screen.QUESTION, Control.BACK)


def show_notice(app: App, text: str) -> None:
    """Have a message shown until a player dismisses it."""
    if len(app.notices) < MAX_NOTICES:
        app.notices.append(Notice())
        app.notices[len(app.notices) - 1].text = text


def pack_warning(app: App) -> int:
    """The text that says what is wrong with the pack beside the program, or NONE."""
    if app.host == Host.DESKTOP:
        return NONE
    match app.library.status:
        case PackStatus.OK:
            return T.PACK_STALE if app.library.stale else NONE
        case PackStatus.NO_CARD:
            return T.PACK_NO_CARD
        case PackStatus.MISSING:
            return T.PACK_MISSING
        case PackStatus.CUT_OFF:
            return T.PACK_CUT_OFF
        case PackStatus.CORRUPT:
            return T.PACK_CORRUPT
        case PackStatus.NEWER:
            return T.PACK_NEWER
        case _:
            return T.PACK_UNREADABLE


def save_warning(app: App, status: FileStatus) -> int:
    """The text that says why the game cannot save."""
    if app.host == Host.DESKTOP:
        return T.SAVE_DISK_FULL if status == FileStatus.FULL else T.SAVE_DISK_FAILED
    match status:
        case FileStatus.NO_CARD:
            return T.SAVE_NO_CARD
        case FileStatus.MISSING:
            return T.SAVE_MISSING
        case FileStatus.READ_ONLY:
            return T.SAVE_READ_ONLY
        case FileStatus.FULL:
            return T.SAVE_FULL
        case _:
            return T.SAVE_FAILED
