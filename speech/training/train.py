"""Trains the phone model on one core: train.py CLIPS.pickle OUT.weights.

It learns first from the voices whose phones are already timed. It then times the phones of the other recordings itself,
by forced alignment, and learns from all of them, each time in another pitch, pace, room, microphone and noise.
"""
import pickle
import sys
import time
from collections import Counter
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from phones import NAMES, SILENCE

# These match org.pegbar.speech.hearing.Spectrogram and PhoneModel.
RATE, HOP, WINDOW, FFT, BANDS, FLOOR = 16000, 160, 400, 512, 40, 1e-6
WIDTH, FRAMES_BEFORE, FRAMES_READ = 128, 2, 6
EARLY_TAPS = [(-2, -1, 0), (-4, -2, 0), (-8, -4, 0)]
LATE_TAPS = [(-1, 0, 1), (-2, 0, 2), (-5, 0, 5), (-1, 0, 1)]
# These phones last at least two steps.
SLOW = {NAMES.index(name) for name in "P B M F V W S SH EE AY EH AE AH AW OH OO".split()}
STEP, BATCH, CROP, CEPSTRA, WORST_FIT = 2 * HOP, 24, 96, 18, -1.5
SHARES = {"sphinx": 7.5, "babble": 2, "festival": 2.2, "prose ru": 2.3,
          "prompts en": 2.5, "prompts es": 1.3, "prompts fr": 1.7, "prompts it": 1.7, "prompts ru": 1.5}
# Steps; learning rate; whether the rooms are of the worst, which are hard to learn from at first; and the share of untimed clips used.
ROUNDS = [(600, 0.01, False, 0), (900, 0.01, False, 0.7), (2500, 0.01, False, 0.9), (9500, 0.006, True, 0.92)]

torch.set_num_threads(1)
torch.manual_seed(1)
rng = np.random.default_rng(1)


