"""The two lines under the table: what just happened, and what to do now."""

from savage.assets import T
from savage.base.text import digits
from savage.engine.cards import NONE
from savage.engine.events import EventKind
from savage.engine.legal import check_verb
from savage.engine.moves import Move, Refusal, Verb
from savage.ui.ids import Control, Prompt
from savage.ui.model import App
from savage.ui.names import card_count, card_title, color_title, face_title, point_count, seat_name
from savage.ui.reactions import is_watching, open_reaction, viewer_on_turn
from savage.ui.turns import next_playable
from savage.ui.typeset import say


def _play_title(app: App, card: int, count: int, color: int) -> str:
    """One card or a combo that ends in it, with the colour that it names, if any."""
    title = card_title(app, card)
    if count > 1:
        title = say(app.canvas, T.COMBO_OF, digits(count), title)
    return title if color == NONE else say(app.canvas, T.WITH_COLOR, title, color_title(app, color))


def news_text(app: App) -> str:
    canvas = app.canvas
    news = app.stage.news
    if app.stage.dealing:
        several = app.game.match.target > 0
        return say(
            canvas, T.ROUND_NUMBER if several else T.DEALING, digits(app.game.match.round + 1)
        )
    if news.kind == EventKind.PASSED and news.seat == NONE:
        return ""
    who = "" if news.seat == NONE else seat_name(app, news.seat)
    what = ""
    match news.kind:
        case EventKind.PLAYED:
            what = _play_title(app, news.card, app.stage.news_count, news.other)
        case EventKind.COLOR_NAMED:
            what = color_title(app, news.amount)
        case EventKind.DREW:
            what = card_count(app, app.stage.news_count)
        case EventKind.PENALTY_TAKEN | EventKind.ALL_DRAW:
            what = card_count(app, news.amount)
        case EventKind.SWAPPED | EventKind.DUEL | EventKind.CHALLENGED | EventKind.CAUGHT:
            what = seat_name(app, news.other)
        case EventKind.WON:
            what = point_count(app, news.amount)
    return say(canvas, T.NEWS_PLAYED + news.kind, who, what)


def _hint_text(app: App, hint: Move) -> str:
    what = ""
    if hint.verb == Verb.COLOR:
        what = color_title(app, hint.color)
    elif hint.verb == Verb.PLAY:
        what = _play_title(app, hint.cards[len(hint.cards) - 1], len(hint.cards), hint.color)
        if hint.target != NONE:
            what = say(app.canvas, T.WITH_TARGET, what, seat_name(app, hint.target))
    return say(app.canvas, T.HINT_PLAY + hint.verb, what)


def _turn_text(app: App) -> str:
    canvas = app.canvas
    state = app.game.state
    playable = next_playable(app, 0) != NONE
    if state.pending > 0:
        owed = card_count(app, state.pending)
        if check_verb(state, state.turn, Verb.CHALLENGE) == Refusal.OK:
            return say(canvas, T.TAKE_OR_CHALLENGE, owed)
        return say(canvas, T.ANSWER_OR_TAKE if playable else T.MUST_TAKE, owed)
    if state.roulette:
        return say(canvas, T.ASK_ROULETTE)
    if state.drawn != NONE:
        may_pass = check_verb(state, state.turn, Verb.PASS) == Refusal.OK
        return say(canvas, T.PLAY_OR_PASS if may_pass else T.PLAY_DRAWN)
    return say(canvas, T.YOUR_TURN if playable else T.NOTHING_FITS, seat_name(app, state.turn))


def _prompt_text(app: App) -> str:
    match app.table.prompt:
        case Prompt.COMBO:
            return say(app.canvas, T.ASK_COMBO)
        case Prompt.COLOR:
            if app.table.hinted and app.table.hint.color != NONE:
                return say(app.canvas, T.HINT_COLOR, color_title(app, app.table.hint.color))
            return say(app.canvas, T.ASK_ROULETTE if app.game.state.roulette else T.ASK_COLOR)
        case Prompt.TARGET:
            return say(app.canvas, T.ASK_TARGET)
        case _:
            return ""


def advice_text(app: App) -> str:
    canvas = app.canvas
    table = app.table
    state = app.game.state
    if table.refusal_left > 0:
        color = color_title(app, state.color)
        return say(canvas, T.REFUSED_OK + table.refusal, color, face_title(app, state.top))
    if table.hinted and table.prompt in (Prompt.NOTHING, Prompt.COMBO):
        return _hint_text(app, table.hint)
    if table.prompt != Prompt.NOTHING:
        return _prompt_text(app)
    if app.stage.seeking:
        return say(canvas, T.SEEKING, color_title(app, state.color))
    if app.stage.busy or table.skipping:
        return say(canvas, T.ONLY_WATCHING) if is_watching(app) else ""
    reaction = open_reaction(app, NONE) if table.window and not table.polled else Control.NOTHING
    if reaction == Control.CUT_IN and not viewer_on_turn(app):
        return say(canvas, T.MAY_CUT_IN)
    if reaction in (Control.UNO, Control.CATCH):
        text = T.CALL_NOW if reaction == Control.UNO else T.CATCH_NOW
        return say(canvas, text, seat_name(app, state.exposed))
    if viewer_on_turn(app):
        return _turn_text(app)
    return say(canvas, T.ONLY_WATCHING) if is_watching(app) else ""
