package org.pegbar.studio.field;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pegbar.cel.Point;
import org.pegbar.cel.Size;
import org.pegbar.studio.Driver;

class FieldToolTest {
    @Test
    void theFieldIsChosenByPointingAtTheGuideOrFreely(@TempDir Path folder) throws IOException {
        try (Driver studio = Driver.open(folder, "new --size 1280x720")) {
            studio.run("Choose the field");
            studio.drag(new Point(640 + 5 * 160, 360));
            assertThat(studio.project().scene().field().size()).isEqualTo(new Size(1600, 900));

            studio.click("Free");
            studio.drag(new Point(1600, 900), new Point(1100, 750));
            assertThat(studio.project().scene().field().size().width()).isBetween(590, 610);
        }
    }
}
