"""A plan described as a row of numbers, which the weights turn into a score.

Each runs from 0 to MAX_FEATURE, and WHOLE is a yes. None names a card of a particular deck.
"""

from savage.engine.bots.counting import (
    Guess,
    Reckoning,
    chance_of_defence,
    chance_of_none,
    expect_card,
)
from savage.engine.bots.habits import Trait, always_answers, color_suit, last_draw_after
from savage.engine.bots.inputs import FIRST_TRAIT, MAX_FEATURE, NET_INPUTS, Feature, danger, few
from savage.engine.bots.memory import FIRST_FACE, WHOLE, Recall
from savage.engine.bots.others import describe_others
from savage.engine.bots.outlook import (
    Outlook,
    foresee,
    is_bluff,
    may_finish,
    runs_out,
    seat_ahead,
    size_after,
)
from savage.engine.bots.plans import CROWDED_HAND, Plan, is_foe, seat_before
from savage.engine.cards import NONE, WILD, card_matches, color_of, face_of, make_card
from savage.engine.moves import Verb
from savage.engine.outcome import PENALTY_COMBO, card_answers
from savage.engine.scoring import card_points
from savage.engine.steps import HAND_STEPS, Step
from savage.engine.view import SeatView, seats_in


def describe_plan(
    row: list[int], view: SeatView, recall: Recall, reckoning: Reckoning, plan: Plan
) -> None:
    row[:] = [0] * NET_INPUTS
    outlook = Outlook()
    foresee(outlook, view, reckoning, plan)
    _describe_game(row, view, recall)
    describe_others(row, view, reckoning, outlook)
    _describe_move(row, view, recall, reckoning, plan, outlook)
    if plan.count:
        _describe_play(row, view, reckoning, plan, outlook)
    answers = view.rules.chains or view.rules.boomerang or view.rules.deflect
    if answers and plan.count and outlook.pending:
        _describe_answers(row, view, reckoning, outlook)
    _describe_hand(row, view, reckoning, outlook)
    if outlook.hands[view.seat] is outlook.mine and len(view.hand) < CROWDED_HAND:
        _describe_cards(row, view, reckoning, outlook)
    if view.rules.lowest_tally and view.rules.points:
        _describe_tally(row, view, outlook)
    if outlook.wins:
        row[Feature.WINS] = WHOLE
    if max(row) > MAX_FEATURE:
        row[:] = [min(value, MAX_FEATURE) for value in row]


def _describe_game(row: list[int], view: SeatView, recall: Recall) -> None:
    rules, players = view.rules, seats_in(view)
    row[Feature.ALWAYS] = WHOLE
    row[Feature.HEADS_UP] = WHOLE * (players == 2)
    row[Feature.CROWD] = WHOLE * (players - 2) // 4
    row[Feature.CHAINS] = WHOLE * rules.chains
    row[Feature.STRICT_CHAINS] = WHOLE * (rules.chains and rules.stacking > 0)
    row[Feature.COMBOS] = WHOLE * rules.combos
    row[Feature.CUTS] = WHOLE * rules.cut_in
    row[Feature.UNTIL_FIT] = WHOLE * rules.draw_until_fit
    row[Feature.LIMITED] = WHOLE * (rules.limit > 0)
    row[Feature.OTHER_SIDE] = WHOLE * view.side
    row[Feature.OWING] = WHOLE * view.pending // 8
    row[Feature.JUST_DREW] = WHOLE * view.may_pass
    if recall.played is not None:
        sharp = any(recall.sharp[seat] and is_foe(view, seat) for seat in range(view.seats))
        row[Feature.SHARP_RIVAL] = WHOLE * sharp


