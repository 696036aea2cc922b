import json

import pytest
from click.testing import CliRunner

from engine.games import read_json
from savage.cli import savage
from savage.resources import ROOT

POSITION = {
    "deck": "Clásica",
    "hands": [["rojo:1", "*:color"], ["azul:3", "azul:4"]],
    "top": "rojo:5",
    "pile": ["verde:9"],
    "moves": ["0 play rojo:1 uno"],
}
DEAL = {"deck": "Savage", "players": 3, "seed": 1, "moves": []}
INLINE = {"colors": ["a", "b"], "cards": {"1": 20}}


@pytest.fixture
def replay(tmp_path, monkeypatch):
    """Runs the command on files with these contents, named 0.json and so on."""
    monkeypatch.chdir(tmp_path)

    def run(*contents, options=("--json",)):
        names = [f"{number}.json" for number in range(len(contents))]
        for name, content in zip(names, contents, strict=True):
            data = content if isinstance(content, bytes) else json.dumps(content).encode()
            (tmp_path / name).write_bytes(data)
        return CliRunner().invoke(savage, ["replay", *names, *options], catch_exceptions=False)

    return run


@pytest.mark.parametrize("engine", ["python", "c"])
def test_one_line_for_each_file_with_the_keys_of_its_state(replay, engine):
    won = POSITION | {"moves": [*POSITION["moves"], "1 draw", "0 play *:color color=azul"]}
    result = replay(POSITION, won, options=("--json", "--engine", engine))
    assert (result.exit_code, result.stderr) == (0, "")
    running, over = map(json.loads, result.stdout.splitlines())
    assert running == {
        "illegal": None,
        "hands": [["*:color"], ["azul:3", "azul:4"]],
        "top": "rojo:1",
        "eliminated": [],
        "winner": None,
        "turn": 1,
        "direction": 1,
        "color": "rojo",
        "pending": 0,
    }
    assert over == {
        "illegal": None,
        "hands": [[], ["verde:9", "azul:3", "azul:4"]],
        "top": "*:color",
        "eliminated": [],
        "winner": 0,
        "points": 16,
    }


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("1 play azul:3", "does not fit"),
        ("1 play rosa:3", "the deck has no colour 'rosa'"),
        ("1 play rojo:+4", "the deck has no card 'rojo:+4'"),
    ],
)
def test_a_file_stops_at_its_illegal_move_and_the_next_is_still_played(replay, move, reason):
    result = replay(POSITION | {"moves": [*POSITION["moves"], move, "1 draw"]}, POSITION)
    stopped, whole = map(json.loads, result.stdout.splitlines())
    assert stopped == whole | {"illegal": 1}
    assert (result.exit_code, result.stderr) == (
        1,
        f"0.json: move 1 '{move}' is illegal: {reason}\n",
    )


def without(data, key):
    return {name: value for name, value in data.items() if name != key}


