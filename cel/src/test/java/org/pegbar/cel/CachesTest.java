package org.pegbar.cel;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CachesTest {
    /** Each result is its own weight, so that a test can fill a budget without filling the heap. */
    private final Memo<Integer, Long> tiles = new Memo<>(bytes -> bytes);

    private final Memo<Integer, Long> meshes = new Memo<>(bytes -> bytes);

    @Test
    void allKindsTogetherStayWithinTheBudgetOnAnyNumberOfThreads() {
        try (Caches caches = Caches.open(100_000)) {
            IntStream.range(0, 4).parallel().forEach(seed -> {
                Random random = new Random(seed);
                for (int step = 0; step < 5000; step++) {
                    Memo<Integer, Long> memo = random.nextBoolean() ? tiles : meshes;
                    int key = random.nextInt(200);
                    switch (random.nextInt(8)) {
                        case 0 -> memo.forget(key);
                        case 1 -> memo.put(key, random.nextLong(150_000));
                        default -> memo.get(key, () -> random.nextLong(5000));
                    }
                    assertThat(caches.heldBytes()).isBetween(0L, 100_000L);
                }
            });
            assertThat(keptBytes(200)).isPositive().isLessThanOrEqualTo(caches.heldBytes());
        }
    }

    @Test
    void littleIsKeptWhileWorkStreamsAndTheBudgetThenComesBack() {
        try (Caches caches = Caches.open()) {
            try (Caches.Streaming _ = Caches.streamingIf(true)) {
                IntStream.range(0, 120).forEach(tile -> tiles.put(tile, 1L << 20));
                assertThat(caches.heldBytes()).isBetween(1L, 32L << 20);
            }
            IntStream.range(0, 120).forEach(tile -> tiles.put(tile, 1L << 20));
            assertThat(caches.heldBytes()).isGreaterThan(100L << 20);
        }
    }

    @Test
    void aNewResultIsKeptHoweverOftenTheOthersWereUsedAndStaysWhileItIsUsed() {
        try (Caches _ = Caches.open(100_000)) {
            IntStream.range(0, 2000).forEach(use -> tiles.get(use % 80, () -> 1000L));
            meshes.put(0, 50_000L);
            for (int tile = 100; tile < 1000; tile++) {
                assertThat(meshes.ifKept(0)).isPresent();
                tiles.put(tile, 1000L);
            }
            assertThat(tiles.ifKept(0)).isEmpty();
        }
    }

    @Test
    void twoOpenProjectsStayWithinTheWhole() {
        try (Caches first = Caches.open()) {
            IntStream.range(0, 30).forEach(key -> tiles.put(key, Caches.WHOLE_BYTES / 20));
            try (Caches second = Caches.open()) {
                IntStream.range(0, 30).forEach(key -> meshes.put(key, Caches.WHOLE_BYTES / 20));
                assertThat(List.of(first.heldBytes(), second.heldBytes())).doesNotContain(0L);
                assertThat(first.heldBytes() + second.heldBytes()).isLessThanOrEqualTo(Caches.WHOLE_BYTES);
            }
        }
    }

    @Test
    void closingASecondProjectFreesItsResultsAndLeavesThoseOfTheFirst() {
        try (Caches _ = Caches.open()) {
            tiles.put(1, 10L);
            Caches second = Caches.open();
            tiles.put(2, 20L);
            second.close();
            assertThat(second.heldBytes()).isZero();
            assertThat(keptBytes(3)).isEqualTo(10);
        }
        assertThat(keptBytes(3)).isZero();
    }

    @Test
    void nothingWorkedOutWhileAProjectWasOpenOutlivesIt() {
        Caches first = Caches.open();
        Caches second = Caches.open();
        tiles.put(1, 10L);
        first.close();
        assertThat(keptBytes(3)).isZero();
        tiles.get(2, () -> {
            second.close();
            return 20L;
        });
        assertThat(keptBytes(3)).isZero();
    }

    private long keptBytes(int keys) {
        return IntStream.range(0, keys)
                .mapToLong(
                        key -> tiles.ifKept(key).orElse(0L) + meshes.ifKept(key).orElse(0L))
                .sum();
    }
}
