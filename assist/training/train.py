"""Trains one of colouring's networks on a lesson that ColouringTraining wrote: train.py LESSON WEIGHTS."""
import sys
from pathlib import Path

import numpy as np
import torch
from torch import nn

STRAYING, TURNING = 7, 3  # as in LandmarkMotion
TRUTHS = 8  # the columns of a table of landmarks that come before its traits
HIDDEN = {"looks": (96, 24), "alone": (32, 16, 1), "in-company": (40, 16, 1), "paint": (48, 24, 1)}


def tables(file: Path) -> list[np.ndarray]:
    numbers, found, at = np.fromfile(file, ">f4").astype(np.float32), [], 0
    while at < len(numbers):
        columns, rows = int(numbers[at]), int(numbers[at + 1])
        found.append(numbers[at + 2:at + 2 + columns * rows].reshape(columns, rows).T)
        at += 2 + columns * rows
    return found


def network(inputs: int, sizes: tuple[int, ...]) -> nn.Sequential:
    layers = [layer for a, b in zip((inputs, *sizes), sizes) for layer in (nn.Linear(a, b), nn.ReLU())]
    return nn.Sequential(*layers[:-1])


def fit(net: nn.Module, loss, steps: int, rate: float) -> None:
    optimiser = torch.optim.AdamW(net.parameters(), rate, weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, total_steps=steps, pct_start=0.1)
    for _ in range(steps):
        optimiser.zero_grad()
        loss().backward()
        optimiser.step()
        schedule.step()


def train_looks(lesson: list[np.ndarray], sizes: tuple[int, ...]):
    """Each landmark should pick, of all in the other drawing, one with its paint near where it truly went."""
    sample = np.concatenate(lesson[::5])[:, TRUTHS:]
    mean, spread = sample.mean(0), sample.std(0) + 0.02
    pairs = [[(torch.tensor(t[:, :TRUTHS]), torch.tensor((t[:, TRUTHS:] - mean) / spread)) for t in pair]
             for pair in zip(lesson[::2], lesson[1::2]) if min(map(len, pair)) > 20]
    held, pairs = pairs[:30], pairs[30:]
    net = network(len(mean), sizes)

    def judge(pair, rows):
        (own, traits), (other, theirs) = pair
        drift = other[:, :2].mean(0) - own[:, :2].mean(0)
        own, traits = own[rows], traits[rows]
        apart = torch.minimum(torch.cdist(own[:, :2], other[:, :2]), torch.cdist(own[:, :2] + drift, other[:, :2]))
        right = (torch.cdist(own[:, 5:7], other[:, :2]) < 0.015 + 0.7 * other[:, 7].median()) & (own[:, 4:5] == other[:, 4])
        a, b = net(traits), net(theirs)
        scores = 2 * a @ b.T - (b * b).sum(1) + (TURNING * own[:, 2:4] @ other[:, 2:4].T - STRAYING * apart.sqrt())
        return scores[right.any(1)], right[right.any(1)]

    def loss():
        pair = pairs[np.random.randint(len(pairs))][::np.random.choice([1, -1])]
        scores, right = judge(pair, torch.randint(len(pair[0][0]), (160,)))
        return -((scores.softmax(1) * right).sum(1) + 1e-4).log().sum() / 160

    fit(net, loss, 9000, 4e-3)
    with torch.no_grad():
        hits = [right.gather(1, scores.argmax(1, keepdim=True)) for scores, right in (judge(pair, slice(None)) for pair in held)]
    return net, mean, spread, torch.cat(hits).float().mean()


def train_ballots(lesson: list[np.ndarray], sizes: tuple[int, ...]):
    """A part's candidates compete with each other, and with 0 for none of them."""
    firsts = np.concatenate([np.r_[True, t[1:, 0] != t[:-1, 0]] for t in lesson])
    rows = np.concatenate(lesson)
    starts = np.flatnonzero(firsts)
    counts = np.diff(np.r_[starts, len(rows)])
    mean, spread = rows[::7, 2:].mean(0), rows[::7, 2:].std(0) + 0.02
    clues, marks = torch.tensor((rows[:, 2:] - mean) / spread), torch.tensor(rows[:, 1])
    starts, counts, slots = torch.tensor(starts), torch.tensor(counts), torch.arange(counts.max())
    net, held = network(len(mean), sizes), len(starts) // 20

    def judge(parts):
        real = slots < counts[parts, None]
        at = (starts[parts, None] + slots)[real]
        scores = torch.full(real.shape, -1e4).masked_scatter(real, net(clues[at])[:, 0])
        marked = torch.zeros(real.shape).masked_scatter(real, marks[at])
        none = (marked.max(1, keepdim=True).values == 0).float()
        return nn.functional.pad(scores, (0, 1)), torch.cat([marked, none], 1)

    def loss():
        scores, marked = judge(torch.randint(held, len(starts), (384,)))
        chances, best = scores.softmax(1), marked == marked.max(1, keepdim=True).values
        return -(((chances * (marked > 0)).sum(1) + 1e-4).log() + 0.5 * ((chances * best).sum(1) + 1e-4).log()).mean()

    fit(net, loss, min(7000, len(starts) // 25), 8e-3)
    with torch.no_grad():
        scores, marked = judge(torch.arange(held))
    return net, mean, spread, (marked.gather(1, scores[:, :-1].argmax(1, keepdim=True)) > 0).float().mean()


def save(net: nn.Sequential, mean: np.ndarray, spread: np.ndarray, file: Path) -> None:
    """In the form that Perceptron reads, with the scaling of the inputs folded into the first layer."""
    layers = [(layer.weight.detach().numpy(), layer.bias.detach().numpy()) for layer in net[::2]]
    layers[0] = (layers[0][0] / spread, layers[0][1] - layers[0][0] @ (mean / spread))
    np.concatenate([[len(layers)], *(np.r_[w.shape, np.c_[w, b].ravel()] for w, b in layers)]).astype(">f4").tofile(file)


def main() -> None:
    lesson, weights = map(Path, sys.argv[1:])
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(1)
    np.random.seed(1)
    train = train_looks if lesson.stem == "looks" else train_ballots
    net, mean, spread, right = train(tables(lesson), HIDDEN[lesson.stem])
    save(net, mean, spread, weights)
    print(f"{lesson.stem}: {100 * right:.1f}% right on what was held back", flush=True)


main()
