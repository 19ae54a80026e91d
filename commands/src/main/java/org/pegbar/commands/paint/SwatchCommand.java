package org.pegbar.commands.paint;

import java.util.Optional;
import org.pegbar.cel.Colour;
import org.pegbar.commands.declare.Declared;
import org.pegbar.commands.declare.Edit;
import org.pegbar.commands.declare.Misuse;
import org.pegbar.commands.declare.Param;
import org.pegbar.film.Project;
import org.pegbar.film.library.Library;
import org.pegbar.film.paint.Palettes;

@Declared(
        help = "Adds a swatch or changes one. Everything painted with it changes at once.",
        examples = {"swatch skin --color '#e8b98a'", "swatch skin --rename face", "swatch face --remove"})
public record SwatchCommand(
        @Param(value = "the swatch's name", positional = true)
        String name,

        @Param("its colour") Optional<Colour> color,

        @Param(value = "the palette that a new swatch goes to; the last unless given", label = "NAME")
        Optional<String> palette,

        @Param(value = "its new name", label = "NAME") Optional<String> rename,

        @Param("take it off the palette; what it painted keeps its colour")
        boolean remove)
        implements Edit {
    /** The command that gives a swatch a colour. */
    public static SwatchCommand of(String name, Colour colour) {
        return new SwatchCommand(name, Optional.of(colour), Optional.empty(), Optional.empty(), false);
    }

    @Override
    public Project apply(Project project) {
        if (remove == (color.isPresent() || rename.isPresent())) {
            throw new Misuse("give --color or --rename, or else --remove");
        }
        if (remove) {
            return Palettes.remove(project, name);
        }
        Library mixed = color.map(colour -> Palettes.mix(project.library(), name, colour, palette))
                .orElse(project.library());
        return project.withLibrary(
                rename.map(newName -> Palettes.rename(mixed, name, newName)).orElse(mixed));
    }
}
