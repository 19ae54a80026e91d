package org.pegbar.io.palette;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.pegbar.film.library.Palette;
import org.pegbar.io.FileFault;
import org.pegbar.io.FileNames;
import org.pegbar.io.Sources;
import org.pegbar.io.Staging;
import org.pegbar.io.exchange.aseprite.AsepriteReader;

/** Reads and writes palettes. The swatches that are read are numbered from 1, as in a project of their own. */
public final class PaletteFiles {
    /** The extensions of the files that are read. */
    public static final Set<String> EXTENSIONS = Set.of("gpl", "ase");

    static final int LIMIT_MEGABYTES = 4;

    private PaletteFiles() {}

    /** Whether a file is named as a palette is, and is not a sprite of Aseprite's, which may be named so too. */
    public static boolean reads(Path file) {
        return EXTENSIONS.contains(FileNames.extension(file)) && !AsepriteReader.reads(file);
    }

    public static Palette read(Path file) throws FileFault {
        try {

            byte[] bytes = Sources.readAll(file, LIMIT_MEGABYTES, "a palette");
            return SwatchExchange.begins(bytes) ? SwatchExchange.read(file, bytes) : GimpPalette.read(file);
        } catch (IOException failure) {
            throw FileFault.of(file, failure);
        }
    }

    /** Writes a GIMP palette, which has no opacity. */
    public static void write(Palette palette, Path file) throws FileFault {
        if (!FileNames.extension(file).equals("gpl")) {
            throw new FileFault(file, "palettes are written as .gpl files");
        }
        Staging.write(file, staged -> Files.writeString(staged, GimpPalette.text(palette)));
    }
}
