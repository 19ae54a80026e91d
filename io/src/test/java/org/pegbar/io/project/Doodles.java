package org.pegbar.io.project;

import java.util.Random;
import org.pegbar.cel.Pixels;
import org.pegbar.cel.Point;
import org.pegbar.cel.Raster;
import org.pegbar.cel.Size;
import org.pegbar.cel.tile.Cel;
import org.pegbar.film.Project;
import org.pegbar.film.library.Drawing;
import org.pegbar.film.render.Film;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Field;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Scene;
import org.pegbar.timing.FrameRate;
import org.pegbar.timing.Frames;

/** Seeded projects and edits for the tests of the project file. */
final class Doodles {
    private Doodles() {}

    static Project blank() {
        return Project.EMPTY.add(Scene.of("Scène 1", Field.of(new Size(512, 256)), FrameRate.parse("23.976"))
                .add(Layer.of("ink", Column.EMPTY, Point.ZERO)));
    }

    static Cel noise(long seed, int side) {
        return Cel.of(new Raster(
                side,
                side,
                new Random(seed)
                        .ints((long) side * side)
                        .map(Pixels::premultiply)
                        .toArray()));
    }

    /** With a drawing of noise, which does not compress, on a frame. */
    static Project drawn(Project project, int frame, long seed) {
        return project.expose("ink", Frames.of(frame), Drawing.of("" + frame, noise(seed, 128)));
    }

    static int[] pixels(Project project, int frame) {
        return new Film(project).footage().picture(frame - 1).draw().pixels();
    }
}
