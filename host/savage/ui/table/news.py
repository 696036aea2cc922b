"""The two lines under the table: what just happened, and what to do now."""

from savage.assets import L, T, texts_named
from savage.base.numbers import NONE
from savage.engine.events import Event, EventKind
from savage.engine.moves import Refusal, Verb
from savage.formats.settings import on_shared_pads
from savage.ui.kit.canvas import Canvas, safe_area
from savage.ui.kit.ids import Control
from savage.ui.kit.layout import B
from savage.ui.kit.typeset import draw_label, say
from savage.ui.table.offers import (
    is_watching,
    must_name_color,
    open_reaction,
    viewer_on_turn,
    window_is_open,
    would_swap,
)
from savage.ui.table.table import Prompt, Table, seat_name
from savage.ui.wording import card_count, card_title, color_title, face_title, point_count

EVENT_NEWS = texts_named("NEWS", EventKind)
VERB_HINTS = texts_named("HINT", Verb)
REFUSAL_REASONS = texts_named("REFUSED", Refusal)


def _play_title(canvas: Canvas, card: int, count: int, color: int) -> str:
    """One card or a combo that ends in it, with the colour that it names, if any."""
    title = card_title(canvas, card)
    if count > 1:
        title = say(canvas, T.COMBO_OF, count, title)
    return title if color == NONE else say(canvas, T.WITH_COLOR, title, color_title(canvas, color))


def _news_object(canvas: Canvas, table: Table, news: Event) -> str:
    match news.kind:
        case EventKind.PLAYED:
            return _play_title(canvas, news.card, table.stage.news_count, news.other)
        case EventKind.COLOR_NAMED | EventKind.SEARCH:
            return color_title(canvas, news.amount)
        case EventKind.DREW | EventKind.DISCARDED:
            return card_count(canvas, table.stage.news_count)
        case EventKind.PENALTY_TAKEN | EventKind.ALL_DRAW | EventKind.HAND_RETURNED:
            return card_count(canvas, news.amount)
        case EventKind.WON:
            return point_count(canvas, news.amount)
        case _:
            return "" if news.other == NONE else seat_name(canvas, table, news.other)


def news_text(canvas: Canvas, table: Table) -> str:
    news, match = table.stage.news, table.game.match
    if table.stage.dealing:
        return say(canvas, T.ROUND_NUMBER if match.target else T.DEALING, match.round + 1)
    if news.kind == EventKind.PASSED and news.seat == NONE:
        return ""
    text = (
        T.NEWS_WENT_OUT
        if news.kind == EventKind.WON and table.game.rules.lowest_tally
        else EVENT_NEWS[news.kind]
    )
    who = "" if news.seat == NONE else seat_name(canvas, table, news.seat)
    return say(
        canvas, text, who, _news_object(canvas, table, news), card_count(canvas, news.amount)
    )


def _hint_text(canvas: Canvas, table: Table) -> str:
    hint, what = table.hint, ""
    if hint.verb == Verb.COLOR:
        what = color_title(canvas, hint.color)
    elif hint.verb == Verb.PLAY:
        what = _play_title(canvas, hint.cards[-1], len(hint.cards), hint.color)
        if hint.target != NONE:
            text = T.WITH_TARGET if would_swap(table, hint.cards[0]) else T.WITH_AIM
            what = say(canvas, text, what, seat_name(canvas, table, hint.target))
    return say(canvas, VERB_HINTS[hint.verb], what)


def _turn_text(canvas: Canvas, table: Table) -> str:
    view = table.view
    if view.pending:
        text = T.ANSWER_OR_TAKE if view.playable else T.MUST_TAKE
        owed = card_count(canvas, view.pending)
        return say(canvas, T.TAKE_OR_CHALLENGE if view.may_challenge else text, owed)
    if view.searching:
        text = T.SEARCH_OR_CHALLENGE if view.may_challenge else T.SEEKING
        return say(canvas, text, color_title(canvas, view.color))
    if must_name_color(view):
        return say(canvas, T.ASK_ROULETTE if view.roulette else T.ASK_COLOR)
    if view.drew:
        return say(canvas, T.PLAY_OR_PASS if view.may_pass else T.PLAY_DRAWN)
    name = seat_name(canvas, table, view.turn)
    return say(canvas, T.YOUR_TURN if view.playable else T.NOTHING_FITS, name)


def _prompt_text(canvas: Canvas, table: Table) -> str:
    match table.prompt:
        case Prompt.COMBO:
            return say(canvas, T.ASK_COMBO)
        case Prompt.COLOR if table.hinted and table.hint.color != NONE:
            return say(canvas, T.HINT_COLOR, color_title(canvas, table.hint.color))
        case Prompt.COLOR:
            return say(canvas, T.ASK_ROULETTE if table.view.roulette else T.ASK_COLOR)
        case Prompt.WHO:
            return say(canvas, T.ASK_CUTTER if table.move.verb == Verb.PLAY else T.ASK_CALLER)
        case Prompt.TARGET:
            return say(
                canvas, T.ASK_TARGET if would_swap(table, table.move.cards[0]) else T.ASK_AIM
            )
        case _:
            return ""


def advice_text(canvas: Canvas, table: Table) -> str:
    view = table.view
    if table.refusal_left > 0:
        color, face = color_title(canvas, view.color), face_title(canvas, view.top)
        return say(canvas, REFUSAL_REASONS[table.refusal], color, face)
    if table.hinted and table.prompt in (Prompt.NOTHING, Prompt.COMBO):
        return _hint_text(canvas, table)
    if table.prompt != Prompt.NOTHING:
        return _prompt_text(canvas, table)
    if table.stage.seeking:
        return say(canvas, T.SEEKING, color_title(canvas, view.color))
    reaction = open_reaction(table, NONE) if window_is_open(table) else Control.NOTHING
    if reaction == Control.CUT_IN and not viewer_on_turn(table):
        return say(canvas, T.SOMEONE_MAY_CUT if on_shared_pads(table.game.lineup) else T.MAY_CUT_IN)
    if reaction in (Control.UNO, Control.CATCH):
        text = T.CALL_NOW if reaction == Control.UNO else T.CATCH_NOW
        return say(canvas, text, seat_name(canvas, table, view.exposed))
    if viewer_on_turn(table):
        return _turn_text(canvas, table)
    return say(canvas, T.ONLY_WATCHING) if is_watching(table) else ""


def draw_news(canvas: Canvas, table: Table) -> None:
    draw_label(canvas, safe_area(canvas), B.NEWS, news_text(canvas, table), L.WHITE)
    ink = L.ALARM if table.refusal_left > 0 else L.GOLD
    draw_label(canvas, safe_area(canvas), B.ADVICE, advice_text(canvas, table), ink)
