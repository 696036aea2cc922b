"""The twelve options that, with a deck, make a variant."""

from dataclasses import dataclass

MIN_SEATS = 2
MAX_SEATS = 10
MIN_LIMIT = 5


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
