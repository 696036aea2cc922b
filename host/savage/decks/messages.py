"""What the reader says about a file, in Spanish and in English."""

from savage.decks.card_messages import CARD_MESSAGES
from savage.language import say

MESSAGES = CARD_MESSAGES | {
    # The report
    "did you mean": ("¿Querías decir «{word}»?", 'Did you mean "{word}"?'),
    "choices": ("Puede ser: {words}.", "It can be: {words}."),
    "warning": ("aviso:", "warning:"),
    "one mistake": ("Hay 1 error.", "1 mistake found."),
    "mistakes": ("Hay {count} errores.", "{count} mistakes found."),
    "too many mistakes": (
        "Hay demasiados errores; corrige estos y vuelve a probar.",
        "There are too many mistakes to go on; mend these and try again.",
    ),
    # The file
    "no file": ("Este archivo no existe.", "This file does not exist."),
    "unreadable": ("No se puede leer «{name}»: {cause}.", 'Cannot read "{name}": {cause}.'),
    "file too big": ("El archivo pasa del límite de 1 MB.", "The file is over the 1 MB limit."),
    "empty file": (
        "El archivo está vacío; «savage init» escribe uno nuevo en una carpeta vacía.",
        'The file is empty; "savage init" writes a new one in an empty folder.',
    ),
    "not text": (
        "Esto no es un archivo XML; guárdalo como texto sin formato.",
        "This is not an XML file; save it as plain text.",
    ),
    "doctype": (
        "No se admiten DOCTYPE, entidades ni referencias externas.",
        "A DOCTYPE, entities and external references are not allowed.",
    ),
    "entity": (
        "Las entidades como «&algo;» no se expanden; escribe la letra tal cual.",
        'Entities such as "&something;" are not expanded; write the letter itself.',
    ),
    "open comment": (
        "Falta el «{end}» que cierra este «{start}».",
        'This "{start}" has no "{end}" to close it.',
    ),
    "open tag": (
        "<{tag}> no se cierra: termínalo con «/>» o añade </{tag}>.",
        '<{tag}> is never closed: end it with "/>" or add </{tag}>.',
    ),
    "stray end": (
        "</{tag}> no cierra nada. ¿Sobra la barra de un «/>» anterior?",
        '</{tag}> closes nothing. Does an earlier "/>" have a slash too many?',
    ),
    "wrong end": (
        "</{tag}> no cierra el <{open}> de la línea {opened}; escribe </{open}>.",
        "</{tag}> does not close the <{open}> of line {opened}; write </{open}>.",
    ),
    "quotes": (
        'Cada valor va entre dos comillas, así: nombre="Mi baraja".',
        'Each value goes between two quotes, like this: nombre="My deck".',
    ),
    "unfinished tag": (
        "A esta etiqueta le falta el «>» o el «/>» del final, o le sobra algo.",
        'This tag lacks its closing ">" or "/>", or has something extra in it.',
    ),
    "after the end": (
        "Hay algo después de </barajas>; ponlo antes de esa línea.",
        "There is something after </barajas>; move it above that line.",
    ),
    "syntax": ("El XML está mal escrito ({cause}).", "The XML is not well formed ({cause})."),
    "too many tags": (
        "El archivo pasa del límite de {most} etiquetas.",
        "The file is over the limit of {most} tags.",
    ),
    "too many attributes": (
        "Esta etiqueta tiene demasiados atributos.",
        "This tag has too many attributes.",
    ),
    # Tags and attributes
    "wrong root": (
        "El archivo debe empezar por <barajas>, no por <{tag}>.",
        "The file must start with <barajas>, not <{tag}>.",
    ),
    "unknown tag": ("<{tag}> no existe.", "There is no tag <{tag}>."),
    "misplaced tag": (
        "<{tag}> no puede ir dentro de <{parent}>.",
        "<{tag}> cannot go inside <{parent}>.",
    ),
    "stray text": (
        "Sobra el texto «{text}»; un comentario va entre <!-- y -->.",
        'The text "{text}" does not belong here; a comment goes between <!-- and -->.',
    ),
    "unknown attribute": (
        "<{tag}> no tiene el atributo «{name}».",
        '<{tag}> has no attribute "{name}".',
    ),
    "repeated attribute": (
        "El atributo «{name}» está repetido.",
        'The attribute "{name}" is given twice.',
    ),
    "missing attribute": ("A <{tag}> le falta «{name}».", '<{tag}> needs "{name}".'),
    "unknown word": ("«{text}» no vale para «{name}».", '"{text}" is not a value of "{name}".'),
    "bad number": (
        "«{name}» debe ser un número entero de {low} a {high}, no «{text}».",
        '"{name}" must be a whole number from {low} to {high}, not "{text}".',
    ),
    "long text": (
        "«{text}» es demasiado largo: caben {most} letras sin acento.",
        '"{text}" is too long: there is room for {most} unaccented letters.',
    ),
    "unprintable text": (
        "«{text}» lleva un carácter de control.",
        '"{text}" has a control character in it.',
    ),
    # Colours and cards
    "bad color name": (
        "Un color no puede llamarse «{text}»: usa letras y cifras, y no «comodin».",
        'A colour cannot be called "{text}": use letters and digits, and not "comodin".',
    ),
    "bad color": (
        "«{text}» no es un color; «valor» se escribe como #d72600.",
        '"{text}" is not a colour; "valor" is written like #d72600.',
    ),
    "bad defence": (
        "«defensa» es una lista de cartas de +1 a +99, como «+2 +8», no «{text}».",
        '"defensa" is a list of cards from +1 to +99, such as "+2 +8", not "{text}".',
    ),
    "needless defence": (
        "Solo un desafio+N lleva «defensa».",
        'Only a desafio+N has a "defensa".',
    ),
    "no defence": (
        "Ninguna carta de «{deck}» defiende de {face}; dilas en «defensa».",
        'No card of "{deck}" defends against {face}; name some in "defensa".',
    ),
    "repeated line": (
        "«{text}» está repetido: anula la línea {first}.",
        '"{text}" is repeated: it undoes line {first}.',
    ),
    "nothing to remove": (
        "«{text}» no está en «{deck}», así que no hay nada que quitar.",
        '"{text}" is not in "{deck}", so there is nothing to remove.',
    ),
    # Decks
    "no decks": ("No hay ninguna <baraja>.", "There is no <baraja> in the file."),
    "too many decks": (
        "Caben {most} barajas, y «{deck}» es la número {count}.",
        'The limit is {most} decks, and "{deck}" is number {count}.',
    ),
    "repeated deck": (
        "El nombre «{deck}» está repetido: ya se usa en la línea {first}.",
        'The name "{deck}" is repeated: line {first} already uses it.',
    ),
    "unknown deck": ("No hay ninguna baraja «{deck}».", 'There is no deck called "{deck}".'),
    "base loop": ("«base» forma un bucle: {loop}.", '"base" goes round in a loop: {loop}.'),
    "low limit": (
        "En «{deck}», «limite» ({limit}) debe ser mayor que «mano» ({hand}) y al menos {least}, "
        "o 0 para no eliminar a nadie.",
        'In "{deck}", "limite" ({limit}) must be above "mano" ({hand}) and at least {least}, '
        "or 0 to eliminate nobody.",
    ),
    "endless match": (
        "En «{deck}» ninguna carta vale puntos: una partida a {points} no acabaría nunca.",
        'No card of "{deck}" scores, so a match to {points} points would never end.',
    ),
    "numbered color": (
        "En las repeticiones, «{text}» es el número de un color: ponle otro nombre.",
        'In a replay, "{text}" is the number of a colour: give it another name.',
    ),
    "unshaped name": (
        "«{text}» saldrá mal: el juego escribe letra a letra, de izquierda a derecha, sin unirlas.",
        '"{text}" will look wrong: the game sets letters one by one, left to right and unjoined.',
    ),
    # Pictures and fonts
    "missing file": ("No se encuentra «{name}».", 'Cannot find "{name}".'),
    "not a file": ("«{name}» debe ser un archivo.", '"{name}" must be a file.'),
    "not a folder": (
        "«{name}» debe ser una carpeta; para una sola imagen usa «hoja».",
        '"{name}" must be a folder; for a single picture use "hoja".',
    ),
    "broken picture": (
        "La imagen «{name}» está dañada, o no es PNG, JPEG, GIF, BMP, TIFF, WebP ni SVG.",
        'The picture "{name}" is damaged, or is not a PNG, JPEG, GIF, BMP, TIFF, WebP or SVG.',
    ),
    "huge picture": (
        "La imagen «{name}» pasa del límite de {most} píxeles por lado.",
        'The picture "{name}" is over the limit of {most} pixels a side.',
    ),
    "two pictures": (
        "«{name}» y «{other}» son de la misma carta; quita una.",
        '"{name}" and "{other}" are for the same card; remove one.',
    ),
    "unused picture": (
        "«{name}» no se usa: su nombre no es el de ninguna carta.",
        '"{name}" is not used: its name matches no card.',
    ),
    "unclear picture": (
        "«{name}» no se usa: su nombre vale para varias cartas ({cards}).",
        '"{name}" is not used: its name could be more than one card ({cards}).',
    ),
    "spare picture": (
        "«{name}» no se usa: esa carta ya tiene «{other}».",
        '"{name}" is not used: that card already has "{other}".',
    ),
    "likewise": ("Otros así en esa carpeta: {count}.", "Others like it in that folder: {count}."),
    "huge drawing": (
        "El dibujo «{name}» pasa del límite de 32 MB.",
        'The drawing "{name}" is over the limit of 32 MB.',
    ),
    "linked picture": (
        "«{name}» enlaza imágenes de otros archivos, que no se dibujan: incrústalas.",
        '"{name}" links to pictures in other files, which are not drawn: embed them.',
    ),
    "other shape": (
        "«{name}» se corta en {columns}x{rows} cartas, pero no tiene esa forma ({x} de ancho por "
        "{y} de alto). Si no es nuestra plantilla, descríbela con «cuadricula» y <fila>.",
        '"{name}" is cut into {columns}x{rows} cards, but has not that shape ({x} wide by {y} '
        'tall). If it is not our template, describe it with "cuadricula" and <fila>.',
    ),
    "bad grid": (
        "«cuadricula» son las columnas y las filas, como «14x8», no «{text}».",
        '"cuadricula" is the columns and the rows, such as "14x8", not "{text}".',
    ),
    "small grid": (
        "En una cuadrícula de {text} no caben estas filas, que ocupan {columns}x{rows}.",
        "A grid of {text} has no room for these rows, which take {columns}x{rows}.",
    ),
    "needless grid": (
        "«cuadricula» y <fila> describen una «hoja», y esta baraja no tiene.",
        '"cuadricula" and <fila> describe a "hoja", and this deck has none.',
    ),
    "unknown cell": (
        "«{text}» no es una carta de «{deck}», así que esa casilla no se usa.",
        '"{text}" is not a card of "{deck}", so that cell is not used.',
    ),
    "needless color": (
        "En <carta>, «color» solo dice de qué color es la «imagen». ¿Querías decir «colores»?",
        'On a <carta>, "color" only says which colour the "imagen" is for. Did you mean "colores"?',
    ),
    "broken grid": (
        "«{name}» está dañado, así que la hoja se corta según las cartas de ahora.",
        '"{name}" is damaged, so the sheet is cut by the cards that the deck has now.',
    ),
    "not a picture": (
        "«{name}» no se usa: guárdalo como PNG o JPEG.",
        '"{name}" is not used: save it as a PNG or JPEG.',
    ),
    "no pictures": ("En «{name}» no hay ninguna imagen.", 'There are no pictures in "{name}".'),
    "broken font": (
        "La fuente «{name}» está dañada, o no es TTF ni OTF.",
        'The font "{name}" is damaged, or is not a TTF or OTF.',
    ),
    "huge font": (
        "La fuente «{name}» pasa del límite de {most} MB.",
        'The font "{name}" is over the limit of {most} MB.',
    ),
    "other font": (
        "No está «{name}»; se usa «{other}» en su lugar. Con «fuente» eliges cuál.",
        '"{name}" is not there; "{other}" is used in its place. "fuente" chooses one.',
    ),
}
_LONGEST_QUOTE = 200


def message(key: str, **values: object) -> str:
    """One of MESSAGES in the user's language. What it quotes is kept short and on one line."""
    spanish, english = MESSAGES[key]
    quotes = {name: _quote(str(value)) for name, value in values.items()}
    return say(es=spanish, en=english).format(**quotes)


def _quote(text: str) -> str:
    short = text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"
    return "".join(letter if letter.isprintable() else "?" for letter in short)
