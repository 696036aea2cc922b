/* Making strings. They live in a small ring of memory, so they are copied to be kept. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>

#include "generated/ids.h"

/* One of assets/texts.toml, with its {0}, {1} and {2} filled in. */
const char *phrase(Language language, int text, const char *first, const char *second,
                   const char *third);

const char *digits(int number);
const char *join(const char *first, const char *second);
const char *letter(int code);
int letter_count(const char *text);
int letter_at(const char *text, int place);
const char *first_letters(const char *text, int count);
const char *word_at(const char *text, int place);
int byte_count(const char *text);

/* Whether a code point may be part of a name. */
bool printable(int code);

/* Writes a code point as UTF-8, with no terminator. Gives the number of bytes, at most 4. */
int encode_letter(int code, char *to);

/* The code point at `*text`, which then moves past it. */
int next_letter(const char **text);

/* Keeps a string, cut at a whole letter if it does not fit. */
void copy_text(char *to, size_t capacity, const char *text);

#endif
