#include "ui/canvas.h"

#include "base/numbers.h"
#include "generated/assets.h"

Rect whole_screen(const Canvas *canvas) {
    return (Rect){0, 0, canvas->frame->width, SCREEN_HEIGHT};
}

Rect safe_area(const Canvas *canvas) {
    return centered(whole_screen(canvas), canvas->frame->width * 9 / 10, SCREEN_HEIGHT * 9 / 10);
}

Rect column(const Canvas *canvas, int width, int top, int height) {
    return (Rect){(canvas->frame->width - width) / 2, top, width, height};
}

void play_cue(Canvas *canvas, Cue cue) {
    for (int i = 0; i < canvas->frame->cues_count; i++) {
        Cue playing = canvas->frame->cues[i];
        if (playing == cue) {
            return;
        }
    }
    if (canvas->frame->cues_count < MAX_CUES) {
        canvas->frame->cues[canvas->frame->cues_count++] = cue;
    }
}

void draw_sprite(Canvas *canvas, int sprite, Rect box, int rgb, int alpha) {
    int x = box.x;
    int y = box.y;
    int width = box.width;
    int height = box.height;
    if (width > 0 && height > 0 && alpha > 0 && canvas->frame->quads_count < MAX_QUADS) {
        int unit = SUBPIXELS;
        canvas->frame->quads[canvas->frame->quads_count++] =
            (Quad){sprite, x * unit, y * unit, width * unit, height * unit, rgb, alpha};
    }
}

void draw_panel(Canvas *canvas, Rect box, int rgb, int alpha) {
    int x = box.x;
    int y = box.y;
    int width = box.width;
    int height = box.height;
    int r = lesser(L_CORNER, lesser(width, height) / 2);
    int right = x + width - r;
    int bottom = y + height - r;
    draw_sprite(canvas, SPRITE_CORNER_NW, (Rect){x, y, r, r}, rgb, alpha);
    draw_sprite(canvas, SPRITE_CORNER_NE, (Rect){right, y, r, r}, rgb, alpha);
    draw_sprite(canvas, SPRITE_CORNER_SW, (Rect){x, bottom, r, r}, rgb, alpha);
    draw_sprite(canvas, SPRITE_CORNER_SE, (Rect){right, bottom, r, r}, rgb, alpha);
    draw_sprite(canvas, SPRITE_WHITE, (Rect){x + r, y, width - 2 * r, r}, rgb, alpha);
    draw_sprite(canvas, SPRITE_WHITE, (Rect){x, y + r, width, height - 2 * r}, rgb, alpha);
    draw_sprite(canvas, SPRITE_WHITE, (Rect){x + r, bottom, width - 2 * r, r}, rgb, alpha);
}

void draw_framed_panel(Canvas *canvas, Rect box, int rgb, int rim) {
    draw_panel(canvas, box, rim, 255);
    draw_panel(canvas, grown(box, -2), rgb, 255);
}

void draw_bar(Canvas *canvas, Rect box, int value, int full, int rgb) {
    draw_sprite(canvas, SPRITE_WHITE, box, L_INK, 200);
    int filled = box.width * lesser(value, full) / full;
    draw_sprite(canvas, SPRITE_WHITE, (Rect){box.x, box.y, filled, box.height}, rgb, 255);
}

void draw_card(Canvas *canvas, int card, Rect box, int rgb) {
    draw_sprite(canvas, card == NONE ? BACK_SPRITE : FIRST_CARD_SPRITE + card, box, rgb, 255);
}

void draw_halo(Canvas *canvas, Rect box, int rgb, int alpha) {
    int width = box.width * (CARD_WIDTH + 16) / CARD_WIDTH;
    int height = box.height * (CARD_HEIGHT + 16) / CARD_HEIGHT;
    draw_sprite(canvas, SPRITE_CARD_HALO, centered(box, width, height), rgb, alpha);
}

int ink_on(int rgb) {
    int light = 3 * (rgb >> 16) + 6 * ((rgb >> 8) & 255) + (rgb & 255);
    return light > 1400 ? L_INK : L_WHITE;
}

void draw_color(Canvas *canvas, const Color *color, Rect box) {
    draw_sprite(canvas, SPRITE_DISC, box, L_WHITE, 255);
    draw_sprite(canvas, SPRITE_DISC, scaled(box, 228), color->rgb, 255);
    draw_sprite(canvas, SPRITE_SYMBOL + color->symbol, scaled(box, 150), ink_on(color->rgb), 255);
}
