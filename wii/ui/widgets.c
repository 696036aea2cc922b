#include "ui/widgets.h"

#include "base/numbers.h"
#include "base/text.h"
#include "generated/assets.h"
#include "ui/canvas.h"
#include "ui/focus.h"
#include "ui/typeset.h"

void draw_backdrop(App *app) {
    draw_sprite(&app->canvas, SPRITE_BACKDROP, whole_screen(&app->canvas), L_BACKDROP, 255);
}

void draw_title(App *app, const char *title) {
    Rect box = column(&app->canvas, L_PAGE_WIDTH, L_TITLE_TOP, L_LARGE_LINE);
    draw_text(&app->canvas, box, title, FONT_LARGE, L_GOLD, ALIGN_CENTER);
}

void draw_caption(App *app, const char *text) {
    Rect line = column(&app->canvas, L_PAGE_WIDTH, L_CAPTION_TOP, L_BODY_LINE);
    draw_text(&app->canvas, line, text, FONT_SMALL, L_WHITE, ALIGN_CENTER);
}

Rect footer(const App *app, int width) {
    return column(&app->canvas, width, L_FOOTER_TOP, L_BUTTON_HEIGHT);
}

int draw_face(App *app, Rect box, Control control, int item, bool stepper) {
    add_target(&app->focus, (Target){control, item, box, stepper, 0});
    if (has_focus(&app->focus, control, item)) {
        draw_framed_panel(&app->canvas, box, L_GOLD, L_WHITE);
        return L_INK;
    }
    draw_framed_panel(&app->canvas, box, L_BUTTON, L_RIM);
    return L_WHITE;
}

void draw_button(App *app, Rect box, Control control, const char *label, int item) {
    int ink = draw_face(app, box, control, item, false);
    draw_text(&app->canvas, narrowed(box, 12, 12), label, FONT_BODY, ink, ALIGN_CENTER);
}

Rect draw_entry(App *app, Rect box, Control control, int text) {
    draw_button(app, box, control, say(&app->canvas, text), 0);
    return strip(box, L_MENU_STEP, box.height);
}

void draw_icon_button(App *app, Rect box, Control control, int icon, int item) {
    int ink = draw_face(app, box, control, item, false);
    draw_sprite(&app->canvas, icon, centered(box, 24, 24), ink, 255);
}

/* A value between the two arrows that change it. */
static void draw_value(App *app, Rect box, Control control, int item, const char *value, int ink) {
    Rect less = {box.x, box.y, L_ARROW_WIDTH, box.height};
    Rect more = {box.x + box.width - L_ARROW_WIDTH, box.y, L_ARROW_WIDTH, box.height};
    add_target(&app->focus, (Target){control, item, less, true, -1});
    add_target(&app->focus, (Target){control, item, more, true, 1});
    draw_sprite(&app->canvas, SPRITE_LEFT, centered(less, 16, 16), ink, 255);
    draw_sprite(&app->canvas, SPRITE_RIGHT, centered(more, 16, 16), ink, 255);
    draw_text(&app->canvas, narrowed(box, L_ARROW_WIDTH, L_ARROW_WIDTH), value, FONT_BODY, ink,
              ALIGN_CENTER);
}

void draw_stepper(App *app, Rect box, Control control, const char *label, const char *value,
                  int item) {
    int ink = draw_face(app, box, control, item, true);
    int split = label[0] == '\0' ? 0 : box.width * 9 / 20;
    if (label[0] != '\0') {
        Rect room = {box.x + 14, box.y, split - 14, box.height};
        draw_text(&app->canvas, room, label, FONT_BODY, ink, ALIGN_LEFT);
    }
    draw_value(app, narrowed(box, split, 0), control, item, value, ink);
}

void draw_pager(App *app, Rect box, int pages) {
    const char *value = say(&app->canvas, T_PAGE_OF, digits(app->page + 1), digits(pages));
    draw_stepper(app, box, CONTROL_PAGE, "", value, 0);
}

void draw_paged_footer(App *app, int pages) {
    Rect buttons = footer(app, L_NARROW_PAGE);
    Rect back = pages > 1 ? cell(buttons, 0, 2, 12) : footer(app, L_MENU_WIDTH);
    draw_button(app, back, CONTROL_BACK, say(&app->canvas, T_BACK), 0);
    if (pages > 1) {
        draw_pager(app, cell(buttons, 1, 2, 12), pages);
    }
}

int page_count(int entries, int on_a_page) {
    return greater(1, (entries + on_a_page - 1) / on_a_page);
}

const char *nth_key_name(const App *app, int place) {
    PadKind kind = app->controls.pads[app->controls.last].kind;
    return word_at(
        say(&app->canvas, T_KEYS_REMOTE + greater(kind, PAD_KIND_REMOTE) - PAD_KIND_REMOTE), place);
}

const char *key_name(const App *app, Button button) {
    int place = 0;
    while (BUTTON_A << place != (int)button) {
        place++;
    }
    return nth_key_name(app, place);
}

int key_width(const App *app, const char *name) {
    return greater(L_KEY_HEIGHT, text_width(&app->canvas, name, FONT_SMALL) + 10);
}

void draw_key(App *app, Rect box, const char *name) {
    int top = box.y + (box.height - L_KEY_HEIGHT) / 2;
    Rect cap = {box.x, top, key_width(app, name), L_KEY_HEIGHT};
    draw_panel(&app->canvas, cap, L_WHITE, 255);
    draw_text(&app->canvas, cap, name, FONT_SMALL, L_INK, ALIGN_CENTER);
}

void draw_keyed_text(App *app, Rect box, const char *key, const char *text, Font font, int ink) {
    int indent = key_width(app, key) + 5;
    Rect both =
        centered(box, lesser(box.width, indent + text_width(&app->canvas, text, font)), box.height);
    draw_key(app, both, key);
    draw_text(&app->canvas, narrowed(both, indent, 0), text, font, ink, ALIGN_CENTER);
}
