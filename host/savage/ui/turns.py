"""The course of a match: dealing, waiting for a move, making it and showing it."""

from copy import deepcopy

from savage.assets import L
from savage.engine.bots import choose_move
from savage.engine.cards import NONE, color_of
from savage.engine.legal import check_card, check_verb
from savage.engine.moves import Move, Refusal, Verb, reset_move
from savage.engine.rules import Rules
from savage.formats.ids import Cue
from savage.formats.settings import Lineup, hands_hidden
from savage.ui.canvas import play_cue
from savage.ui.focus import set_focus
from savage.ui.game import is_human, make_move, next_seed, start_game, start_round
from savage.ui.ids import Control, Prompt, Screen
from savage.ui.model import App
from savage.ui.reactions import open_reaction, viewer_on_turn
from savage.ui.saves import load_game, save_game
from savage.ui.screens import go_to, go_to_menu
from savage.ui.stage import clear_stage, pace, rumble_for, show_deal, start_showing

_WINDOWS = (L.WINDOW_SHORT, L.WINDOW_NORMAL, L.WINDOW_LONG)


def drop_prompt(app: App) -> None:
    app.table.prompt = Prompt.NOTHING
    app.table.picked.clear()


def _sit_down(app: App) -> None:
    """Start with the first human who is to play at the bottom of the screen."""
    game = app.game
    table = app.table
    seats = game.lineup.seats
    table.viewer = 0
    for step in range(seats):
        seat = (game.state.turn + seats - 1 - step) % seats
        if is_human(game, seat):
            table.viewer = seat
    table.revealed = not hands_hidden(game.lineup)
    table.cursor = 0
    table.uno_ready = False
    table.hinted = False
    table.refusal_left = 0
    table.early = Control.NOTHING
    table.window = False
    table.hurry = False
    table.skipping = False
    drop_prompt(app)
    app.playing = True
    go_to(app, Screen.TABLE, Control.CARD)


def _deal(app: App) -> None:
    _sit_down(app)
    show_deal(app)
    save_game(app)


def begin_match(app: App, rules: Rules, lineup: Lineup) -> None:
    start_game(app.game, app.library.deck, rules, lineup, app.seed)
    app.seed = next_seed(app.seed ^ 1)
    _deal(app)


def begin_round(app: App) -> None:
    start_round(app.game, app.library.deck, next_seed(app.game.seed))
    _deal(app)


def resume_match(app: App) -> None:
    if not load_game(app):
        go_to_menu(app)
        return
    _sit_down(app)
    clear_stage(app)
    begin_wait(app)


def next_playable(app: App, start: int) -> int:
    """The first place from `start`, round the viewer's hand, with a card that may be played."""
    hand = app.game.state.hands[app.table.viewer]
    for step in range(len(hand)):
        place = (start + step) % len(hand)
        if check_card(app.game.state, app.table.viewer, hand[place]) == Refusal.OK:
            return place
    return NONE


def focus_card(app: App, place: int) -> None:
    app.table.cursor = place
    set_focus(app.focus, Control.CARD, place)


def held_in_sight(app: App, color: int) -> int:
    """How many cards of a colour its chooser holds; 0 if their hand is hidden."""
    table = app.table
    count = 0
    for card in app.game.state.hands[table.viewer]:
        if color_of(card) == color:
            count += 1
    return count if table.revealed and table.move.seat == table.viewer else 0


def ask_color(app: App) -> None:
    """The focus starts on the hint or, without one, on the colour most held."""
    table = app.table
    best = 0
    for color in range(len(app.library.deck.colors)):
        if held_in_sight(app, color) > held_in_sight(app, best):
            best = color
    table.prompt = Prompt.COLOR
    hinted = table.hinted and table.hint.color != NONE
    set_focus(app.focus, Control.COLOR, table.hint.color if hinted else best)


def offer_move(app: App) -> None:
    """Put the focus where A does something legal."""
    reaction = open_reaction(app, NONE) if app.table.window else Control.NOTHING
    mine = viewer_on_turn(app)
    if reaction != Control.NOTHING and not (mine and reaction == Control.CUT_IN):
        set_focus(app.focus, reaction)
    elif mine and next_playable(app, 0) != NONE:
        focus_card(app, next_playable(app, 0))
    elif mine:
        set_focus(app.focus, Control.DRAW)


