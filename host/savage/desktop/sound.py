"""Plays the pack's sounds, or nothing on a machine with no audio device."""

import numpy as np
import pygame

from savage.base.media import MAX_VOLUME, Sound
from savage.ports.frame import Frame
from savage.ports.media import Media

RATE = 32000
BUFFER_SAMPLES = 512
VOICES = 16


class Speaker:
    def __init__(self, media: Media) -> None:
        self.sounds: list[pygame.mixer.Sound] = []
        try:
            # With no changes allowed, SDL converts our samples to whatever the device takes.
            pygame.mixer.init(RATE, -16, 1, BUFFER_SAMPLES, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            return
        pygame.mixer.set_num_channels(VOICES)
        self.sounds = [pygame.mixer.Sound(buffer=_samples(sound)) for sound in media.sounds]

    def play(self, frame: Frame) -> None:
        if not self.sounds or frame.volume <= 0:
            return
        for cue in frame.cues:
            self.sounds[cue].set_volume(frame.volume / MAX_VOLUME)
            pygame.mixer.find_channel(force=True).play(self.sounds[cue])


def _samples(sound: Sound) -> bytes:
    """At the mixer's rate and in this machine's byte order."""
    samples = np.frombuffer(sound.data, ">i2")
    times = np.arange(len(samples) * RATE // sound.rate) * (sound.rate / RATE)
    return bytes(np.interp(times, np.arange(len(samples)), samples).astype(np.int16).tobytes())
