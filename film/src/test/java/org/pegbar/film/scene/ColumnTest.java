package org.pegbar.film.scene;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.pegbar.timing.Frames;

class ColumnTest {
    @Property(seed = "1", tries = 100)
    void exposingAgreesWithWritingOnPaper(@ForAll long seed) {
        Random random = new Random(seed);
        Column column = Column.EMPTY.withAfter(Column.After.BLANK);
        int[] paper = new int[60];
        for (int change = 0; change < 10; change++) {
            int first = 1 + random.nextInt(40);
            Frames frames = new Frames(first, first + random.nextInt(8));
            int drawing = random.nextInt(4);
            column = column.expose(frames, drawing);
            Arrays.fill(paper, frames.first(), frames.last() + 1, drawing);
        }
        assertThat(IntStream.range(0, 60).map(column::drawingOn).toArray()).isEqualTo(paper);
    }

    @Test
    void aLoopComesRoundFromItsFirstExposure() {
        Column cycle =
                Column.EMPTY.expose(new Frames(3, 4), 1).expose(Frames.of(5), 2).withAfter(Column.After.LOOP);
        assertThat(IntStream.rangeClosed(1, 9).map(cycle::drawingOn)).containsExactly(0, 0, 1, 1, 2, 1, 1, 2, 1);
    }
}