def begin_wait(app: App) -> None:
    """The last move has been shown: wait for the next, or go to the scoreboard."""
    game = app.game
    table = app.table
    turn = game.state.turn
    if game.state.winner != NONE:
        go_to(app, Screen.ROUND_SCORES, Control.ACCEPT)
        return
    table.waited = 0
    table.polled = False
    table.window = open_reaction(app, NONE) != Control.NOTHING
    if is_human(game, turn) and not hands_hidden(game.lineup):
        table.viewer = turn
    if viewer_on_turn(app) and (game.moves == 0 or game.move.seat != turn):
        play_cue(app.canvas, Cue.YOUR_TURN)
        rumble_for(app, turn)
    offer_move(app)


def refuse(app: App, refusal: Refusal) -> None:
    app.table.refusal = refusal
    app.table.refusal_left = L.REFUSAL_TIME
    play_cue(app.canvas, Cue.REFUSE)


def _show_move(app: App) -> Refusal:
    """Make the game's move, save it and start to show it."""
    table = app.table
    seeking = app.game.move.verb == Verb.COLOR
    refusal = make_move(app.game)
    if refusal != Refusal.OK:
        return refusal
    drop_prompt(app)
    table.hinted = False
    table.window = False
    table.refusal_left = 0
    if app.game.move.verb != Verb.CATCH:
        table.uno_ready = False
    start_showing(app.stage)
    app.stage.seeking = seeking
    save_game(app)
    return Refusal.OK


def submit_move(app: App, move: Move) -> None:
    """A human's move. If it is illegal, the table says why."""
    app.game.move = deepcopy(move)
    refusal = _show_move(app)
    if refusal != Refusal.OK:
        refuse(app, refusal)


def draw_or_pass(app: App) -> Verb:
    """One button does both, since only one of them can ever be legal."""
    return Verb.DRAW if app.game.state.drawn == NONE else Verb.PASS


def submit_verb(app: App, seat: int, verb: Verb) -> None:
    reset_move(app.table.move, seat, verb)
    submit_move(app, app.table.move)


def _computer_moves(app: App, seat: int) -> bool:
    """Whether this seat is a computer with a move to make now, which is then the game's move."""
    game = app.game
    if is_human(game, seat) or game.state.eliminated[seat]:
        return False
    return choose_move(game.minds, game.state, seat, game.lineup.players[seat].level, game.move)


def _computer_reacts(app: App) -> bool:
    """The same for the seats that are not on turn, in order."""
    state = app.game.state
    if state.exposed == NONE and not state.rules.cut_in:
        return False
    for step in range(1, state.seats):
        if _computer_moves(app, (state.turn + step) % state.seats):
            return True
    return False


def _can_only_take_penalty(app: App) -> bool:
    state = app.game.state
    if state.pending == 0 or check_verb(state, state.turn, Verb.CHALLENGE) == Refusal.OK:
        return False
    playable = False
    for card in state.hands[state.turn]:
        playable = playable or check_card(state, state.turn, card) == Refusal.OK
    return not playable


def _call_human(app: App) -> None:
    """Nobody has reacted, and it is a human's turn."""
    table = app.table
    state = app.game.state
    if _can_only_take_penalty(app):
        submit_verb(app, state.turn, Verb.DRAW)
    elif not viewer_on_turn(app):
        table.viewer = state.turn
        table.prompt = Prompt.CURTAIN
        reset_move(table.move, state.turn, Verb.PLAY)
        set_focus(app.focus, Control.ACCEPT)
        play_cue(app.canvas, Cue.YOUR_TURN)
        rumble_for(app, state.turn)
    elif state.roulette:
        reset_move(table.move, state.turn, Verb.COLOR)
        ask_color(app)


def patience(app: App) -> int:
    """How long the computers hold back. The time to react does not follow the speed setting."""
    if app.table.window:
        return _WINDOWS[app.settings.window]
    return L.THINK_TIME * 100 // pace(app)


def wait_for_move(app: App) -> None:
    table = app.table
    turn = app.game.state.turn
    table.waited = min(table.waited + app.controls.elapsed, patience(app))
    if table.waited < patience(app):
        return
    if hands_hidden(app.game.lineup) and turn != table.viewer:
        table.revealed = False
    reacts = not table.polled and _computer_reacts(app)
    table.polled = True
    if reacts or _computer_moves(app, turn):
        _show_move(app)
    else:
        _call_human(app)


def skip_ahead(app: App) -> None:
    """With every human out, play a few of the computers' moves each frame without showing them."""
    game = app.game
    for _ in range(L.SKIPPED_MOVES):
        going = game.state.winner == NONE
        if going and (_computer_reacts(app) or _computer_moves(app, game.state.turn)):
            make_move(game)
    clear_stage(app)
    if game.state.winner != NONE:
        app.table.skipping = False
        save_game(app)
        begin_wait(app)