def _describe_move(
    row: list[int],
    view: SeatView,
    recall: Recall,
    reckoning: Reckoning,
    plan: Plan,
    outlook: Outlook,
) -> None:
    shares = reckoning.unseen.shares
    row[Feature.DRAWS] = WHOLE * (plan.verb == Verb.DRAW and not outlook.pending)
    row[Feature.PASSES] = WHOLE * (plan.verb == Verb.PASS)
    row[Feature.CHANGES_COLOR] = WHOLE * (outlook.color != color_suit(view.color))
    row[Feature.SELF_HARM] = WHOLE * outlook.draws[view.seat] // 8
    row[Feature.ELIMINATED] = WHOLE * outlook.out[view.seat]
    row[Feature.AGAIN] = WHOLE * (outlook.turn == view.seat)
    row[Feature.COLOR_LEFT] = shares[outlook.color] * len(view.colors)
    row[Feature.FACE_LEFT] = shares[FIRST_FACE + face_of(outlook.top)] * 8
    if plan.verb == Verb.CHALLENGE:
        guess = reckoning.guesses[seat_before(view) if recall.thrower == NONE else recall.thrower]
        color = outlook.color if recall.color_before == NONE else recall.color_before
        row[Feature.CHALLENGES] = WHOLE
        if color != WILD:
            row[Feature.CHALLENGE_ODDS] = WHOLE - chance_of_none(guess, guess.suits[color])


def _describe_play(
    row: list[int], view: SeatView, reckoning: Reckoning, plan: Plan, outlook: Outlook
) -> None:
    foes = [seat for seat in range(view.seats) if is_foe(view, seat)]
    row[Feature.COMBO] = WHOLE * (plan.count - 1) // 2
    row[Feature.PLAYS_WILD] = WHOLE * (color_of(plan.last) == WILD)
    row[Feature.PLAYS_ROULETTE] = WHOLE * (outlook.steps >> Step.ROULETTE & 1)
    row[Feature.TRADES_HAND] = WHOLE * (outlook.steps & HAND_STEPS > 0)
    row[Feature.BLUFFS] = WHOLE * is_bluff(outlook, view, plan)
    if outlook.steps >> Step.DUEL & 1:
        lost = chance_of_defence(view, outlook.hands[outlook.victim], face_of(plan.last))
        row[Feature.ELIMINATED] = lost
        row[Feature.DUEL_WON if outlook.victim in foes else Feature.PARTNER_OUT] = WHOLE - lost
    if outlook.steps >> Step.FLIP & 1:
        row[Feature.FLIPS] = WHOLE
        row[Feature.FLIP_TAKES] = sum(_arms(reckoning.guesses[seat]) for seat in foes) // len(foes)
        row[Feature.FLIP_GIVES] = sum(_arms(reckoning.turned[seat]) for seat in foes) // len(foes)
    if view.rules.cut_in:
        twins = (expect_card(reckoning.unseen, outlook.hands[seat], plan.last) for seat in foes)
        row[Feature.CUT_RISK] = sum(twins)


def _arms(guess: Guess) -> int:
    """A hand's wilds and draw cards, in halves."""
    return (guess.traits[Trait.WILDS] + guess.traits[Trait.DRAWS]) // 2


def _describe_answers(
    row: list[int], view: SeatView, reckoning: Reckoning, outlook: Outlook
) -> None:
    """The chance that the victim passes the penalty on."""
    victim, top, color = outlook.hands[outlook.victim], outlook.top, outlook.color
    if outlook.victim == view.seat or outlook.steps & (1 << Step.ROULETTE | 1 << Step.SEARCH):
        return
    if not (outlook.steps >> Step.PENALTY & 1 or view.pending or outlook.pending > PENALTY_COMBO):
        return
    last_draw = last_draw_after(view, top)
    theirs = mine = 0
    for place, face in enumerate(view.deck.faces):
        if not reckoning.habits[place].steps or face.side != view.side:
            continue
        if always_answers(view, place, top, color, last_draw):
            theirs += victim.suits[FIRST_FACE + place]
            mine += outlook.mine.suits[FIRST_FACE + place]
            continue
        for card in (make_card(color, place), make_card(WILD, place)):
            if card_answers(view.deck, view.rules, card, top, color, last_draw):
                theirs += expect_card(reckoning.unseen, victim, card)
                mine += color_of(card) == WILD and card in outlook.rest
    row[Feature.ANSWER_RISK] = WHOLE - chance_of_none(victim, theirs)
    if not mine:
        row[Feature.BACKFIRE] = row[Feature.ANSWER_RISK] * min(outlook.pending, 32) // 4


