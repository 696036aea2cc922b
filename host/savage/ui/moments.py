"""The big moments, staged over the table: duels, challenges, the roulette, defeat, victory."""

from savage.assets import L, T
from savage.base.text import digits
from savage.engine.cards import NONE, face_of
from savage.engine.events import EventKind
from savage.formats.ids import CARD_HEIGHT, CARD_WIDTH, Font, Sprite
from savage.ui.canvas import (
    column,
    draw_card,
    draw_color,
    draw_framed_panel,
    draw_halo,
    draw_sprite,
    whole_screen,
)
from savage.ui.confetti import draw_confetti
from savage.ui.help import defence_list
from savage.ui.ids import FULL
from savage.ui.model import App
from savage.ui.motion import (
    Rect,
    between,
    cell,
    centered,
    ease,
    narrowed,
    orbit,
    pop,
    pulse,
    scaled,
    strip,
)
from savage.ui.names import card_count, face_title, point_count, seat_name
from savage.ui.places import middle_box
from savage.ui.typeset import draw_text, say


def _draw_banner(app: App, rgb: int, title: str, line: str) -> Rect:
    """A band across the screen, with a title above and a line below. Gives the room between."""
    canvas = app.canvas
    band = strip(whole_screen(canvas), L.BANNER_TOP, L.BANNER_HEIGHT)
    band = centered(band, band.width, band.height * ease(app.stage.age, L.BANNER_OPENS) // FULL)
    draw_sprite(canvas, Sprite.WHITE, centered(band, band.width, band.height + 6), L.GOLD)
    draw_sprite(canvas, Sprite.WHITE, band, rgb)
    page = column(canvas, L.PAGE_WIDTH, L.BANNER_TOP, L.BANNER_HEIGHT)
    if app.stage.age >= L.BANNER_OPENS // 2:
        draw_text(canvas, strip(page, 4, L.HUGE_LINE), title, Font.HUGE, L.GOLD)
        draw_text(canvas, strip(page, page.height - 34, L.BODY_LINE), line, Font.BODY, L.WHITE)
    return strip(page, 62, page.height - 100)


def _draw_emblem(app: App, box: Rect, icon: int, rgb: int, age: int) -> None:
    """An icon that bursts onto the screen."""
    size = pop(age, L.POP_TIME)
    draw_sprite(app.canvas, Sprite.BURST, scaled(centered(box, 120, 120), size), rgb)
    draw_sprite(app.canvas, icon, scaled(centered(box, 56, 56), size), L.INK)


def _draw_duellist(app: App, box: Rect, seat: int, icon: int) -> None:
    """A name that slides in from the side and, once the verdict is known, its fate."""
    age = app.stage.age
    plate = centered(strip(box, box.height - 44, 40), box.width - 16, 40)
    away = -plate.width if box.x < app.frame.width // 3 else app.frame.width
    plate = between(Rect(away, plate.y, plate.width, 40), plate, ease(age, L.POP_TIME))
    draw_framed_panel(app.canvas, plate, L.INK, L.WHITE)
    draw_text(app.canvas, narrowed(plate, 8, 8), seat_name(app, seat), Font.LARGE, L.WHITE)
    if age >= L.VERDICT_TIME:
        spot = scaled(centered(strip(box, 0, 68), 56, 56), pop(age - L.VERDICT_TIME, L.POP_TIME))
        draw_sprite(app.canvas, icon, spot, L.GOLD if icon == Sprite.SHIELD else L.WHITE)


def _draw_contest(app: App, room: Rect, attacker_wins: bool, loser_icon: int) -> None:
    """Two players face each other across the top card, which trembles until the verdict."""
    canvas = app.canvas
    stage = app.stage
    beat = stage.beat
    left = Sprite.SHIELD if attacker_wins else loser_icon
    right = loser_icon if attacker_wins else Sprite.SHIELD
    _draw_duellist(app, cell(room, 0, 3, 0), beat.seat, left)
    _draw_duellist(app, cell(room, 2, 3, 0), beat.other, right)
    decided = stage.age >= L.VERDICT_TIME
    shake = 0 if decided else pulse(stage.age, 110, 0, 2 + 6 * stage.age // L.VERDICT_TIME)
    defended = decided and beat.card != NONE
    card = centered(narrowed(room, shake, 76 if defended else 0), CARD_WIDTH, CARD_HEIGHT)
    card = scaled(card, pop(stage.age, L.POP_TIME))
    draw_halo(canvas, card, L.DANGER)
    draw_card(canvas, stage.top, card, L.DIMMED if defended else L.WHITE)
    if defended:
        shown = centered(narrowed(room, 76, 0), CARD_WIDTH, CARD_HEIGHT)
        shown = scaled(shown, pop(stage.age - L.VERDICT_TIME, L.POP_TIME))
        draw_halo(canvas, shown, L.GOLD)
        draw_card(canvas, beat.card, shown)


def _draw_duel(app: App) -> None:
    canvas = app.canvas
    stage = app.stage
    beat = stage.beat
    defences = defence_list(app.library.deck.faces[face_of(stage.top)])
    text = T.DUEL_LOST if beat.card == NONE else T.DUEL_DEFENDED
    if stage.age < L.VERDICT_TIME:
        text = T.DUEL_ASKS
    line = say(canvas, text, seat_name(app, beat.other), defences)
    room = _draw_banner(app, L.BLOOD, face_title(app, stage.top), line)
    _draw_contest(app, room, beat.card == NONE, Sprite.SKULL)


def _draw_challenge(app: App) -> None:
    canvas = app.canvas
    beat = app.stage.beat
    text = T.WAS_BLUFF if beat.amount == 1 else T.WAS_FAIR
    if app.stage.age < L.VERDICT_TIME:
        text = T.CHALLENGE_ASKS
    line = say(canvas, text, seat_name(app, beat.other), seat_name(app, beat.seat))
    room = _draw_banner(app, L.INK, say(canvas, T.CHALLENGE_TITLE), line)
    _draw_contest(app, room, beat.amount == 1, Sprite.SKIP)


def _draw_wheel(app: App, box: Rect, angle: int) -> None:
    canvas = app.canvas
    deck = app.library.deck
    size = 32 if len(deck.colors) <= 8 else 24
    draw_sprite(canvas, Sprite.DISC, centered(box, 122, 122), L.GOLD)
    draw_sprite(canvas, Sprite.DISC, centered(box, 116, 116), L.INK)
    for place, color in enumerate(deck.colors):
        turned = angle + place * FULL // len(deck.colors)
        draw_color(canvas, color, orbit(centered(box, size, size), turned, 56 - size // 2))


def _draw_roulette(app: App) -> None:
    canvas = app.canvas
    line = say(canvas, T.ROULETTE_FOR, seat_name(app, app.stage.beat.seat))
    room = _draw_banner(app, L.CURTAIN, say(canvas, T.ROULETTE_TITLE), line)
    if app.stage.age >= L.BANNER_OPENS // 2:
        _draw_wheel(app, room, 3 * ease(app.stage.age, L.BEAT_ROULETTE))


def draw_seeking(app: App) -> None:
    """While a roulette's victim draws, the wheel spins and the cards are counted."""
    canvas = app.canvas
    stage = app.stage
    box = middle_box(app)
    draw_framed_panel(canvas, box, L.CURTAIN, L.GOLD)
    wheel = Rect(box.x + box.width - 150, box.y, 140, box.height)
    _draw_wheel(app, wheel, canvas.clock % L.WHEEL_TURN * FULL // L.WHEEL_TURN)
    if stage.beat.kind != EventKind.PASSED:
        draw_color(canvas, app.library.deck.colors[stage.color], centered(wheel, 44, 44))
    count = stage.news_count if stage.news.kind == EventKind.DREW else 0
    draw_text(canvas, Rect(box.x + 8, box.y, 80, box.height), digits(count), Font.HUGE, L.GOLD)


def _draw_elimination(app: App) -> None:
    canvas = app.canvas
    seat = app.stage.beat.seat
    held = len(app.stage.hands[seat])
    over_limit = 0 < app.game.rules.limit <= held
    line = say(canvas, T.OUT_BY_LIMIT if over_limit else T.OUT_BY_DUEL, card_count(app, held))
    room = _draw_banner(app, L.BLOOD, say(canvas, T.IS_OUT, seat_name(app, seat)), line)
    _draw_emblem(app, room, Sprite.SKULL, L.WHITE, app.stage.age)


def draw_moment(app: App) -> None:
    canvas = app.canvas
    beat = app.stage.beat
    match beat.kind:
        case EventKind.DUEL:
            _draw_duel(app)
        case EventKind.CHALLENGED:
            _draw_challenge(app)
        case EventKind.ROULETTE:
            _draw_roulette(app)
        case EventKind.ELIMINATED:
            _draw_elimination(app)
        case EventKind.BLOCKED:
            line = say(canvas, T.BLOCKED_STUCK + beat.amount)
            room = _draw_banner(app, L.INK, say(canvas, T.BLOCKED_TITLE), line)
            _draw_emblem(app, room, Sprite.SKIP, L.PALE, app.stage.age)
        case EventKind.WON:
            title = say(canvas, T.WINS, seat_name(app, beat.seat))
            room = _draw_banner(app, L.LAUREL, title, point_count(app, beat.amount))
            _draw_emblem(app, room, Sprite.CROWN, L.GOLD, app.stage.age)
            draw_confetti(canvas, app.stage.age)
