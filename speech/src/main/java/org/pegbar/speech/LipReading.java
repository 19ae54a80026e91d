package org.pegbar.speech;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.pegbar.speech.hearing.Heard;
import org.pegbar.speech.mouth.ShapeChooser;
import org.pegbar.speech.mouth.ShapeTrack;
import org.pegbar.speech.mouth.Utterances;
import org.pegbar.speech.stress.Stress;
import org.pegbar.speech.words.ScriptAlignment;
import org.pegbar.speech.words.SpokenWord;
import org.pegbar.timing.FrameRate;

/** All that is read from a voice, in the sound's own time. */
public record LipReading(ShapeTrack shapes, List<SpokenWord> words, Stress stress) {
    public LipReading {
        words = List.copyOf(words);
    }

    /**
     * Reads a voice on ones, twos or more.
     *
     * @param doubts takes what the user should know of a result that may not be what was wanted
     */
    public static LipReading of(Heard heard, Optional<String> script, FrameRate rate, int on, Consumer<String> doubts) {
        Utterances utterances = Utterances.of(heard);
        boolean spoken = !utterances.all().isEmpty();
        Optional<ScriptAlignment> aligned = script.filter(_ -> spoken)
                .map(text -> new ScriptAlignment(heard, text))
                .filter(ScriptAlignment::fits);
        if (!spoken) {
            doubts.accept("no speech was heard, so the mouth stays at rest");
        } else if (utterances.areDoubtful()) {
            doubts.accept(
                    "much of this is more like music or noise than speech; check the shapes, or use the voice alone");
        }
        if (spoken && script.isPresent() && aligned.isEmpty()) {
            doubts.accept("the voice does not seem to say what the script does, so the script was left out");
        }
        return new LipReading(
                new ShapeTrack(
                        rate,
                        0,
                        ShapeChooser.choose(
                                aligned.map(ScriptAlignment::corrected).orElse(heard), rate, on)),
                aligned.map(ScriptAlignment::words).orElse(List.of()),
                spoken ? Stress.of(heard) : Stress.NONE);
    }

    /** This, and then the reading of what comes next in the same sound. */
    public LipReading then(LipReading next) {
        ShapeTrack first = shapes.at(next.shapes.rate(), shapes.startSeconds(), next.shapes.startSeconds());
        return new LipReading(
                new ShapeTrack(first.rate(), first.startSeconds(), first.letters() + next.shapes.letters()),
                Stream.concat(words.stream(), next.words.stream()).toList(),
                new Stress(
                        Stream.concat(stress.accents().stream(), next.stress.accents().stream())
                                .toList(),
                        Stream.concat(stress.pauses().stream(), next.stress.pauses().stream())
                                .toList()));
    }

    /** The same, where what was heard began this far into its sound. */
    public LipReading later(double seconds) {
        return new LipReading(
                new ShapeTrack(shapes.rate(), shapes.startSeconds() + seconds, shapes.letters()),
                words.stream().map(word -> word.later(seconds)).toList(),
                stress.later(seconds));
    }
}
