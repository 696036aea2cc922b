"""The screens' ids and limits. C gets them through the generated header."""

from enum import IntEnum

from savage.ports.platform import Button

MAX_TARGETS = 96
MAX_SCREENS = 8
MAX_FLIGHTS = 24
MAX_NOTICES = 4
MAX_TOPICS = 64
NAMED_BUTTONS = 6  # A, B, 1, 2, minus and plus: the bits of Button from A upwards
ARROWS = Button.UP | Button.DOWN | Button.LEFT | Button.RIGHT
FULL = 256  # the end of an animation, and full size


class Screen(IntEnum):
    MENU = 0
    DECKS = 1
    GALLERY = 2
    SETUP = 3
    PLAYERS = 4
    NAMING = 5
    HOUSE_RULES = 6
    OPTIONS = 7
    HELP = 8
    TABLE = 9
    PAUSE = 10
    ROUND_SCORES = 11
    MATCH_SCORES = 12
    QUESTION = 13
    NOTICE = 14


class Prompt(IntEnum):
    """What the table is asking a human. The computers wait meanwhile."""

    NOTHING = 0
    CURTAIN = 1
    COMBO = 2
    COLOR = 3
    TARGET = 4


class Control(IntEnum):
    """Something on a screen that can be chosen. Repeated ones are told apart by an index."""

    NOTHING = 0
    BACK = 1
    ACCEPT = 2
    PAGE = 3
    RESUME = 4
    NEW_GAME = 5
    DECK = 6
    DECKS = 7
    GALLERY = 8
    HELP = 9
    OPTIONS = 10
    LEAVE = 11
    LENGTH = 12
    SEATS = 13
    PLAYERS = 14
    HOUSE_RULES = 15
    NAME = 16
    KIND = 17
    OWN_PADS = 18
    OPEN_HANDS = 19
    LETTER = 20
    SHIFT = 21
    SPACE = 22
    ERASE = 23
    RULE = 24
    RESET = 25
    LANGUAGE = 26
    SPEED = 27
    WINDOW = 28
    VOLUME = 29
    FULL_SCREEN = 30
    WII_PICTURE = 31
    DISCARD_KEPT = 32
    TAB = 33
    CARD = 34
    DRAW = 35
    CHALLENGE = 36
    UNO = 37
    CATCH = 38
    CUT_IN = 39
    HINT = 40
    PAUSE = 41
    ALL_CARDS = 42
    COLOR = 43
    SEAT = 44
    HURRY = 45
    SKIP = 46
    REPLAY = 47
    MENU = 48
    STANDINGS = 49


class Align(IntEnum):
    LEFT = 0
    CENTER = 1
    RIGHT = 2


class HelpTab(IntEnum):
    CARDS = 0
    RULES = 1
    CONTROLS = 2


class Landing(IntEnum):
    """What a flying card joins."""

    NOTHING = 0
    HAND = 1
    DISCARDS = 2
