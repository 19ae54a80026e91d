package org.pegbar.io.track.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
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
    void aMissingModelSaysWhatToInstall() {
        assertThatThrownBy(() -> ModelFile.read("absent.tflite", 0, 1)).hasMessageContaining("install npm");
    }
}
