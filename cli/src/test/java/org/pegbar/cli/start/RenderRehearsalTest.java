package org.pegbar.cli.start;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pegbar.io.Staging;

class RenderRehearsalTest {
    /** A rehearsal that fails says nothing, and only leaves rendering slower. */
    @Test
    void itsShotsCanBeMade(@TempDir Path folder) throws IOException {
        try (Staging scratch = new Staging(folder)) {
            RenderRehearsal.prepare(folder.resolve("sample.pegbar").toString(), scratch);
        }

        assertThat(folder.resolve("sample-held.pegbar")).isNotEmptyFile();
        assertThat(folder.resolve("sample-lit.pegbar")).isNotEmptyFile();
    }
}
