"""What players, cards and colours are called in the player's language."""

from savage.assets import T
from savage.base.language import Language
from savage.base.text import digits, phrase
from savage.engine.cards import WILD, Kind, color_of, face_of
from savage.formats.settings import Lineup, Source, humans_before
from savage.ui.model import App
from savage.ui.typeset import say


def player_name(app: App, lineup: Lineup, seat: int) -> str:
    player = lineup.players[seat]
    if player.name != "":
        return player.name
    if player.source == Source.CONTROLLER:
        return say(app.canvas, T.USUAL_HUMAN, digits(humans_before(lineup, seat) + 1))
    return say(app.canvas, T.USUAL_ROBOT_0 + seat)


def seat_name(app: App, seat: int) -> str:
    """Whoever sits there in the match being played."""
    return player_name(app, app.game.lineup, seat)


def color_title(app: App, color: int) -> str:
    """The usual Spanish names of colours are translated; any other is shown as it is."""
    name = app.library.deck.colors[color].name
    for text in range(T.COLOR_RED, T.COLOR_BLACK + 1):
        if phrase(Language.SPANISH, text, "", "", "") == name:
            return say(app.canvas, text)
    return name


def face_title(app: App, card: int) -> str:
    face = app.library.deck.faces[face_of(card)]
    return say(app.canvas, T.FACE_NUMBER + face.kind, digits(face.amount))


def card_title(app: App, card: int) -> str:
    if color_of(card) != WILD:
        color = color_title(app, color_of(card))
        return say(app.canvas, T.CARD_IN_COLOR, face_title(app, card), color)
    if app.library.deck.faces[face_of(card)].kind == Kind.DRAW:
        return say(app.canvas, T.CARD_WILD, face_title(app, card))
    return face_title(app, card)


def card_count(app: App, count: int) -> str:
    return say(app.canvas, T.ONE_CARD if count == 1 else T.CARDS, digits(count))


def point_count(app: App, count: int) -> str:
    return say(app.canvas, T.ONE_POINT if count == 1 else T.POINTS, digits(count))


def yes_or_no(app: App, yes: bool) -> str:
    return say(app.canvas, T.YES if yes else T.NO)
