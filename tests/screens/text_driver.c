/* Makes more strings than there is memory for, and says what became of the first and the last. */
#include <stdio.h>

#include "base/text.h"

int main(void) {
    const char *first = join("the ", "first"), *last = "";
    for (int i = 0; i < 100000; i++)
        last = digits(i);
    printf("%s|%s|%d|", first, last, texts_ran_out());
    forget_texts();
    last = digits(7);
    printf("%s|%d", last, texts_ran_out());
    return 0;
}
