"""The sound of each cue, synthesised. Pitches are MIDI notes and times are seconds."""

from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray

from savage.formats.ids import Cue

Wave = NDArray[np.float64]

_RATE = 32000
_TURN = 2 * np.pi


def _times(length: float) -> Wave:
    return np.arange(round(length * _RATE)) / _RATE


def _shape(wave: Wave, attack: float, decay: float) -> Wave:
    """Rises over `attack`, dies away `decay` times over, and ends in silence."""
    along = np.linspace(0, 1, len(wave))
    rise = np.minimum(np.arange(len(wave)) / (attack * _RATE), 1)
    shaped: Wave = wave * rise * np.exp(-decay * along) * np.minimum((1 - along) * 6, 1)
    return shaped


def _phase(note: float, length: float, slide: float = 0) -> Wave:
    notes = note + slide * _times(length) / length
    return np.cumsum(440 * 2 ** ((notes - 69) / 12)) * _TURN / _RATE


def _mallet(note: float, length: float = 0.22, slide: float = 0) -> Wave:
    phase = _phase(note, length, slide)
    return _shape(np.sin(phase) + 0.35 * np.sin(4 * phase) * np.exp(-60 * _times(length)), 0.002, 5)


def _bell(note: float, length: float = 0.4, ratio: float = 2) -> Wave:
    phase = _phase(note, length)
    return _shape(
        np.sin(phase + 1.3 * np.exp(-9 * _times(length)) * np.sin(ratio * phase)), 0.002, 4.5
    )


def _brass(note: float, length: float, slide: float = 0) -> Wave:
    """Two voices a little apart, which brighten as they swell."""
    times = _times(length)
    tone = 0.45 + 0.35 * np.minimum(times / 0.05, 1) * np.exp(-1.2 * times)
    vibrato = 0.5 * np.minimum(times, 0.5) * np.sin(_TURN * 6 * times)
    phases = [_phase(note + apart, length, slide) + vibrato for apart in (-0.05, 0.05)]
    voices = [tone**n / n**0.5 * np.sin(n * phase) for phase in phases for n in range(1, 10)]
    return _shape(np.sum(voices, axis=0) * 0.4, 0.015, 1)


def _drum(note: float, length: float) -> Wave:
    return _shape(np.tanh(2.5 * _shape(np.sin(_phase(note, length, -16)), 0.001, 4)), 0.001, 1)


def _air(hertz: float, length: float, attack: float = 0.001, decay: float = 5) -> Wave:
    """Noise in a broad band."""
    count = len(_times(length))
    spectrum = np.fft.rfft(np.random.RandomState(round(hertz)).uniform(-1, 1, count))
    octaves = np.log2((np.fft.rfftfreq(count, 1 / _RATE) + 1) / hertz)
    noise = np.fft.irfft(spectrum * np.exp(-(octaves**2)), count)
    return _shape(noise / np.abs(noise).max(), attack, decay)


def _mix(*voices: tuple[float, Wave]) -> Wave:
    """Each voice comes with the time at which it starts."""
    starts = [round(start * _RATE) for start, _ in voices]
    total = np.zeros(max(at + len(wave) for at, (_, wave) in zip(starts, voices, strict=True)))
    for at, (_, wave) in zip(starts, voices, strict=True):
        total[at : at + len(wave)] += wave
    return total


def _run(step: float, waves: Iterable[Wave]) -> Wave:
    return _mix(*((step * n, wave) for n, wave in enumerate(waves)))


def _chord(length: float, *notes: float) -> Wave:
    return _run(0, (_brass(note, length) / np.sqrt(len(notes)) for note in notes))


def _hall(wave: Wave) -> Wave:
    return _mix((0, wave), (0.043, wave * 0.22), (0.079, wave * 0.14), (0.127, wave * 0.08))


def _slap() -> Wave:
    return _mix((0, _air(2200, 0.07)), (0, _drum(55, 0.08) * 0.45))


def _duel() -> Wave:
    steel = _mix((0, _bell(93, 0.5, 1.41) * 0.3), (0, _air(4500, 0.2) * 0.5))
    strikes = [(at, _mix((0, _chord(0.16, 45, 52, 57)), (0, _drum(47, 0.2)))) for at in (0, 0.2)]
    return _hall(
        _mix(*strikes, (0.42, _chord(0.8, 46, 53, 58, 64)), (0.42, _drum(44, 0.6)), (0.42, steel))
    )


def _roulette() -> Wave:
    ticks = [(0.028 * n + 0.0026 * n * n, _mallet(79 + 3 * (n % 2), 0.05)) for n in range(14)]
    return _mix(*ticks, (0, _air(900, 0.7, 0.1, 2) * 0.25), (0.9, _bell(84, 0.3)))


