"""The scoreboards: what each hand was worth in a round, and how the match stands."""

from savage.assets import L, T
from savage.base.numbers import NONE
from savage.engine.rules import Rules, team_of
from savage.formats.ids import Sprite
from savage.ports.platform import Host
from savage.session.game import Game
from savage.session.matches import play_on
from savage.ui.kit.canvas import Canvas, draw_framed_panel, draw_gauge, draw_sprite
from savage.ui.kit.confetti import draw_confetti
from savage.ui.kit.easing import blend, ease
from savage.ui.kit.ids import Control
from savage.ui.kit.layout import B
from savage.ui.kit.rects import Rect, place, strip
from savage.ui.kit.typeset import draw_label, draw_text, say
from savage.ui.kit.widgets import draw_nth_button, draw_paged_footer, draw_title
from savage.ui.menus.pause import ask_for_replay
from savage.ui.navigation import Ui, close_on_back, go_to, is_open
from savage.ui.screens import Screen
from savage.ui.teams import draw_team, side_name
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


def _row_area(canvas: Canvas, rank: int, rows: int) -> Rect:
    board = place(canvas.screen, B.SCOREBOARD)
    step = min(L.ROW, board.height // rows)
    return place(strip(board, (board.height - step * rows) // 2 + rank * step, step), B.SCORE_ROW)


def _draw_row(
    canvas: Canvas, row: Rect, rules: Rules, seat: int, name: str, icon: int, score: str
) -> None:
    first = icon == Sprite.CROWN
    draw_framed_panel(canvas, row, L.BUTTON if first else L.PANEL, L.GOLD if first else L.BUTTON)
    ink = L.GOLD if first else L.WHITE
    if icon != NONE:
        draw_sprite(canvas, icon, place(row, B.SCORE_ICON), ink)
    room = draw_team(canvas, place(row, B.SCORE_NAME), rules, seat)
    draw_text(canvas, room, name, B.SCORE_NAME.font, ink, B.SCORE_NAME.align)
    draw_label(canvas, row, B.SCORE_FIGURE, score, ink)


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
    canvas, game = ui.canvas, ui.session.game
    view, lowest = game.public, game.rules.lowest_tally
    draw_title(canvas, say(canvas, T.WINS_ROUND, side_name(canvas, game, view.winner)))
    subtitle = say(
        canvas, T.OWN_POINTS if lowest else T.ROUND_POINTS, point_count(canvas, view.points)
    )
    draw_label(canvas, canvas.screen, B.SCORES_SUBTITLE, subtitle, L.WHITE)
    for rank in range(view.seats):
        seat, row = (view.winner + rank) % view.seats, _row_area(canvas, rank, view.seats)
        won, out = (
            team_of(game.rules, seat) == team_of(game.rules, view.winner),
            view.eliminated[seat],
        )
        icon = Sprite.CROWN if won else Sprite.SKULL if out else NONE
        figure = view.points if won and not lowest else view.worth[seat]
        score = say(canvas, T.GAIN if won or lowest else T.VERBATIM, figure)
        _draw_row(
            canvas, row, game.rules, seat, player_name(canvas, game.lineup, seat), icon, score
        )
        held = card_count(canvas, view.sizes[seat])
        if view.sizes[seat]:
            draw_label(
                canvas,
                row,
                B.SCORE_REMARK,
                say(canvas, T.OUT_WITH if out else T.VERBATIM, held),
                L.PALE,
            )
    _draw_footer(ui)


def _lead(game: Game, seat: int) -> int:
    """A score, such that more is better."""
    return -game.match.scores[seat] if game.rules.lowest_tally else game.match.scores[seat]


def draw_match_scores(ui: Ui) -> None:
    """A row for each team, which its first seat stands for, or else for each seat."""
    canvas, game = ui.canvas, ui.session.game
    match, view, lowest = game.match, game.public, game.rules.lowest_tally
    if match.winner == NONE:
        draw_title(canvas, say(canvas, T.STANDINGS))
    else:
        draw_confetti(canvas, ui.age)
        draw_title(canvas, say(canvas, T.WINS_MATCH, side_name(canvas, game, match.winner)))
    number, target = match.round + (view.winner == NONE), point_count(canvas, match.target)
    subtitle = say(canvas, T.ROUND_OF_LOWEST if lowest else T.ROUND_OF_MATCH, number, target)
    draw_label(canvas, canvas.screen, B.SCORES_SUBTITLE, subtitle, L.WHITE)
    rows = game.rules.teams or match.seats
    for seat, total in enumerate(match.scores[:rows]):
        rank = sum(_lead(game, other) + (other < seat) > _lead(game, seat) for other in range(rows))
        row, leads = _row_area(canvas, rank, rows), rank == 0 and match.round > 0
        score = blend(max(0, total - view.gains[seat]), total, ease(ui.age, L.COUNT_TIME))
        name, icon = side_name(canvas, game, seat), Sprite.CROWN if leads else NONE
        _draw_row(canvas, row, game.rules, seat, name, icon, str(score))
        draw_gauge(
            canvas, place(row, B.SCORE_BAR), score, match.target, L.GOLD if leads else L.PALE
        )
    _draw_footer(ui)