def filters(warp):
    """Triangles on the mel scale, with the bass turned down. A warp above 1 hears the voice as that of someone smaller."""
    def mel(hertz):
        return np.log1p(hertz / 700)
    hertz = np.arange(FFT // 2 + 1)[:, None] * RATE / FFT * warp
    place = (mel(hertz) - mel(60)) / (mel(7600) - mel(60)) * (BANDS + 1)
    emphasis = hertz ** 2 / (hertz ** 2 + 2000 ** 2)
    return (emphasis * np.maximum(0, 1 - np.abs(place - np.arange(1, BANDS + 1)))).astype(np.float32)


def throat():
    """A warp for each bin: speakers differ in size, and in each formant besides."""
    return np.exp(rng.uniform(np.log(0.8), np.log(1.35)) + np.interp(np.arange(FFT // 2 + 1), [0, 20, 50, 90, 256], rng.normal(0, 0.04, 5)))[:, None]


WARPED = torch.tensor(np.stack([filters(throat()) for _ in range(200)]))
# The network sees only the broad shape of a spectrum, since the fine detail tells who speaks more than what is said.
BROAD = torch.cos(torch.pi * (torch.arange(BANDS)[:, None] + 0.5) * torch.arange(CEPSTRA) / BANDS) * (2 / BANDS) ** 0.5
PLAIN = torch.tensor(filters(1))


def power(sound, hop):
    spectrum = torch.view_as_real(torch.fft.rfft(
        functional.pad(sound, (WINDOW // 2, WINDOW // 2)).unfold(-1, WINDOW, hop) * torch.hann_window(WINDOW), FFT))
    return spectrum[..., 0].square() + spectrum[..., 1].square()


def features(bands, level):
    return (torch.log(bands / level + FLOOR) + 9) / 4


def loudest(bands):
    return bands.sum(-1, keepdim=True).amax(-2, keepdim=True) + 1e-9


class Layer(nn.Module):
    def __init__(self, inputs, taps):
        super().__init__()
        self.taps, self.linear, self.norm = taps, nn.Linear(inputs * len(taps), WIDTH, bias=False), nn.BatchNorm1d(WIDTH)

    def forward(self, x):
        if len(self.taps) > 1:
            padded = functional.pad(x, (0, 0, -self.taps[0], self.taps[-1]))
            x = torch.cat([padded[:, tap - self.taps[0]:][:, :x.shape[1]] for tap in self.taps], -1)
        return self.norm(self.linear(x).flatten(0, 1)).relu().unflatten(0, x.shape[:2])

    def folded(self):
        scale = self.norm.weight / (self.norm.running_var + self.norm.eps).sqrt()
        return self.linear.weight * scale[:, None], self.norm.bias - self.norm.running_mean * scale


class Model(nn.Module):
    """The early layers look only back, and have a head of their own for the live microphone."""

    def __init__(self):
        super().__init__()
        self.first = Layer(CEPSTRA * FRAMES_READ, (0,))
        self.early, self.late = (nn.ModuleList(Layer(WIDTH, each) for each in taps) for taps in (EARLY_TAPS, LATE_TAPS))
        self.live, self.head = nn.Linear(WIDTH, len(NAMES)), nn.Linear(WIDTH, len(NAMES))

    def forward(self, frames):
        padded = functional.pad(frames @ BROAD, (0, 0, FRAMES_BEFORE, FRAMES_READ - FRAMES_BEFORE - 1)).bfloat16()
        with torch.autocast("cpu", torch.bfloat16):
            x = self.first(padded.flatten(1).unfold(1, FRAMES_READ * CEPSTRA, 2 * CEPSTRA))
            for layer in self.early:
                x = x + layer(x)
            live = self.live(x)
            for layer in self.late:
                x = x + layer(x)
            return live.float(), self.head(x).float()

    def save(self, path):
        """Big-endian half floats: for each layer, the weights of each input in turn, and then the biases."""
        weights, bias = self.first.folded()
        first = (weights.unflatten(1, (FRAMES_READ, CEPSTRA)) @ BROAD.T).flatten(1), bias
        layers = [first, *(each.folded() for each in self.early), (self.live.weight, self.live.bias),
                  *(each.folded() for each in self.late), (self.head.weight, self.head.bias)]
        path.write_bytes(b"".join(part.detach().numpy().astype(">f2").tobytes() for weights, bias in layers for part in (weights.T, bias)))


def uniform(low, high, *shape):
    return torch.rand(BATCH, *shape) * (high - low) + low


def sometimes(share, *shape):
    return torch.rand(BATCH, *shape) < share


class Batches:
    """Crops of the clips, as they might have been recorded."""
    LENGTH = 40960

    def __init__(self, clips, music, harsh):
        self.harsh, groups = harsh, {}
        for clip in clips:
            groups.setdefault(clip["group"], []).append(clip)
        self.tapes = [(np.concatenate([clip["sound"][:len(clip["labels"]) * HOP] for clip in each]),
                       np.concatenate([clip["labels"] for clip in each])) for each in groups.values()]
        shares = np.array([SHARES[group] for group in groups])
        self.shares, self.music = shares / shares.sum(), music
        after = torch.arange(8000)
        rooms = torch.randn(200, 8000) * torch.exp(-after / (150 + 1100 * torch.rand(200, 1) ** 2)) * (after > 30)
        rooms *= 10 ** (torch.rand(200, 1) * 1.2 - 1.05) / rooms.norm(dim=1, keepdim=True)
        rooms[:, 0] = 1
        self.rooms = torch.fft.rfft(rooms, self.LENGTH)
        self.hiss = power(torch.randn(RATE * 60), HOP) @ PLAIN
        self.tunes = power(torch.tensor(music, dtype=torch.float32), HOP) @ PLAIN

    def colour(self, depth):
        return torch.exp(functional.interpolate(torch.randn(BATCH, 1, 8) * depth, BANDS, mode="linear", align_corners=True))

    def background(self, source, speech, quietest_db, loudest_db, coloured=1.0):
        crops = torch.stack([source[start:start + 2 * CROP] for start in rng.integers(len(source) - 2 * CROP, size=BATCH)])
        crops = crops * self.colour(0.8 * coloured) * torch.exp(uniform(-8, 0, 1, 1) * sometimes(0.6 * coloured, 1, 1) * torch.linspace(0, 1, BANDS))
        return crops / (crops.mean((1, 2), True) + 1e-9) * speech * 10 ** (uniform(quietest_db, loudest_db, 1, 1) / 10)

    def next(self):
        hop = int(rng.integers(135, 210))
        sounds, labels = [], []
        for tape in rng.choice(len(self.tapes), BATCH, p=self.shares):
            sound, phones = self.tapes[tape]
            start = rng.integers(len(sound) - self.LENGTH)
            sounds.append(sound[start:start + self.LENGTH])
            labels.append(phones[(start + np.arange(CROP) * 2 * hop + hop) // HOP])
        sound, labels = torch.tensor(np.stack(sounds)).float(), torch.tensor(np.stack(labels)).long()
        wet = BATCH * (3 if self.harsh else 2) // 5
        sound[:wet] = torch.fft.irfft(torch.fft.rfft(sound[:wet]) * self.rooms[rng.integers(len(self.rooms), size=wet)])
        bands = power(sound[:, :2 * CROP * hop], hop)[:, :2 * CROP] @ WARPED[rng.integers(len(WARPED), size=BATCH)] * self.colour(0.9)
        loudness = bands.sum(-1, keepdim=True) + 1e3
        bands *= (loudness / loudness.mean(1, keepdim=True)) ** uniform(-0.15, 0.3, 1, 1)
        if self.harsh:
            blurred = (bands.roll(1, 1) * bands.roll(-1, 1)) ** 0.25 * bands ** 0.5
            bands = torch.where(sometimes(0.2, 1, 1), blurred, bands)
        speech = bands.mean((1, 2), True) + 1e3
        if self.harsh:
            bands += self.background(self.hiss, speech, -28, -6, 0.2) * sometimes(0.45, 1, 1)
        bands[-1], labels[-1] = 0, SILENCE
        bands += self.background(self.hiss, speech, -50, -10) * sometimes(0.85, 1, 1)
        bands += self.background(self.tunes, speech, -30, -6) * torch.cat([sometimes(0.15, 1, 1)[1:], torch.rand(1, 1, 1) < 0.8])
        band = torch.arange(BANDS)
        bands *= 1 - 0.9999 * ((band > uniform(28, 40, 1, 1)) * sometimes(0.15, 1, 1) | (band < uniform(0, 4, 1, 1)) * sometimes(0.15, 1, 1))
        heard = features(bands, loudest(bands) * 10 ** uniform(-0.4, 0.8, 1, 1))
        masked = ((band - uniform(0, BANDS, 1, 1)).abs() < uniform(0, 3, 1, 1)) * sometimes(0.5, 1, 1)
        return torch.where(masked, heard.mean(2, True), heard), labels


def learn(model, batches, steps, rate):
    matrices = [layer.linear.weight for layer in (model.first, *model.early, *model.late)]
    others = [each for each in model.parameters() if all(each is not matrix for matrix in matrices)]
    optimisers = [torch.optim.Muon(matrices, rate, weight_decay=0.05, ns_steps=4), torch.optim.AdamW(others, rate / 3, weight_decay=0)]
    schedules = [torch.optim.lr_scheduler.LambdaLR(each, lambda step: min((step + 1) / 20, 1, 1.25 * (1 - step / steps))) for each in optimisers]
    weights = torch.tensor([0.5 if name == "SILENCE" else 1.5 if name in ("P", "B", "M", "F", "V") else 1.0 for name in NAMES])
    model.train()
    losses = []
    for step in range(steps):
        heard, labels = batches.next()
        live, late = (functional.cross_entropy(each.flatten(0, 1), labels.flatten(), weights, label_smoothing=0.03) for each in model(heard))
        model.zero_grad()
        (late + 0.25 * live).backward()
        for each in (*optimisers, *schedules):
            each.step()
        losses.append(late.item())
        if step % 250 == 249:
            print(f"step {step + 1}: loss {np.mean(losses[-250:]):.3f}, {time.process_time():.0f} s", flush=True)
    model.eval()


def align(scores, words):
    """The likeliest phone at each step, by Viterbi's method, with silence allowed between words; and how well that fits."""
    states = np.array([SILENCE] + [phone for word in words for phone in (*word, SILENCE) for _ in range(1 + (phone in SLOW))])
    skips = np.where(np.r_[False, False, states[1:-1] == SILENCE], 0, -np.inf)
    entries = np.where(states == SILENCE, -3.0, 0)
    best = np.full((len(scores) + 1, len(states) + 2), -np.inf)
    best[0, 2] = 0
    for before, now, score in zip(best, best[1:], scores[:, states]):
        now[2:] = np.maximum(np.maximum(before[2:], before[1:-1] + entries), before[:-2] + skips) + score
    state, path = len(states) - 2 + int(best[-1, -1] > best[-1, -2]), []
    if not np.isfinite(best[-1, state + 2]):
        return np.zeros(len(scores), int), -np.inf
    for before in best[-2::-1]:
        path.append(states[state])
        ways = [before[state + 2], before[state + 1] + entries[state], before[state] + skips[state]]
        state -= ways.index(max(ways))
    path = np.array(path[::-1])
    return path, (scores[np.arange(len(path)), path] - scores.max(1))[path != SILENCE].mean()


@torch.no_grad()
def aligned(model, clips, known, kept):
    """The share of each group's clips that fit their words best: some were read from another text."""
    counts = np.bincount(np.concatenate([clip["labels"] for clip in known]), minlength=len(NAMES)) + 100
    prior = 0.6 * np.log(counts / counts.sum())
    for first in range(0, len(clips), 50):
        bands = [power(torch.tensor(clip["sound"][:len(clip["sound"]) // STEP * STEP]).float(), HOP)[:-1] @ PLAIN for clip in clips[first:first + 50]]
        heard = torch.cat([features(each, loudest(each) * 2) for each in bands])
        # Lengths are rounded up, since the matrix library prepares itself anew for every shape.
        scores = model(functional.pad(heard, (0, 0, 0, -len(heard) % 4096))[None])[1][0, :len(heard) // 2].log_softmax(-1)
        for clip, each, energy in zip(clips[first:], scores.split([len(each) // 2 for each in bands]), bands):
            each = np.maximum(each.numpy(), -9) - prior
            each[(energy.sum(-1)[1::2] > loudest(energy)[0] * 0.02).numpy(), SILENCE] -= 4
            path, clip["fit"] = align(each, clip["words"])
            clip["labels"] = np.repeat(path, 2).astype(np.int8)
    fits = {group: np.quantile([max(-99, clip["fit"]) for clip in clips if clip["group"] == group], 1 - kept) for group in Counter(clip["group"] for clip in clips)}
    print("aligned:", {group: round(float(fit), 2) for group, fit in fits.items()}, f"{time.process_time():.0f} s", flush=True)
    return [trimmed(clip) for clip in clips if clip["fit"] > max(WORST_FIT, fits[clip["group"]])]


def trimmed(clip):
    spoken = np.flatnonzero(clip["labels"])
    first, end = max(0, spoken[0] - rng.integers(5, 25)), spoken[-1] + rng.integers(8, 30)
    return dict(group=clip["group"], sound=clip["sound"][first * HOP:], labels=clip["labels"][first:end])


def main():
    clips, music = pickle.loads(Path(sys.argv[1]).read_bytes())
    untimed = [clip for clip in clips if "words" in clip and len(clip["sound"]) > 10 * STEP]
    timed = [clip for clip in clips if "phones" in clip]
    for clip in timed:
        clip["labels"] = np.zeros(len(clip["sound"]) // HOP, np.int8)
        for start, phone in clip["phones"]:
            clip["labels"][round(start * RATE / HOP):] = phone
    model, known = Model(), timed
    for steps, rate, harsh, kept in ROUNDS:
        if kept:
            known = timed + aligned(model, untimed, known, kept)
        learn(model, Batches(known, music, harsh), steps, rate)
    model.save(Path(sys.argv[2]))


if __name__ == "__main__":
    main()
