"""The part of a plan's row that tells how it leaves the other players."""

from savage.engine.bots.counting import Reckoning, chance_of_none
from savage.engine.bots.habits import Trait
from savage.engine.bots.inputs import FIRST_RIVAL, RIVAL_INPUTS, Feature, danger, few
from savage.engine.bots.memory import FIRST_FACE, WHOLE
from savage.engine.bots.outlook import Outlook, size_after
from savage.engine.bots.plans import is_foe
from savage.engine.cards import NONE, WILD, face_of
from savage.engine.view import SeatView


def describe_others(row: list[int], view: SeatView, reckoning: Reckoning, outlook: Outlook) -> None:
    foes: list[int] = []  # those left in, in the order in which they will move
    partners: list[int] = []
    waits = 0  # how many of the foes move before the seat does
    for step in range(view.seats):
        seat = (outlook.turn + step * outlook.direction) % view.seats
        if seat == view.seat:
            waits = len(foes)
            row[Feature.WAIT] = WHOLE // 4 * (waits + len(partners))
        elif not view.eliminated[seat]:
            foe = is_foe(view, seat)
            row[Feature.HARM if foe else Feature.PARTNER_HARM] += WHOLE * outlook.draws[seat] // 8
            if outlook.out[seat]:
                row[Feature.KNOCKOUTS if foe else Feature.PARTNER_OUT] += WHOLE
            else:
                (foes if foe else partners).append(seat)
    sizes = [size_after(outlook, seat) for seat in foes]
    mine = size_after(outlook, view.seat)
    row[Feature.WINS] = WHOLE * (not foes)
    row[Feature.FEWEST] = max(map(few, sizes), default=0)
    row[Feature.FEWEST_SOON] = max(map(few, sizes[:waits]), default=0)
    row[Feature.RIVAL_CARDS] = WHOLE * sum(sizes) // (10 * max(1, len(foes)))
    row[Feature.TRAILING] = WHOLE // 2 * sum(size < mine for size in sizes)
    row[Feature.PARTNERED] = WHOLE * bool(partners)
    if outlook.turn in partners:
        row[Feature.PARTNER_MOVES] = few(size_after(outlook, outlook.turn))

    watched = [NONE] * 4  # in the order of `Watched`
    if foes:
        second = foes[1] if len(foes) > 1 else NONE
        watched = [foes[0], foes[waits % len(foes)], foes[waits - 1], second]
    watched.append(partners[0] if partners else NONE)
    notes = {
        seat: _describe_rival(view, reckoning, outlook, seat) for seat in set(watched) - {NONE}
    }
    for place, seat in enumerate(watched):
        if seat != NONE:
            start = FIRST_RIVAL + place * RIVAL_INPUTS
            row[start : start + RIVAL_INPUTS] = notes[seat]


def _describe_rival(view: SeatView, reckoning: Reckoning, outlook: Outlook, seat: int) -> list[int]:
    """In the order of `Rival`."""
    hand, size = outlook.hands[seat], size_after(outlook, seat)
    no_color = _chance_without(reckoning, outlook, seat, outlook.color)
    no_face = _chance_without(reckoning, outlook, seat, FIRST_FACE + face_of(outlook.top))
    stuck = no_color * no_face * _chance_without(reckoning, outlook, seat, WILD) // (WHOLE * WHOLE)
    traits, at_risk = hand.traits, danger(view, size)
    defences = min(WHOLE, traits[Trait.FIRST_DEFENCES]) + min(WHOLE, traits[Trait.OTHER_DEFENCES])
    return [
        WHOLE * size // 10,
        few(size),
        at_risk,
        WHOLE - no_color,
        WHOLE - no_face,
        stuck,
        stuck // max(1, size),
        stuck * at_risk // WHOLE,
        WHOLE * (hand.named >> outlook.color & 1),
        traits[Trait.WILDS] // 2,
        traits[Trait.PUNCH] // 2,
        traits[Trait.DUELS],
        (traits[Trait.SWAPS] + traits[Trait.ROTATIONS]) // 2,
        defences // 2,
        min(WHOLE, hand.sifted * reckoning.unseen.shares[WILD]),
        WHOLE * (size == 1),
    ]


def _chance_without(reckoning: Reckoning, outlook: Outlook, seat: int, suit: int) -> int:
    """The chance that a seat has no card of a suit, even after it has drawn."""
    hand = outlook.hands[seat]
    chance = 0 if suit in hand.sure else chance_of_none(hand, hand.suits[suit])
    for _ in range(min(outlook.draws[seat], 8)):
        chance = chance * (WHOLE - reckoning.unseen.shares[suit]) // WHOLE
    return chance
