"""What makes a whole deck impossible, though each of its lines is sound."""

from dataclasses import dataclass

from savage.decks.card_lines import face_key
from savage.decks.drafts import Draft
from savage.decks.report import Report
from savage.decks.spelling import squash
from savage.engine.cards import (
    MAX_CARDS,
    MAX_COLORS,
    MAX_FACES,
    MIN_COLORS,
    Deck,
    deck_size,
    has_plain_number,
    is_two_sided,
    side_size,
)
from savage.engine.flaws import Flaw, face_flaw, place_flaw
from savage.engine.notation import face_name
from savage.engine.rules import MIN_LIMIT, least_limit
from savage.engine.scoring import card_points
from savage.formats.pack_deck import deck_cards, least_seats


@dataclass(slots=True)
class _Judge:
    draft: Draft
    deck: Deck
    faults: set[str]  # of its bases, and then its own too
    report: Report

    def fault(self, key: str, *causes: str, line: int = 0, **values: object) -> None:
        """On `line`, or that of the first of `causes` that the deck has; else only if it is new."""
        attributes = self.draft.attributes
        line = line or next((attributes[name].line for name in causes if name in attributes), 0)
        if line or key not in self.faults:
            self.report.mistake(line or self.draft.line, key, "", deck=self.deck.name, **values)
        self.faults.add(key)


def check_limits(draft: Draft, deck: Deck, faults: set[str], report: Report) -> None:
    judge = _Judge(draft, deck, faults, report)
    _check_rules(judge)
    if _check_sizes(judge):
        _check_dealing(judge, _check_faces(judge) & _check_sides(judge))
    else:  # cut down, or 48 heirs would each copy it
        del deck.colors[MAX_COLORS:], deck.faces[MAX_FACES:]
        draft.cards_known = draft.base_known = False


def _check_rules(judge: _Judge) -> None:
    rules = judge.deck.rules
    if rules.teams == 1:
        judge.fault("one team", "equipos")
    if not judge.draft.rules_known or not 0 < rules.limit < least_limit(rules):
        return
    if rules.limit < MIN_LIMIT or rules.limit <= rules.hand:
        sizes = {"limit": rules.limit, "hand": rules.hand, "least": MIN_LIMIT}
        judge.fault("low limit", "limite", "mano", **sizes)
    else:
        judge.fault("high fine", "multa", "limite", fine=rules.fine, limit=rules.limit)


def _check_sizes(judge: _Judge) -> bool:
    deck = judge.deck
    sizes = {
        "too many colors": (len(deck.colors), MAX_COLORS),
        "too many faces": (len(deck.faces), MAX_FACES),
        "too many cards": (max(side_size(deck, 0), side_size(deck, 1)), MAX_CARDS),
    }
    over = {key: (count, most) for key, (count, most) in sizes.items() if count > most}
    for key, (count, most) in over.items():
        judge.fault(key, count=count, most=most)
    return not over


def _check_faces(judge: _Judge) -> bool:
    """Whether the colours are enough for them."""
    draft, deck, enough = judge.draft, judge.deck, True
    lines = {face_key(face): card.line for card in draft.cards for face in card.faces}
    one_sided = draft.cards_known or (draft.base_known and not draft.mentions_back)
    for face in deck.faces:
        flaw, line = place_flaw(deck, face), lines.get(face_key(face), 0)
        if flaw == Flaw.FLIP_NEEDS_BACK and one_sided:
            judge.fault("needs back", line=line, text=face_name(face))
        elif flaw == Flaw.NEEDS_COLORS and draft.cards_known:
            judge.fault("needs colors", line=line, text=face_name(face))
        elif flaw == Flaw.TOO_FEW_COLORS and draft.cards_known:
            count = sum(color.side == face.side for color in deck.colors)
            key = "few back colors" if face.side else "few colors"
            judge.fault(key, count=count, least=MIN_COLORS)
            enough = False
        elif face_flaw(face) and not line and any(card.effect for card in draft.cards):
            judge.fault("other side effect", text=face_name(face))
    return enough


def _check_sides(judge: _Judge) -> bool:
    """Whether there are cards, and as many on each side."""
    draft, deck = judge.draft, judge.deck
    front = {squash(color.name) for color in deck.colors if not color.side}
    lines = {squash(color.name): color.line for color in draft.colors if not color.removes}
    for color in deck.colors:
        if color.side and squash(color.name) in front:
            judge.fault("shared color", line=lines.get(squash(color.name), 0), text=color.name)
    size, back = side_size(deck, 0), side_size(deck, 1)
    two_sided = is_two_sided(deck) or draft.back_line or any(color.side for color in deck.colors)
    if not draft.cards_known or "few colors" in judge.faults or "few back colors" in judge.faults:
        return False
    if not size:
        judge.fault("no cards")
    elif two_sided and size != back:
        judge.fault("uneven sides", line=draft.back_line, count=size, back=back)
    return size > 0


def _check_dealing(judge: _Judge, counted: bool) -> None:
    draft, deck, rules = judge.draft, judge.deck, judge.deck.rules
    if not counted:
        return
    size, seats = deck_size(deck), least_seats(rules)
    if draft.rules_known and size <= seats * rules.hand:
        sizes = {"count": size, "seats": seats, "hand": rules.hand}
        judge.fault("cannot deal", "mano", "equipos", needed=seats * rules.hand + 1, **sizes)
    if rules.number_finish and not has_plain_number(deck):
        judge.fault("no number", "final")
    scores = (rules.bounty and rules.limit) or any(card_points(deck, c) for c in deck_cards(deck))
    if rules.points and not scores:
        judge.report.warn(draft.line, "endless match", deck=deck.name, points=rules.points)
