package org.pegbar.cel;

import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;

/**
 * One kind of result that is worth keeping. A memo holds nothing itself: its results lie in the {@link Caches} of the
 * project in hand, within the budget that all kinds share. Safe on any thread.
 */
public final class Memo<K, V> {
    /** So little that what is in it has usually gone before the collector would have to move it. */
    private static final long DRAFT_BYTES = 4 << 20;

    private static final SecondChanceCache DRAFTS = new SecondChanceCache();

    static {
        DRAFTS.limitTo(DRAFT_BYTES);
    }

    private final ToLongFunction<V> bytes;

    /** {@code bytes} says roughly how much of the heap a result keeps in use. */
    public Memo(ToLongFunction<V> bytes) {
        this.bytes = bytes;
    }

    /** Forgets every result of every kind, as in a program that has just started. */
    public static void forgetAll() {
        Caches.emptyAll();
        DRAFTS.clear();
    }

    /** The kept result, or else a new one. The work runs outside any lock, so it may use this memo itself. */
    public V get(K key, Supplier<V> work) {
        Optional<V> kept = ifKept(key);
        if (kept.isPresent()) {
            return kept.get();
        }
        SecondChanceCache before = Caches.inHand();
        V value = work.get();
        // If a project was closed meanwhile, the result may hold handles on its file.
        if (before == Caches.inHand()) {
            put(key, value);
        }
        return value;
    }

    /** The same for a result that will soon be outdated, and holds no handle on a file. A new one is kept only briefly. */
    @SuppressWarnings("unchecked") // What is kept under this memo was put there by it.
    public V draft(K key, Supplier<V> work) {
        Key own = new Key(this, key);
        return ifKept(key).or(() -> Optional.ofNullable((V) DRAFTS.get(own))).orElseGet(() -> {
            V value = work.get();
            DRAFTS.put(own, value, bytes.applyAsLong(value));
            return value;
        });
    }

    @SuppressWarnings("unchecked") // What is kept under this memo was put there by it.
    public Optional<V> ifKept(K key) {
        return Optional.ofNullable((V) Caches.inHand().get(new Key(this, key)));
    }

    public void forget(K key) {
        Caches.inHand().remove(new Key(this, key));
    }

    public void put(K key, V value) {
        Caches.inHand().put(new Key(this, key), value, bytes.applyAsLong(value));
    }

    /** The hash is worked out once, since it can be costly and is needed again under the cache's lock. */
    private static final class Key {
        private final Memo<?, ?> memo;
        private final Object key;
        private final int hash;

        Key(Memo<?, ?> memo, Object key) {
            this.memo = memo;
            this.key = key;
            hash = 31 * System.identityHashCode(memo) + key.hashCode();
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Key that && memo == that.memo && key.equals(that.key);
        }

        @Override
        public int hashCode() {
            return hash;
        }
    }
}