SIDES = {"deck": "Dos caras", "top": "rojo:5/rosa:1", "pile": [], "moves": []}
MALFORMED = [
    (b"{", "not JSON"),
    (b"\xff\xfe\xfd", "not JSON"),
    (b"[" * 100_000, "not JSON"),
    ([], "a replay: must be an object"),
    (without(POSITION, "deck"), "deck: must be text, but is missing"),
    (without(POSITION, "moves"), "moves: must be a list, but is missing"),
    (without(POSITION, "top"), "top: must be text, but is missing"),
    (without(POSITION, "pile"), "pile: must be a list, but is missing"),
    (without(DEAL, "seed"), "seed: must be a whole number"),
    (without(DEAL, "players"), "players: give players and seed"),
    (DEAL | {"move": []}, "move: not one of the keys of a replay; did you mean 'moves'?"),
    (DEAL | {"deck": "Savaje"}, "deck: "),
    (DEAL | {"players": 11}, "players: must be a whole number from 2 to 10, not 11"),
    (DEAL | {"players": True}, "players: must be a whole number"),
    (DEAL | {"starter": 3}, "starter: must be a whole number from 0 to 2"),
    (DEAL | {"scores": [0, 0]}, "scores: must have 3 items, not 2"),
    (DEAL | {"bots": ["hard", "easy", "wise"]}, "bots: 'wise' is not a level"),
    (DEAL | {"rules": {"combo": "si"}}, "rules: 'combo' is not an option"),
    (DEAL | {"rules": {"combos": 2}}, "rules: combos takes si or no, not 2"),
    (DEAL | {"rules": {"mano": [7]}}, "rules: mano takes 1 to"),
    (DEAL | {"rules": {"limite": 7}}, "rules: limite must be 0, or at least 5 and above mano (7)"),
    (DEAL | {"rules": {"limite": 0, "mano": 112}}, "players: the deck cannot deal 3 hands of 112"),
    (DEAL | {"later_rounds": [{"moves": []}]}, "later_rounds[0].seed: must be"),
    (DEAL | {"later_rounds": [{"seed": 1, "moves": []}]}, "later_rounds[0]: cannot start"),
    (DEAL | {"deck": INLINE | {"colors": ["a", "a"]}}, "deck.colors: 'a' is repeated"),
    (DEAL | {"deck": INLINE | {"cards": {"ruleta": 1}}}, "deck.cards.ruleta: this face cannot"),
    (DEAL | {"deck": INLINE | {"cards": {"1": 501}}}, "deck: has more than"),
    (DEAL | {"deck": INLINE | {"defences": {"1": [2]}}}, "deck.defences.1: is not a duel"),
    (DEAL | {"rules": {"equipos": 1}}, "rules: equipos must be 0, or at least 2"),
    (DEAL | {"rules": {"equipos": 2}}, "players: 3 seats do not make 2 equal teams"),
    (DEAL | {"rules": {"limite": 8, "multa": 7}}, "rules: multa must be below 7"),
    (DEAL | {"deck": "Todo comodín", "rules": {"final": "numero"}}, "rules: final cannot be"),
    (DEAL | {"deck": INLINE | {"cards": {"slato": 1}}}, "deck.cards.slato: 'slato' is not a face"),
    (DEAL | {"deck": INLINE | {"cards": {"giro": 9}}}, "cannot be here: flip needs back"),
    (DEAL | {"deck": INLINE | {"faces": {"x": {}}}}, "deck.faces.x: is not among the cards"),
    (DEAL | {"deck": INLINE | {"back": {"wilds": {"color": 1}}}}, "impossible: uneven sides"),
    (SIDES | {"hands": [["rojo:1"], ["azul:1"]]}, "hands[0]: rojo:1 needs its other side"),
    (SIDES | {"hands": [["rosa:2/rojo:1"], []]}, "is not the same way up as the top card"),
    (SIDES | {"hands": [["rojo:1/azul:1"], []]}, "has two cards of one side"),
    (
        SIDES | {"hands": [["rojo:1/rosa:1"], ["rojo:2/rosa:1"]]},
        "one rosa:1 too many: the deck has 2",
    ),
    (POSITION | {"hands": [["rojo:1"]]}, "hands: must have 2 to 10 items"),
    (POSITION | {"hands": [["rojo:1"], []]}, "hands[1]: must have 1 to"),
    (POSITION | {"hands": [["rojo:1"], ["rojo1"]]}, "hands[1]: 'rojo1' is not a card"),
    (POSITION | {"pile": ["rojo:0", "rojo:0"]}, "pile: one rojo:0 too many: the deck has 1"),
    (POSITION | {"top": "rojo:salto"}, "top: must be a number card"),
    (POSITION | {"players": 3}, "players: does not agree"),
    (POSITION | {"direction": 0}, "direction: must be 1 or -1"),
    (POSITION | {"moves": [7]}, "moves[0]: must be text"),
    (POSITION | {"moves": ["0 draw", "draw"]}, "moves[1] 'draw': a move starts with a seat"),
    (POSITION | {"moves": ["0 dance"]}, "moves[0] '0 dance': 'dance' is not a verb"),
    (POSITION | {"moves": ["0 play rojo:111"]}, "moves[0] '0 play rojo:111': the number in '111'"),
    (POSITION | {"moves": ["0 play rojo:1 target=me"]}, "target takes a seat, not 'me'"),
    (POSITION | {"moves": ["0 play rojo:1 uno uno"]}, "uno is given twice"),
]


@pytest.mark.parametrize(("content", "message"), MALFORMED, ids=[m for _, m in MALFORMED])
def test_a_malformed_file_is_named_with_its_key_or_move(replay, content, message):
    result = replay(content, DEAL)
    assert result.exit_code == 1
    assert result.stderr.startswith("0.json: ") and message in result.stderr
    assert len(result.stdout.splitlines()) == 1


def test_a_missing_file(replay):
    result = replay(options=("nowhere.json",))
    assert result.exit_code == 1 and result.stderr.startswith("nowhere.json: ")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_notepad(replay, encoding):
    assert replay(json.dumps(POSITION, ensure_ascii=False).encode(encoding)).exit_code == 0


def test_the_first_format_opens_whole(replay):
    result = replay(read_json(ROOT / "tests" / "fixtures" / "v1" / "replay.json"))
    found = json.loads(result.stdout)
    # Seat 0 went out for 80 points, and the second round has been dealt.
    assert (found["illegal"], found["turn"], found["match_winner"]) == (None, 2, None)
    assert found["scores"] == [90, 20, 30]
