package org.pegbar.commands.sheet;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pegbar.cel.tile.Digest;
import org.pegbar.commands.Scripted;
import org.pegbar.film.Project;
import org.pegbar.film.edit.Leftovers;

class SpareDrawingsTest {
    private static final String THREE_AND_ONE = """
            new --size 200x100
            layer a
            ellipse a 10,10 40,40
            new-drawing a --frame 2
            ellipse a 50,10 80,40 --frame 2
            new-drawing a --frame 3
            ellipse a 90,10 120,40 --frame 3
            layer b
            ellipse b 10,50 40,90
            """;

    private static List<Digest> drawings(Project project) {
        return Leftovers.drawings(project).stream()
                .mapToObj(number -> project.library()
                        .cel(project.library().drawings().get(number).artwork(), 1)
                        .digest())
                .toList();
    }

    @Test
    void drawingsThatAQuickerFallHasNoFramesForBecomeSpares() {
        String fall = IntStream.rangeClosed(1, 21)
                .mapToObj(frame -> "new-drawing ball --frame %d\nellipse ball 30,%d 70,%d --frame %1$d --fill black\n"
                        .formatted(frame, 2 * (frame - 1) * (frame - 1), 40 + 2 * (frame - 1) * (frame - 1)))
                .collect(Collectors.joining());
        Project floaty = Scripted.run("new --size 100x860\nlayer ball\n" + fall + "measure 2in --layer ball");

        Project fixed = Scripted.run(floaty, "fix-timing ball --by exposures");

        assertThat(fixed.scene().layer("ball").spares()).isNotEmpty();
        assertThat(drawings(fixed)).containsAll(drawings(floaty));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "expose a 1 1 1 --frame 1",
                "expose a x x x --frame 1",
                "expose a 1 --from b --frame 2",
                "move-frames a --frames 1 --to 2",
                "move-frames a --frames 1-2 --to 1 --into b",
                "copy-frames a --frames 1 --to 2",
                "clear-frames a --frames 1-3",
                "remove-frames a --frames 1-3",
                "remove-time --frames 1-2",
                "new-drawing a --frame 2"
            })
    void noDrawingIsLostByWritingOverItsCells(String edit) {
        Project before = Scripted.run(THREE_AND_ONE);

        assertThat(drawings(Scripted.run(before, edit)))
                .containsAll(drawings(before))
                .hasSizeGreaterThanOrEqualTo(4);
    }
}
