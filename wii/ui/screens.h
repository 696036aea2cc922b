/* Going from one screen to another, and back. */
#ifndef UI_SCREENS_H
#define UI_SCREENS_H

#include "ui/model.h"

/* Show a screen from which there is no way back. */
void go_to(App *app, Screen screen, Control control);

/* Show a screen on top of this one. */
void open_screen(App *app, Screen screen, Control control, int item);

void close_screen(App *app);

/* Whether a screen is showing, or under the one that is. */
bool is_open(const App *app, Screen screen);

/* Go back if B or the screen's own button says so. */
bool close_on_back(App *app);

void go_to_menu(App *app);

/* Ask before doing what cannot be undone. */
void ask(App *app, Control question);

/* Have a message shown until a player dismisses it. */
void show_notice(App *app, const char *text);

/* The text that says what is wrong with the pack beside the program, or NONE. */
int pack_warning(const App *app);

/* The text that says why the game cannot save. */
int save_warning(const App *app, FileStatus status);

#endif
