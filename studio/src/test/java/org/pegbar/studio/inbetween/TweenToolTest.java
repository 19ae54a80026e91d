package org.pegbar.studio.inbetween;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Point;
import org.pegbar.commands.script.Script;
import org.pegbar.film.inbetween.Gap;
import org.pegbar.studio.Driver;

class TweenToolTest {
    private static final String KEYS = """
            new --size 400x300
            layer ball
            ellipse ball 40,180 100,240 --fill '#cc2222'
            new-drawing ball --frame 5
            ellipse ball 300,180 360,240 --fill '#cc2222' --frame 5
            """;
    private static final Colour RED = Colour.parse("#cc2222");

    @TempDir
    Path folder;

    private static Gap gap(Driver user) {
        return Gap.allOf(
                        user.project().scene().layer("ball").column(),
                        user.project().library())
                .getFirst();
    }

    @Test
    void inbetweensAreMadeAndThenSentAlongADrawnArc() throws IOException {
        try (Driver user = Driver.open(folder, KEYS)) {
            user.act(() -> user.desk().focus().frame().set(3));
            user.key("ctrl B");
            assertThat(user.seenAt(new Point(200, 210))).isEqualTo(RED);
            user.run("In-between");
            user.click("Arc");
            user.drag(
                    new Point(70, 210),
                    new Point(120, 110),
                    new Point(200, 70),
                    new Point(280, 110),
                    new Point(330, 210));
            assertThat(user.seenAt(new Point(200, 85))).isEqualTo(RED);
            user.click("On 2s");
            assertThat(gap(user).live()).containsOnlyKeys(3);
        }
    }

    @Test
    void aHintIsDraggedFromKeyToKeyAndAClickDropsIt() throws IOException {
        try (Driver user = Driver.open(folder, KEYS + "inbetween ball")) {
            user.run("In-between");
            user.drag(new Point(70, 180), new Point(330, 180));
            assertThat(gap(user).legOn(2).hints()).hasSize(1);
            user.drag(new Point(200, 180));
            assertThat(gap(user).legOn(2).hints()).isEmpty();
        }
    }

    @Test
    void aHintWhoseLinesAreErasedIsSetAsideUntilThatIsUndoneAndAClickDropsIt() throws IOException {
        try (Driver user = Driver.open(folder, KEYS + "hint ball 70,180:330,180 --frame 2")) {
            user.run("In-between");
            Script erasing = Script.parse("erase-area ball 290,170 370,205 --frame 5", Path.of("test.peg"));
            user.act(() ->
                    user.desk().document().start(erasing.lines().getFirst().command()));
            assertThat(user.notice()).contains("is set aside");
            user.key("ctrl Z");
            assertThat(gap(user).legOn(2).hints()).hasSize(1);
            user.key("ctrl shift Z");
            assertThat(gap(user).legOn(2).aside()).hasSize(1);
            user.drag(new Point(200, 180));
            assertThat(gap(user).legOn(2).aside()).isEmpty();
        }
    }

    @Test
    void aLoopRoundAPartMakesItLagAndAClickOnTheLoopDropsIt() throws IOException {
        try (Driver user = Driver.open(folder, KEYS + "inbetween ball")) {
            user.act(() -> user.desk().focus().frame().set(2));
            user.run("In-between");
            user.click("Part");
            user.drag(
                    new Point(20, 160),
                    new Point(120, 160),
                    new Point(120, 250),
                    new Point(20, 250),
                    new Point(20, 200));
            assertThat(gap(user).live().get(2).partShares()).containsExactly(0.0);

            user.drag(new Point(120, 200));
            assertThat(gap(user).legOn(2).parts()).isEmpty();
        }
    }
}
