"""Makes up speakers from CMU Sphinx's acoustic model, which learnt how each English sound varies among a great many people.

A speaker leans to some of the model's Gaussians. The likeliest smooth path through them (Tokuda's method) gives a spectrum for
every 10 ms, which filters a buzz or a hiss.
"""
from functools import cache

import numpy as np
from scipy import fft, linalg, ndimage

from sphinx import CEPSTRA, GAUSSIANS, Acoustics

RATE, HOP, SIZE, FILTERS = 16000, 160, 512, 25
HERTZ = np.arange(SIZE // 2 + 1) * RATE / SIZE
# The model's cepstra have their mean taken off. This is the one that it starts from.
USUAL_MEAN = np.array([41, -5.29, -0.12, 5.09, 2.48, -4.07, -1.37, -1.78, -5.08, -2.05, -6.45, -1.42, 1.17])
LIFTER = 1 + 11 * np.sin(np.pi * np.arange(CEPSTRA) / 22)
# The first and second differences, as the model takes them, and a bend that keeps odd and even frames together.
DIFFERENCES = [{0: 1}, {-2: -1, 2: 1}, {-3: 1, -1: -1, 1: -1, 3: 1}, {-1: 1, 0: -2, 1: 1}]
VOICING = {**dict.fromkeys("sil p t k f th s sh ch hh".split(), 0), **dict.fromkeys("z zh jh".split(), 0.3), **dict.fromkeys("b d g v dh".split(), 0.6)}


@cache
def cosines(count):
    """From cepstra to the logarithm of the power in each bin."""
    def mel(hertz):
        return np.log1p(hertz / 700)
    place = ((mel(HERTZ) - mel(130)) / (mel(6800) - mel(130)) * (FILTERS + 1) - 1).clip(-0.5, FILTERS - 0.5)
    basis = np.cos(np.pi * np.arange(count)[:, None] * (place + 0.5) / FILTERS) * np.sqrt(2 / FILTERS)
    basis[0] /= np.sqrt(2)
    return basis.astype(np.float32)


def treble(strength):
    """The logarithm of the power that passes when this share of the last sample is taken from each."""
    return np.log(np.abs(1 - strength * np.exp(2j * np.pi * HERTZ.clip(150) / RATE)) ** 2)


def smoothest(means, precisions):
    """The cepstra that best meet a mean for each of DIFFERENCES at each frame."""
    frames, reach = means.shape[1], 3
    bands, sums = np.zeros((CEPSTRA, 2 * reach + 1, frames + 2 * reach)), np.zeros((CEPSTRA, frames + 2 * reach))
    bands[:, 0] = 1e-6
    for taps, mean, precision in zip(DIFFERENCES, means, precisions):
        for tap, weight in taps.items():
            span = slice(reach + tap, reach + tap + frames)
            sums[:, span] += weight * (mean * precision).T
            for later, other in taps.items():
                if later >= tap:
                    bands[:, later - tap, span] += weight * other * precision.T
    return np.stack([linalg.solveh_banded(*each, lower=True, check_finite=False) for each in zip(bands, sums)], 1)[reach:-reach]


class Voices:
    def __init__(self, rng):
        self.model, self.rng = Acoustics(), rng

    def wander(self, frames, slowness, *shape):
        noise = ndimage.gaussian_filter1d(self.rng.standard_normal((frames, *shape)), slowness, axis=0)
        return noise / noise.std()

    def cepstra(self, phones, states, lengths):
        model, rng = self.model, self.rng
        books = np.array([model.phones.index(phone) for phone in phones])
        means, variances, weights = model.means[books], model.variances[books], model.weights[states]
        leaning = rng.standard_normal(CEPSTRA) / model.means[:, 0].std((0, 1)) * rng.uniform(0, 0.7)
        habits = rng.standard_normal((len(model.phones), GAUSSIANS))[books, None] + rng.standard_normal((len(books), 3, GAUSSIANS))
        weights[:, :, 0] *= np.exp((means[:, 0] @ leaning)[:, None])
        weights *= np.exp(habits * rng.uniform(0.5, 2.2))[:, :, None]
        weights = weights.transpose(0, 2, 1, 3) / weights.sum(-1).transpose(0, 2, 1)[..., None]
        mean = weights @ means
        variance = weights @ (variances + means ** 2) - mean ** 2
        mean, variance = (np.repeat(each.transpose(1, 0, 2, 3).reshape(3, -1, CEPSTRA), lengths.ravel(), 1) for each in (mean, variance))
        variance[0] *= rng.uniform(0.3, 1)
        path = smoothest(np.concatenate([mean, 0 * mean[:1]]), 1 / np.concatenate([variance, variance[:1]]))
        path += self.wander(len(path), rng.uniform(0.8, 3), CEPSTRA) * np.sqrt(variance[0]) * rng.uniform(0, 0.5)
        # Averaging flattens speech, so its contrast is turned up again.
        return (path * rng.uniform(1, 1.25) + USUAL_MEAN) / LIFTER

    def source(self, voicing):
        """The spectra of a buzz and a hiss, mixed as each frame is voiced."""
        rng, frames = self.rng, len(voicing)
        pitch = np.exp(rng.uniform(np.log(80), np.log(290)) + self.wander(frames, 14) * rng.uniform(0.04, 0.2) + self.wander(frames, 1) * 0.008)
        turns = np.cumsum(np.repeat(pitch, HOP)) / RATE
        pulses = np.interp(np.arange(1, int(turns[-1])), turns, np.arange(len(turns)))
        taps = pulses.astype(int)[:, None] + np.arange(-7, 9)
        buzz = np.zeros(frames * HOP + SIZE, np.float32)
        buzz[taps + HOP] = np.sinc(taps - pulses[:, None]) * np.sqrt(RATE / pitch[pulses.astype(int) // HOP])[:, None]
        window = np.hanning(2 * HOP + 1)[:-1].astype(np.float32)
        buzz, hiss = (fft.rfft(np.lib.stride_tricks.sliding_window_view(each, 2 * HOP)[HOP // 2::HOP][:frames] * window, SIZE)
                      for each in (buzz, rng.standard_normal(len(buzz), np.float32)))
        voiced = (voicing[:, None] / (1 + (HERTZ / (rng.uniform(2500, 7000) * voicing[:, None] ** 2 + 1)) ** 4) * 0.99).astype(np.float32)
        return buzz * np.sqrt(voiced) + hiss * np.sqrt(1 - voiced)

    def say(self, words):
        """The sound of some words, each a list of ARPAbet names, and the second at which each phone starts."""
        rng, phones = self.rng, [phone for word in words for phone in word]
        lengths = self.model.frames[[self.model.phones.index(phone) for phone in phones]] * rng.uniform(0.8, 1.2)
        pauses = np.array(phones) == "sil"
        lengths[np.roll(pauses, -1) | np.roll(pauses, -2)] *= 1.4
        lengths[pauses] = 6
        lengths = (lengths * rng.lognormal(-0.05, 0.27, (len(phones), 1)) * rng.lognormal(0, 0.2, lengths.shape)).round().clip(1).astype(int)
        spectra = self.cepstra(phones, self.model.states(words), lengths).astype(np.float32) @ cosines(CEPSTRA)
        # Thirteen cepstra blur the formants, so peaks are sharpened, and finer detail is made up.
        spectra += rng.uniform(0, 0.8) * (spectra - ndimage.uniform_filter1d(spectra, 21))
        spectra += (self.wander(len(spectra), 4, 10) * rng.uniform(0, 0.7)).astype(np.float32) @ cosines(CEPSTRA + 10)[CEPSTRA:]
        # The model hears with the treble turned up, and its usual mean is brighter than most microphones.
        spectra -= treble(0.97) + treble(rng.uniform(0.2, 0.8)) + (HERTZ - 6800).clip(0) / 1200 * rng.uniform(0, 3)
        silent = ndimage.gaussian_filter1d(np.repeat(pauses, lengths.sum(1)).astype(float), 2)
        spectra -= silent[:, None] ** 2 * rng.uniform(0, 5)
        voicing = ndimage.gaussian_filter1d(np.repeat([float(VOICING.get(phone, 1)) for phone in phones], lengths.sum(1)), 0.8)
        pieces = np.roll(fft.irfft(self.source(voicing) * np.exp((spectra - spectra.max()) / 2)), HOP // 2, 1)
        sound = np.zeros((len(pieces) + 2, HOP), np.float32)
        for part in range(3):
            sound[part:len(pieces) + part] += pieces[:, part * HOP:(part + 1) * HOP]
        return sound[1:-1].ravel(), np.r_[0, lengths.sum(1).cumsum()[:-1]] * HOP / RATE
