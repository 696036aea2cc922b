"""What `savage replay` prints: how a replay ended, as JSON or as a transcript."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from savage.engine.cards import NONE, Deck, is_card_of, pair_card
from savage.engine.events import Event, EventKind
from savage.engine.match import Match
from savage.engine.notation import card_name, color_name
from savage.engine.state import State
from savage.formats.replay import Replay
from savage.formats.replay_values import Json, ReplayError
from savage.oracle.reports import Report

_TOLD = {
    EventKind.PLAYED: "{seat} lays {card}",
    EventKind.CUT_IN: "{seat} cuts in",
    EventKind.COLOR_NAMED: "{seat} names {color}",
    EventKind.DREW: "{seat} draws {card}",
    EventKind.RESHUFFLED: "{amount} discards become the pile",
    EventKind.PASSED: "{seat} passes",
    EventKind.SKIPPED: "{seat} is skipped",
    EventKind.SKIPPED_ALL: "{seat} plays again",
    EventKind.REVERSED: "the direction is {amount}",
    EventKind.PENALTY: "{seat} owes {amount}",
    EventKind.PENALTY_TAKEN: "{seat} takes {amount}",
    EventKind.ALL_DRAW: "all but {seat} take {amount}",
    EventKind.SWAPPED: "{seat} swaps hands with {other}",
    EventKind.HANDS_PASSED: "the hands move on",
    EventKind.ROULETTE: "{seat} must name a colour",
    EventKind.DUEL: "{seat} duels {other}, who shows {card}",
    EventKind.CHALLENGED: "{seat} challenges {other}",
    EventKind.CALLED_UNO: "{seat} calls UNO",
    EventKind.CAUGHT: "{seat} catches {other}",
    EventKind.ELIMINATED: "{seat} is eliminated",
    EventKind.BLOCKED: "the round is blocked",
    EventKind.WON: "{seat} wins {amount} points",
    EventKind.DISCARDED: "{seat} discards {card}",
    EventKind.MIXED: "the hands are mixed",
    EventKind.AIMED: "{seat} makes {other} take {amount}",
    EventKind.SEARCH: "{seat} must draw until {color}",
    EventKind.FLIPPED: "every card turns over, and {card} is on top",
    EventKind.HAND_RETURNED: "the {amount} cards of {seat} go under the discards",
}


@dataclass(slots=True)
class Outcome:
    state: State = field(default_factory=State)  # after the last legal move
    match: Match = field(default_factory=Match)
    illegal: int | None = None
    complaint: str = ""  # which move is illegal, and why
    transcript: list[str] = field(default_factory=list)


def follow_replay(replay: Replay, reports: list[Report]) -> Outcome:
    """Read an engine's reports on a replay, up to its first illegal move."""
    deck, outcome = replay.script.deck, Outcome()
    steps = iter(reports[1:])
    lines = iter(enumerate(replay.lines))
    for number, round_ in enumerate(replay.script.rounds):
        if number and (outcome.match.round < number or outcome.match.winner != NONE):
            why = "the match is over" if outcome.match.round == number else "a round is unfinished"
            raise ReplayError(f"later_rounds[{number - 1}]", f"cannot start: {why}")
        last = next(steps)
        outcome.match = last.read_match(deck)
        outcome.transcript += [f"Round {number + 1}", *_describe(last.read_state(deck))]
        for _ in round_.moves:
            (index, line), report = next(lines), next(steps)
            if refusal := report.refusal():
                reason = replay.strangers.get(index) or refusal.name.lower().replace("_", " ")
                outcome.illegal = index
                outcome.complaint = f"move {index} {line!r:.200} is illegal: {reason}"
                break
            last = report
            told = "; ".join(tell_event(deck, event) for event in report.read_events())
            outcome.transcript.append(f"{line:34} | {told}")
        if last.match:
            outcome.match = last.read_match(deck)
        outcome.state = last.read_state(deck)
        outcome.transcript += _describe(outcome.state)
        if replay.is_match:
            outcome.transcript.append(f"  scores: {' '.join(map(str, outcome.match.scores))}")
        if outcome.illegal is not None:
            break
    return outcome


def tell_event(deck: Deck, event: Event) -> str:
    pair = pair_card(event.card, event.back)
    card = card_name(deck, pair) if is_card_of(deck, pair) else "nothing"
    named = 0 <= event.amount < len(deck.colors)
    return _TOLD[event.kind].format(
        seat=event.seat,
        other=event.other,
        amount=event.amount,
        card=card,
        color=color_name(deck, event.amount) if named else "nothing",
    )


def _describe(state: State) -> Iterator[str]:
    facts = state_json(state)
    for seat, hand in enumerate(facts.pop("hands")):
        yield f"  seat {seat}{' (out)' if state.eliminated[seat] else ''}: {' '.join(hand) or '-'}"
    shown = (f"{k} {v}" for k, v in facts.items() if k != "eliminated" and v is not None)
    yield f"  {', '.join(shown)}"


def state_json(state: State) -> Json:
    deck = state.deck
    data: Json = {
        "hands": [[card_name(deck, card) for card in hand] for hand in state.hands],
        "top": card_name(deck, state.top),
        "eliminated": [seat for seat, out in enumerate(state.eliminated) if out],
        "winner": None if state.winner == NONE else state.winner,
    }
    if state.winner != NONE:
        return data | {"points": state.points}
    color = None if state.color == NONE else deck.colors[state.color].name
    turn = {"turn": state.turn, "direction": state.direction}
    return data | turn | {"color": color, "pending": state.pending}


def outcome_json(replay: Replay, outcome: Outcome) -> Json:
    data = {"illegal": outcome.illegal} | state_json(outcome.state)
    if replay.is_match:
        winner = None if outcome.match.winner == NONE else outcome.match.winner
        data |= {"scores": outcome.match.scores, "match_winner": winner}
    return data
