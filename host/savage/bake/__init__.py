"""The asset pipeline: card art, glyph atlases, sounds and the pack that holds them."""

from savage.bake.builtin import builtin_pack
from savage.bake.oven import bake_pack, icon_png
from savage.bake.studio import Studio

__all__ = ["Studio", "bake_pack", "builtin_pack", "icon_png"]
