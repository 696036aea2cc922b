/* What a console says of its own parts, for someone who must tell why it fails. */
#ifndef PORTS_FINDINGS_H
#define PORTS_FINDINGS_H

#include "generated/ids.h"

typedef struct {
    Health health;
    char detail[FINDING_BYTES]; /* names and codes for a developer, the same in any language */
} Finding;

/* Adds to the detail, after a comma, unless both words are empty. */
void add_detail(Finding *finding, const char *word, const char *value);

#endif
