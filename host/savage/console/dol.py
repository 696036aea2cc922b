"""The DOL, the Wii's executable format: a table of sections and the addresses to load them at."""

import io
import struct
from dataclasses import dataclass, field

from elftools.elf.constants import P_FLAGS
from elftools.elf.elffile import ELFFile

TEXT_SECTIONS = 7
DATA_SECTIONS = 11
ALIGNMENT = 32
_SECTIONS = TEXT_SECTIONS + DATA_SECTIONS
_HEADER = struct.Struct(f">{3 * _SECTIONS}I3I28x")


@dataclass(frozen=True)
class Section:
    address: int
    content: bytes

    @property
    def end(self) -> int:
        return self.address + len(self.content)


@dataclass
class Dol:
    entry: int
    text: list[Section] = field(default_factory=list)
    data: list[Section] = field(default_factory=list)
    bss_address: int = 0
    bss_size: int = 0


def padded(content: bytes) -> bytes:
    return content + bytes(-len(content) % ALIGNMENT)


def write_dol(dol: Dol) -> bytes:
    if len(dol.text) > TEXT_SECTIONS or len(dol.data) > DATA_SECTIONS:
        raise ValueError("too many sections for a DOL")
    offsets, addresses, sizes = ([0] * _SECTIONS for _ in range(3))
    body = bytearray()
    for slot, section in [*enumerate(dol.text), *enumerate(dol.data, TEXT_SECTIONS)]:
        offsets[slot] = _HEADER.size + len(body)
        addresses[slot] = section.address
        sizes[slot] = len(section.content)
        body += section.content
    header = _HEADER.pack(*offsets, *addresses, *sizes, dol.bss_address, dol.bss_size, dol.entry)
    return header + body


def read_dol(content: bytes) -> Dol:
    """Raises ValueError if the table does not fit the file."""
    if len(content) < _HEADER.size:
        raise ValueError("it is shorter than a DOL's header")
    *table, bss_address, bss_size, entry = _HEADER.unpack_from(content)
    dol = Dol(entry, bss_address=bss_address, bss_size=bss_size)
    for slot in range(_SECTIONS):
        offset, address, size = table[slot::_SECTIONS]
        if size:
            if offset < _HEADER.size or offset + size > len(content):
                raise ValueError(f"section {slot} lies outside the file")
            sections = dol.text if slot < TEXT_SECTIONS else dol.data
            sections.append(Section(address, content[offset : offset + size]))
    return dol


def elf_to_dol(content: bytes) -> bytes:
    """Each loaded segment becomes a section; what segments leave uninitialised becomes the BSS."""
    elf = ELFFile(io.BytesIO(content))
    dol = Dol(elf.header["e_entry"])
    blank: list[int] = []
    for segment in elf.iter_segments("PT_LOAD"):
        address, stored, size = segment["p_vaddr"], segment["p_filesz"], segment["p_memsz"]
        if stored:
            sections = dol.text if segment["p_flags"] & P_FLAGS.PF_X else dol.data
            sections.append(Section(address, padded(segment.data())))
        if size > stored:
            blank += [address + stored, address + size]
    if blank:
        dol.bss_address, dol.bss_size = min(blank), max(blank) - min(blank)
    return write_dol(dol)
