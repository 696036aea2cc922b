/* The course of a match: dealing, waiting for a move, making it and showing it. */
#ifndef UI_TURNS_H
#define UI_TURNS_H

#include "engine/moves.h"
#include "engine/rules.h"
#include "formats/settings.h"
#include "ui/model.h"

void drop_prompt(App *app);
void begin_match(App *app, const Rules *rules, const Lineup *lineup);
void begin_round(App *app);
void resume_match(App *app);

/* The first place from `start`, round the viewer's hand, with a card that may be played. */
int next_playable(const App *app, int start);

void focus_card(App *app, int place);

/* How many cards of a colour its chooser holds; 0 if their hand is hidden. */
int held_in_sight(const App *app, int color);

/* The focus starts on the hint or, without one, on the colour most held. */
void ask_color(App *app);

/* Put the focus where A does something legal. */
void offer_move(App *app);

/* The last move has been shown: wait for the next, or go to the scoreboard. */
void begin_wait(App *app);

void refuse(App *app, Refusal refusal);

/* A human's move. If it is illegal, the table says why. */
void submit_move(App *app, const Move *move);

/* One button does both, since only one of them can ever be legal. */
Verb draw_or_pass(const App *app);

void submit_verb(App *app, int seat, Verb verb);

/* How long the computers hold back. The time to react does not follow the speed setting. */
int patience(const App *app);

void wait_for_move(App *app);

/* With every human out, play a few of the computers' moves each frame without showing them. */
void skip_ahead(App *app);

#endif
