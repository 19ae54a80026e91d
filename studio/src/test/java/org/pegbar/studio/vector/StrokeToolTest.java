package org.pegbar.studio.vector;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.InputEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Point;
import org.pegbar.cel.vector.InkLine;
import org.pegbar.film.vector.Strokes;
import org.pegbar.studio.Driver;

class StrokeToolTest {
    @TempDir
    Path folder;

    private static List<InkLine> lines(Driver user) {
        return new Strokes(user.project(), "Vector 1", 1).drawn().lines();
    }

    @Test
    void theBrushDrawsStrokesThatCanBeBentCutAndDeleted() throws IOException {
        try (Driver user = Driver.open(folder, "new --size 400x300")) {
            user.run("New vector layer");
            user.key("B");
            user.drag(new Point(40, 150), new Point(360, 150));
            user.drag(new Point(300, 60), new Point(300, 240));
            assertThat(lines(user)).hasSize(2);

            user.run("Edit strokes");
            user.drag(new Point(150, 150), new Point(150, 100));
            assertThat(lines(user).getFirst().distanceTo(new Point(150, 100))).isLessThan(1);
            user.drag(InputEvent.ALT_DOWN_MASK, new Point(340, 150));
            assertThat(user.seenAt(new Point(340, 150))).isEqualTo(Colour.WHITE);
            user.drag(new Point(300, 220));
            user.key("DELETE");
            assertThat(lines(user)).hasSize(1);
        }
    }
}
