"""A plan described as a row of numbers, which the weights turn into a score.

Each runs from 0 to MAX_FEATURE, and WHOLE is a yes. None names a card of a particular deck.
"""

from enum import IntEnum

from savage.engine.bots.counting import (
    TRAITS,
    Reckoning,
    Trait,
    chance_of_defence,
    chance_of_none,
    expect_card,
)
from savage.engine.bots.memory import FIRST_FACE, WHOLE, Recall
from savage.engine.bots.outlook import (
    Outlook,
    foresee,
    keeps_turn,
    runs_out,
    seat_ahead,
    size_after,
    would_fit,
)
from savage.engine.bots.plans import CROWDED_HAND, Plan
from savage.engine.cards import NONE, WILD, Kind, color_of, face_of, make_card
from savage.engine.moves import Verb
from savage.engine.view import SeatView, is_rival, seats_in


class Feature(IntEnum):
    # The game, the same for every plan.
    ALWAYS = 0
    HEADS_UP = 1
    CROWD = 2
    CHAINS = 3
    COMBOS = 4
    CUTS = 5
    UNTIL_FIT = 6
    LIMITED = 7
    OWING = 8
    JUST_DREW = 9
    SHARP_RIVAL = 10
    # The move.
    DRAWS = 11  # with no penalty to take
    PASSES = 12
    CHALLENGES = 13
    CHALLENGE_ODDS = 14
    COMBO = 15
    PLAYS_WILD = 16
    PLAYS_ROULETTE = 17
    BLUFFS = 18
    CHANGES_COLOR = 19
    TRADES_HAND = 20
    DUEL_WON = 21
    ELIMINATED = 22  # the chance that it puts the seat itself out
    # What comes of it.
    HARM = 23
    SELF_HARM = 24
    KNOCKOUTS = 25
    ANSWER_RISK = 26
    BACKFIRE = 27  # the penalty at stake if it is answered and the seat has no reply
    CUT_RISK = 28
    AGAIN = 29
    AGAIN_FITS = 30
    WAIT = 31
    FEWEST = 32  # how near the leading rival is to going out
    RIVAL_CARDS = 33
    COLOR_LEFT = 34
    FACE_LEFT = 35
    # The hand that the seat is left with.
    SIZE = 36
    FEW = 37
    DANGER = 38
    HAS_COLOR = 39
    IN_COLOR = 40
    COLOR_SHARE = 41
    HAS_FACE = 42
    COLORS = 43
    LONGEST = 44
    FACES = 45
    FEW_FACES = 46
    LONE_FACES = 47
    TRIPLES = 48
    COLOR_COVER = 49  # the chance that it follows an unseen card by colour
    FACE_COVER = 50
    STOPPERS = 51  # cards that fit and would keep the turn
    BRIDGES = 52  # cards of the active colour with their face in another
    TWINS = 53
    TWIN_ON_TOP = 54
    FEW_PLAIN = 55  # cards that end the turn
    RUN_READY = 56
    FINISHER = 57  # a card that would put the seat ahead over the limit
    WINS = 58  # for certain or nearly so


class Rival(IntEnum):
    """What is noted of each of three rivals: the next to move, the one ahead, the one behind."""

    SIZE = 0
    FEW = 1
    DANGER = 2
    HAS_COLOR = 3
    HAS_FACE = 4
    STUCK = 5
    STUCK_FEW = 6
    STUCK_DANGER = 7
    NAMED_COLOR = 8
    WILDS = 9
    PUNCH = 10
    DUELS = 11
    TRADES = 12
    DEFENCES = 13


FIRST_TRAIT = len(Feature)
FIRST_RIVAL = FIRST_TRAIT + TRAITS
RIVAL_INPUTS = len(Rival)
NET_INPUTS = FIRST_RIVAL + 3 * RIVAL_INPUTS
MAX_FEATURE = 4 * WHOLE - 1

INPUT_NAMES = (
    *(feature.name.lower() for feature in Feature),
    *(f"my_{trait.name.lower()}" for trait in Trait),
    *(f"{who}_{each.name.lower()}" for who in ("next", "ahead", "behind") for each in Rival),
)


