"""The scoreboards: what each hand was worth in a round, and how the match stands."""

from savage.assets import L, T
from savage.base.numbers import NONE
from savage.engine.match import Match
from savage.formats.ids import Sprite
from savage.formats.settings import Lineup
from savage.ports.platform import Host
from savage.session.matches import play_on
from savage.ui.kit.canvas import Canvas, draw_framed_panel, draw_gauge, draw_sprite
from savage.ui.kit.confetti import draw_confetti
from savage.ui.kit.easing import blend, ease
from savage.ui.kit.ids import Control
from savage.ui.kit.layout import B
from savage.ui.kit.rects import Rect, place, strip
from savage.ui.kit.typeset import draw_label, say
from savage.ui.kit.widgets import draw_nth_button, draw_paged_footer, draw_title
from savage.ui.menus.pause import ask_for_replay
from savage.ui.navigation import Ui, close_on_back, go_to, is_open
from savage.ui.screens import Screen
from savage.ui.wording import card_count, player_name, point_count


def _standings_follow(ui: Ui) -> bool:
    return ui.screen == Screen.ROUND_SCORES and ui.session.game.match.target > 0


def update_round_scores(ui: Ui) -> None:
    if ui.focus.chosen == Control.MENU:
        go_to(ui, Screen.MENU)
    elif ui.focus.chosen == Control.REPLAY:
        ask_for_replay(ui)
    elif ui.focus.chosen == Control.ACCEPT and _standings_follow(ui):
        go_to(ui, Screen.MATCH_SCORES)
    elif ui.focus.chosen == Control.ACCEPT:
        play_on(ui.session)
        go_to(ui, Screen.TABLE)


def update_match_scores(ui: Ui) -> None:
    if is_open(ui, Screen.PAUSE):
        close_on_back(ui)
    else:
        update_round_scores(ui)


def _draw_row(canvas: Canvas, lineup: Lineup, rank: int, seat: int, icon: int, score: str) -> Rect:
    """A seat's name and figure. Gives the row."""
    board = place(canvas.screen, B.SCOREBOARD)
    step = min(L.ROW, board.height // lineup.seats)
    top = (board.height - step * lineup.seats) // 2 + rank * step
    row = place(strip(board, top, step), B.SCORE_ROW)
    first = icon == Sprite.CROWN
    draw_framed_panel(canvas, row, L.BUTTON if first else L.PANEL, L.GOLD if first else L.BUTTON)
    ink = L.GOLD if first else L.WHITE
    if icon != NONE:
        draw_sprite(canvas, icon, place(row, B.SCORE_ICON), ink)
    draw_label(canvas, row, B.SCORE_NAME, player_name(canvas, lineup, seat), ink)
    draw_label(canvas, row, B.SCORE_FIGURE, score, ink)
    return row


def _draw_footer(ui: Ui) -> None:
    canvas = ui.canvas
    if is_open(ui, Screen.PAUSE):
        draw_paged_footer(canvas, 0, 1)
        return
    onwards = T.NEXT_ROUND if ui.session.game.match.winner == NONE else T.PLAY_AGAIN
    label = T.STANDINGS if _standings_follow(ui) else onwards
    desktop = ui.session.host == Host.DESKTOP
    footer = B.LONG_SCORES_FOOTER if desktop else B.SCORES_FOOTER
    draw_nth_button(canvas, footer, footer.columns - 1, Control.ACCEPT, label)
    draw_nth_button(canvas, footer, 0, Control.MENU, T.MAIN_MENU)
    if desktop:
        draw_nth_button(canvas, footer, 1, Control.REPLAY, T.WRITE_REPLAY)


def draw_round_scores(ui: Ui) -> None:
    canvas, lineup, view = ui.canvas, ui.session.game.lineup, ui.session.game.public
    draw_title(canvas, say(canvas, T.WINS_ROUND, player_name(canvas, lineup, view.winner)))
    subtitle = say(canvas, T.ROUND_POINTS, point_count(canvas, view.points))
    draw_label(canvas, canvas.screen, B.SCORES_SUBTITLE, subtitle, L.WHITE)
    _draw_row(canvas, lineup, 0, view.winner, Sprite.CROWN, say(canvas, T.GAIN, view.points))
    for rank in range(1, view.seats):
        seat = (view.winner + rank) % view.seats
        out = view.eliminated[seat]
        icon = Sprite.SKULL if out else NONE
        row = _draw_row(canvas, lineup, rank, seat, icon, str(view.worth[seat]))
        remark = say(
            canvas, T.OUT_WITH if out else T.VERBATIM, card_count(canvas, view.sizes[seat])
        )
        draw_label(canvas, row, B.SCORE_REMARK, remark, L.PALE)
    _draw_footer(ui)


def _rank_of(match: Match, seat: int) -> int:
    """From 0 for the leader; equal scores go in the order of the seats."""
    return sorted(range(match.seats), key=lambda other: -match.scores[other]).index(seat)


def draw_match_scores(ui: Ui) -> None:
    canvas, game = ui.canvas, ui.session.game
    match, view = game.match, game.public
    if match.winner == NONE:
        draw_title(canvas, say(canvas, T.STANDINGS))
    else:
        draw_confetti(canvas, ui.age)
        draw_title(
            canvas, say(canvas, T.WINS_MATCH, player_name(canvas, game.lineup, match.winner))
        )
    number = match.round + (view.winner == NONE)
    subtitle = say(canvas, T.ROUND_OF_MATCH, number, point_count(canvas, match.target))
    draw_label(canvas, canvas.screen, B.SCORES_SUBTITLE, subtitle, L.WHITE)
    for seat, score in enumerate(match.scores):
        rank = _rank_of(match, seat)
        leads = rank == 0 and score > 0
        if seat == view.winner:
            score = blend(max(0, score - view.points), score, ease(ui.age, L.COUNT_TIME))
        row = _draw_row(
            canvas, game.lineup, rank, seat, Sprite.CROWN if leads else NONE, str(score)
        )
        draw_gauge(
            canvas, place(row, B.SCORE_BAR), score, match.target, L.GOLD if leads else L.PALE
        )
    _draw_footer(ui)
