package org.pegbar.assist.inbetween.web;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Most of the work on two keys is the same work in each direction, which two cores can share. */
public final class SideBySide {
    private SideBySide() {}

    /** The two results, in order. */
    public static <T> List<T> of(Supplier<T> first, Supplier<T> second) {
        return Stream.of(first, second).parallel().map(Supplier::get).toList();
    }
}
