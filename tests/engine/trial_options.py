"""What must hold once test_options.py has added a flag, a count and a choice to the table."""

import struct

from lxml import etree

from engine.games import dealt, named_deck
from savage.decks import read_collection
from savage.decks.schema import current_schema
from savage.engine.moves import Refusal
from savage.engine.notation import rules_to_options
from savage.engine.rules import Option, Rules, rule_numbers
from savage.engine.snapshot import read_state, state_hash, write_state
from savage.engine.state import State
from savage.formats.replay import Round, Script
from savage.oracle.c_twin import CTwin, build_twin
from savage.oracle.lockstep import run_lockstep
from savage.resources import ROOT

# At their defaults, they leave no trace.
classic = dealt(named_deck("Clásica"), 4, 2024)
assert state_hash(classic) == 2862188660
assert rule_numbers(Rules()) == [7, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0]

# They are read from barajas.xml, known to the schema, and written back.
written = {"prueba": "no", "prueba-de-cuenta": 70000, "prueba-de-tres": "mayor"}
attributes = " ".join(f'{name}="{value}"' for name, value in written.items())
trial = f'<baraja nombre="Prueba" base="Clásica" {attributes}/></barajas>'.encode()
source = (ROOT / "barajas.xml").read_bytes().replace(b"</barajas>", trial)
deck = read_collection(ROOT / "barajas.xml", source).entries[-1].deck
assert deck.rules == Rules(trial_flag=False, trial_count=70000, trial_choice=2)
assert rules_to_options(deck.rules).items() >= written.items()
etree.XMLSchema(etree.fromstring(current_schema().encode())).assertValid(etree.fromstring(source))

# Both engines keep them in a snapshot, and refuse what no snapshot would say.
state = State()
assert read_state(state, deck, write_state(dealt(deck, 4, 1))) and state.rules == deck.rules
plain = write_state(classic)
tails = {
    (): True,
    (Option.TRIAL_CHOICE, 2): True,
    (Option.TRIAL_CHOICE, 3): False,
    (Option.TRIAL_CHOICE,): False,
    (Option.TRIAL_COUNT, 2): False,
    (Option.TRIAL_CHOICE, 1, Option.TRIAL_COUNT, 5): False,
    (Option.HAND, 6): False,
    (len(Option), 1): False,
    (-1, 1): False,
}
snapshots = {plain + struct.pack(f">{len(tail)}i", *tail): ok for tail, ok in tails.items()}
assert [read_state(State(), deck, data) for data in snapshots] == list(snapshots.values())
with CTwin(build_twin()) as twin:
    reports = twin.run(Script(deck, 4, [Round(), *(Round(position=data) for data in snapshots)]))
    assert [each.refusal() == Refusal.OK for each in reports[2:]] == list(snapshots.values())
    tally = run_lockstep(twin, 40, 0)
    assert tally.replay is None, tally.detail
