package org.pegbar.commands.edit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.pegbar.io.FileFault;
import org.pegbar.io.FileNames;
import org.pegbar.io.project.ProjectFile;

/** Projects that were never saved. Each has a file all the same, in the user's own folder, until it is saved or discarded. */
public final class Untitled {
    private Untitled() {}

    /** Those that a crash or a quit left behind and that no Pegbar has open, newest first. Any with no work in it is deleted. */
    public static List<Path> recoverable() throws IOException {
        if (!Files.isDirectory(folder())) {
            return List.of();
        }
        List<Path> left;
        try (Stream<Path> files = Files.list(folder())) {
            left = files.filter(file -> FileNames.extension(file).equals(ProjectFile.EXTENSION))
                    .filter(file -> !ProjectFile.inUse(file))
                    .sorted(Comparator.reverseOrder())
                    .toList();
        }
        return left.stream().filter(file -> !deletedIfUntouched(file)).toList();
    }

    private static boolean deletedIfUntouched(Path path) {
        try {
            ProjectFile file = ProjectFile.open(path);
            if (file.hasUnsavedWork()) {
                file.abandon();
                return false;
            }
            delete(file);
            return true;
        } catch (IOException _) {
            // It stays on the list, and opening it says what is wrong.
            return false;
        }
    }

    static ProjectFile create() throws FileFault {
        String now = DateTimeFormatter.ofPattern("yyyy-MM-dd HH.mm.ss.SSS")
                .format(LocalDateTime.now(ZoneId.systemDefault()));
        return ProjectFile.create(folder().resolve("Untitled " + now + "." + ProjectFile.EXTENSION));
    }

    static boolean holds(Path file) {
        return file.toAbsolutePath().startsWith(folder());
    }

    static void delete(ProjectFile file) throws IOException {
        Path path = file.path();
        file.abandon();
        Files.deleteIfExists(path);
    }

    private static Path folder() {
        return UserFolder.path().resolve("untitled");
    }
}
