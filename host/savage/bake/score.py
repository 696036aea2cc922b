"""From assets/music.toml, which explains its own notation, to the notes that the band plays."""

import random
import tomllib
from collections.abc import Iterator
from itertools import cycle, islice
from typing import Any, NamedTuple

from savage.bake.instruments import sampled_note
from savage.base.media import MIX_RATE, NOTE, OWN_SPEED, Tune
from savage.formats.ids import Instrument, Music
from savage.resources import ROOT

SCORE_FILE = ROOT / "assets" / "music.toml"

_BAR = 8  # ticks
_LETTERS = "C.D.EF.G.A.B"
_DRUM_TUNINGS = {"x": 0, "lo": -5, "hi": 3}
_CHORD_PLACES = {"r": (0,), "f": (1,), "c": (2, 3, 4)}
_STRUM = 0.035  # ticks from one string to the next
_UNACCENTED = 0.72


class _Word(NamedTuple):
    """Times are in ticks."""

    start: float
    end: float
    text: str


class _Note(NamedTuple):
    start: float
    end: float
    instrument: Instrument
    pitch: int
    level: float


def _pitch(name: str) -> int:
    return _LETTERS.index(name[0]) + name.count("#") + 12 * (int(name[-1]) + 1)


def _words(bars: list[str], start: int = 0) -> list[_Word]:
    words: list[_Word] = []
    for number, texts in enumerate(map(str.split, bars)):
        length = _BAR / len(texts)
        for place, text in enumerate(texts):
            at = start + number * _BAR + place * length
            if text == "-":
                words[-1] = words[-1]._replace(end=at + length)
            else:
                words.append(_Word(at, at + length, text))
    return [word for word in words if word.text != "."]


def _melody(score: dict[str, Any], line: str, lead: str, start: int) -> Iterator[_Note]:
    for word in _words(line.split("|"), start):
        level = score["leads"][lead] * (1 if word.end - word.start > 1 else 0.85)
        yield _Note(word.start, word.end, Instrument[lead.upper()], _pitch(word.text), level)


def _part(
    score: dict[str, Any], chords: list[_Word], name: str, level: int, line: str
) -> Iterator[_Note]:
    """A note stops when its chord does."""
    instrument = Instrument[name.upper()]
    chord_at = [chord for chord in chords for _ in range(int(chord.end - chord.start))]
    for start, end, text in _words(list(islice(cycle(line.split("|")), len(chord_at) // _BAR))):
        chord = chord_at[int(start)]
        tones = score["chords"][chord.text].split()
        if text.lower() in _DRUM_TUNINGS:
            pitches = [sampled_note(instrument) + _DRUM_TUNINGS[text.lower()]]
        elif text.isdigit():
            pitches = [_pitch(tones[1 + int(text)]) + 12]
        else:
            pitches = [_pitch(tones[place]) for place in _CHORD_PLACES[text.lower()]]
        loudness = level * (1 if text.isupper() else _UNACCENTED)
        for string, pitch in enumerate(pitches):
            yield _Note(start + string * _STRUM, min(end, chord.end), instrument, pitch, loudness)


def _packed(notes: list[_Note]) -> bytes:
    """Each comes a little late and a little soft, by chance, as a player's would."""
    chance, rows = random.Random(0), []
    for note in notes:
        tick, delay = divmod(round(note.start * 256 + chance.random() * 6), 256)
        speed = round(OWN_SPEED * 2 ** ((note.pitch - sampled_note(note.instrument)) / 12))
        gain = round(note.level * (1 - 0.14 * chance.random()))
        rows.append((tick, delay, note.instrument, speed, gain, int((note.end - note.start) * 16)))
    return b"".join(NOTE.pack(*row) for row in sorted(rows))


def arrange(text: str, music: Music) -> Tune:
    """`text` is the score's."""
    score = tomllib.loads(text)
    tune = score["tunes"][music.name.lower()]
    piece = score["pieces"][tune["piece"]]
    bars: list[str] = []
    notes: list[_Note] = []
    for section, _, lead in (entry.partition(" ") for entry in piece["form"]):
        if lead and tune["melody"]:
            notes += _melody(score, piece[section]["melody"], lead, len(bars) * _BAR)
        bars += piece[section]["chords"].split("|")
    for part in tune["parts"]:
        notes += _part(score, _words(bars), *part)
    number = list(score["pieces"]).index(tune["piece"])
    tick_samples = round(MIX_RATE * 30 / tune["tempo"])
    return Tune(number, tick_samples, len(bars) * _BAR, memoryview(_packed(notes)))
