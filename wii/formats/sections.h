/* Tagged sections, of which the pack and the save are made.
 *
 * A section is a tag (1 byte), a size (3) and that many bytes: a number, a text, more sections, or
 * whatever its tag says. A reader asks for the tags that it knows, so it skips the others. */
#ifndef FORMATS_SECTIONS_H
#define FORMATS_SECTIONS_H

#include "base/bytes.h"
#include "engine/rules.h"

/* A section holds what is put between these two. The first gives the `start` for the second. */
int begin_section(Buffer *buffer, int tag);
void end_section(Buffer *buffer, int start);

void put_section(Buffer *buffer, int tag, const void *data, int size);
void put_field(Buffer *buffer, int tag, int number);

/* A field for each option that is not at its default, tagged with its number. */
void put_rules(Buffer *buffer, int tag, const Rules *rules);

/* These look among the sections that `reader` has left. It does not move. */

/* Fills `found` with those that have this tag, and gives their number. */
int find_sections(Reader *reader, int tag, int least, int most, Reader found[]);

/* The first with this tag. A missing one is empty. */
Reader find_section(Reader *reader, int tag);

/* With a `usual` value that is out of range, the field must be there. */
int find_field(Reader *reader, int tag, int low, int high, int usual);

void find_text(Reader *reader, int tag, char *text, int capacity);
void find_rules(Reader *reader, int tag, Rules *rules);

#endif
