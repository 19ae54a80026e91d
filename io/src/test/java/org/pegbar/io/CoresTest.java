package org.pegbar.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.pegbar.timing.Refusal;

class CoresTest {
    @Test
    void everyJobIsDoneOnceHoweverManyThereAre() {
        for (int count = 0; count < 70; count++) {
            Queue<Integer> done = new ConcurrentLinkedQueue<>();
            Cores.share(count, done::add);
            assertThat(done)
                    .containsExactlyInAnyOrderElementsOf(
                            IntStream.range(0, count).boxed().toList());
        }
    }

    @Test
    void aJobsFailureIsThrownAsItIs() {
        Refusal refusal = new Refusal("no");
        assertThatThrownBy(() -> Cores.share(9, job -> {
                    if (job == 7) {
                        throw refusal;
                    }
                }))
                .isSameAs(refusal);
    }
}
