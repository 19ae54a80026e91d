package org.pegbar.io.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;

/**
 * What the file system says of a file's past.
 *
 * @param touched when it was last made, written, moved or given other dates
 */
record FileDates(Instant made, Instant written, Instant touched) {
    /** Two files that are copied or moved together arrive within this time of each other, in either order. */
    private static final Duration TOGETHER = Duration.ofSeconds(2);

    static FileDates of(Path file) throws IOException {
        BasicFileAttributes dates = Files.readAttributes(file, BasicFileAttributes.class);
        Instant made = dates.creationTime().toInstant();
        Instant written = dates.lastModifiedTime().toInstant();
        Instant touched = file.getFileSystem().supportedFileAttributeViews().contains("unix")
                ? ((FileTime) Files.getAttribute(file, "unix:ctime")).toInstant()
                : Collections.max(List.of(made, written));
        return new FileDates(made, written, touched);
    }

    /** Whether this file was put in its place after another was, and not along with it. */
    boolean cameAfter(FileDates other) {
        Instant alongWithIt = other.touched.plus(TOGETHER);
        if (!made.isBefore(other.made)) {
            return made.isAfter(alongWithIt);
        }
        boolean otherWasMoved = other.touched.isAfter(other.written);
        return touched.isAfter(otherWasMoved ? alongWithIt : other.touched);
    }
}
