"""A barajas.xml once it has been read and checked."""

from dataclasses import dataclass, field
from pathlib import Path

from savage.engine.cards import NONE, Deck
from savage.resources import ROOT

DECK_FILE = "barajas.xml"
DEFAULT_FONT = "fonts/ComicNeue-Bold.ttf"
#: A copy of it, because the one in fonts/ is the user's to replace.
FALLBACK_FONT = ROOT / "assets" / "fallback" / "ComicNeue-Bold.ttf"
BACK = NONE  # stands for the back where a card is expected
OUTSIDE_FOLDER = "externos"  # beside a copy of a deck file, has what it names elsewhere
MAX_DECKS = 49
MAX_FILE_BYTES = 1 << 20
MAX_FONT_BYTES = 64 << 20
MAX_PICTURE_SIDE = 8192
MAX_SVG_BYTES = 32 << 20
STYLES = ("clasico", "neon", "papel", "minimo")
#: These colours have the same symbol in every deck: the one numbered by their place here.
USUAL_COLORS = ("rojo", "amarillo", "verde", "azul", "naranja", "turquesa", "morado", "rosa")
#: In the order of the pack's.
SYMBOLS = (
    *("corazon", "estrella", "triangulo", "circulo", "rombo", "olas"),
    *("luna", "cuadrado", "rayo", "reloj", "aspa", "arco"),
)
SUITS = ("oros", "copas", "espadas", "bastos")  # symbols too, which a deck brings with it
FITS = ("recortar", "encajar", "estirar")
FONT_SIZES = range(70, 131)
FONT_WEIGHTS = range(100, 901)


@dataclass(frozen=True, slots=True)
class Finish:
    """What is done to a deck's pictures."""

    corner: str = "si"  # esquina
    fit: str = FITS[0]  # ajuste
    crisp: str | None = None  # pixelado; None leaves it to each picture


@dataclass(frozen=True, slots=True)
class FontStyle:
    size: int = 100  # per cent
    weight: int | None = None  # 400 is regular and 700 bold; None is whatever reads well


@dataclass(frozen=True, slots=True)
class Grid:
    """How a sheet is divided."""

    columns: int
    rows: int
    cells: dict[str, tuple[int, int]]  # the column and row of each card, as in `rojo:7`
    template: bool = True  # it was drawn over what `savage sheet` writes


@dataclass(slots=True)
class Look:
    """How a deck's cards are drawn. Paths are absolute, and their files exist."""

    style: str = STYLES[0]  # estilo
    pictures: dict[int, Path] = field(default_factory=dict)  # imagenes and imagen, by card
    sheet: Path | None = None  # hoja
    sheet_deck: Deck | None = None  # the deck that named the sheet
    grid: Grid | None = None  # the sheet's, if it is known; otherwise that of sheet_deck
    back: Path | None = None  # dorso
    font: Path | None = None  # fuente, where the deck has its own
    font_style: FontStyle = FontStyle()  # of its own font, or else of the game's
    finish: Finish = Finish()
    symbols: dict[int, Path] = field(default_factory=dict)  # supplied, by the colour's place
    suits: dict[int, str] = field(default_factory=dict)  # by the colour's place

    def files(self) -> set[Path]:
        named = filter(None, (self.sheet, self.back, self.font))
        return {*self.pictures.values(), *self.symbols.values(), *named}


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
    watched: list[Path] = field(default_factory=list)  # every file and folder that it depends on
    #: Each file and folder that it names, and where those belong beside a copy of the deck file.
    places: dict[Path, set[str]] = field(default_factory=dict)
    font_style: FontStyle = FontStyle()

    def files(self) -> set[Path]:
        """Its pictures and fonts."""
        return {self.font}.union(*(entry.look.files() for entry in self.entries))
