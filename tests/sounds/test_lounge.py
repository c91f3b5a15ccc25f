import numpy as np
import pytest

from sounds import lounge, score
from sounds.pcm import FULL_SCALE, MUSIC_PEAK, RATE
from sounds.synth import Samples, frames


@pytest.fixture(scope="module")
def loop() -> Samples:
    return lounge.render()


def test_every_bar_is_full() -> None:
    for bar in score.BARS:
        assert [len(line.split()) for line in (bar.piano, bar.bass, bar.melody)] == [8, 4, 8]


def test_the_loop_is_a_whole_number_of_beats(loop: Samples) -> None:
    assert len(loop) == score.BEATS * score.BEAT_SECONDS * RATE
    assert 30 <= len(loop) / RATE <= 50


def test_the_loop_keeps_to_its_share_of_the_headroom(loop: Samples) -> None:
    assert 0.99 * MUSIC_PEAK < np.abs(loop).max() / FULL_SCALE <= MUSIC_PEAK


def test_no_sample_jumps_even_across_the_seam(loop: Samples) -> None:
    assert np.abs(loop - np.roll(loop, 1, axis=0)).max() < 0.04 * FULL_SCALE


def test_the_seam_is_as_smooth_as_what_leads_up_to_it(loop: Samples) -> None:
    bends = np.abs(np.diff(np.concatenate([loop[-400:], loop[:2]]), n=2, axis=0))
    assert bends[-2:].max() <= bends[:-2].max()


def test_the_band_never_drops_out(loop: Samples) -> None:
    loudness = loop[:, 0].reshape(-1, frames(0.1)).std(axis=1)
    assert loudness.min() > 0.1 * np.median(loudness)


def test_cancelling_stops_the_work() -> None:
    assert not lounge.render(cancelled=lambda: True).any()
