"""What the reader says about faces, their steps and whole decks, in Spanish and in English."""

CARD_MESSAGES = {
    # Faces
    "unknown face": ("La cara «{text}» no existe.", 'There is no face "{text}".'),
    "needs effect": (
        "Si es una carta inventada, dale un «efecto».",
        'If it is a card of your own, give it an "efecto".',
    ),
    "bad label": (
        "Una carta inventada no puede llamarse «{text}»: usa hasta {most} letras y cifras, sin "
        "espacios.",
        'A card of your own cannot be called "{text}": use up to {most} letters and digits, with '
        "no spaces.",
    ),
    "bad amount": (
        "En «{text}», el número debe ir de {low} a {high}.",
        'In "{text}", the number must be from {low} to {high}.',
    ),
    "wrong kind": (
        "La cara «{text}» no vale en <{tag}>. ¿Querías decir <{other}>?",
        'The face "{text}" cannot be a <{tag}>. Did you mean <{other}>?',
    ),
    "foreign color": (
        "«colores» nombra «{text}», que no es un color de este lado de la baraja.",
        '"colores" names "{text}", which is not a colour of this side of the deck.',
    ),
    "one line of colors": (
        "Pon todos sus colores en un solo «colores».",
        'Name all its colours in one "colores".',
    ),
    "not challengeable": (
        "«{text}» no puede ser «retable»: solo un comodín cuyo único paso es «castiga» o «busca».",
        '"{text}" cannot be "retable": only a wild whose one step is "castiga" or "busca" can.',
    ),
    # Steps
    "built-in effect": (
        "«{text}» ya tiene su efecto; para darle otro, ponle otro nombre en «cara».",
        '"{text}" has its own effect; to give it another, give it another name in "cara".',
    ),
    "empty effect": (
        "El «efecto» de «{text}» está vacío; si no hace nada, escribe «nada».",
        'The "efecto" of "{text}" is empty; if it does nothing, write "nada".',
    ),
    "two effects": (
        "«{text}» ya tiene otro «efecto» en la línea {first}; cambia uno de los dos nombres.",
        '"{text}" has another "efecto" on line {first}; rename one of the two.',
    ),
    "other side effect": (
        "En «{deck}», el nuevo «efecto» de «{text}» no vale para sus cartas del otro lado.",
        'In "{deck}", the new "efecto" of "{text}" does not suit its cards on the other side.',
    ),
    "unknown step": ("El paso «{text}» no existe.", 'There is no step "{text}".'),
    "repeated step": ("El paso «{step}» está repetido.", 'The step "{step}" is given twice.'),
    "step amount": (
        "«{step}» lleva un número de 1 a {high}, como «{step} 2».",
        '"{step}" takes a number from 1 to {high}, as in "{step} 2".',
    ),
    "needless number": ("«{step}» no lleva número.", '"{step}" takes no number.'),
    "stray number": (
        "En «efecto», «{text}» va tras un paso, como en «castiga {text}».",
        'In "efecto", "{text}" must follow a step, as in "castiga {text}".',
    ),
    "too many steps": (
        "Un «efecto» tiene {most} pasos como mucho.",
        'An "efecto" has at most {most} steps.',
    ),
    "step not alone": (
        "Este paso va solo, sin ningún otro: {steps}.",
        "This step stands alone, with no other: {steps}.",
    ),
    "exclusive steps": (
        "Un «efecto» solo puede tener uno de estos pasos: {steps}.",
        'An "efecto" can have only one of these steps: {steps}.',
    ),
    "again with victim": (
        "«repite» no va con «salta» ni con «castiga»: le tocarían a quien tira.",
        '"repite" cannot go with "salta" or "castiga": they would hit the thrower.',
    ),
    "step only wild": (
        "«{text}» no puede ser una <carta>: «{steps}» solo vale en un <comodin>.",
        '"{text}" cannot be a <carta>: "{steps}" is only for a <comodin>.',
    ),
    "step only colored": (
        "«{text}» no puede ser un <comodin>: «{steps}» solo vale en una <carta>.",
        '"{text}" cannot be a <comodin>: "{steps}" is only for a <carta>.',
    ),
    # Whole decks
    "no cards": ("«{deck}» no tiene ninguna carta.", '"{deck}" has no cards.'),
    "few colors": (
        "Una <carta> necesita al menos {least} colores, y «{deck}» tiene {count}.",
        'A <carta> needs at least {least} colours, and "{deck}" has {count}.',
    ),
    "few back colors": (
        "Una <carta> necesita al menos {least} colores, y el <reverso> de «{deck}» tiene {count}.",
        'A <carta> needs at least {least} colours, and the <reverso> of "{deck}" has {count}.',
    ),
    "too many colors": (
        "«{deck}» tiene {count} colores; el límite es {most}, contando los de un <reverso>.",
        '"{deck}" has {count} colours; the limit is {most}, counting those of a <reverso>.',
    ),
    "too many faces": (
        "«{deck}» tiene {count} caras distintas; el límite es {most}, contando las de un "
        "<reverso>.",
        '"{deck}" has {count} different faces; the limit is {most}, counting those of a <reverso>.',
    ),
    "too many cards": (
        "«{deck}» tiene {count} cartas; el límite es {most}.",
        '"{deck}" has {count} cards; the limit is {most}.',
    ),
    "needs back": (
        "«{text}» da la vuelta a las cartas, pero «{deck}» no tiene <reverso>.",
        '"{text}" turns the cards over, but "{deck}" has no <reverso>.',
    ),
    "needs colors": (
        "Con «{text}» se roba hasta un color, pero en ese lado de «{deck}» solo hay comodines.",
        'With "{text}" one draws until a colour comes, but that side of "{deck}" has only wilds.',
    ),
    "shared color": (
        "«{text}» está en los dos lados de «{deck}»; el <reverso> lleva otros nombres de color.",
        '"{text}" is on both sides of "{deck}"; a <reverso> needs other colour names.',
    ),
    "uneven sides": (
        "«{deck}» tiene {count} cartas y su <reverso> {back}; deben ser las mismas.",
        '"{deck}" has {count} cards and its <reverso> {back}; there must be as many.',
    ),
    "no number": (
        "Con final=«numero» nadie ganaría: «{deck}» no tiene ningún número sin «efecto».",
        'With final="numero" nobody could win: "{deck}" has no number without an "efecto".',
    ),
    "cannot deal": (
        "«{deck}» no se puede repartir: tiene {count} cartas, y {seats} manos de {hand} más la "
        "primera carta son {needed}. Baja «mano» o añade cartas.",
        '"{deck}" cannot be dealt: it has {count} cards, and {seats} hands of {hand} plus the '
        'opening card make {needed}. Lower "mano" or add cards.',
    ),
    "high fine": (
        "En «{deck}», «multa» ({fine}) eliminaría a quien atrapen: debe ser menor que «limite» "
        "({limit}) menos 1.",
        'In "{deck}", "multa" ({fine}) would eliminate whoever is caught: it must be below '
        '"limite" ({limit}) less 1.',
    ),
    "one team": (
        "En «{deck}», «equipos» debe ser de 2 a 5, o 0 para jugar sin equipos.",
        'In "{deck}", "equipos" must be from 2 to 5, or 0 for no teams.',
    ),
}
