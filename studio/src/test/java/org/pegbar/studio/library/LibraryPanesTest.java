package org.pegbar.studio.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import javax.swing.JList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pegbar.cel.Point;
import org.pegbar.film.scene.Layer;
import org.pegbar.studio.Driver;

class LibraryPanesTest {
    private static final String SCENE = "new --size 400x200\nlayer ball\nellipse ball 30,80 70,120 --fill black";

    @TempDir
    Path folder;

    @Test
    void whatIsFiledIsFoundBySearchingAndDraggedOntoThePicture() throws IOException {
        try (Driver studio = Driver.open(folder, SCENE)) {
            studio.run("File the layer");
            studio.run("File the scene");
            studio.type("Search the library", "layer");
            JList<?> list = studio.find(JList.class, "Filed");
            assertThat(Driver.ask(() -> list.getModel().getSize())).isOne();

            studio.drag(list, 0, new Point(40, 40), new Point(-400, 200));
            assertThat(studio.project().scene().layers())
                    .extracting(Layer::name)
                    .containsExactly("ball", "ball 2");
        }
    }

    @Test
    void aCycleIsRecordedEditedAndRepeated() throws IOException {
        try (Driver studio = Driver.open(folder, SCENE)) {
            studio.run("Record a cycle");
            studio.run("Translate");
            studio.drag(new Point(50, 100), new Point(70, 100));
            studio.run("Reverse the colours");
            studio.run("Undo");
            studio.run("Record a cycle");
            assertThat(studio.project().archive().cycle("Cycle 1").lines()).containsExactly("translate ball --by 20,0");

            studio.type("Cycle text", "translate ball --by $frame,0");
            studio.click("Repeat the cycle");
            assertThat(studio.project().cel("ball", 1).placedBounds().centre()).isEqualTo(new Point(70 + 36, 100));
        }
    }
}
