package org.pegbar.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;

/** The parts of a file's name, and what the name leads to. */
public final class FileNames {
    private static final Pattern WINDOWS_ROOT = Pattern.compile("\\\\|\\p{Alpha}:");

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

    /** The refusal of a name that has none of these extensions. */
    public static String unknownFormat(Path file, List<String> extensions) {
        return "cannot tell a format from the name '" + name(file) + "'; end it with ."
                + String.join(", .", extensions.subList(0, extensions.size() - 1)) + " or ." + extensions.getLast();
    }

    /** What tells a file from every other, whichever name leads to it. Empty if there is no file. */
    public static Optional<Object> identity(Path file) {
        try {
            Object key = Files.readAttributes(file, BasicFileAttributes.class).fileKey();
            return Optional.of(key != null ? key : file.toRealPath());
        } catch (IOException _) {
            return Optional.empty();
        }
    }

    /**
     * The path that someone typed, taken from a folder. Backslashes separate folders on every system, so that a script
     * from Windows runs anywhere. Only a name that exists with them, or that begins with a drive or a share, keeps them.
     */
    public static Path resolve(Path folder, String typed) {
        Path asTyped = folder.resolve(typed);
        boolean portable = typed.contains("\\") && !WINDOWS_ROOT.matcher(typed).lookingAt();
        return portable && !Files.exists(asTyped) ? folder.resolve(typed.replace('\\', '/')) : asTyped;
    }

    /** The folder that holds a file. */
    public static Path folder(Path file) {
        Path absolute = file.toAbsolutePath();
        return Objects.requireNonNullElse(absolute.getParent(), absolute);
    }

    /** A name without what some system forbids in a file's. */
    public static String safe(String name) {
        return name.replaceAll("[\\p{Cc}/\\\\:*?\"<>|#]|^\\.|[. ]$", "_");
    }
}
