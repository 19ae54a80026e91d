package org.pegbar.commands.inbetween;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.pegbar.commands.Scripted.frame;
import static org.pegbar.commands.Scripted.run;

import org.junit.jupiter.api.Test;
import org.pegbar.assist.region.Mask;
import org.pegbar.assist.region.Regions;
import org.pegbar.cel.Pixels;
import org.pegbar.film.Project;

class PartChartTest {
    private static final String RED = "#cc2222";
    private static final String BLUE = "#2222cc";

    private static final Project TWO = run("""
            new --size 300x200
            layer balls
            ellipse balls 20,20 60,60 --fill '#cc2222'
            ellipse balls 20,130 70,180 --fill '#2222cc'
            new-drawing balls --frame 9
            ellipse balls 180,20 220,60 --fill '#cc2222' --frame 9
            ellipse balls 180,130 230,180 --fill '#2222cc' --frame 9
            inbetween balls
            """);

    private static final Project LAGGING = run(TWO, "part-chart balls 10,10 70,70 --lag 4");

    private static void assertGone(Project project, int frame, double red, double blue) {
        assertThat(new double[] {
                    Legs.middleOf(project, frame, RED).x() - 40,
                    Legs.middleOf(project, frame, BLUE).x() - 45
                })
                .containsExactly(new double[] {160 * red, 160 * blue}, within(2.5));
    }

    @Test
    void aPartThatLagsStartsLateAndCatchesUp() {
        assertGone(LAGGING, 4, 0, 3 / 8.0);
        assertGone(LAGGING, 7, 0.5, 0.75);
    }

    @Test
    void itsChartCanBeChangedOrDropped() {
        assertGone(run(LAGGING, "part-chart balls --part 1 --lag -4"), 3, 0.5, 0.25);
        assertGone(run(LAGGING, "part-chart balls --part 1 --spacing fall"), 5, 0.25, 0.5);
        assertGone(run(LAGGING, "part-chart balls --drop"), 5, 0.5, 0.5);
    }

    @Test
    void itKeepsItsChartThroughOtherEdits() {
        assertGone(run(LAGGING, "rechart balls --on 2"), 7, 0.5, 0.75);
        assertGone(run(LAGGING, "reverse-frames balls\ninbetween balls"), 3, 0.5, 0.75);
        assertGone(run(LAGGING, "translate balls --by 0,15"), 7, 0.5, 0.75);
    }

    @Test
    void aPartThatIsJoinedOnStaysJoined() {
        Project arm = run("""
                new --size 300x300
                layer arm
                stroke arm 40,150 150,150 --width 4
                stroke arm 150,150 230,90 --width 4
                new-drawing arm --frame 5
                stroke arm 40,180 150,180 --width 4 --frame 5
                stroke arm 150,180 230,240 --width 4 --frame 5
                inbetween arm
                part-chart arm 152,60 260,160 --lag 2
                """);
        Mask ink = Mask.of(frame(arm, 3), pixel -> Pixels.luma(pixel) < 160);
        assertThat(new Regions(ink.grown()).count()).isEqualTo(1);
        assertThat(ink.bounds().top()).isLessThan(115);
    }

    @Test
    void whatCannotBeChartedIsRefused() {
        assertThatThrownBy(() -> run(TWO, "part-chart balls 100,80 120,100 --lag 1"))
                .hasMessageContaining("goes round none");
        assertThatThrownBy(() -> run(TWO, "part-chart balls --lag 1")).hasMessageContaining("two corners");
        assertThatThrownBy(() -> run(TWO, "part-chart balls --part 1")).hasMessageContaining("no part 1");
        assertThatThrownBy(() -> run(LAGGING, "lock balls\npart-chart balls --drop"))
                .hasMessageContaining("locked");
    }
}
