"""Reads CMU Sphinx's English models, as Debian's pocketsphinx-en-us installs them."""
import subprocess
import tempfile
from pathlib import Path

import numpy as np

FOLDER = Path("/usr/share/pocketsphinx/model/en-us")
NATS_PER_UNIT = np.log(1.0001)
STREAMS, GAUSSIANS, CEPSTRA = 3, 128, 13


def dictionary():
    """Each word's pronunciations, as lists of ARPAbet names."""
    words = {}
    for word, *phones in map(str.split, (FOLDER / "cmudict-en-us.dict").read_text().lower().splitlines()):
        words.setdefault(word.split("(")[0], []).append(phones)
    return words


class Acoustics:
    """A phone has three states, chosen by its neighbours. Each mixes that phone's Gaussians, over cepstra and their two differences."""

    def __init__(self):
        with tempfile.NamedTemporaryFile("r") as text:
            subprocess.run(["pocketsphinx_mdef_convert", "-text", FOLDER / "en-us/mdef", text.name], check=True, capture_output=True)
            rows = [row for row in map(str.split, text.read().lower().splitlines()) if len(row) == 10 and row[-1] == "n"]
        self.triphones = {tuple(row[:4]): [int(state) for state in row[6:9]] for row in rows}
        self.phones = [row[0] for row in rows if row[1] == "-"]
        shape = len(self.phones), STREAMS, GAUSSIANS, CEPSTRA
        self.means, self.variances = self.floats("means", shape), self.floats("variances", shape).clip(1e-4)
        moves = self.floats("transition_matrices", (len(self.phones), 3, 4))
        self.frames = moves.sum(-1) / (moves.sum(-1) - moves.diagonal(axis1=1, axis2=2))
        count = STREAMS * GAUSSIANS * (1 + max(map(max, self.triphones.values())))
        coded = np.fromfile(FOLDER / "en-us/sendump", np.uint8)[-count:].reshape(STREAMS, GAUSSIANS, -1)
        self.weights = np.exp(coded.transpose(2, 0, 1) * (-1024 * NATS_PER_UNIT)).astype(np.float32)
        self.weights /= self.weights.sum(-1, keepdims=True)

    @staticmethod
    def floats(name, shape):
        """The numbers come last in the file, but for a checksum."""
        return np.frombuffer((FOLDER / "en-us" / name).read_bytes()[-4 * np.prod(shape) - 4:-4], "<f4").reshape(shape)

    def alone(self, phone):
        """The states that suit a phone whatever its neighbours."""
        return self.triphones[phone, "-", "-", "-"]

    def states(self, words):
        """The states of each phone of some words, of which a pause is ["sil"]."""
        phones = ["sil", *(phone for word in words for phone in word), "sil"]
        places = "".join("s" if len(word) == 1 else "b" + "i" * (len(word) - 2) + "e" for word in words)
        return [next(filter(None, (self.triphones.get((phone, before, after, each)) for each in place + "ibes")), self.alone(phone))
                for before, phone, after, place in zip(phones, phones[1:], phones[2:], places)]


class WordModel:
    """The chance of each word, and of `second` after `first` for each listed pair. The file is a trie of packed bits."""

    def __init__(self):
        data = (FOLDER / "en-us.lm.bin").read_bytes()
        words, _, triples = map(int, np.frombuffer(data, "<u4", 3, 20))
        levels = np.frombuffer(data, "<f4", 1 << 16, 36)
        start = 36 + 3 * 4 * (1 << 16)
        singles = np.frombuffer(data, [("chance", "<f4"), ("back_off", "<f4"), ("pairs", "<u4")], words + 1, start)
        self.words = [word.decode() for word in data.rsplit(b"\0", words + 1)[-words - 1:-1]]
        self.words[0] = self.words[0][self.words[0].index("'"):]
        self.chances = np.exp(singles["chance"][:-1] * NATS_PER_UNIT)
        word_bits = words.bit_length()
        bits = np.arange(int(singles["pairs"][-1])) * (word_bits + 32 + triples.bit_length())
        longs = np.ndarray(len(data) - start - singles.nbytes - 8, "<i8", data, start + singles.nbytes, (1,))
        packed = longs[bits >> 3] >> (bits & 7)
        self.first = packed & ((1 << word_bits) - 1)
        self.second = np.repeat(np.arange(words), np.diff(singles["pairs"]))
        self.pair_chances = np.exp(levels[(packed >> (word_bits + 16)) & 0xffff] * NATS_PER_UNIT)
