"""What effects and instruments are both made from. Pitches are MIDI notes and times are seconds."""

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]

RATE = 32000
TURN = 2 * np.pi


def times(length: float) -> Wave:
    return np.arange(round(length * RATE)) / RATE


def hertz(note: float) -> float:
    return float(440 * 2 ** ((note - 69) / 12))


def shape(wave: Wave, attack: float, decay: float) -> Wave:
    """Rises over `attack`, dies away `decay` times over, and ends in silence."""
    along = np.linspace(0, 1, len(wave))
    rise = np.minimum(np.arange(len(wave)) / (attack * RATE), 1)
    shaped: Wave = wave * rise * np.exp(-decay * along) * np.minimum((1 - along) * 6, 1)
    return shaped


def phase(note: float, length: float, slide: float = 0) -> Wave:
    return np.cumsum(hertz(note) * 2 ** (slide * times(length) / length / 12)) * TURN / RATE


def air(middle: float, length: float, attack: float = 0.001, decay: float = 5) -> Wave:
    """Noise in a broad band, whose middle is in hertz."""
    count = len(times(length))
    spectrum = np.fft.rfft(np.random.RandomState(round(middle)).uniform(-1, 1, count))
    octaves = np.log2((np.fft.rfftfreq(count, 1 / RATE) + 1) / middle)
    noise = np.fft.irfft(spectrum * np.exp(-(octaves**2)), count)
    return shape(noise / np.abs(noise).max(), attack, decay)


def mix(*voices: tuple[float, Wave]) -> Wave:
    """Each voice comes with the time at which it starts."""
    starts = [round(start * RATE) for start, _ in voices]
    total = np.zeros(max(at + len(wave) for at, (_, wave) in zip(starts, voices, strict=True)))
    for at, (_, wave) in zip(starts, voices, strict=True):
        total[at : at + len(wave)] += wave
    return total


def samples(wave: Wave, rate: int, peak: float) -> bytes:
    """16-bit and big-endian, at RATE or a lower one."""
    count = len(wave) * rate // RATE
    wave = np.fft.irfft(np.fft.rfft(wave)[: count // 2 + 1], count)
    return bytes((wave * (32767 * peak / np.abs(wave).max())).round().astype(">i2").tobytes())
