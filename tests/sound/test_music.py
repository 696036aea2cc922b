"""The music by measurement: tuning, harmony, loudness and seams, as the Wii's mixer plays it."""

import functools
import subprocess

import numpy as np
import pytest

from savage.bake.instruments import sampled_note
from savage.bake.waves import hertz
from savage.base.media import BAND_VOICES, MIX_RATE, NOTE, OWN_SPEED, nth_take
from savage.base.numbers import NONE
from savage.desktop.band import Band, play_band
from savage.formats.ids import Cue, Instrument, Music
from savage.formats.settings import USUAL_MUSIC, USUAL_VOLUME
from savage.oracle.native import compile_program
from savage.resources import ROOT

BUFFER = 512
PITCHED = range(Instrument.SHAKER)


@pytest.fixture(scope="module")
def mixer(pack, media, tmp_path_factory):
    """Plays pairs of a `Music` and a number of buffers, at full volume."""
    folder, wii = tmp_path_factory.mktemp("mixer"), ROOT / "wii"
    sources = [*wii.glob("base/*.c"), *wii.glob("platform/sound/*.c"), wii / "engine/rules.c"]
    sources += [wii / f"formats/{name}.c" for name in ("pack", "pack_screens", "sections")]
    program = compile_program([*sources, ROOT / "tests/sound/mixer_driver.c"])
    offset, size, _ = media.builtin_directory.screens
    (folder / "screens").write_bytes(pack[offset : offset + size])

    @functools.cache
    def play(*orders):
        numbers = [str(int(number)) for order in orders for number in order]
        output = subprocess.check_output([program, folder / "screens", *numbers])
        return np.frombuffer(output, np.int16)

    return play


def once_round(mixer, media, music):
    """And five seconds more. Also gives the place of the seam."""
    seam = media.tunes[music].ticks * media.tunes[music].tick_samples
    return mixer((music, (seam + 5 * MIX_RATE) // BUFFER)) / 32768, seam


def decibels(wave, window):
    """Of each stretch of so many samples."""
    stretches = wave[: len(wave) // window * window].reshape(-1, window)
    return 10 * np.log10((stretches**2).mean(axis=1) + 1e-12)


def takes_of(sound):
    return np.frombuffer(sound.data, ">i2").reshape(sound.takes, -1) / 32768


def test_the_desktop_and_the_wii_play_the_same_samples(mixer, media):
    orders = [(Music.MENU, 300), (Music.TABLE, 333), (Music.TENSE, 400), (NONE, 150)]
    orders += [(Music.TABLE, 200), (Music.MENU, 100)]
    band = Band(media)
    ours = np.concatenate([play_band(band, music, count * BUFFER) for music, count in orders])
    assert np.array_equal(ours >> 8, mixer(*orders))


@pytest.mark.parametrize("instrument", PITCHED)
def test_each_instrument_is_in_tune(media, instrument):
    sound = media.instruments[instrument]
    strongest = np.abs(np.fft.rfft(takes_of(sound)[0], 16 * sound.rate)).argmax() / 16
    assert abs(1200 * np.log2(strongest / hertz(sampled_note(instrument)))) < 3


@pytest.mark.parametrize("music", Music)
def test_no_notes_are_held_a_semitone_or_a_minor_ninth_apart(media, music):
    notes = [
        (tick, tick + length / 16, sampled_note(instrument) + 12 * np.log2(speed / OWN_SPEED))
        for tick, _, instrument, speed, _, length in NOTE.iter_unpack(media.tunes[music].notes)
        if instrument in PITCHED
    ]
    start, end, pitch = np.array(notes, np.float32).T
    passing = 0.5 if music == Music.TENSE else 1.5  # ticks; only a melody has passing notes
    together = np.minimum.outer(end, end) - np.maximum.outer(start, start) > passing
    clashing = np.isin(np.subtract.outer(pitch, pitch).round(), (1, 13))
    assert not {int(tick) // 8 + 1 for tick in start[(together & clashing).any(axis=1)]}


@pytest.mark.parametrize("music", Music)
def test_the_band_has_a_voice_for_every_note(media, music):
    rows = np.array(list(NOTE.iter_unpack(media.tunes[music].notes)))
    start, end = rows[:, 0], rows[:, 0] + rows[:, 1] / 256 + rows[:, 5] / 16 + 0.1
    assert max(((start <= tick) & (tick < end)).sum() for tick in set(start)) <= BAND_VOICES


@pytest.mark.parametrize("music", Music)
def test_a_tune_is_even_stays_under_the_effects_and_cannot_clip_with_one(mixer, media, music):
    wave, _ = once_round(mixer, media, music)
    bars = decibels(wave, 8 * media.tunes[music].tick_samples)
    assert -29 < np.median(bars) < -24 and np.ptp(bars) < 7
    assert abs(wave.mean()) < 0.001
    loudest = max(np.abs(takes_of(sound)).max() for sound in media.sounds)
    assert np.abs(wave).max() + loudest < 1
    usual = np.median(bars) + 20 * np.log10(USUAL_MUSIC / USUAL_VOLUME)
    for cue in (Cue.PLAY, Cue.UNO, Cue.YOUR_TURN, Cue.PENALTY):
        sound = media.sounds[cue]
        assert decibels(takes_of(sound)[0], sound.rate // 50).max() > usual + 9


@pytest.mark.parametrize("music", Music)
def test_the_seam_has_no_gap_no_click_and_no_lost_time(mixer, media, music):
    wave, seam = once_round(mixer, media, music)
    before, around = wave[: seam - 2400], wave[seam - 2400 : seam + 2400]
    assert np.abs(np.diff(around)).max() <= np.abs(np.diff(before)).max()
    assert decibels(around, 240).min() > -60
    assert np.array_equal(wave[seam + MIX_RATE :], wave[MIX_RATE : len(wave) - seam])


def test_tension_takes_over_in_the_same_bar_and_another_piece_starts_from_the_top(media):
    band, table = Band(media), media.tunes[Music.TABLE]
    play_band(band, Music.TABLE, 21 * table.tick_samples)
    play_band(band, Music.TENSE, 1)
    assert band.tune is table
    play_band(band, Music.TENSE, table.tick_samples)
    assert band.tune.tick_samples < table.tick_samples and band.tick == 23
    play_band(band, Music.MENU, 2 * band.tune.tick_samples)
    assert band.tune is media.tunes[Music.MENU] and band.tick == 1
    assert not play_band(band, NONE, 2 * MIX_RATE)[-MIX_RATE // 2 :].any()


@pytest.mark.parametrize("cue", [Cue.PLAY, Cue.DRAW, Cue.SHUFFLE])
def test_a_card_never_sounds_the_same_twice_running(media, cue):
    takes = takes_of(media.sounds[cue])
    assert np.abs(np.corrcoef(takes) - np.eye(len(takes))).max() < 0.8
    order = [nth_take(played, len(takes)) for played in range(50)]
    assert np.diff(order).all() and len(set(order)) == len(takes) >= 3


def test_the_music_is_small(media):
    size = sum(sound.size for sound in media.instruments)
    assert size + sum(len(tune.notes) for tune in media.tunes) < 500_000
