package org.pegbar.commands.farm;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.pegbar.cel.picture.Footage;
import org.pegbar.cel.picture.Screen;
import org.pegbar.io.write.ExportOptions;

/** Chooses how many frames a farm's task takes: as few as it can, while starting Java stays a small part of its work. */
final class TaskSize {
    /** Starting and warming up cost a task about two seconds of processor time. */
    private static final double SECONDS_A_TASK = 15;

    /** What encoding a pixel costs at the usual preset, and how much more at each slower one. */
    private static final double ENCODING_SECONDS = 5e-9;

    private static final double SLOWER = 1.5;
    private static final int MOST_TRIED = 48;
    private static final Duration LONGEST_TRIAL = Duration.ofMillis(1500);

    /** So many frames have a new drawing among them, even on fours. */
    private static final int IN_A_ROW = 4;

    private TaskSize() {}

    static int of(Footage film, ExportOptions options) {
        int effort = ExportOptions.PRESETS.indexOf(options.preset())
                - ExportOptions.PRESETS.indexOf(ExportOptions.DEFAULT.preset());
        double encoding = ENCODING_SECONDS
                * Math.pow(SLOWER, effort)
                * film.size().width()
                * film.size().height();
        double frames = SECONDS_A_TASK / (encoding + drawingSeconds(film));
        // Tasks of one size end together, and leave none that is all start-up.
        return Math.ceilDiv(film.frames(), Math.clamp(Math.round(film.frames() / frames), 1, film.frames()));
    }

    /** The time that one core takes over a frame from the middle of the film, in the quickest few: the first are cold. */
    private static double drawingSeconds(Footage film) {
        Screen screen = new Screen(film.size());
        List<Long> ends = new ArrayList<>(List.of(System.nanoTime()));
        for (int index = film.frames() / 2; index < film.frames() && ends.size() <= MOST_TRIED; index++) {
            screen.showAlone(film.pictures().apply(index));
            ends.add(System.nanoTime());
            if (ends.size() > 2 && ends.getLast() - ends.getFirst() > LONGEST_TRIAL.toNanos()) {
                break;
            }
        }
        int few = Math.min(IN_A_ROW, Math.max(1, ends.size() - 2));
        return IntStream.range(few, ends.size())
                        .mapToLong(end -> ends.get(end) - ends.get(end - few))
                        .min()
                        .orElseThrow()
                / 1e9
                / few;
    }
}
