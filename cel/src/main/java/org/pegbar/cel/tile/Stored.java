package org.pegbar.cel.tile;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.pegbar.cel.Memo;

/**
 * A handle on an immutable value. The value stays in the heap until it has a home, such as the project file; after
 * that it is fetched when needed and kept only within the budget of the open project.
 */
public final class Stored<T> {
    private static final Memo<Home<?>, Fetched<?>> RECENT = new Memo<>(Fetched::bytes);

    /** Holds the value, its home, or the work that will give it. */
    private volatile Supplier<T> holder;

    /** Where a value can be fetched from. Equal homes give equal values. */
    public interface Home<T> {
        Fetched<T> fetch();
    }

    /** A value with its rough size in the heap. */
    public record Fetched<T>(T value, long bytes) {}

    private record Away<T>(Home<T> home) implements Supplier<T> {
        @Override
        @SuppressWarnings("unchecked") // What is kept under a home came from that home.
        public T get() {
            return (T) RECENT.get(home, home::fetch).value();
        }
    }

    private record Pending<T>(Supplier<T> work, Optional<Stored<T>> meanwhile) implements Supplier<T> {
        @Override
        public T get() {
            return work.get();
        }
    }

    private Stored(Supplier<T> holder) {
        this.holder = holder;
    }

    public static <T> Stored<T> of(T value) {
        return new Stored<>(() -> value);
    }

    public static <T> Stored<T> at(Home<T> home) {
        return new Stored<>(new Away<>(home));
    }

    /**
     * A value that is worked out when it is first needed. The work runs outside any lock, and the first result stands.
     *
     * @param before the value that this one replaces, which stands in for it where nothing may wait
     */
    public static <T> Stored<T> later(Supplier<T> work, Optional<Stored<T>> before) {
        return new Stored<>(new Pending<>(work, before.flatMap(Stored::known)));
    }

    /** A value that is worked out when it is first needed, and that nothing may stand in for meanwhile. */
    public static <T> Stored<T> promised(Supplier<T> work) {
        return new Stored<>(later(work, Optional.empty())::get);
    }

    public T get() {
        if (holder instanceof Pending<T> pending) {
            T value = pending.get();
            synchronized (pending) {
                if (holder == pending) {
                    holder = () -> value;
                }
            }
        }
        return holder.get();
    }

    /** This handle if its value has been worked out, or else the last one before it that was. */
    public Optional<Stored<T>> known() {
        return holder instanceof Pending<T> pending ? pending.meanwhile() : Optional.of(this);
    }

    public Optional<Home<T>> home() {
        return holder instanceof Away<T>(Home<T> home) ? Optional.of(home) : Optional.empty();
    }

    /** Lets the heap forget the value, now that it is safe in a home. */
    public void settle(Home<T> home, Function<T, Fetched<T>> weigh) {
        if (home().isEmpty()) {
            RECENT.put(home, weigh.apply(get()));
        }
        holder = new Away<>(home);
    }
}
