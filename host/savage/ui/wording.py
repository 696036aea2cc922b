"""What players, cards and colours are called in the player's language."""

from savage.assets import TEXTS, L, T, texts_named
from savage.base.language import Language
from savage.engine.cards import WILD, Kind, color_of, face_of
from savage.engine.rules import MAX_SEATS
from savage.formats.settings import Lineup, humans_before, is_human
from savage.ui.kit.canvas import Canvas
from savage.ui.kit.typeset import say

ROBOT_NAMES = texts_named("USUAL_ROBOT", range(MAX_SEATS))
FACE_NAMES = texts_named("FACE", Kind)
COLOR_NAMES = tuple(text for name, text in vars(T).items() if name.startswith("COLOR_"))


def player_name(canvas: Canvas, lineup: Lineup, seat: int) -> str:
    if lineup.players[seat].name:
        return lineup.players[seat].name
    if is_human(lineup, seat):
        return say(canvas, T.USUAL_HUMAN, humans_before(lineup, seat) + 1)
    return say(canvas, ROBOT_NAMES[seat])


def color_title(canvas: Canvas, color: int) -> str:
    """The usual Spanish names of colours are translated; any other is shown as it is."""
    name = canvas.library.deck.colors[color].name
    for text in COLOR_NAMES:
        if TEXTS[text][Language.SPANISH] == name:
            return say(canvas, text)
    return name


def face_title(canvas: Canvas, card: int) -> str:
    face = canvas.library.deck.faces[face_of(card)]
    return say(canvas, FACE_NAMES[face.kind], face.amount)


def card_title(canvas: Canvas, card: int) -> str:
    face = face_title(canvas, card)
    if color_of(card) != WILD:
        return say(canvas, T.CARD_IN_COLOR, face, color_title(canvas, color_of(card)))
    plain_draw = canvas.library.deck.faces[face_of(card)].kind == Kind.DRAW
    return say(canvas, T.CARD_WILD, face) if plain_draw else face


def defence_list(canvas: Canvas, card: int) -> str:
    """The cards that stop a duel, as in "+2 +6 +10"."""
    defences = canvas.library.deck.faces[face_of(card)].defences
    text = " ".join(f"+{amount}" for amount in defences[: L.DEFENCES_SHOWN]) or "–"
    return text + "…" if len(defences) > L.DEFENCES_SHOWN else text


def card_count(canvas: Canvas, count: int) -> str:
    return say(canvas, T.ONE_CARD if count == 1 else T.CARDS, count)


def point_count(canvas: Canvas, count: int) -> str:
    return say(canvas, T.ONE_POINT if count == 1 else T.POINTS, count)
