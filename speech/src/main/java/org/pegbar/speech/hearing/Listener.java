package org.pegbar.speech.hearing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ForkJoinTask;
import org.pegbar.speech.english.English;

/** Hears a recording of any length, given in pieces. It keeps only ten seconds of the sound itself. */
public final class Listener {
    /** The rate of the sound that is listened to. */
    public static final int SAMPLES_PER_SECOND = 48_000;

    private static final int BATCH_STEPS = 590;
    private static final int MARGIN_SLICES = PhoneModel.REACH_STEPS * PhoneModel.SLICES_PER_STEP;

    private final Spectrogram spectrogram = new Spectrogram();
    private final SpeechLevel level = new SpeechLevel();
    private final List<float[]> slices = new ArrayList<>();
    private final List<Float> levels = new ArrayList<>();
    private final Heard.Builder heard = new Heard.Builder();
    private long samples;

    /** One batch is weighed as English, on another core, while the next goes through the network. */
    private ForkJoinTask<English> weighing =
            ForkJoinTask.adapt(() -> new English(Spectrogram.bandHertz())).fork();

    /** Silence is heard before the sound and after it, so that its ends are like any other part. */
    public Listener() {
        for (int i = 0; i < MARGIN_SLICES; i++) {
            take(new float[Spectrogram.BANDS]);
        }
    }

    /** Takes left and right samples in turn. */
    public void add(short[] stereo) {
        samples += stereo.length / 2;
        spectrogram.add(stereo, this::take);
    }

    /** All that was heard. Nothing may be added afterwards. */
    public Heard finish() {
        spectrogram.add(
                new short[2 * SAMPLES_PER_SECOND * (MARGIN_SLICES + 6) / Spectrogram.SLICES_PER_SECOND], this::take);
        hearBatch();
        weighing.join();
        return heard.build((double) samples / SAMPLES_PER_SECOND);
    }

    private void take(float[] slice) {
        slices.add(slice);
        levels.add(level.after(slice));
        if (slices.size() == BATCH_STEPS * PhoneModel.SLICES_PER_STEP + 2 * MARGIN_SLICES) {
            hearBatch();
        }
    }

    private void hearBatch() {
        SpeechLevel ahead = new SpeechLevel();
        float[][] features = new float[slices.size()][];
        for (int i = features.length - 1; i >= 0; i--) {
            features[i] = PhoneModel.features(slices.get(i), Math.max(levels.get(i), ahead.after(slices.get(i))));
        }
        float[][] scores = PhoneModel.TRAINED.scores(Arrays.asList(features));
        List<float[]> batch = List.copyOf(slices);
        English english = weighing.join();
        weighing =
                ForkJoinTask.adapt(() -> weigh(english, scores, batch), english).fork();
        int done = slices.size() - 2 * MARGIN_SLICES;
        slices.subList(0, done).clear();
        levels.subList(0, done).clear();
    }

    private void weigh(English english, float[][] scores, List<float[]> batch) {
        float[][] chances = new float[scores[0].length][];
        Arrays.setAll(chances, step -> PhoneModel.chances(scores, step));
        english.sharpen(chances, batch);
        for (int i = MARGIN_SLICES; i < batch.size() - MARGIN_SLICES; i += PhoneModel.SLICES_PER_STEP) {
            heard.add(chances[i / PhoneModel.SLICES_PER_STEP], Spectrogram.power(batch.get(i + 1)));
        }
    }
}
