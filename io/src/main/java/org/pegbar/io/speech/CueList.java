package org.pegbar.io.speech;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.pegbar.io.read.Sounds;
import org.pegbar.speech.mouth.MouthShape;
import org.pegbar.speech.mouth.ShapeTrack;
import org.pegbar.timing.FrameRate;
import org.pegbar.timing.Refusal;

/** The changes of shape that a file lists, gathered into a track. */
final class CueList {
    /** The phones of CMU's dictionary, which Papagayo-NG can write in place of Preston Blair's names, for each shape in turn. */
    private static final List<String> CMU_PHONES = List.of(
            "B M P",
            "CH D DH G HH IH IY JH K N NG R S SH T TH Y Z ZH",
            "AE AH EH EY",
            "AA AW AY",
            "AO ER OW OY",
            "UH UW W",
            "F V");

    private final FrameRate rate;
    private final NavigableMap<Integer, String> names = new TreeMap<>();
    private int frames;

    CueList(FrameRate rate) {
        this.rate = rate;
    }

    /** Frames count from 0. */
    void add(double frame, String name) {
        if (!isLetter(name) && named(name).isEmpty()) {
            throw new Refusal(
                    "'" + name + "' is not a mouth shape; they are A to H and X, or Preston Blair's names such as MBP");
        }
        names.put(extendTo(frame), name);
    }

    /** Makes the track reach a frame, and returns that frame rounded. */
    int extendTo(double frame) {
        if (!(rate.seconds(frame) <= Duration.ofHours(Sounds.MOST_HOURS).toSeconds())) {
            throw new Refusal("a time is over the limit of " + Sounds.MOST_HOURS + " hours");
        }
        int whole = (int) Math.max(0, Math.round(frame));
        frames = Math.max(frames, whole);
        return whole;
    }

    /** E, and in CMU's set B, D, F and G, mean other shapes among names than among letters, so the whole file decides. */
    ShapeTrack track() {
        if (names.isEmpty()) {
            throw new Refusal("there are no mouth shapes in it");
        }
        boolean letters = names.values().stream().allMatch(CueList::isLetter);
        StringBuilder track = new StringBuilder();
        char shown = MouthShape.X.letter();
        for (Map.Entry<Integer, String> cue : names.entrySet()) {
            String name = cue.getValue();
            track.repeat(shown, cue.getKey() - track.length());
            shown = (letters ? Optional.<MouthShape>empty() : named(name))
                    .or(() -> MouthShape.ofLetter(name.charAt(0)))
                    .orElseThrow()
                    .letter();
        }
        track.repeat(shown, Math.max(shown == MouthShape.X.letter() ? 0 : 1, frames - track.length()));
        return new ShapeTrack(rate, 0, track.toString());
    }

    private static boolean isLetter(String name) {
        return name.length() == 1 && MouthShape.ofLetter(name.charAt(0)).isPresent();
    }

    private static Optional<MouthShape> named(String name) {
        String phone = name.toUpperCase(Locale.ROOT).replaceFirst("\\d$", "");
        return MouthShape.ofBlairName(name)
                .or(() -> IntStream.range(0, CMU_PHONES.size())
                        .filter(shape ->
                                List.of(CMU_PHONES.get(shape).split(" ")).contains(phone))
                        .mapToObj(MouthShape.ALL::get)
                        .findFirst());
    }
}
