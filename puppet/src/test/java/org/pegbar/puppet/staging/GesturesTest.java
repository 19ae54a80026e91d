package org.pegbar.puppet.staging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pegbar.puppet.act.Troupe.act;
import static org.pegbar.puppet.act.Troupe.pointing;
import static org.pegbar.puppet.act.Troupe.reaching;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.pegbar.body.acting.Acting;
import org.pegbar.body.acting.Principle;
import org.pegbar.body.pose.Limb;
import org.pegbar.body.pose.Pose;
import org.pegbar.body.space.Ramp;
import org.pegbar.body.space.Vec;
import org.pegbar.puppet.Armature;
import org.pegbar.puppet.Puppet;
import org.pegbar.puppet.act.Framing;
import org.pegbar.puppet.act.Troupe;
import org.pegbar.puppet.figure.Figure;

/** Blows, reaches and idles, which a plain copy shows poorly. */
class GesturesTest {
    private static final Puppet DOLL = Troupe.cutOut(false);
    private static final Pose STANDING = Pose.standing();
    private static final Acting COPY = Acting.DEFAULT.withStrength(0);
    private static final Acting STAGED = Acting.DEFAULT.only(List.of(Principle.STAGING));

    @Test
    void aPuppetStepsInBehindAPunchButNotBehindAnArmThatIsLiftedStraight() {
        Function<Double, Pose> punch = time -> reaching(
                STANDING, Limb.LEFT_ARM, new Vec(0, -0.05, 0.2 + 0.33 * Ramp.of(time, 0.6, 0.8)), new Vec(-1, 0, 0));
        Function<Double, Pose> lift = time -> {
            double raised = Ramp.of(time, 0.6, 0.8);
            return pointing(STANDING, Limb.LEFT_ARM, new Vec(0, raised - 1, raised));
        };
        ToDoubleFunction<Function<Double, Pose>> stride = poses -> {
            Figure figure = figures(STAGED, 1.1, poses.andThen(Framing.AS_SEEN.withView(60)::show))
                    .getLast();
            return figure.joint("left-foot").distanceTo(figure.joint("right-foot"));
        };

        assertThat(stride.applyAsDouble(punch)).isGreaterThan(stride.applyAsDouble(lift) + 30);
    }

    @Test
    void anArmThatPointsAtTheViewerIsOpenedOutToItsOwnSide() {
        Pose pointing = pointing(STANDING, Limb.LEFT_ARM, new Vec(0.05, 0, 1));
        ToDoubleFunction<Acting> out = acting -> {
            Figure figure = figures(acting, 1, _ -> pointing).getLast();
            return figure.joint("left-hand").x() - figure.joint("left-shoulder").x();
        };

        assertThat(out.applyAsDouble(STAGED)).isGreaterThan(80).isGreaterThan(out.applyAsDouble(COPY) + 20);
    }

    @Test
    void aPuppetSwaysALittleWhileItsPlayerStandsStillUnlessItOnlyCopies() {
        ToDoubleFunction<Acting> sway = acting -> {
            DoubleSummaryStatistics places = figures(acting, 9, _ -> STANDING).stream()
                    .skip(45)
                    .mapToDouble(figure -> figure.head().x())
                    .summaryStatistics();
            return places.getMax() - places.getMin();
        };

        assertThat(sway.applyAsDouble(Acting.DEFAULT)).isBetween(4.0, 30.0);
        assertThat(sway.applyAsDouble(COPY)).isLessThan(0.01);
    }

    private static List<Figure> figures(Acting acting, double seconds, Function<Double, Pose> poses) {
        return act(DOLL, acting, seconds, poses).stream()
                .map(new Armature(DOLL)::figure)
                .toList();
    }
}
