"""Plays the pack's sounds, or nothing on a machine with no audio device."""

import numpy as np
import pygame

from savage.ui.frame import MAX_VOLUME, Cue, Frame
from savage.ui.pack import Library, Sound, find_sound

RATE = 32000
BUFFER_SAMPLES = 512
VOICES = 16


class Speaker:
    def __init__(self, library: Library) -> None:
        self.sounds: dict[Cue, pygame.mixer.Sound] = {}
        try:
            # With no changes allowed, SDL converts our samples to whatever the device takes.
            pygame.mixer.init(RATE, -16, 1, BUFFER_SAMPLES, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            return
        pygame.mixer.set_num_channels(VOICES)
        for cue in Cue:
            self.sounds[cue] = pygame.mixer.Sound(buffer=_samples(find_sound(library, cue)))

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
