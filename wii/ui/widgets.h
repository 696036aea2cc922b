/* Buttons and the like. Drawing one also makes it a target for the focus. */
#ifndef UI_WIDGETS_H
#define UI_WIDGETS_H

#include "ui/model.h"
#include "ui/motion.h"

void draw_backdrop(App *app);
void draw_title(App *app, const char *title);

/* The line above the footer, which explains what has the focus. */
void draw_caption(App *app, const char *text);

/* Where a screen's last row of buttons goes. */
Rect footer(const App *app, int width);

/* The blank face of a control. Gives the colour in which to write on it. */
int draw_face(App *app, Rect box, Control control, int item, bool stepper);

void draw_button(App *app, Rect box, Control control, const char *label, int item);

/* A button of a menu. Gives the place for the next one. */
Rect draw_entry(App *app, Rect box, Control control, int text);

void draw_icon_button(App *app, Rect box, Control control, int icon, int item);

/* A value that left and right change, with its label beside it unless that is empty. */
void draw_stepper(App *app, Rect box, Control control, const char *label, const char *value,
                  int item);

void draw_pager(App *app, Rect box, int pages);

/* The way back and, if there is more than one page, the way through them. */
void draw_paged_footer(App *app, int pages);

int page_count(int entries, int on_a_page);

/* What one of the NAMED_BUTTONS is called on the controller that was used last. */
const char *nth_key_name(const App *app, int place);

const char *key_name(const App *app, Button button);
int key_width(const App *app, const char *name);

/* A button of the controller, at the left of `box`. */
void draw_key(App *app, Rect box, const char *name);

/* A button of the controller and what it does, centred together. */
void draw_keyed_text(App *app, Rect box, const char *key, const char *text, Font font, int ink);

#endif
