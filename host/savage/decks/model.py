"""A barajas.xml once it has been read and checked."""

from dataclasses import dataclass, field
from pathlib import Path

from savage.engine.cards import Deck

MAX_DECKS = 49
STYLES = ("clasico", "neon", "papel", "minimo")


@dataclass(slots=True)
class Look:
    """How a deck's cards are drawn. Paths are absolute, and their files exist."""

    style: str = STYLES[0]  # estilo
    pictures: dict[int, Path] = field(default_factory=dict)  # imagenes, by card
    sheet: Path | None = None  # hoja
    back: Path | None = None  # dorso
    font: Path | None = None  # fuente, where the deck has its own


@dataclass(slots=True)
class DeckEntry:
    """One `baraja`, with everything that it inherits."""

    deck: Deck
    look: Look


@dataclass(slots=True)
class Collection:
    """The whole file."""

    path: Path
    source: bytes  # the file as it was saved
    font: Path
    entries: list[DeckEntry]
    warnings: list[str] = field(default_factory=list)
