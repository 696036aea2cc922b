/* The chip that turns the picture into a TV signal. The loader has set up all but its region. */
#ifndef STANDALONE_ENCODER_H
#define STANDALONE_ENCODER_H

#include "platform/standalone/settings.h"

void encoder_select(Tv tv, bool pal60, bool component);

#endif