def describe_plan(
    row: list[int], view: SeatView, recall: Recall, reckoning: Reckoning, plan: Plan
) -> None:
    row[:] = [0] * NET_INPUTS
    outlook = Outlook()
    foresee(outlook, view, reckoning, plan)
    _describe_game(row, view, recall)
    _describe_move(row, view, recall, reckoning, plan, outlook)
    _describe_table(row, view, reckoning, outlook)
    answers = view.rules.chains or view.rules.boomerang or view.rules.deflect
    if answers and plan.count and outlook.pending:
        _describe_answers(row, view, reckoning, outlook)
    _describe_hand(row, view, reckoning, outlook)
    if outlook.hands[view.seat] is outlook.mine and len(view.hand) < CROWDED_HAND:
        _describe_cards(row, view, outlook)
    if plan.count == 1 and not outlook.rest:
        row[Feature.WINS] = WHOLE
    ahead = seat_ahead(outlook, view, view.seat, 1)
    behind = seat_ahead(outlook, view, view.seat, -1)
    moving = ahead if outlook.turn == view.seat else outlook.turn
    for place, seat in enumerate((moving, ahead, behind)):
        if seat != view.seat:
            _describe_rival(row, FIRST_RIVAL + place * RIVAL_INPUTS, view, reckoning, outlook, seat)
    row[:] = [value if value < MAX_FEATURE else MAX_FEATURE for value in row]


def _few(size: int) -> int:
    return WHOLE // max(1, size)


def _danger(view: SeatView, size: int) -> int:
    """Grows with the square of a hand's size, up to WHOLE at the limit."""
    if not view.rules.limit:
        return 0
    part: int = min(size, view.rules.limit) * WHOLE // view.rules.limit
    return part * part // WHOLE


def _describe_game(row: list[int], view: SeatView, recall: Recall) -> None:
    rules = view.rules
    row[Feature.ALWAYS] = WHOLE
    row[Feature.HEADS_UP] = WHOLE * (seats_in(view) == 2)
    row[Feature.CROWD] = WHOLE * (seats_in(view) - 2) // 4
    row[Feature.CHAINS] = WHOLE * rules.chains
    row[Feature.COMBOS] = WHOLE * rules.combos
    row[Feature.CUTS] = WHOLE * rules.cut_in
    row[Feature.UNTIL_FIT] = WHOLE * rules.draw_until_fit
    row[Feature.LIMITED] = WHOLE * (rules.limit > 0)
    row[Feature.OWING] = WHOLE * view.pending // 8
    row[Feature.JUST_DREW] = WHOLE * view.may_pass
    if recall.played is not None:
        sharp = any(recall.sharp[seat] and is_rival(view, seat) for seat in range(view.seats))
        row[Feature.SHARP_RIVAL] = WHOLE * sharp


def _describe_move(
    row: list[int],
    view: SeatView,
    recall: Recall,
    reckoning: Reckoning,
    plan: Plan,
    outlook: Outlook,
) -> None:
    row[Feature.DRAWS] = WHOLE * (plan.verb == Verb.DRAW and not view.pending)
    row[Feature.PASSES] = WHOLE * (plan.verb == Verb.PASS)
    row[Feature.CHANGES_COLOR] = WHOLE * (outlook.color != view.color)
    if plan.verb == Verb.CHALLENGE:
        thrower = (
            seat_ahead(outlook, view, view.seat, -1) if recall.thrower == NONE else recall.thrower
        )
        guess = reckoning.guesses[thrower]
        color = view.color if recall.color_before == NONE else recall.color_before
        row[Feature.CHALLENGES] = WHOLE
        row[Feature.CHALLENGE_ODDS] = WHOLE - chance_of_none(guess, guess.suits[color])
    if plan.verb != Verb.PLAY:
        return
    face = view.deck.faces[face_of(plan.last)]
    wild = color_of(plan.last) == WILD
    row[Feature.COMBO] = WHOLE * (plan.count - 1) // 2
    row[Feature.PLAYS_WILD] = WHOLE * wild
    row[Feature.PLAYS_ROULETTE] = WHOLE * (face.kind == Kind.ROULETTE)
    row[Feature.TRADES_HAND] = WHOLE * (outlook.hands[view.seat] is not outlook.mine)
    open_to_challenge = view.rules.challenge and plan.count == 1 and not view.pending
    if open_to_challenge and wild and face.kind == Kind.DRAW and face.amount == 4:
        row[Feature.BLUFFS] = min(WHOLE, outlook.mine.suits[view.color])
    if face.kind == Kind.DUEL:
        victim = outlook.hands[outlook.victim]
        row[Feature.ELIMINATED] = chance_of_defence(view, victim, face_of(plan.last))
        row[Feature.DUEL_WON] = WHOLE - row[Feature.ELIMINATED]
    if view.rules.cut_in:
        rivals = [outlook.hands[seat] for seat in range(view.seats) if is_rival(view, seat)]
        row[Feature.CUT_RISK] = sum(expect_card(reckoning, guess, plan.last) for guess in rivals)


