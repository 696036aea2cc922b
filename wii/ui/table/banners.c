#include "ui/table/banners.h"

#include "ui/kit/confetti.h"
#include "ui/kit/easing.h"
#include "ui/kit/typeset.h"
#include "ui/teams.h"
#include "ui/wording.h"

/* A band across the screen, with a title above and a line below. Gives the room between. */
static Rect draw_band(Canvas *canvas, int age, int rgb, const char *title, const char *line) {
    Rect band = place(canvas->screen, B_BANNER);
    band = centered(band, band.width, band.height * ease(age, L_BANNER_OPENS) / FULL);
    draw_sprite(canvas, SPRITE_WHITE, place(band, B_BANNER_RIM), L_GOLD);
    draw_sprite(canvas, SPRITE_WHITE, band, rgb);
    if (age >= L_BANNER_OPENS / 2) {
        draw_label(canvas, canvas->screen, B_BANNER_TITLE, title, L_GOLD);
        draw_label(canvas, canvas->screen, B_BANNER_LINE, line, L_WHITE);
    }
    return place(canvas->screen, B_BANNER_SCENE);
}

/* An icon that bursts onto the screen. */
static void draw_emblem(Canvas *canvas, Rect scene, int icon, int rgb, int age) {
    draw_sprite(canvas, SPRITE_BURST, scaled(place(scene, B_EMBLEM), pop(age)), rgb);
    draw_sprite(canvas, icon, scaled(place(scene, B_EMBLEM_ICON), pop(age)), L_INK);
}

/* A name that slides in from the side and, once the verdict is known, its fate. */
static void draw_duellist(Canvas *canvas, const Table *table, Rect area, int seat, int icon) {
    int age = table->stage.age;
    Rect plate = place(area, B_DUELLIST_PLATE), away = plate;
    away.x = seat == table->stage.beat.seat ? -plate.width : canvas->screen.width;
    plate = between(away, plate, ease(age, L_POP_TIME));
    draw_framed_panel(canvas, plate, L_INK, L_WHITE);
    draw_label(canvas, plate, B_DUELLIST_NAME, seat_name(canvas, table, seat), L_WHITE);
    if (age >= L_VERDICT_TIME) {
        Rect spot = scaled(place(area, B_DUELLIST_FATE), pop(age - L_VERDICT_TIME));
        draw_sprite(canvas, icon, spot, icon == SPRITE_SHIELD ? L_GOLD : L_WHITE);
    }
}

/* Two players face each other across the top card, which trembles until the verdict. */
static void draw_contest(Canvas *canvas, const Table *table, Rect scene, bool won, int loser_icon) {
    Event beat = table->stage.beat;
    int age = table->stage.age;
    int left = won ? SPRITE_SHIELD : loser_icon, right = won ? loser_icon : SPRITE_SHIELD;
    draw_duellist(canvas, table, place_nth(scene, B_DUELLIST, 0), beat.seat, left);
    draw_duellist(canvas, table, place_nth(scene, B_DUELLIST, 2), beat.other, right);
    bool decided = age >= L_VERDICT_TIME, defended = decided && beat.card != NONE;
    int reach = L_LEAST_SHAKE + L_SHAKE_GAIN * age / L_VERDICT_TIME;
    int shake = decided ? 0 : pulse(age, L_SHAKE_TIME, 0, reach);
    Rect card = place(narrowed(scene, shake, defended ? L_DEFENCE_ROOM : 0), B_CARD);
    draw_halo(canvas, scaled(card, pop(age)), L_DANGER, OPAQUE);
    draw_card(canvas, table->stage.top, scaled(card, pop(age)), defended ? L_DIMMED : L_WHITE);
    if (defended) {
        card = scaled(place(narrowed(scene, L_DEFENCE_ROOM, 0), B_CARD), pop(age - L_VERDICT_TIME));
        draw_halo(canvas, card, L_GOLD, OPAQUE);
        draw_card(canvas, beat.card, card, L_WHITE);
    }
}

static void draw_duel(Canvas *canvas, const Table *table) {
    const Stage *stage = &table->stage;
    int verdict = stage->beat.card == NONE ? T_DUEL_LOST : T_DUEL_DEFENDED;
    const char *line =
        say(canvas, stage->age < L_VERDICT_TIME ? T_DUEL_ASKS : verdict,
            seat_name(canvas, table, stage->beat.other), defence_list(canvas, stage->top));
    Rect scene = draw_band(canvas, stage->age, L_BLOOD, face_title(canvas, stage->top), line);
    draw_contest(canvas, table, scene, stage->beat.card == NONE, SPRITE_SKULL);
}

