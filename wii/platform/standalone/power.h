/* The console's Reset and Power buttons, and the ways out of the program. */
#ifndef STANDALONE_POWER_H
#define STANDALONE_POWER_H

#include "generated/ids.h"

void power_start(void);

/* LEAVE from the moment Reset is pressed, POWER_OFF from the moment Power is. */
Request power_request(void);

/* For a remote's own Power button. POWER_OFF outranks LEAVE. */
void power_ask(Request request);

_Noreturn void power_leave(Request request);

#endif
