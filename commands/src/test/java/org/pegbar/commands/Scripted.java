package org.pegbar.commands;

import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.pegbar.cel.Colour;
import org.pegbar.cel.Raster;
import org.pegbar.cel.tile.Cel;
import org.pegbar.commands.declare.Context;
import org.pegbar.commands.script.Script;
import org.pegbar.film.Project;
import org.pegbar.film.render.Film;
import org.pegbar.io.FileFault;

/** Projects made from lines of script, and their pictures. */
public final class Scripted {
    private Scripted() {}

    public static Project run(String script) {
        return run(Project.EMPTY, script);
    }

    public static Project run(Project project, String script) {
        try {
            return Script.parse(script, Path.of("test.peg")).run(project, Context.QUIET);
        } catch (FileFault fault) {
            throw new UncheckedIOException(fault);
        }
    }

    /** A frame of the whole film, from 1. */
    public static Raster frame(Project project, int frame) {
        return new Film(project).footage().picture(frame - 1).draw();
    }

    /** The top row of a frame, with {@code #} for black, a dot for white and {@code ?} for anything else. */
    public static String row(Project project, int frame) {
        Raster picture = frame(project, frame);
        return Arrays.stream(picture.pixels(), 0, picture.width())
                .mapToObj(pixel -> pixel == Colour.BLACK.pixel() ? "#" : pixel == Colour.WHITE.pixel() ? "." : "?")
                .collect(Collectors.joining());
    }

    /** With a layer that holds one row of pixels, written as by {@link #row}, with a space for a clear one. */
    public static Project withRow(Project project, String layer, String row) {
        int[] pixels = row.chars()
                .map(mark -> mark == '#' ? Colour.BLACK.pixel() : mark == '.' ? Colour.WHITE.pixel() : 0)
                .toArray();
        return withPicture(project, layer, new Raster(row.length(), 1, pixels));
    }

    public static Project withPicture(Project project, String layer, Raster picture) {
        return run(project, "layer " + layer).draw(layer, 1, _ -> Cel.of(picture));
    }
}
