package org.pegbar.timing.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pegbar.timing.FrameRate;

class VerdictTest {
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aDrawingThatAFaultNamesIsNotListedAgainAsADetail(boolean filmed) {
        List<Sighting> roll = IntStream.rangeClosed(1, 15)
                .mapToObj(frame -> Sighting.ofBall(frame, frame, 1, 40 * frame + (frame == 8 ? 25 : 0), 100, 30))
                .toList();

        Verdict verdict = Checker.check(new Trail(roll, FrameRate.FILM, 30, true, filmed), Standard.OPEN);

        assertThat(verdict.faults()).extracting(Verdict.Fault::frame).containsExactly(8);
        assertThat(verdict.details()).isEmpty();
    }
}
