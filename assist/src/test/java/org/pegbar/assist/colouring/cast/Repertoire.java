package org.pegbar.assist.colouring.cast;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** All the shots that there are to train on, by number. Every fifth is of a puppet, and the rest are invented. */
public final class Repertoire {
    private static final int PUPPET_EVERY = 5;

    private final Path puppets;
    private final int puppetShots;

    /** Takes the folder that {@code PuppetShots} filled. */
    public Repertoire(Path puppets) throws IOException {
        this.puppets = puppets;
        try (Stream<Path> shots = Files.list(puppets)) {
            puppetShots = (int) shots.count();
        }
    }

    public static boolean isPuppet(int number) {
        return number % PUPPET_EVERY == 0;
    }

    public Shot<?> shot(int number) {
        return isPuppet(number)
                ? new PuppetShot(puppets.resolve(String.valueOf(number / PUPPET_EVERY % puppetShots)))
                : new InventedShot(number);
    }
}
