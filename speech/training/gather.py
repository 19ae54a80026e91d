"""Gathers the training clips: gather.py ROOT OUT.pickle, where ROOT is the folder that the packages were unpacked in.

A clip has 16 kHz sound and either `phones`, which are timed already, or `words`, whose phones train.py times.
"""
import ctypes
import gzip
import pickle
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import soundfile
import soxr

import sphinx
from phones import ENGLISH, RUSSIAN, SILENCE, classes
from voices import RATE, Voices

rng = np.random.default_rng(1)


class Spelling:
    """eSpeak NG spells a text out in phones. None of its sound is used."""
    SYNCHRONOUS, UTF8, IPA = 2, 1, 2

    def __init__(self, voice):
        self.library = ctypes.CDLL("libespeak-ng.so.1")
        self.library.espeak_TextToPhonemes.restype = ctypes.c_char_p
        self.library.espeak_Initialize(self.SYNCHRONOUS, 0, None, 0)
        if self.library.espeak_SetVoiceByName(voice.encode()):
            sys.exit(f"espeak-ng has no voice {voice}")

    def words(self, text):
        rest, ipa = ctypes.c_char_p(text.encode()), ""
        while rest.value:
            ipa += " " + self.library.espeak_TextToPhonemes(ctypes.byref(rest), self.UTF8, self.IPA).decode()
        return [phones for word in re.sub(r"\(.*?\)", "", ipa).split() if (phones := classes(word))]


class Sentences:
    """Runs of English words, drawn from Sphinx's word model."""

    def __init__(self):
        self.model, self.spellings = sphinx.WordModel(), sphinx.dictionary()
        order = np.argsort(self.model.first, kind="stable")
        self.starts = np.searchsorted(self.model.first[order], np.arange(len(self.model.words) + 1))
        self.seconds, self.sums = self.model.second[order], np.r_[0, self.model.pair_chances[order].astype(float).cumsum()]
        # Rare words are favoured, so that every run of sounds is met.
        self.alone = np.cumsum(self.model.chances.astype(float) ** 0.8)

    def next(self):
        words, word, length = [], self.model.words.index("<s>"), rng.integers(3, 14)
        while len(words) < length:
            low, high = self.sums[self.starts[word:word + 2]]
            if high > low and rng.random() < 0.65:
                word = self.seconds[np.searchsorted(self.sums, rng.uniform(low, high)) - 1]
            else:
                word = np.searchsorted(self.alone, rng.uniform(0, self.alone[-1]))
            if self.model.words[word] in self.spellings:
                words.append(self.model.words[word])
        return words


def babble():
    """Words of plain syllables and few vowels, as most languages have them."""
    consonants, vowels = "p b m f v w l r t d k g n s z sh ch jh hh y t d k n s l".split(), "aa aa ae eh ey iy iy ih ow ao uw uw ah".split()
    return [[str(phone) for _ in range(rng.integers(1, 4))
             for phone in (*rng.choice(consonants, rng.choice(3, p=[0.1, 0.75, 0.15])), rng.choice(vowels), *rng.choice(consonants, int(rng.random() < 0.2)))]
            for _ in range(rng.integers(1, 6))]


def timed(names, starts, seconds, phone_set=ENGLISH):
    """The start of each class, from the starts of named phones. The parts of a diphthong share its time."""
    parts = [classes(phone_set.get(name, name)) or [SILENCE] for name in names]
    return [(start + (end - start) * index / len(each), phone)
            for start, end, each in zip(starts, [*starts[1:], seconds], parts) for index, phone in enumerate(each)]


def level(sound):
    return (sound / max(np.abs(sound).max(), 1e-6) * 30000).astype(np.int16)


def read(path, seconds=30):
    with soundfile.SoundFile(path) as file:
        return level(soxr.resample(file.read(seconds * file.samplerate, "float32", always_2d=True).mean(1), file.samplerate, RATE, "LQ"))


def g722(paths):
    """One run of FFmpeg decodes them all: a byte is two samples."""
    coded = [path.read_bytes() for path in paths]
    sound = np.frombuffer(subprocess.check_output("ffmpeg -v error -f g722 -i - -f s16le -".split(), input=b"".join(coded)), "<i2")
    return np.split(sound, np.cumsum([2 * len(each) for each in coded])[:-1])


