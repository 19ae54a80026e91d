package org.pegbar.commands.edit;

import java.nio.file.Path;
import java.util.Optional;

/** Where Pegbar keeps a user's settings, brushes and untitled projects. */
public final class UserFolder {
    /** The system property that names another folder, as does the environment variable {@code PEGBAR_USER_FOLDER}. */
    public static final String PROPERTY = "pegbar.user.folder";

    private UserFolder() {}

    public static Path path() {
        return Optional.ofNullable(System.getProperty(PROPERTY))
                .map(Path::of)
                .or(() -> variable("PEGBAR_USER_FOLDER"))
                .orElseGet(UserFolder::usual)
                .toAbsolutePath();
    }

    private static Path usual() {
        Path home = Path.of(System.getProperty("user.home"));
        String system = System.getProperty("os.name");
        if (system.startsWith("Windows")) {
            return variable("LOCALAPPDATA").orElse(home).resolve("Pegbar");
        }
        if (system.startsWith("Mac")) {
            return home.resolve("Library/Application Support/Pegbar");
        }
        return variable("XDG_DATA_HOME")
                .orElse(variable("HOME").orElse(home).resolve(".local/share"))
                .resolve("pegbar");
    }

    private static Optional<Path> variable(String name) {
        return Optional.ofNullable(System.getenv(name))
                .filter(value -> !value.isBlank())
                .map(Path::of);
    }
}
