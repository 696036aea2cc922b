"""The moves worth weighing. Of the many colours, targets and combos, only the likely ones."""

from dataclasses import dataclass

from savage.engine.bots.counting import Reckoning
from savage.engine.cards import NONE, WILD, Kind, color_of, face_of
from savage.engine.moves import Move, Verb
from savage.engine.view import SeatView, is_rival, seat_after

MAX_PLANS = 32
MAX_PICKS = 4  # colours tried with a wild, and targets with a seven
CROWDED_HAND = 30  # from this size on, a rougher look is enough: it keeps thinking quick


@dataclass(slots=True)
class Plan:
    """A move in short. Out of turn, PASS stands for not cutting in."""

    verb: Verb = Verb.PLAY
    first: int = NONE
    last: int = NONE
    count: int = 0  # the cards laid; a combo is all those of its face but `kept`
    kept: int = NONE
    color: int = NONE
    target: int = NONE


def list_plans(plans: list[Plan], view: SeatView, reckoning: Reckoning) -> None:
    plans.clear()
    if view.roulette:
        plans += [Plan(Verb.COLOR, color=color) for color in range(len(view.deck.colors))]
        return
    if view.may_pass or view.turn != view.seat:
        plans.append(Plan(Verb.PASS))
    if view.may_draw:
        plans.append(Plan(Verb.DRAW))
    if view.may_challenge:
        plans.append(Plan(Verb.CHALLENGE))
    colors = _pick_colors(view, reckoning)
    targets = _pick_targets(view)
    plays: list[Plan] = []
    combined = 0  # a bit for each face
    for playable in reversed(view.playable):
        if playable.combines and not combined >> face_of(playable.card) & 1:
            combined |= 1 << face_of(playable.card)
            _add_combos(plays, view, reckoning, face_of(playable.card))
        _add(plays, Plan(Verb.PLAY, playable.card, playable.card, 1))
    # Every play gets its best colour and target before any gets its second best.
    for pick in range(MAX_PICKS):
        for play in plays:
            color = colors[pick % len(colors)] if takes_color(view, play.last) else NONE
            target = targets[pick % len(targets)] if takes_target(view, play) else NONE
            choices = len(colors) if color != NONE else len(targets) if target != NONE else 1
            if pick < choices:
                _add(
                    plans,
                    Plan(play.verb, play.first, play.last, play.count, play.kept, color, target),
                )


def takes_color(view: SeatView, card: int) -> bool:
    return color_of(card) == WILD and view.deck.faces[face_of(card)].kind != Kind.ROULETTE


def takes_target(view: SeatView, plan: Plan) -> bool:
    face = view.deck.faces[face_of(plan.last)]
    seven = view.rules.seven_zero and face.kind == Kind.NUMBER and face.amount == 7
    return seven and len(view.hand) > 1


def split_hand(view: SeatView, plan: Plan, laid: list[int], rest: list[int]) -> None:
    """The cards that a plan lays, in their order, and those that stay."""
    laid.clear()
    rest.clear()
    if plan.count:
        laid.append(plan.first)
    first, last, kept = plan.first, plan.last if plan.count > 1 else NONE, plan.kept
    for card in view.hand:
        if card == first:
            first = NONE
        elif card == last:
            last = NONE
        elif card == kept:
            kept = NONE
            rest.append(card)
        elif plan.count > 1 and face_of(card) == face_of(plan.last):
            laid.append(card)
        else:
            rest.append(card)
    if plan.count > 1:
        laid.append(plan.last)


def spell_out(view: SeatView, plan: Plan, move: Move) -> None:
    move.seat = view.seat
    move.verb = plan.verb
    move.cards = []
    split_hand(view, plan, move.cards, [])
    move.color = plan.color
    move.target = plan.target
    move.uno = plan.count > 0 and len(view.hand) > 1 and len(view.hand) - plan.count <= 1


def _add(plans: list[Plan], plan: Plan) -> None:
    if len(plans) < MAX_PLANS:
        plans.append(plan)


def _pick_colors(view: SeatView, reckoning: Reckoning) -> list[int]:
    """The seat's longest colours, then the one of the others that the next rival has least of."""
    mine = reckoning.guesses[view.seat].suits
    theirs = reckoning.guesses[seat_after(view, view.seat)].suits
    left = list(range(len(view.deck.colors)))
    picks: list[int] = []
    while left and len(picks) < (1 if len(view.hand) >= CROWDED_HAND else MAX_PICKS):
        if len(picks) < MAX_PICKS - 1:
            picks.append(min(left, key=lambda color: (-mine[color], theirs[color])))
        else:
            picks.append(min(left, key=lambda color: theirs[color]))
        left.remove(picks[-1])
    return picks


def _pick_targets(view: SeatView) -> list[int]:
    """The rivals with the fewest cards."""
    rivals = [seat for seat in range(view.seats) if is_rival(view, seat)]
    return sorted(rivals, key=lambda seat: view.sizes[seat])[:MAX_PICKS]


def _add_combos(plays: list[Plan], view: SeatView, reckoning: Reckoning, face: int) -> None:
    """All the cards of a face, or all but one, ending in each of their colours."""
    group = [card for card in view.hand if face_of(card) == face]
    starts = [each.card for each in view.playable if each.combines and each.card in group]
    mine = reckoning.guesses[view.seat].suits
    crowded = len(view.hand) >= CROWDED_HAND
    for place, last in enumerate(group):
        if place and group[place - 1] == last:
            continue
        others = group[:place] + group[place + 1 :]
        firsts = [card for card in others if card in starts]
        if not firsts:
            continue
        first = min(firsts, key=lambda card: mine[color_of(card)])
        _add(plays, Plan(Verb.PLAY, first, last, len(group)))
        if crowded:
            return
        others.remove(first)
        if others:
            kept = max(others, key=lambda card: mine[color_of(card)])
            _add(plays, Plan(Verb.PLAY, first, last, len(group) - 1, kept))
