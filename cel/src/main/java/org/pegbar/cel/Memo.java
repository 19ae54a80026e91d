package org.pegbar.cel;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;

/** Results kept for reuse within a budget of bytes. Safe on any thread. */
public final class Memo<K, V> {
    private static final long MOST_FOR_ALL = 2L << 30;

    private static final Set<Memo<?, ?>> ALL = Collections.newSetFromMap(Caffeine.newBuilder()
            .executor(Runnable::run)
            .weakKeys()
            .<Memo<?, ?>, Boolean>build()
            .asMap());

    private static final List<Runnable> OTHERS = new CopyOnWriteArrayList<>();

    private final Cache<K, V> kept;

    public Memo(long budgetBytes, ToLongFunction<V> bytes) {
        kept = Caffeine.newBuilder()
                .executor(Runnable::run)
                .maximumWeight(budgetBytes)
                .<K, V>weigher((_, value) -> Math.clamp(bytes.applyAsLong(value), 1, Integer.MAX_VALUE))
                .build();
        ALL.add(this);
    }

    /** Empties every memo. A kept result may hold handles on a file, which stop working when it is closed or pruned. */
    public static void forgetAll() {
        ALL.forEach(memo -> memo.kept.invalidateAll());
        OTHERS.forEach(Runnable::run);
    }

    /** Has a cache of another kind emptied whenever the memos are. */
    public static void alsoForget(Runnable emptying) {
        OTHERS.add(emptying);
    }

    /** One part in so many of what all memos share: two thirds of the heap, and at most 2 GiB. */
    public static long shareOfHeap(int parts) {
        return Math.min(Runtime.getRuntime().maxMemory() / 3 * 2, MOST_FOR_ALL) / parts;
    }

    /** The kept result, or else a new one. The work runs outside any lock, so it may use this memo itself. */
    public V get(K key, Supplier<V> work) {
        V value = kept.getIfPresent(key);
        if (value == null) {
            value = work.get();
            kept.put(key, value);
        }
        return value;
    }

    public Optional<V> ifKept(K key) {
        return Optional.ofNullable(kept.getIfPresent(key));
    }

    public void forget(K key) {
        kept.invalidate(key);
    }

    public void put(K key, V value) {
        kept.put(key, value);
    }
}
