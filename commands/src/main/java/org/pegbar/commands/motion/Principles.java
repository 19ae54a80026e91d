package org.pegbar.commands.motion;

import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;
import org.pegbar.body.acting.Principle;

/** A choice of principles, typed with commas between them. */
public record Principles(Set<Principle> chosen) {
    public static Principles parse(String text) {
        return new Principles(
                Arrays.stream(text.split(",", -1)).map(Principle::parse).collect(Collectors.toUnmodifiableSet()));
    }

    @Override
    public String toString() {
        return chosen.stream().sorted().map(Principle::toString).collect(Collectors.joining(","));
    }
}
