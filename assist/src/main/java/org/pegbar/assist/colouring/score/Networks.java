package org.pegbar.assist.colouring.score;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/** The trained networks that come with Pegbar. {@code assist/training/README.md} says how they are made. */
public final class Networks {
    /** Describes a landmark, so that the same place in another drawing has nearly the same description. */
    public static final Perceptron LOOKS = load("looks");

    /** Judges whether two parts are the same, by themselves. */
    public static final Perceptron ALONE = load("alone");

    /** Judges that again, by what their neighbours and rivals seem to be. */
    public static final Perceptron IN_COMPANY = load("in-company");

    /** Judges whether a part has a paint. */
    public static final Perceptron PAINT = load("paint");

    private Networks() {}

    private static Perceptron load(String name) {
        try (InputStream in = Networks.class.getResourceAsStream(name + ".weights")) {
            return Perceptron.read(Objects.requireNonNull(in, name).readAllBytes());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
