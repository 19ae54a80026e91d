package org.pegbar.io.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

class CompressionTest {
    @Test
    void threadsThatComeAndGoLeaveNoNativeMemoryBehind() throws InterruptedException {
        byte[] plain = "a tile".getBytes(StandardCharsets.US_ASCII);
        Runnable work =
                () -> assertThat(Compression.unpack(Compression.pack(plain))).isEqualTo(plain);
        work.run();
        int before = Compression.contextsMade();
        for (int thread = 0; thread < 200; thread++) {
            Thread.ofPlatform().start(work).join();
        }
        // Tests that run meanwhile may need a few of their own.
        assertThat(Compression.contextsMade() - before).isLessThan(50);
        assertThat(before).isPositive();
    }
}
