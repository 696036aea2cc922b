"""The twelve options that, with a deck, make a variant."""

from dataclasses import dataclass

MIN_SEATS = 2
MAX_SEATS = 10
MIN_LIMIT = 5
MAX_LIMIT = 1000
MAX_HAND = 499  # two such hands and an opening card fit in the largest deck
MAX_POINTS = 1_000_000


@dataclass(slots=True)
class Rules:
    """The defaults are the classic game. Each comment is the option's name in barajas.xml."""

    hand: int = 7  # mano
    draw_until_fit: bool = False  # robo="hasta-jugar"
    free_draw: bool = True  # robo-libre
    limit: int = 0  # limite
    seven_zero: bool = False  # siete-cero
    combos: bool = False  # combos
    chains: bool = False  # cadenas
    boomerang: bool = False  # bumeran
    deflect: bool = False  # desvio
    cut_in: bool = False  # cortar
    challenge: bool = True  # reto
    points: int = 0  # puntos


def sound_rules(rules: Rules) -> bool:
    """Whether the numbers are in range. `limite` is off, or at least 5 and above `mano`."""
    return (
        1 <= rules.hand <= MAX_HAND
        and 0 <= rules.points <= MAX_POINTS
        and (rules.limit == 0 or max(MIN_LIMIT, rules.hand + 1) <= rules.limit <= MAX_LIMIT)
    )