def _describe_table(row: list[int], view: SeatView, reckoning: Reckoning, outlook: Outlook) -> None:
    rivals = cards = 0
    for seat in range(view.seats):
        if not is_rival(view, seat):
            continue
        row[Feature.HARM] += WHOLE * outlook.draws[seat] // 8
        if outlook.out[seat]:
            row[Feature.KNOCKOUTS] += WHOLE
        else:
            rivals += 1
            cards += size_after(outlook, seat)
            row[Feature.FEWEST] = max(row[Feature.FEWEST], _few(size_after(outlook, seat)))
    row[Feature.WINS] = WHOLE * (rivals == 0)
    row[Feature.RIVAL_CARDS] = WHOLE * cards // (10 * max(1, rivals))
    row[Feature.SELF_HARM] = WHOLE * outlook.draws[view.seat] // 8
    if outlook.out[view.seat]:
        row[Feature.ELIMINATED] = WHOLE
    row[Feature.AGAIN] = WHOLE * (outlook.turn == view.seat)
    seat = outlook.turn
    for _ in range(rivals):
        if seat != view.seat:
            row[Feature.WAIT] += WHOLE // 4
            seat = seat_ahead(outlook, view, seat, 1)
    row[Feature.COLOR_LEFT] = reckoning.shares[outlook.color] * len(view.deck.colors)
    row[Feature.FACE_LEFT] = reckoning.shares[FIRST_FACE + face_of(outlook.top)] * 8


def _describe_answers(
    row: list[int], view: SeatView, reckoning: Reckoning, outlook: Outlook
) -> None:
    """The chance that the victim passes the penalty on."""
    rules, victim = view.rules, outlook.hands[outlook.victim]
    if outlook.victim == view.seat or row[Feature.PLAYS_ROULETTE]:
        return
    top_draws = view.deck.faces[face_of(outlook.top)].kind in (Kind.DRAW, Kind.REVERSE_DRAW)
    if not (top_draws or view.pending or outlook.pending > 3):
        return
    theirs = mine = 0
    for place, face in enumerate(view.deck.faces):
        colored = make_card(outlook.color, place)
        if rules.chains and face.kind in (Kind.DRAW, Kind.REVERSE_DRAW):
            if place == face_of(outlook.top):
                theirs += victim.suits[FIRST_FACE + place]
                mine += outlook.mine.suits[FIRST_FACE + place]
            else:
                theirs += expect_card(reckoning, victim, colored)
                theirs += expect_card(reckoning, victim, make_card(WILD, place))
        elif (rules.boomerang and face.kind == Kind.REVERSE) or (
            rules.deflect and face.kind == Kind.SKIP
        ):
            theirs += expect_card(reckoning, victim, colored)
    row[Feature.ANSWER_RISK] = WHOLE - chance_of_none(victim, theirs)
    if not mine and not (rules.chains and outlook.mine.traits[Trait.WILD_DRAWS]):
        row[Feature.BACKFIRE] = row[Feature.ANSWER_RISK] * min(outlook.pending, 32) // 4


