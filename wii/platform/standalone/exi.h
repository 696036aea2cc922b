/* The chip on the expansion bus that has the real-time clock and the debug port (platform_log). */
#ifndef STANDALONE_EXI_H
#define STANDALONE_EXI_H

#include <stdint.h>

uint32_t exi_clock_seconds(void);

#endif
