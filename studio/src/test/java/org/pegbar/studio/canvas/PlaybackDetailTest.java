package org.pegbar.studio.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PlaybackDetailTest {
    private final PlaybackDetail detail = new PlaybackDetail();

    private void draw(int pictures, double load, boolean overtaken) {
        IntStream.range(0, pictures).forEach(_ -> detail.drew(load, overtaken));
    }

    @Test
    void aLateFrameNowAndThenCostsNoDetail() {
        for (int round = 0; round < 10; round++) {
            draw(2, 3, true);
            draw(6, 0.5, false);
        }
        assertThat(detail.isHalved()).isFalse();
    }

    @Test
    void slowFramesThatNothingWaitsForStaySharp() {
        draw(50, 3, false);
        assertThat(detail.isHalved()).isFalse();
    }

    @Test
    void aHeavySceneIsHalvedUntilThereIsTimeForAllOfItAgain() {
        draw(3, 1.2, true);
        draw(100, 0.4, false);
        assertThat(detail.isHalved()).isTrue();
        draw(24, 0.1, false);
        assertThat(detail.isHalved()).isFalse();
    }
}
