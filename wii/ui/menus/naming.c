#include "ui/menus/naming.h"

#include "ui/kit/typeset.h"
#include "ui/kit/widgets.h"
#include "ui/wording.h"

static const char *keyboard(const Canvas *canvas, const Naming *naming) {
    return say(canvas, naming->capitals ? T_CAPITALS : T_SMALL_LETTERS);
}

static void type_letter(Ui *ui, Naming *naming, int code) {
    char *name = ui->session.settings.lineup.players[ui->subject].name;
    int count = letter_count(name);
    if (code == BACKSPACE)
        copy_text(name, PLAYER_NAME_BYTES, first_letters(name, count - 1));
    else if (printable(code) && count < NAME_LETTERS && (code != ' ' || count > 0))
        copy_text(name, PLAYER_NAME_BYTES, join(name, letter(code)));
    naming->capitals = !*name || code == ' ';
    ui->session.unsaved = true;
}

void enter_naming(Ui *ui, Naming *naming) {
    naming->capitals = !*ui->session.settings.lineup.players[ui->subject].name;
}

void update_naming(Ui *ui, Naming *naming) {
    Control chosen = ui->focus.chosen;
    if (ui->controls.typed) {
        type_letter(ui, naming, ui->controls.typed);
        set_focus(&ui->focus, CONTROL_ACCEPT, 0);
    }
    if (close_on_back(ui))
        return;
    if (chosen == CONTROL_LETTER)
        type_letter(ui, naming, letter_at(keyboard(ui->canvas, naming), ui->focus.chosen_item));
    else if (chosen == CONTROL_SPACE)
        type_letter(ui, naming, ' ');
    else if (chosen == CONTROL_ERASE)
        type_letter(ui, naming, BACKSPACE);
    else if (chosen == CONTROL_SHIFT)
        naming->capitals = !naming->capitals;
    else if (chosen == CONTROL_ACCEPT)
        close_screen(ui);
}

/* An empty name shows, faintly, the one that the seat would get. */
static void draw_field(Canvas *canvas, const Lineup *lineup, int seat) {
    Rect area = place(canvas->screen, B_NAME_FIELD);
    bool empty = !*lineup->players[seat].name;
    const char *shown = player_name(canvas, lineup, seat);
    draw_framed_panel(canvas, area, L_INK, L_RIM);
    draw_label(canvas, area, B_NAME_TEXT, shown, empty ? L_FAINT : L_WHITE);
    if (canvas->clock % L_BLINK < L_BLINK / 2) {
        int width =
            lesser(place(area, B_NAME_TEXT).width, text_width(canvas, shown, B_NAME_TEXT->font));
        int away = (width / 2 + L_CARET_GAP) * (empty ? -1 : 1);
        draw_sprite(canvas, SPRITE_WHITE, moved(place(area, B_CARET), away, 0), L_GOLD);
    }
}

void draw_naming(const Ui *ui, const Naming *naming) {
    Canvas *canvas = ui->canvas;
    canvas->frame->typing = true;
    draw_title(canvas, say(canvas, T_NAMING));
    draw_field(canvas, &ui->session.settings.lineup, ui->subject);
    const char *keys = keyboard(canvas, naming);
    for (int number = 0; *keys; number++) {
        Rect area = place_nth(canvas->screen, B_LETTER_KEY, number);
        draw_button(canvas, area, CONTROL_LETTER, number, letter(next_letter(&keys)));
    }
    int shift = naming->capitals ? T_TO_SMALL_LETTERS : T_TO_CAPITALS;
    draw_nth_button(canvas, B_WIDE_KEY, 0, CONTROL_SHIFT, shift);
    draw_nth_button(canvas, B_WIDE_KEY, 1, CONTROL_SPACE, T_SPACE);
    draw_nth_button(canvas, B_WIDE_KEY, 2, CONTROL_ERASE, T_ERASE);
    draw_nth_button(canvas, B_LONE_BUTTON, 0, CONTROL_ACCEPT, T_DONE);
}
