package org.pegbar.io.track.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.pegbar.io.track.BodyTracker;

class NetworkTest {
    @Test
    void everyModelRunsWhollyOnTheFastKernels() throws IOException {
        assumeTrue(BodyTracker.isInstalled());
        for (ModelFile model : ModelFile.values()) {
            try (Network network = new Network(model, 1)) {
                assertThat(network.steps()).as("%s", model).isOne();
            }
        }
    }

    @Test
    void aBodysModelGivesTheSamePointsWithoutItsSilhouette() throws IOException {
        assumeTrue(BodyTracker.isInstalled());
        float[] picture = new float[3 * 256 * 256];
        Random random = new Random(1);
        IntStream.range(0, picture.length).forEach(at -> picture[at] = random.nextFloat());
        for (ModelFile model : List.of(ModelFile.BODY_LITE, ModelFile.BODY_FULL)) {
            try (Network whole = new Network(model, model.whole(), 1);
                    Network pruned = new Network(model, 1)) {
                whole.run(picture);
                pruned.run(picture);
                assertThat(pruned.output(0, 5 * 39)).isEqualTo(whole.output(0, 5 * 39));
                assertThat(pruned.output(2, 64 * 64 * 39)).isEqualTo(whole.output(3, 64 * 64 * 39));
                assertThat(pruned.output(3, 3 * 39)).isEqualTo(whole.output(4, 3 * 39));
            }
        }
    }

    @Test
    void aMissingModelSaysWhatToInstall() {
        assertThatThrownBy(() -> ModelFile.read("absent.tflite", 0, 1)).hasMessageContaining("install npm");
    }
}
