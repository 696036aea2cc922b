/* Lines for a debugger or an emulator's log that say what the game is doing. */
#ifndef TRACE_H
#define TRACE_H

#include "ui/app.h"

/* Logs whatever has changed since the last frame. */
void trace_frame(const App *app);

#endif
