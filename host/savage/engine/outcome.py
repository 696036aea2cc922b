"""What a play comes to, from what anyone may know. The rules carry it out; the bots weigh it."""

from dataclasses import dataclass

from savage.engine.cards import NONE, WILD, Deck, card_matches, color_of, face_of
from savage.engine.faces import (
    Face,
    has_step,
    is_boomerang,
    is_deflection,
    is_draw_card,
    step_amount,
    steps_under,
)
from savage.engine.rules import Rules, Stacking
from savage.engine.steps import WINNING_STEPS, Step

PENALTY_COMBO = 3  # a combo this big adds its size to the penalty


@dataclass(slots=True)
class PlayOutcome:
    """Its numbers are totals, for all the cards of a combo."""

    steps: int = 0  # those that are carried out
    reverses: int = 0
    skips: int = 0  # reverses between two players included
    again: bool = False
    penalty: int = 0  # what it adds to the one pending
    all_draw: int = 0  # each other player's share
    aimed: int = 0  # what the target draws


def play_outcome(
    rules: Rules, face: Face, count: int, under_penalty: bool, two_left: bool, winning: bool
) -> PlayOutcome:
    """Under a penalty nobody loses a turn, but to a reverse between two that adds to it."""
    steps = steps_under(rules, face)
    outcome = PlayOutcome(penalty=count if count >= PENALTY_COMBO else 0)
    if not steps:
        return outcome
    punishes = steps >> Step.PENALTY & 1
    if winning:
        steps &= WINNING_STEPS
    if under_penalty or (winning and not punishes):  # a last skip can only move its own penalty
        steps &= ~(1 << Step.SKIP | 1 << Step.AGAIN)
    outcome.steps = steps
    outcome.again = steps >> Step.AGAIN & 1 == 1
    outcome.reverses = count * (steps >> Step.REVERSE & 1)
    if two_left and not outcome.again and (punishes or not under_penalty):
        outcome.skips = outcome.reverses
    if steps >> Step.SKIP & 1:
        outcome.skips += count * step_amount(face, Step.SKIP)
    if punishes:
        outcome.penalty += count * step_amount(face, Step.PENALTY)
    if steps >> Step.ALL_DRAW & 1:
        outcome.all_draw = count * step_amount(face, Step.ALL_DRAW)
    if steps >> Step.AIM & 1:
        outcome.aimed = step_amount(face, Step.AIM)
    return outcome


def card_answers(deck: Deck, rules: Rules, card: int, top: int, color: int, last_draw: int) -> bool:
    """Whether a card answers a penalty that may be answered, whose last draw card had that face.

    Ruling: under `apilar`, a draw card has to fit only if the penalty has had none.
    """
    face = deck.faces[face_of(card)]
    if not is_draw_card(face):
        turns = (rules.boomerang and is_boomerang(face)) or (rules.deflect and is_deflection(face))
        return turns and color_of(card) in (color, WILD)
    if not rules.chains:
        return False
    if rules.stacking == Stacking.ANY or last_draw == NONE:
        return card_matches(deck, card, top, color)
    if rules.stacking == Stacking.SAME:
        return face_of(card) == last_draw
    return step_amount(face, Step.PENALTY) >= step_amount(deck.faces[last_draw], Step.PENALTY)


def cards_left(deck: Deck, hand: list[int], card: int) -> int:
    """How many cards a hand keeps when one of them is played alone."""
    if has_step(deck.faces[face_of(card)], Step.DISCARD):
        return sum(color_of(other) != color_of(card) for other in hand)
    return len(hand) - 1


def would_win(deck: Deck, hand: list[int], card: int) -> bool:
    return cards_left(deck, hand, card) == 0