def _win() -> Wave:
    call = _run(0.11, (_brass(note, 0.13) for note in (60, 64, 67, 72)))
    sparkle = _run(0.07, (_bell(note, 0.35) * 0.25 for note in (84, 88, 91, 96)))
    close = ((0.5, _chord(0.14, 62, 67, 71)), (0.66, _chord(0.75, 60, 67, 72, 76)))
    return _hall(_mix((0, call), *close, (0.66, _drum(48, 0.3) * 0.6), (0.72, sparkle)))


# How loud each cue is at its peak, and how it is made.
_SCORES: dict[Cue, tuple[float, Callable[[], Wave]]] = {
    Cue.FOCUS: (0.2, lambda: _mallet(84, 0.05)),
    Cue.CONFIRM: (0.4, lambda: _run(0.055, (_mallet(note, 0.16) for note in (79, 86)))),
    Cue.BACK: (0.35, lambda: _run(0.055, (_mallet(note, 0.14) for note in (76, 69)))),
    Cue.REFUSE: (0.38, lambda: _run(0.1, (_brass(note, 0.09) for note in (50, 47)))),
    Cue.SHUFFLE: (
        0.4,
        lambda: _run(0.03, (_air(1700 + 70 * n, 0.04) * (8 + n) for n in range(15))),
    ),
    Cue.DRAW: (0.3, lambda: _air(3000, 0.11, 0.05, 3)),
    Cue.PLAY: (0.55, _slap),
    Cue.SKIP: (0.5, lambda: _mix((0, _mallet(81, 0.12, -7)), (0.1, _mallet(69, 0.2, -7)))),
    Cue.REVERSE: (0.45, lambda: _mix((0, _mallet(79, 0.2, -16)), (0.13, _mallet(67, 0.24, 22)))),
    Cue.PENALTY: (
        0.65,
        lambda: _mix((0, _drum(52, 0.2)), (0, _chord(0.1, 55, 62)), (0.11, _chord(0.24, 58, 65))),
    ),
    Cue.COLOR: (0.42, lambda: _run(0.05, (_bell(note, 0.28) for note in (76, 81, 85, 88)))),
    Cue.SWAP: (
        0.42,
        lambda: _mix(
            (0, _air(1400, 0.3, 0.2, 2)),
            (0.02, _mallet(67, 0.3, 14) * 0.4),
            (0.12, _mallet(83, 0.3, -14) * 0.4),
        ),
    ),
    Cue.CUT_IN: (
        0.6,
        lambda: _mix((0, _air(4200, 0.08, 0.06, 1)), (0.07, _slap()), (0.07, _bell(88, 0.2) * 0.6)),
    ),
    Cue.UNO: (
        0.7,
        lambda: _hall(_mix((0, _chord(0.13, 67, 71, 74)), (0.14, _chord(0.32, 72, 76, 79)))),
    ),
    Cue.CAUGHT: (0.55, lambda: _run(0.085, (_brass(note, 0.1, -1) for note in (78, 72, 78, 72)))),
    Cue.DUEL: (0.85, _duel),
    Cue.DEFENDED: (
        0.7,
        lambda: _hall(
            _mix((0, _bell(86, 0.5, 1.41)), (0, _slap()), (0.12, _chord(0.4, 62, 69, 74)))
        ),
    ),
    Cue.ROULETTE: (0.5, _roulette),
    Cue.ELIMINATED: (
        0.85,
        lambda: _hall(
            _mix(
                (0, _drum(48, 0.7)),
                (0, _air(700, 0.8)),
                (0.05, _brass(57, 0.85, -14)),
                (0, _bell(50, 1, 1.41) * 0.6),
            )
        ),
    ),
    Cue.YOUR_TURN: (0.38, lambda: _run(0.09, (_bell(note, 0.3) for note in (79, 84)))),
    Cue.WIN: (0.8, _win),
    Cue.LOSE: (
        0.55,
        lambda: _mix(
            (0, _run(0.2, (_brass(note, 0.2) for note in (62, 61, 60)))),
            (0.6, _brass(59, 0.55, -1)),
        ),
    ),
}


def synthesise(cue: Cue) -> tuple[int, bytes]:
    """The rate, and 16-bit big-endian samples. Long sounds are dark enough for half the rate."""
    peak, score = _SCORES[cue]
    wave, rate = score(), _RATE
    if len(wave) > 0.35 * _RATE:
        half = len(wave) // 2
        wave, rate = np.fft.irfft(np.fft.rfft(wave)[: half // 2 + 1], half), _RATE // 2
    return rate, (wave * (32767 * peak / np.abs(wave).max())).round().astype(">i2").tobytes()
