package org.pegbar.cel.brush;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.pegbar.cel.Box;
import org.pegbar.cel.Point;
import org.pegbar.cel.picture.Patch;

class SweepTest {
    @Property(tries = 200, seed = "1")
    void aSolidTipCoversEachPixelByItsDistanceFromTheMiddleLine(@ForAll long seed) {
        Random random = new Random(seed);
        Brush brush = Brush.INK.withSize(random.nextDouble(0.2, 40));
        Touch from = touch(random);
        Touch to = random.nextInt(8) == 0 ? from : touch(random);
        Sweep sweep = Sweep.between(brush, 1, from, to);
        Box box = Box.of(0, 0, Patch.SIDE, Patch.SIDE);
        char[] tile = new char[Patch.AREA];

        sweep.cover(tile, box, box.intersection(sweep.box()));

        double worst = 0;
        for (int at = 0; at < Patch.AREA; at++) {
            Point pixel = new Point(at % Patch.SIDE, Math.floorDiv(at, Patch.SIDE)).plus(new Point(0.5, 0.5));
            worst = Math.max(worst, Math.abs((double) tile[at] / Coverage.FULL - plainly(brush, from, to, pixel)));
        }
        assertThat(worst).isLessThan(1e-3);
    }

    private static Touch touch(Random random) {
        return new Touch(new Point(random.nextDouble(-10, 74), random.nextDouble(-10, 74)), random.nextDouble());
    }

    private static double plainly(Brush brush, Touch from, Touch to, Point pixel) {
        Point along = to.at().minus(from.at());
        Touch nearest = from.towards(
                to, Math.clamp(pixel.minus(from.at()).dot(along) / Math.max(1e-9, along.dot(along)), 0, 1));
        double radius = brush.radiusPx(nearest.pressure());
        double drawn = Math.max(0.5, radius);
        return Math.clamp(drawn + 0.5 - nearest.at().distanceTo(pixel), 0, 1) * radius / drawn;
    }
}
