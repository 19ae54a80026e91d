package org.pegbar.commands.paint;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.pegbar.commands.declare.Command;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Misuse;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.library.Palette;
import org.pegbar.film.paint.Palettes;
import org.pegbar.io.FileFault;
import org.pegbar.io.palette.PaletteFiles;

@Declared(
        help =
                "Reads a palette, starts an empty one or removes one. Reading into a palette that is there gives its swatches of the same names their new colours.",
        examples = {"palette --from hero.gpl", "palette hero --from hero-at-night.ase", "palette hero --remove"})
public record PaletteCommand(
        @Param(value = "the palette's name; the file's own unless given", positional = true)
        Optional<String> name,

        @Param(value = "a GIMP palette (.gpl) or Adobe swatches (.ase)", label = "FILE")
        Optional<Path> from,

        @Param("remove it; what it painted keeps its colours")
        boolean remove)
        implements Command {
    @Override
    public Edit resolve(Project project, Context context) throws FileFault {
        if (from.isPresent() ? remove : name.isEmpty()) {
            throw new Misuse("give a file to read with --from, or else a palette's name");
        }
        if (remove) {
            return now -> Palettes.removePalette(now, name.orElseThrow());
        }
        Palette read = from.isPresent() ? PaletteFiles.read(from.get()) : new Palette("", List.of());
        return now ->
                now.withLibrary(Palettes.merge(now.library(), new Palette(name.orElse(read.name()), read.swatches())));
    }
}
