"""What an engine says after each step of a script. The two must say the same, byte for byte."""

from typing import NamedTuple

from savage.engine.cards import Deck
from savage.engine.events import Event, EventKind
from savage.engine.match import Match
from savage.engine.moves import Refusal
from savage.engine.snapshot import read_state
from savage.engine.state import State
from savage.errors import UserError
from savage.oracle.wire import numbers_in


class Report(NamedTuple):
    """All but `state` and `notation` are words. After a refusal only the first three are given."""

    verdict: bytes  # the refusal
    events: bytes = b""
    state: bytes = b""  # the snapshot
    choices: bytes = b""  # for each seat, a count and its legal choices
    match: bytes = b""  # round, winner, scores, and the state's hash; at a round's start and end
    notation: bytes = b""  # the move as text
    bots: bytes = b""  # for each seat that can move, whether its bot would, and how
    view: bytes = b""  # one seat's view, and each event as it sees it

    def refusal(self) -> Refusal:
        return Refusal(numbers_in(self.verdict)[0])

    def read_events(self) -> list[Event]:
        numbers = numbers_in(self.events)
        starts = range(0, len(numbers), 6)
        return [Event(EventKind(numbers[i]), *numbers[i + 1 : i + 6]) for i in starts]

    def read_state(self, deck: Deck) -> State:
        state = State()
        if not read_state(state, deck, self.state):
            raise UserError("The engine has reached a state that the rules do not allow.")
        return state

    def read_match(self, deck: Deck) -> Match:
        played, winner, *scores, _ = numbers_in(self.match)
        return Match(len(scores), deck.rules.points, played, scores, winner)
