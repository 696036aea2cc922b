"""Draws an SVG with resvg, from what the file itself holds and nothing else."""

import io
from pathlib import Path

import resvg_py
from lxml import etree
from PIL import Image

from savage.decks.model import FALLBACK_FONT, MAX_SVG_BYTES

_FAMILY = "Comic Neue"  # of FALLBACK_FONT


class Svg:
    """Raises ValueError for a file that cannot be drawn."""

    def __init__(self, path: Path) -> None:
        with path.open("rb") as file:
            source = file.read(MAX_SVG_BYTES)
        parser = etree.XMLParser(resolve_entities="internal", no_network=True, huge_tree=True)
        try:
            root = etree.fromstring(source.lstrip(), parser)
        except etree.XMLSyntaxError as error:
            raise ValueError(error.msg) from error
        self.has_links = False  # a deck from a stranger must not draw the user's own files
        for image in root.iter("{*}image", "{*}feImage"):
            for name, target in image.items():
                if name.endswith("href") and not target.lstrip().startswith(("data:", "#")):
                    del image.attrib[name]
                    self.has_links = True
        self._has_text = next(root.iter("{*}text"), None) is not None
        self._text = etree.tostring(root, encoding="unicode")

    def draw(self, width: int, height: int) -> Image.Image:
        """As large as fits within that size."""
        try:
            png = resvg_py.svg_to_bytes(
                self._text,
                width=width,
                height=height,
                dpi=96,
                skip_system_fonts=not self._has_text,
                font_files=[str(FALLBACK_FONT)] if self._has_text else None,
                font_family=_FAMILY,
                serif_family=_FAMILY,  # what resvg turns to for a font that is not installed
            )
        except (KeyboardInterrupt, SystemExit):
            raise
        except BaseException as error:  # a panic in Rust is no Exception
            raise ValueError(str(error)) from error
        return Image.open(io.BytesIO(png)).convert("RGBA")
