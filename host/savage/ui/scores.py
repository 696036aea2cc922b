"""The scoreboards: what each hand was worth in a round, and how the match stands."""

from savage.assets import L, T
from savage.base.text import digits
from savage.engine.cards import NONE
from savage.engine.match import Match
from savage.engine.scoring import hand_points
from savage.formats.ids import Font, Sprite
from savage.ports.platform import Host
from savage.ui.canvas import column, draw_bar, draw_framed_panel, draw_sprite
from savage.ui.confetti import draw_confetti
from savage.ui.ids import Align, Control, Screen
from savage.ui.model import App
from savage.ui.motion import Rect, blend, cell, centered, ease, narrowed, strip
from savage.ui.names import card_count, point_count, seat_name
from savage.ui.pause import ask_for_replay
from savage.ui.screens import close_on_back, go_to, go_to_menu, is_open
from savage.ui.turns import begin_match, begin_round
from savage.ui.typeset import draw_text, say
from savage.ui.widgets import draw_button, draw_paged_footer, draw_title, footer


def _standings_follow(app: App) -> bool:
    return app.screen == Screen.ROUND_SCORES and app.game.match.target > 0


def update_scores(app: App) -> None:
    game = app.game
    if is_open(app, Screen.PAUSE):
        close_on_back(app)
    elif app.focus.chosen == Control.MENU:
        go_to_menu(app)
    elif app.focus.chosen == Control.REPLAY:
        ask_for_replay(app)
    elif app.focus.chosen != Control.ACCEPT:
        return
    elif _standings_follow(app):
        go_to(app, Screen.MATCH_SCORES, Control.ACCEPT)
    elif game.match.winner == NONE:
        begin_round(app)
    else:
        begin_match(app, game.rules, game.lineup)


def _draw_row(app: App, place: int, seat: int, icon: int, score: str) -> Rect:
    """A seat's name and figure. Gives the room that is left between them."""
    canvas = app.canvas
    step = min(L.ROW, L.SCORES_HEIGHT // app.game.lineup.seats)
    top = L.SCORES_TOP + (L.SCORES_HEIGHT - step * app.game.lineup.seats) // 2 + place * step
    box = column(canvas, L.DIALOG_WIDTH, top, step - 3)
    first = icon == Sprite.CROWN
    draw_framed_panel(canvas, box, L.BUTTON if first else L.PANEL, L.GOLD if first else L.BUTTON)
    ink = L.GOLD if first else L.WHITE
    if icon != NONE:
        draw_sprite(canvas, icon, centered(Rect(box.x, box.y, 44, box.height), 22, 22), ink)
    name = Rect(box.x + 44, box.y, 160, box.height)
    draw_text(canvas, name, seat_name(app, seat), Font.BODY, ink, Align.LEFT)
    draw_text(canvas, narrowed(box, box.width - 84, 14), score, Font.BODY, ink, Align.RIGHT)
    return narrowed(box, 214, 90)


def _draw_subtitle(app: App, text: str) -> None:
    line = column(app.canvas, L.PAGE_WIDTH, L.BODY_TOP, L.BODY_LINE)
    draw_text(app.canvas, line, text, Font.BODY, L.WHITE)


def _draw_buttons(app: App) -> None:
    canvas = app.canvas
    if is_open(app, Screen.PAUSE):
        draw_paged_footer(app, 1)
        return
    onwards = T.NEXT_ROUND if app.game.match.winner == NONE else T.PLAY_AGAIN
    label = say(canvas, T.STANDINGS if _standings_follow(app) else onwards)
    count = 3 if app.host == Host.DESKTOP else 2
    buttons = footer(app, L.PAGE_WIDTH if count == 3 else L.DIALOG_WIDTH)
    draw_button(app, cell(buttons, count - 1, count, 8), Control.ACCEPT, label)
    draw_button(app, cell(buttons, 0, count, 8), Control.MENU, say(canvas, T.MAIN_MENU))
    if count == 3:
        draw_button(app, cell(buttons, 1, count, 8), Control.REPLAY, say(canvas, T.WRITE_REPLAY))


def draw_round_scores(app: App) -> None:
    canvas = app.canvas
    state = app.game.state
    draw_title(app, say(canvas, T.WINS_ROUND, seat_name(app, state.winner)))
    _draw_subtitle(app, say(canvas, T.ROUND_POINTS, point_count(app, state.points)))
    for place in range(state.seats):
        seat = (state.winner + place) % state.seats
        cards = card_count(app, len(state.hands[seat]))
        if place == 0:
            _draw_row(app, place, seat, Sprite.CROWN, say(canvas, T.GAIN, digits(state.points)))
            continue
        out = state.eliminated[seat]
        worth = digits(hand_points(state, seat))
        room = _draw_row(app, place, seat, Sprite.SKULL if out else NONE, worth)
        text = say(canvas, T.OUT_WITH, cards) if out else cards
        draw_text(canvas, room, text, Font.SMALL, L.PALE, Align.LEFT)
    _draw_buttons(app)


def _rank_of(standing: Match, seat: int) -> int:
    """From 0 for the leader; equal scores go in the order of the seats."""
    rank = 0
    for other in range(standing.seats):
        lead = standing.scores[other] - standing.scores[seat]
        if lead > 0 or (lead == 0 and other < seat):
            rank += 1
    return rank


def draw_match_scores(app: App) -> None:
    canvas = app.canvas
    state = app.game.state
    standing = app.game.match
    if standing.winner == NONE:
        draw_title(app, say(canvas, T.STANDINGS))
    else:
        draw_confetti(canvas, app.screen_age)
        draw_title(app, say(canvas, T.WINS_MATCH, seat_name(app, standing.winner)))
    target = point_count(app, standing.target)
    number = standing.round + (1 if state.winner == NONE else 0)
    _draw_subtitle(app, say(canvas, T.ROUND_OF_MATCH, digits(number), target))
    for seat in range(standing.seats):
        score = standing.scores[seat]
        if seat == state.winner:
            score = blend(max(0, score - state.points), score, ease(app.screen_age, L.COUNT_TIME))
        rank = _rank_of(standing, seat)
        leads = rank == 0 and standing.scores[seat] > 0
        room = _draw_row(app, rank, seat, Sprite.CROWN if leads else NONE, digits(score))
        bar = strip(room, room.height // 2 - 5, 10)
        draw_bar(canvas, bar, score, standing.target, L.GOLD if leads else L.PALE)
    _draw_buttons(app)
