"""The one rule that is not weighed: a player about to go out is stopped, if it can be done."""

from savage.engine.bots.counting import Reckoning, chance_of_defence
from savage.engine.bots.memory import WHOLE
from savage.engine.bots.outlook import Outlook, foresee, is_bluff, size_after
from savage.engine.bots.plans import Plan, is_foe
from savage.engine.cards import face_of
from savage.engine.steps import Step
from savage.engine.view import SeatView, seat_after


def keep_stoppers(plans: list[Plan], view: SeatView, reckoning: Reckoning) -> None:
    """If the next player is an opponent on one card, keep the plans that stop them, if any."""
    threat = seat_after(view, view.seat)
    if view.turn == view.seat and view.sizes[threat] == 1 and is_foe(view, threat):
        stoppers = [plan for plan in plans if plan.count and _stops(view, reckoning, plan, threat)]
        plans[:] = stoppers or plans


def _stops(view: SeatView, reckoning: Reckoning, plan: Plan, threat: int) -> bool:
    """With no bluff, and without putting the seat itself out."""
    outlook = Outlook()
    foresee(outlook, view, reckoning, plan)
    if outlook.wins:
        return True
    if outlook.out[view.seat] or is_bluff(outlook, view, plan):
        return False
    if outlook.steps >> Step.DUEL & 1:
        return chance_of_defence(view, outlook.hands[threat], face_of(plan.last)) < WHOLE // 2
    return outlook.turn != threat or size_after(outlook, threat) > 1
