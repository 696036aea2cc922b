"""Plays a tune's notes on the pack's instruments. The Wii's band gives the very same samples."""

from bisect import bisect_left
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from savage.base.media import (
    BAND_VOICES,
    BEAT_TICKS,
    MIX_RATE,
    NOTE,
    NOTE_BYTES,
    OWN_SPEED,
    PHRASE_TICKS,
    RELEASE_SAMPLES,
    Sound,
    Tune,
)
from savage.base.numbers import NONE
from savage.ports.media import Media

Mix = NDArray[np.int32]  # samples at MIX_RATE, times 256


@dataclass(slots=True)
class Voice:
    samples: NDArray[np.int16]
    step: int  # through them, in OWN_SPEED to a sample
    gain: int  # in 256ths
    wait: int  # these two are in samples of the mix
    left: int
    position: int = 0


@dataclass(slots=True)
class Band:
    media: Media
    tune: Tune | None = None
    tick: int = 0  # the next to be played
    until_tick: int = 0
    voices: list[Voice] = field(default_factory=list)


def start_voice(sound: Sound, speed: int, gain: int, wait: int, length: int) -> Voice:
    """It fades out after `length`, or before its samples end."""
    samples = np.frombuffer(sound.data, ">i2")
    step = max(sound.rate * speed // MIX_RATE, 1)
    left = min(length + RELEASE_SAMPLES, (len(samples) - 1) * OWN_SPEED // step)
    return Voice(samples, step, gain, wait, left)


def add_voice(mix: Mix, voice: Voice) -> None:
    start = min(voice.wait, len(mix))
    count = min(voice.left, len(mix) - start)
    along = np.arange(count, dtype=np.int32)
    positions = voice.position + along * voice.step
    places = positions // OWN_SPEED
    first, second = (voice.samples.take(places + n).astype(np.int32) for n in (0, 1))
    level = first + (second - first) * (positions & OWN_SPEED - 1) // OWN_SPEED
    gain = voice.gain * np.minimum(voice.left - along, RELEASE_SAMPLES) // RELEASE_SAMPLES
    mix[start : start + count] += level * gain
    voice.wait -= start
    voice.left -= count
    voice.position += count * voice.step


def _start_notes(band: Band, tune: Tune) -> None:
    """A note that finds every voice busy is left out."""
    offsets = range(0, len(tune.notes), NOTE_BYTES)
    first = bisect_left(offsets, band.tick, key=lambda at: NOTE.unpack_from(tune.notes, at)[0])
    for at in offsets[first:]:
        tick, delay, instrument, speed, gain, length = NOTE.unpack_from(tune.notes, at)
        if tick != band.tick or len(band.voices) == BAND_VOICES:
            return
        wait, length = delay * tune.tick_samples // 256, length * tune.tick_samples // 16
        band.voices.append(
            start_voice(band.media.instruments[instrument], speed, gain, wait, length)
        )


def _play_tick(band: Band, music: int) -> None:
    """The tune changes on a beat. After a silence, the phrase starts again."""
    if music == NONE:
        band.tick -= band.tick % PHRASE_TICKS
        band.until_tick = RELEASE_SAMPLES
        return
    if band.tune is None or band.tick % BEAT_TICKS == 0:
        tune = band.media.tunes[music]
        if band.tune is None or band.tune.piece != tune.piece:
            band.tick = 0
        band.tune = tune
    _start_notes(band, band.tune)
    band.tick = (band.tick + 1) % band.tune.ticks
    band.until_tick = band.tune.tick_samples


def play_band(band: Band, music: int, count: int) -> Mix:
    """The next samples of a `Music`, or of NONE."""
    mix, done = np.zeros(count, np.int32), 0
    while done < count:
        if band.until_tick == 0:
            _play_tick(band, music)
        part = mix[done : done + band.until_tick]
        for voice in band.voices:
            add_voice(part, voice)
        band.voices = [voice for voice in band.voices if voice.left]
        band.until_tick -= len(part)
        done += len(part)
    return mix
