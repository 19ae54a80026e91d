package org.pegbar.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.pegbar.bench.measure.Timings;
import org.pegbar.body.acting.Acting;
import org.pegbar.body.acting.Prop;
import org.pegbar.body.augment.Augmenter;
import org.pegbar.body.pose.Pose;
import org.pegbar.body.pose.Side;
import org.pegbar.body.pose.Take;
import org.pegbar.io.motion.Takes;

/** Times the augmenter on a take, once warm: {@code AugmentBenchmark TAKE}. */
public final class AugmentBenchmark {
    private static final int POSES_PER_ROUND = 20_000;
    private static final int WARMING_ROUNDS = 10;
    private static final int ROUNDS = 11;

    private AugmentBenchmark() {}

    public static void main(String[] words) throws IOException {
        Take take = Takes.read(Path.of(words[0]));
        List<Pose> poses = take.poses().toList();
        Augmenter augmenter = new Augmenter(take.capture(), Acting.DEFAULT.with(new Prop(Side.RIGHT, 2)));
        double step = take.lengthSeconds() / (take.frames() - 1);
        double[] microseconds = new double[WARMING_ROUNDS + ROUNDS];
        double stretch = 0;
        int frame = 0;
        for (int round = 0; round < microseconds.length; round++) {
            long start = System.nanoTime();
            for (int i = 0; i < POSES_PER_ROUND; i++, frame++) {
                stretch += augmenter
                        .next(poses.get(frame % poses.size()).at(frame * step))
                        .stretch();
            }
            microseconds[round] = (System.nanoTime() - start) / 1e3 / POSES_PER_ROUND;
        }
        System.out.printf(
                Locale.ROOT,
                "%.1f microseconds a pose, the median of %d rounds (mean stretch %.3f)%n",
                Timings.warmMedian(microseconds, WARMING_ROUNDS),
                ROUNDS,
                stretch / frame);
    }
}
