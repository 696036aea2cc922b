"""Help for the current deck's cards, for the rules in force and for the controls."""

from savage.assets import L, T
from savage.base.numbers import cycle
from savage.base.text import digits, join
from savage.engine.cards import NONE, WILD, Face, Kind, face_of, make_card
from savage.engine.rules import Rules
from savage.formats.ids import CARD_HEIGHT, CARD_WIDTH, Font, Sprite
from savage.ports.platform import PadKind
from savage.ui.canvas import column, draw_card, draw_framed_panel, draw_sprite
from savage.ui.ids import MAX_TOPICS, NAMED_BUTTONS, Align, Control, HelpTab, Screen
from savage.ui.model import App, Topic
from savage.ui.motion import Rect, cell, narrowed, strip
from savage.ui.names import face_title
from savage.ui.screens import close_on_back, open_screen
from savage.ui.typeset import draw_paragraph, draw_text, say
from savage.ui.widgets import (
    draw_face,
    draw_key,
    draw_paged_footer,
    nth_key_name,
    page_count,
)

_ON_A_PAGE = 3
_DEFENCES_SHOWN = 12


def _add_topic(app: App, card: int, title: int, text: int, amount: int) -> None:
    if len(app.topics) < MAX_TOPICS:
        app.topics.append(Topic(card, title, text, amount))


def _add_rule(app: App, applies: bool, title: int, text: int, amount: int = 0) -> None:
    if applies:
        _add_topic(app, NONE, title, text, amount)


def _list_cards(app: App, rules: Rules) -> None:
    deck = app.library.deck
    numbers_told = False
    for place, face in enumerate(deck.faces):
        card = make_card(place % len(deck.colors) if face.copies > 0 else WILD, place)
        if face.kind != Kind.NUMBER:
            _add_topic(app, card, NONE, T.HELP_NUMBER + face.kind, face.amount)
        elif rules.seven_zero and face.amount in (0, 7):
            _add_topic(app, card, NONE, T.HELP_SEVEN if face.amount == 7 else T.HELP_ZERO, 0)
        elif not numbers_told:
            _add_topic(app, card, T.NUMBERS, T.HELP_NUMBER, 0)
            numbers_told = True


def _list_rules(app: App, rules: Rules) -> None:
    _add_rule(app, True, T.THE_AIM, T.HELP_AIM, rules.hand)
    drawing = T.HELP_DRAW_UNTIL if rules.draw_until_fit else T.HELP_DRAW_ONE
    _add_rule(app, True, T.RULE_DRAW, drawing)
    _add_rule(app, not rules.free_draw, T.MUST_PLAY, T.HELP_MUST_PLAY)
    _add_rule(app, True, T.UNO, T.HELP_UNO)
    _add_rule(app, rules.limit > 0, T.RULE_LIMIT, T.HELP_LIMIT, rules.limit)
    _add_rule(app, rules.seven_zero, T.RULE_SEVEN_ZERO, T.HELP_SEVEN_ZERO)
    _add_rule(app, rules.combos, T.RULE_COMBOS, T.HELP_COMBOS)
    _add_rule(app, rules.chains, T.RULE_CHAINS, T.HELP_CHAINS)
    _add_rule(app, rules.boomerang, T.RULE_BOOMERANG, T.HELP_BOOMERANG)
    _add_rule(app, rules.deflect, T.RULE_DEFLECT, T.HELP_DEFLECT)
    _add_rule(app, rules.cut_in, T.RULE_CUT_IN, T.HELP_CUT_IN)
    _add_rule(app, rules.challenge, T.RULE_CHALLENGE, T.HELP_CHALLENGE)
    _add_rule(app, True, T.SCORING, T.HELP_SCORING)
    _add_rule(app, rules.points > 0, T.RULE_POINTS, T.HELP_MATCH, rules.points)


def list_topics(app: App) -> None:
    rules = app.game.rules if app.playing else app.rules
    app.topics.clear()
    if app.tab == HelpTab.CARDS:
        _list_cards(app, rules)
    elif app.tab == HelpTab.RULES:
        _list_rules(app, rules)


def open_help(app: App) -> None:
    app.tab = HelpTab.CARDS
    list_topics(app)
    open_screen(app, Screen.HELP, Control.PAGE)


