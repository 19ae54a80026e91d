package org.pegbar.assist.colouring.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.pegbar.assist.colouring.cast.InventedShot;
import org.pegbar.assist.colouring.score.Networks;
import org.pegbar.cel.Affine;
import org.pegbar.cel.Point;

class FastLoopsTest {
    @Property(tries = 200, seed = "1")
    void theLowestCostsAreThoseThatSortingFinds(@ForAll long seed, @ForAll @IntRange(min = 1, max = 60) int size) {
        Random random = new Random(seed);
        float[] costs = new float[size];
        IntStream.range(0, size).forEach(i -> costs[i] = 20 * random.nextFloat());
        float margin = 0.1f + 10 * random.nextFloat();
        List<Integer> sorted = IntStream.range(0, size)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> costs[i]))
                .toList();

        assertThat(LowestCosts.within(margin, costs, 10, random.nextInt(size)))
                .containsExactly(sorted.stream()
                        .filter(i -> costs[i] < costs[sorted.getFirst()] + margin)
                        .limit(10)
                        .mapToInt(i -> i)
                        .toArray());
    }

    @Property(tries = 2, seed = "1")
    void companionsBackEachPickAsThePlainSumSays(@ForAll @IntRange(max = 1000) int seed) {
        List<KnownDrawing> pair =
                MatchTraining.measure(Stream.of(0, 2).map(new InventedShot(seed)::drawing), Networks.LOOKS);
        MeasuredDrawing from = pair.getFirst().measured();
        MeasuredDrawing to = pair.getLast().measured();
        LandmarkMotion motion = new LandmarkMotion(from, to);

        float[][] backing = new CompanionBacking(from, to, 1, motion.picks).given(motion.chances);

        assertThat(motion.picks.length).isGreaterThan(100);
        for (int i = 0; i < motion.picks.length; i++) {
            for (int rank = 0; rank < motion.picks[i].length; rank++) {
                assertThat((double) backing[rank][i])
                        .isCloseTo(plainBacking(from, to, motion, i, motion.picks[i][rank]), within(1e-4));
            }
        }
    }

    private static double plainBacking(
            MeasuredDrawing from, MeasuredDrawing to, LandmarkMotion motion, int landmark, int picked) {
        EdgeSample own = from.landmarks.get(landmark);
        EdgeSample pick = to.landmarks.get(picked);
        Affine turn = Affine.turn(pick.normal().degrees() - own.normal().degrees());
        double sum = 0;
        for (int companion : from.companions[landmark]) {
            Point apart = from.landmarks.get(companion).at().minus(own.at());
            Point expected = pick.at().plus(turn.apply(apart));
            double slack = CompanionBacking.SLACK * from.spanPx + CompanionBacking.STRETCH * apart.length();
            float[] chances = motion.chances[companion];
            sum += IntStream.range(0, chances.length)
                    .filter(rank -> chances[rank] > CompanionBacking.WORTH_HEARING)
                    .boxed()
                    .sorted(Comparator.comparingDouble(rank -> -chances[rank]))
                    .limit(CompanionBacking.VOICES)
                    .mapToDouble(rank -> {
                        Point found =
                                to.landmarks.get(motion.picks[companion][rank]).at();
                        return chances[rank] / (1 + Math.pow(found.distanceTo(expected) / slack, 2));
                    })
                    .sum();
        }
        return sum / from.companions[landmark].length;
    }
}
