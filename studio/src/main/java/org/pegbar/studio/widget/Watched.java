package org.pegbar.studio.widget;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** A value that tells its watchers when it changes. It belongs to the UI thread. */
public final class Watched<T> {
    private final List<Runnable> watchers = new CopyOnWriteArrayList<>();
    private T value;

    public Watched(T initial) {
        value = initial;
    }

    public T get() {
        return value;
    }

    public void set(T changed) {
        if (!value.equals(changed)) {
            value = changed;
            watchers.forEach(Runnable::run);
        }
    }

    public void change(UnaryOperator<T> change) {
        set(change.apply(value));
    }

    /** Runs after each change. */
    public void watch(Runnable watcher) {
        watchers.add(watcher);
    }

    /** Hears the value now, and again after each change. */
    public void follow(Consumer<T> follower) {
        watch(() -> follower.accept(value));
        follower.accept(value);
    }

    /** One part of this value, which can be watched and set by itself. */
    public <P> Watched<P> part(Function<T, P> read, BiFunction<T, P, T> write) {
        Watched<P> part = new Watched<>(read.apply(value));
        watch(() -> part.set(read.apply(value)));
        part.watch(() -> {
            if (!part.get().equals(read.apply(value))) {
                set(write.apply(value, part.get()));
            }
        });
        return part;
    }
}