def prompts(share):
    for language, voice in dict(en="en-us", es="es-419", fr="fr", it="it", ru="ru").items():
        folder = next(share.glob(f"asterisk/sounds/{language}_*/vm-*.g722")).parent
        script = gzip.decompress((share / f"doc/asterisk-core-sounds-{language}/core-sounds-{language}.txt.gz").read_bytes())
        lines = [(folder / f"{name}.g722", text) for name, text in re.findall(r"^([\w/-]+): *([^\[(<*#\n]+)$", script.decode(errors="ignore"), re.M)]
        lines = [(path, text) for path, text in lines if path.exists() and path.stat().st_size < 8000 * 25]
        spelling = Spelling(voice)
        for (_, text), sound in zip(lines, g722([path for path, _ in lines])):
            if words := spelling.words(text):
                yield dict(group=f"prompts {language}", sound=level(sound.astype(np.float32)), words=words)


def labelled(group, labels, recording, phone_set):
    ends, _, names = zip(*map(str.split, labels.read_text().splitlines()[1:]))
    sound = read(recording)
    return dict(group=group, sound=sound, phones=timed(names, [0, *map(float, ends[:-1])], len(sound) / RATE, phone_set))


def festival(sentences):
    for hertz, stretch in ((90, 1), (105, 0.85), (125, 0.9), (150, 1.05), (170, 0.95), (195, 1.1), (215, 0.9), (240, 1)):
        with tempfile.TemporaryDirectory() as folder:
            script = (f"(voice_ked_diphone)(Parameter.set 'Duration_Stretch {stretch})"
                      f"(set! int_lr_params '((target_f0_mean {hertz}) (target_f0_std {hertz // 7}) (model_f0_mean 170) (model_f0_std 34)))")
            for index in range(200):
                script += (f'(set! u (SynthText "{" ".join(sentences.next())}"))'
                           f'(utt.save.wave u "{folder}/{index}.wav" \'riff) (utt.save.segs u "{folder}/{index}.lab")\n')
            subprocess.run(["festival", "--pipe"], input=script.encode(), check=True)
            for labels in sorted(Path(folder).glob("*.lab")):
                yield labelled("festival", labels, labels.with_suffix(".wav"), ENGLISH)


def prose():
    """The first twenty utterances are left out, since score-lips uses some of them."""
    folder = Path("/usr/share/festival/voices/russian/msu_ru_nsh_clunits")
    for labels in sorted(folder.glob("lab/*.lab"))[20:]:
        yield labelled("prose ru", labels, folder / f"wav/{labels.stem}.wav", RUSSIAN)


def made_up(sentences):
    def english():
        return [each[rng.integers(len(each))] for each in map(sentences.spellings.get, sentences.next())]
    voices = Voices(rng)
    for group, count, source in (("sphinx", 9000, english), ("babble", 3500, babble)):
        for _ in range(count):
            words = [["sil"], *source(), ["sil"]]
            sound, starts = voices.say(words)
            yield dict(group=group, sound=level(sound), phones=timed([phone for word in words for phone in word], starts, len(sound) / RATE))


def main():
    share, sentences = Path(sys.argv[1]) / "usr/share", Sentences()
    clips = [*prompts(share), *prose(), *festival(sentences), *made_up(sentences)]
    music = [sound[:90 * RATE] for sound in g722(sorted(share.glob("asterisk/moh/*.g722")))]
    music += [read(path, 50) for path in sorted(share.glob("hyperrogue/music/*.ogg"))]
    music += [read(path, 6) for path in sorted(share.glob("sonic-pi/samples/*.flac"))]
    Path(sys.argv[2]).write_bytes(pickle.dumps((clips, np.concatenate(music))))
    for group in sorted({clip["group"] for clip in clips}):
        print(f"{group}: {sum(len(clip['sound']) for clip in clips if clip['group'] == group) / RATE / 60:.0f} minutes")


if __name__ == "__main__":
    main()