def _describe_hand(row: list[int], view: SeatView, reckoning: Reckoning, outlook: Outlook) -> None:
    """What can be told of any hand, a swapped one too."""
    hand, shares = outlook.hands[view.seat], reckoning.unseen.shares
    size = size_after(outlook, view.seat)
    row[Feature.SIZE] = WHOLE * size // 10
    row[Feature.FEW] = few(size)
    row[Feature.DANGER] = danger(view, size)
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
        cover += some * shares[color]
    row[Feature.COLORS] = colors // 4
    row[Feature.LONGEST] = longest // 4
    row[Feature.COLOR_COVER] = cover // WHOLE
    faces = cover = lone = triples = 0
    for suit in range(FIRST_FACE, FIRST_FACE + len(view.deck.faces)):
        if held := hand.suits[suit]:
            some = min(WHOLE, held)
            faces += some
            cover += some * shares[suit]
            lone += held == WHOLE
            triples += held >= 3 * WHOLE
    row[Feature.LONE_FACES] = WHOLE // 4 * lone
    row[Feature.TRIPLES] = WHOLE * triples
    row[Feature.FACES] = faces // 6
    row[Feature.FEW_FACES] = few(faces // WHOLE + outlook.draws[view.seat])
    row[Feature.FACE_COVER] = cover // WHOLE
    for trait, amount in enumerate(hand.traits):
        if amount:  # the first card of a kind counts for more than the next
            row[FIRST_TRAIT + trait] = (amount + min(WHOLE, amount)) // 2


def _describe_cards(row: list[int], view: SeatView, reckoning: Reckoning, outlook: Outlook) -> None:
    """What only shows card by card."""
    room = view.rules.limit - size_after(outlook, seat_ahead(outlook, view, view.seat, 1))
    suits = outlook.mine.suits
    plain = outlook.draws[view.seat]
    previous = NONE
    for card in outlook.rest:
        habit = reckoning.habits[face_of(card)]
        plain += not habit.keeps_turn
        if card_matches(view.deck, card, outlook.top, outlook.color):
            row[Feature.AGAIN_FITS] = row[Feature.AGAIN]
            row[Feature.STOPPERS] += WHOLE // 2 * habit.keeps_turn
        if color_of(card) == outlook.color and suits[FIRST_FACE + face_of(card)] > WHOLE:
            row[Feature.BRIDGES] += WHOLE // 2
        if card == previous:
            row[Feature.TWINS] += WHOLE // 2
        if card == outlook.top:
            row[Feature.TWIN_ON_TOP] = WHOLE
        if view.rules.limit and habit.hits >= max(1, room):
            row[Feature.FINISHER] = WHOLE
        if habit.steps >> Step.DISCARD & 1:
            row[Feature.SHEDS] = max(row[Feature.SHEDS], suits[color_of(card)] // 4)
        previous = card
    row[Feature.FEW_PLAIN] = few(plain)
    if outlook.rest and not any(may_finish(view, card) for card in outlook.rest):
        row[Feature.NO_FINISH] = few(len(outlook.rest))
    if not outlook.draws[view.seat] and runs_out(outlook, view, reckoning):
        row[Feature.RUN_READY] = WHOLE
        if outlook.turn == view.seat and not row[Feature.ANSWER_RISK] and not row[Feature.BLUFFS]:
            row[Feature.WINS] = WHOLE


def _describe_tally(row: list[int], view: SeatView, outlook: Outlook) -> None:
    """In a match that the lowest tally wins, the cards left in the hand count against it."""
    points = sum(card_points(view.deck, card) for card in outlook.rest)
    row[Feature.TALLY] = min(MAX_FEATURE, WHOLE * points // 50)
    row[Feature.TALLY_AT_RISK] = row[Feature.TALLY] * row[Feature.FEWEST] // WHOLE
