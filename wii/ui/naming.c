#include "ui/naming.h"

#include "base/numbers.h"
#include "base/text.h"
#include "generated/assets.h"
#include "ui/canvas.h"
#include "ui/motion.h"
#include "ui/names.h"
#include "ui/screens.h"
#include "ui/typeset.h"
#include "ui/widgets.h"

#define COLUMNS 11

static const char *keyboard(const App *app) {
    return say(&app->canvas, app->capitals ? T_CAPITALS : T_SMALL_LETTERS);
}

static void type_letter(App *app, Player *player, int code) {
    int count = letter_count(player->name);
    if (code == BACKSPACE) {
        copy_text(player->name, sizeof player->name,
                  first_letters(player->name, greater(count - 1, 0)));
    } else if (printable(code) && count < NAME_LETTERS && (code != ' ' || count > 0)) {
        copy_text(player->name, sizeof player->name, join(player->name, letter(code)));
    }
    app->capitals = player->name[0] == '\0' || code == ' ';
    app->unsaved = true;
}

void update_naming(App *app) {
    Player *player = &app->settings.lineup.players[app->naming];
    if (app->controls.typed != 0) {
        type_letter(app, player, app->controls.typed);
    }
    if (close_on_back(app)) {
        return;
    }
    switch (app->focus.chosen) {
    case CONTROL_LETTER:
        type_letter(app, player, letter_at(keyboard(app), app->focus.chosen_item));
        break;
    case CONTROL_SPACE:
        type_letter(app, player, ' ');
        break;
    case CONTROL_ERASE:
        type_letter(app, player, BACKSPACE);
        break;
    case CONTROL_SHIFT:
        app->capitals = !app->capitals;
        break;
    case CONTROL_ACCEPT:
        close_screen(app);
        break;
    default:
        break;
    }
}

/* An empty name shows, faintly, the one that the seat would get. */
static void draw_field(App *app, Rect box) {
    Canvas *canvas = &app->canvas;
    const char *name = app->settings.lineup.players[app->naming].name;
    Rect room = narrowed(box, 16, 16);
    draw_framed_panel(canvas, box, L_INK, L_RIM);
    const char *shown = player_name(app, &app->settings.lineup, app->naming);
    draw_text(canvas, room, shown, FONT_LARGE, name[0] == '\0' ? L_FAINT : L_WHITE, ALIGN_CENTER);
    if (canvas->clock % L_BLINK < L_BLINK / 2) {
        int half = lesser(room.width, text_width(canvas, shown, FONT_LARGE)) / 2 + 3;
        int x = middle_x(box) + (name[0] == '\0' ? -half : half);
        draw_sprite(canvas, SPRITE_WHITE, (Rect){x, box.y + 12, 2, box.height - 24}, L_GOLD, 255);
    }
}

void draw_naming(App *app) {
    const Canvas *canvas = &app->canvas;
    app->frame.typing = true;
    draw_title(app, say(canvas, T_NAMING));
    draw_field(app, column(canvas, L_NARROW_PAGE, L_BODY_TOP + 16, 54));
    Rect board = column(canvas, L_PAGE_WIDTH - 20, L_KEYBOARD_TOP, 0);
    const char *keys = keyboard(app);
    for (int place = 0; place < letter_count(keys); place++) {
        Rect box = cell(strip(board, place / COLUMNS * 48, 43), place % COLUMNS, COLUMNS, 5);
        draw_button(app, box, CONTROL_LETTER, letter(letter_at(keys, place)), place);
    }
    Rect row = strip(board, 4 * 48, 43);
    const char *shift = say(canvas, app->capitals ? T_TO_SMALL_LETTERS : T_TO_CAPITALS);
    draw_button(app, cell(row, 0, 3, 5), CONTROL_SHIFT, shift, 0);
    draw_button(app, cell(row, 1, 3, 5), CONTROL_SPACE, say(canvas, T_SPACE), 0);
    draw_button(app, cell(row, 2, 3, 5), CONTROL_ERASE, say(canvas, T_ERASE), 0);
    draw_button(app, footer(app, L_MENU_WIDTH), CONTROL_ACCEPT, say(canvas, T_DONE), 0);
}
