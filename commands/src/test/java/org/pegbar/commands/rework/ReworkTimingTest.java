package org.pegbar.commands.rework;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pegbar.commands.Scripted.frame;
import static org.pegbar.commands.Scripted.run;

import org.junit.jupiter.api.Test;
import org.pegbar.cel.Point;
import org.pegbar.film.Project;
import org.pegbar.film.library.Drawing;
import org.pegbar.film.library.Inbetween;

/** Reworking a layer keeps all of its timing, and whatever else belongs to its drawings. */
class ReworkTimingTest {
    private static final String THREE_DRAWINGS = """
            new --size 40x10
            layer a
            rectangle a 0,0 10,10 --fill black --width 0
            new-drawing a --frame 3
            rectangle a 10,0 20,10 --fill black --width 0 --frame 3
            new-drawing a --frame 6
            rectangle a 20,0 30,10 --fill black --width 0 --frame 6
            """;

    private static void assertSameOn(int frame, Project one, Project other) {
        assertThat(frame(one, frame).pixels()).isEqualTo(frame(other, frame).pixels());
    }

    @Test
    void aLoopThatIsLongerThanItsSceneKeepsTheDrawingsBeyondTheEnd() {
        Project loop = run(THREE_DRAWINGS + "loop a\nsettings --frames 4");
        Project reversed = run(loop, "reverse a --frames 1-2\nsettings --frames 12");
        assertSameOn(6, reversed, run(loop, "settings --frames 12"));
        assertSameOn(9, reversed, run(loop, "settings --frames 12"));
    }

    @Test
    void aGroupThatIsMeshedIntoKeepsTheDrawingsBeyondTheScenesEnd() {
        Project grouped = run(THREE_DRAWINGS + "group a --name g\nlayer b\nrectangle b 30,0 40,10 --fill black");
        Project meshed = run(grouped, "settings --frames 4\nmesh b g\nsettings --frames 6");
        assertSameOn(6, meshed, grouped);
    }

    @Test
    void aSceneThatOwesItsLengthToAHeldGroupKeepsItWhenTheGroupIsMeshedInto() {
        Project held = run("""
                new --size 40x10
                layer a
                rectangle a 0,0 10,10 --fill black
                expose a 1 --frame 1 --on 24
                group a --name g
                layer b
                rectangle b 30,0 40,10 --fill black
                """);
        assertThat(run(held, "mesh b g").sceneLength()).isEqualTo(24);
    }

    @Test
    void theHintsAndArcsOfLiveInbetweensGoWithTheirLayer() {
        Project moved = run("""
                new --size 300x200
                layer ball
                ellipse ball 20,120 60,160 --width 3
                new-drawing ball --frame 5
                ellipse ball 220,120 260,160 --width 3 --frame 5
                inbetween ball
                hint ball 20,140:220,140 --frame 3
                arc ball 40,140 140,60 240,140 --frame 3
                translate ball --by 10,-30
                """);
        Drawing middle = moved.library()
                .drawings()
                .get(moved.scene().layer("ball").column().drawingOn(3));
        Inbetween.Leg leg = ((Inbetween) middle.artwork()).leg();
        assertThat(leg.hints()).extracting(Object::toString).containsExactly("30,110:230,110");
        assertThat(leg.arc().getFirst()).isEqualTo(new Point(50, 110));
    }
}
