"""The asset pipeline: card art, glyph atlases, sounds and the pack that holds them."""

from savage.bake.artwork import Studio
from savage.bake.builtin import builtin_pack
from savage.bake.pack_builder import bake_pack, icon_png

__all__ = ["Studio", "bake_pack", "builtin_pack", "icon_png"]
