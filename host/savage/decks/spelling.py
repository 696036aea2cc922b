"""Words as people type them, and what they may have meant."""

import difflib
import functools
import re
import unicodedata
from collections.abc import Iterable

from savage.engine import notation

#: Words that are no slip of the finger, but whose meaning is plain.
_SYNONYMS = {
    "barajas": "decks",
    "baraja": "deck mazo",
    "carta": "card",
    "comodin": "wild joker",
    "color": "colour cambiodecolor wild",
    "nombre": "name",
    "valor": "value rgb",
    "cara": "face valor numero",
    "copias": "copies count cantidad",
    "defensa": "defence defense",
    "reglas": "rules",
    "estilo": "style",
    "imagenes": "images pictures dibujos fotos",
    "imagen": "image picture dibujo foto",
    "simbolo": "symbol",
    "cuadricula": "grid rejilla",
    "fila": "row",
    "esquina": "corner tab pestana",
    "ajuste": "fit",
    "recortar": "crop cover",
    "encajar": "fit contain",
    "estirar": "stretch fill",
    "hoja": "sheet",
    "dorso": "back reverso",
    "fuente": "font letra",
    "mano": "hand",
    "puntos": "points",
    "cadenas": "chains",
    "si": "yes y s true verdadero on 1",
    "no": "n false falso off 0",
    "una": "one 1",
    "salto": "skip prohibido prohibidotirar bloqueo",
    "salto-todos": "skipall skipeveryone",
    "reversa": "cambiodesentido sentido",
    "ruleta": "roulette",
    "descarte": "discard discardall tiratodo",
    "trueque": "swap intercambio",
    "giro": "flip",
    "reverso": "back dorso otracara",
    "efecto": "effect steps pasos accion",
    "colores": "colors colours palos",
    "ayuda": "help descripcion",
    "grito": "call shout",
    "elige": "choose color",
    "invierte": "reverse reversa",
    "trueca": "swap cambia intercambia",
    "mezcla": "shuffle mix baraja",
    "todos": "all everyone",
    "castiga": "draw roba toma chupa",
    "salta": "skip",
    "repite": "again",
    "gira": "flip voltea",
    "nada": "nothing none ninguno",
}
_LONGEST_GUESS = 80


def tidy(text: str) -> str:
    """The text without stray spaces, its accents composed."""
    return " ".join(unicodedata.normalize("NFC", text).split())


def fold(text: str) -> str:
    """The text without capitals, accents or stray spaces: ` Clásica` gives `clasica`."""
    plain = notation.fold(unicodedata.normalize("NFKC", text))
    return " ".join(re.sub("[\u2010-\u2015\u2212]", "-", plain).split())


@functools.lru_cache(maxsize=4096)
def squash(text: str) -> str:
    """The folded text without what separates its words: `Hasta_Jugar` gives `hastajugar`."""
    return re.sub("[ _-]", "", fold(text))


def find_word(text: str, words: Iterable[str]) -> str | None:
    """The one of `words` that `text` spells."""
    wanted = squash(text)
    return next((word for word in words if squash(word) == wanted), None)


def nearest(text: str, words: Iterable[str]) -> str | None:
    """The one of `words` that `text` most likely stands for, if any is close."""
    wanted = squash(text[:_LONGEST_GUESS])
    by_key = {squash(word): word for word in words}
    if wanted in by_key:
        return by_key[wanted]
    for word in by_key.values():
        if wanted in _SYNONYMS.get(word, "").split():
            return word
    close = difflib.get_close_matches(wanted, by_key, n=1)
    return by_key[close[0]] if close else None
