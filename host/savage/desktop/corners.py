"""Where a quad falls on a picture of any size, by the rules of wii/platform/picture/drawing.c."""

from savage.desktop.sprites import Size
from savage.ports.frame import SUBPIXELS, Quad
from savage.ports.platform import SCREEN_HEIGHT

Spot = tuple[float, float]
#: How far past its edges a turned card is drawn, in texels. Its clear border smooths them.
CARD_RIM = 0.5


class Grid:
    """A picture of `size` pixels, over which a frame that is `width` wide is stretched."""

    def __init__(self, width: int, size: Size) -> None:
        self.size = size
        self._units = width * SUBPIXELS, SCREEN_HEIGHT * SUBPIXELS

    def _nearest(self, x: int, y: int) -> tuple[int, int]:
        (columns, rows), (across, down) = self.size, self._units
        return (x * columns + across // 2) // across, (y * rows + down // 2) // down

    def box(self, quad: Quad) -> tuple[int, int, int, int]:
        """An upright quad's left, top, width and height."""
        left, top = self._nearest(quad.x0, quad.y0)
        right, bottom = self._nearest(quad.x2, quad.y2)
        return left, top, right - left, bottom - top

    def reach(self, quad: Quad) -> Size:
        """The pixels that its top and left sides cross, along the axis that each follows most."""
        left, top = self._nearest(quad.x0, quad.y0)
        ends = self._nearest(quad.x1, quad.y1), self._nearest(quad.x3, quad.y3)
        across, down = (max(abs(x - left), abs(y - top), 1) for x, y in ends)
        return across, down

    def corners(self, quad: Quad, texels: Size, rim: float) -> list[tuple[Spot, Spot]]:
        """Each corner in pixels and in texels, with `rim` more texels all round the sprite."""
        (columns, rows), (across, down), (width, height) = self.size, self._units, texels
        xs = [x * columns / across for x in (quad.x0, quad.x1, quad.x2, quad.x3)]
        ys = [y * rows / down for y in (quad.y0, quad.y1, quad.y2, quad.y3)]

        def outer(at: list[float], n: int) -> float:
            return at[n] + (at[n] - at[n ^ 1]) * rim / width + (at[n] - at[3 - n]) * rim / height

        right, bottom = width + rim, height + rim
        places = ((-rim, -rim), (right, -rim), (right, bottom), (-rim, bottom))
        return [((outer(xs, n), outer(ys, n)), place) for n, place in enumerate(places)]
