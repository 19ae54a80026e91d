package org.pegbar.commands.sheet;

import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.pegbar.cel.tile.Cel;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.script.Script;
import org.pegbar.film.Project;
import org.pegbar.film.library.Drawing;
import org.pegbar.film.library.Shelf;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Strip;
import org.pegbar.io.FileFault;

/** Small x-sheets written as text, one letter a frame, with a dot for an empty cell. */
final class Sheets {
    private Sheets() {}

    /** A project with a layer {@code a} like this, and an empty layer {@code b}. */
    static Project of(String cells) {
        Project project = run(Project.EMPTY, "new --size 8x8\nlayer a\nlayer b");
        Map<String, Integer> numbers = new HashMap<>(Map.of(".", Column.BLANK));
        Strip strip = Strip.NONE;
        for (String label : cells.chars().mapToObj(Character::toString).toList()) {
            Shelf<Drawing> drawings = project.library().drawings();
            if (numbers.putIfAbsent(label, drawings.nextNumber()) == null) {
                project =
                        project.withLibrary(project.library().withDrawings(drawings.add(Drawing.of(label, Cel.BLANK))));
            }
            strip = strip.then(Strip.of(numbers.getOrDefault(label, Column.BLANK), 1));
        }
        Column column = strip.column(Column.After.HOLD);
        return project.changeLayer("a", layer -> layer.withContent(column));
    }

    static Project run(Project project, String script) {
        try {
            return Script.parse(script, Path.of("test.peg")).run(project, Context.QUIET);
        } catch (FileFault fault) {
            throw new UncheckedIOException(fault);
        }
    }

    /** A layer's column as far as it is written. */
    static String text(Project project, String layer) {
        return text(project, layer, project.scene().layer(layer).column().length());
    }

    static String text(Project project, String layer, int frames) {
        Column column = project.scene().layer(layer).column();
        return IntStream.rangeClosed(1, frames)
                .map(column::drawingOn)
                .mapToObj(number -> number == Column.BLANK
                        ? "."
                        : project.library().drawings().get(number).label())
                .collect(Collectors.joining());
    }
}
