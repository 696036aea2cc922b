/* The queue of commands from the processor to the GPU. It also has gpu_draw. */
#ifndef STANDALONE_FIFO_H
#define STANDALONE_FIFO_H

#include <stdint.h>

/* Both drop whatever the GPU was doing, for the loader or for us. */
void fifo_start(void);
void fifo_stop(void);

/* The GPU's three sets of registers. The command processor (CP) reads vertices, the transform unit
 * (XF) places them, and the rest of the pipeline (BP), with 24 bits to a register, makes pixels. */
void fifo_cp(int number, uint32_t value);
void fifo_xf(int address, uint32_t value);
void fifo_xf_block(int address, const void *words, uint32_t size);
void fifo_bp(int number, uint32_t value);

void fifo_forget_vertices(void);

/* Asks the GPU to tell when it has done all that is queued, and then waits for that. One that takes
 * longer than GPU_PATIENCE is a fault. */
void fifo_close(void);
void fifo_await(void);

#endif
