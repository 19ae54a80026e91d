package org.pegbar.io;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;

/** The parts of a file's name. */
public final class FileNames {
    private FileNames() {}

    /** The name without its folders. */
    public static String name(Path file) {
        return Objects.toString(file.toAbsolutePath().normalize().getFileName(), "");
    }

    /** What follows the last dot, in lower case; empty if there is none. */
    public static String extension(Path file) {
        String name = name(file);
        return name.substring(Math.min(name.length(), stem(file).length() + 1)).toLowerCase(Locale.ROOT);
    }

    /** The name without its extension. */
    public static String stem(Path file) {
        String name = name(file);
        int dot = name.lastIndexOf('.');
        return dot > 0 ? name.substring(0, dot) : name;
    }

    /** The folder that holds a file. */
    public static Path folder(Path file) {
        Path absolute = file.toAbsolutePath();
        return Objects.requireNonNullElse(absolute.getParent(), absolute);
    }
}
