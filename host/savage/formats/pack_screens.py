"""The screens' own pictures and sounds, which always come from the built-in pack."""

from dataclasses import dataclass, field

from savage.base.media import Picture, Sound
from savage.formats.ids import Cue, Sprite
from savage.formats.pack import (
    COLOR_SYMBOLS,
    MAX_PACK_NUMBER,
    PACK_ALIGNMENT,
    PackReader,
    pack_align,
    pack_bytes,
    pack_number,
    pack_picture,
    pack_require,
    pack_texture,
)

SCREEN_SPRITES = Sprite.SYMBOL + COLOR_SYMBOLS


@dataclass(slots=True)
class ScreenAssets:
    pictures: list[Picture] = field(default_factory=list)
    sounds: list[Sound] = field(default_factory=list)


def read_screen_assets(reader: PackReader) -> ScreenAssets:
    assets = ScreenAssets()
    for _ in range(pack_number(reader, SCREEN_SPRITES, SCREEN_SPRITES)):
        assets.pictures.append(pack_picture(reader, pack_texture(reader)))
    for _ in range(pack_number(reader, len(Cue), len(Cue))):
        rate = pack_number(reader, 8000, 48000)
        size = pack_number(reader, PACK_ALIGNMENT, MAX_PACK_NUMBER)
        pack_require(size % PACK_ALIGNMENT == 0)
        pack_align(reader)
        assets.sounds.append(Sound(rate, pack_bytes(reader, size), size))
    return assets
