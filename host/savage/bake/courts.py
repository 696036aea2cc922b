"""The sota, the caballo and the rey, each holding up a suit: 36 by 84 about the origin."""

from savage.bake.canvas import WHITE, mix
from savage.bake.shapes import Point, box, curve, disc, join, mirror, polygon, stroke
from savage.bake.suits import GOLD, LINE, Layer, Painting, Suit, detail, hang, turned

_SKIN, _BLUSH, _HAIR, _BEARD = (255, 214, 176), (244, 150, 130), (132, 74, 30), (236, 236, 240)
_LEATHER, _HORSE, _GRASS = (110, 62, 34), (206, 140, 78), (170, 200, 110)

_GROUND = detail(stroke(4, (-14, 39.5), (14, 39.5)), _GRASS)
_FACE = (
    Layer(box(-4.6, -5.5, 4.6, 5.6, 4.4), _SKIN),
    detail(disc(-3, 2, 1.1) + disc(3, 2, 1.1), _BLUSH),
    detail(disc(-2, -0.3, 0.8) + disc(2, -0.3, 0.8)),
    detail(stroke(0.6, *curve((-1.3, 3), (0, 4), (1.3, 3)))),
)


def _youth(suit: Suit) -> Painting:
    """A head in a feathered cap."""
    feather = polygon(*curve((1, -7), (2, -14), (9, -13)), *curve((9, -13), (8, -8), (1, -7)))
    return (
        Layer(box(-6.4, -5, 6.4, 5.5, 3), _HAIR),
        *_FACE,
        Layer(feather, GOLD),
        Layer(stroke(4.6, (-4.6, -5), (0, -6.4), (5, -5.8)), suit.trim),
    )


def _holding(suit: Suit, shoulder: Point, elbow: Point, hand: Point) -> Painting:
    """An arm, and the pip: a long one is gripped, and a round one rests on the hand."""
    x, y = hand
    pip = hang(suit.pips[0], x, y - 11, 16) if suit.long else hang(suit.pips[0], x, y - 8, 7.2)
    return (Layer(stroke(4.4, shoulder, elbow, hand), suit.robe), *pip, Layer(disc(x, y, 2), _SKIN))


def _sota(suit: Suit) -> Painting:
    leg = stroke(4.6, (3.4, 12), (3.8, 24)) + stroke(3.6, (3.8, 24), (3.6, 35))
    shoe = stroke(3.2, (3.4, 37), (7.6, 38))
    body = (
        Layer(polygon((2, -13), (8, -12), (12.5, 17), (2, 15)), mix(suit.trim, LINE, 0.25)),
        Layer(leg, suit.trim),
        Layer(mirror(leg), GOLD),
        Layer(shoe + mirror(shoe), _LEATHER),
        Layer(turned((3, -15), (7, -12), (5, 0), (9, 14)), suit.robe),
        detail(turned((8.2, 11.4), (9, 14)) + stroke(1.4, (0, -12), (0, 0)), GOLD),
        Layer(box(-5.4, -0.6, 5.4, 1.8), _LEATHER),
        Layer(stroke(4, (7, -10.5), (10.6, -4), (7, 0)), suit.robe),
        Layer(disc(5.8, 0.8, 1.9), _SKIN),
        Layer(stroke(2.6, (-3.4, -14), (3.4, -14)), WHITE),
        *hang(_youth(suit), 0, -21),
    )
    return (_GROUND, *hang(body, 4, 0), *_holding(suit, (-2.5, -10), (-9, -5), (-10.4, -13)))