def update_help(app: App) -> None:
    if close_on_back(app):
        return
    if app.focus.chosen == Control.TAB:
        app.tab = HelpTab(app.focus.chosen_item)
        app.page = 0
        list_topics(app)
    elif app.focus.chosen == Control.PAGE:
        app.page = cycle(app.page, app.focus.step, page_count(len(app.topics), _ON_A_PAGE))


def defence_list(face: Face) -> str:
    """The cards that stop a duel, as in "+2 +6 +10"."""
    text = "" if len(face.defences) > 0 else "–"
    for place in range(min(len(face.defences), _DEFENCES_SHOWN)):
        text = join(join(text, " +" if place > 0 else "+"), digits(face.defences[place]))
    return join(text, "…") if len(face.defences) > _DEFENCES_SHOWN else text


def _draw_topic(app: App, box: Rect, topic: Topic) -> None:
    canvas = app.canvas
    draw_framed_panel(canvas, box, L.PANEL, L.BUTTON)
    words = narrowed(box, 14, 10)
    defences = ""
    if topic.card != NONE:
        draw_card(canvas, topic.card, Rect(box.x + 8, box.y + 6, CARD_WIDTH, CARD_HEIGHT))
        words = narrowed(words, CARD_WIDTH + 6, 0)
        defences = defence_list(app.library.deck.faces[face_of(topic.card)])
    title = face_title(app, topic.card) if topic.title == NONE else say(canvas, topic.title)
    draw_text(canvas, strip(words, 4, L.BODY_LINE), title, Font.BODY, L.GOLD, Align.LEFT)
    text = say(canvas, topic.text, digits(topic.amount), defences)
    draw_paragraph(canvas, strip(words, 29, 3 * L.BODY_LINE), text, Font.BODY, L.WHITE, Align.LEFT)


def _draw_controls(app: App, page: Rect) -> None:
    canvas = app.canvas
    draw_framed_panel(canvas, strip(page, 0, _ON_A_PAGE * L.TOPIC_ROW - 6), L.PANEL, L.BUTTON)
    inner = narrowed(page, 20, 20)
    keyboard = app.controls.pads[app.controls.last].kind == PadKind.KEYBOARD
    pointing = say(canvas, T.CONTROL_MOUSE if keyboard else T.CONTROL_POINT)
    draw_paragraph(canvas, strip(inner, 14, 2 * L.BODY_LINE), pointing, Font.BODY, L.GOLD)
    for place in range(NAMED_BUTTONS):
        row = strip(inner, 80 + place * 41, L.BUTTON_HEIGHT)
        draw_key(app, row, nth_key_name(app, place))
        text = say(canvas, T.CONTROL_ESC if keyboard and place == 1 else T.CONTROL_A + place)
        draw_text(canvas, narrowed(row, 66, 0), text, Font.BODY, L.WHITE, Align.LEFT)


def _draw_tab(app: App, box: Rect, tab: int) -> None:
    ink = draw_face(app, box, Control.TAB, tab)
    if tab == app.tab:
        draw_sprite(app.canvas, Sprite.DOWN, Rect(box.x + 12, box.y + 9, 16, 16), ink)
    draw_text(app.canvas, narrowed(box, 30, 30), say(app.canvas, T.TAB_CARDS + tab), Font.BODY, ink)


def draw_help(app: App) -> None:
    canvas = app.canvas
    tabs = column(canvas, L.PAGE_WIDTH, L.TITLE_TOP + 2, L.BUTTON_HEIGHT)
    for tab in range(len(HelpTab)):
        _draw_tab(app, cell(tabs, tab, len(HelpTab), 6), tab)
    page = column(canvas, L.PAGE_WIDTH, L.BODY_TOP + 8, 0)
    pages = page_count(len(app.topics), _ON_A_PAGE)
    app.page = min(app.page, pages - 1)
    first = app.page * _ON_A_PAGE
    for place in range(first, min(first + _ON_A_PAGE, len(app.topics))):
        box = strip(page, (place - first) * L.TOPIC_ROW, L.TOPIC_ROW - 6)
        _draw_topic(app, box, app.topics[place])
    if app.tab == HelpTab.CONTROLS:
        _draw_controls(app, page)
    draw_paged_footer(app, pages)
