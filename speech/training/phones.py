"""The model's classes of sound, and how IPA and other phone sets map to them."""

# In the order of org.pegbar.speech.hearing.Phone.
IPA = {
    "SILENCE": "", "P": "p", "B": "bɓβ", "M": "mɱ", "F": "fɸ", "V": "vʋ", "W": "wɥʍ", "L": "lɫɭʎɬ", "R": "rɾɹɽʀʁɻ",
    "T": "tdʈɖɗcɟ", "K": "kgɡqʔ", "N": "nŋɲɳ", "S": "sz", "SH": "ʃʒɕʑʂʐ", "TH": "θð", "H": "hxɦχçɣħʕ", "Y": "jʝ",
    "EE": "i", "IH": "ɪɨᵻɯ", "AY": "e", "EH": "ɛ", "AE": "æ", "AH": "aɑ", "UH": "əʌɐɤ", "ER": "ɜɚɝøœ",
    "AW": "ɔɒ", "OH": "oɵ", "OO": "uyʉʏ", "UU": "ʊ",
}
NAMES = list(IPA)
OF_LETTER = {letter: index for index, letters in enumerate(IPA.values()) for letter in letters}
SILENCE = 0

ENGLISH = dict(aa="ɑ", ae="æ", ah="ʌ", ao="ɔ", aw="aʊ", ax="ə", axr="ɚ", ay="aɪ", ch="tʃ", dh="ð", dx="ɾ", eh="ɛ", el="l", em="m",
               en="n", er="ɝ", ey="eɪ", hh="h", ih="ɪ", iy="i", jh="dʒ", ng="ŋ", ow="ooʊ", oy="ɔɪ", sh="ʃ", th="θ", uh="ʊ",
               uw="u", y="j", zh="ʒ", pau="", sil="")
# A doubled consonant is soft, and a doubled vowel is stressed.
RUSSIAN = dict(a="ɐ", aa="a", ae="ɪ", ay="ə", e="ɪ", ee="ɛ", i="ɪ", ii="i", oo="ɔ", uu="u", ur="ʊ", y="ɨ", yy="ɨ", c="ts", ch="tʃ",
               sh="ʃ", sch="ʃ", zh="ʒ", pau="")


def classes(ipa: str) -> list[int]:
    """Marks of stress, length and the like are dropped."""
    return [OF_LETTER[letter] for letter in ipa if letter in OF_LETTER]
