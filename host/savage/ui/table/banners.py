"""The big moments, on a banner over the table: duels, challenges, the roulette, defeat, victory."""

from savage.assets import L, T
from savage.base.numbers import NONE
from savage.engine.events import EventKind
from savage.formats.ids import Sprite
from savage.ui.kit.canvas import (
    OPAQUE,
    Canvas,
    draw_card,
    draw_color,
    draw_framed_panel,
    draw_halo,
    draw_sprite,
)
from savage.ui.kit.confetti import draw_confetti
from savage.ui.kit.easing import FULL, ease, pop, pulse
from savage.ui.kit.layout import B
from savage.ui.kit.rects import (
    Rect,
    between,
    centered,
    moved,
    narrowed,
    orbit,
    place,
    place_nth,
    scaled,
)
from savage.ui.kit.typeset import draw_label, say
from savage.ui.table.table import Table, seat_name
from savage.ui.teams import side_name
from savage.ui.wording import card_count, defence_list, face_title, point_count


def _draw_band(canvas: Canvas, age: int, rgb: int, title: str, line: str) -> Rect:
    """A band across the screen, with a title above and a line below. Gives the room between."""
    band = place(canvas.screen, B.BANNER)
    band = centered(band, band.width, band.height * ease(age, L.BANNER_OPENS) // FULL)
    draw_sprite(canvas, Sprite.WHITE, place(band, B.BANNER_RIM), L.GOLD)
    draw_sprite(canvas, Sprite.WHITE, band, rgb)
    if age >= L.BANNER_OPENS // 2:
        draw_label(canvas, canvas.screen, B.BANNER_TITLE, title, L.GOLD)
        draw_label(canvas, canvas.screen, B.BANNER_LINE, line, L.WHITE)
    return place(canvas.screen, B.BANNER_SCENE)


def _draw_emblem(canvas: Canvas, scene: Rect, icon: int, rgb: int, age: int) -> None:
    """An icon that bursts onto the screen."""
    draw_sprite(canvas, Sprite.BURST, scaled(place(scene, B.EMBLEM), pop(age)), rgb)
    draw_sprite(canvas, icon, scaled(place(scene, B.EMBLEM_ICON), pop(age)), L.INK)


def _draw_duellist(canvas: Canvas, table: Table, area: Rect, seat: int, icon: int) -> None:
    """A name that slides in from the side and, once the verdict is known, its fate."""
    age, plate = table.stage.age, place(area, B.DUELLIST_PLATE)
    away = -plate.width if seat == table.stage.beat.seat else canvas.screen.width
    plate = between(moved(plate, away - plate.x, 0), plate, ease(age, L.POP_TIME))
    draw_framed_panel(canvas, plate, L.INK, L.WHITE)
    draw_label(canvas, plate, B.DUELLIST_NAME, seat_name(canvas, table, seat), L.WHITE)
    if age >= L.VERDICT_TIME:
        spot = scaled(place(area, B.DUELLIST_FATE), pop(age - L.VERDICT_TIME))
        draw_sprite(canvas, icon, spot, L.GOLD if icon == Sprite.SHIELD else L.WHITE)


def _draw_contest(canvas: Canvas, table: Table, scene: Rect, won: bool, loser_icon: int) -> None:
    """Two players face each other across the top card, which trembles until the verdict."""
    beat, age = table.stage.beat, table.stage.age
    left, right = (Sprite.SHIELD, loser_icon) if won else (loser_icon, Sprite.SHIELD)
    _draw_duellist(canvas, table, place_nth(scene, B.DUELLIST, 0), beat.seat, left)
    _draw_duellist(canvas, table, place_nth(scene, B.DUELLIST, 2), beat.other, right)
    decided = age >= L.VERDICT_TIME
    reach = L.LEAST_SHAKE + L.SHAKE_GAIN * age // L.VERDICT_TIME
    shake = 0 if decided else pulse(age, L.SHAKE_TIME, 0, reach)
    defended = decided and beat.card != NONE
    card = place(narrowed(scene, shake, L.DEFENCE_ROOM if defended else 0), B.CARD)
    draw_halo(canvas, scaled(card, pop(age)), L.DANGER, OPAQUE)
    draw_card(canvas, table.stage.top, scaled(card, pop(age)), L.DIMMED if defended else L.WHITE)
    if defended:
        shown = scaled(place(narrowed(scene, L.DEFENCE_ROOM, 0), B.CARD), pop(age - L.VERDICT_TIME))
        draw_halo(canvas, shown, L.GOLD, OPAQUE)
        draw_card(canvas, beat.card, shown, L.WHITE)


def _draw_duel(canvas: Canvas, table: Table) -> None:
    stage, beat = table.stage, table.stage.beat
    verdict = T.DUEL_LOST if beat.card == NONE else T.DUEL_DEFENDED
    text = T.DUEL_ASKS if stage.age < L.VERDICT_TIME else verdict
    line = say(canvas, text, seat_name(canvas, table, beat.other), defence_list(canvas, stage.top))
    scene = _draw_band(canvas, stage.age, L.BLOOD, face_title(canvas, stage.top), line)
    _draw_contest(canvas, table, scene, beat.card == NONE, Sprite.SKULL)


def _draw_challenge(canvas: Canvas, table: Table) -> None:
    beat, age = table.stage.beat, table.stage.age
    verdict = T.WAS_BLUFF if beat.amount else T.WAS_FAIR
    text = T.CHALLENGE_ASKS if age < L.VERDICT_TIME else verdict
    line = say(
        canvas, text, seat_name(canvas, table, beat.other), seat_name(canvas, table, beat.seat)
    )
    scene = _draw_band(canvas, age, L.INK, say(canvas, T.CHALLENGE_TITLE), line)
    _draw_contest(canvas, table, scene, beat.amount == 1, Sprite.SKIP)


def _draw_wheel(canvas: Canvas, area: Rect, colors: range, angle: int) -> None:
    count = len(colors)
    size = L.LARGE_WHEEL_DISC if count <= L.FEW_WHEEL_COLORS else L.SMALL_WHEEL_DISC
    draw_sprite(canvas, Sprite.DISC, place(area, B.WHEEL_RIM), L.GOLD)
    draw_sprite(canvas, Sprite.DISC, place(area, B.WHEEL_FACE), L.INK)
    for number, color in enumerate(colors):
        turned = angle + number * FULL // count
        draw_color(
            canvas, color, orbit(centered(area, size, size), turned, L.WHEEL_RADIUS - size // 2)
        )


def draw_seeking(canvas: Canvas, table: Table) -> None:
    """While someone draws until a colour comes, the wheel spins and the cards are counted."""
    area, stage = place(canvas.screen, B.MIDDLE), table.stage
    draw_framed_panel(canvas, area, L.CURTAIN, L.GOLD)
    wheel = place(area, B.SEEKING_WHEEL)
    _draw_wheel(
        canvas, wheel, table.view.colors, canvas.clock % L.WHEEL_TURN * FULL // L.WHEEL_TURN
    )
    if stage.beat.kind != EventKind.PASSED:
        draw_color(canvas, stage.color, place(wheel, B.WHEEL_HUB))
    count = stage.news_count if stage.news.kind == EventKind.DREW else 0
    draw_label(canvas, area, B.SEEKING_COUNT, str(count), L.GOLD)


def draw_banner(canvas: Canvas, table: Table) -> None:
    beat, age = table.stage.beat, table.stage.age
    name = "" if beat.seat == NONE else seat_name(canvas, table, beat.seat)
    match beat.kind:
        case EventKind.DUEL:
            _draw_duel(canvas, table)
        case EventKind.CHALLENGED:
            _draw_challenge(canvas, table)
        case EventKind.ROULETTE:
            line = say(canvas, T.ROULETTE_FOR, name)
            scene = _draw_band(canvas, age, L.CURTAIN, say(canvas, T.ROULETTE_TITLE), line)
            if age >= L.BANNER_OPENS // 2:
                _draw_wheel(
                    canvas, scene, table.view.colors, L.WHEEL_TURNS * ease(age, L.BEAT_ROULETTE)
                )
        case EventKind.ELIMINATED:
            held = table.stage.sizes[beat.seat]
            reason = T.OUT_BY_LIMIT if 0 < table.game.rules.limit <= held else T.OUT_BY_DUEL
            line = say(canvas, reason, card_count(canvas, held))
            scene = _draw_band(canvas, age, L.BLOOD, say(canvas, T.IS_OUT, name), line)
            _draw_emblem(canvas, scene, Sprite.SKULL, L.WHITE, age)
        case EventKind.BLOCKED:
            line = say(canvas, T.BLOCKED_CIRCLING if beat.amount else T.BLOCKED_STUCK)
            scene = _draw_band(canvas, age, L.INK, say(canvas, T.BLOCKED_TITLE), line)
            _draw_emblem(canvas, scene, Sprite.SKIP, L.PALE, age)
        case EventKind.WON:
            line = "" if table.game.rules.lowest_tally else point_count(canvas, beat.amount)
            name = side_name(canvas, table.game, beat.seat)
            scene = _draw_band(canvas, age, L.LAUREL, say(canvas, T.WINS, name), line)
            _draw_emblem(canvas, scene, Sprite.CROWN, L.GOLD, age)
            draw_confetti(canvas, age)
