package org.pegbar.cel.filter;

import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.pegbar.cel.tile.Place;

/** What has been worked out for each place. The work runs outside any lock, since it may wait for other threads. */
final class ByPlace<V> {
    private final Map<Place, V> known = new ConcurrentHashMap<>(Place.MANY);
    private final Function<Place, V> work;

    ByPlace(Function<Place, V> work) {
        this.work = work;
    }

    V get(Place place) {
        V value = known.get(place);
        if (value != null) {
            return value;
        }
        V made = work.apply(place);
        return Objects.requireNonNullElse(known.putIfAbsent(place, made), made);
    }
}
