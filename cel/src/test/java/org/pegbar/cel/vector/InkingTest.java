package org.pegbar.cel.vector;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Point;
import org.pegbar.cel.brush.Brush;
import org.pegbar.cel.brush.Touch;

class InkingTest {
    private final Random random = new Random(1);

    private Point anywhere() {
        return new Point(random.nextDouble(-200, 200), random.nextDouble(-200, 200));
    }

    private InkLine anyLine() {
        Point start = anywhere();
        return InkLine.of(
                Brush.INK.withSize(random.nextDouble(1, 40)),
                Colour.BLACK,
                Stream.generate(() -> Touch.of(start.plus(anywhere().times(0.2))))
                        .limit(random.nextInt(1, 5))
                        .toList());
    }

    @Test
    void theNearestStrokeIsTheOneThatMeasuringThemAllFinds() {
        List<InkLine> lines = Stream.generate(this::anyLine).limit(30).toList();
        for (int trial = 0; trial < 500; trial++) {
            Point point = anywhere();
            double reach = random.nextDouble(30);
            double[] away = lines.stream()
                    .mapToDouble(line -> line.distanceTo(point) - line.brush().sizePx() / 2)
                    .toArray();
            OptionalInt plain = IntStream.range(0, away.length)
                    .filter(index -> away[index] <= reach)
                    .boxed()
                    .sorted(Comparator.comparingDouble(index -> away[index]))
                    .mapToInt(Integer::intValue)
                    .findFirst();

            assertThat(new Inking(lines).nearest(point, reach)).isEqualTo(plain);
        }
    }
}
