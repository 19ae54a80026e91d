package org.pegbar.studio.rework;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JComponent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Point;
import org.pegbar.cel.tile.Cel;
import org.pegbar.film.Project;
import org.pegbar.studio.Driver;

class CombinePaneTest {
    private static final String SCENE =
            "new --size 400x100 --sections 4\nlayer under\nlayer over\nellipse under 30,30 70,70 --fill black";

    @TempDir
    Path folder;

    /** The middle of a section's picture in a row, or of the row's name for section 0. */
    private static Point cell(int row, int section) {
        return new Point(section == 0 ? 40 : 128 + 48 * section, 26 + 48 * row);
    }

    private static void point(Driver studio, Point... points) {
        studio.drag(studio.find(JComponent.class, "Layers and sections"), 0, points);
    }

    private Driver open() throws IOException {
        Driver studio = Driver.open(folder, SCENE);
        studio.run("Pick layers and sections");
        return studio;
    }

    @Test
    void sectionsAreCopiedByDraggingAndRepeatedAndReversedByPointing() throws IOException {
        try (Driver studio = open()) {
            point(studio, cell(1, 1), cell(0, 3));
            assertThat(studio.project().cel("over", 1).placedBounds().centre()).isEqualTo(new Point(250, 50));

            point(studio, cell(1, 1));
            studio.click("Repeat");
            point(studio, cell(1, 2));
            studio.click("Reverse");
            assertThat(Stream.of(50, 150, 350).map(x -> studio.seenAt(new Point(x, 50))))
                    .containsExactly(Colour.BLACK, Colour.WHITE, Colour.BLACK);
        }
    }

    @Test
    void reversingSeveralPicksIsOneStepToUndo() throws IOException {
        try (Driver studio = open()) {
            point(studio, cell(1, 1), cell(1, 3));
            Project before = studio.project();
            point(studio, cell(1, 1));
            point(studio, cell(1, 3));
            studio.click("Reverse");
            assertThat(Stream.of(50, 250).map(x -> studio.seenAt(new Point(x, 50))))
                    .containsExactly(Colour.WHITE, Colour.WHITE);
            studio.run("undo");
            assertThat(studio.project()).isSameAs(before);
        }
    }

    @Test
    void layersMeshInTheOrderThatTheyArePicked() throws IOException {
        try (Driver studio = open()) {
            point(studio, cell(1, 0));
            point(studio, cell(0, 0));
            studio.click("Mesh");
            assertThat(studio.project().cel("over", 1).placedBounds())
                    .isEqualTo(studio.project().cel("under", 1).placedBounds());
        }
    }

    @Test
    void aStrokeAcrossTwoSectionsSideBySideSkipsThoseBetween() throws IOException {
        try (Driver studio = open()) {
            point(studio, cell(0, 1));
            point(studio, cell(0, 4));
            studio.click("Side by side");
            studio.drag(new Point(80, 15), new Point(160, 15));
            Cel drawn = studio.project().cel("over", 1);
            assertThat(IntStream.of(90, 120, 200, 290, 330)
                            .mapToObj(x -> drawn.ink().get(x, 15) != 0))
                    .containsExactly(true, false, false, false, true);
            assertThat(studio.seenAt(new Point(250, 50)))
                    .as("the first section, left of the fourth")
                    .isEqualTo(Colour.BLACK);
        }
    }
}
