package org.pegbar.film.camera;

import java.util.List;
import org.pegbar.cel.Box;
import org.pegbar.cel.tile.Cel;
import org.pegbar.film.Project;
import org.pegbar.film.scene.Column;
import org.pegbar.film.scene.Layer;
import org.pegbar.film.scene.Scene;

/** Recognises a layer that holds the colour for the lines above it, since nothing records that they belong together. */
final class ColourLayers {
    /** The box round the colour is at least this share of the box round both, each way, and so is that of the lines. */
    private static final double SAME_PLACE = 0.8;

    private ColourLayers() {}

    static boolean liesUnderLines(Project project, Layer colour, Layer lines) {
        if (!(colour.content() instanceof Column under && lines.content() instanceof Column over)) {
            return false;
        }
        int frame = over.exposures().stream()
                .filter(exposure -> exposure.drawing() != Column.BLANK)
                .mapToInt(Column.Exposure::frame)
                .findFirst()
                .orElse(1);
        Scene scene = project.scene();
        if (!scene.toField(colour, frame).equals(scene.toField(lines, frame))) {
            return false;
        }
        Cel paint = project.cel(colour.name(), frame);
        Cel ink = project.cel(lines.name(), frame);
        if (paint.endless() || ink.endless() || !inOnePlace(paint.placedBounds(), ink.placedBounds())) {
            return false;
        }
        // Two still backgrounds also lie in one place, so a single drawing must be paint that was filled into those
        // lines.
        return over.drawings().limit(2).count() > 1
                ? changes(under).equals(changes(over))
                : paint.ink().isEmpty()
                        && ink.paint().isEmpty()
                        && ink.placedBounds().contains(paint.placedBounds().grown(1));
    }

    private static boolean inOnePlace(Box one, Box other) {
        Box shared = one.intersection(other);
        Box both = one.union(other);
        return shared.width() > SAME_PLACE * both.width() && shared.height() > SAME_PLACE * both.height();
    }

    private static List<Integer> changes(Column column) {
        return column.exposures().stream().map(Column.Exposure::frame).toList();
    }
}
