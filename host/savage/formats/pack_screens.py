"""The screens' own pictures and sounds, which always come from the built-in pack."""

from dataclasses import dataclass, field

from savage.base.bytes import MAX_NUMBER, Reader, get_bytes, get_number, require
from savage.base.media import Picture, Sound
from savage.formats.ids import Cue, Sprite
from savage.formats.pack import (
    COLOR_SYMBOLS,
    PACK_ALIGNMENT,
    PackTag,
    get_picture,
    get_texture,
    skip_padding,
)
from savage.formats.sections import find_sections

SCREEN_SPRITES = Sprite.SYMBOL + COLOR_SYMBOLS


@dataclass(slots=True)
class ScreenAssets:
    pictures: list[Picture] = field(default_factory=list)
    sounds: list[Sound] = field(default_factory=list)


def read_screen_assets(reader: Reader) -> ScreenAssets:
    assets = ScreenAssets()
    for part in find_sections(reader, PackTag.SPRITE, SCREEN_SPRITES, SCREEN_SPRITES):
        assets.pictures.append(get_picture(part, get_texture(part)))
    for part in find_sections(reader, PackTag.SOUND, len(Cue), len(Cue)):
        rate = get_number(part, 4, 8000, 48000)
        size = get_number(part, 4, PACK_ALIGNMENT, MAX_NUMBER)
        require(part, size % PACK_ALIGNMENT == 0)
        skip_padding(part)
        assets.sounds.append(Sound(rate, memoryview(get_bytes(part, size)), size))
    return assets
