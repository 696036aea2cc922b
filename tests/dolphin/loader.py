"""What the Homebrew Channel does to a DOL, which Dolphin does not: give it its own path."""

import struct

from savage.console.dol import Section, padded, read_dol, write_dol

COMMAND_LINE = 0x81330000  # where the loader itself lives, above any program's sections


def with_arguments(content, path):
    dol = read_dol(content)
    line = path.encode() + b"\0\0"
    start = next(section for section in dol.text if section.address <= dol.entry < section.end)
    code = bytearray(start.content)
    struct.pack_into(">4sII", code, dol.entry - start.address + 8, b"_arg", COMMAND_LINE, len(line))
    dol.text[dol.text.index(start)] = Section(start.address, bytes(code))
    dol.data.append(Section(COMMAND_LINE, padded(line)))
    return write_dol(dol)
