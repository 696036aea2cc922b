/* A player for programs that run the game unattended. */
#ifndef TOOLS_AUTOPLAY_H
#define TOOLS_AUTOPLAY_H

#include "ui/app.h"

/* Chooses what the set-up screens would, for one human at seat 0 among computers of one level. */
void autoplay_set_up(App *app, int deck, int seats, Level level);

/* Replaces the controllers in `input` with one that answers whatever is asked, by the default. It
 * presses at most once in `pause` frames, and now and then an arrow, the hint or UNO first. */
void autoplay_press(const App *app, Input *input, int pause);

/* Logs the word and then the number. */
void autoplay_report(const char *word, int number);

#endif
