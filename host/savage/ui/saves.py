"""Saving as the game goes, and keeping what cannot be read.

Writes alternate between two slots, so the last good one outlives a power cut. A slot that is
damaged, newer than this program, or holds a match whose deck has changed is marked as kept, and
nothing is written there until the players discard it.
"""

from savage.assets import T
from savage.base.language import Language
from savage.engine.cards import NONE
from savage.formats.settings import reset_settings
from savage.ports.platform import FileStatus
from savage.session.slots import SAVE_SLOTS, Slot, erase_slot, open_save_file, read_slot, write_slot
from savage.ui.game import restore_game, store_game
from savage.ui.model import App, Saves
from savage.ui.screens import save_warning, show_notice
from savage.ui.shelf import take_deck_named
from savage.ui.typeset import say

_WRITES_TO_TRUST = 3


def _is_kept(saves: Saves, slot: int) -> bool:
    return (saves.kept >> slot & 1) != 0


def kept_count(saves: Saves) -> int:
    count = 0
    for slot in range(SAVE_SLOTS):
        if _is_kept(saves, slot):
            count += 1
    return count


def _free_slot(saves: Saves) -> int:
    for slot in range(SAVE_SLOTS):
        if slot != saves.newest and not _is_kept(saves, slot):
            return slot
    return NONE


def _report(app: App, status: FileStatus) -> None:
    """Tell of a fault once, not on every turn, and again only if saving has worked since.

    One good write proves nothing, since a back end may report a fault a call late.
    """
    if status == FileStatus.OK:
        app.saves.doubt = max(0, app.saves.doubt - 1)
        return
    if app.saves.doubt == 0:
        show_notice(app, say(app.canvas, save_warning(app, status)))
    app.saves.doubt = _WRITES_TO_TRUST


def write_save(app: App) -> None:
    """Write the settings and the match to resume."""
    saves = app.saves
    app.unsaved = False
    if saves.blind:
        return
    slot = _free_slot(saves)
    if slot == NONE:
        if not saves.crowded:
            show_notice(app, say(app.canvas, T.SAVE_CROWDED))
        saves.crowded = True
        return
    status = write_slot(saves.file, slot, saves.sequence + 1, saves.kept, app.settings, saves.match)
    _report(app, status)
    if status == FileStatus.OK:
        saves.sequence += 1
        saves.newest = slot


def save_game(app: App) -> None:
    store_game(app.saves.match, app.game, app.library.deck.name, app.cards_key)
    write_save(app)


def _why_not_resume(app: App) -> int:
    """Load the saved match and its deck. Gives NONE, or the text that says why it cannot be."""
    saved = app.saves.match
    if saved.damaged:
        return T.SAVE_DAMAGED
    if not take_deck_named(app, saved.deck):
        return T.SAVE_DECK_GONE
    if app.cards_key != saved.cards_key:
        return T.SAVE_DECK_CHANGED
    return NONE if restore_game(app.game, saved, app.library.deck) else T.SAVE_DAMAGED


def load_game(app: App) -> bool:
    """Load the saved match. If that cannot be done, explain why and keep its slot."""
    saves = app.saves
    if not saves.match.present:
        return False
    reason = _why_not_resume(app)
    if reason == NONE:
        return True
    show_notice(app, say(app.canvas, reason, saves.match.deck))
    if saves.newest != NONE:
        saves.kept |= 1 << saves.newest
    saves.match.present = False
    write_save(app)
    return False


def bring_back_kept(app: App) -> None:
    """With no other match to resume, offer a kept one whose deck is back as it was."""
    saves = app.saves
    for slot in range(SAVE_SLOTS):
        wanted = not saves.match.present and _is_kept(saves, slot)
        if wanted and read_slot(saves.file, slot) == Slot.SOUND:
            saves.match = saves.file.save.match
            if not saves.match.present or _why_not_resume(app) != NONE:
                saves.match.present = False
                continue
            # Its slot is let go only once the match is safe in another.
            write_save(app)
            saves.kept &= ~(1 << slot)
            write_save(app)
            show_notice(app, say(app.canvas, T.SAVE_BACK, app.library.deck.name))


def read_saves(app: App) -> None:
    """Read the newest sound slot at start-up, and explain any fault that is new."""
    saves = app.saves
    saves.newest = NONE
    status = open_save_file(saves.file)
    damaged = 0
    newer = 0
    for slot in range(SAVE_SLOTS):
        found = read_slot(saves.file, slot)
        if found == Slot.SOUND and saves.file.sequence >= saves.sequence:
            saves.newest = slot
            saves.sequence = saves.file.sequence
        elif found == Slot.DAMAGED:
            damaged |= 1 << slot
        elif found == Slot.NEWER:
            newer |= 1 << slot
        elif found == Slot.UNREADABLE:
            status = FileStatus.FAILED
    if saves.newest != NONE and read_slot(saves.file, saves.newest) != Slot.SOUND:
        saves.newest = NONE
        status = FileStatus.FAILED
    if saves.newest == NONE:
        reset_settings(app.settings)
        saves.match.present = False
        saves.kept = 0
    else:
        save = saves.file.save
        saves.kept, saves.match, app.settings = save.kept, save.match, save.settings
    if app.settings.language != NONE:
        app.canvas.language = Language(app.settings.language)

    saves.blind = status not in (FileStatus.OK, FileStatus.MISSING)
    # The menu already says so when there is no card.
    if saves.blind and status != FileStatus.NO_CARD:
        show_notice(app, say(app.canvas, T.SAVE_UNREADABLE))
    if (damaged & ~saves.kept) != 0:
        text = T.SAVE_DAMAGED if saves.newest == NONE else T.SAVE_RECOVERED
        show_notice(app, say(app.canvas, text))
    if (newer & ~saves.kept) != 0:
        show_notice(app, say(app.canvas, T.SAVE_NEWER))
    app.unsaved = ((damaged | newer) & ~saves.kept) != 0
    saves.kept |= damaged | newer


def discard_kept(app: App) -> None:
    saves = app.saves
    for slot in range(SAVE_SLOTS):
        if _is_kept(saves, slot):
            status = erase_slot(saves.file, slot)
            _report(app, status)
            if status == FileStatus.OK:
                saves.kept &= ~(1 << slot)
    saves.crowded = False
    write_save(app)
