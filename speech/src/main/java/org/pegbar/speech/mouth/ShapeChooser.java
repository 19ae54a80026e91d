package org.pegbar.speech.mouth;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.pegbar.speech.hearing.Heard;
import org.pegbar.speech.hearing.Phone;
import org.pegbar.timing.FrameRate;
import org.pegbar.timing.Frames;
import org.pegbar.timing.Refusal;

/**
 * Chooses a mouth for each frame by Viterbi's method. Every change has a cost, and a shape that lasts under 70 ms a far
 * greater one, so nothing flickers. Working on the frames themselves means that no closure can fall between two of them.
 */
public final class ShapeChooser {
    private static final int SHAPES = MouthShape.ALL.size();
    private static final double SHORTEST_SECONDS = 0.07;

    /** Costs are in nats of misfit, times seconds. */
    private static final double CHANGE_COST = 0.01;

    private static final double FLASH_COST = 1;
    private static final double SNAP_SHUT_COST = 0.03;
    private static final double FORBIDDEN = 1e3;

    /** A wrong shape on a vowel costs this much more than one on a consonant. */
    private static final double VOWEL_EXTRA = 1.5;

    /** Set in a way back if the shape was entered for its full shortest time. */
    private static final int HELD = 16;

    private final Heard heard;
    private final double drawingSeconds;
    private final int drawings;
    private final int shortest;
    private final FixedShapes fixed;

    private ShapeChooser(Heard heard, double drawingSeconds, int drawings) {
        this.heard = heard;
        this.drawingSeconds = drawingSeconds;
        this.drawings = drawings;
        shortest = (int) Math.max(1, Math.round(SHORTEST_SECONDS / drawingSeconds));
        fixed = new FixedShapes(heard, drawingSeconds, drawings);
    }

    /** A {@link MouthShape#letter} for each frame, changing only on every {@code on}th. */
    public static String choose(Heard heard, FrameRate rate, int on) {
        int frames = framesOf(heard.seconds(), rate);
        if (frames == 0) {
            return "";
        }
        byte[] chosen = new ShapeChooser(heard, rate.seconds(on), Math.ceilDiv(frames, on)).cheapest();
        StringBuilder letters = new StringBuilder(frames);
        for (int frame = 0; frame < frames; frame++) {
            letters.append(MouthShape.ALL.get(chosen[frame / on]).letter());
        }
        return letters.toString();
    }

    static int framesOf(double seconds, FrameRate rate) {
        double frames = Math.ceil(rate.frames(seconds) - 0.01);
        if (frames > Frames.LIMIT) {
            throw new Refusal("at this rate the sound lasts over the limit of " + Frames.LIMIT + " frames");
        }
        return (int) Math.max(0, frames);
    }

    private byte[] cheapest() {
        // Only the last few rows are needed: the least cost of ending on each shape, and the sum of its misfits so far.
        double[][] least = new double[shortest + 1][SHAPES];
        double[][] sums = new double[shortest + 1][SHAPES];
        byte[] ways = new byte[drawings * SHAPES];
        for (int drawing = 0; drawing < drawings; drawing++) {
            advance(drawing, least, sums, ways);
        }
        double[] ends = least[drawings % least.length];
        int shape = IntStream.range(0, SHAPES).reduce(0, (best, other) -> ends[other] < ends[best] ? other : best);
        byte[] chosen = new byte[drawings];
        for (int end = drawings; end > 0; ) {
            int way = ways[(end - 1) * SHAPES + shape];
            int start = end - (way >= HELD ? shortest : 1);
            Arrays.fill(chosen, start, end, (byte) shape);
            shape = way % HELD;
            end = start;
        }
        return chosen;
    }

    private void advance(int drawing, double[][] least, double[][] sums, byte[] ways) {
        double[] misfits = misfits(drawing);
        int last = drawing % least.length;
        int now = (drawing + 1) % least.length;
        int entered = (drawing + 2) % least.length;
        for (int shape = 0; shape < SHAPES; shape++) {
            sums[now][shape] = sums[last][shape] + misfits[shape];
            double flash = fixed.on(drawing) == null ? FLASH_COST : 0;
            double best = least[last][shape] + misfits[shape] + (drawing == 0 ? flash : 0);
            int way = shape;
            for (int from = 0; from < SHAPES; from++) {
                double change = changeCost(from, shape);
                double flashed = least[last][from] + change + misfits[shape] + flash;
                double held = least[entered][from] + change + sums[now][shape] - sums[entered][shape];
                if (flashed < best) {
                    best = flashed;
                    way = from;
                }
                if (held < best && drawing + 1 >= shortest) {
                    best = held;
                    way = from + HELD;
                }
            }
            least[now][shape] = best;
            ways[drawing * SHAPES + shape] = (byte) way;
        }
    }

    /** A mouth opens at once, but closes through a smaller shape. */
    private static double changeCost(int from, int to) {
        boolean snaps =
                from == MouthShape.D.ordinal() && (to == MouthShape.A.ordinal() || to == MouthShape.X.ordinal());
        return CHANGE_COST + (snaps ? SNAP_SHUT_COST : 0);
    }

    private double[] misfits(int drawing) {
        double[] misfits = new double[SHAPES];
        MouthShape forced = fixed.on(drawing);
        if (forced != null) {
            Arrays.fill(misfits, FORBIDDEN);
            misfits[forced.ordinal()] = 0;
            return misfits;
        }
        double from = (drawing * drawingSeconds + FixedShapes.LEAD_SECONDS) * Heard.STEPS_PER_SECOND;
        double to = from + drawingSeconds * Heard.STEPS_PER_SECOND;
        for (int step = (int) from; step < Math.min(to, heard.steps()); step++) {
            double seconds = (Math.min(to, step + 1) - Math.max(from, step)) / Heard.STEPS_PER_SECOND;
            double weight = seconds * (1 + VOWEL_EXTRA * heard.chance(step, Phone.VOWELS));
            float[] fits = ShapeFit.of(heard.chances(step));
            for (int shape = 0; shape < SHAPES; shape++) {
                misfits[shape] -= weight * Math.log(fits[shape]);
            }
        }
        for (MouthShape onlyWhenFixed : List.of(MouthShape.A, MouthShape.G, MouthShape.X)) {
            misfits[onlyWhenFixed.ordinal()] = FORBIDDEN;
        }
        return misfits;
    }
}
