package org.pegbar.body.space;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;

class SpaceTest {
    private static Vec any(Random random) {
        return new Vec(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
    }

    @Property(seed = "1", tries = 30)
    void aSpringTakesTheSamePathAsManyTinySteps(
            @ForAll long seed, @ForAll @DoubleRange(min = 0.2, max = 0.99) double damping) {
        Random random = new Random(seed);
        double frequency = Math.TAU / 0.3;
        Spring spring = Spring.bouncy(0.3, damping);
        double target = spring.follow(0, 1);
        double place = 0;
        double speed = 0;
        for (int frame = 0; frame < 10; frame++) {
            double next = random.nextDouble();
            double seconds = random.nextBoolean() ? 0.05 : random.nextDouble(0.005, 0.1);
            for (int step = 0; step < 5000; step++) {
                speed += seconds
                        / 5000
                        * frequency
                        * (frequency * (target + (next - target) * step / 5000 - place) - 2 * damping * speed);
                place += seconds / 5000 * speed;
            }
            target = next;
            assertThat(spring.follow(next, seconds)).isCloseTo(place, within(1e-3));
        }
    }

    @Property(seed = "1", tries = 200)
    void anglesInAnyOrderComeBackAsTheyWentInEvenInGimbalLock(@ForAll long seed, @ForAll boolean locked) {
        Random random = new Random(seed);
        List<Integer> axes = new ArrayList<>(List.of(0, 1, 2));
        Collections.shuffle(axes, random);
        EulerOrder order = new EulerOrder(axes.get(0), axes.get(1), axes.get(2));
        Vec free = any(random).times(4);
        Vec angles = locked ? new Vec(free.x(), Math.PI / 2, free.z()) : free;

        assertThat(order.angles(order.rotation(angles), angles).distance(angles))
                .isLessThan(1e-6);
    }

    @Property(seed = "1", tries = 100)
    void aHingeReachesAnyTargetInRangeAndKeepsItsBones(@ForAll long seed) {
        Random random = new Random(seed);
        Hinge limb = new Hinge(any(random).unit().times(0.3), any(random).unit().times(0.25));
        Vec target = any(random).unit().times(random.nextDouble(0.2, 0.55));
        Hinge reached = limb.reaching(target, any(random).unit()).swivelled(any(random));

        assertThat(reached.span().distance(target)).isLessThan(1e-9);
        assertThat(reached.upper().length()).isCloseTo(0.3, within(1e-9));
        assertThat(reached.lower().length()).isCloseTo(0.25, within(1e-9));
    }

    @Test
    void oppositeDirectionsAreAHalfTurnApart() {
        for (Vec axis : List.of(Vec.X, Vec.UP, Vec.Z)) {
            assertThat(Rotation.between(axis, axis.times(-2))
                            .apply(axis)
                            .plus(axis)
                            .length())
                    .isLessThan(1e-9);
        }
    }
}
