package org.pegbar.film.rework;

import java.util.Optional;
import org.pegbar.cel.Colour;
import org.pegbar.cel.tile.Cel;
import org.pegbar.cel.tile.Plane;
import org.pegbar.film.library.Artwork;
import org.pegbar.film.scene.Layer;

/** What lies under a layer's drawings: one colour without end, or a copy of another layer. */
public final class Background {
    private Background() {}

    /** A background of one colour; none for a clear one. */
    public static Optional<Artwork> plain(Colour colour) {
        return colour.pixel() == 0
                ? Optional.empty()
                : Optional.of(new Artwork.Drawn(Cel.BLANK.withPaint(Plane.filled(colour.pixel()))));
    }

    /** The colour of a layer's background, if it is one colour. */
    public static Optional<Colour> colour(Layer layer) {
        return layer.look().background().flatMap(Background::colour);
    }

    static Optional<Colour> colour(Artwork artwork) {
        return artwork instanceof Artwork.Drawn(Cel cel)
                        && cel.bounds().isEmpty()
                        && cel.paint().ground() != 0
                ? Optional.of(Colour.ofPixel(cel.paint().ground()))
                : Optional.empty();
    }

    public static Layer set(Layer layer, Optional<Artwork> background) {
        return layer.withLook(layer.look().withBackground(background));
    }
}
