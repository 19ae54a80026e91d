package org.pegbar.commands.inbetween;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.pegbar.commands.Scripted.frame;
import static org.pegbar.commands.Scripted.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pegbar.assist.inbetween.web.Hint;
import org.pegbar.cel.Point;
import org.pegbar.cel.Progress;
import org.pegbar.cel.vector.Polylines;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.script.Script;
import org.pegbar.film.Project;
import org.pegbar.film.library.Inbetween;
import org.pegbar.io.FileFault;
import org.pegbar.io.project.ProjectFile;
import org.pegbar.io.project.SavedProject;
import org.pegbar.io.project.Store;

class RedrawnKeyTest {
    /** A box that stays, and an arm of one stroke that rises. */
    private static final String KEYS = """
            new --size 300x200
            vector arm
            rectangle arm 20,60 80,180 --width 3
            line arm 100,120 200,160 --width 3
            new-drawing arm --frame 5
            rectangle arm 20,60 80,180 --width 3 --frame 5
            line arm 100,120 200,80 --width 3 --frame 5
            inbetween arm
            """;

    private static final String HINTED = KEYS + "hint arm 200,160:200,80 20,60:20,60 --frame 3\n";
    private static final String ERASE = "erase-stroke arm 150,100 --whole --frame 5\n";
    private static final String REDRAW = "line arm 100,120 202,83 --width 3 --frame 5\n";
    private static final String ELSEWHERE = "line arm 100,120 170,30 --width 3 --frame 5\n";
    private static final Hint HAND = Hint.parse("200,160:200,80");
    private static final Hint CORNER = Hint.parse("20,60:20,60");

    @TempDir
    Path folder;

    private static Inbetween.Leg leg(Project project) {
        return Legs.on(project, "arm", 3);
    }

    private static List<String> remarks(Project project, String script) throws FileFault {
        List<String> heard = new ArrayList<>();
        Script.parse(script, Path.of("test.peg")).run(project, new Context(Store.HEAP, Progress.UNWATCHED, heard::add));
        return heard;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "reshape-stroke arm 200,160 --by 30,25",
                "push-area arm 0,0 300,200 --strokes 30@200,160/230,185",
                "transform-area arm 90,110 210,170 --by 30,25"
            })
    void hintsArcsAndLoopsFollowTheInkThatTheyAreOn(String edit) throws FileFault {
        Project steered = run(HINTED + "arc arm 200,160 220,120 200,80 --frame 3\n"
                + "part-chart arm 150,100 215,175 --frame 3 --lag 1");
        Inbetween.Leg leg = leg(run(steered, edit));
        Point tip = new Point(230, 185);
        assertThat(leg.hints().getFirst().from().distanceTo(tip)).isLessThan(4);
        assertThat(leg.hints().getFirst().to()).isEqualTo(HAND.to());
        assertThat(leg.hints().getLast()).isEqualTo(CORNER);
        assertThat(leg.arc().getFirst().distanceTo(tip)).isLessThan(4);
        assertThat(leg.arc().getLast().distanceTo(HAND.to())).isLessThan(0.01);
        assertThat(Polylines.inside(leg.parts().getFirst().outline()))
                .accepts(tip.minus(new Point(3, 2)))
                .rejects(new Point(80, 120));
        assertThat(remarks(steered, edit)).isEmpty();
    }

    @Test
    void aLoopStaysWhenOnlyInkOutsideItMoves() {
        Project looped = run(KEYS + "part-chart arm 85,100 215,175 --frame 3 --lag 1");
        assertThat(leg(run(looped, "move-stroke arm 80,100 --by -9,0")).parts())
                .isEqualTo(leg(looped).parts());
    }

    @Test
    void aHintWhoseLineIsRedrawnElsewhereHasNoSayAndTheScriptTellsOfIt() throws FileFault {
        Project redrawn = run(HINTED + ERASE + ELSEWHERE);
        assertThat(leg(redrawn).hintsAside()).containsExactly(HAND);
        assertThat(frame(redrawn, 3).pixels())
                .isEqualTo(frame(run(KEYS + "hint arm 20,60:20,60 --frame 3\n" + ERASE + ELSEWHERE), 3)
                        .pixels());
        assertThat(remarks(run(HINTED), ERASE + ELSEWHERE))
                .singleElement()
                .asString()
                .startsWith("test.peg:1: a hint between frames 1 and 5 of layer 'arm' is set aside");
        assertThat(remarks(redrawn, "inbetween arm")).anyMatch(remark -> remark.contains("is set aside"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "insert-frames arm --frames 3-4", "reverse-frames arm\nreverse-frames arm"})
    void itIsInForceAgainOnceTheLineIsBackEvenAfterRetimingAndReopening(String retiming) throws IOException {
        Path file = folder.resolve("shot.pegbar");
        ProjectFile.writeCopy(run(HINTED + ERASE + retiming), file);
        try (SavedProject saved = SavedProject.open(file)) {
            String redraw = retiming.startsWith("insert") ? REDRAW.replace("frame 5", "frame 7") : REDRAW;
            assertThat(leg(saved.project()).hintsAside()).containsExactly(HAND);
            assertThat(leg(run(saved.project(), redraw)).hints()).containsExactlyInAnyOrder(HAND, CORNER);
            assertThat(remarks(saved.project(), redraw))
                    .singleElement()
                    .asString()
                    .endsWith("is in force again");
        }
    }

    @Test
    void aHintThatIsSetAsideMovesWithItsKey() {
        assertThat(leg(run(HINTED + ERASE + "translate arm --by 5,5")).hintsAside())
                .containsExactly(Hint.parse("205,165:205,85"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "hint arm 200,160:170,30 --frame 3",
                "hint arm 200,160:200,80 --frame 3 --drop",
                "hint arm --frame 3 --replace",
                "inbetween arm --hint 20,60:20,60"
            })
    void itGoesForGoodWhenItIsDroppedOrAnotherTakesItsPlace(String edit) {
        assertThat(leg(run(HINTED + ERASE + ELSEWHERE + edit)).aside()).isEmpty();
    }

    @Test
    void aHintInTheMiddleOfAShapeStandsForAsLongAsTheShapeIsRoundIt() {
        Project hinted = run(KEYS + "ellipse arm 230,10 270,50\nellipse arm 230,140 270,180 --frame 5\n"
                + "hint arm 250,30:250,160 --frame 3");
        for (String edit : List.of(ERASE, "transform-area arm 220,130 280,190 --scale 1.5,1.5 --frame 5")) {
            assertThat(leg(run(hinted, edit)).hints()).as(edit).hasSize(1);
        }
        assertThat(leg(run(hinted, "erase-area arm 220,130 280,190 --frame 5\nellipse arm 200,140 240,180 --frame 5"))
                        .hints())
                .isEmpty();
    }

    @Test
    void aHintThatWasGivenOnBarePaperStands() {
        assertThat(leg(run(KEYS + "hint arm 280,190:280,10 --frame 3\n" + REDRAW))
                        .hints())
                .hasSize(1);
    }

    @Test
    void aLockedLayerIsNeitherReshapedNorRidOfItsHints() {
        Project locked = run(HINTED + "lock arm");
        for (String edit :
                List.of(ERASE, "reshape-stroke arm 200,160 --by 9,9", "hint arm 20,60:20,60 --frame 3 --drop")) {
            assertThatThrownBy(() -> run(locked, edit)).hasMessageContaining("locked");
        }
    }
}
