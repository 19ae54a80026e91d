"""Writes what Pegbar knows of English, all of it from CMU Sphinx: english.py FOLDER.

The files are laid out as WordTree and SoundMixtures, in org.pegbar.speech.english, read them.
"""
import sys
from collections import Counter
from pathlib import Path

import numpy as np

import sphinx
from phones import ENGLISH, SILENCE, classes

WORDS, PAIRS, UNITS_PER_NAT = 14000, 10000, 10


def costs(chances):
    return (-np.log(np.clip(chances, 1e-30, 1)) * UNITS_PER_NAT).round().clip(0, 255).astype(np.uint8)


def phrases():
    """The commonest words, and the commonest pairs of them, each with its pronunciations and its chance."""
    model, spellings = sphinx.WordModel(), sphinx.dictionary()
    known = np.array([word in spellings for word in model.words])
    for word in np.argsort(-model.chances * known)[:WORDS]:
        yield [[each] for each in spellings[model.words[word]]], float(model.chances[word])
    # What a pair has over its two words met by chance.
    extra = model.chances[model.first] * (model.pair_chances - model.chances[model.second]) * known[model.first] * known[model.second]
    for pair in np.argsort(-extra)[:PAIRS]:
        first, second = (spellings[model.words[each[pair]]] for each in (model.first, model.second))
        yield [[one, other] for one in first for other in second], float(extra[pair])


def halves(acoustics, words):
    """Each half of each phone, as its class and two states. The words on either side are unknown, so the outer halves suit any."""
    phones = [phone for word in words for phone in word]
    path = []
    for phone, states in zip(phones, acoustics.states([["ah"], *words, ["ah"]])[1:]):
        parts = classes(ENGLISH.get(phone, phone))
        path += [(parts[0], *states[:2]), (parts[len(parts) // 2], *states[1:])]
    path[0] = path[0][0], *acoustics.alone(phones[0])[:2]
    path[-1] = path[-1][0], *acoustics.alone(phones[-1])[1:]
    return tuple(path)


def tree(acoustics):
    ends, passes = Counter({((SILENCE, *acoustics.alone("sil")[::2]),): 0.1}), Counter()
    for pronunciations, chance in phrases():
        for words in pronunciations:
            ends[halves(acoustics, words)] += chance / len(pronunciations)
    for path, chance in ends.items():
        for length in range(len(path) + 1):
            passes[path[:length]] += chance
    nodes = sorted(passes, key=lambda path: (len(path), path))
    children = Counter(path[:-1] for path in nodes[1:])
    phones, *states = np.array([path[-1] if path else (0, 0, 0) for path in nodes]).T
    columns = [phones.astype(np.uint8), np.array([children[path] for path in nodes], np.uint8),
               costs([passes[path] / passes[path[:-1]] for path in nodes]), costs([ends[path] / passes[path] for path in nodes]),
               np.array(states).T.astype(">u2")]
    return b"".join(column.tobytes() for column in columns)


def mixtures(acoustics):
    books = np.zeros(len(acoustics.weights), np.uint8)
    for (phone, *_), states in acoustics.triphones.items():
        books[states] = acoustics.phones.index(phone)
    spreads = acoustics.variances.clip(0.5) ** -0.5 * 0.5 ** 0.5
    gaussians = np.stack([acoustics.means.clip(-999, 999), spreads], 2).swapaxes(-1, -2)
    return gaussians.astype(">f2").tobytes() + books.tobytes() + costs(acoustics.weights).tobytes()


def main():
    acoustics, folder = sphinx.Acoustics(), Path(sys.argv[1])
    (folder / "words.tree").write_bytes(tree(acoustics))
    (folder / "sounds.mixtures").write_bytes(mixtures(acoustics))


if __name__ == "__main__":
    main()
