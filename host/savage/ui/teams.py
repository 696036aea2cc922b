"""How teams are shown: each has a letter and a colour."""

from savage.assets import L, T
from savage.engine.rules import Rules, team_of
from savage.formats.ids import Sprite
from savage.session.game import Game
from savage.ui.kit.canvas import Canvas, draw_sprite
from savage.ui.kit.layout import B
from savage.ui.kit.rects import Rect, place
from savage.ui.kit.typeset import draw_label, say
from savage.ui.wording import player_name

TEAM_COLORS = (L.TEAM_A, L.TEAM_B, L.TEAM_C, L.TEAM_D, L.TEAM_E)


def _team_letter(rules: Rules, seat: int) -> str:
    return chr(ord("A") + team_of(rules, seat))


def side_name(canvas: Canvas, game: Game, seat: int) -> str:
    """Who wins when a seat does: its team, or else its player."""
    if game.rules.teams:
        return say(canvas, T.TEAM, _team_letter(game.rules, seat))
    return player_name(canvas, game.lineup, seat)


def team_color(rules: Rules, seat: int, otherwise: int) -> int:
    return TEAM_COLORS[team_of(rules, seat)] if rules.teams else otherwise


def draw_team(canvas: Canvas, area: Rect, rules: Rules, seat: int) -> Rect:
    """With teams, a seat's badge at the left of `area`. Gives the room that is left."""
    if not rules.teams:
        return area
    draw_sprite(canvas, Sprite.DISC, place(area, B.TEAM_BADGE), team_color(rules, seat, 0))
    draw_label(canvas, area, B.TEAM_BADGE, _team_letter(rules, seat), L.INK)
    return place(area, B.BESIDE_TEAM_BADGE)