def _caballo(suit: Suit) -> Painting:
    far_legs = stroke(2.8, (-5, 18), (-5.5, 28), (-5, 37)) + stroke(2.8, (8, 20), (6, 29), (7, 37))
    horse = (
        stroke(13, (-4, 15), (8, 16))
        + polygon((-10, 15), (-11, 1), (-8, -4), (-4, -1), (1, 11), rounding=0.6)
        + polygon((-10, -3.5), (-16, 5), (-14, 7), (-7, 2), rounding=1.5)
        + polygon((-10, -4), (-9.4, -9), (-7, -4))
        + stroke(3.2, (-7, 17), (-14.5, 19.5), (-13, 26))
        + stroke(5, (10.5, 18), (11, 25))
        + stroke(3, (11, 25), (13.5, 30), (12.5, 37))
    )
    hooves = join(
        box(x - 2.2, y, x + 1.8, y + 2.6, 0.6) for x, y in ((-5, 36), (7, 36), (12.5, 36))
    )
    return (
        _GROUND,
        Layer(stroke(3, *curve((13, 12), (18, 12), (16, 27))), _LEATHER),
        Layer(far_legs, mix(_HORSE, LINE, 0.25)),
        Layer(stroke(3.6, *curve((-7, -4.4), (-2, -2), (0, 8))), _LEATHER),
        Layer(horse, _HORSE),
        detail(hooves + disc(-12.8, 26.6, 1.9) + disc(-11, -0.6, 0.85) + disc(-15.6, 5.6, 0.5)),
        detail(stroke(0.8, (-15.4, 2), (-12, 6), *curve((-12, 6), (-5, 9), (1, 2))), suit.trim),
        Layer(box(-1, 8, 11, 19, 2), GOLD),
        Layer(polygon((7, -12), (11, -11), (16.5, 6), (7, 8)), mix(suit.trim, LINE, 0.25)),
        Layer(stroke(4.4, (6, 7), (2, 13), (3.4, 19)), suit.trim),
        Layer(stroke(3.4, (3.4, 18), (4, 24), (1, 25)), _LEATHER),
        Layer(
            polygon((2, -12), (10, -12), (9, 1), (11, 8), (1, 8), (2.5, 1), rounding=0.6), suit.robe
        ),
        Layer(box(2, 0.4, 9.6, 2.4), GOLD),
        Layer(stroke(2.4, (3, -13), (9, -13)), WHITE),
        *hang(_youth(suit), 6.5, -19.5, 0.94),
        *_holding(suit, (2.5, -9.5), (-3, -11), (-8.5, -16)),
    )


def _rey(suit: Suit) -> Painting:
    ermine = stroke(3, (3.6, -9), (5.4, 35))
    spots = join(disc(3.8 + n * 0.3, -3 + n * 7, 0.6) for n in range(6))
    crown = turned((0, -37), (2.2, -31.5), (6.6, -36), (5, -26.4))
    body = (
        Layer(stroke(3, (-6, 38), (-2.5, 37.5)) + stroke(3, (6, 38), (2.5, 37.5)), _LEATHER),
        Layer(turned((4, -16), (9, -12), (11, 8), (13.4, 36)), suit.robe),
        Layer(turned((3, -12), (5, 36)), suit.trim),
        detail(box(-4, 3, 4, 5.6) + box(-5, 32, 5, 36), GOLD),
        Layer(ermine + mirror(ermine) + turned((4, -16), (9.4, -12.6), (9.6, -7), (0, -5)), WHITE),
        detail(spots + mirror(spots) + disc(7, -10, 0.6) + disc(-7, -10, 0.6)),
        Layer(stroke(4, (9.6, -4), (10.6, 3), (6, 6)), suit.robe),
        Layer(disc(4.6, 6.4, 2), _SKIN),
        Layer(box(-6.4, -27, 6.4, -16, 3), _BEARD),
        *hang(_FACE, 0, -22.4),
        Layer(turned((0, -20.4), (3, -20), (5, -21), (4.4, -14), (0, -9)), _BEARD),
        detail(stroke(0.8, (-1, -18), (1, -18))),
        Layer(crown + join(disc(x, y, 1) for x, y in ((-6.6, -36), (0, -37.4), (6.6, -36))), GOLD),
        detail(join(disc(x, -28.6, 0.9) for x in (-3, 0, 3)), suit.robe),
    )
    return (_GROUND, *hang(body, 3.6, 0), *_holding(suit, (-5.5, -4), (-10, 0), (-10.6, -12)))


#: By the number that each has in a Spanish pack.
COURTS = {10: _sota, 11: _caballo, 12: _rey}
RANKS = {"sota": 10, "caballo": 11, "rey": 12}
