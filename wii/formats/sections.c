#include "formats/sections.h"

#include "base/numbers.h"

int begin_section(Buffer *buffer, int tag) {
    put_number(buffer, tag, 1);
    put_number(buffer, 0, 3);
    return buffer->data_count;
}

void end_section(Buffer *buffer, int start) {
    uint32_t tag = buffer->data[start - 4];
    set_word(buffer, start - 4, tag << 24 | (uint32_t)(buffer->data_count - start));
}

void put_section(Buffer *buffer, int tag, const void *data, int size) {
    int start = begin_section(buffer, tag);
    put_bytes(buffer, data, size);
    end_section(buffer, start);
}

void put_field(Buffer *buffer, int tag, int number) {
    int start = begin_section(buffer, tag);
    put_number(buffer, number, 4);
    end_section(buffer, start);
}

void put_rules(Buffer *buffer, int tag, const Rules *rules) {
    int start = begin_section(buffer, tag);
    for (int option = 0; option < OPTION_COUNT; option++) {
        if (option_value(rules, option) != option_value(&DEFAULT_RULES, option)) {
            put_field(buffer, option, option_value(rules, option));
        }
    }
    end_section(buffer, start);
}

/* Counts all that have this tag, and keeps as many as there is room for. */
static int gather(Reader *reader, int tag, Reader found[], int room) {
    uint32_t start = reader->at;
    int count = 0;
    while (more_to_read(reader)) {
        int its_tag = get_number(reader, 1, 0, 255);
        Reader part = get_part(reader, (uint32_t)get_number(reader, 3, 0, MAX_SECTION_BYTES));
        if (its_tag == tag && count++ < room) {
            found[count - 1] = part;
        }
    }
    reader->at = start;
    return count;
}

int find_sections(Reader *reader, int tag, int least, int most, Reader found[]) {
    int count = gather(reader, tag, found, most);
    require(reader, least <= count && count <= most);
    return lesser(count, most);
}

Reader find_section(Reader *reader, int tag) {
    Reader found;
    return gather(reader, tag, &found, 1) ? found : get_part(reader, 0);
}

int find_field(Reader *reader, int tag, int low, int high, int usual) {
    Reader part = find_section(reader, tag);
    return more_to_read(&part) || usual < low || usual > high ? get_number(&part, 4, low, high)
                                                              : usual;
}

void find_text(Reader *reader, int tag, char *text, int capacity) {
    Reader part = find_section(reader, tag);
    get_text(&part, text, capacity);
}

void find_rules(Reader *reader, int tag, Rules *rules) {
    Reader part = find_section(reader, tag);
    for (int option = 0; option < OPTION_COUNT; option++) {
        const OptionRow *row = &OPTIONS[option];
        int usual = option_value(&DEFAULT_RULES, option);
        set_option_value(rules, option, find_field(&part, option, row->least, row->most, usual));
    }
    require(reader, sound_rules(rules));
}
