/* Reads a version 1 save. Its layout, in docs/saves.md, is frozen. */
#ifndef FORMATS_SAVE_V1_H
#define FORMATS_SAVE_V1_H

#include "formats/save_records.h"

/* `save` starts with the defaults, which stay for whatever is newer. */
void get_save_v1(Reader *reader, Save *save);

#endif