static void draw_challenge(Canvas *canvas, const Table *table) {
    Event beat = table->stage.beat;
    int age = table->stage.age, verdict = beat.amount ? T_WAS_BLUFF : T_WAS_FAIR;
    const char *line =
        say(canvas, age < L_VERDICT_TIME ? T_CHALLENGE_ASKS : verdict,
            seat_name(canvas, table, beat.other), seat_name(canvas, table, beat.seat));
    Rect scene = draw_band(canvas, age, L_INK, say(canvas, T_CHALLENGE_TITLE), line);
    draw_contest(canvas, table, scene, beat.amount == 1, SPRITE_SKIP);
}

static void draw_wheel(Canvas *canvas, Rect area, ColorRange colors, int angle) {
    int count = colors.stop - colors.start;
    int size = count <= L_FEW_WHEEL_COLORS ? L_LARGE_WHEEL_DISC : L_SMALL_WHEEL_DISC;
    draw_sprite(canvas, SPRITE_DISC, place(area, B_WHEEL_RIM), L_GOLD);
    draw_sprite(canvas, SPRITE_DISC, place(area, B_WHEEL_FACE), L_INK);
    for (int color = colors.start; color < colors.stop; color++) {
        int turned = angle + (color - colors.start) * FULL / count;
        draw_color(canvas, color,
                   orbit(centered(area, size, size), turned, L_WHEEL_RADIUS - size / 2));
    }
}

void draw_seeking(Canvas *canvas, const Table *table) {
    const Stage *stage = &table->stage;
    Rect area = place(canvas->screen, B_MIDDLE), wheel = place(area, B_SEEKING_WHEEL);
    draw_framed_panel(canvas, area, L_CURTAIN, L_GOLD);
    draw_wheel(canvas, wheel, table->view.colors,
               canvas->clock % L_WHEEL_TURN * FULL / L_WHEEL_TURN);
    if (stage->beat.kind != EVENT_PASSED)
        draw_color(canvas, stage->color, place(wheel, B_WHEEL_HUB));
    int count = stage->news.kind == EVENT_DREW ? stage->news_count : 0;
    draw_label(canvas, area, B_SEEKING_COUNT, digits(count), L_GOLD);
}

void draw_banner(Canvas *canvas, const Table *table) {
    Event beat = table->stage.beat;
    int age = table->stage.age;
    const char *name = beat.seat == NONE ? "" : seat_name(canvas, table, beat.seat);
    if (beat.kind == EVENT_DUEL) {
        draw_duel(canvas, table);
    } else if (beat.kind == EVENT_CHALLENGED) {
        draw_challenge(canvas, table);
    } else if (beat.kind == EVENT_ROULETTE) {
        const char *line = say(canvas, T_ROULETTE_FOR, name);
        Rect scene = draw_band(canvas, age, L_CURTAIN, say(canvas, T_ROULETTE_TITLE), line);
        if (age >= L_BANNER_OPENS / 2)
            draw_wheel(canvas, scene, table->view.colors,
                       L_WHEEL_TURNS * ease(age, L_BEAT_ROULETTE));
    } else if (beat.kind == EVENT_ELIMINATED) {
        int held = table->stage.sizes[beat.seat], limit = table->game->rules.limit;
        int reason = limit && limit <= held ? T_OUT_BY_LIMIT : T_OUT_BY_DUEL;
        const char *line = say(canvas, reason, card_count(canvas, held));
        Rect scene = draw_band(canvas, age, L_BLOOD, say(canvas, T_IS_OUT, name), line);
        draw_emblem(canvas, scene, SPRITE_SKULL, L_WHITE, age);
    } else if (beat.kind == EVENT_BLOCKED) {
        const char *line = say(canvas, beat.amount ? T_BLOCKED_CIRCLING : T_BLOCKED_STUCK);
        Rect scene = draw_band(canvas, age, L_INK, say(canvas, T_BLOCKED_TITLE), line);
        draw_emblem(canvas, scene, SPRITE_SKIP, L_PALE, age);
    } else if (beat.kind == EVENT_WON) {
        const char *line = table->game->rules.lowest_tally ? "" : point_count(canvas, beat.amount);
        name = side_name(canvas, table->game, beat.seat);
        Rect scene = draw_band(canvas, age, L_LAUREL, say(canvas, T_WINS, name), line);
        draw_emblem(canvas, scene, SPRITE_CROWN, L_GOLD, age);
        draw_confetti(canvas, age);
    }
}