def _describe_hand(row: list[int], view: SeatView, reckoning: Reckoning, outlook: Outlook) -> None:
    """What can be told of any hand, a swapped one too."""
    hand = outlook.hands[view.seat]
    size = size_after(outlook, view.seat)
    row[Feature.SIZE] = WHOLE * size // 10
    row[Feature.FEW] = _few(size)
    row[Feature.DANGER] = _danger(view, size)
    in_color = hand.suits[outlook.color]
    row[Feature.HAS_COLOR] = min(WHOLE, in_color)
    row[Feature.IN_COLOR] = in_color // 4
    row[Feature.COLOR_SHARE] = in_color // max(1, size)
    row[Feature.HAS_FACE] = min(WHOLE, hand.suits[FIRST_FACE + face_of(outlook.top)])
    colors = longest = cover = 0
    for color in range(len(view.deck.colors)):
        some = min(WHOLE, hand.suits[color])
        colors += some
        longest = max(longest, hand.suits[color])
        cover += some * reckoning.shares[color]
    row[Feature.COLORS] = colors // 4
    row[Feature.LONGEST] = longest // 4
    row[Feature.COLOR_COVER] = cover // WHOLE
    faces = cover = 0
    for suit in range(FIRST_FACE, FIRST_FACE + len(view.deck.faces)):
        if held := hand.suits[suit]:
            some = min(WHOLE, held)
            faces += some
            cover += some * reckoning.shares[suit]
            row[Feature.LONE_FACES] += WHOLE // 4 * (held == WHOLE)
            row[Feature.TRIPLES] += WHOLE * (held >= 3 * WHOLE)
    row[Feature.FACES] = faces // 6
    row[Feature.FEW_FACES] = _few(faces // WHOLE + outlook.draws[view.seat])
    row[Feature.FACE_COVER] = cover // WHOLE
    for trait, amount in enumerate(hand.traits):
        # The first card of a kind counts for more than the next.
        row[FIRST_TRAIT + trait] = (amount + min(WHOLE, amount)) // 2


def _describe_cards(row: list[int], view: SeatView, outlook: Outlook) -> None:
    """What only shows card by card."""
    heads_up = seats_in(view) == 2
    room = view.rules.limit - size_after(outlook, seat_ahead(outlook, view, view.seat, 1))
    plain = outlook.draws[view.seat]
    previous = NONE
    for card in outlook.rest:
        face = view.deck.faces[face_of(card)]
        keeps = keeps_turn(face, heads_up)
        plain += not keeps
        if would_fit(card, outlook.color, outlook.top):
            row[Feature.AGAIN_FITS] = row[Feature.AGAIN]
            row[Feature.STOPPERS] += WHOLE // 2 * keeps
        if (
            color_of(card) == outlook.color
            and outlook.mine.suits[FIRST_FACE + face_of(card)] > WHOLE
        ):
            row[Feature.BRIDGES] += WHOLE // 2
        if card == previous:
            row[Feature.TWINS] += WHOLE // 2
        if card == outlook.top:
            row[Feature.TWIN_ON_TOP] = WHOLE
        if view.rules.limit and face.kind in (Kind.DRAW, Kind.ALL_DRAW) and face.amount >= room:
            row[Feature.FINISHER] = WHOLE
        previous = card
    row[Feature.FEW_PLAIN] = _few(plain)
    if not outlook.draws[view.seat] and runs_out(outlook, view):
        row[Feature.RUN_READY] = WHOLE
        if outlook.turn == view.seat and not row[Feature.ANSWER_RISK] and not row[Feature.BLUFFS]:
            row[Feature.WINS] = WHOLE


def _describe_rival(
    row: list[int], start: int, view: SeatView, reckoning: Reckoning, outlook: Outlook, seat: int
) -> None:
    hand, drawn = outlook.hands[seat], outlook.draws[seat]
    size = hand.size + drawn
    face = FIRST_FACE + face_of(outlook.top)
    no_color = _chance_without(reckoning, outlook, seat, outlook.color)
    no_face = _chance_without(reckoning, outlook, seat, face)
    stuck = no_color * no_face * _chance_without(reckoning, outlook, seat, WILD) // (WHOLE * WHOLE)
    traits = hand.traits
    row[start + Rival.SIZE] = WHOLE * size // 10
    row[start + Rival.FEW] = _few(size)
    row[start + Rival.DANGER] = _danger(view, size)
    row[start + Rival.HAS_COLOR] = WHOLE - no_color
    row[start + Rival.HAS_FACE] = WHOLE - no_face
    row[start + Rival.STUCK] = stuck
    row[start + Rival.STUCK_FEW] = stuck // max(1, size)
    row[start + Rival.STUCK_DANGER] = stuck * _danger(view, size) // WHOLE
    row[start + Rival.NAMED_COLOR] = WHOLE * (hand.named >> outlook.color & 1)
    row[start + Rival.WILDS] = traits[Trait.WILDS] // 2
    row[start + Rival.PUNCH] = traits[Trait.PUNCH] // 2
    row[start + Rival.DUELS] = traits[Trait.DUELS]
    row[start + Rival.TRADES] = (traits[Trait.SEVENS] + traits[Trait.ZEROS]) // 2
    defences = min(WHOLE, traits[Trait.FIRST_DEFENCES]) + min(WHOLE, traits[Trait.OTHER_DEFENCES])
    row[start + Rival.DEFENCES] = defences // 2


def _chance_without(reckoning: Reckoning, outlook: Outlook, seat: int, suit: int) -> int:
    """The chance that a seat has no card of a suit, even after it has drawn."""
    hand = outlook.hands[seat]
    chance = 0 if suit in hand.sure else chance_of_none(hand, hand.suits[suit])
    for _ in range(min(outlook.draws[seat], 8)):
        chance = chance * (WHOLE - reckoning.shares[suit]) // WHOLE
    return chance
